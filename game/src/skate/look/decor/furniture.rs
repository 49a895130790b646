//! What people put out in a park.

use super::{Coat, FESTIVE, LEAF, Site};
use crate::render::rgb;
use crate::skate::look::Surfacing;
use crate::skate::look::sculpt::{block, lathe_at, lump, sheet, tube};
use driftlight_sim::mesh::Vertex;
use fyrox::core::color::Color;
use glam::Vec3;

const POLE_RADIUS: f32 = 0.05;
/// The foot of a lantern's glass, which would otherwise vanish against sunlit ground.
const EMBERS: Color = rgb(0xee8c14);

/// In a lantern of this size.
pub(super) fn flame(size: Vec3) -> Vec3 {
    Vec3::Y * (size.y - 0.8 * size.x)
}

/// A point of a garland's string. `share` runs from -0.5 at one pole to 0.5 at the other.
pub(super) fn on_string(size: Vec3, share: f32) -> Vec3 {
    let sag = (0.07 * size.x).min(0.3 * size.y);
    Vec3::new(share * size.x, size.y - sag * (1.0 - 4.0 * share * share), 0.0)
}

impl Site<'_> {
    pub(super) fn planter(&mut self) {
        let (half, top) = (self.size / 2.0, Vec3::Y * self.size.y);
        block(&mut self.mesh, top / 2.0, half, Coat::broad(self.paint, Surfacing::Tile));
        let bed = (half - 0.14).max(half / 2.0).with_y(0.0);
        let soil = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, z)| top + bed * Vec3::new(x, 0.0, z));
        self.mesh.face(&soil, Vec3::Y, Coat::broad(rgb(0x2f8c86), Surfacing::Usual).lying(1.0));
        self.sow(top, (2.0 * bed).with_y(0.42), LEAF, 0.7);
        for x in self.across(1.2) {
            let radius = bed.z.min(0.6) * self.between(0.6, 0.9);
            self.shrub(top + Vec3::X * 0.8 * x, radius);
        }
    }

    pub(super) fn bench(&mut self) {
        let Vec3 { x: width, y: seat, z: depth } = self.size;
        let (slat, frame) = (Coat::fine(self.paint), Coat::fine(self.palette.metal));
        block(
            &mut self.mesh,
            Vec3::Y * (seat - 0.04),
            Vec3::new(width / 2.0, 0.04, depth / 2.0),
            slat,
        );
        for level in [1.45, 1.85] {
            block(
                &mut self.mesh,
                Vec3::new(0.0, level * seat, -depth / 2.0),
                Vec3::new(width / 2.0, 0.15 * seat, 0.03),
                slat,
            );
        }
        for x in [-0.4 * width, 0.4 * width] {
            block(
                &mut self.mesh,
                Vec3::new(x, seat / 2.0 - 0.04, 0.0),
                Vec3::new(0.04, seat / 2.0 - 0.04, 0.42 * depth),
                frame,
            );
            block(
                &mut self.mesh,
                Vec3::new(x, seat, -depth / 2.0 - 0.06),
                Vec3::new(0.04, seat, 0.03),
                frame,
            );
        }
    }

    pub(super) fn fence(&mut self) {
        let (half, height) = (self.size.x / 2.0, self.size.y);
        let (post, bar) = (Coat::fine(self.paint).thin(0.06), Coat::fine(self.paint).thin(0.035));
        let spans = (self.size.x / 1.6).round().max(1.0);
        for x in (0..=spans as u32).map(|place| half * (2.0 * place as f32 / spans - 1.0)) {
            lathe_at(
                &mut self.mesh,
                Vec3::X * x,
                5,
                &[(0.07, 0.0, post), (0.07, height + 0.06, post), (0.0, height + 0.16, post)],
            );
        }
        for level in [0.5, 0.94] {
            tube(
                &mut self.mesh,
                [-half, half].map(|x| Vec3::new(x, level * height, 0.0)),
                0.04,
                5,
                bar,
            );
        }
    }

    pub(super) fn lantern(&mut self) {
        let (flame, radius) = (flame(self.size), self.size.x / 2.0);
        let (metal, paper) =
            (Coat::fine(self.palette.metal), Coat::fine(self.paint.lerp(EMBERS, 0.6)).glowing(1.0));
        let bright = Coat::fine(self.paint.lerp(Color::WHITE, 0.45)).glowing(1.0);
        self.pole(Vec3::ZERO, flame.y - radius);
        lathe_at(
            &mut self.mesh,
            flame,
            6,
            &[
                (0.0, -radius, paper),
                (0.7 * radius, -radius, paper),
                (radius, 0.7 * radius, bright),
            ],
        );
        lathe_at(
            &mut self.mesh,
            flame,
            6,
            &[
                (0.0, 0.7 * radius, metal),
                (1.5 * radius, 0.7 * radius, metal),
                (0.0, 1.6 * radius, metal),
            ],
        );
    }

    pub(super) fn garland(&mut self) {
        let size = self.size;
        [-0.5, 0.5].into_iter().for_each(|end| self.pole(Vec3::X * end * size.x, size.y + 0.15));
        let (places, string) =
            (self.across(0.62), Coat::fine(self.palette.metal).thin(0.012).swaying(0.02));
        let half_step = 0.5 / places.len() as f32;
        for (index, share) in places.into_iter().map(|x| x / size.x).enumerate() {
            let [from, middle, to] =
                [-half_step, 0.0, half_step].map(|step| on_string(size, share + step));
            tube(&mut self.mesh, [from, to], 0.012, 3, string);
            if index % 3 == 1 {
                let bulb =
                    Coat::fine(self.paint.lerp(Color::WHITE, 0.3)).glowing(1.0).swaying(0.03);
                lump(
                    &mut self.mesh,
                    middle - Vec3::Y * 0.16,
                    Vec3::new(0.13, 0.16, 0.13),
                    0.0,
                    5,
                    bulb,
                );
            } else {
                let cloth = Coat::fine(FESTIVE[index % FESTIVE.len()]).glowing(0.35).swaying(0.02);
                let tip = (middle - Vec3::Y * 0.55, cloth.swaying(0.16));
                sheet(
                    &mut self.mesh,
                    &[(from.lerp(to, 0.1), cloth), (from.lerp(to, 0.9), cloth), tip],
                    Vec3::Z,
                );
            }
        }
    }

    pub(super) fn flag(&mut self) {
        const COLUMNS: usize = 6;
        let (fly, top) = (self.size.x, self.size.y);
        self.pole(Vec3::ZERO, top + 0.15);
        let stripes = [self.paint, self.palette.ground, self.paint];
        for (stripe, normal) in
            (0..stripes.len()).flat_map(|stripe| [(stripe, Vec3::Z), (stripe, Vec3::NEG_Z)])
        {
            self.mesh.grid(2, COLUMNS + 1, |edge, column| {
                let along = column as f32 / COLUMNS as f32;
                let across = ((stripe + edge) as f32 / 3.0 - 0.5) * (1.0 - 0.75 * along);
                let fold = (7.0 * along).sin();
                let position = Vec3::new(
                    along,
                    -0.32 - 0.62 * across - 0.1 * along * along,
                    0.06 * along * fold,
                ) * fly
                    + Vec3::Y * top;
                let cloth =
                    Coat::fine(stripes[stripe]).glowing(0.3).swaying(0.004 + 0.16 * fly * along);
                Vertex { crease: 0.3 + 0.3 * fold, ..Vertex::new(position, normal, cloth) }
            });
        }
    }

    fn pole(&mut self, foot: Vec3, height: f32) {
        let metal = Coat::fine(self.palette.metal).thin(POLE_RADIUS);
        lathe_at(
            &mut self.mesh,
            foot,
            5,
            &[
                (1.3 * POLE_RADIUS, 0.0, metal),
                (POLE_RADIUS, height, metal),
                (0.0, height + 0.05, metal),
            ],
        );
    }
}
