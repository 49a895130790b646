//! How much light reaches a place: from the sun, the sky, lamps, beacons and the ground.

use super::chart::{Chart, Sample, texels_between};
use super::rays::{Caster, Rays};
use super::scuffs::Scuffs;
use super::subject::{Lamp, Subject};
use super::{Texel, Work};
use crate::render::material::Solid;
use crate::render::scenery::{SceneryMesh, box_round, bytes};
use glam::{IVec2, Vec2, Vec3, Vec4};
use rayon::prelude::*;
use std::sync::atomic::Ordering::Relaxed;

/// In metres: how far over a surface its rays start, how far the sun's go, and how far the sky's do.
const LIFT: f32 = 0.025;
const SUN_REACH: f32 = 300.0;
const SKY_REACH: f32 = 2.2;
/// The sun's radius in radians. It is larger than ours, for softer shadows.
const SUN_RADIUS: f32 = 0.016;
/// For a texel at a shadow's edge, for a texel, and for a vertex.
const SUN_RAYS: u32 = 12;
const SKY_RAYS: [u32; 2] = [18, 7];
/// Sky and pools change slowly. They are first found this many texels apart, and between those
/// only where they differ by more than this.
const STRIDES: [i32; 3] = [4, 2, 1];
const SMOOTH: Vec3 = Vec3::new(0.07, 0.14, 0.14);
/// In metres: a lamp's own housing does not shade it, and the ground's colour carries this far.
const HOUSING: f32 = 0.4;
const BOUNCE_REACH: f32 = 6.0;
/// Under a model's surface, which may be a roof, only this many metres count as inside it.
const SHALLOW: f32 = 0.3;
/// Vertices are lit this many at a time, which is about as much work as a cube of the grid.
const HANDFUL: usize = 256;

pub(super) struct Lighting<'a> {
    subject: &'a Subject,
    rays: Rays,
    scuffs: Scuffs,
    work: &'a Work,
}

/// The lamps, and then the beacons, that reach a small part of the park.
type Near = [Vec<Lamp>; 2];

impl<'a> Lighting<'a> {
    pub fn new(subject: &'a Subject, casters: Vec<Caster>, work: &'a Work) -> Self {
        let rays = Rays::new(casters);
        Self { scuffs: Scuffs::of(&rays, subject.reach), subject, rays, work }
    }

    pub fn expect(&self, cubes: usize, vertices: usize) {
        self.work.done.store(0, Relaxed);
        self.work.due.store(cubes + vertices / HANDFUL + 1, Relaxed);
    }

    /// Returns whether it is still wanted.
    pub fn take_up_cube(&self) -> bool {
        self.work.take_up(1)
    }

    /// `texel` is in metres.
    pub fn chart(&self, chart: &Chart, texel: f32) -> Vec<Texel> {
        let mut samples = chart.samples.clone();
        let sun = self.sun_on(chart, &mut samples, texel);
        let ambient = self.ambient_on(chart, &samples);
        let light = |index: usize| {
            let (Sample { position, normal }, ambient) = (samples[index]?, ambient[index]?);
            let clean = self.scuffs.left_clean(position, normal);
            Some(Vec4::from((sun[index] * clean, ambient.with_x(ambient.x * clean))))
        };
        let lit: Vec<Option<Vec4>> = (0..samples.len()).map(light).collect();
        // What is buried is still blended into the edge of what is not, so it takes that light.
        let filled = chart.texels().zip(&lit).map(|(texel, own)| {
            own.unwrap_or_else(|| {
                let near = || chart.round(texel).filter_map(|index| lit[index]);
                near().sum::<Vec4>() / near().count().max(1) as f32
            })
        });
        filled.map(bytes).collect()
    }

