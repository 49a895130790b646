//! The light that comes back to a park: which beacons shine, and the state of the sky.

use super::light_map::LightMap;
use driftlight_sim::TICK;
use driftlight_sim::motion::smoothstep;
use driftlight_sim::skate::Ride;
use driftlight_sim::skate::feature::{Feature, Placed};
use glam::{DVec2, Vec3, Vec3Swizzles};
use std::collections::BTreeSet;

/// In metres: the pools of light round a lamp and round the start, and the map's border.
const LAMP_POOL: f64 = 7.0;
const START_POOL: f64 = 13.0;
const BORDER: f64 = 8.0;
/// Seconds that a beacon's light takes to spread, and the sun to rise.
const SPREADING: f64 = 2.5;
const RISING: f64 = 6.0;

struct Beacon {
    feature: usize,

    place: DVec2,
    radius: f64,
    /// The share of its radius that its light has reached. `None` until it is lit.
    spread: Option<f64>,
    /// The spread as last drawn.
    on_map: Option<f64>,
}

pub(in crate::skate) struct Daylight {
    beacons: Vec<Beacon>,
    /// Those not yet on the map.
    pools: Vec<(DVec2, f64)>,
    corners: [DVec2; 2],
    sunrise: f64,
    /// Made for the first picture.
    map: Option<LightMap>,
}

impl Daylight {
    /// `lit` are the beacons that shine from the start.
    pub fn new(ride: &Ride, lamps: impl Iterator<Item = Vec3>, lit: &BTreeSet<usize>) -> Self {
        let beacon = |(feature, placed): (usize, &Placed)| {
            let Feature::Beacon(beacon) = &placed.feature else { return None };
            Some(Beacon {
                feature,
                place: placed.position.xz(),
                radius: beacon.radius,
                spread: lit.contains(&feature).then_some(1.0),
                on_map: None,
            })
        };
        let (low, high) = ride.terrain().bounds().unwrap_or_default();
        let pools = lamps
            .map(|lamp| (lamp.as_dvec3().xz(), LAMP_POOL))
            .chain([(ride.board().position().xz(), START_POOL)])
            .collect();
        let beacons: Vec<_> = ride.features().iter().enumerate().filter_map(beacon).collect();
        let mut light = Self {
            beacons,
            pools,
            corners: [low.xz() - BORDER, high.xz() + BORDER],
            sunrise: 0.0,
            map: None,
        };
        light.sunrise = f64::from(light.is_complete());
        light
    }

    /// One tick toward showing the beacons that are `lit`.
    pub fn step(&mut self, lit: &BTreeSet<usize>) {
        for beacon in self.beacons.iter_mut().filter(|beacon| lit.contains(&beacon.feature)) {
            beacon.spread = Some((beacon.spread.unwrap_or(0.0) + TICK / SPREADING).min(1.0));
        }
        if self.is_complete() {
            self.sunrise = (self.sunrise + TICK / RISING).min(1.0);
        }
    }

    /// 0 is night, 1 the glow before dawn, and 2 sunrise. A park with no beacons stays at 1.
    pub fn hour(&self) -> f32 {
        let spread: f64 = self.beacons.iter().filter_map(|beacon| beacon.spread).sum();
        (if self.beacons.is_empty() { 1.0 } else { spread / self.beacons.len() as f64 }
            + smoothstep(0.0, 1.0, self.sunrise)) as f32
    }

    /// From 0 to 1: the light where the map has none.
    pub fn everywhere(&self) -> f32 {
        if self.beacons.is_empty() { 1.0 } else { self.sunrise as f32 }
    }

    pub(super) fn map(&mut self) -> &LightMap {
        let map = self.map.get_or_insert_with(|| LightMap::new(self.corners));
        self.pools.drain(..).for_each(|(middle, radius)| map.shine(middle, radius, 0.0));
        for beacon in self.beacons.iter_mut().filter(|beacon| beacon.spread != beacon.on_map) {
            map.shine(beacon.place, beacon.radius * beacon.spread.unwrap_or(0.0).sqrt(), 0.7);
            beacon.on_map = beacon.spread;
        }
        map
    }

    fn is_complete(&self) -> bool {
        !self.beacons.is_empty() && self.beacons.iter().all(|beacon| beacon.spread.is_some())
    }
}
