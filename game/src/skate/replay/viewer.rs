//! Watching a replay: pause, scrub, slow motion and a camera that orbits the rider.

use super::{Replay, version_1};
use crate::error::Error;
use crate::input::Switch::{Key, Pad};
use crate::input::{Action, Button, Devices, KeyCode, Stick};
use crate::mode::{About, Lit, Mode, Options, write_trace_line};
use crate::render::{Framing, Picture};
use crate::scene::convert::to_glam;
use crate::skate::nodes::rider::Character;
use crate::skate::park::{LivePark, Park};
use crate::skate::view::{Contents, Effects, ParkView};
use crate::sound::{Cues, Sound};
use crate::ui::{Meter, Status};
use driftlight_sim::TICK;
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::{Ride, Snapshot};
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node};
use glam::{DQuat, DVec2, DVec3};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::rc::Rc;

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

const ABOUT: About = About {
    name: "replay",
    actions: &[&PAUSE, &SLOW, &BACK, &ON, &RESET, &ORBIT[0], &ORBIT[1]],
    hints: &[
        ("{pause}", "Pause"),
        ("{back on}", "Scrub"),
        ("{slow}", "Slow motion"),
        ("{left right}", "Orbit"),
        ("{reset}", "Chase camera"),
        ("{menu}", "Menu"),
    ],
};

/// Rows a tick: the speeds that slow motion goes through, and scrubbing while playing and paused.
const SPEEDS: [f64; 3] = [1.0, 0.4, 0.12];
const SCRUB: [f64; 2] = [6.0, 0.7];
/// Rows shown before the rider first moves.
const LEAD_IN: usize = 40;
/// In rad/s and metres.
const ORBIT_RATE: f64 = 2.2;
const ORBIT_RADIUS: f64 = 3.2;

#[derive(Clone, Copy, Default)]
struct Input {
    scrub: f64,
    orbit: DVec2,
    pause: bool,
    slow: bool,
    reset: bool,
}

#[derive(Default, serde::Serialize)]
struct Playhead {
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
    replay: Replay,
    park: Rc<Park>,
    rider: Character,
    /// Its scripts and animations never run: the replay says where everything was.
    live: LivePark,
    /// For each of the replay's nodes that the level still has.
    nodes: Vec<Option<Handle<Node>>>,
    /// It is never stepped, and only gives the camera and the shadow their terrain.
    ride: Ride,
    view: ParkView,
    lit: BTreeSet<usize>,
    playhead: Playhead,
    before: f64,
    /// The chase camera's heading when the player took over, which the orbit turns from.
    bearing: f64,
}

impl Playhead {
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
}

impl Viewer {
    pub fn new(replay: Replay, park: Rc<Park>) -> Result<Self, Error> {
        // The level's own start may be unfit, and the pools of light are round where the ride began.
        let start = Snapshot::read(replay.path.row(0).unwrap_or_default()).pose.wheels.position;
        let spawn = (!park.faults(None).is_empty()).then(|| start.to_array().into());
        let options = Options { spawn, goofy: replay.source.goofy, ..Options::default() };
        let (ride, rider) = (park.ride(&options)?, park.character(&options)?);
        let live = park.bring_to_life(&rider, options.goofy);
        let moved = replay.snapshots().position(|snapshot| snapshot.velocity != DVec3::ZERO);
        let first = moved.unwrap_or(0).saturating_sub(LEAD_IN) as f64;
        let (last, lit) =
            (replay.path.ticks().saturating_sub(1) as f64, lit_at(&replay, &park, first));
        let mut viewer = Self {
            playhead: Playhead { at: first, first, last, ..Playhead::default() },
            nodes: replay.nodes.iter().map(|track| track.find(live.graph())).collect(),
            view: ParkView::new(&ride, live.graph(), &lit),
            before: first,
            bearing: 0.0,
            replay,
            park,
            rider,
            live,
            ride,
            lit,
        };
        viewer.go_to(first);
        Ok(viewer)
    }

