//! Straight-sided obstacles.

use super::profile::{COPING, Profile};
use super::{Finish, Surface};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use glam::{Vec2, Vec3};

/// A flat slope up to a deck. Its origin is the middle of its toe, and it rises toward +Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Bank {
    /// Metres from the ground to the top.
    #[reflect(min_value = 0.02, max_value = 50.0, step = 0.1)]
    pub height: f64,
    /// Degrees of slope.
    #[reflect(min_value = 2.0, max_value = 45.0, step = 1.0)]
    pub angle: f64,
    /// Metres from side to side.
    #[reflect(min_value = 0.1, max_value = 500.0, step = 0.1)]
    pub width: f64,
    /// Metres of platform at the top.
    #[reflect(min_value = 0.2, max_value = 100.0, step = 0.1)]
    pub deck: f64,
}

impl Default for Bank {
    fn default() -> Self {
        Self { height: 1.2, angle: 20.0, width: 8.0, deck: 3.0 }
    }
}

/// A platform with a bank on every side. Its origin is on the ground under its middle.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Funbox {
    /// Metres from the ground to the top.
    #[reflect(min_value = 0.02, max_value = 50.0, step = 0.1)]
    pub height: f64,
    /// Degrees of slope.
    #[reflect(min_value = 2.0, max_value = 45.0, step = 1.0)]
    pub angle: f64,
    /// Metres of the top along X.
    #[reflect(min_value = 0.3, max_value = 100.0, step = 0.1)]
    pub width: f64,
    /// Metres of the top along Z.
    #[reflect(min_value = 0.3, max_value = 100.0, step = 0.1)]
    pub length: f64,
}

impl Default for Funbox {
    fn default() -> Self {
        Self { height: 0.8, angle: 20.0, width: 3.0, length: 4.0 }
    }
}

/// Its origin is the middle of the bottom step's foot, and it rises toward +Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Stairs {
    /// How many.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 1.0)]
    pub steps: u32,
    /// Metres up each step.
    #[reflect(min_value = 0.05, max_value = 2.0, step = 0.1)]
    pub rise: f64,
    /// Metres along each step.
    #[reflect(min_value = 0.1, max_value = 5.0, step = 0.1)]
    pub tread: f64,
    /// Metres from side to side.
    #[reflect(min_value = 0.1, max_value = 500.0, step = 0.1)]
    pub width: f64,
    /// Metres of platform at the top.
    #[reflect(min_value = 0.2, max_value = 100.0, step = 0.1)]
    pub deck: f64,
    /// One runs down the middle; more are spread from side to side.
    #[reflect(min_value = 0.0, max_value = 9.0, step = 1.0)]
    pub handrails: u32,
}

impl Default for Stairs {
    fn default() -> Self {
        Self { steps: 6, rise: 0.2, tread: 0.36, width: 6.0, deck: 2.0, handrails: 0 }
    }
}

/// A long block that runs along Z. Its origin is on the ground under its middle.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Ledge {
    /// Metres from the ground to the top.
    #[reflect(min_value = 0.02, max_value = 50.0, step = 0.1)]
    pub height: f64,
    /// Metres along X.
    #[reflect(min_value = 0.3, max_value = 100.0, step = 0.1)]
    pub width: f64,
    /// Metres along Z.
    #[reflect(min_value = 0.2, max_value = 500.0, step = 0.1)]
    pub length: f64,
}

impl Default for Ledge {
    fn default() -> Self {
        Self { height: 0.42, width: 0.9, length: 7.0 }
    }
}

/// A bar through its points, on posts that stand on the level of its origin.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Rail {
    /// The middle of the bar, in metres from the origin. A scene holds them as child nodes.
    #[reflect(hidden)]
    #[visit(skip)]
    pub points: Vec<Vec3>,
    /// Metres.
    #[reflect(min_value = 0.01, max_value = 0.5, step = 0.1)]
    pub radius: f64,
}

impl Default for Rail {
    fn default() -> Self {
        Self { points: vec![Vec3::new(0.0, 0.42, -3.0), Vec3::new(0.0, 0.42, 3.0)], radius: 0.04 }
    }
}

/// The most that a rail spans between posts, in metres.
const POST_SPACING: f32 = 2.5;
/// In metres: over the steps, level over the deck, and in from the side.
const HANDRAIL_HEIGHT: f32 = 0.5;
const HANDRAIL_LEAD_IN: f32 = 1.0;
const HANDRAIL_INSET: f32 = 0.3;

