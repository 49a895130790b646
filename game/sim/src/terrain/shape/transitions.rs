//! Curved ramps: one profile, swept along a line, round a corner or round a floor.

use super::path::CORNER_STEP;
use super::profile::{Profile, Station, rounded_rectangle};
use super::{Finish, Surface};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::FRAC_PI_2;

/// The curve from the flat up to the coping, and the deck behind it.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Transition {
    /// Metres. Smaller is tighter and quicker.
    #[reflect(min_value = 0.3, max_value = 50.0, step = 0.1)]
    pub radius: f64,
    /// Metres to the coping. Anything above the radius is vertical.
    #[reflect(min_value = 0.1, max_value = 50.0, step = 0.1)]
    pub height: f64,
    /// Metres of platform behind the coping.
    #[reflect(min_value = 0.2, max_value = 50.0, step = 0.1)]
    pub deck: f64,
    /// Flat strips that make the curve.
    #[reflect(min_value = 3.0, max_value = 128.0, step = 1.0)]
    pub facets: u32,
}

impl Default for Transition {
    fn default() -> Self {
        Self { radius: 2.6, height: 2.8, deck: 1.5, facets: 16 }
    }
}

/// Its origin is the middle of its toe, and it rises toward +Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct QuarterPipe {
    /// The curve of the wall.
    pub transition: Transition,
    /// Metres from side to side.
    #[reflect(min_value = 0.1, max_value = 500.0, step = 0.1)]
    pub width: f64,
}

impl Default for QuarterPipe {
    fn default() -> Self {
        Self { transition: Transition::default(), width: 8.0 }
    }
}

/// Its origin is the middle of its flat, and it is ridden along Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct HalfPipe {
    /// The curve of the wall.
    pub transition: Transition,
    /// Metres from side to side.
    #[reflect(min_value = 0.1, max_value = 500.0, step = 0.1)]
    pub width: f64,
    /// Metres between the two toes.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub flat: f64,
}

impl Default for HalfPipe {
    fn default() -> Self {
        Self { transition: Transition::default(), width: 12.0, flat: 4.0 }
    }
}

/// Its origin is the centre of its curve, which starts at +Z and turns toward +X.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct BowlCorner {
    /// The curve of the wall.
    pub transition: Transition,
    /// Metres from the origin to the toe.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub inner_radius: f64,
    /// Degrees that it turns through.
    #[reflect(min_value = 5.0, max_value = 360.0, step = 1.0)]
    pub angle: f64,
}

impl Default for BowlCorner {
    fn default() -> Self {
        Self { transition: Transition::default(), inner_radius: 2.0, angle: 90.0 }
    }
}

/// Its origin is the middle of its floor.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Bowl {
    /// The curve of the wall.
    pub transition: Transition,
    /// Metres of floor along X.
    #[reflect(min_value = 0.5, max_value = 200.0, step = 0.1)]
    pub width: f64,
    /// Metres of floor along Z.
    #[reflect(min_value = 0.5, max_value = 200.0, step = 0.1)]
    pub length: f64,
    /// Metres, at the floor.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub corner_radius: f64,
    /// Metres left open in the straight wall at -Z, to ride in by. 0 closes the bowl.
    #[reflect(min_value = 0.0, max_value = 200.0, step = 0.1)]
    pub opening: f64,
}

impl Default for Bowl {
    fn default() -> Self {
        Self {
            transition: Transition::default(),
            width: 10.0,
            length: 12.0,
            corner_radius: 3.0,
            opening: 3.5,
        }
    }
}

/// A curved launch ramp. Its origin is the middle of its toe, and it rises toward +Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Kicker {
    /// Metres from the ground to the top.
    #[reflect(min_value = 0.02, max_value = 50.0, step = 0.1)]
    pub height: f64,
    /// Metres from the toe to the lip. Shorter throws higher.
    #[reflect(min_value = 0.2, max_value = 50.0, step = 0.1)]
    pub length: f64,
    /// Metres from side to side.
    #[reflect(min_value = 0.1, max_value = 500.0, step = 0.1)]
    pub width: f64,
    /// Flat strips that make the curve.
    #[reflect(min_value = 1.0, max_value = 64.0, step = 1.0)]
    pub facets: u32,
}