    /// Puts the scene as it was at a row, or between two.
    fn go_to(&mut self, at: f64) -> Snapshot {
        let (now, graph) = (self.snapshot(at), self.live.scene.graph_mut());
        for (track, node) in self.replay.nodes.iter().zip(&self.nodes) {
            node.iter().for_each(|node| track.state(at).apply(&mut graph[*node]));
        }
        let row = self.replay.path.row(at as usize).unwrap_or_default();
        version_1::show_features(row, self.ride.features(), &mut self.live);
        self.live.rider.follow(self.live.scene.graph_mut(), &now.pose);
        self.live.scene.graph_mut().update_hierarchical_data();
        self.live.follow_solids(self.ride.world_mut());
        now
    }

    fn row(&self, at: f64) -> &[f32] {
        self.replay.path.row(at.min(self.playhead.last) as usize).unwrap_or_default()
    }

    fn snapshot(&self, at: f64) -> Snapshot {
        Snapshot::read(self.row(at)).lerp(&Snapshot::read(self.row(at + 1.0)), at.fract())
    }

    fn camera(&self, now: &Snapshot) -> View {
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

impl Input {
    fn read(devices: &mut Devices) -> Self {
        let orbit = devices.pad_of(&ORBIT)
            + devices.stick(Stick::Left)
            + devices.stick(Stick::Right)
            + devices.take_drag(20.0) * DVec2::new(-0.1, 0.1);
        Self {
            scrub: devices.axis(&BACK, &ON),
            orbit,
            pause: devices.wants(&PAUSE),
            slow: devices.wants(&SLOW),
            reset: devices.wants(&RESET),
        }
    }
}

impl Mode for Viewer {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn step(&mut self, _: u64, devices: &mut Devices) {
        if self.playhead.orbit.is_none() {
            let view = self.snapshot(self.playhead.at).view;
            self.bearing = (view.position.x - view.target.x).atan2(view.position.z - view.target.z);
        }
        self.before = self.playhead.at;
        self.playhead.step(&Input::read(devices));
        let lit = lit_at(&self.replay, &self.park, self.playhead.at);
        if lit.len() < self.lit.len() {
            self.view.relight(&self.ride, self.live.graph(), &lit);
        }
        self.lit = lit;
        if self.playhead.at < self.before {
            (self.before, self.view.effects) = (self.playhead.at, Effects::new());
        }
        for row in self.before as usize + 1..=self.playhead.at as usize {
            self.view.effects.step(&Snapshot::read(self.row(row as f64)));
            self.view.daylight.step(&self.lit);
            self.live.scene.step_particles();
        }
        self.go_to(self.playhead.at);
        self.live.scene.settle();
    }

    fn write_trace(&self, tick: u64, out: &mut dyn Write) -> io::Result<()> {
        #[derive(serde::Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            playhead: &'a Playhead,
            /// How many beacons shine.
            lit: usize,
        }
        write_trace_line(tick, Line { playhead: &self.playhead, lit: self.lit.len() }, out)
    }

    fn picture(&mut self, framing: Framing) -> Picture {
        let at = self.before + (self.playhead.at - self.before) * framing.share;
        let now = self.go_to(at);
        // No tick comes to do this while a menu is open.
        self.live.scene.settle();
        let contents = Contents {
            park: &self.park,
            live: &self.live,
            terrain: self.ride.terrain(),
            place: &|node| to_glam(&node.global_transform()),
            rider: &self.rider,
            pose: now.pose,
            view: self.camera(&now),
            lit: &self.lit,
            gates: &[],
            marker: None,
            ghost: None,
            seconds: at * TICK,
        };
        self.view.picture(&contents, framing)
    }

    fn graph(&self) -> Option<&Graph> {
        Some(self.live.graph())
    }

    fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.replay.warnings)
    }

    fn status(&self) -> Status {
        let Playhead { at, last, paused, speed, .. } = self.playhead;
        Status {
            tally: if paused {
                "Paused".to_owned()
            } else {
                format!("Replay at {:.0}%", 100.0 * SPEEDS[speed])
            },
            seconds: Some(at * TICK),
            score: Some(self.snapshot(at).score),
            meter: Some(Meter::Timeline(2.0 * at / last.max(1.0) - 1.0)),
            ..Status::default()
        }
    }

    fn listen(&self, cues: &mut Cues) {
        cues.music = Some(Sound::SkateMusic);
    }
}

fn lit_at(replay: &Replay, park: &Park, at: f64) -> BTreeSet<usize> {
    let names =
        replay.lit.iter().filter(|(_, row)| **row as f64 <= at).map(|(name, _)| name.clone());
    park.beacons(&Lit::Named(names.collect()))
}