impl Bank {
    pub(super) fn build(&self, surface: &mut Surface) {
        let run = self.height / self.angle.to_radians().tan();
        let mut profile = Profile::default();
        profile.line_to(Vec2::new(run as f32, self.height as f32), Finish::Face);
        profile.repaint_last(0.62, Finish::Stripe);
        profile.repaint_last(0.42, Finish::Face);
        profile.finish_with_deck(self.deck as f32);
        profile.extrude(surface, Vec3::ZERO, Vec3::Z, self.width as f32);
    }
}

impl Funbox {
    pub(super) fn build(&self, surface: &mut Surface) {
        let run = (self.height / self.angle.to_radians().tan()) as f32;
        let ring = |grow: f32, height: f64| {
            let half = Vec2::new(self.width as f32, self.length as f32) / 2.0 + grow;
            [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
                .map(|(x, z)| Vec3::new(x * half.x, height as f32, z * half.y))
        };
        let (toe, lip, top) = (ring(run, 0.0), ring(0.0, self.height), ring(-COPING, self.height));
        for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            surface.face(&[toe[side], toe[next], lip[next], lip[side]], Vec3::Y, Finish::Face);
            surface.face(&[lip[side], lip[next], top[next], top[side]], Vec3::Y, Finish::Coping);
        }
        surface.face(&top, Vec3::Y, Finish::Deck);
    }
}

impl Stairs {
    pub(super) fn height(&self) -> f64 {
        f64::from(self.steps) * self.rise
    }

    /// Metres from the bottom step to the top one.
    pub(super) fn run(&self) -> f64 {
        f64::from(self.steps - 1) * self.tread
    }

    /// Each begins level over the deck, where it is caught, and ends low enough to land from.
    #[doc(hidden)]
    pub fn rails(&self) -> Vec<Rail> {
        let (run, top) = (self.run() as f32, self.height() as f32 + HANDRAIL_HEIGHT);
        let (tread, lead_in) = (self.tread as f32, (self.deck as f32 / 2.0).min(HANDRAIL_LEAD_IN));
        let spread = (self.width as f32 - 2.0 * HANDRAIL_INSET).max(0.0);
        let rail = |index: u32| {
            let share =
                if self.handrails == 1 { 0.5 } else { index as f32 / (self.handrails - 1) as f32 };
            let side_view = [(-tread, HANDRAIL_HEIGHT), (run, top), (run + lead_in, top)];
            let points = side_view.map(|(z, y)| Vec3::new((share - 0.5) * spread, y, z));
            Rail { points: points.into(), ..Rail::default() }
        };
        (0..self.handrails).map(rail).collect()
    }

    pub(super) fn build(&self, surface: &mut Surface) {
        let mut profile = Profile::default();
        for step in 1..=self.steps {
            profile.line_to(profile.end() + Vec2::Y * self.rise as f32, Finish::Side);
            if step < self.steps {
                // From above the risers are hidden, and treads of one colour would look flat.
                let finish = if (self.steps - step) % 2 == 1 { Finish::Face } else { Finish::Deck };
                profile.line_to(profile.end() + Vec2::X * self.tread as f32, finish);
            }
        }
        profile.finish_with_deck(self.deck as f32);
        profile.extrude(surface, Vec3::ZERO, Vec3::Z, self.width as f32);
        self.rails().iter().for_each(|rail| rail.build(surface));
    }
}

impl Ledge {
    pub(super) fn build(&self, surface: &mut Surface) {
        let (width, height) = (self.width as f32, self.height as f32);
        let mut profile = Profile::default();
        profile.line_to(Vec2::Y * height, Finish::Side);
        profile.repaint_last(COPING / 2.0, Finish::Coping);
        profile.line_to(Vec2::new(COPING, height), Finish::Coping);
        profile.line_to(Vec2::new(width - COPING, height), Finish::Face);
        profile.line_to(Vec2::new(width, height), Finish::Coping);
        profile.line_to(Vec2::new(width, (height - COPING / 2.0).max(0.0)), Finish::Coping);
        profile.line_to(Vec2::X * width, Finish::Side);
        profile.extrude(surface, Vec3::NEG_X * width / 2.0, Vec3::X, self.length as f32);
    }
}

impl Rail {
    pub(super) fn build(&self, surface: &mut Surface) {
        let radius = self.radius as f32;

        for (index, pair) in self.points.windows(2).enumerate() {
            surface.capsule([(pair[0], radius), (pair[1], radius)], 8, Finish::Coping);
            let spans =
                (pair[0].distance(pair[1]) / POST_SPACING).ceil().clamp(1.0, 200.0) as usize;
            for post in usize::from(index > 0)..=spans {
                let top = pair[0].lerp(pair[1], post as f32 / spans as f32);
                surface.capsule(
                    [(top.with_y(0.0), 0.8 * radius), (top, 0.7 * radius)],
                    6,
                    Finish::Metal,
                );
            }
        }
    }
}
