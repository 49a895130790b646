//! Where a ride begins, and whether that is a fit place.

use super::board::RADIUS;
use crate::terrain::Terrain;
use glam::DVec3;

/// How many of a model's largest level triangles are tried as a start.
const CANDIDATES: usize = 256;
/// Room that a found start would like overhead and ahead, in metres.
const HEADROOM: f64 = 2.0;
const RUN_UP: f64 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Start {
    /// Where the wheels are.
    pub position: DVec3,
    /// In radians: 0 faces +Z and π/2 faces +X.
    pub heading: f64,
    pub speed: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartFault {
    #[error("it is over the void, with nothing to land on")]
    OverTheVoid,
    #[error("it is inside a solid; move it up into the open")]
    InsideSolid,
}

impl Start {
    pub(super) fn facing(&self) -> DVec3 {
        DVec3::new(self.heading.sin(), 0.0, self.heading.cos())
    }

    pub fn fault(&self, terrain: &Terrain) -> Option<StartFault> {
        if terrain.enclosure(self.position + DVec3::Y * RADIUS).is_some() {
            return Some(StartFault::InsideSolid);
        }
        let lowest = terrain.bounds().map_or(self.position.y, |(low, _)| low.y);
        let fall = DVec3::NEG_Y * ((self.position.y - lowest).max(0.0) + 2.0 * RADIUS);
        let landing = terrain.sweep(self.position + DVec3::Y * RADIUS, fall, RADIUS);
        landing.is_none().then_some(StartFault::OverTheVoid)
    }

    /// A place on a large, level face that is open to the sky, facing its longest clear run.
    pub fn find(terrain: &Terrain) -> Option<Self> {
        let (_, top) = terrain.bounds()?;
        let mut faces: Vec<(f64, DVec3)> = (terrain.triangles().iter())
            .map(|corners| {
                let [a, b, c] = corners.map(|corner| corner.as_dvec3());
                let normal = (b - a).cross(c - a);
                // Level matters far more than large: the rider should not roll away unasked.
                (normal.length() * normal.normalize().y.powi(64), (a + b + c) / 3.0)
            })
            .collect();
        faces.sort_by(|a, b| b.0.total_cmp(&a.0));

        let places = || faces.iter().map(|(_, middle)| *middle);
        let clear = |place: DVec3, height: f64| {
            terrain.ray(place + DVec3::Y * 1e-3, DVec3::Y * height).is_none()
        };
        let position =
            (places().take(CANDIDATES).find(|place| clear(*place, top.y - place.y + 1.0)))
                .or_else(|| places().find(|place| clear(*place, HEADROOM)))?;

        let headings = (0..8).rev().map(|eighth| f64::from(eighth) * std::f64::consts::FRAC_PI_4);
        let starts = headings.map(|heading| Self { position, heading, speed: 0.0 });
        starts.max_by_key(|start| start.clear_run(terrain))
    }

    /// Whole metres of unobstructed ground ahead, up to `RUN_UP`.
    pub(super) fn clear_run(&self, terrain: &Terrain) -> usize {
        let center = self.position + DVec3::Y * RADIUS;
        let open = terrain.ray(center, self.facing() * RUN_UP).map_or(1.0, |hit| hit.fraction);
        let ahead =
            (1..=(open * RUN_UP) as u32).map(|metres| center + self.facing() * f64::from(metres));
        ahead.take_while(|above| terrain.ray(*above, DVec3::NEG_Y * HEADROOM).is_some()).count()
    }
}
