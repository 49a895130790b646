//! What pieces and dressing look like: from the few numbers in a node to the meshes that are drawn.

mod climate;
mod coat;
pub(super) mod decor;
mod edges;
mod piece;
pub(super) mod sculpt;

pub use climate::{Climate, Hour, Palette};
pub use coat::Surfacing;
pub(super) use coat::{Coat, Look};
pub use decor::{Decor, Form};
pub(super) use piece::surfacing_of;

use driftlight_sim::mesh::Mesh;
use driftlight_sim::terrain::shape::{Hollow, Shape};
use fyrox::core::color::Color;
use glam::Vec3;

/// All that a node's look and its solid triangles are made from, but for the level's palette.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Recipe {
    Piece { shape: Shape, hollows: Vec<Hollow>, paint: Color, material: Surfacing },
    Dressing { form: Form, paint: Color },
}

impl Look {
    pub fn of_watcher(form: &Form, paint: Color, gesture: decor::creatures::Gesture) -> Self {
        Self::of_dressing(&decor::creatures::watcher(form, paint, gesture))
    }

    fn of_dressing(mesh: &Mesh<Coat>) -> Self {
        Self::of(mesh, &edges::find(mesh, |coat| coat.is_bevelled, |_| true))
    }
}

impl Recipe {
    pub fn look(&self, palette: &Palette) -> Look {
        match self {
            Self::Piece { shape, hollows, paint, material } => {
                piece::look(shape, hollows, *paint, *material, palette)
            }
            Self::Dressing { form, paint } => Look::of_dressing(&form.build(*paint, palette)),
        }
    }

    /// What the board meets, if the node is solid.
    pub fn triangles(&self) -> Vec<[Vec3; 3]> {
        match self {
            Self::Piece { shape, hollows, .. } => shape.surface_around(hollows).corners().collect(),
            Self::Dressing { form, .. } => form.solid_triangles(),
        }
    }

    /// Where its lamps shine from, and how far, in metres.
    pub fn lamps(&self) -> Vec<(Vec3, f32)> {
        match self {
            Self::Piece { shape, .. } => {
                shape.lights().into_iter().map(|lamp| (lamp, 5.0 + lamp.y)).collect()
            }
            Self::Dressing { form, .. } => form.lamps(),
        }
    }

    /// Whether the game moves it about by itself, as birds and watchers.
    pub fn is_alive(&self) -> bool {
        matches!(
            self,
            Self::Dressing { form: Form { decor: Decor::Birds | Decor::Watcher, .. }, .. }
        )
    }

    /// A cloud's would darken a whole park, and a string's or a lantern's would look like a stain.
    pub fn casts_shadow(&self) -> bool {
        !matches!(
            self,
            Self::Dressing {
                form: Form { decor: Decor::Cloud | Decor::Garland | Decor::Lantern, .. },
                ..
            }
        )
    }
}
