//! A room's devices at work: where they have put everything, and which stage it is in.

use super::device::Device;
use super::device_tree::Owner;
use super::hunter::{self, Hunter};
use super::{Attempt, Block, GhostTuning, Layout};
use glam::{DAffine2, DVec2};

/// Ticks from a stage's beginning in which nothing hits the body.
const GRACE: u64 = 100;

/// What a device did in a tick. `Event` is closed to new kinds.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Happening {
    Fade {
        tile: usize,
    },
    /// All of a `Fading`'s tiles have paint, and now keep it.
    Dry {
        device: usize,
    },
    Unfold {
        stage: u32,
    },
    Stun {
        pos: DVec2,
    },
    Switch {
        pos: DVec2,
        on: bool,
    },
}

#[derive(Clone, Debug)]
pub struct DeviceState {
    /// From 1.
    pub stage: u32,
    pub hunters: Vec<Hunter>,
    /// Unlike the attempt's, it goes back when a stage begins again.
    ticks: u64,
    stage_began: u64,
    /// By device.
    poses: Vec<Pose>,
    /// The room's size, and the walls that are solid now.
    pub(super) arena: Layout,
    /// For each of the attempt's turrets, its place in the layout.
    pub(super) turrets: Vec<usize>,
    /// Each tile whose paint will fade, and the ticks left.
    pub(super) wet: Vec<(usize, u32)>,
}

/// What the devices do to all that is under one of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub shift: DAffine2,
    pub is_present: bool,
    /// Whether the switch over it is on, if there is one.
    pub switch: Option<bool>,
}

impl Pose {
    const PLAIN: Self = Self { shift: DAffine2::IDENTITY, is_present: true, switch: None };
}

impl DeviceState {
    pub(super) fn new(layout: &Layout, attempt: &mut Attempt) -> Self {
        let (hunters, turrets, wet) = Default::default();
        let arena = Layout { size: layout.size, walls: layout.walls.clone(), ..Layout::default() };
        let poses = vec![Pose::PLAIN; layout.tree.devices.len()];
        let mut devices =
            Self { stage: 0, ticks: 0, stage_began: 0, hunters, poses, arena, turrets, wet };
        attempt.turrets.clear();
        devices.unfold(layout, attempt);
        devices
    }

    pub fn pose(&self, owner: Owner) -> Pose {
        owner.map_or(Pose::PLAIN, |device| self.poses[device])
    }

    /// Where a wall is now, if it is there at all. It may be open.
    pub fn wall(&self, layout: &Layout, wall: usize) -> Option<Block> {
        self.place(layout.walls[wall], layout.tree.wall(wall))
    }

    pub fn tile(&self, layout: &Layout, tile: usize) -> Option<Block> {
        self.place(layout.tiles[tile], layout.tree.tile(tile).owner)
    }

    /// Where a switch's pad is now, and its radius.
    pub fn pad(&self, layout: &Layout, device: usize) -> Option<(DVec2, f64)> {
        let (placed, pose) = (layout.tree.devices[device], self.poses[device]);
        let Device::Switch(switch) = placed.device else { return None };
        let offset = switch.offset(self.ticks as f64 / f64::from(switch.period));
        pose.is_present
            .then(|| (pose.shift.transform_point2(placed.position + offset), switch.radius))
    }

    /// What turrets are timed by.
    pub fn stage_ticks(&self) -> u64 {
        self.ticks - self.stage_began
    }

    pub fn is_sparing(&self) -> bool {
        self.stage > 1 && self.stage_ticks() < GRACE
    }

    pub(super) fn is_on_a_pad(&self) -> bool {
        self.poses.iter().any(|pose| pose.switch == Some(true))
    }

