//! The marks that wheels leave. Lines are rolled down a park's slopes and out over its floors.

use super::chart::texels_between;
use super::rays::{Caster, Rays};
use fnv::FnvHashMap;
use glam::{IVec2, Quat, Vec3, Vec3Swizzles};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// In metres: the side of a spot, and a line's step.
const SPOT: f32 = 0.125;
const STEP: f32 = 0.1;
/// To a square metre of slope, and in one park.
const LINES: f32 = 0.45;
const MOST_LINES: f32 = 2500.0;
/// The share of the light that one line takes at most, and that all do.
const SCUFF: f32 = 0.05;
const DARKEST: f32 = 0.2;

/// For each spot seen from above: its height, and how worn it is.
pub(super) struct Scuffs(FnvHashMap<IVec2, (f32, f32)>);

impl Scuffs {
    pub fn of(rays: &Rays, [low, high]: [Vec3; 2]) -> Self {
        let is_ridden = |caster: &&Caster| {
            let corner = caster.corners[0];
            (0.3..0.99).contains(&caster.normal().normalize_or_zero().y)
                && corner.clamp(low, high) == corner
                && caster.is_broad
        };
        let slopes = || {
            rays.casters
                .iter()
                .filter(is_ridden)
                .map(|slope| (slope, slope.normal().length() / 2.0))
        };
        let density = LINES.min(MOST_LINES / slopes().map(|(_, area)| area).sum::<f32>());
        let (mut wear, mut random, mut due) =
            (Self(FnvHashMap::default()), Xoshiro256PlusPlus::seed_from_u64(0), 0.0);
        for (slope, area) in slopes() {
            due += area * density;
            while due >= 1.0 {
                let ([a, b, c], normal) = (slope.corners, slope.normal().normalize());
                let start = a.lerp(b.lerp(c, random.random()), random.random::<f32>().sqrt());
                let way = Quat::from_axis_angle(normal, random.random_range(-0.35..0.35))
                    * Vec3::NEG_Y.reject_from(normal);
                wear.roll(
                    rays,
                    [start, normal, way],
                    random.random_range(30..110),
                    random.random_range(-0.007..0.007),
                );
                due -= 1.0;
            }
        }
        wear
    }

    /// The share of its light that a place keeps. All is a little mottled, as if by weather.
    pub fn left_clean(&self, place: Vec3, normal: Vec3) -> f32 {
        let spot = self.0.get(&(place.xz() / SPOT).round().as_ivec2());
        let worn = spot
            .filter(|(height, _)| (height - place.y).abs() < 0.3 && normal.y > 0.2)
            .map_or(0.0, |(_, worn)| *worn);
        let wave = |along: Vec3, bend: Vec3| (place.dot(along) + 1.7 * place.dot(bend).sin()).sin();
        let mottle = wave(Vec3::new(0.5, 0.9, 0.3), Vec3::new(-0.2, 0.1, 0.6))
            * wave(Vec3::new(-0.4, 0.3, 0.7), Vec3::new(0.9, 0.7, 0.2));
        1.0 - worn.min(DARKEST) - 0.035 * (1.0 + mottle)
    }

    /// `curve` is in radians a step.
    fn roll(
        &mut self,
        rays: &Rays,
        [mut place, mut normal, mut way]: [Vec3; 3],
        steps: u32,
        curve: f32,
    ) {
        for step in 0..steps {
            way = (Quat::from_axis_angle(normal, curve) * way)
                .reject_from(normal)
                .normalize_or_zero();
            let over = place + way * STEP + normal * STEP;
            let Some((ground, away)) = rays.nearest(over, -normal, 2.0 * STEP) else { return };
            place = over - normal * away;
            normal = ground.normal().normalize_or(normal) * ground.normal().dot(normal).signum();
            let (at, share) = (place.xz() / SPOT, step as f32 / steps as f32);
            let strength =
                SCUFF * (8.0 * share).min(1.0) * (1.0 - share).sqrt() * way.xz().length();
            for spot in texels_between(at.floor().as_ivec2() - 1, at.ceil().as_ivec2() + 1) {
                let (_, worn) = self.0.entry(spot).or_insert((place.y, 0.0));
                *worn += strength * (1.0 - at.distance(spot.as_vec2()) / 1.4).max(0.0);
            }
        }
    }
}
