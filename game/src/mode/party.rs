//! Who is to play together, and what.

use crate::error::Error;
use crate::input::Controller;
use crate::render::rgb;
use driftlight_sim::skate::outing::Way;
use driftlight_sim::skate::party::{Game, MOST_RIDERS, Skill};
use fyrox::core::color::Color;
use std::path::PathBuf;

/// Each with its name, which is what its rider is called.
pub(crate) const COLORS: [(&str, Color); 6] = [
    ("Red", rgb(0xff5f52)),
    ("Blue", rgb(0x3f96ff)),
    ("Yellow", rgb(0xffd02e)),
    ("Green", rgb(0x4fdc6a)),
    ("Pink", rgb(0xf65ce8)),
    ("White", rgb(0xf4f0ff)),
];

#[derive(Clone, Debug, Default)]
pub struct Gathering {
    pub game: Game,
    /// From one to `MOST_RIDERS`.
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub taker: Taker,
    /// A shipped name or a path. With none, it is the level's.
    pub rider: Option<PathBuf>,
    /// Its place in `COLORS`.
    pub color: usize,
    pub goofy: bool,
    pub perfect_balance: bool,
    pub no_bails: bool,
    pub no_shake: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Taker {
    Player(Controller),
    /// Someone who is passed a player's controller.
    Guest,
    Pilot(Skill),
    Script(PathBuf),
}

impl Gathering {
    /// A rider for each script, in the game that is nearest to a way of skating alone.
    pub fn of_scripts(scripts: &[PathBuf], way: Way, goofy: bool) -> Result<Self, Error> {
        let game = Game::ALL.into_iter().find(|game| game.way() == way);
        let game = game.ok_or_else(|| Error::option("--way", "the tutorial is for one rider"))?;
        if scripts.len() > MOST_RIDERS {
            return Err(Error::option(
                "--input",
                format!(
                    "it is given {} times, and there is room for {MOST_RIDERS} riders",
                    scripts.len()
                ),
            ));
        }
        let seat = |(color, script): (usize, &PathBuf)| Seat {
            goofy,
            ..Seat::new(Taker::Script(script.clone()), color)
        };
        Ok(Self { game, seats: scripts.iter().enumerate().map(seat).collect() })
    }
}

impl Seat {
    pub fn new(taker: Taker, color: usize) -> Self {
        Self {
            taker,
            rider: None,
            color,
            goofy: false,
            perfect_balance: false,
            no_bails: false,
            no_shake: false,
        }
    }

    pub(crate) fn name(&self) -> String {
        let (color, _) = COLORS[self.color];
        if matches!(self.taker, Taker::Pilot(_)) {
            format!("{color} pilot")
        } else {
            color.to_owned()
        }
    }

    pub(crate) fn paint(&self) -> Color {
        COLORS[self.color].1
    }
}
