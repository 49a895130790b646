//! Watching a replay: pause, scrub, slow motion and a camera that orbits the rider.

use super::playhead::{ABOUT, ABOUT_A_PARTY, Playhead, SPEEDS};
use super::{Replay, SEAT_NUMBERS, version_1};
use crate::error::Error;
use crate::input::Devices;
use crate::mode::{About, Lit, Mode, Options, Seat, write_trace_line};
use crate::render::{Framing, Picture};
use crate::scene::convert::to_glam;
use crate::skate::nodes::rider::Character;
use crate::skate::park::{LivePark, Park};
use crate::skate::view::{Contents, ParkView, RiderView};
use crate::sound::{Cues, Sound};
use crate::ui::{Status, Timeline};
use driftlight_sim::TICK;
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::{Ride, Snapshot};
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node};
use glam::{DQuat, DVec3};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::rc::Rc;

/// Rows shown before the rider first moves.
const LEAD_IN: usize = 40;
/// In metres.
const ORBIT_RADIUS: f64 = 3.2;

pub struct Viewer {
    replay: Replay,
    park: Rc<Park>,
    riders: Vec<Character>,
    /// Empty for a ride alone.
    seats: Vec<Seat>,
    /// The rider that was asked for.
    chosen: usize,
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

impl Viewer {
    pub fn new(replay: Replay, park: Rc<Park>) -> Result<Self, Error> {
        // The level's own start may be unfit.
        let start = Snapshot::read(replay.path.row(0).unwrap_or_default()).pose.wheels.position;
        let spawn = (!park.faults(None).is_empty()).then(|| start.to_array().into());
        let options = Options {
            spawn,
            goofy: replay.source.goofy,
            wear: replay.source.wear.clone(),
            ..Options::default()
        };
        let (ride, seats) = (park.ride(&options)?, replay.source.seats());
        let riders = if seats.is_empty() {
            vec![park.character(&options)?]
        } else {
            park.characters(&seats)?
        };
        let stances = seats.iter().map(|seat| seat.goofy).chain([options.goofy]);
        let live = park.bring_all_to_life(&Vec::from_iter(riders.iter().zip(stances)));
        let is_moving = |row: &[f32]| {
            (0..riders.len())
                .any(|rider| Snapshot::read(&row[rider * SEAT_NUMBERS..]).velocity != DVec3::ZERO)
        };
        let moved = (0..).map_while(|row| replay.path.row(row)).position(is_moving);
        let first = moved.unwrap_or(0).saturating_sub(LEAD_IN) as f64;
        let (last, lit) =
            (replay.path.ticks().saturating_sub(1) as f64, lit_at(&replay, &park, first));
        let mut viewer = Self {
            playhead: Playhead::new(first, last),
            nodes: replay.nodes.iter().map(|track| track.find(live.graph())).collect(),
            view: ParkView::new(&ride, &lit),
            before: first,
            bearing: 0.0,
            replay,
            park,
            riders,
            seats,
            chosen: 0,
            live,
            ride,
            lit,
        };
        viewer.go_to(first);
        Ok(viewer)
    }

    /// Goes to a share of the way through.
    pub fn seek(&mut self, share: f64) {
        self.jump_to((share.clamp(0.0, 1.0) * self.playhead.last).round());
    }

    /// Plays from the start mark.
    pub fn rewind(&mut self) {
        self.playhead.paused = false;
        self.jump_to(self.playhead.first);
    }

    /// How long it takes from one mark to the other, at its present speed.
    pub fn trimmed_ticks(&self) -> f64 {
        (self.playhead.until - self.playhead.first) / SPEEDS[self.playhead.speed]
    }

    pub fn level_name(&self) -> String {
        self.replay.level_name()
    }

    fn jump_to(&mut self, at: f64) {
        (self.playhead.at, self.before) = (at, at);
        self.view.clear_effects();
        self.lit = lit_at(&self.replay, &self.park, at);
        self.view.relight(&self.ride, &self.lit);
    }

    /// Puts the scene as it was at a row, or between two.
    fn go_to(&mut self, at: f64) -> Vec<Snapshot> {
        let (now, graph) = (self.snapshots(at), self.live.scene.graph_mut());
        for (track, node) in self.replay.nodes.iter().zip(&self.nodes) {
            node.iter().for_each(|node| track.state(at).apply(&mut graph[*node]));
        }
        let row = self.replay.path.row(at as usize).unwrap_or_default();
        if self.seats.is_empty() {
            version_1::show_features(row, self.ride.features(), &mut self.live);
        }
        for (nodes, now) in self.live.riders.iter().zip(&now) {
            nodes.follow(self.live.scene.graph_mut(), &now.pose);
        }
        self.live.scene.graph_mut().update_hierarchical_data();
        self.live.follow_solids(self.ride.world_mut());
        now
    }

    fn row(&self, at: f64) -> &[f32] {
        self.replay.path.row(at.min(self.playhead.last) as usize).unwrap_or_default()
    }

