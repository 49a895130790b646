//! Reads a room's scene into what the rules need, and finds what would make it unplayable.

use super::mode::BlobMode;
use super::reading::Reading;
use super::{BlobDevice, BlobPart, BlobRoom, device_faults};
use crate::error::{Error, Fault, Review};
use crate::mode::Options;
use crate::scene::unused_in_flat_level;
use driftlight_sim::blob::part::Part;
use driftlight_sim::blob::{
    BALL_RADIUS, Block, Distances, GOAL_RADIUS, Layout, MOST_BULLETS, Owner, Room, TURRET_RADIUS,
};
use driftlight_sim::tuning;
use fyrox::scene::graph::Graph;
use glam::DVec2;
use std::path::Path;
use std::sync::Arc;

pub struct LoadedRoom {
    room: BlobRoom,
    layout: Arc<Layout>,
    faults: Vec<Fault>,
    /// Of parts that lie on one another, which only `check` reports.
    crowding: Vec<Fault>,
    warnings: Vec<Fault>,
}

impl LoadedRoom {
    /// `None` if the scene is not a room of Blob. `path` is only for messages.
    pub fn from_scene(path: &Path, graph: &Graph) -> Option<Self> {
        let nodes = || crate::scene::enabled(graph);
        let room = nodes().find_map(|node| node.cast::<BlobRoom>())?;
        let mut faults: Vec<Fault> =
            tuning::faults(room).iter().map(|cause| Fault::at_node(path, room, cause)).collect();

        let mut reading = Reading {
            layout: Layout { size: room.size(), ..Layout::default() },
            ..Reading::default()
        };
        reading.read(graph);
        let Reading { layout, parts, devices, misfits } = reading;
        faults.extend(misfits.iter().map(|(node, cause)| Fault::at_node(path, node, cause)));

        if faults.is_empty() {
            if layout.start.is_none() {
                faults.push(Fault::in_file(path, "there is no start: add one from Create > Blob"));
            }
            if layout.tiles.is_empty() && !room.sandbox {
                faults.push(Fault::at_node(
                    path,
                    room,
                    "there is nothing to paint: add tiles, or make it a sandbox",
                ));
            }
            let radius = room.tuning.blob.radius;
            let lasting = layout.with_lasting_walls(None);
            let reach = lasting
                .start
                .filter(|start| lasting.is_clear(*start, radius))
                .map(|start| Distances::new(&lasting, start, radius));
            let misplaced = |(node, owner): &(&BlobPart, Owner)| {
                let reach = reach.as_ref().filter(|_| !device_faults::is_moved(&layout, *owner));
                Some(Fault::at_node(path, node, misplacement(node, room, &lasting, reach)?))
            };
            faults.extend(parts.iter().filter_map(misplaced));
            let broken = |(index, node): (usize, &&BlobDevice)| {
                Some(Fault::at_node(
                    path,
                    node,
                    device_faults::fault(&layout, index, &room.tuning.blob)?,
                ))
            };
            faults.extend(devices.iter().enumerate().filter_map(broken));
        }
        let mut warnings = unused_in_flat_level(path, graph, |node| {
            node.cast::<BlobRoom>().is_some()
                || node.cast::<BlobPart>().is_some()
                || node.cast::<BlobDevice>().is_some()
        });
        let idle = |(index, node): (usize, &&BlobDevice)| {
            Some(Fault::at_node(path, node, device_faults::warning(&layout, index)?))
        };
        warnings.extend(devices.iter().enumerate().filter_map(idle));
        let unmoved = parts.iter().filter(|(node, owner)| {
            owner.is_some() && matches!(node.part, Part::Start | Part::Ball | Part::Goal)
        });
        warnings.extend(unmoved.map(|(node, _)| {
            Fault::at_node(path, node, "a device does nothing to a start, a ball or a goal")
        }));
        if faults.is_empty() && layout.has_too_many_bullets() {
            let cause = format!(
                "its turrets would have over {MOST_BULLETS} bullets in flight, so they hold some volleys back"
            );
            warnings.push(Fault::at_node(path, room, cause));
        }
        let crowding = crowding(path, &Vec::from_iter(parts.iter().map(|(node, _)| *node)));
        Some(Self { room: room.clone(), layout: Arc::new(layout), faults, crowding, warnings })
    }

