//! The light that comes back to a park: a small map of where it has reached, and the state of the sky.

use crate::Lit;
use crate::draw::material::plainly_sampled;
use driftlight_sim::TICK;
use driftlight_sim::motion::smoothstep;
use driftlight_sim::skate::Ride;
use driftlight_sim::skate::feature::Feature;
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::Uuid;
use fyrox::resource::texture::{
    TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension,
};
use glam::{DVec2, Vec3, Vec3Swizzles, Vec4};

const MAP_SIZE: usize = 128;
/// In metres: the pools of light round a lamp and round the start, and the map's border.
const LAMP_POOL: f64 = 8.0;
const START_POOL: f64 = 13.0;
const BORDER: f64 = 8.0;
/// Seconds that a beacon's light takes to spread, and the sun to rise.
const SPREADING: f64 = 2.5;
const RISING: f64 = 6.0;

struct Beacon {
    feature: usize,
    name: String,
    place: DVec2,
    radius: f64,
    /// The share of its radius that its light has reached. `None` until it is lit.
    spread: Option<f64>,
}

pub(super) struct Light {
    beacons: Vec<Beacon>,
    pools: Vec<(DVec2, f64)>,
    low: DVec2,
    size: DVec2,
    sunrise: f64,
    /// `None` when it needs drawing again.
    map: Option<TextureResource>,
}

impl Light {
    pub fn new(ride: &Ride, lamps: impl Iterator<Item = Vec3>, lit: &Lit) -> Self {
        let beacon = |(feature, placed): (usize, &driftlight_sim::skate::feature::Placed)| {
            let Feature::Beacon(beacon) = &placed.feature else { return None };
            let is_lit = matches!(lit, Lit::Named(names) if names.contains(&placed.name))
                || *lit == Lit::All;
            Some(Beacon {
                feature,
                name: placed.name.clone(),
                place: placed.position.xz(),
                radius: beacon.radius,
                spread: is_lit.then_some(1.0),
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
            low: low.xz() - BORDER,
            size: (high - low).xz() + 2.0 * BORDER,
            sunrise: 0.0,
            map: None,
        };
        light.sunrise = f64::from(light.is_complete());
        light
    }

    pub fn kindle(&mut self, feature: usize) {
        self.beacons
            .iter_mut()
            .filter(|beacon| beacon.feature == feature)
            .for_each(|beacon| _ = beacon.spread.get_or_insert(0.0));
    }

    pub fn is_lit(&self, feature: usize) -> bool {
        self.beacons.iter().any(|beacon| beacon.feature == feature && beacon.spread.is_some())
    }

    pub fn lit_names(&self) -> impl Iterator<Item = String> {
        self.beacons
            .iter()
            .filter(|beacon| beacon.spread.is_some())
            .map(|beacon| beacon.name.clone())
    }

    pub fn step(&mut self) {
        for spread in self
            .beacons
            .iter_mut()
            .filter_map(|beacon| beacon.spread.as_mut())
            .filter(|spread| **spread < 1.0)
        {
            (*spread, self.map) = ((*spread + TICK / SPREADING).min(1.0), None);
        }
        if self.is_complete() && self.sunrise < 1.0 {
            (self.sunrise, self.map) = ((self.sunrise + TICK / RISING).min(1.0), None);
        }
    }

    /// 0 is night, 1 the glow before dawn, and 2 sunrise. A park with no beacons stays at 1.
    pub fn hour(&self) -> f32 {
        let spread: f64 = self.beacons.iter().filter_map(|beacon| beacon.spread).sum();
        (if self.beacons.is_empty() { 1.0 } else { spread / self.beacons.len() as f64 }
            + smoothstep(0.0, 1.0, self.sunrise)) as f32
    }

    /// The map, and the scale and offset that take X and Z onto it.
    pub fn map(&mut self) -> (TextureResource, Vec4) {
        let map = self.map.take().unwrap_or_else(|| self.draw());
        let (scale, offset) = (self.size.recip().as_vec2(), (-self.low / self.size).as_vec2());
        (self.map.insert(map).clone(), Vec4::from((scale, offset)))
    }

    fn is_complete(&self) -> bool {
        !self.beacons.is_empty() && self.beacons.iter().all(|beacon| beacon.spread.is_some())
    }

    fn draw(&self) -> TextureResource {
        let mut levels =
            vec![if self.beacons.is_empty() { 1.0 } else { self.sunrise }; MAP_SIZE * MAP_SIZE];
        let spreading = self
            .beacons
            .iter()
            .filter_map(|beacon| Some((beacon.place, beacon.radius * beacon.spread?.sqrt(), 0.7)));
        for (middle, radius, core) in
            spreading.chain(self.pools.iter().map(|(middle, radius)| (*middle, *radius, 0.15)))
        {
            let texel = |place: DVec2| {
                ((place - self.low) / self.size * MAP_SIZE as f64)
                    .clamp(DVec2::ONE, DVec2::splat(MAP_SIZE as f64 - 1.0))
                    .as_usizevec2()
            };
            let (first, last) = (texel(middle - radius), texel(middle + radius));
            for (x, y) in (first.y..last.y).flat_map(|y| (first.x..last.x).map(move |x| (x, y))) {
                let place =
                    self.low + (DVec2::new(x as f64, y as f64) + 0.5) / MAP_SIZE as f64 * self.size;
                let level = &mut levels[y * MAP_SIZE + x];
                *level +=
                    (1.0 - *level) * smoothstep(radius, core * radius, place.distance(middle));
            }
        }
        let kind = TextureKind::Rectangle { width: MAP_SIZE as u32, height: MAP_SIZE as u32 };
        let bytes = levels.iter().map(|level| (255.0 * level) as u8).collect();
        let map = TextureResource::from_bytes(
            Uuid::new_v4(),
            kind,
            TexturePixelKind::R8,
            bytes,
            ResourceKind::Embedded,
        )
        .expect("there is a byte for each texel");
        plainly_sampled(map)
    }
}
