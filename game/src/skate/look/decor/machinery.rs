//! What turns, and what feeds it. A clock, sails and a gear have their origin at their hub, so that
//! a Mover can turn them about Z.

use super::{Coat, Site};
use crate::skate::look::sculpt::{block, lathe_at, sheet, tube};
use driftlight_sim::mesh::Mesh;
use glam::{Mat4, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

impl Site<'_> {
    pub(super) fn clock(&mut self) {
        let (radius, front) = (self.size.x / 2.0, self.size.z);
        let (face, metal) = (Coat::fine(self.paint).glowing(1.0), Coat::fine(self.palette.metal));
        self.lathe_along_z(
            16,
            &[
                (radius, 0.0, metal),
                (radius, front, metal),
                (0.88 * radius, front, metal),
                (0.88 * radius, front, face),
                (0.0, front, face),
            ],
        );
        let ticks = (0..12_u8).map(|hour| (f32::from(hour), 0.7, 0.82));
        for (hour, from, to) in ticks.chain([(5.9, -0.1, 0.42), (10.0, -0.1, 0.66)]) {
            let way = Vec2::from_angle(FRAC_PI_2 - TAU * hour / 12.0) * radius;
            tube(
                &mut self.mesh,
                [from, to].map(|out| (way * out).extend(front)),
                0.035 * radius,
                4,
                metal,
            );
        }
    }

    pub(super) fn sails(&mut self) {
        let radius = self.size.x / 2.0;
        let (spar, cloth) = (Coat::fine(self.palette.metal), Coat::fine(self.paint).glowing(0.4));
        self.lathe_along_z(
            8,
            &[
                (0.07 * radius, -0.2 * radius, spar),
                (0.07 * radius, 0.05 * radius, spar),
                (0.0, 0.1 * radius, spar),
            ],
        );
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| way * radius) {
            tube(&mut self.mesh, [Vec3::ZERO, way.extend(0.0)], 0.018 * radius, 4, spar);
            for (from, to) in [(0.22, 0.46), (0.49, 0.73), (0.76, 1.0)] {
                let corners =
                    [(from, 0.02), (to, 0.02), (to, 0.14 + 0.14 * to), (from, 0.14 + 0.14 * from)];
                sheet(
                    &mut self.mesh,
                    &corners
                        .map(|(out, aside)| (way.rotate(Vec2::new(out, aside)).extend(0.0), cloth)),
                    Vec3::Z,
                );
            }
        }
    }

    pub(super) fn gear(&mut self) {
        let (radius, half) = (self.size.x / 2.0, self.size.z / 2.0);
        let brass = Coat::fine(self.paint).glowing(0.5);
        let (deep, hub) = (
            Coat::fine(self.paint.lerp(self.palette.metal, 0.35)).glowing(0.2),
            Coat::fine(self.palette.lamplight).glowing(1.0),
        );
        let (inner, outer) = (0.66 * radius, 0.87 * radius);
        let teeth = (8.0 + radius).min(18.0) as u8;
        self.lathe_along_z(
            teeth.into(),
            &[
                (inner, -half, brass),
                (outer, -half, brass),
                (outer, half, brass),
                (inner, half, brass),
                (inner, half, deep),
                (inner, -half, deep),
            ],
        );
        self.lathe_along_z(
            8,
            &[
                (0.0, -1.3 * half, hub),
                (0.16 * radius, -1.3 * half, hub),
                (0.16 * radius, 1.3 * half, hub),
                (0.0, 1.3 * half, hub),
            ],
        );
        let tooth = (
            0.92 * radius,
            Vec3::new(0.08 * radius, 0.4 * PI * radius / f32::from(teeth), 0.9 * half),
            brass,
        );
        let spoke = (0.4 * radius, Vec3::new(0.3 * radius, 0.045 * radius, 0.5 * half), deep);
        for (count, (out, size, coat)) in [(teeth, tooth), (5, spoke)] {
            let mut part = Mesh::default();
            block(&mut part, Vec3::X * out, size, coat);
            for turn in (0..count).map(|place| TAU * f32::from(place) / f32::from(count)) {
                self.mesh.append(part.clone().transformed(Mat4::from_rotation_z(turn)));
            }
        }
    }

    /// Its origin is the middle of its bore.
    pub(super) fn pipe(&mut self) {
        let (radius, length) = (self.size.x / 2.0, self.size.z);
        let (skin, flange) =
            (Coat::fine(self.paint).glowing(0.2), Coat::fine(self.palette.ground).glowing(0.2));
        let spans = (length / (10.0 * radius)).round().clamp(1.0, 12.0);
        self.lathe_along_z(8, &[(radius, -length / 2.0, skin), (radius, length / 2.0, skin)]);
        for along in (0..=spans as u8).map(|joint| length * (f32::from(joint) / spans - 0.5)) {
            let outline = [(0.0, -0.2), (1.25, -0.2), (1.25, 0.2), (0.0, 0.2)];
            self.lathe_along_z(
                8,
                &outline.map(|(out, on)| (out * radius, along + on * radius, flange)),
            );
        }
    }

    pub(super) fn balloon(&mut self) {
        let (radius, height) = (self.size.x / 2.0, self.size.y);
        let [own, pale] =
            [self.paint, self.palette.ground].map(|color| Coat::fine(color).glowing(0.45));
        let (basket, flame) =
            (Coat::fine(self.palette.metal), Coat::fine(self.palette.lamplight).glowing(1.0));
        let outline = [
            (0.0, 0.0, basket),
            (0.16, 0.0, basket),
            (0.2, 0.09, basket),
            (0.02, 0.09, basket),
            (0.02, 0.09, flame),
            (0.22, 0.22, flame),
            (0.22, 0.22, own),
            (0.8, 0.46, own),
            (0.8, 0.46, pale),
            (1.0, 0.64, pale),
            (1.0, 0.64, own),
            (0.94, 0.81, own),
            (0.6, 0.95, own),
            (0.0, 1.0, own),
        ];
        lathe_at(
            &mut self.mesh,
            Vec3::ZERO,
            10,
            &outline.map(|(out, up, coat)| (out * radius, up * height, coat)),
        );
    }

    fn lathe_along_z(&mut self, sides: usize, outline: &[(f32, f32, Coat)]) {
        let mut part = Mesh::default();
        lathe_at(&mut part, Vec3::ZERO, sides, outline);
        self.mesh.append(part.transformed(Mat4::from_rotation_x(FRAC_PI_2)));
    }
}
