//! A room's devices, and which of them each wall, tile and turret is under.

use super::device::{Device, Mover, Switch};
use super::part::Part;
use super::{Block, Layout, Placement};
use crate::TICK;
use glam::{DAffine2, DVec2};
use std::f64::consts::TAU;

/// A device's place among those of its room.
pub type Owner = Option<usize>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rigging {
    /// Each comes after the one that it is under.
    pub devices: Vec<Fitted>,
    walls: Vec<Owner>,
    tiles: Vec<TileRule>,
    turrets: Vec<Owner>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fitted {
    pub device: Device,
    pub position: DVec2,
    pub owner: Owner,
}

/// What the devices over a tile ask of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TileRule {
    pub owner: Owner,
    /// Its `Fading`, and that one's ticks.
    pub fading: Option<(usize, u32)>,
    /// Its `InOrder`, and the tile before it there.
    pub order: Option<(usize, Option<usize>)>,
}

impl Layout {
    /// Returns it as an owner for other things.
    #[doc(hidden)]
    pub fn fit(&mut self, device: Device, position: DVec2, owner: Owner) -> usize {
        self.rigging.devices.push(Fitted { device, position, owner });
        self.rigging.devices.len() - 1
    }

    #[doc(hidden)]
    pub fn add_under(&mut self, owner: Owner, part: &Part, placement: Placement) {
        self.rig_the_rest(None);
        self.add(part, placement);
        self.rig_the_rest(owner);
    }

    /// With only the walls that never move, open or go.
    #[doc(hidden)]
    pub fn with_lasting_walls(&self, stage: Option<u32>) -> Self {
        let lasts = |wall: &usize| {
            self.rigging.over(self.rigging.wall(*wall)).all(|(_, device)| match device {
                Device::Mover(_) | Device::Switch(_) => false,
                Device::Stage(own) => stage.is_some_and(|stage| own.includes(stage)),
                _ => true,
            })
        };
        let walls = (0..self.walls.len()).filter(lasts).map(|wall| self.walls[wall]);
        Self { walls: walls.collect(), rigging: Rigging::default(), ..self.clone() }
    }

    fn rig_the_rest(&mut self, owner: Owner) {
        let rigging = &mut self.rigging;
        rigging.walls.resize(self.walls.len(), owner);
        rigging.turrets.resize(self.turrets.len(), owner);
        let fading = rigging.over(owner).find_map(|(index, device)| {
            if let Device::Fading(fading) = device { Some((index, fading.ticks)) } else { None }
        });
        let order = rigging
            .over(owner)
            .find(|(_, device)| *device == Device::InOrder)
            .map(|(index, _)| index);
        while rigging.tiles.len() < self.tiles.len() {
            let before = |order| {
                rigging
                    .tiles
                    .iter()
                    .rposition(|tile| tile.order.is_some_and(|(own, _)| own == order))
            };
            rigging.tiles.push(TileRule {
                owner,
                fading,
                order: order.map(|order| (order, before(order))),
            });
        }
    }
}

impl Rigging {
    pub fn wall(&self, wall: usize) -> Owner {
        self.walls.get(wall).copied().flatten()
    }

    pub fn tile(&self, tile: usize) -> TileRule {
        self.tiles.get(tile).copied().unwrap_or_default()
    }

    pub fn turret(&self, turret: usize) -> Owner {
        self.turrets.get(turret).copied().flatten()
    }

    /// An owner, and each device above it.
    pub fn over(&self, owner: Owner) -> impl Iterator<Item = (usize, Device)> {
        std::iter::successors(owner, |index| self.devices[*index].owner)
            .map(|index| (index, self.devices[index].device))
    }

    pub fn is_under(&self, owner: Owner, device: usize) -> bool {
        self.over(owner).any(|(above, _)| above == device)
    }

    /// The stage in which what is under an owner appears.
    pub fn first_stage(&self, owner: Owner) -> u32 {
        let first = |(_, device)| if let Device::Stage(stage) = device { stage.first } else { 1 };
        self.over(owner).map(first).fold(1, u32::max)
    }

    pub fn stages(&self) -> u32 {
        self.tiles.iter().map(|tile| self.first_stage(tile.owner)).fold(1, u32::max)
    }
}

impl super::device::Stage {
    pub fn includes(&self, stage: u32) -> bool {
        self.first <= stage && (self.last == 0 || stage <= self.last)
    }
}

impl Mover {
    /// From where things were laid out to where they are. Its node is at `pivot`.
    pub(super) fn shift(&self, pivot: DVec2, ticks: u64) -> DAffine2 {
        let round = ticks.saturating_sub(self.delay.into()) as f64 / f64::from(self.period);
        let slid = DVec2::new(self.across, self.up) * (0.5 - 0.5 * (TAU * round).cos());
        let angle = self.turn.to_radians() * ticks as f64 * TICK;
        DAffine2::from_angle_translation(angle, pivot + slid) * DAffine2::from_translation(-pivot)
    }
}

impl Switch {
    /// From its node to its pad, a share of the way round.
    pub fn offset(&self, round: f64) -> DVec2 {
        DVec2::from_angle(TAU * round) * DVec2::new(self.across, self.up)
    }
}

impl Block {
    pub(super) fn shifted(self, shift: DAffine2) -> Self {
        Self {
            center: shift.transform_point2(self.center),
            axis: shift.transform_vector2(self.axis),
            ..self
        }
    }
}
