//! A coarse depth buffer of our own, which says what is wholly behind other things.

use crate::render::Eye;
use glam::{Affine3A, IVec2, Mat4, UVec2, Vec3, Vec3A, Vec4};

/// In pixels between samples. A slit that is narrower may be taken for solid.
const SPACING: f32 = 4.0;
/// What hides a thing is nearer by at least this factor, so that paint is not hidden by its ground.
const MARGIN: f32 = 1.01;
/// In samples: a triangle in a smaller box is tested as that box.
const SMALL: i32 = 24;
/// Samples are kept and worked on in fours.
const FOUR: Vec4 = Vec4::new(0.0, 1.0, 2.0, 3.0);

/// A point as the map sees it: how many samples it is right of the middle and above it, each times
/// its depth; and that depth.
pub type Spot = Vec3A;

pub struct DepthMap {
    pub eye: Eye,
    /// One over the depth at each sample, row by row; 0 where nothing is.
    nearness: Vec<Vec4>,
    fours_in_a_row: usize,
    /// The last sample's column and row.
    last: Vec3A,
    /// What a metre adds to a `Spot`, along each of the eye's axes.
    metre: Vec3A,
    /// The camera draws nothing nearer.
    near: f32,
}

/// A box in the map, in samples from its corner, and the least depth of what is in it.
#[derive(Clone, Copy)]
struct Patch {
    low: Vec3A,
    high: Vec3A,
    depth: f32,
}

/// For each corner of a triangle, its share of the nearness, as a function of a column, a row and 1.
/// All three are positive inside it, and need no clipping behind the eye (Olano and Greer 1997).
#[derive(Clone, Copy)]
struct Shares([Vec3; 3]);

impl DepthMap {
    /// An empty one, for a view in perspective of `size` pixels.
    pub fn new(eye: Eye, size: UVec2) -> Self {
        let last = (size.as_vec2() / SPACING).ceil();
        let fours_in_a_row = last.x as usize / 4 + 1;
        let half = last / 2.0;
        Self {
            nearness: vec![Vec4::ZERO; fours_in_a_row * (last.y as usize + 1)],
            metre: Vec3A::new(
                half.x * eye.projection.x_axis.x,
                half.y * eye.projection.y_axis.y,
                1.0,
            ),
            near: eye.observer().z_near,
            last: last.extend(0.0).into(),
            fours_in_a_row,
            eye,
        }
    }

    /// With all that was drawn in another of the same view.
    pub fn joined(mut self, other: &Self) -> Self {
        self.nearness.iter_mut().zip(&other.nearness).for_each(|(own, its)| *own = own.max(*its));
        self
    }

    /// What makes `Spot`s of the points of a mesh that is placed by `transform`.
    pub fn spotter(&self, transform: Mat4) -> Affine3A {
        let scale = Vec3::from(self.metre).with_z(-1.0);
        Affine3A::from_mat4(Mat4::from_scale(scale) * self.eye.view * transform)
    }

    /// Unless its box is smaller than `speck` samples, or than one.
    pub fn draw(&mut self, corners: [Spot; 3], speck: f32) {
        let Patch { low, high, .. } = self.patch_of(corners);
        if (high - low).truncate().max(glam::Vec2::ZERO).element_product() < speck.max(1.0) {
            return;
        }
        let Some(shares) = Shares::of(corners, self.last / 2.0) else { return };
        let (first, last, nearest) =
            (whole(low + 0.999), whole(high), Vec4::splat(1.0 / self.near));
        for row in first.y..last.y + 1 {
            let fours = self.fours(row, first.x, last.x);
            for (four, [a, b, c]) in self.nearness[fours].iter_mut().zip(shares.along(row, first.x))
            {
                let own = a + b + c;
                // With some slack, so that no sample slips between neighbours.
                let is_in = a.min(b).min(c).cmpge(own * -1e-4) & own.cmplt(nearest);
                *four = four.max(Vec4::select(is_in, own, Vec4::ZERO));
            }
        }
    }

    /// Whether all the samples in and round a triangle are nearer than it.
    pub fn hides_triangle(&self, corners: [Spot; 3]) -> bool {
        let patch = self.patch_of(corners);
        let Some([first, last]) = self.samples_round(patch) else { return true };
        if (last - first).element_product() < SMALL {
            return self.hides_patch(patch);
        }
        let Some(shares) = Shares::of(corners, self.last / 2.0) else { return false };
        let [a_out, b_out, c_out] =
            shares.0.map(|share| Vec4::splat(-share.x.abs() - share.y.abs()));
        (first.y..last.y + 1).all(|row| {
            let fours = &self.nearness[self.fours(row, first.x, last.x)];
            !fours.iter().zip(shares.along(row, first.x)).any(|(four, [a, b, c])| {
                let is_close = a.cmpge(a_out) & b.cmpge(b_out) & c.cmpge(c_out);
                (is_close & four.cmplt((a + b + c) * MARGIN)).any()
            })
        })
    }