    /// Moves everything on by a tick.
    pub(super) fn step(
        &mut self,
        layout: &Layout,
        attempt: &mut Attempt,
        tuning: &GhostTuning,
        happenings: &mut Vec<Happening>,
    ) {
        self.ticks += 1;
        if self.poses.is_empty() {
            return;
        }
        let (ghost, angle) = (attempt.ghost.at_work(), |devices: &Self, owner| {
            devices.pose(owner).shift.matrix2.x_axis.to_angle()
        });
        let owners = |devices: &Self, index: usize| layout.tree.turret(devices.turrets[index]);
        for (index, turret) in attempt.turrets.iter_mut().enumerate() {
            turret.aim -= angle(self, owners(self, index));
        }
        self.pose_all(layout, ghost, happenings);
        for (index, turret) in attempt.turrets.iter_mut().enumerate() {
            turret.aim += angle(self, owners(self, index));
            turret.position = self
                .pose(owners(self, index))
                .shift
                .transform_point2(layout.turrets[self.turrets[index]].position);
        }
        hunter::chase(&mut self.hunters, attempt.body, &self.arena);
        for hunter in &mut self.hunters {
            if ghost.is_some_and(|ghost| hunter.meet(ghost, attempt.body, tuning)) {
                happenings.push(Happening::Stun { pos: hunter.position });
            }
        }
    }

    /// Goes on to the next stage, which clears the air.
    pub(super) fn unfold(&mut self, layout: &Layout, attempt: &mut Attempt) {
        (self.stage, self.stage_began) = (self.stage + 1, self.ticks);
        self.pose_all(layout, attempt.ghost.at_work(), &mut Vec::new());
        attempt.bullets.clear();
        let tree = &layout.tree;
        let is_new = |owner: Owner| tree.first_stage(owner) == self.stage;

        let standing = self.turrets.iter().copied().zip(attempt.turrets.iter().copied());
        let added = layout
            .turrets
            .iter()
            .copied()
            .enumerate()
            .filter(|(turret, _)| is_new(tree.turret(*turret)));
        let turned = |(index, turret): (usize, super::Turret)| {
            let shift = self.pose(tree.turret(index)).shift;
            let aim = turret.aim + shift.matrix2.x_axis.to_angle();
            (
                index,
                super::Turret { aim, position: shift.transform_point2(turret.position), ..turret },
            )
        };
        let turrets = standing
            .chain(added.map(turned))
            .filter(|(turret, _)| self.pose(tree.turret(*turret)).is_present)
            .unzip();

        let added = tree.devices.iter().enumerate().filter_map(|(index, placed)| {
            let Device::Hunter(settings) = placed.device else { return None };
            is_new(Some(index)).then(|| {
                Hunter::new(
                    index,
                    settings,
                    self.poses[index].shift.transform_point2(placed.position),
                )
            })
        });
        let hunters = self
            .hunters
            .iter()
            .copied()
            .chain(added)
            .filter(|hunter| self.poses[hunter.device].is_present)
            .collect();
        ((self.turrets, attempt.turrets), self.hunters) = (turrets, hunters);
    }

    fn place(&self, block: Block, owner: Owner) -> Option<Block> {
        let Some(device) = owner else { return Some(block) };
        self.poses[device].is_present.then(|| block.shifted(self.poses[device].shift))
    }

    fn pose_all(&mut self, layout: &Layout, ghost: Option<DVec2>, happenings: &mut Vec<Happening>) {
        for (index, placed) in layout.tree.devices.iter().enumerate() {
            let (was_on, mut pose) =
                (self.poses[index].switch == Some(true), self.pose(placed.owner));
            match placed.device {
                Device::Mover(mover) => pose.shift *= mover.shift(placed.position, self.ticks),
                Device::Stage(stage) => pose.is_present &= stage.includes(self.stage),
                _ => {}
            }
            self.poses[index] = pose;
            if let Some((pos, radius)) = self.pad(layout, index) {
                let on = ghost.is_some_and(|ghost| ghost.distance(pos) < radius);
                happenings.extend((on != was_on).then_some(Happening::Switch { pos, on }));
                self.poses[index].switch = Some(on);
            }
        }
        let mut walls = std::mem::take(&mut self.arena.walls);
        let is_shut = |wall: &usize| self.pose(layout.tree.wall(*wall)).switch != Some(true);
        walls.clear();
        walls.extend(
            (0..layout.walls.len()).filter(is_shut).filter_map(|wall| self.wall(layout, wall)),
        );
        self.arena.walls = walls;
    }
}
