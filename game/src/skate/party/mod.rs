//! A game among several riders in a live scene: who steers each, and a view for each who watches.

mod showing;
mod status;

pub(crate) use status::{in_words, ordinal, title_of};

use super::bindings::Hands;
use super::combo_line::ComboWatch;
use super::floors::Floors;
use super::mode::{ABOUT, rider_line};
use super::nodes::rider::Character;
use super::park::{LivePark, Park};
use super::replay::{Recorder, Replay, Source};
use super::routes;
use super::view::{ParkView, Placements};
use crate::error::Error;
use crate::input::{Controller, Devices};
use crate::mode::{
    About, Gathering, Mode, Options, Outcome, Seat, Taker, read_script, write_trace_line,
};
use crate::render::{Framing, Picture};
use crate::sound::{Cues, Sound};
use crate::ui::PaneHud;
use driftlight_sim::script::Script;
use driftlight_sim::skate::party::{Game, Opponent, Party, Standing, Turn};
use driftlight_sim::skate::skater::Skater;
use driftlight_sim::skate::tricks::Trick;
use driftlight_sim::skate::{Event, Input, Snapshot};
use fyrox::core::reflect::Reflect;
use glam::{DVec3, UVec2};
use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

pub(crate) struct PartyMode {
    park: Rc<Park>,
    level: String,
    options: Options,
    party: Party,
    members: Vec<Member>,
    live: LivePark,
    view: ParkView,
    placements: Placements,
    floors: RefCell<Floors>,
    recorder: Recorder,
    /// Since the countdown ended.
    ticks: u64,
}

struct Member {
    seat: Seat,
    rider: Character,
    steering: Steering,
    /// A tick ago, and now.
    snapshots: [Snapshot; 2],
    trick_before: Option<Trick>,
    combo: ComboWatch,
    /// What has just befallen it, and the ticks left for which that is shown.
    news: Option<(String, u32)>,
    /// The way that it set out.
    ahead: DVec3,
}

enum Steering {
    Hands(Hands),
    Script(Script<Input>),
    Opponent(Opponent),
}

impl PartyMode {
    /// `level` is its name or path.
    pub fn new(
        park: Rc<Park>,
        level: &str,
        options: &Options,
        gathering: &Gathering,
    ) -> Result<Self, Error> {
        let Gathering { game, seats } = gathering;
        if *game == Game::Race && !park.has_gates() {
            return Err(Error::option("--way", "this level has no gates for a race"));
        }
        let (ride, riders) = park.ride_together(options, seats)?;
        let member = |((seat, rider), skater): ((&Seat, Character), &Skater)| {
            let steering = match &seat.taker {
                Taker::Player(_) | Taker::Guest => Steering::Hands(Hands::default()),
                Taker::Script(path) => Steering::Script(read_script(path)?),
                Taker::Pilot(skill) => {
                    let route = routes::for_an_opponent(level, *game, *skill);
                    let route = route.ok_or_else(|| {
                        Error::file(park.path(), "the pilot does not know its way round it")
                    })?;
                    Steering::Opponent(Opponent::new(
                        &route.parts.concat(),
                        ride.skater().start(),
                        *skill,
                    ))
                }
            };
            let (snapshots, ahead) = ([Snapshot::of_skater(skater); 2], skater.board().forward());
            let (trick_before, combo, news) = Default::default();
            Ok(Member {
                seat: seat.clone(),
                rider,
                steering,
                snapshots,
                trick_before,
                combo,
                news,
                ahead,
            })
        };
        let members: Vec<Member> = seats
            .iter()
            .zip(riders)
            .zip(ride.skaters())
            .map(member)
            .collect::<Result<_, Error>>()?;
        let mut party = Party::new(ride, *game, park.beacons(&options.lit), || park.canvas());
        if options.script.is_none() {
            party =
                party.among_friends(seats.iter().any(|seat| matches!(seat.taker, Taker::Pilot(_))));
        }
        let riders: Vec<_> =
            members.iter().map(|member| (&member.rider, member.seat.goofy)).collect();
        let mut mode = Self {
            live: park.bring_all_to_life(&riders),
            view: ParkView::new(party.outing().ride(), party.outing().outcome(0).lit),
            level: level.to_owned(),
            options: options.clone(),
            placements: Placements::default(),
            floors: RefCell::default(),
            recorder: Recorder::default(),
            ticks: 0,
            park,
            party,
            members,
        };
        mode.show();
        Ok(mode)
    }

