//! Watching a replay: pause, scrub, slow motion and a camera that orbits the rider.

use super::{FRAME_NUMBERS, changing, read_frame};
use crate::controls::Switch::{Key, Pad};
use crate::controls::{Action, Button, Devices, KeyCode, Stick};
use crate::draw::Picture;
use crate::mode::{Hint, Meter, Mode, Moment, Show, Status};
use crate::saves::Track;
use crate::skate::effects::Effects;
use crate::skate::scenery::{Scenery, Sight};
use crate::sound::{Cues, Sound};
use driftlight_sim::script::{Control, Controls};
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::feature::Feature;
use driftlight_sim::skate::{Ride, Snapshot};
use driftlight_sim::{Rules, TICK};
use fyrox::core::reflect::Reflect;
use glam::{DQuat, DVec2, DVec3};

const PAUSE: Action =
    Action::new("replay.pause", "Pause", &[Key(KeyCode::Space), Pad(Button::South)]);
const SLOW: Action =
    Action::new("replay.slow", "Slow motion", &[Key(KeyCode::KeyJ), Pad(Button::West)]);
const BACK: Action =
    Action::new("replay.back", "Back", &[Key(KeyCode::KeyA), Pad(Button::LeftTrigger2)]);
const ON: Action =
    Action::new("replay.on", "On", &[Key(KeyCode::KeyD), Pad(Button::RightTrigger2)]);
const RESET: Action =
    Action::new("replay.reset", "Chase camera", &[Key(KeyCode::KeyR), Pad(Button::North)]);
const ORBIT: [Action; 4] = [
    Action::new("replay.left", "Left", &[Key(KeyCode::ArrowLeft)]).or_stick("Either stick"),
    Action::new("replay.right", "Right", &[Key(KeyCode::ArrowRight)]).or_stick("Either stick"),
    Action::new("replay.down", "Down", &[Key(KeyCode::ArrowDown)]).or_stick("Either stick"),
    Action::new("replay.up", "Up", &[Key(KeyCode::ArrowUp)]).or_stick("Either stick"),
];

/// Rows a tick: the speeds that slow motion goes through, and scrubbing while playing and paused.
const SPEEDS: [f64; 3] = [1.0, 0.4, 0.12];
const SCRUB: [f64; 2] = [6.0, 0.7];
/// Rows shown before the rider first moves.
const LEAD_IN: usize = 40;
/// In rad/s and metres.
const ORBIT_RATE: f64 = 2.2;
const ORBIT_RADIUS: f64 = 3.2;

#[derive(Clone, Copy, Default)]
pub struct Input {
    scrub: f64,
    orbit: DVec2,
    pause: bool,
    slow: bool,
    reset: bool,
}

#[derive(Default, serde::Serialize)]
pub struct Playhead {
    /// In rows.
    at: f64,
    /// Where playing begins: shortly before the rider first moves.
    first: f64,
    last: f64,
    paused: bool,
    speed: usize,
    /// The camera's turn round the rider and its height, in radians, once the player has moved it.
    orbit: Option<DVec2>,
    #[serde(skip)]
    held: Input,
}

pub struct Viewer {
    path: Track,
    /// It is never stepped, and only says where things are that the path does not.
    ride: Ride,
    scenery: Scenery,
    playhead: Playhead,
    before: f64,
    /// The chase camera's heading when the player took over, which the orbit turns from.
    bearing: f64,
}

impl Controls for Input {
    const NAMED: &'static [(&'static str, Control<Self>)] = &[];
}

impl Rules for Playhead {
    type Input = Input;

    fn step(&mut self, input: &Input) {
        let held = std::mem::replace(&mut self.held, *input);
        self.paused ^= input.pause && !held.pause;
        self.speed = (self.speed + usize::from(input.slow && !held.slow)) % SPEEDS.len();
        self.at = match (input.scrub, self.paused) {
            (0.0, true) => self.at,
            (0.0, false) if self.at >= self.last => self.first,
            (0.0, false) => self.at + SPEEDS[self.speed],
            (scrub, paused) => self.at + scrub * SCRUB[usize::from(paused)],
        }
        .clamp(0.0, self.last);
        if input.orbit != DVec2::ZERO {
            let orbit = self.orbit.get_or_insert(DVec2::Y * 0.2);
            *orbit += input.orbit * ORBIT_RATE * TICK;
            orbit.y = orbit.y.clamp(-0.4, 1.4);
        }
        self.orbit.take_if(|_| input.reset);
    }

    fn trace(&self) -> impl serde::Serialize {
        self
    }
}

impl Viewer {
    pub(in crate::skate) fn new(path: Track, ride: Ride, scenery: Scenery) -> Self {
        let is_moving = |row: &[f32]| Snapshot::read(row).velocity != DVec3::ZERO;
        let moved = (0..).map_while(|tick| path.row(tick)).position(is_moving);
        let first = moved.unwrap_or(0).saturating_sub(LEAD_IN) as f64;
        Self {
            playhead: Playhead {
                at: first,
                first,
                last: path.ticks().saturating_sub(1) as f64,
                ..Playhead::default()
            },
            path,
            ride,
            scenery,
            before: first,
            bearing: 0.0,
        }
    }

