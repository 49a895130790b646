//! Curved pieces that carry a line on from one ramp to the next.

use super::cutting::{Cell, cut};
use super::profile::{COPING, Profile, Station};
use super::{Finish, Surface, Transition, path};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use glam::{DVec3, Quat, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI};

/// Two ramps back to back. Its origin is on the ground under its middle, and it is crossed along Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Spine {
    /// Metres. Smaller is tighter and quicker.
    #[reflect(min_value = 0.3, max_value = 50.0, step = 0.1)]
    pub radius: f64,
    /// Metres to the coping. Anything above the radius is vertical.
    #[reflect(min_value = 0.1, max_value = 50.0, step = 0.1)]
    pub height: f64,
    /// Metres from side to side.
    #[reflect(min_value = 0.1, max_value = 500.0, step = 0.1)]
    pub width: f64,
}

impl Default for Spine {
    fn default() -> Self {
        Self { radius: 2.6, height: 2.0, width: 6.0 }
    }
}

/// Two ramps that meet at an outside corner, which points toward -Z. Its origin is under the corner
/// of the coping.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Hip {
    /// The curve of the walls.
    pub transition: Transition,
    /// Metres of coping on each side.
    #[reflect(min_value = 0.5, max_value = 200.0, step = 0.1)]
    pub length: f64,
    /// Degrees by which one wall turns away from the other.
    #[reflect(min_value = 10.0, max_value = 120.0, step = 1.0)]
    pub angle: f64,
}

impl Default for Hip {
    fn default() -> Self {
        let transition = Transition { height: 2.0, deck: 4.0, ..Transition::default() };
        Self { transition, length: 4.0, angle: 90.0 }
    }
}

/// Smooth humps to pump or to fly from. Its origin is the middle of its toe, and it is crossed along Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Roller {
    /// Metres to the crest. No more than a quarter of the length is used.
    #[reflect(min_value = 0.05, max_value = 20.0, step = 0.1)]
    pub height: f64,
    /// Metres over each hump.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 0.1)]
    pub length: f64,
    /// Metres from side to side.
    #[reflect(min_value = 0.1, max_value = 500.0, step = 0.1)]
    pub width: f64,
    /// How many, one after another.
    #[reflect(min_value = 1.0, max_value = 20.0, step = 1.0)]
    pub count: u32,
}

impl Default for Roller {
    fn default() -> Self {
        Self { height: 0.55, length: 6.0, width: 5.0, count: 1 }
    }
}

/// A slope from a deck, rounded at both ends, for gathering speed. Its origin is the middle of its
/// toe, and it rises toward +Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct RollIn {
    /// Metres from the ground to the top.
    #[reflect(min_value = 0.3, max_value = 50.0, step = 0.1)]
    pub height: f64,
    /// Degrees at its steepest.
    #[reflect(min_value = 10.0, max_value = 60.0, step = 1.0)]
    pub angle: f64,
    /// Metres from side to side.
    #[reflect(min_value = 0.1, max_value = 500.0, step = 0.1)]
    pub width: f64,
    /// Metres of platform at the top.
    #[reflect(min_value = 0.2, max_value = 100.0, step = 0.1)]
    pub deck: f64,
}

impl Default for RollIn {
    fn default() -> Self {
        Self { height: 2.8, angle: 36.0, width: 4.0, deck: 2.0 }
    }
}

/// A tube that runs along Z. Its origin is the middle of its floor.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct FullPipe {
    /// Metres, inside.
    #[reflect(min_value = 1.0, max_value = 50.0, step = 0.1)]
    pub radius: f64,
    /// Metres along Z.
    #[reflect(min_value = 1.0, max_value = 500.0, step = 0.1)]
    pub length: f64,
    /// Metres of level floor from side to side, to ride in by.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub flat: f64,
}

impl Default for FullPipe {
    fn default() -> Self {
        Self { radius: 3.0, length: 12.0, flat: 2.0 }
    }
}

/// A quarter pipe whose toe curves through its points. It rises on the right of the way that they run.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct CurvedRamp {
    /// Its toe, in metres from the origin. A scene holds them as child nodes.
    #[reflect(hidden)]
    #[visit(skip)]
    pub points: Vec<Vec3>,
    /// The curve of the wall.
    pub transition: Transition,
}

impl Default for CurvedRamp {
    fn default() -> Self {
        let points = vec![Vec3::new(-7.0, 0.0, -4.0), Vec3::Z, Vec3::new(7.0, 0.0, -4.0)];
        Self { points, transition: Transition::default() }
    }
}

/// A roll-in's curves at the toe and at the top, in metres, where it is tall enough for them.
const ROLL_IN_RADII: Vec2 = Vec2::new(6.0, 4.0);
/// In metres.
pub(super) const PIPE_SHELL: f32 = 0.35;
const FACETS: u32 = 16;

impl Spine {
    pub(super) fn profile(&self) -> Profile {
        let Self { radius, height, .. } = *self;
        let mut profile = Transition { radius, height, deck: 1.0, facets: FACETS }.face();
        profile.repaint_last(COPING, Finish::Coping);
        profile.line_to(profile.end() + Vec2::X * COPING, Finish::Coping);
        profile
    }

