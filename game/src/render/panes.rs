//! Splits a frame among several views.

use super::{Drawing, Eye};
use fyrox::core::algebra::Vector4;
use fyrox::material::MaterialResource;
use glam::{UVec2, Vec2};

/// A frame at least this many times as wide as it is high has two views side by side.
const WIDE: f32 = 1.2;

/// In shares of the frame, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: Vec2,
    pub size: Vec2,
}

pub struct Pane {
    pub area: Area,
    pub eye: Eye,
    pub drawings: Vec<Drawing>,
    /// Panes share their materials, so these are told whom to keep in sight just before each is drawn.
    pub thinning: (Vec<MaterialResource>, Vector4<f32>),
}

impl Area {
    pub const WHOLE: Self = Self { corner: Vec2::ZERO, size: Vec2::ONE };

    /// All of one size, in reading order. With three there is a fourth to spare.
    pub fn split(views: usize, frame: UVec2) -> Vec<Self> {
        let cells = match views {
            0 | 1 => UVec2::ONE,
            2 if frame.x as f32 >= WIDE * frame.y as f32 => UVec2::new(2, 1),
            2 => UVec2::new(1, 2),
            _ => UVec2::splat(2),
        };
        let size = cells.as_vec2().recip();
        let cell = |index: u32| Self {
            corner: UVec2::new(index % cells.x, index / cells.x).as_vec2() * size,
            size,
        };
        (0..cells.element_product()).map(cell).collect()
    }

    /// Its top left corner and its size. Neighbours meet exactly.
    pub fn in_pixels(&self, frame: UVec2) -> [UVec2; 2] {
        let [low, high] = [self.corner, self.corner + self.size]
            .map(|share| (share * frame.as_vec2()).round().as_uvec2());
        [low, (high - low).max(UVec2::ONE)]
    }
}

impl Pane {
    pub fn thin_out(&self) {
        let (materials, rider) = &self.thinning;
        for material in materials {
            material
                .data_ref()
                .try_get_or_insert_property_group("sight")
                .set_property("rider", *rider);
        }
    }
}
