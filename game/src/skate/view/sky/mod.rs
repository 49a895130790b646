//! The sky: a dome of colour with stars, the moon or a low sun, and banks of cloud. It travels with
//! the camera.

mod orb;

use super::daylight::glare;
use crate::render::material::{SKY, STARS, with_alpha};
use crate::render::{Drawing, Facets, Ink, Layer, Vertex, bounds_of, new_surface, refill};
use crate::skate::look::{Climate, Hour};
use crate::skate::palette;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::camera::View;
use fnv::FnvHashMap;
use fyrox::core::color::Color;
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::{Mat4, Vec2, Vec3};
use orb::Orb;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::f32::consts::TAU;

const RADIUS: f32 = 500.0;
const SECTORS: usize = 10;
const DOME_STRIPS: usize = 32;
/// The sines of the heights of the dome's rows. Under the first it is all the colour of the depths,
/// which is left to the backdrop: a software renderer pays even for pixels that the ground hides.
const DOME_ROWS: [f32; 11] = [-0.38, -0.27, -0.18, -0.08, 0.0, 0.08, 0.18, 0.27, 0.38, 0.54, 1.0];
/// Where the horizon's colour has become the band's. `park.glsl` has the same, for its haze.
const BAND: f32 = 0.18;
const STAR_COUNT: usize = 380;
const WISP_COUNT: usize = 26;
/// For each bank of cloud, from the furthest: the height of its foot, and how many billows it has.
const BANKS: [(f32, usize); 3] = [(-0.012, 74), (-0.075, 52), (-0.17, 38)];
/// The points along the top of a billow.
const BILLOW_POINTS: usize = 7;

pub(super) struct Sky {
    dome: Drawing,
    /// What closes it underneath.
    basin: SurfaceResource,
    orbs: Vec<Orb>,
    /// What else is in the sky, by its heading, so that what is behind the camera is skipped.
    sectors: [Drawing; SECTORS],
    /// The hour and its colours, as last painted.
    painted: Option<(f32, Hour)>,
}

impl Sky {
    pub fn new() -> Self {
        let empty = || new_surface(&Mesh::<Ink>::default());
        Self {
            dome: Drawing::new(&empty(), &SKY, Layer::Sky),
            basin: empty(),
            orbs: Vec::new(),
            sectors: [(); SECTORS].map(|()| Drawing::new(&empty(), &STARS, Layer::Stars)),
            painted: None,
        }
    }

    /// `hour` runs from 0 at night to 2 at sunrise.
    pub fn paint(&mut self, climate: &Climate, hour: f32) {
        // A finer step would not show, and would paint it again in every frame.
        let hour = (hour * 256.0).round() / 256.0;
        let colors = climate.at(hour);
        if self.painted.replace((hour, colors)) == Some((hour, colors)) {
            return;
        }
        let air = Air { colors, to_sun: climate.to_sun(), glare: glare(hour) };
        redraw(&mut self.dome, &air.dome(&DOME_ROWS));
        refill(&self.basin, &air.dome(&[-1.0, DOME_ROWS[0]]));

        let (mut lights, mut random) = (Mesh::default(), Xoshiro256PlusPlus::seed_from_u64(26));
        let day = (hour - 1.0).max(0.0);
        self.orbs = Orb::all_at(hour, air.to_sun);
        for _ in 0..STAR_COUNT {
            let height: f32 = random.random_range(0.08..1.0);
            let color = with_alpha(
                palette::CREAM,
                (1.0 - day) * (height - 0.08) * 6.0 * random.random_range(0.5..1.0),
            );
            let size = 0.0011 + 0.0016 * random.random::<f32>().powi(4);
            let direction = toward(random.random_range(0.0..TAU), height);
            if color.a > 0 && !self.orbs.iter().any(|orb| orb.hides(direction)) {
                star(&mut lights, direction, size, color);
            }
        }
        for _ in 0..WISP_COUNT {
            let direction = toward(random.random_range(0.0..TAU), random.random_range(0.05..0.3));
            let size =
                Vec2::new(random.random_range(0.09..0.22), random.random_range(0.004..0.011));
            let color = with_alpha(
                air.cloud(direction),
                (0.6 + 0.4 * hour) * random.random_range(0.5..0.9),
            );
            disc(&mut lights, direction, size, 0.0, color, 10);
        }
        BANKS
            .into_iter()
            .for_each(|(foot, billows)| air.bank(&mut lights, foot, billows, &mut random));
        let sector_of = |triangle: &[u32; 3]| {
            let corner = lights.vertices[triangle[0] as usize].position;
            ((corner.x.atan2(corner.z) / TAU + 1.0) * SECTORS as f32) as usize % SECTORS
        };
        for (sector, drawing) in self.sectors.iter_mut().enumerate() {
            let (mut own, mut copies) = (Mesh::default(), FnvHashMap::default());
            for triangle in lights.triangles.iter().filter(|triangle| sector_of(triangle) == sector)
            {
                own.triangles.push(triangle.map(|corner| {
                    *copies.entry(corner).or_insert_with(|| {
                        own.vertices.push(lights.vertices[corner as usize]);
                        own.vertices.len() as u32 - 1
                    })
                }));
            }
            redraw(drawing, &own);
        }
    }

