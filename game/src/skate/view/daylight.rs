//! The light that comes back to a park: which beacons shine, and the time of day.

use super::woken_map::WokenMap;
use crate::skate::look::Climate;
use driftlight_sim::TICK;
use driftlight_sim::motion::smoothstep;
use driftlight_sim::skate::feature::{Feature, Placed};
use driftlight_sim::skate::{Ride, Snapshot};
use fyrox::core::{algebra::Vector4, color::Color};
use fyrox::material::{Material, MaterialResource};
use glam::{DVec3, Vec3Swizzles};
use std::collections::BTreeSet;

/// Seconds that a spark takes from the rider to a beacon, its light to spread, and the sun to rise.
pub(super) const FLIGHT: f64 = 0.9;
pub(super) const SPREADING: f64 = 3.0;
const RISING: f64 = 7.0;
/// The age of a beacon that shone from the start, in seconds. Nothing changes after it.
const SETTLED: f64 = 12.0;
/// In metres.
const AHEAD: f64 = 26.0;
/// The map's border, in metres.
const BORDER: f64 = 14.0;

pub(super) struct Beacon {
    feature: usize,
    pub place: DVec3,
    pub radius: f64,
    /// Seconds since its goal was met, where the rider was then, and a place far ahead in the view.
    pub lit: Option<(f64, [DVec3; 2])>,
    /// Its spread as last drawn.
    on_map: f64,
}

pub(in crate::skate) struct Daylight {
    pub(super) beacons: Vec<Beacon>,
    /// Seconds since the last beacon's light began to spread.
    pub(super) morning: f64,
    corners: [DVec3; 2],
    /// Made for the first picture.
    map: Option<WokenMap>,
}

/// The light of one moment.
pub(super) struct Lighting<'a> {
    pub hour: f32,
    /// The share of daylight where the map is dark.
    pub everywhere: f32,
    pub map: &'a WokenMap,
}

impl Beacon {
    /// The share of its radius that its light has reached. It leaps out, and slows.
    pub fn spread(&self) -> f64 {
        let share = self.lit.map_or(0.0, |(age, _)| ((age - FLIGHT) / SPREADING).clamp(0.0, 1.0));
        share * (2.0 - share)
    }
}

impl Daylight {
    /// `lit` are the beacons that shine from the start.
    pub fn new(ride: &Ride, lit: &BTreeSet<usize>) -> Self {
        let beacon = |(feature, placed): (usize, &Placed)| {
            let Feature::Beacon(beacon) = &placed.feature else { return None };
            let lit = lit.contains(&feature).then_some((SETTLED, [placed.position; 2]));
            Some(Beacon {
                feature,
                place: placed.position,
                radius: beacon.radius,
                lit,
                on_map: 0.0,
            })
        };
        let (low, high) = ride.terrain().bounds().unwrap_or_default();
        let beacons: Vec<_> = ride.features().iter().enumerate().filter_map(beacon).collect();
        let mut light =
            Self { beacons, corners: [low - BORDER, high + BORDER], morning: 0.0, map: None };
        light.morning = SETTLED * f64::from(light.is_complete());
        light
    }

    /// One tick toward showing the beacons that are `lit`.
    pub fn step(&mut self, lit: &BTreeSet<usize>, now: &Snapshot) {
        let (rider, gaze) =
            (now.pose.pelvis.position, (now.view.target - now.view.position).with_y(0.0));
        let ahead = rider + gaze.normalize_or_zero() * AHEAD;
        for beacon in self.beacons.iter_mut().filter(|beacon| lit.contains(&beacon.feature)) {
            let (age, _) = beacon.lit.get_or_insert((0.0, [rider, ahead]));
            *age = (*age + TICK).min(SETTLED);
        }
        if self.is_complete() {
            self.morning = (self.morning + TICK).min(SETTLED);
        }
    }

    /// 0 is night, 1 dawn, and 2 sunrise. A park with no beacons stays at 1.
    pub fn hour(&self) -> f32 {
        let spread: f64 = self.beacons.iter().map(Beacon::spread).sum();
        let dawn = if self.beacons.is_empty() { 1.0 } else { spread / self.beacons.len() as f64 };
        (dawn + smoothstep(0.0, RISING, self.morning)) as f32
    }

    /// Whether the spark has reached a beacon.
    pub(super) fn shines(&self, feature: usize) -> bool {
        self.beacons.iter().any(|beacon| beacon.feature == feature && beacon.spread() > 0.0)
    }

    /// Tells scenery that is measured from `anchor` how it is lit.
    pub(super) fn shine_on<'a>(
        &mut self,
        climate: &Climate,
        anchor: DVec3,
        materials: impl Iterator<Item = &'a MaterialResource>,
    ) {
        let (hour, everywhere) = (
            self.hour(),
            if self.beacons.is_empty() {
                1.0
            } else {
                smoothstep(0.0, 0.6 * RISING, self.morning) as f32
            },
        );
        let map =
            self.map.get_or_insert_with(|| WokenMap::new(self.corners.map(|corner| corner.xz())));
        for beacon in self.beacons.iter_mut().filter(|beacon| beacon.spread() != beacon.on_map) {
            beacon.on_map = beacon.spread();
            map.wake(beacon.place.xz(), beacon.radius * beacon.on_map);
        }
        for material in materials {
            Lighting { hour, everywhere, map }.shine_on(climate, anchor, &mut material.data_ref());
        }
    }

    fn is_complete(&self) -> bool {
        !self.beacons.is_empty() && self.beacons.iter().all(|beacon| beacon.spread() > 0.0)
    }
}

impl Lighting<'_> {
    pub fn shine_on(&self, climate: &Climate, anchor: DVec3, material: &mut Material) {
        let Self { hour, everywhere, map } = *self;
        // Even where no beacon reaches, the night pales with the sky.
        let [sky, night, day] =
            [hour, 0.25 * hour.min(1.0), hour.max(1.0)].map(|hour| climate.at(hour));
        let with = |color: Color, last: f32| color.as_frgb().push(last);
        let colors = [
            ("nightLight", with(night.light, 0.0)),
            ("nightShade", with(night.shade, 0.0)),
            ("dayLight", with(day.light, 0.0)),
            ("dayShade", with(day.shade, 0.0)),
            ("lamplight", with(climate.palette.lamplight, 0.0)),
            ("horizon", with(sky.horizon, 0.0)),
            ("haze", with(sky.band, climate.visibility.recip() as f32)),
            ("glare", with(sky.glare, glare(hour))),
            ("toSun", Vector4::from(climate.to_sun().extend(0.0).to_array())),
            ("toWokenMap", map.placement(anchor.xz())),
        ];
        colors.iter().for_each(|(name, value)| material.set_property(*name, *value));
        material.set_property("everywhere", everywhere);
        material.bind("wokenMap", map.texture.clone());
    }
}

/// How strongly the air toward the sun takes its colour.
pub(super) fn glare(hour: f32) -> f32 {
    0.3 + 0.3 * hour
}
