//! Which frame of the frog is shown, how it is squashed, and where that puts its mouth.

use super::{Event, FROG_SIZE, Footing, Frog, Happening};
use crate::TICK;
use crate::motion::Spring;
use glam::DVec2;
use strum_macros::{AsRefStr, VariantArray};

/// Pixels run for each frame of the stride.
const STRIDE: f64 = 8.0;
/// Ticks of one breath, of the time between blinks, and of a blink.
const BREATH: u32 = 70;
const BLINK_EVERY: u32 = 230;
const BLINK: u32 = 7;
/// Ticks for which each of these is shown.
const GULP: u32 = 40;
const SQUAT: u32 = 7;
const CURL: u32 = 20;
const CROAK_EVERY: u32 = 400;
/// In pixels/s: slower up or down is the top of a jump, and faster is a dive or a soar.
const FLOATING: f64 = 55.0;
const RUSHING: f64 = 200.0;
/// For a frame with no anchor.
const DEFAULT_ANCHOR: DVec2 = DVec2::new(10.5, 5.5);

/// In the order of the sprite sheet. Traces and prefabs store the number, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, VariantArray)]
pub enum Frame {
    Idle,
    Breath,
    Blink,
    Crouch,
    Spring,
    Glide,
    Reach,
    Jump,
    Fall,
    Grapple,
    GrappleUp,
}

/// The frames that follow those of `Frame` on the sheet. A frog has those that it has anchors for.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, VariantArray)]
pub enum Flourish {
    Float,
    Dive,
    Soar,
    Curl,
    CurlOver,
    Squat,
    Skid,
    Gulp,
    Croak,
}

/// For each frame, the mouth's offset from the bottom left of the collision box, facing right.
#[derive(Clone, Debug, Default)]
pub struct Anchors(pub Vec<Option<DVec2>>);

#[derive(Clone, Debug)]
pub struct Sprite {
    pub frame: Frame,
    /// 1 is right and -1 is left.
    pub facing: f64,
    /// Above 0 it is tall and thin, and below it is flat and wide.
    stretch: Spring,
    run_pixels: f64,
    ticks: u32,
    /// It is shown in place of the frame.
    flourish: Option<Flourish>,
    /// One that an event began, and the ticks that it has left.
    passing: Option<(Flourish, u32)>,
}

impl Flourish {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its place on the sheet.
    pub fn number(self) -> usize {
        Frame::ALL.len() + self as usize
    }
}

impl Frame {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

impl Default for Sprite {
    fn default() -> Self {
        Self {
            frame: Frame::Idle,
            facing: 1.0,
            stretch: Spring::default(),
            run_pixels: 0.0,
            ticks: 0,
            flourish: None,
            passing: None,
        }
    }
}

impl Sprite {
    /// Width and height as shares of the usual. The area stays the same.
    pub fn scale(&self) -> DVec2 {
        DVec2::new(-self.stretch.value, self.stretch.value).exp()
    }

    /// The place on the sheet of what is shown.
    #[doc(hidden)]
    pub fn number(&self) -> usize {
        self.flourish.map_or(self.frame as usize, Flourish::number)
    }

    pub(super) fn mouth(&self, frog: &Frog, anchors: &Anchors) -> DVec2 {
        self.mouth_in(self.number(), frog, anchors)
    }

    /// Where a shot sets out from. No flourish changes it, so none changes how the frog moves.
    pub(super) fn muzzle(&self, frog: &Frog, anchors: &Anchors) -> DVec2 {
        self.mouth_in(self.frame as usize, frog, anchors)
    }

    fn mouth_in(&self, frame: usize, frog: &Frog, anchors: &Anchors) -> DVec2 {
        let mut anchor = anchors.0.get(frame).copied().flatten().unwrap_or(DEFAULT_ANCHOR);
        if self.facing < 0.0 {
            anchor.x = FROG_SIZE.x - anchor.x;
        }
        frog.position + anchor
    }