impl Default for Kicker {
    fn default() -> Self {
        Self { height: 0.7, length: 2.6, width: 3.0, facets: 6 }
    }
}

impl Transition {
    /// From the toe to the lip.
    pub(super) fn face(&self) -> Profile {
        let (radius, height) = (self.radius as f32, self.height as f32);
        let mut profile = Profile::default();
        profile.arc(radius, (1.0 - height.min(radius) / radius).acos(), self.facets);
        profile.line_to(profile.end().with_y(height), Finish::Face);
        profile.repaint_last(0.62, Finish::Stripe);
        profile.repaint_last(0.42, Finish::Face);
        profile
    }

    pub(super) fn profile(&self) -> Profile {
        let mut profile = self.face();
        profile.finish_with_deck(self.deck as f32);
        profile
    }
}

impl QuarterPipe {
    pub(super) fn build(&self, surface: &mut Surface) {
        self.transition.profile().extrude(surface, Vec3::ZERO, Vec3::Z, self.width as f32);
    }
}

impl HalfPipe {
    pub(super) fn build(&self, surface: &mut Surface) {
        let (profile, half) =
            (self.transition.profile(), Vec2::new(self.width as f32, self.flat as f32) / 2.0);
        for outward in [Vec3::Z, Vec3::NEG_Z] {
            profile.extrude(surface, outward * half.y, outward, self.width as f32);
        }
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)];
        surface.face(
            &corners.map(|(x, z)| Vec3::new(x * half.x, 0.0, z * half.y)),
            Vec3::Y,
            Finish::Face,
        );
    }
}

impl BowlCorner {
    pub(super) fn build(&self, surface: &mut Surface) {
        let (angle, inner) = (self.angle.to_radians() as f32, self.inner_radius as f32);
        let strips = (angle / CORNER_STEP).round().max(1.0) as u32;
        let stations: Vec<Station> = (0..=strips)
            .map(|strip| {
                let turn = angle * strip as f32 / strips as f32;
                let outward = Quat::from_rotation_y(turn) * Vec3::Z;
                Station { position: outward * inner, outward, along: turn * (inner + 1.0) }
            })
            .collect();
        self.transition.profile().sweep(surface, &stations, self.angle < 360.0);
    }
}

impl Bowl {
    pub(super) fn build(&self, surface: &mut Surface) {
        let half = Vec2::new(self.width as f32, self.length as f32) / 2.0;
        let strips = (FRAC_PI_2 / CORNER_STEP).round() as u32;
        let mut stations = rounded_rectangle(half, self.corner_radius as f32, strips);
        let floor: Vec<Vec3> = stations.iter().map(|station| station.position).collect();
        surface.face(&floor, Vec3::Y, Finish::Face);

        // The outline starts and ends in the middle of the wall at -Z.
        let gap = (self.opening as f32 / 2.0).min(stations[1].position.x.abs());
        let last = stations.len() - 1;
        for (end, side) in [(0, 1.0), (last, -1.0)] {
            stations[end].position.x -= side * gap;
            stations[end].along += side * gap;
        }
        self.transition.profile().sweep(surface, &stations, gap > 0.0);
    }
}

impl Kicker {
    pub(super) fn build(&self, surface: &mut Surface) {
        let height = self.height as f32;
        let length = (self.length as f32).max(height);
        let radius = (length * length + height * height) / (2.0 * height);
        let mut profile = Profile::default();
        profile.arc(radius, 2.0 * height.atan2(length), self.facets);
        profile.repaint_last(0.5, Finish::Stripe);
        profile.repaint_last(0.3, Finish::Face);
        profile.repaint_last(0.08, Finish::Coping);
        profile.line_to(profile.end().with_y(0.0), Finish::Side);
        profile.extrude(surface, Vec3::ZERO, Vec3::Z, self.width as f32);
    }
}