    /// The same, for all that is between some points or within `reach` metres of that.
    pub fn hides_all_round<const COUNT: usize>(&self, points: [Spot; COUNT], reach: f32) -> bool {
        let (aside, mut patch) = (self.metre.with_z(0.0) * reach, Patch::EMPTY);
        for point in points {
            for depth in [point.z - reach, point.z + reach] {
                patch =
                    patch.with((point - aside).with_z(depth)).with((point + aside).with_z(depth));
            }
        }
        patch.depth > self.near && self.hides_patch(self.in_map(patch))
    }

    fn hides_patch(&self, patch: Patch) -> bool {
        let Some([first, last]) = self.samples_round(patch) else { return true };
        let [left, right, nearest] =
            [first.x as f32, last.x as f32, MARGIN / patch.depth].map(Vec4::splat);
        (first.y..last.y + 1).all(|row| {
            let mut columns = FOUR + ((first.x & !3) - 4) as f32;
            !self.nearness[self.fours(row, first.x, last.x)].iter().any(|four| {
                columns += 4.0;
                (four.cmplt(nearest) & columns.cmpge(left) & columns.cmple(right)).any()
            })
        })
    }

    /// The first and the last, or none if the patch is out of view.
    fn samples_round(&self, Patch { low, high, .. }: Patch) -> Option<[IVec2; 2]> {
        (low.x <= high.x && low.y <= high.y)
            .then(|| [whole(low), whole((high + 1.0).min(self.last))])
    }

    /// Where those that hold a row's samples from `first` to `last` are kept.
    fn fours(&self, row: i32, first: i32, last: i32) -> std::ops::Range<usize> {
        let start = row as usize * self.fours_in_a_row;
        start + first as usize / 4..start + last as usize / 4 + 1
    }

    #[inline]
    fn patch_of(&self, corners @ [a, b, c]: [Spot; 3]) -> Patch {
        let is_whole = a.min(b).min(c).z >= self.near;
        self.in_map(if is_whole { Patch::EMPTY.with(a).with(b).with(c) } else { self.cut(corners) })
    }

    /// Round the part of a triangle that is far enough off to be drawn.
    #[cold]
    fn cut(&self, [a, b, c]: [Spot; 3]) -> Patch {
        let sides = [[a, b], [b, c], [c, a], [b, a], [c, b], [a, c]].into_iter();
        sides.filter(|[from, _]| from.z >= self.near).fold(Patch::EMPTY, |patch, [from, to]| {
            let share = if to.z < self.near { (from.z - self.near) / (from.z - to.z) } else { 1.0 };
            patch.with(from).with(from.lerp(to, share))
        })
    }

    /// `patch` is measured from the map's middle.
    fn in_map(&self, patch: Patch) -> Patch {
        let [low, high] = [patch.low + self.last / 2.0, patch.high + self.last / 2.0];
        Patch { low: low.max(Vec3A::ZERO), high: high.min(self.last), ..patch }
    }
}

impl Patch {
    const EMPTY: Self = Self { low: Vec3A::MAX, high: Vec3A::MIN, depth: f32::MAX };

    fn with(self, spot: Spot) -> Self {
        let place = spot / spot.z;
        Self { low: self.low.min(place), high: self.high.max(place), depth: self.depth.min(spot.z) }
    }
}

impl Shares {
    /// None for one that is seen edge on. An `f32` would lose a small triangle's depth.
    #[inline]
    fn of([a, b, c]: [Spot; 3], middle: Vec3A) -> Option<Self> {
        let from_corner = |spot: Spot| spot.as_dvec3() + middle.as_dvec3() * f64::from(spot.z);
        let [a, b, c] = [from_corner(a), from_corner(b), from_corner(c)];
        let scale = b.cross(c).dot(a).recip();
        let share = |from: glam::DVec3, to| (from.cross(to) * scale).as_vec3();
        scale.is_finite().then(|| Self([share(b, c), share(c, a), share(a, b)]))
    }

    /// At each four of a row, from that which holds the column `first`.
    #[inline]
    fn along(self, row: i32, first: i32) -> impl Iterator<Item = [Vec4; 3]> {
        let (Self([a, b, c]), mut columns) = (self, FOUR + ((first & !3) - 4) as f32);
        std::iter::repeat_with(move || {
            columns += 4.0;
            let at = |share: Vec3| share.x * columns + (share.y * row as f32 + share.z);
            [at(a), at(b), at(c)]
        })
    }
}

fn whole(place: Vec3A) -> IVec2 {
    place.truncate().as_ivec2()
}