    fn row(&self, at: f64) -> &[f32] {
        self.path.row(at.min(self.playhead.last) as usize).unwrap_or_default()
    }

    fn snapshot(&self, at: f64) -> Snapshot {
        Snapshot::read(self.row(at)).lerp(&Snapshot::read(self.row(at + 1.0)), at.fract())
    }

    fn view(&self, now: &Snapshot) -> View {
        let Some(orbit) = self.playhead.orbit else { return now.view };
        let target = now.pose.pelvis.position;
        let mut arm = DQuat::from_rotation_y(self.bearing + orbit.x)
            * DQuat::from_rotation_x(-orbit.y)
            * DVec3::Z
            * ORBIT_RADIUS;
        let room = |arm: DVec3| {
            self.ride.terrain().sweep(target, arm, 0.2).map_or(1.0, |hit| hit.fraction)
        };
        // It skims the ground instead of closing in on the rider.
        arm.y *= if arm.y < 0.0 { 0.95 * room(DVec3::Y * arm.y) } else { 1.0 };
        let room = room(arm).max(0.2);
        View { position: target + arm * room, target, field_of_view: 0.9 }
    }
}

impl Mode for Viewer {
    type Rules = Playhead;
    const NAME: &'static str = "replay";
    const ACTIONS: &'static [&'static Action] =
        &[&PAUSE, &SLOW, &BACK, &ON, &RESET, &ORBIT[0], &ORBIT[1]];
    const HINTS: &'static [Hint] = &[
        ("{pause}", "Pause"),
        ("{back on}", "Scrub"),
        ("{slow}", "Slow motion"),
        ("{left right}", "Orbit"),
        ("{reset}", "Chase camera"),
        ("{menu}", "Save or leave"),
    ];

    fn rules(&self) -> &Playhead {
        &self.playhead
    }

    fn read(&mut self, devices: &mut Devices) -> Input {
        let orbit = devices.pad_of(&ORBIT)
            + devices.stick(Stick::Left)
            + devices.stick(Stick::Right)
            + devices.take_drag(20.0) * DVec2::new(-0.1, 0.1);
        Input {
            scrub: devices.axis(&BACK, &ON),
            orbit,
            pause: devices.wants(&PAUSE),
            slow: devices.wants(&SLOW),
            reset: devices.wants(&RESET),
        }
    }

    fn step(&mut self, input: &Input) {
        if self.playhead.orbit.is_none() {
            let view = self.snapshot(self.playhead.at).view;
            self.bearing = (view.position.x - view.target.x).atan2(view.position.z - view.target.z);
        }
        self.before = self.playhead.at;
        self.playhead.step(input);
        if self.playhead.at < self.before {
            (self.before, self.scenery.effects) = (self.playhead.at, Effects::new());
        }
        for row in self.before as usize + 1..=self.playhead.at as usize {
            self.scenery.effects.step(&Snapshot::read(self.row(row as f64)));
        }
    }
}

impl Show for Viewer {
    fn tuning(&self) -> &dyn Reflect {
        &()
    }

    fn picture(&mut self, moment: Moment) -> Picture {
        let at = self.before + (self.playhead.at - self.before) * moment.share;
        let (now, features) = (self.snapshot(at), self.ride.features());
        let mut frames: Vec<_> = features
            .iter()
            .enumerate()
            .map(|(index, placed)| {
                self.ride
                    .feature_frame(index)
                    .filter(|_| !matches!(placed.feature, Feature::Gate(_)))
            })
            .collect();
        let stored = self.row(at)[Snapshot::NUMBERS..].as_chunks::<FRAME_NUMBERS>().0;
        // If the level has been edited since, its features are left where they start.
        if stored.len() == changing(features).count() {
            changing(features)
                .zip(stored)
                .for_each(|(feature, stored)| frames[feature] = read_frame(stored));
        }
        let sight = Sight {
            pose: now.pose,
            view: self.view(&now),
            feature: &|feature| frames[feature],
            next_gate: None,
            marker: None,
            ghost: None,
            seconds: at * TICK,
        };
        self.scenery.picture(&sight, moment)
    }

    fn status(&self) -> Option<Status> {
        let Playhead { at, last, paused, speed, .. } = self.playhead;
        Some(Status {
            tally: if paused {
                "Paused".to_owned()
            } else {
                format!("Replay at {:.0}%", 100.0 * SPEEDS[speed])
            },
            seconds: Some(at * TICK),
            score: Some(self.snapshot(at).score),
            meter: Some(Meter::Timeline(2.0 * at / last.max(1.0) - 1.0)),
            ..Status::default()
        })
    }

    fn listen(&self, cues: &mut Cues) {
        cues.music = Some(Sound::SkateMusic);
    }
}