    pub(super) fn build(&self, surface: &mut Surface) {
        let profile = self.profile();
        for outward in [Vec3::Z, Vec3::NEG_Z] {
            profile.extrude(surface, -outward * profile.end().x, outward, self.width as f32);
        }
    }
}

impl Hip {
    /// The way that the wall toward +X rises, or with a `side` of -1 the other.
    pub(super) fn outward(&self, side: f32) -> Vec3 {
        Quat::from_rotation_y(-side * self.angle.to_radians() as f32 / 2.0) * Vec3::Z
    }

    pub(super) fn build(&self, surface: &mut Surface) {
        let (profile, run) = (self.transition.profile(), self.transition.face().end().x);
        // Each wall runs on past the corner, and is cut off there.
        let (length, spare) = (self.length as f32, 2.0 * run + 1.0);
        for side in [1.0, -1.0] {
            let (outward, mut wall) = (self.outward(side), Surface::default());
            let middle = Vec3::Y.cross(outward) * side * (length - spare) / 2.0;
            profile.extrude(&mut wall, middle - outward * run, outward, length + spare);
            surface.append(cut(wall, &[Cell::behind(DVec3::X * f64::from(side))]));
        }
    }
}

impl Roller {
    fn profile(&self) -> Profile {
        let length = self.length as f32;
        let angle = 2.0 * (2.0 * (self.height as f32).min(length / 4.0) / length).atan();
        let (radius, mut profile) = (length / 4.0 / angle.sin(), Profile::default());
        for _ in 0..self.count {
            profile.bend(radius, angle, 6);
            profile.bend(radius, -angle, 6);
            profile.repaint_last(0.2, Finish::Stripe);
            profile.bend(radius, -angle, 6);
            profile.bend(radius, angle, 6);
        }
        profile
    }

    pub(super) fn build(&self, surface: &mut Surface) {
        self.profile().extrude(surface, Vec3::ZERO, Vec3::Z, self.width as f32);
    }
}

impl RollIn {
    /// From the toe to the deck.
    pub(super) fn slope(&self) -> Profile {
        let (height, angle) = (self.height as f32, self.angle.to_radians() as f32);
        let curved = ROLL_IN_RADII.element_sum() * (1.0 - angle.cos());
        let radii = ROLL_IN_RADII * (height / curved).min(1.0);
        let straight = Vec2::from_angle(angle) * (height - curved).max(0.0) / angle.sin();
        let mut profile = Profile::default();
        profile.bend(radii.x, angle, 10);
        profile.line_to(profile.end() + straight, Finish::Face);
        profile.bend(radii.y, -angle, 10);
        profile
    }

    pub(super) fn build(&self, surface: &mut Surface) {
        let mut profile = self.slope();
        profile.repaint_last(0.3, Finish::Stripe);
        profile.line_to(profile.end() + Vec2::X * self.deck as f32, Finish::Deck);
        profile.line_to(profile.end().with_y(0.0), Finish::Side);
        profile.extrude(surface, Vec3::ZERO, Vec3::Z, self.width as f32);
    }
}

impl FullPipe {
    pub(super) fn build(&self, surface: &mut Surface) {
        let (radius, half_flat) = (self.radius as f32, self.flat as f32 / 2.0);
        let mut inside = Profile::default();
        inside.line_to(Vec2::X * half_flat, Finish::Face);
        inside.bend(radius, FRAC_PI_2, FACETS);
        inside.repaint_last(0.25, Finish::Stripe);
        inside.bend(radius, FRAC_PI_2, FACETS);
        inside.line_to(inside.end().with_x(0.0), Finish::Face);

        let shell = radius + PIPE_SHELL;
        let on_shell = |point: Vec2| match point - Vec2::new(point.x.min(half_flat), radius) {
            spoke if spoke.y < 0.0 => Vec2::new(half_flat + shell, point.y),
            spoke => point + spoke * PIPE_SHELL / radius,
        };
        let mut outside = Profile::starting_at(Vec2::Y * (radius + shell));
        outside.line_to(outside.end().with_x(half_flat), Finish::Deck);
        outside.bend(shell, -PI / 2.0, FACETS);
        outside.repaint_last(PI * shell, Finish::Deck);
        outside.line_to(outside.end().with_y(0.0), Finish::Side);

        let half = self.length as f32 / 2.0;
        for outward in [Vec3::X, Vec3::NEG_X] {
            let ends = [-half, half].map(|along| Station {
                position: Vec3::Y.cross(outward) * along,
                outward,
                along,
            });
            [&inside, &outside].iter().for_each(|wall| wall.sweep(surface, &ends, false));
            for (end, [from, to]) in
                ends.iter().flat_map(|end| inside.lines().map(move |line| (end, line)))
            {
                let corners = [from, to, on_shell(to), on_shell(from)];
                let corners = corners.map(|corner| end.position + end.direction(corner));
                surface.face(&corners, end.position, Finish::Stripe);
            }
        }
    }
}

impl CurvedRamp {
    pub(super) fn build(&self, surface: &mut Surface) {
        self.transition.profile().sweep(surface, &path::through(&self.points), true);
    }
}