    /// Of each rider.
    fn snapshots(&self, at: f64) -> Vec<Snapshot> {
        let read = |rider: usize, at: f64| Snapshot::read(&self.row(at)[rider * SEAT_NUMBERS..]);
        (0..self.riders.len())
            .map(|rider| read(rider, at).lerp(&read(rider, at + 1.0), at.fract()))
            .collect()
    }

    fn is_riding(&self, rider: usize, at: f64) -> bool {
        self.seats.is_empty() || self.row(at)[rider * SEAT_NUMBERS + Snapshot::NUMBERS] > 0.5
    }

    /// The one that was asked for, or while that is out of the park, the next that is in it.
    fn followed(&self) -> usize {
        let mut riders =
            (0..self.riders.len()).map(|step| (self.chosen + step) % self.riders.len());
        riders.find(|rider| self.is_riding(*rider, self.playhead.at)).unwrap_or(self.chosen)
    }

    /// By piece, in Graffiti.
    fn owners(&self, at: f64) -> Vec<Option<usize>> {
        let mut owners =
            vec![None; if self.replay.paint.is_empty() { 0 } else { self.park.canvas().pieces() }];
        for (_, piece, owner) in self.replay.paint.iter().filter(|(row, ..)| *row as f64 <= at) {
            owners.get_mut(*piece).into_iter().for_each(|own| *own = *owner);
        }
        owners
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

impl Mode for Viewer {
    fn about(&self) -> &'static About {
        if self.seats.is_empty() { &ABOUT } else { &ABOUT_A_PARTY }
    }

    fn step(&mut self, _: u64, devices: &mut Devices) {
        if self.playhead.orbit.is_none() {
            let view = self.snapshots(self.playhead.at)[self.followed()].view;
            self.bearing = (view.position.x - view.target.x).atan2(view.position.z - view.target.z);
        }
        self.before = self.playhead.at;
        self.playhead.step(devices);
        if self.playhead.wants_next {
            self.chosen = (self.followed() + 1) % self.riders.len();
        }
        let lit = lit_at(&self.replay, &self.park, self.playhead.at);
        if lit.len() < self.lit.len() {
            self.view.relight(&self.ride, &lit);
        }
        self.lit = lit;
        if self.playhead.at < self.before {
            self.before = self.playhead.at;
            self.view.clear_effects();
        }
        for row in self.before as usize + 1..=self.playhead.at as usize {
            self.view.step(&self.snapshots(row as f64), &self.lit);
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
            /// The rider that the camera follows.
            following: usize,
            /// That rider's.
            vel: DVec3,
        }
        write_trace_line(
            tick,
            Line {
                playhead: &self.playhead,
                lit: self.lit.len(),
                following: self.followed(),
                vel: self.snapshots(self.playhead.at)[self.followed()].velocity,
            },
            out,
        )
    }

    fn picture(&mut self, framing: Framing) -> Picture {
        let at = self.before + (self.playhead.at - self.before) * framing.share;
        let now = self.go_to(at);
        // No tick comes to do this while a menu is open.
        self.live.scene.settle();
        let posed = |(index, (rider, now)): (usize, (_, &Snapshot))| {
            (rider, self.is_riding(index, at).then_some(now.pose))
        };
        let contents = Contents {
            park: &self.park,
            live: &self.live,
            terrain: self.ride.terrain(),
            place: &|node| to_glam(&node.global_transform()),
            riders: &Vec::from_iter(self.riders.iter().zip(&now).enumerate().map(posed)),
            owners: &self.owners(at),
            spots: &[],
            ghost: None,
            seconds: at * TICK,
        };
        let rider = self.followed();
        let sight =
            RiderView { rider, view: self.camera(&now[rider]), gates: Vec::new(), marker: None };
        self.view.picture(&contents, &[sight], framing)
    }

    fn graph(&self) -> Option<&Graph> {
        Some(self.live.graph())
    }

    fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.replay.warnings)
    }

    fn busy_with(&self) -> Option<String> {
        self.view.busy_with()
    }

    fn is_awaiting_scenery(&self) -> bool {
        self.view.is_awaiting_scenery()
    }

    fn status(&self) -> Status {
        let Playhead { at, first, until, last, paused, speed, .. } = self.playhead;
        Status {
            tally: if paused {
                "Paused".to_owned()
            } else {
                format!("Replay at {:.0}%", 100.0 * SPEEDS[speed])
            },
            seconds: Some(at * TICK),
            score: Some(self.snapshots(at)[self.followed()].score),
            badge: self.seats.get(self.followed()).map(|seat| (seat.name(), seat.paint())),
            timeline: Some(Timeline {
                at: at / last.max(1.0),
                kept: [first, until].map(|mark| mark / last.max(1.0)),
            }),
            ..Status::default()
        }
    }

    fn listen(&self, cues: &mut Cues) {
        cues.music = Some(self.music());
    }

    fn music(&self) -> Sound {
        self.park.music()
    }
}

fn lit_at(replay: &Replay, park: &Park, at: f64) -> BTreeSet<usize> {
    let names =
        replay.lit.iter().filter(|(_, row)| **row as f64 <= at).map(|(name, _)| name.clone());
    park.beacons(&Lit::Named(names.collect()))
}