    pub(crate) fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.faults.clone()
    }

    pub(crate) fn review(&self) -> Review {
        Review { faults: self.crowding.clone(), warnings: Vec::new() }
    }

    /// The rules alone, with nothing to draw them.
    pub fn room(&self, options: &Options) -> Result<Room, Error> {
        let (Some(own_start), true) = (self.layout.start, self.faults.is_empty()) else {
            return Err(Error::Unplayable(self.faults()));
        };
        let start = options.flat_spawn()?.unwrap_or(own_start);
        if !self.layout.with_lasting_walls(Some(1)).is_clear(start, 0.0) {
            return Err(Error::option("--spawn", "it is inside a wall or outside the room"));
        }
        let mut tuning = self.room.tuning.clone();
        options.tune(&mut tuning)?;
        Ok(Room::new(self.layout.clone(), tuning, start, options.seed))
    }

    pub(crate) fn start(self, options: &Options) -> Result<BlobMode, Error> {
        Ok(BlobMode::new(self.room(options)?, self.room, options.read_script()?))
    }
}

/// Balls, goals and turrets of which one has its middle inside another.
fn crowding(path: &Path, parts: &[&BlobPart]) -> Vec<Fault> {
    let radius = |node: &BlobPart| match node.part {
        Part::Ball => Some(BALL_RADIUS),
        Part::Goal => Some(GOAL_RADIUS),
        Part::Turret(_) => Some(TURRET_RADIUS),
        _ => None,
    };
    // Turrets are stacked on purpose, to mix their patterns.
    let is_turret = |node: &BlobPart| matches!(node.part, Part::Turret(_));
    let fault = |(index, node): (usize, &&BlobPart)| {
        let is_under = |other: &&&BlobPart| {
            let apart = node.placement().position.distance(other.placement().position);
            !(is_turret(node) && is_turret(other))
                && radius(node).zip(radius(other)).is_some_and(|(own, its)| apart < own.max(its))
        };
        let other = parts[..index].iter().find(is_under)?;
        Some(Fault::at_node(
            path,
            node,
            format!("it is on top of `{}`; move them apart", other.name()),
        ))
    };
    parts.iter().enumerate().filter_map(fault).collect()
}

/// `reach` is where the body can go, if it has a fit start.
fn misplacement(
    node: &BlobPart,
    room: &BlobRoom,
    layout: &Layout,
    reach: Option<&Distances>,
) -> Option<&'static str> {
    let (position, blob) = (node.placement().position, &room.tuning.blob);
    let mut own = Layout::default();
    own.add(&node.part, node.placement());
    let goal_in_reach = || {
        let rolls_to = Distances::new(layout, position, BALL_RADIUS);
        let as_block = |goal: &DVec2| Block { center: *goal, half: DVec2::ZERO, axis: DVec2::X };
        layout.goals.iter().any(|goal| rolls_to.can_near(&as_block(goal), GOAL_RADIUS))
    };
    match node.part {
        Part::Start | Part::Ball if position.min(layout.size - position).min_element() < 0.0 => {
            Some("it is outside the room")
        }
        Part::Start if !layout.is_clear(position, blob.radius) => {
            Some("the start is inside a wall")
        }
        Part::Ball if !layout.is_clear(position, 0.0) => Some("the ball is inside a wall"),
        Part::Ball if layout.goals.len() < layout.balls.len() => {
            Some("there are more balls than goals")
        }
        Part::Ball if !goal_in_reach() => Some("the ball cannot roll to any goal"),
        _ => reach
            .filter(|reach| own.tiles.iter().any(|tile| !reach.can_near(tile, blob.brush_radius)))
            .map(|_| "the body cannot reach all of these tiles"),
    }
}