    /// `target` is where the tongue is shot to.
    pub(super) fn step(&mut self, frog: &Frog, run: f64, target: Option<DVec2>, events: &[Event]) {
        let toward = target.map(|target| target - frog.bounds().center());
        // The mouth is off centre, so a hold straight overhead must not turn the frog to and fro.
        let turn =
            toward.map_or(run, |toward| if toward.x.abs() > FROG_SIZE.x { toward.x } else { 0.0 });
        if turn != 0.0 {
            self.facing = turn.signum();
        }
        let running = frog.footing == Footing::Ground && frog.velocity.x.abs() > 5.0;
        self.run_pixels =
            if running { self.run_pixels + frog.velocity.x.abs() * TICK } else { 0.0 };
        self.ticks = self.ticks.wrapping_add(1);

        const RUN: [Frame; 4] = [Frame::Crouch, Frame::Spring, Frame::Glide, Frame::Reach];
        self.frame = match (toward, frog.footing) {
            (Some(toward), _) if toward.y > 0.7 * toward.x.abs() => Frame::GrappleUp,
            (Some(_), _) => Frame::Grapple,
            _ if running => RUN[(self.run_pixels / STRIDE) as usize % RUN.len()],
            (_, Footing::Ground) if self.ticks % BLINK_EVERY >= BLINK_EVERY - BLINK => Frame::Blink,
            (_, Footing::Ground) if self.ticks % BREATH >= BREATH / 2 => Frame::Breath,
            (_, Footing::Ground) => Frame::Idle,
            _ if frog.velocity.y > 0.0 => Frame::Jump,
            _ => Frame::Fall,
        };
        self.squash(events);
    }

    /// After `step`.
    pub(super) fn flourish(
        &mut self,
        frog: &Frog,
        run: f64,
        (events, happenings): (&[Event], &[Happening]),
        anchors: &Anchors,
    ) {
        let begun = |event: &Event| match event {
            Event::Bounce { .. } => Some((Flourish::Curl, CURL)),
            Event::Land { speed, .. } if *speed > RUSHING => Some((Flourish::Squat, SQUAT)),
            _ => None,
        };
        let thrown = happenings
            .iter()
            .any(|it| matches!(it, Happening::Spring { .. }))
            .then_some((Flourish::Curl, CURL));
        let going_on =
            self.passing.and_then(|(flourish, left)| Some((flourish, left.checked_sub(1)?)));
        self.passing = events.iter().find_map(begun).or(thrown).or(going_on);
        let (velocity, is_aloft) = (frog.velocity, frog.footing != Footing::Ground);
        let flourish = match (self.frame, self.passing) {
            (Frame::Grapple | Frame::GrappleUp, _) => None,
            (_, Some((Flourish::Curl, left))) if is_aloft => {
                Some([Flourish::Curl, Flourish::CurlOver][left as usize / 4 % 2])
            }
            (_, Some((flourish @ (Flourish::Squat | Flourish::Gulp), _))) if !is_aloft => {
                Some(flourish)
            }
            _ if is_aloft && velocity.x.abs() > RUSHING.max(velocity.y.abs()) => {
                Some(Flourish::Soar)
            }
            _ if is_aloft && velocity.y < -RUSHING => Some(Flourish::Dive),
            _ if is_aloft => (velocity.y.abs() < FLOATING).then_some(Flourish::Float),
            _ if run * velocity.x < 0.0 || velocity.x.abs() > RUSHING => Some(Flourish::Skid),
            (Frame::Idle | Frame::Breath, _) => {
                (self.ticks % CROAK_EVERY >= CROAK_EVERY - GULP).then_some(Flourish::Croak)
            }
            _ => None,
        };
        self.flourish =
            flourish.filter(|flourish| matches!(anchors.0.get(flourish.number()), Some(Some(_))));
    }

    pub(super) fn relish(&mut self, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Firefly { .. })) {
            self.passing = Some((Flourish::Gulp, GULP));
        }
    }

    fn squash(&mut self, events: &[Event]) {
        self.stretch.advance(0.0, 24.0, 0.35, TICK);
        for event in events {
            let stretch = match *event {
                Event::Jump => 0.3,
                Event::Land { speed, .. } => -speed / 750.0,
                Event::Bounce { normal, .. } => 0.55 * (normal.x.abs() - normal.y.abs()),
                _ => continue,
            };
            self.stretch = Spring::at(stretch.clamp(-0.6, 0.6));
        }
    }
}
