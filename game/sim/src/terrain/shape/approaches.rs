//! Where a piece is ridden from, to show the flights that it gives.

use super::{JointKind, Shape, path};
use glam::{Quat, Vec3};

/// Metres before a toe. Any further may be inside the next piece.
const BEFORE: f32 = 0.4;

impl Shape {
    /// Each a place on the ground in its own space, and the level way to ride from it.
    #[doc(hidden)]
    pub fn approaches(&self) -> Vec<(Vec3, Vec3)> {
        let all_ways =
            |place: Vec3| [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|way| (place, way));
        let at_the_middle = |points: &[Vec3]| {
            let stations = path::through(points);
            stations[stations.len() / 2]
        };
        match self {
            Self::Bowl(_) => all_ways(Vec3::ZERO).into(),
            Self::SunkenBowl(bowl) => all_ways(Vec3::NEG_Y * bowl.depth as f32).into(),
            Self::Pool(pool) => {
                all_ways(Vec3::NEG_Y * (pool.shallow_end + pool.fall / 2.0) as f32).into()
            }
            Self::SnakeRun(run) => {
                let middle = at_the_middle(&run.points);
                let floor = middle.position.with_y(-run.depth as f32);
                vec![(floor, middle.outward), (floor, -middle.outward)]
            }
            Self::CurvedRamp(ramp) => {
                let middle = at_the_middle(&ramp.points);
                vec![(middle.position - middle.outward * BEFORE, middle.outward)]
            }
            Self::BowlCorner(corner) => {
                let way = Quat::from_rotation_y(corner.angle.to_radians() as f32 / 2.0) * Vec3::Z;
                vec![(way * (corner.inner_radius as f32 - BEFORE), way)]
            }
            Self::FullPipe(_) => vec![(Vec3::ZERO, Vec3::X)],
            Self::Stairs(stairs) => {
                // Clear of a handrail down the middle.
                let aside = if stairs.handrails % 2 == 1 { 0.8 } else { 0.0 };
                let top = Vec3::new(
                    aside,
                    stairs.height() as f32,
                    (stairs.run() + 0.9 * stairs.deck) as f32,
                );
                vec![(top, Vec3::NEG_Z)]
            }
            _ => {
                let toes = self.joints().into_iter().filter(|joint| joint.kind == JointKind::Toe);
                toes.map(|toe| (toe.middle() + toe.outward * BEFORE, -toe.outward)).collect()
            }
        }
    }
}
