//! The sky: a dome of colour with stars, a low sun and bands of cloud. It travels with the camera.

use crate::render::material::{SKY, STARS, with_alpha};
use crate::render::{Drawing, Ink, Layer, SunView, Vertex, new_surface, refill, rgb};
use crate::skate::palette;
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::{Mat4, Vec2, Vec3};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::f32::consts::TAU;

const RADIUS: f32 = 500.0;
const DOME_STRIPS: usize = 32;
const STAR_COUNT: usize = 520;
const CLOUD_COUNT: usize = 22;

pub(super) struct Sky {
    dome: SurfaceResource,
    lights: SurfaceResource,
    /// As last painted.
    hour: Option<f32>,
}

impl Sky {
    pub fn new() -> Self {
        let empty = || new_surface(&Mesh::<Ink>::default());
        Self { dome: empty(), lights: empty(), hour: None }
    }

    /// `hour` runs from 0 at night to 2 at sunrise.
    pub fn paint(&mut self, hour: f32) {
        if self.hour.replace(hour) == Some(hour) {
            return;
        }
        let (colors, mut dome) = (palette::sky(hour), Mesh::<Ink>::default());
        let (day, glow) = ((hour - 1.0).max(0.0), (2.0 * hour - 1.0).clamp(0.0, 1.0));
        dome.grid(colors.len(), DOME_STRIPS + 1, |row, strip| {
            let (height, color) = colors[row];
            let direction = toward(TAU * (strip % DOME_STRIPS) as f32 / DOME_STRIPS as f32, height);
            Vertex::new(direction * RADIUS, -direction, color.into())
        });

        let mut lights = Mesh::default();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(26);
        for _ in 0..STAR_COUNT {
            // The void has stars below as well as above, but none in the horizon's glow.
            let height: f32 = random.random_range(-0.7..1.0);
            let color = with_alpha(
                palette::CREAM,
                (1.0 - day) * (height.abs() - 0.1) * 6.0 * random.random_range(0.5..1.0),
            );
            let size = 0.0011 + 0.0016 * random.random::<f32>().powi(4);
            let direction = toward(random.random_range(0.0..TAU), height);
            if color.a > 0 {
                star(&mut lights, direction, size, color);
            }
        }
        // It is drawn lower than it shines from, where a chase camera can see it.
        let sun =
            toward(SunView::DIRECTION.x.atan2(SunView::DIRECTION.z), 0.02 * hour + 0.13 * day);
        disc(
            &mut lights,
            sun,
            Vec2::splat(0.24 + 0.2 * day),
            0.1,
            with_alpha(rgb(0xffd9a8), 0.3 + 0.25 * hour),
            32,
        );
        disc(&mut lights, sun, Vec2::splat(0.062), 0.96, with_alpha(rgb(0xfff3d6), glow), 48);
        for _ in 0..CLOUD_COUNT {
            let height = random.random_range(-0.16..0.11);
            let size =
                Vec2::new(random.random_range(0.09..0.22), random.random_range(0.005..0.012));
            let color =
                with_alpha(rgb(0xffd6c4), (0.5 + 0.5 * hour) * random.random_range(0.2..0.45));
            disc(&mut lights, toward(random.random_range(0.0..TAU), height), size, 0.75, color, 20);
        }
        refill(&self.dome, &dome);
        refill(&self.lights, &lights);
    }

    pub fn drawings(&self, camera: Vec3) -> [Drawing; 2] {
        [
            Drawing::new(&self.dome, &SKY, Layer::Sky),
            Drawing::new(&self.lights, &STARS, Layer::Stars),
        ]
        .map(|drawing| drawing.at(Mat4::from_translation(camera)))
    }
}

fn toward(heading: f32, height: f32) -> Vec3 {
    let level = (1.0 - height * height).sqrt();
    Vec3::new(heading.sin() * level, height, heading.cos() * level)
}

/// A diamond `size` radians in radius.
fn star(mesh: &mut Mesh<Ink>, direction: Vec3, size: f32, color: Color) {
    let across = direction.cross(Vec3::Y).normalize_or(Vec3::X) * size;
    let up = across.cross(direction);
    mesh.polygon(
        [across, up, -across, -up]
            .map(|offset| Vertex::new((direction + offset) * RADIUS, -direction, color.into())),
    );
}

/// An ellipse `size` radians in radius, solid out to the share `core` and fading from there.
fn disc(mesh: &mut Mesh<Ink>, direction: Vec3, size: Vec2, core: f32, color: Color, sides: usize) {
    let across = direction.cross(Vec3::Y).normalize_or(Vec3::X);
    let rings = [(0.0, color), (core, color), (1.0, with_alpha(color, 0.0))];
    mesh.grid(rings.len(), sides + 1, |ring, side| {
        let offset = Vec2::from_angle(TAU * side as f32 / sides as f32) * size * rings[ring].0;
        let position = direction + across * offset.x + across.cross(direction) * offset.y;
        Vertex::new(position * RADIUS, -direction, rings[ring].1.into())
    });
}
