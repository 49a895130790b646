//! Where friends gather: each joins with a controller of their own, and works only their own card.

use super::own_files::short_name;
use super::screens::cycle;
use crate::input::Switch::{Key, Pad};
use crate::input::{Button, Controller, KeyCode, Switch};
use crate::mode::{COLORS, Gathering, Seat, Taker};
use crate::ui::Card;
use crate::ui::menu::Item;
use driftlight_sim::skate::party::{Game, MOST_RIDERS, Skill};

const ROWS: [Row; 8] = [
    Row::Ready,
    Row::Rider,
    Row::Color,
    Row::Stance,
    Row::Balance,
    Row::Bails,
    Row::Shake,
    Row::Leave,
];

#[derive(Default)]
pub(super) struct Lobby {
    pub players: Vec<Player>,
    pub game: Game,
    /// A shipped name, or a model's path. Empty for the first park.
    pub level: String,
    pub pilots: usize,
    pub skill: Skill,
    /// Those who are passed a controller, in HORSE.
    pub guests: usize,
}

pub(super) struct Player {
    pub controller: Controller,
    seat: Seat,
    row: usize,
    pub is_ready: bool,
    /// Whether its stick has moved the choice, and not come back yet.
    pub is_tilted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Ready,
    Rider,
    Color,
    Stance,
    Balance,
    Bails,
    Shake,
    Leave,
}

impl Lobby {
    pub fn is_ready(&self) -> bool {
        !self.players.is_empty() && self.players.iter().all(|player| player.is_ready)
    }

    /// `rider` is the one that it begins with.
    pub fn join(&mut self, controller: Controller, rider: &str) {
        if self.players.len() < MOST_RIDERS && self.place_of(controller).is_none() {
            let seat = Seat {
                rider: Some(rider.into()),
                ..Seat::new(Taker::Player(controller), self.free_colors()[0])
            };
            // Each side of the keyboard gets the view that is in front of it.
            let place =
                self.place_of(Controller::RightKeys).filter(|_| controller == Controller::LeftKeys);
            self.players.insert(
                place.unwrap_or(self.players.len()),
                Player { controller, seat, row: 0, is_ready: false, is_tilted: false },
            );
        }
    }

    pub fn leave(&mut self, controller: Controller) {
        self.players.retain(|player| player.controller != controller);
    }

    pub fn place_of(&self, controller: Controller) -> Option<usize> {
        self.players.iter().position(|player| player.controller == controller)
    }

    /// A press by someone who has joined. `riders` are those to choose from.
    pub fn work(&mut self, place: usize, switch: Switch, riders: &[String]) {
        let mut colors = [&self.free_colors()[..], &[self.players[place].seat.color]].concat();
        colors.sort_unstable();
        let player = &mut self.players[place];
        let (step, is_chosen) = match switch {
            Key(KeyCode::KeyW | KeyCode::ArrowUp) | Pad(Button::DPadUp) => {
                return player.go(ROWS.len() - 1);
            }
            Key(KeyCode::KeyS | KeyCode::ArrowDown) | Pad(Button::DPadDown) => return player.go(1),
            Key(KeyCode::KeyA | KeyCode::ArrowLeft) | Pad(Button::DPadLeft) => (-1, false),
            Key(KeyCode::KeyD | KeyCode::ArrowRight) | Pad(Button::DPadRight) => (1, false),
            Key(KeyCode::Space | KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::KeyM)
            | Pad(Button::South) => (1, true),
            Pad(Button::Start) => {
                (player.row, player.is_ready) = (0, true);
                return;
            }
            Pad(Button::East) if player.is_ready => {
                player.is_ready = false;
                return;
            }
            Pad(Button::East) => {
                self.players.remove(place);
                return;
            }
            _ => return,
        };
        let seat = &mut player.seat;
        match ROWS[player.row] {
            Row::Ready => player.is_ready ^= is_chosen,
            Row::Rider => {
                let mut rider = seat.rider.take().unwrap_or_default().display().to_string();
                cycle(&mut rider, riders, step);
                seat.rider = Some(rider.into());
            }
            Row::Color => cycle(&mut seat.color, &colors, step),
            Row::Stance => seat.goofy ^= true,
            Row::Balance => seat.perfect_balance ^= true,
            Row::Bails => seat.no_bails ^= true,
            Row::Shake => seat.no_shake ^= true,
            Row::Leave if is_chosen => _ = self.players.remove(place),
            Row::Leave => {}
        }
    }