    /// Gives all their bounce, and their light to those that are not on the map.
    pub fn vertices(&self, mesh: &mut SceneryMesh, solid: Solid) {
        let mut middles = vec![Vec3::ZERO; mesh.vertices.len()];
        for triangle in &mesh.triangles {
            let middle = mesh.corners(*triangle).iter().sum::<Vec3>() / 3.0;
            triangle.iter().for_each(|vertex| middles[*vertex as usize] = middle);
        }
        let handfuls = mesh.vertices.par_chunks_mut(HANDFUL).zip(middles.par_chunks(HANDFUL));
        handfuls.filter(|_| self.work.take_up(1)).for_each(|(vertices, middles)| {
            let near = self.near(vertices.iter().map(|vertex| vertex.position()));
            for (vertex, middle) in vertices.iter_mut().zip(middles) {
                // A corner itself may be in the ground, or in a wall.
                let sample = Sample {
                    position: vertex.position().move_towards(*middle, 0.12),
                    normal: vertex.normal(),
                };
                if vertex.on_map == [0; 2] {
                    let sun = f32::from(self.is_sunlit(sample, 0, 0.0));
                    let ambient = self.ambient(
                        sample,
                        &near,
                        if solid == Solid::Tufts { 0 } else { SKY_RAYS[1] },
                    );
                    vertex.light =
                        bytes(Vec4::from((sun, ambient.with_x(0.35 + 0.65 * ambient.x))));
                }
                vertex.bounce = bytes(self.bounce(sample).extend(0.0));
            }
        });
    }

    /// One ray for each texel, and more wherever an edge is found or leads. It drops buried samples.
    fn sun_on(&self, chart: &Chart, samples: &mut [Option<Sample>], texel: f32) -> Vec<f32> {
        let glance = |slot: &mut Option<Sample>| {
            // Each tries another part of its square, or the shadow of a rail could miss them all.
            let pick = |sample: Sample| {
                (sample.position / texel).round().as_ivec3().dot([5, 3, 7].into()) as u32 % SUN_RAYS
            };
            let is_sunlit = slot.is_some_and(|sample| self.is_sunlit(sample, pick(sample), texel));
            slot.take_if(|sample| !is_sunlit && self.is_buried(*sample));
            f32::from(is_sunlit)
        };
        let mut sun: Vec<f32> = samples.iter_mut().map(glance).collect();
        let is_at_an_edge = |(at, own): &(IVec2, &f32)| {
            chart.round(*at).any(|near| samples[near].is_some() && sun[near] != **own)
        };
        let mut edges: Vec<IVec2> =
            chart.texels().zip(&sun).filter(is_at_an_edge).map(|(at, _)| at).collect();
        let mut unrefined = samples.to_vec();
        while let Some(at) = edges.pop() {
            let Some((index, sample)) =
                chart.index(at).and_then(|index| Some((index, unrefined[index].take()?)))
            else {
                continue;
            };
            let clear = (0..SUN_RAYS).filter(|ray| self.is_sunlit(sample, *ray, texel)).count();
            sun[index] = clear as f32 / SUN_RAYS as f32;
            if sun[index].fract() != 0.0 {
                edges.extend(texels_between(at - 1, at + 1));
            }
        }
        sun
    }

    fn ambient_on(&self, chart: &Chart, samples: &[Option<Sample>]) -> Vec<Option<Vec3>> {
        let near = self.near(samples.iter().flatten().map(|sample| sample.position));
        let mut found: Vec<Option<Vec3>> = vec![None; samples.len()];
        for stride in STRIDES {
            for (index, at) in
                chart.texels().enumerate().filter(|(_, at)| at % stride == IVec2::ZERO)
            {
                let (Some(sample), None) = (samples[index], found[index]) else { continue };
                let step = at % (2 * stride);
                let corners = [step, -step, step * IVec2::new(1, -1), step * IVec2::new(-1, 1)]
                    .map(|way| found[chart.index(at + way)?]);
                let [low, high] = box_round(corners.into_iter().flatten());
                let is_smooth = !corners.contains(&None) && (high - low).cmplt(SMOOTH).all();
                found[index] = Some(if is_smooth {
                    corners.iter().flatten().sum::<Vec3>() / 4.0
                } else {
                    self.ambient(sample, &near, SKY_RAYS[0])
                });
            }
        }
        found
    }

