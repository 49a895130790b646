//! An outing being played: its controls, its record, and its picture between any two ticks.

use super::replay::{Recorder, Replay, Source};
use super::scenery::{Scenery, Sight};
use super::status::Ticker;
use super::{bindings, overlay, sounds};
use crate::controls::{Action, Devices};
use crate::draw::material::OVERLAY;
use crate::draw::{Drawing, Ink, Layer, Picture, new_surface, refill};
use crate::mode::{Hint, Mode, Moment, News, Show, Status};
use crate::saves::{Rival, Settings};
use crate::sound::Cues;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::feature::Feature;
use driftlight_sim::skate::outing::{Outing, Way};
use driftlight_sim::skate::tricks::{Trick, TrickTuning};
use driftlight_sim::skate::{Event, Input, Snapshot, Touch};
use driftlight_sim::{Rules, TICK};
use fyrox::core::reflect::Reflect;
use fyrox::scene::mesh::surface::SurfaceResource;

pub(crate) struct Stage {
    outing: Outing,
    scenery: Scenery,
    /// A tick ago, and now.
    snapshots: [Snapshot; 2],
    trick_before: Option<Trick>,
    ticker: Ticker,
    source: Source,
    /// Only a player's ride is recorded.
    recorder: Option<Recorder>,
    rival: Rival,
    /// As it is with no assists.
    unassisted: TrickTuning,
    shakes: bool,
    ticks: u64,
    overlay: SurfaceResource,
}

impl Stage {
    pub(super) fn new(outing: Outing, scenery: Scenery, source: Source) -> Self {
        Self {
            snapshots: [Snapshot::of(outing.ride()); 2],
            unassisted: outing.ride().tuning().tricks.clone(),
            trick_before: None,
            ticker: Ticker::default(),
            recorder: None,
            rival: Rival::default(),
            shakes: true,
            ticks: 0,
            overlay: new_surface(&Mesh::<Ink>::default()),
            outing,
            scenery,
            source,
        }
    }

    pub fn replay(&self) -> Option<Replay> {
        self.recorder
            .as_ref()?
            .replay(self.source.clone(), self.scenery.light.lit_names().collect())
    }

    fn react(&mut self) {
        let ride = self.outing.ride();
        for event in ride.events() {
            match *event {
                Event::Goal { feature } => self.scenery.light.kindle(feature),
                Event::Collect { feature } => {
                    self.scenery.effects.celebrate(ride.features()[feature].position)
                }
                _ => {}
            }
        }
        self.scenery.light.step();
        self.scenery.effects.step(&self.snapshots[1]);
        self.ticker.step(&self.outing);
    }
}

impl Mode for Stage {
    type Rules = Outing;
    const NAME: &'static str = "skate";
    const ACTIONS: &'static [&'static Action] = bindings::ACTIONS;
    const HINTS: &'static [Hint] = bindings::HINTS;

    fn rules(&self) -> &Outing {
        &self.outing
    }

    fn read(&mut self, devices: &mut Devices) -> Input {
        bindings::read(devices, self.snapshots[1].touch == Touch::Wheels)
    }

    fn step(&mut self, input: &Input) {
        self.trick_before = self.outing.ride().tricks().doing().map(|(trick, _)| trick);
        let ticks_before = self.outing.ticks();
        self.outing.step(input);
        (self.snapshots, self.ticks) =
            ([self.snapshots[1], Snapshot::of(self.outing.ride())], self.ticks + 1);
        self.react();
        if let Some(recorder) = &mut self.recorder {
            if self.outing.ticks() < ticks_before {
                recorder.clear();
            }
            recorder.note(*input, self.snapshots[1], self.outing.ride());
        }
        if self.outing.way() == Way::Trial && !self.outing.is_finished() {
            let mut row = Vec::new();
            self.snapshots[1].write(&mut row);
            self.rival.note(self.outing.ticks(), &row);
        }
    }
}

impl Show for Stage {
    fn tuning(&self) -> &dyn Reflect {
        self.outing.ride().tuning()
    }

    fn picture(&mut self, moment: Moment) -> Picture {
        let (ride, now) =
            (self.outing.ride(), self.snapshots[0].lerp(&self.snapshots[1], moment.share));
        let ghost_at = |ticks: u64| self.rival.row(ticks).map(Snapshot::read);
        let ghost =
            ghost_at(self.outing.ticks().saturating_sub(1)).zip(ghost_at(self.outing.ticks()));
        let ghost = ghost
            .filter(|_| !self.outing.is_finished())
            .map(|(before, after)| before.lerp(&after, moment.share).pose);
        let mut view = now.view;
        view.target += self.scenery.effects.shake() * f64::from(self.shakes);
        let is_far_gate = |feature: usize| self.outing.gates().skip(2).any(|gate| gate == feature);
        let sight = Sight {
            pose: now.pose,
            feature: &|feature| ride.feature_frame(feature).filter(|_| !is_far_gate(feature)),
            next_gate: self.outing.gates().next(),
            marker: self.outing.marker(),
            seconds: (self.ticks as f64 + moment.share) * TICK,
            view,
            ghost,
        };
        let mut picture = self.scenery.picture(&sight, moment);
        if moment.overlay {
            refill(&self.overlay, &overlay::mesh(&now.pose, ride.board()));
            picture.drawings.push(Drawing::new(&self.overlay, &OVERLAY, Layer::Overlay));
        }
        picture
    }

    fn status(&self) -> Option<Status> {
        Some(self.ticker.status(&self.outing, &self.scenery.light))
    }

    fn listen(&self, cues: &mut Cues) {
        sounds::listen(self.outing.ride(), self.trick_before, cues);
    }

    fn news(&self) -> Vec<News> {
        let ride = self.outing.ride();
        let news = |event: &Event| match *event {
            Event::Goal { feature } => Some(News::Goal(ride.features()[feature].name.clone())),
            Event::Portal { feature } => match &ride.features()[feature].feature {
                Feature::Portal(portal) => Some(News::Portal(portal.level.clone())),
                _ => None,
            },
            _ => None,
        };
        ride.events().iter().filter_map(news).collect()
    }

    fn adjust(&mut self, settings: &Settings) {
        self.recorder.get_or_insert_with(Recorder::default);
        self.shakes = !settings.no_shake;
        let tricks = &mut self.outing.ride_mut().tuning_mut().tricks;
        tricks.sway = if settings.perfect_balance { 0.0 } else { self.unassisted.sway };
        tricks.bails = if settings.no_bails { 0 } else { self.unassisted.bails };
    }

    fn rival(&mut self) -> Option<&mut Rival> {
        Some(&mut self.rival)
    }
}