    /// One who has the keyboard alone has all of it.
    pub fn gathering(&self) -> Gathering {
        let is_shared =
            self.players.iter().filter(|player| player.controller.pad().is_none()).count() > 1;
        let seat = |player: &Player| {
            let controller = if is_shared || player.controller.pad().is_some() {
                player.controller
            } else {
                Controller::Keyboard
            };
            Seat { taker: Taker::Player(controller), ..player.seat.clone() }
        };
        let others = std::iter::repeat_n(Taker::Guest, self.guests)
            .chain(std::iter::repeat_n(Taker::Pilot(self.skill), self.pilots));
        let others = others.zip(self.free_colors()).map(|(taker, color)| Seat::new(taker, color));
        Gathering {
            game: self.game,
            seats: self.players.iter().map(seat).chain(others).take(MOST_RIDERS).collect(),
        }
    }

    pub fn cards(&self) -> Vec<Card> {
        let keys = [(Controller::LeftKeys, "Space"), (Controller::RightKeys, "Enter")];
        let keys: Vec<&str> = keys
            .into_iter()
            .filter(|(side, _)| self.place_of(*side).is_none())
            .map(|(_, key)| key)
            .collect();
        let or_keys = if keys.is_empty() {
            String::new()
        } else {
            format!(",\nor {} on the keyboard", keys.join(" or "))
        };
        let empty = Card {
            title: "Join".to_owned(),
            detail: format!("Press a button on a pad{or_keys}"),
            color: None,
            items: Vec::new(),
            selected: 0,
        };
        self.players
            .iter()
            .map(Player::card)
            .chain(std::iter::repeat(empty))
            .take(MOST_RIDERS)
            .collect()
    }

    fn free_colors(&self) -> Vec<usize> {
        (0..COLORS.len())
            .filter(|color| self.players.iter().all(|player| player.seat.color != *color))
            .collect()
    }
}

impl Player {
    fn go(&mut self, rows: usize) {
        (self.row, self.is_ready) = ((self.row + rows) % ROWS.len(), false);
    }

    fn card(&self) -> Card {
        let (seat, on) = (&self.seat, |is_on: bool| if is_on { "On" } else { "Off" }.to_owned());
        let (holder, button) = match self.controller {
            Controller::Pad(pad) => (format!("Pad {}", pad + 1), "South"),
            Controller::RightKeys => ("The arrow keys".to_owned(), "Enter"),
            _ => ("W, A, S and D".to_owned(), "Space"),
        };
        let item = |row: Row| {
            let (label, note) = match row {
                Row::Ready if self.is_ready => ("Ready!", String::new()),
                Row::Ready => ("Ready?", format!("Press {button}")),
                Row::Rider => {
                    ("Rider", short_name(&seat.rider.clone().unwrap_or_default().to_string_lossy()))
                }
                Row::Color => ("Colour", seat.name()),
                Row::Stance => ("Stance", if seat.goofy { "Goofy" } else { "Regular" }.to_owned()),
                Row::Balance => ("Perfect balance", on(seat.perfect_balance)),
                Row::Bails => ("No bails", on(seat.no_bails)),
                Row::Shake => ("No shake", on(seat.no_shake)),
                Row::Leave => ("Leave", String::new()),
            };
            Item {
                label: label.to_owned(),
                note,
                is_value: !matches!(row, Row::Ready | Row::Leave),
                tick: None,
                badge: None,
            }
        };
        let title = if self.is_ready { format!("{} is ready", seat.name()) } else { seat.name() };
        Card {
            title,
            detail: holder,
            color: Some(seat.paint()),
            items: ROWS.map(item).into(),
            selected: self.row,
        }
    }
}
