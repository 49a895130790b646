//! The tongue's shape on its own layer, and the quad that lays that layer over the canvas.

use crate::render::flat;
use crate::render::{Cutout, Eye, Ink, LAYER_SIZE};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::{DVec2, Vec2};

/// The sides of the square brush, in pixels.
const THICKNESS: f32 = 2.0;
const TIP: f32 = 4.0;

pub struct Ribbon {
    /// Its colours are data for `tongue.glsl`.
    pub shape: Mesh<Ink>,
    pub eye: Eye,
    pub overlay: Mesh<Ink>,
}

impl Ribbon {
    /// `taut` is from 0 to 1.
    pub fn along(curve: &[DVec2], taut: f64) -> Self {
        let points: Vec<Vec2> = curve.iter().map(DVec2::as_vec2).collect();
        let (mut shape, mut overlay) = (Mesh::default(), Mesh::default());
        let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let mut stamp = |center: Vec2, size: Vec2, walked: f32| {
            let data =
                Color::opaque((255.0 * walked / length.max(1.0)) as u8, (255.0 * taut) as u8, 0);
            Cutout::new(0, 0, 1, 1).tinted(data).stretch(
                &mut shape,
                (center - size / 2.0).round(),
                size,
            );
        };
        // Stamping on whole pixels gives a line of even thickness, which a rasterised strip does not.
        let mut walked = 0.0;
        for pair in points.windows(2) {
            let step = pair[0].distance(pair[1]);
            let stamps = step.ceil().clamp(1.0, LAYER_SIZE as f32);
            for share in (0..stamps as u32).map(|index| index as f32 / stamps) {
                stamp(pair[0].lerp(pair[1], share), Vec2::splat(THICKNESS), walked + share * step);
            }
            walked += step;
        }
        if let Some(tip) = points.last() {
            stamp(*tip, Vec2::new(TIP, THICKNESS), length);
            stamp(*tip, Vec2::new(THICKNESS, TIP), length);
        }

        let corner = |pick| points.iter().copied().reduce(pick).unwrap_or_default();
        let (low, high) =
            ((corner(Vec2::min as fn(_, _) -> _) - TIP).floor(), (corner(Vec2::max) + TIP).ceil());
        let size = (high - low).min(Vec2::splat(LAYER_SIZE as f32));
        let corners = [Vec2::ZERO, size * Vec2::X, size, size * Vec2::Y];
        Cutout { corners, tint: Color::WHITE }.stretch(&mut overlay, low, size);
        Self { shape, eye: flat::eye(low, low + LAYER_SIZE as f32), overlay }
    }
}