    /// For a picture whose backdrop cannot be the colour of the depths.
    pub fn basin(&self, view: View) -> Drawing {
        Drawing::new(&self.basin, &SKY, Layer::Sky)
            .at(Mat4::from_translation(view.position.as_vec3()))
    }

    pub fn drawings(&self, view: View) -> impl Iterator<Item = Drawing> {
        let ahead = (view.target - view.position).as_vec3().normalize_or(Vec3::Z);
        let orbs = self.orbs.iter().filter_map(move |orb| orb.drawing(ahead));
        let all = [self.dome.clone()].into_iter().chain(orbs);
        all.chain(self.sectors.clone()).map(move |mut drawing| {
            drawing.move_by(view.position.as_vec3());
            drawing
        })
    }
}

struct Air {
    colors: Hour,
    to_sun: Vec3,
    glare: f32,
}

impl Air {
    fn dome(&self, rows: &[f32]) -> Mesh<Ink> {
        let mut dome = Mesh::default();
        dome.grid(rows.len(), DOME_STRIPS + 1, |row, strip| {
            let direction =
                toward(TAU * (strip % DOME_STRIPS) as f32 / DOME_STRIPS as f32, rows[row]);
            Vertex::new(direction * RADIUS, -direction, self.color(direction).into())
        });
        dome
    }

    fn color(&self, direction: Vec3) -> Color {
        let Hour { zenith, band, horizon, depths, glare, .. } = self.colors;
        let height = direction.y.abs();
        let (beyond, from) =
            if direction.y > 0.0 { (zenith, 0.54) } else { (depths, -DOME_ROWS[0]) };
        let share = ((height - BAND) / (from - BAND)).clamp(0.0, 1.0);
        let color =
            horizon.lerp(band, (height / BAND).min(1.0)).lerp(beyond, share * (2.0 - share));
        // High up it would muddy the blue.
        color.lerp(
            glare,
            self.glare * direction.dot(self.to_sun).max(0.0).powi(4) * (1.0 - share).powi(2),
        )
    }

    /// Of the top of a cloud, which is brightest toward the sun.
    fn cloud(&self, direction: Vec3) -> Color {
        let sunward = (0.5 + 0.5 * direction.dot(self.to_sun)).powi(3);
        let shaded = self.colors.shade.lerp(self.colors.light, 0.35 + 1.5 * direction.y.max(0.0));
        self.color(direction).lerp(shaded, 0.7).lerp(self.colors.glare, 0.45 * sunward)
    }

    /// Billows all the way round, which fade into the air at their foot.
    fn bank(
        &self,
        mesh: &mut Mesh<Ink>,
        foot: f32,
        billows: usize,
        random: &mut Xoshiro256PlusPlus,
    ) {
        let pitch = TAU / billows as f32;
        let dips: Vec<Vec2> = (0..billows)
            .map(|billow| {
                Vec2::new(
                    billow as f32 + random.random_range(-0.35..0.35),
                    random.random_range(0.0..0.22),
                )
            })
            .collect();
        for (index, from) in dips.iter().enumerate() {
            let to = dips.get(index + 1).copied().unwrap_or(dips[0] + Vec2::X * billows as f32);
            mesh.grid(2, BILLOW_POINTS, |row, point| {
                let round = Vec2::from_angle(
                    0.5 + (TAU / 2.0 - 1.0) * point as f32 / (BILLOW_POINTS - 1) as f32,
                );
                let top = from.lerp(to, 0.5 - 0.57 * round.x)
                    + Vec2::Y * 0.36 * (round.y - 0.48) * (to.x - from.x);
                let direction =
                    toward(top.x * pitch, foot + pitch * if row == 0 { top.y } else { -0.55 });
                Vertex::new(
                    direction * RADIUS,
                    -direction,
                    with_alpha(self.cloud(direction), if row == 0 { 0.8 } else { 0.0 }).into(),
                )
            });
        }
    }
}

fn redraw(drawing: &mut Drawing, mesh: &Mesh<Ink>) {
    refill(&drawing.surface, mesh);
    drawing.bounds = Some(bounds_of(mesh));
    drawing.facets = Some(Facets::of_plain(mesh).into());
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
