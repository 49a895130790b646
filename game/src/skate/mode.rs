//! An outing being played in a live scene: its controls, its record, and its picture between any two ticks.

use super::bindings::Hands;
use super::floors::Floors;
use super::nodes::rider::Character;
use super::park::{LivePark, Park};
use super::replay::{Recorder, Replay, Source};
use super::routes::Route;
use super::status::Announcements;
use super::view::{Contents, ParkView, Placements, RiderView, overlay};
use super::{bindings, sounds};
use crate::error::Error;
use crate::input::Devices;
use crate::mode::{About, Mode, Options, Outcome, write_trace_line};
use crate::render::material::OVERLAY;
use crate::render::{Drawing, Framing, Ink, Layer, Picture, new_surface, refill};
use crate::saves::{GhostRace, Records, Settings, Wear};
use crate::scene::convert::to_vector;
use crate::sound::{Cues, Sound};
use crate::ui::Status;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::motion::heading_toward;
use driftlight_sim::script::Script;
use driftlight_sim::skate::camera::Vantage;
use driftlight_sim::skate::coach::Coach;
use driftlight_sim::skate::feature::Feature;
use driftlight_sim::skate::outing::{Outing, Standing, Way};
use driftlight_sim::skate::pilot::Pilot;
use driftlight_sim::skate::tricks::book::{self, Demo, Entry};
use driftlight_sim::skate::tricks::{Trick, TrickTuning};
use driftlight_sim::skate::{Event, Input, Ride, Snapshot, Start, board::State};
use driftlight_sim::{Rules, TICK};
use fyrox::core::reflect::Reflect;
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::DVec3;
use serde::Serialize;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::rc::Rc;

pub(crate) const ABOUT: About =
    About { name: "skate", actions: bindings::ACTIONS, hints: bindings::HINTS };

/// Who has the controls.
pub(crate) enum Driver {
    Player(Hands),
    Script(Script<Input>),
    /// It goes back to the start at the end of its route, or when it is lost.
    Pilot(&'static Route, Pilot),
    /// It shows one trick over and over.
    Demo(Demo),
}

pub(crate) struct SkateMode {
    park: Rc<Park>,
    rider: Character,
    source: Source,
    driver: Driver,
    outing: Outing,
    live: LivePark,
    view: ParkView,
    /// A tick ago, and now.
    snapshots: [Snapshot; 2],
    placements: Placements,
    trick_before: Option<Trick>,
    /// Found when it is first listened to.
    floors: RefCell<Floors>,
    announcements: Announcements,
    /// Only a player's ride is recorded.
    recorder: Option<Recorder>,
    coach: Option<Coach>,
    ghosts: GhostRace,
    /// As it is with no assists.
    unassisted: TrickTuning,
    shakes: bool,
    /// With the way that the rider set out.
    vantage: Option<(Vantage, DVec3)>,
    ticks: u64,
    overlay: SurfaceResource,
}

impl SkateMode {
    /// `level` is its name or path, for replays.
    pub fn new(park: Park, level: &str, options: &Options, driver: Driver) -> Result<Self, Error> {
        if options.way == Way::Trial && !park.has_gates() {
            return Err(Error::option("--way", "this level has no gates for a time trial"));
        }
        let outing = park.outing(options)?;
        let (ride, rider) = (outing.ride(), park.character(options)?);
        let mut live = park.bring_to_life(&rider, options.goofy);
        live.follow(&outing);
        Ok(Self {
            view: ParkView::new(ride, outing.outcome(0).lit),
            snapshots: [Snapshot::of(ride); 2],
            unassisted: ride.tuning().tricks.clone(),
            source: Source::new(level, options),
            park: Rc::new(park),
            placements: Placements::default(),
            trick_before: None,
            floors: RefCell::default(),
            announcements: Announcements::default(),
            recorder: None,
            coach: None,
            ghosts: GhostRace::default(),
            shakes: true,
            vantage: options.vantage.map(|vantage| (vantage, ride.board().forward())),
            ticks: 0,
            overlay: new_surface(&Mesh::<Ink>::default()),
            rider,
            driver,
            outing,
            live,
        })
    }

    /// What has been ridden so far, if a player has ridden it.
    pub fn replay(&self) -> Option<Replay> {
        self.recorder.as_ref()?.replay(self.source.clone(), self.outing.ride().features())
    }

    /// As it was loaded, whatever has become of its file.
    pub fn park(&self) -> Rc<Park> {
        self.park.clone()
    }

    /// For a model that seems to be in other units.
    pub fn better_scale(&self) -> Option<f64> {
        self.park.better_scale
    }

    /// Where the rider is, if that is a fit place to start from.
    pub fn start_here(&self) -> Option<Start> {
        let (ride, board) = (self.outing.ride(), self.outing.ride().board());
        let way = board.forward() * if board.is_fakie() { -1.0 } else { 1.0 };
        let start = Start { position: board.position(), heading: heading_toward(way), speed: 0.0 };
        let is_fit =
            matches!(board.state(), State::Ground(_)) && start.fault(self.park.terrain()).is_none();
        (is_fit && !start.rolls_into_the_void(ride.terrain())).then_some(start)
    }

