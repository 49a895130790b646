//! Playing with friends, from the lobby on: starting a game, pads that drop out, and leaving.

use super::screens::{Screen, cycle};
use super::{App, loading::FIRST_PARK};
use crate::input::Switch::{Key, Pad};
use crate::input::{Button, Controller, DeviceEvent, KeyCode, Stick, Switch};
use crate::level::{Game as Mode, Run};
use crate::mode::{Lit, Options, Taker};
use crate::skate::{PartyMode, routes};
use crate::sound::Sound;
use crate::ui::menu::tilted;
use driftlight_sim::skate::outing::Way;
use driftlight_sim::skate::party::{Game, MOST_RIDERS, Skill};
use std::any::Any;
use std::path::Path;

/// What is chosen for everyone, once they have joined.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Game,
    Level,
    Guests,
    Pilots,
    Skill,
}

impl App {
    /// If it `is_asked_for` and is empty, whoever asked has joined.
    pub(super) fn open_lobby(&mut self, is_asked_for: bool) {
        self.unplugged.iter().for_each(|pad| self.lobby.leave(Controller::Pad(*pad)));
        self.lobby.players.iter_mut().for_each(|player| player.is_ready = false);
        if is_asked_for && self.lobby.players.is_empty() {
            self.join(self.devices.pad_in_use().map_or(Controller::LeftKeys, Controller::Pad));
        }
        self.open(Screen::Lobby);
    }

    fn join(&mut self, controller: Controller) {
        let settings = &self.saves.settings;
        let own = settings.rider_among(&settings.riders(self.library.riders()));
        let usual = settings.rider_among(&[]);
        self.lobby.join(controller, if self.lobby.players.is_empty() { &own } else { &usual });
    }

    pub(super) fn work_lobby(&mut self, event: DeviceEvent, pressed: Option<Switch>) {
        let Some(switch) = pressed.or_else(|| self.tilt_in_lobby(event.pad()?)) else { return };
        let (controller, riders) = (
            Controller::of(switch, event.pad()),
            self.saves.settings.riders(self.library.riders()),
        );
        let is_to_join = matches!(
            switch,
            Pad(_) | Key(KeyCode::Space | KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::KeyM)
        );
        match self.lobby.place_of(controller) {
            _ if switch == Key(KeyCode::Escape) => return self.open(self.home()),
            Some(place) => self.lobby.work(place, switch, &riders),
            None if switch == Pad(Button::East) && self.lobby.players.is_empty() => {
                return self.open(self.home());
            }
            None if is_to_join => self.join(controller),
            None => return,
        }
        self.cues.play_at(Sound::Tick, 0.5, 1.0);
        self.devices.swallow(switch);
        if self.lobby.is_ready() { self.open_games() } else { self.open(Screen::Lobby) }
    }

    fn tilt_in_lobby(&mut self, pad: usize) -> Option<Switch> {
        let (place, stick) = (
            self.lobby.place_of(Controller::Pad(pad))?,
            self.devices.only(Controller::Pad(pad)).stick(Stick::Left),
        );
        tilted(stick, &mut self.lobby.players[place].is_tilted)
    }

    /// With the choices brought into line with one another.
    pub(super) fn open_games(&mut self) {
        self.unplugged.iter().for_each(|pad| self.lobby.leave(Controller::Pad(*pad)));
        if self.lobby.players.is_empty() {
            return self.open_lobby(false);
        }
        let (levels, lobby) = (self.party_levels(), &mut self.lobby);
        if !levels.contains(&lobby.level) {
            lobby.level = levels.first().map_or(FIRST_PARK.to_owned(), String::clone);
        }
        let room = MOST_RIDERS - lobby.players.len();
        lobby.guests = if lobby.game == Game::Horse { lobby.guests.min(room) } else { 0 };
        let has_route = routes::for_an_opponent(&lobby.level, lobby.game, lobby.skill).is_some();
        lobby.pilots = if has_route { lobby.pilots.min(room - lobby.guests) } else { 0 };
        self.open(Screen::Games);
    }

    /// Every park, locked or not, and then the player's models. A race needs gates.
    fn party_levels(&self) -> Vec<String> {
        let is_race = self.lobby.game == Game::Race;
        let parks = self
            .catalogue
            .levels_of(Mode::Skate)
            .filter(|park| !is_race || park.ways.contains(&Way::Trial));
        let models = self
            .saves
            .settings
            .models
            .keys()
            .filter(|model| !is_race && crate::platform::is_file(Path::new(model)));
        parks.map(|park| &park.name).chain(models).cloned().collect()
    }

