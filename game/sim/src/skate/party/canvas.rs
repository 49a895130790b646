//! The pieces that Graffiti paints. Ground, or a model, is all one mesh, so its pieces are found:
//! they are whatever hangs together once the floors are taken out.

use crate::terrain::{Terrain, joined_groups};
use glam::{DVec3, IVec2, Vec3, Vec3Swizzles};
use std::collections::BTreeMap;

/// In metres: wheels this near a piece are on it.
const TOUCHING: f64 = 0.14;
/// In square metres: level faces at one height that come to this much are a floor.
const FLOOR: f32 = 90.0;
/// In metres: what hangs together over more than this is cut up along a grid of this pitch.
const LONGEST: f32 = 30.0;
const PITCH: f32 = 20.0;

type Triangles = Vec<[Vec3; 3]>;

#[derive(Default)]
pub struct Canvas(Vec<Terrain>);

impl Canvas {
    /// Each of `whole` is a piece, and those of `ground` are to be found.
    pub fn new(whole: Vec<Triangles>, ground: Triangles) -> Self {
        let pieces = whole.into_iter().chain(parts_of(without_floors(ground)));
        Self(pieces.map(Terrain::new).filter(|piece| piece.bounds().is_some()).collect())
    }

    pub fn pieces(&self) -> usize {
        self.0.len()
    }

    pub fn triangles(&self, piece: usize) -> &[[Vec3; 3]] {
        self.0.get(piece).map_or(&[], Terrain::triangles)
    }

    pub(super) fn piece_at(&self, wheels: DVec3) -> Option<usize> {
        let away = |(index, piece): (usize, &Terrain)| {
            Some((index, piece.nearest(wheels, TOUCHING)?.point.distance(wheels)))
        };
        let near = self.0.iter().enumerate().filter_map(away);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

fn without_floors(mut triangles: Triangles) -> Triangles {
    let level = |[a, b, c]: &[Vec3; 3]| {
        let normal = (b - a).cross(c - a);
        (normal.y.abs() > 0.999 * normal.length())
            .then(|| ((a.y * 20.0).round() as i32, normal.length() / 2.0))
    };
    let mut areas = BTreeMap::<i32, f32>::new();
    triangles
        .iter()
        .filter_map(level)
        .for_each(|(height, area)| *areas.entry(height).or_default() += area);
    triangles.retain(|corners| level(corners).is_none_or(|(height, _)| areas[&height] < FLOOR));
    triangles
}

fn parts_of(triangles: Triangles) -> impl Iterator<Item = Triangles> {
    let cut_up = |part: Triangles| {
        let corners = || part.as_flattened().iter().map(|corner| corner.xz());
        let size = corners().fold(-glam::Vec2::MAX, glam::Vec2::max)
            - corners().fold(glam::Vec2::MAX, glam::Vec2::min);
        let mut cells = BTreeMap::<[i32; 2], Triangles>::new();
        for corners in &part {
            let middle = corners.iter().sum::<Vec3>().xz() / 3.0;
            let cell = if size.max_element() > LONGEST {
                (middle / PITCH).round().as_ivec2()
            } else {
                IVec2::ZERO
            };
            cells.entry(cell.into()).or_default().push(*corners);
        }
        cells.into_values()
    };
    joined_groups(triangles, |corners| *corners).flat_map(cut_up)
}
