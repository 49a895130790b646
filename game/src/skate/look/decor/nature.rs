//! What grows, falls and drifts.

use super::{Coat, LEAF, Site};
use crate::render::rgb;
use crate::skate::look::{Surfacing, sculpt};
use driftlight_sim::mesh::Vertex;
use fyrox::core::color::Color;
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::TAU;

/// To a square metre, and in one meadow.
const TUFTS: f32 = 4.5;
const MOST_TUFTS: f32 = 6000.0;
/// What the roots of a blade and its tip are tinted with.
const ROOTS: Color = rgb(0x1f7f86);
const TIPS: Color = rgb(0xf2ffb0);

impl Site<'_> {
    pub(super) fn meadow(&mut self) {
        self.sow(Vec3::ZERO, self.size, self.paint, 0.12);
    }

    /// Over a rectangle with ragged, rounded edges. `flowers` is their share of what grows.
    pub(super) fn sow(&mut self, middle: Vec3, size: Vec3, green: Color, flowers: f32) {
        let half = Vec2::new(size.x, size.z) / 2.0;
        let rounding = half.min_element().min(1.5);
        let colors = [self.festive(), self.festive()];
        for _ in 0..(TUFTS * size.x * size.z).clamp(10.0, MOST_TUFTS) as u32 {
            let place = half * Vec2::new(self.between(-1.0, 1.0), self.between(-1.0, 1.0));
            let out = (place.abs() - half + rounding).max(Vec2::ZERO).length() / rounding;
            // It grows in drifts, and each has flowers of one colour.
            let drift = (1.1 * place.x + colors[0].g as f32).sin() * (0.9 * place.y).cos();
            let height = size.y * (0.85 + 0.3 * drift - 0.3 * out) * self.between(0.8, 1.2);
            let root = middle + Vec3::new(place.x, 0.0, place.y);
            if out > 1.0 {
                continue;
            } else if self.between(0.0, 1.0) < 2.5 * flowers * drift.abs() {
                self.flower(root, 1.15 * height, green, colors[usize::from(drift > 0.0)]);
            } else {
                let turn = self.between(0.0, TAU);
                (0..3).for_each(|blade| self.blade(root, turn + 2.1 * blade as f32, height, green));
            }
        }
    }

    fn blade(&mut self, root: Vec3, heading: f32, height: f32, green: Color) {
        let (out, height) =
            (Quat::from_rotation_y(heading) * Vec3::Z, height * self.between(0.7, 1.1));
        let (foot, side) = (root + out * 0.06, out.cross(Vec3::Y) * 0.075);
        let (low, high) =
            (Coat::blade(green.lerp(ROOTS, 0.3), 0.0), Coat::blade(green.lerp(TIPS, 0.5), height));
        let corners =
            [(foot - side, low), (foot + side, low), (foot + (out * 0.4 + Vec3::Y) * height, high)];
        self.mesh
            .polygon(corners.map(|(corner, coat)| {
                Vertex::new(corner, (Vec3::Y + 0.5 * out).normalize(), coat)
            }));
    }

    fn flower(&mut self, root: Vec3, height: f32, green: Color, color: Color) {
        let (turn, head) = (Quat::from_rotation_y(self.between(0.0, TAU)), root + Vec3::Y * height);
        let (stem, petal) = (Coat::blade(green, 0.0), Coat::blade(color, height).glowing(0.45));
        let vertex = |(corner, coat)| Vertex::new(corner, turn * Vec3::new(0.0, 0.8, 0.6), coat);
        let side = turn * Vec3::X * 0.03;
        self.mesh.polygon(
            [(root - side, stem), (root + side, stem), (head, Coat::blade(green, height))]
                .map(vertex),
        );
        let petals = (0..5).map(|corner| Vec2::from_angle(TAU * corner as f32 / 5.0) * 0.085);
        self.mesh.polygon(
            petals
                .map(|at| vertex((head + turn * Vec3::new(at.x, 0.7 * at.y, -0.7 * at.y), petal))),
        );
    }

    pub(super) fn hedge(&mut self) {
        let Vec3 { y: height, z: length, .. } = self.size;
        let blossom = Coat::blade(self.festive(), 0.0).glowing(0.4);
        for x in self.across(1.15 * length) {
            let radii =
                Vec3::new(0.78 * length, 0.62 * height, 0.55 * length) * self.between(0.85, 1.15);
            let middle = Vec3::new(x, 0.62 * radii.y, self.between(-0.08, 0.08));
            let green = self.paint.lerp(TIPS, self.between(0.0, 0.22));
            sculpt::lump(&mut self.mesh, middle, radii, 0.15, 7, Coat::fine(green));
            for _ in 0..5 {
                let way = Quat::from_rotation_y(self.between(0.0, TAU))
                    * Vec3::new(0.0, self.between(0.2, 1.4), 1.0).normalize();
                let (across, up) = way.any_orthonormal_pair();
                self.mesh.face(
                    &[across, up, -across, -up]
                        .map(|corner| middle + way * radii * 1.06 + corner * 0.07),
                    way,
                    blossom,
                );
            }
        }
    }

    pub(super) fn rocks(&mut self) {
        let half = self.size * Vec3::new(0.5, 1.0, 0.5);
        self.boulder(Vec3::ZERO, half * Vec3::new(0.8, 1.0, 0.8));
        for share in [0.5, 0.3] {
            let way = Quat::from_rotation_y(self.between(0.0, TAU)) * Vec3::Z;
            self.boulder(way * half * 0.8, half * share);
        }
    }

    /// Its top is paler, as if the light caught it.
    fn boulder(&mut self, foot: Vec3, size: Vec3) {
        const SIDES: usize = 6;
        let turn = self.between(0.0, TAU);
        let rings = [(0.9, -0.1), (1.0, 0.42), (0.58, 0.92)].map(|(width, level)| {
            std::array::from_fn::<_, SIDES, _>(|side| {
                let way = Quat::from_rotation_y(turn + level + TAU * side as f32 / SIDES as f32)
                    * Vec3::Z;
                foot + (way * width * self.between(0.85, 1.12)
                    + Vec3::Y * (level + self.between(-0.08, 0.08)))
                    * size
            })
        });
        let (side_coat, top_coat) =
            (Coat::fine(self.paint), Coat::fine(self.paint.lerp(Color::WHITE, 0.3)));
        for (this, next) in (0..SIDES).map(|side| (side, (side + 1) % SIDES)) {
            let outside = rings[1][this] + rings[1][next] - 2.0 * foot;
            for [low, high] in [[rings[0], rings[1]], [rings[1], rings[2]]] {
                self.mesh.face(&[low[this], low[next], high[this]], outside, side_coat);
                self.mesh.face(&[low[next], high[next], high[this]], outside, side_coat);
            }
            self.mesh.face(
                &[rings[2][this], rings[2][next], foot + Vec3::Y * size.y],
                Vec3::Y,
                top_coat,
            );
        }
    }

    /// A bush, for a planter.
    pub(super) fn shrub(&mut self, foot: Vec3, radius: f32) {
        let green = LEAF.lerp(TIPS, self.between(0.0, 0.25));
        sculpt::lump(
            &mut self.mesh,
            foot + Vec3::Y * 0.6 * radius,
            Vec3::splat(radius),
            0.0,
            6,
            Coat::fine(green).swaying(0.02),
        );
    }

    /// It runs toward +Z for its length, to the origin, and falls from there.
    pub(super) fn waterfall(&mut self) {
        const ROWS: usize = 9;
        let (size, paint) = (self.size, self.paint);
        let at = |share: f32| {
            Vec3::new(0.0, 0.03 - size.y * share * share, 1.1 * size.y.sqrt() * share * 0.5)
        };
        self.mesh.grid(ROWS + 2, 3, |row, column| {
            let (share, aside) = (row.saturating_sub(1) as f32 / ROWS as f32, column as f32 - 1.0);
            let middle = at(share) - Vec3::Z * size.z * f32::from(row == 0);
            let position = middle
                + Vec3::new(aside * size.x * (0.5 + 0.15 * share), 0.0, -0.4 * share * aside.abs());
            let coat = Coat::broad(paint.lerp(Color::WHITE, 0.75 * share), Surfacing::Water)
                .glowing(0.3 + 0.3 * share);
            let normal = Vec3::new(0.0, 1.0, 9.0 * share).normalize();
            Vertex {
                uv: Vec2::new(position.x, position.y - middle.z),
                ..Vertex::new(position, normal, coat)
            }
        });
        self.billow(
            at(1.0) - Vec3::Y * 0.3 * size.x,
            Vec3::new(3.2, 1.1, 2.2) * size.x,
            paint.lerp(Color::WHITE, 0.85),
        );
    }

    pub(super) fn cloud(&mut self) {
        self.billow(Vec3::ZERO, self.size, self.paint);
    }

    /// Puffs on a flat base, tallest in the middle.
    fn billow(&mut self, foot: Vec3, size: Vec3, color: Color) {
        let (coat, first) =
            (Coat::fine(color).glowing(0.3).swaying(0.02 * size.x), self.mesh.vertices.len());
        for along in [0.0, -0.2, 0.22, -0.37, 0.38_f32] {
            let fullness = (1.0 - 1.5 * along.abs()) * self.between(0.85, 1.1);
            let middle = foot + size * Vec3::new(along, 0.25 * fullness, self.between(-0.15, 0.15));
            sculpt::lump(
                &mut self.mesh,
                middle,
                size * Vec3::new(0.24, 0.72, 0.45) * fullness,
                0.0,
                8,
                coat,
            );
        }
        self.mesh.vertices[first..]
            .iter_mut()
            .for_each(|vertex| vertex.position.y = vertex.position.y.max(foot.y));
    }
}