    /// This rider, where the trick book's demonstrations are ridden.
    pub fn in_book(&self) -> Result<Self, Error> {
        let options = Options {
            goofy: self.source.goofy,
            wear: self.source.wear.clone(),
            ..Options::default()
        };
        let park = self.park.with_scene(super::book::scene())?;
        Self::new(park, "", &options, Driver::Player(Hands::default()))
    }

    /// Carries on showing a trick, or starts it afresh. Only for a ride from [`Self::in_book`].
    pub fn demonstrate(&mut self, entry: Entry, vantage: Vantage) {
        if matches!(&self.driver, Driver::Demo(demo) if demo.entry() == entry && !demo.is_over()) {
            return;
        }
        let (demo, world) = (Demo::new(entry), self.outing.ride().world().again());
        let (rest, rig) = (self.rider.rest.clone(), self.rider.tuning.rig.clone());
        let skater = demo.skater(world.terrain(), rest, rig);
        self.vantage = Some((vantage, skater.board().forward()));
        (self.outing, self.driver) =
            (Outing::new(Ride::of(world, skater), Way::Free), Driver::Demo(demo));
        self.snapshots = [Snapshot::of(self.outing.ride()); 2];
        self.view.clear_effects();
    }

    fn input(&mut self, tick: u64, devices: &mut Devices) -> Input {
        match &mut self.driver {
            Driver::Player(hands) => hands.read(devices, self.outing.ride().skater()),
            Driver::Demo(demo) => demo.steer(self.outing.ride().skater()),
            Driver::Script(script) => script.at(tick),
            Driver::Pilot(route, pilot) => {
                let skater = self.outing.ride().skater();
                pilot.steer(skater).unwrap_or_else(|| {
                    *pilot = route.pilot();
                    Input { respawn: true, ..Input::default() }
                })
            }
        }
    }

    /// Everything that follows the rules without changing them.
    fn react(&mut self, input: Input) {
        let (ride, outcome) = (self.outing.ride(), self.outing.outcome(0));
        (self.snapshots, self.ticks) = ([self.snapshots[1], Snapshot::of(ride)], self.ticks + 1);
        for event in ride.events() {
            if let Event::Collect { feature } = *event {
                self.view.celebrate(ride.features()[feature].position);
            }
        }
        self.view.step(&self.snapshots[1..], outcome.lit);
        self.announcements.step(&self.outing);
        self.coach.iter_mut().for_each(|coach| coach.watch(ride.skater()));
        if let Some(recorder) = &mut self.recorder {
            recorder.note(&[(input, self.snapshots[1], None)], &self.live, outcome.lit);
        }
        if self.outing.way() == Way::Trial && !outcome.is_finished {
            let mut row = Vec::new();
            self.snapshots[1].write(&mut row);
            self.ghosts.note(self.outing.ticks(), &row);
        }
        if let Driver::Pilot(_, pilot) = &mut self.driver
            && !input.respawn
            && pilot.watch(ride.skater(), outcome.is_finished).is_err()
        {
            *pilot = Pilot::new([]);
        }
    }
}

impl Mode for SkateMode {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn step(&mut self, tick: u64, devices: &mut Devices) {
        let input = self.input(tick, devices);
        self.trick_before = self.outing.ride().tricks().doing().map(|(trick, _)| trick);
        self.placements.remember(&self.live);
        if self.outing.would_restart(&[input]) {
            self.live = self.park.bring_to_life(&self.rider, self.source.goofy);
            self.placements = Placements::default();
            self.recorder = self.recorder.take().map(|_| Recorder::default());
        } else {
            self.live.lead(self.outing.ride_mut().world_mut());
        }
        self.outing.step(&input);
        self.live.follow(&self.outing);
        self.react(input);
    }

    fn script_end(&self) -> Option<u64> {
        if let Driver::Script(script) = &self.driver { script.last_tick() } else { None }
    }

    fn write_trace(&self, tick: u64, out: &mut dyn Write) -> io::Result<()> {
        write_trace_line(tick, rider_line(&self.outing, 0, &self.rider), out)
    }

    fn tuning(&self) -> &dyn Reflect {
        self.outing.ride().tuning()
    }

    fn outcome(&self) -> Outcome {
        let (ride, outcome) = (self.outing.ride(), self.outing.outcome(0));
        let portal = |event: &Event| match *event {
            Event::Portal { feature } => match &ride.features()[feature].feature {
                Feature::Portal(portal) => Some(portal.level.clone()),
                _ => None,
            },
            _ => None,
        };
        let gap = |event: &Event| match *event {
            Event::Trick { trick: Trick::Gap(feature), .. } => {
                Some(ride.features()[feature].name.clone())
            }
            _ => None,
        };
        Outcome {
            is_finished: outcome.is_finished,
            score: outcome.score,
            seconds: outcome.seconds,
            lit: outcome.lit.iter().map(|beacon| self.park.goal_key(*beacon).to_owned()).collect(),
            gaps: ride.events().iter().filter_map(gap).collect(),
            highlights: outcome.highlights,
            portal: ride.events().iter().find_map(portal),
            tricks: ride.events().iter().filter_map(book::name_landed).collect(),
            tips: self.coach.iter().flat_map(Coach::known).map(Into::into).collect(),
        }
    }

