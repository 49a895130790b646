//! What `check` finds in a room's devices.

use driftlight_sim::blob::device::Device;
use driftlight_sim::blob::{BlobTuning, HUNTER_RADIUS, Layout, Owner};
use glam::DVec2;

/// What would keep the room from being finished.
pub(super) fn fault(layout: &Layout, device: usize, blob: &BlobTuning) -> Option<&'static str> {
    let (tree, placed) = (&layout.tree, layout.tree.devices[device]);
    let is_outside = |place: DVec2| place.min(layout.size - place).min_element() < 0.0;
    let tiles =
        || (0..layout.tiles.len()).filter(|tile| tree.is_under(tree.tile(*tile).owner, device));
    let stage_of = |tile: usize| tree.first_stage(tree.tile(tile).owner);
    match placed.device {
        Device::Hunter(_) if is_outside(placed.position) => Some("it is outside the room"),
        Device::Hunter(hunter) => {
            let is_on_start = layout.start.is_some_and(|start| {
                start.distance(placed.position) < HUNTER_RADIUS + blob.hit_radius
            });
            (is_on_start && hunter.delay == 0 && tree.first_stage(placed.owner) == 1)
                .then_some("it is awake on top of the start")
        }
        Device::Stage(_) => {
            let first = tree.first_stage(Some(device));
            let is_over =
                |(_, above)| matches!(above, Device::Stage(stage) if !stage.includes(first));
            tree.over(Some(device))
                .any(is_over)
                .then_some("its things would be gone before they appear; raise Last")
        }
        Device::Switch(switch) => (0..8)
            .all(|eighth| is_outside(placed.position + switch.offset(f64::from(eighth) / 8.0)))
            .then_some("its pad is outside the room"),
        Device::InOrder => (!tiles().map(stage_of).is_sorted())
            .then_some("one of its tiles waits for another that appears in a later stage"),
        Device::Fading(fading) => {
            let still = || tiles().filter(|tile| !is_moved(layout, tree.tile(*tile).owner));
            let apart = still().flat_map(|one| {
                still()
                    .filter(move |other| stage_of(*other) == stage_of(one))
                    .map(move |other| (one, other))
            });
            let gap = |(one, other): (usize, usize)| {
                layout.tiles[one].distance(layout.tiles[other].center)
                    - layout.tiles[other].half.length()
            };
            let furthest = apart.map(gap).fold(0.0, f64::max) - 2.0 * blob.brush_radius;
            (furthest > blob.move_speed * f64::from(fading.ticks))
                .then_some("its paint fades before the body can cross its tiles; raise Ticks")
        }
        Device::Mover(_) => None,
    }
}

/// What makes it of no use.
pub(super) fn warning(layout: &Layout, device: usize) -> Option<&'static str> {
    let tree = &layout.tree;
    let has = |count: usize, owner: &dyn Fn(usize) -> Owner| {
        (0..count).any(|index| tree.is_under(owner(index), device))
    };
    let tiles = has(layout.tiles.len(), &|tile| tree.tile(tile).owner);
    let walls = has(layout.walls.len(), &|wall| tree.wall(wall));
    let others = has(layout.turrets.len(), &|turret| tree.turret(turret))
        || has(tree.devices.len(), &|other| tree.devices[other].owner);
    let own = tree.devices[device];
    let is_alike = |(_, above): (usize, Device)| above.as_ref() == own.device.as_ref();
    match own.device {
        Device::Hunter(_) => None,
        Device::Switch(_) | Device::Fading(_) | Device::InOrder
            if tree.over(own.owner).any(is_alike) =>
        {
            Some("it is under another of its kind, which its things will not obey")
        }
        Device::Fading(_) | Device::InOrder => {
            (!tiles).then_some("it has no tiles; drag some onto it in the World Viewer")
        }
        Device::Switch(_) => (!tiles && !walls)
            .then_some("it has no walls or tiles; drag some onto it in the World Viewer"),
        _ if !(tiles || walls || others) => Some(
            "it has nothing to act on; drag walls, tiles or turrets onto it in the World Viewer",
        ),
        Device::Stage(stage) => (stage.first > tree.stages())
            .then_some("the room is finished before its stage, which has no tiles"),
        Device::Mover(_) => None,
    }
}

pub(super) fn is_moved(layout: &Layout, owner: Owner) -> bool {
    layout.tree.over(owner).any(|(_, device)| matches!(device, Device::Mover(_)))
}
