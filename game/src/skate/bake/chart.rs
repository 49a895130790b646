//! A chart is a small part of the light map: what one cube of the grid holds, seen along one axis.

use super::grid::{Grid, TEXELS};
use crate::render::scenery::SceneryVertex;
use glam::{IVec2, IVec3, Vec2, Vec3};
use rapier3d::parry::query::PointQueryWithLocation;
use rapier3d::parry::shape::Triangle;

/// Texels lie on the cube's faces too, so that neighbouring charts agree there.
const SIDE: usize = TEXELS as usize + 1;
/// Surfaces that hide one another need charts of their own. Any beyond these are lit per vertex.
const MOST_LAYERS: usize = 16;
/// In texels: how far outside a triangle a texel is still blended into it.
const BLENDED: f32 = 1.42;
/// In metres: a sample keeps this far from its triangle's edge, where another surface may stand.
const INSET: f32 = 0.012;

/// A cube, and the side that it is seen from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Aspect {
    cube: [i32; 3],
    axis: u8,
    is_reversed: bool,
}

/// A place on a surface.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub position: Vec3,
    pub normal: Vec3,
}

pub(super) struct Chart {
    /// Of those that the cube's side has.
    pub first: IVec2,
    pub size: IVec2,
    /// Row by row. `None` is where no triangle is.
    pub samples: Vec<Option<Sample>>,
}

/// What a triangle wants a texel for.
#[derive(Clone, Copy)]
struct Claim {
    /// In texels: how far forward its plane is, and how far the texel is outside it.
    depth: f32,
    outside: f32,
    sample: Sample,
}

impl Aspect {
    pub fn of(grid: &Grid, [a, b, c]: [Vec3; 3]) -> Self {
        // The slight bias settles a slope of exactly 45 degrees the same way all over.
        let normal = (b - a).cross(c - a) * Vec3::new(1.0, 1.02, 1.01);
        let axis = normal.abs().max_position();
        let cube = (grid.measure((a + b + c) / 3.0) / TEXELS as f32).floor().as_ivec3();
        Self { cube: cube.into(), axis: axis as u8, is_reversed: normal[axis] < 0.0 }
    }

    /// In texels from the cube's corner: across, up and along the axis.
    pub fn project(&self, grid: &Grid, place: Vec3) -> Vec3 {
        let within = grid.measure(place) - (IVec3::from(self.cube) * TEXELS).as_vec3();
        Vec3::from([1, 2, 0].map(|turn| within[(usize::from(self.axis) + turn) % 3]))
    }

    /// The charts that these triangles need, and which each is on.
    pub fn charts(
        &self,
        grid: &Grid,
        triangles: impl Iterator<Item = [SceneryVertex; 3]>,
    ) -> (Vec<Chart>, Vec<Option<u8>>) {
        let (mut layers, mut claims) = (Vec::<Vec<Option<Claim>>>::new(), Vec::new());
        let place = |corners| {
            self.claim(grid, corners, &mut claims);
            let agrees = |layer: &Vec<Option<Claim>>| {
                claims.iter().all(|(at, claim)| {
                    layer[*at].is_none_or(|held| (held.depth - claim.depth).abs() < 1.0)
                })
            };
            let index = layers.iter().position(agrees).unwrap_or(layers.len());
            if claims.is_empty() || index == MOST_LAYERS {
                return None;
            }
            layers.resize_with(layers.len().max(index + 1), || vec![None; SIDE * SIDE]);
            for (at, claim) in &claims {
                let held = &mut layers[index][*at];
                *held = held.filter(|held| !claim.beats(held)).or(Some(*claim));
            }
            Some(index as u8)
        };
        let placed = triangles.map(place).collect();
        (layers.iter().map(|layer| Chart::cropped(layer)).collect(), placed)
    }

    fn claim(&self, grid: &Grid, corners: [SceneryVertex; 3], claims: &mut Vec<(usize, Claim)>) {
        claims.clear();
        let (places, seen) = (
            corners.map(|corner| corner.position()),
            corners.map(|corner| self.project(grid, corner.position())),
        );
        let face = (places[1] - places[0]).cross(places[2] - places[0]).normalize_or_zero();
        let normals = corners.map(|corner| corner.normal() * corner.normal().dot(face).signum());
        let plane = (seen[1] - seen[0]).cross(seen[2] - seen[0]);
        let ([a, b, c], middle) =
            (seen.map(|corner| corner.with_z(0.0)), places.iter().sum::<Vec3>() / 3.0);
        let on_side =
            |corner: Vec3| corner.truncate().as_ivec2().clamp(IVec2::ZERO, IVec2::splat(TEXELS));
        let (low, high) = (on_side(a.min(b).min(c).floor()), on_side(a.max(b).max(c).ceil()));
        for texel in texels_between(low, high).filter(|_| plane.z != 0.0) {
            let point = texel.as_vec2().extend(0.0);
            let (nearest, location) =
                Triangle::new(a, b, c).project_local_point_and_get_location(point, true);
            let (outside, Some(weights)) =
                (nearest.point.distance(point), location.barycentric_coordinates())
            else {
                continue;
            };
            if outside < BLENDED {
                let blend = |values: [Vec3; 3]| {
                    values.iter().zip(weights).map(|(value, weight)| *value * weight).sum::<Vec3>()
                };
                let sample = Sample {
                    position: blend(places).move_towards(middle, INSET),
                    normal: blend(normals).normalize_or(face),
                };
                let depth = (seen[0].z - (point - a).dot(plane) / plane.z) * plane.z.signum();
                claims.push((
                    texel.y as usize * SIDE + texel.x as usize,
                    Claim { depth, outside, sample },
                ));
            }
        }
    }
}

impl Claim {
    /// Where a ramp's toe lies on the floor, the texel is the ramp's.
    fn beats(&self, other: &Self) -> bool {
        let ahead = self.depth - other.depth;
        if ahead.abs() > 0.1 { ahead > 0.0 } else { self.outside < other.outside }
    }
}

impl Chart {
    fn cropped(layer: &[Option<Claim>]) -> Self {
        let claim = |texel: IVec2| layer[texel.y as usize * SIDE + texel.x as usize];
        let held = texels_between(IVec2::ZERO, IVec2::splat(TEXELS))
            .filter(|texel| claim(*texel).is_some());
        let (first, last) = held.fold((IVec2::MAX, IVec2::MIN), |(first, last), texel| {
            (first.min(texel), last.max(texel))
        });
        let samples = texels_between(first, last).map(|texel| Some(claim(texel)?.sample)).collect();
        Self { first, size: last - first + 1, samples }
    }

    pub fn texels(&self) -> impl Iterator<Item = IVec2> + use<> {
        texels_between(IVec2::ZERO, self.size - 1)
    }

    /// A texel's place among the samples.
    pub fn index(&self, texel: IVec2) -> Option<usize> {
        (texel.cmpge(IVec2::ZERO) & texel.cmplt(self.size))
            .all()
            .then(|| (texel.y * self.size.x + texel.x) as usize)
    }

    pub fn round(&self, texel: IVec2) -> impl Iterator<Item = usize> {
        texels_between(texel - 1, texel + 1).filter_map(|near| self.index(near))
    }

    /// Where on it a projected place is, in texels.
    pub fn place_of(first: IVec2, size: IVec2, projected: Vec3) -> Vec2 {
        (projected.truncate() - first.as_vec2()).clamp(Vec2::ZERO, (size - 1).as_vec2())
    }
}

/// Row by row, with both corners.
pub(super) fn texels_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}
