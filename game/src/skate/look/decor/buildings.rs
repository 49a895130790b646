//! Houses, a lighthouse, and what stands on roofs.

use super::{Coat, Site};
use crate::render::rgb;
use crate::skate::look::Surfacing;
use crate::skate::look::sculpt::{block, lathe_at, tube};
use fyrox::core::color::Color;
use glam::Vec3;

/// In metres.
const STOREY: f32 = 2.7;
const WINDOW_SPACING: f32 = 2.0;
/// So that a window is never hidden by its wall.
const PROUD: f32 = 0.04;
const ROOFS: [Color; 3] = [rgb(0x6a4fc0), rgb(0x2fa8b0), rgb(0xc0559f)];

impl Site<'_> {
    pub(super) fn building(&mut self) {
        let half = self.size / 2.0;
        let eaves = self.size.y - (0.7 * half.x.min(half.z)).min(0.4 * self.size.y);
        block(
            &mut self.mesh,
            Vec3::Y * eaves / 2.0,
            half.with_y(eaves / 2.0),
            Coat::broad(self.paint, Surfacing::Usual),
        );
        for out in [Vec3::Z, Vec3::X, Vec3::NEG_Z, Vec3::NEG_X] {
            self.windows(out, eaves, out == Vec3::Z);
        }
        // It flares at the eaves.
        let roof = Coat::fine(ROOFS[self.between(0.0, 2.99) as usize]);
        let ridge = (half - half.x.min(half.z)).max(Vec3::splat(0.05));
        let rings = [
            (half, eaves - 0.1),
            (half + 0.8, eaves - 0.1),
            (half + 0.8, eaves + 0.08),
            (half.lerp(ridge, 0.3), eaves + 0.22 * (self.size.y - eaves) + 0.1),
            (ridge, self.size.y),
        ]
        .map(|(half, level)| {
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, z)| Vec3::new(x * half.x, level, z * half.z))
        });
        for (ring, pair) in rings.windows(2).enumerate() {
            for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                let outside = [Vec3::NEG_Y, (pair[0][this] + pair[0][next]).with_y(0.0), Vec3::Y]
                    [ring.min(2)];
                let coat = if ring == 1 { Coat::fine(self.palette.ground) } else { roof };
                self.mesh.face(
                    &[pair[0][this], pair[0][next], pair[1][next], pair[1][this]],
                    outside,
                    coat,
                );
            }
        }
        self.mesh.face(&rings[4], Vec3::Y, roof);
    }

    pub(super) fn wall_of_windows(&mut self) {
        self.size.z = 0.0;
        self.windows(Vec3::Z, self.size.y.max(STOREY), false);
    }

    pub(super) fn chimney(&mut self) {
        let (half, top) = (self.size / 2.0, 0.82 * self.size.y);
        block(
            &mut self.mesh,
            Vec3::Y * top / 2.0,
            half.with_y(top / 2.0),
            Coat::broad(self.paint, Surfacing::Tile),
        );
        block(
            &mut self.mesh,
            Vec3::Y * top,
            (1.2 * half).with_y(0.03 * top),
            Coat::fine(self.palette.ground),
        );
        let (pot, radius) =
            (Coat::fine(self.paint.lerp(self.palette.metal, 0.4)), 0.5 * half.x.min(half.z));
        for x in self.across(3.0 * radius) {
            let outline =
                [(radius, top, pot), (0.75 * radius, self.size.y, pot), (0.0, self.size.y, pot)];
            lathe_at(&mut self.mesh, Vec3::X * x, 6, &outline);
        }
    }

    pub(super) fn tank(&mut self) {
        let (radius, height) = (self.size.x / 2.0, self.size.y);
        let [staves, metal, roof] = [self.paint, self.palette.metal, ROOFS[1]].map(Coat::fine);
        for way in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
            tube(
                &mut self.mesh,
                [way * radius, way * 0.7 * radius + Vec3::Y * 0.42 * height],
                0.05 * radius,
                5,
                metal,
            );
        }
        let outline = [
            (0.0, 0.4, metal),
            (1.0, 0.42, metal),
            (1.0, 0.45, metal),
            (1.0, 0.45, staves),
            (1.0, 0.62, staves),
            (1.0, 0.62, metal),
            (1.0, 0.64, metal),
            (1.0, 0.64, staves),
            (1.0, 0.82, staves),
            (1.0, 0.82, roof),
            (1.15, 0.81, roof),
            (0.0, 1.0, roof),
        ];
        lathe_at(
            &mut self.mesh,
            Vec3::ZERO,
            10,
            &outline.map(|(out, up, coat)| (out * radius, up * height, coat)),
        );
    }

    /// In the wall that faces `out`. With a door, that is the middle one.
    fn windows(&mut self, out: Vec3, eaves: f32, has_door: bool) {
        let along = Vec3::Y.cross(out);
        let (span, wall) =
            (self.size.dot(along.abs()), out * (self.size.dot(out.abs()) / 2.0 + PROUD));
        let (columns, storeys) = ((span / WINDOW_SPACING) as u32, (eaves / STOREY + 0.2) as u32);
        for (column, storey) in
            (0..columns).flat_map(|column| (0..storeys).map(move |storey| (column, storey)))
        {
            let is_door = has_door && storey == 0 && column == columns / 2;
            let (low, wide) = if is_door { (0.0, 0.55) } else { (0.9, 0.42) };
            let foot = wall
                + along * span * ((column as f32 + 0.5) / columns as f32 - 0.5)
                + Vec3::Y * STOREY * storey as f32;
            let glass = if is_door || self.between(0.0, 1.0) < 0.65 {
                Coat::fine(self.palette.lamplight.lerp(Color::WHITE, self.between(0.1, 0.45)))
                    .glowing(1.0)
            } else {
                Coat::fine(self.palette.metal)
            };
            let outline =
                [(-1.0, low), (1.0, low), (1.0, 1.8), (0.5, 2.1), (-0.5, 2.1), (-1.0, 1.8)];
            self.mesh.face(
                &outline.map(|(x, y)| foot + along * x * wide + Vec3::Y * y),
                out,
                glass.lying(1.5),
            );
        }
    }

    pub(super) fn tower(&mut self) {
        const BANDS: u32 = 6;
        let (radius, height) = (self.size.x / 2.0, self.size.y);
        let [pale, painted, metal] =
            [self.palette.ground, self.paint, self.palette.metal].map(Coat::fine);
        let light = Coat::fine(self.palette.lamplight.lerp(Color::WHITE, 0.5)).glowing(1.0);
        let shaft = (0..BANDS).flat_map(|band| {
            let shares = [band, band + 1].map(|edge| edge as f32 / BANDS as f32);
            shares.map(|share| {
                (1.0 - 0.42 * share, 0.74 * share, if band % 2 == 0 { painted } else { pale })
            })
        });
        let head = [
            (0.58, 0.74, metal),
            (0.9, 0.77, metal),
            (0.9, 0.79, metal),
            (0.48, 0.79, metal),
            (0.48, 0.79, light),
            (0.52, 0.88, light),
            (0.52, 0.88, painted),
            (0.8, 0.875, painted),
            (0.25, 0.94, painted),
            (0.0, 1.0, painted),
        ];
        let outline: Vec<_> =
            shaft.chain(head).map(|(out, up, coat)| (out * radius, up * height, coat)).collect();
        lathe_at(&mut self.mesh, Vec3::ZERO, 12, &outline);
    }
}
