//! What the 2D modes share: pixels with X right and Y up, laid on a scene's XY plane.
//!
//! FyroxEd's 2D camera looks along +Z, so a scene's +X is the left of the screen.

use super::Eye;
use crate::scene::convert::to_glam;
use fyrox::scene::base::Base;
use glam::{DAffine2, DVec2, Mat4, Vec2, Vec3};

/// How many of a mode's pixels make one unit of its scenes.
#[derive(Clone, Copy)]
pub struct Plane(pub f32);

impl Plane {
    pub fn to_scene(self) -> Mat4 {
        Mat4::from_scale(Vec3::new(-1.0 / self.0, 1.0 / self.0, 1.0))
    }

    /// From pixels about a node to pixels of the level.
    pub fn transform_of(self, node: &Base) -> DAffine2 {
        let matrix =
            (self.to_scene().inverse() * to_glam(&node.global_transform()) * self.to_scene())
                .as_dmat4();
        let [x, y, origin] =
            [matrix.x_axis, matrix.y_axis, matrix.w_axis].map(|axis| DVec2::new(axis.x, axis.y));
        // A scene holds `f32` units, which would leave a start at 479.99997 pixels.
        DAffine2::from_cols(x, y, (origin * 64.0).round() / 64.0)
    }
}

/// Looks at the pixels from `low` to `high`.
pub fn eye(low: Vec2, high: Vec2) -> Eye {
    Eye {
        view: Mat4::IDENTITY,
        projection: Mat4::orthographic_rh_gl(low.x, high.x, low.y, high.y, -1.0, 1.0),
    }
}
