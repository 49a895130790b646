//! A room's devices, and which of them each wall, tile and turret is under.

use super::device::Device;
use super::part::Part;
use super::{Layout, Placement};
use glam::DVec2;

/// A device's place among those of its room.
pub type Owner = Option<usize>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeviceTree {
    /// Each comes after the one that it is under.
    pub devices: Vec<PlacedDevice>,
    walls: Vec<Owner>,
    tiles: Vec<TileRule>,
    turrets: Vec<Owner>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedDevice {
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
        self.tree.devices.push(PlacedDevice { device, position, owner });
        self.tree.devices.len() - 1
    }

    #[doc(hidden)]
    pub fn add_under(&mut self, owner: Owner, part: &Part, placement: Placement) {
        self.hang_the_rest(None);
        self.add(part, placement);
        self.hang_the_rest(owner);
    }

    /// With only the walls that never move, open or go.
    #[doc(hidden)]
    pub fn with_lasting_walls(&self, stage: Option<u32>) -> Self {
        let lasts = |wall: &usize| {
            self.tree.over(self.tree.wall(*wall)).all(|(_, device)| match device {
                Device::Mover(_) | Device::Switch(_) => false,
                Device::Stage(own) => stage.is_some_and(|stage| own.includes(stage)),
                _ => true,
            })
        };
        let walls = (0..self.walls.len()).filter(lasts).map(|wall| self.walls[wall]);
        Self { walls: walls.collect(), tree: DeviceTree::default(), ..self.clone() }
    }

    fn hang_the_rest(&mut self, owner: Owner) {
        let tree = &mut self.tree;
        tree.walls.resize(self.walls.len(), owner);
        tree.turrets.resize(self.turrets.len(), owner);
        let fading = tree.over(owner).find_map(|(index, device)| {
            if let Device::Fading(fading) = device { Some((index, fading.ticks)) } else { None }
        });
        let order =
            tree.over(owner).find(|(_, device)| *device == Device::InOrder).map(|(index, _)| index);
        while tree.tiles.len() < self.tiles.len() {
            let before = |order| {
                tree.tiles.iter().rposition(|tile| tile.order.is_some_and(|(own, _)| own == order))
            };
            tree.tiles.push(TileRule {
                owner,
                fading,
                order: order.map(|order| (order, before(order))),
            });
        }
    }
}

impl DeviceTree {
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