    /// The same game from its countdown, among those who have not left.
    pub fn rematch(&self) -> Result<Self, Error> {
        let seats = self.members.iter().map(|member| member.seat.clone()).collect();
        let mut again = Self::new(
            self.park.clone(),
            &self.level,
            &self.options,
            &Gathering { game: self.party.game(), seats },
        )?;
        self.left().for_each(|rider| again.leave(rider));
        Ok(again)
    }

    pub fn game(&self) -> Game {
        self.party.game()
    }

    pub fn park(&self) -> Rc<Park> {
        self.park.clone()
    }

    /// Those who have not left, each with its place in the order of joining.
    pub fn seats(&self) -> impl Iterator<Item = (usize, &Seat)> {
        let seats = self.members.iter().map(|member| &member.seat).enumerate();
        seats.filter(|(rider, _)| !self.party.has_left(*rider))
    }

    pub fn standings(&self) -> impl Iterator<Item = (Standing, &Seat)> {
        self.party
            .standings()
            .into_iter()
            .map(|standing| (standing, &self.members[standing.rider].seat))
    }

    /// The gamepad that a rider is being steered with.
    pub fn pad_of(&self, rider: usize, devices: &Devices) -> Option<usize> {
        let is_played =
            matches!(self.members.get(rider)?.seat.taker, Taker::Player(_) | Taker::Guest);
        self.devices_of(rider, devices).pad_in_use().filter(|_| is_played)
    }

    pub fn hand_over(&mut self, rider: usize, controller: Controller) {
        self.members[rider].seat.taker = Taker::Player(controller);
    }

    pub fn leave(&mut self, rider: usize) {
        self.party.leave(rider);
        self.show();
    }

    pub fn replay(&self) -> Option<Replay> {
        let seats: Vec<Seat> = self.members.iter().map(|member| member.seat.clone()).collect();
        let source = Source::new(&self.level, &self.options).among(&seats);
        self.recorder.replay(source, self.party.outing().ride().features())
    }

    fn skaters(&self) -> &[Skater] {
        self.party.outing().ride().skaters()
    }

    fn left(&self) -> impl Iterator<Item = usize> {
        (0..self.members.len()).filter(|rider| self.party.has_left(*rider))
    }

    /// For a guest, any controller will do.
    fn devices_of(&self, rider: usize, devices: &Devices) -> Devices {
        match self.members[rider].seat.taker {
            Taker::Player(controller) => devices.only(controller),
            _ => devices.clone(),
        }
    }

    fn input(&mut self, rider: usize, devices: &Devices) -> Input {
        let (mut own, skater) =
            (self.devices_of(rider, devices), &self.party.outing().ride().skaters()[rider]);
        let outing = self.party.outing();
        let gate =
            outing.gates_of(rider).next().map(|gate| outing.ride().features()[gate].position);
        let turn = self.party.horse().map(|horse| horse.turn);
        match (&mut self.members[rider].steering, turn) {
            (Steering::Hands(hands), _) => hands.read(&mut own, skater),
            (Steering::Script(script), _) => script.at(self.ticks),
            (Steering::Opponent(rival), Some(Turn::Waiting { has_let_go })) => {
                rival.take_turn(self.ticks);
                Input { push: has_let_go, ..Input::default() }
            }
            // Nobody wants to wait while it spins out a combo after the bell.
            (Steering::Opponent(rival), _) if outing.seconds() == Some(0.0) && gate.is_none() => {
                Input { manual: false, revert: false, lean: 0.0, ..rival.steer(skater, gate) }
            }
            (Steering::Opponent(rival), _) => rival.steer(skater, gate),
        }
    }