    pub(super) fn choose(&mut self, choice: Choice, step: i32) {
        let (levels, lobby) = (self.party_levels(), &mut self.lobby);
        let room = MOST_RIDERS - lobby.players.len();
        match choice {
            Choice::Game => cycle(&mut lobby.game, &Game::ALL, step),
            Choice::Level => cycle(&mut lobby.level, &levels, step),
            Choice::Guests => cycle(&mut lobby.guests, &Vec::from_iter(0..=room), step),
            Choice::Pilots => {
                cycle(&mut lobby.pilots, &Vec::from_iter(0..=room - lobby.guests), step)
            }
            Choice::Skill => cycle(&mut lobby.skill, &Skill::ALL, step),
        }
        self.open_games();
    }

    pub(super) fn start_party(&mut self) {
        let party = self.lobby.gathering();
        if party.seats.len() < 2 {
            let remedy = if self.lobby.game == Game::Horse {
                "someone to pass the pad to"
            } else {
                "a friend"
            };
            return self.notices.answer(format!("It takes two. Add a pilot, or {remedy}."));
        }
        let options = Options { party: Some(party), lit: Lit::All, ..Options::default() };
        self.play(self.lobby.level.clone().into(), options);
    }

    pub(super) fn rematch(&mut self) {
        if partying(&self.run).is_some_and(|party| party.seats().count() < 2) {
            return self.open_games();
        }
        match partying(&self.run).map(PartyMode::rematch) {
            Some(Ok(again)) => (self.run, self.menu) = (self.run.again_with(again), None),
            Some(Err(error)) => self.open(Screen::Refusal(error.to_string())),
            None => {}
        }
        self.wait_for_pads();
    }

    /// A game that is over needs nobody's pad, and nobody can leave it.
    pub(super) fn wait_for_pads(&mut self) {
        if self.stranded().is_some() && !self.run.mode().outcome().is_finished {
            self.open(Screen::Pause);
        }
    }

    /// The first rider whose pad has dropped out, and that pad.
    pub(super) fn stranded(&self) -> Option<(usize, usize)> {
        partying(&self.run)?.seats().find_map(|(rider, seat)| match seat.taker {
            Taker::Player(Controller::Pad(pad)) if self.unplugged.contains(&pad) => {
                Some((rider, pad))
            }
            _ => None,
        })
    }

    /// A pad that drops out pauses the game. It gets its rider back with a press, and so does any
    /// pad that has none, as one may return under another number. Returns whether that was done.
    pub(super) fn follow_pads(&mut self, event: DeviceEvent, pressed: Option<Switch>) -> bool {
        if let DeviceEvent::PadUnplugged { pad } = event {
            self.unplugged.insert(pad);
            match self.menu {
                Some((Screen::Lobby, _)) => self.open_lobby(false),
                Some((Screen::Games, _)) => self.open_games(),
                _ => self.wait_for_pads(),
            }
            return false;
        }
        let Some((pad, switch)) = event.pad().zip(pressed) else { return false };
        let has_rider = |party: &PartyMode| {
            party
                .seats()
                .find(|(_, seat)| seat.taker == Taker::Player(Controller::Pad(pad)))
                .map(|(rider, _)| rider)
        };
        let (own, stranded) = (partying(&self.run).and_then(has_rider), self.stranded());
        let is_at_game = matches!(self.menu, Some((Screen::Pause | Screen::Results, _)));
        match (self.unplugged.remove(&pad), own, stranded) {
            _ if !is_at_game => return false,
            (true, Some(_), _) => {}
            (_, None, Some((rider, lost))) => {
                party_of(&mut self.run)
                    .into_iter()
                    .for_each(|party| party.hand_over(rider, Controller::Pad(pad)));
                self.lobby
                    .place_of(Controller::Pad(lost))
                    .inspect(|place| self.lobby.players[*place].controller = Controller::Pad(pad));
            }
            _ => return false,
        }
        self.devices.swallow(switch);
        self.open(self.home());
        true
    }

    /// With nobody left to play, it is back to the title.
    pub(super) fn leave_party(&mut self, rider: usize) {
        let Some(party) = party_of(&mut self.run) else { return };
        match party.seats().find(|(own, _)| *own == rider).map(|(_, seat)| &seat.taker) {
            Some(Taker::Player(Controller::Keyboard)) => {
                self.lobby.players.retain(|player| player.controller.pad().is_some())
            }
            Some(Taker::Player(controller)) => self.lobby.leave(*controller),
            Some(Taker::Guest) => self.lobby.guests = self.lobby.guests.saturating_sub(1),
            _ => {}
        }
        party.leave(rider);
        // Or the next to leave would be under the cursor.
        self.menu = None;
        if party.seats().any(|(_, seat)| matches!(seat.taker, Taker::Player(_) | Taker::Guest)) {
            self.open(self.home());
        } else {
            self.go_to_title();
        }
    }
}

pub(super) fn partying(run: &Run) -> Option<&PartyMode> {
    (run.mode() as &dyn Any).downcast_ref()
}

fn party_of(run: &mut Run) -> Option<&mut PartyMode> {
    (run.mode_mut() as &mut dyn Any).downcast_mut()
}