    fn nearest_goal(&self) -> Option<(String, [u64; 2])> {
        let share = |goal: &Standing| goal.reached as f64 / goal.needed as f64;
        let lit = self.outing.outcome(0).lit;
        let dark = self.outing.goals().filter(|goal| !lit.contains(&goal.feature));
        let nearest = dark.min_by(|a, b| share(b).total_cmp(&share(a)))?;
        Some((
            self.outing.ride().features()[nearest.feature].name.clone(),
            [nearest.reached, nearest.needed],
        ))
    }

    fn music(&self) -> Sound {
        self.park.music()
    }

    fn dress(&mut self, wear: &Wear) {
        (self.rider.wear, self.source.wear) = (wear.clone(), wear.clone());
    }

    fn picture(&mut self, framing: Framing) -> Picture {
        let (ride, now) =
            (self.outing.ride(), self.snapshots[0].lerp(&self.snapshots[1], framing.share));
        let ghost_at = |ticks: u64| self.ghosts.row(ticks).map(Snapshot::read);
        let ghost =
            ghost_at(self.outing.ticks().saturating_sub(1)).zip(ghost_at(self.outing.ticks()));
        let ghost = ghost
            .filter(|_| !self.outing.is_finished())
            .map(|(before, after)| before.lerp(&after, framing.share).pose);
        let mut view = now.view;
        view.target += self.view.shake(0) * f64::from(self.shakes);
        let view = self.vantage.map_or(view, |(vantage, ahead)| vantage.view(&now.pose, ahead));
        let contents = Contents {
            park: &self.park,
            live: &self.live,
            terrain: ride.terrain(),
            place: &|node| self.placements.between(node, framing.share),
            riders: &[(&self.rider, Some(now.pose))],
            owners: &[],
            spots: &self.outing.spots(),
            seconds: (self.ticks as f64 + framing.share) * TICK,
            ghost,
        };
        let sight = RiderView {
            rider: 0,
            view,
            gates: self.outing.gates().take(2).collect(),
            marker: self.outing.marker(),
        };
        let mut picture = self.view.picture(&contents, &[sight], framing);
        if framing.overlay {
            refill(&self.overlay, &overlay::mesh(&now.pose, ride.board()));
            picture.drawings.push(Drawing::new(&self.overlay, &OVERLAY, Layer::Overlay));
        }
        picture
    }

    fn busy_with(&self) -> Option<String> {
        self.view.busy_with()
    }

    fn is_awaiting_scenery(&self) -> bool {
        self.view.is_awaiting_scenery()
    }

    fn status(&self) -> Status {
        self.announcements.status(&self.outing, self.coach.as_ref().and_then(Coach::tip))
    }

    fn listen(&self, cues: &mut Cues) {
        cues.music = Some(self.music());
        let ground = self.floors.borrow_mut().under(self.outing.ride().board(), &self.live);
        sounds::listen(self.outing.ride().skater(), ground, self.trick_before, true, cues);
        let view = self.outing.ride().view();
        let [eye, target] = [view.position, view.target].map(|place| to_vector(place.as_vec3()));
        cues.placed = self.live.sounds.heard(self.live.graph(), eye, target);
    }

    fn graph(&self) -> Option<&fyrox::scene::graph::Graph> {
        Some(self.live.graph())
    }

    fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.live.warnings)
    }

    fn record(&mut self) {
        self.recorder = Some(Recorder::default());
    }

    fn adjust(&mut self, settings: &Settings) {
        self.shakes = !settings.no_shake;
        let tricks = &mut self.outing.ride_mut().tuning_mut().tricks;
        tricks.sway = if settings.perfect_balance { 0.0 } else { self.unassisted.sway };
        tricks.bails = if settings.no_bails { 0 } else { self.unassisted.bails };
    }

    fn coach(&mut self, records: &Records) {
        let known = records.tips.iter().filter_map(|name| name.parse().ok());
        // The lessons and the gates have their own things to say.
        self.coach =
            matches!(self.outing.way(), Way::Free | Way::Run).then(|| Coach::knowing(known));
    }

    fn ghosts(&mut self) -> Option<&mut GhostRace> {
        Some(&mut self.ghosts)
    }
}

/// One rider's keys in a trace.
pub(super) fn rider_line(outing: &Outing, index: usize, rider: &Character) -> impl Serialize {
    #[derive(Serialize)]
    struct Line<State> {
        #[serde(flatten)]
        state: State,
        #[serde(skip_serializing_if = "Option::is_none")]
        bones: Option<BTreeMap<&'static str, DVec3>>,
    }

    let pose = outing.ride().skaters()[index].pose();
    Line {
        state: outing.trace_of(index),
        bones: rider.figure.as_ref().map(|figure| figure.bones(pose, &rider.rest)),
    }
}