    /// By one of its rays, from a square `spread` metres wide.
    fn is_sunlit(&self, Sample { position, normal }: Sample, ray: u32, spread: f32) -> bool {
        let to_sun = self.subject.to_sun;
        let on_disc = |axis: Vec3, ray: u32| {
            let ((across, along), spot) =
                (axis.any_orthonormal_pair(), sunflower(ray % SUN_RAYS, SUN_RAYS));
            across * spot.x + along * spot.y
        };
        let origin = position + normal * LIFT + on_disc(normal, ray) * 0.85 * spread;
        normal.dot(to_sun) > 0.0
            && self.rays.is_clear(origin, to_sun + on_disc(to_sun, 5 * ray) * SUN_RADIUS, SUN_REACH)
    }

    fn is_buried(&self, Sample { position, normal }: Sample) -> bool {
        let hit = self.rays.nearest(position + normal * LIFT, normal, 2.0 * BOUNCE_REACH);
        hit.is_some_and(|(caster, away)| {
            caster.normal().dot(normal) > 0.0 && (caster.is_skin || away < SHALLOW)
        })
    }

    /// The sky, lamps and beacons.
    fn ambient(&self, Sample { position, normal }: Sample, near: &Near, rays: u32) -> Vec3 {
        let (origin, (across, along)) = (position + normal * LIFT, normal.any_orthonormal_pair());
        let hidden = |ray: u32| {
            let spot = sunflower(ray, rays);
            let way =
                across * spot.x + along * spot.y + normal * (1.0 - spot.length_squared()).sqrt();
            self.rays
                .nearest(origin, way, SKY_REACH)
                .map_or(0.0, |(_, away)| 1.0 - away / SKY_REACH)
        };
        let sky = 1.0 - 1.7 * (0..rays).map(hidden).sum::<f32>() / rays.max(1) as f32;
        let pool = |lamp: &Lamp| {
            let (way, away) = (lamp.place - origin).normalize_and_length();
            let nearness = (1.0 - (away / lamp.reach).powi(2)).max(0.0);
            let light = nearness.powi(3) * (1.3 * way.dot(normal) + 0.25).clamp(0.0, 1.0);
            if light > 0.004 && self.rays.is_clear(origin, way, away - HOUSING) {
                light
            } else {
                0.0
            }
        };
        let [lamps, beacons] = near
            .each_ref()
            .map(|lamps| 1.0 - lamps.iter().map(|lamp| 1.0 - pool(lamp)).product::<f32>());
        Vec3::new(sky.max(0.0), lamps, beacons)
    }

    /// The colour of the ground before it.
    fn bounce(&self, Sample { position, normal }: Sample) -> Vec3 {
        let share = (0.9 - normal.y).min(1.0);
        let (origin, way) =
            (position + normal * LIFT, (normal.with_y(0.0) - 0.7 * Vec3::Y).normalize());
        let hit = (share > 0.0).then(|| self.rays.nearest(origin, way, BOUNCE_REACH)).flatten();
        hit.map_or(Vec3::ZERO, |(ground, away)| {
            Vec3::from(ground.color.map(f32::from)) / 255.0
                * share.sqrt()
                * (1.0 - away / BOUNCE_REACH)
        })
    }

    fn near(&self, places: impl Iterator<Item = Vec3>) -> Near {
        let [low, high] = box_round(places);
        let reaches =
            |lamp: &&Lamp| lamp.place.max(low).min(high).distance(lamp.place) < lamp.reach;
        [&self.subject.lamps, &self.subject.beacons]
            .map(|lamps| lamps.iter().filter(reaches).copied().collect())
    }
}

/// One of `count` points spread evenly over the unit disc.
fn sunflower(point: u32, count: u32) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    Vec2::from_angle(GOLDEN_ANGLE * point as f32) * ((point as f32 + 0.5) / count as f32).sqrt()
}