    /// Puts the scene as the rules have it.
    fn show(&mut self) {
        self.live.follow(self.party.outing());
        (0..self.members.len())
            .for_each(|rider| self.live.show_rider(rider, self.party.is_riding(rider)));
    }

    /// Everything that follows the rules without changing them.
    fn react(&mut self, inputs: &[Input]) {
        let ride = self.party.outing().ride();
        for (member, skater) in self.members.iter_mut().zip(ride.skaters()) {
            member.snapshots = [member.snapshots[1], Snapshot::of_skater(skater)];
            member.combo.step(skater);
            member.news =
                member.news.take().and_then(|(text, left)| Some((text, left.checked_sub(1)?)));
            if let Steering::Opponent(rival) = &mut member.steering {
                rival.watch(skater);
            }
            for event in skater.events() {
                if let Event::Collect { feature } = *event {
                    self.view.celebrate(ride.features()[feature].position);
                }
            }
        }
        let (now, lit): (Vec<Snapshot>, _) = (
            self.members.iter().map(|member| member.snapshots[1]).collect(),
            self.party.outing().outcome(0).lit,
        );
        self.view.step(&now, lit);
        let rows = now
            .into_iter()
            .enumerate()
            .map(|(rider, snapshot)| (inputs[rider], snapshot, Some(self.party.is_riding(rider))));
        self.recorder.note_paint(&self.owners());
        self.recorder.note(&Vec::from_iter(rows), &self.live, lit);
    }

    /// By piece.
    fn owners(&self) -> Vec<Option<usize>> {
        self.party.tags().iter().map(|tag| tag.map(|tag| tag.rider)).collect()
    }
}

impl Mode for PartyMode {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn step(&mut self, _: u64, devices: &mut Devices) {
        if self.party.countdown().is_some() {
            return self.party.step(&[]);
        }
        let inputs: Vec<Input> =
            (0..self.members.len()).map(|rider| self.input(rider, devices)).collect();
        for (member, skater) in self.members.iter_mut().zip(self.party.outing().ride().skaters()) {
            member.trick_before = skater.tricks().doing().map(|(trick, _)| trick);
        }
        self.placements.remember(&self.live);
        self.live.lead(self.party.ride_mut().world_mut());
        let owners = self.owners();
        self.party.step(&inputs);
        self.ticks += 1;
        self.show();
        self.react(&inputs);
        self.announce(&owners);
    }

    fn script_end(&self) -> Option<u64> {
        let end = |member: &Member| {
            if let Steering::Script(script) = &member.steering { script.last_tick() } else { None }
        };
        self.members.iter().filter_map(end).max()
    }

    fn write_trace(&self, tick: u64, out: &mut dyn Write) -> io::Result<()> {
        #[derive(serde::Serialize)]
        struct Line<Rider> {
            #[serde(flatten)]
            first: Rider,
            riders: Vec<Rider>,
        }

        let line =
            |rider: usize| rider_line(self.party.outing(), rider, &self.members[rider].rider);
        write_trace_line(
            tick,
            Line { first: line(0), riders: (0..self.members.len()).map(line).collect() },
            out,
        )
    }

    fn tuning(&self) -> &dyn Reflect {
        self.party.outing().ride().tuning()
    }

    fn outcome(&self) -> Outcome {
        Outcome { is_finished: self.party.is_over(), ..Outcome::default() }
    }

    fn picture(&mut self, framing: Framing) -> Picture {
        self.views(framing)
    }

    fn listen(&self, cues: &mut Cues) {
        self.sound(cues);
    }

    fn panes(&self, size: UVec2, devices: &Devices, with_hints: bool) -> Vec<PaneHud> {
        self.huds(size, devices, with_hints)
    }

    fn busy_with(&self) -> Option<String> {
        self.view.busy_with()
    }

    fn is_awaiting_scenery(&self) -> bool {
        self.view.is_awaiting_scenery()
    }

    fn music(&self) -> Sound {
        self.park.music()
    }

    fn graph(&self) -> Option<&fyrox::scene::graph::Graph> {
        Some(self.live.graph())
    }

    fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.live.warnings)
    }
}
