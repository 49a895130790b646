//! The pilot's routes through the parks, for backdrops, opponents, the tests and the shipped scripts.

pub mod courtyard;
pub mod machine;
pub mod park;
pub mod rooftops;

use crate::mode::Options;
use driftlight_sim::skate::outing::Way;
use driftlight_sim::skate::party::{Game, Skill};
use driftlight_sim::skate::pilot::Leg::{self, *};
use driftlight_sim::skate::pilot::{FAST, Pilot, Style::*};

pub struct Route {
    pub name: &'static str,
    pub about: &'static str,
    pub level: &'static str,
    /// X, Y, Z and a heading in degrees, if it does not set out from the level's start.
    pub start: Option<[f64; 4]>,
    pub way: Way,
    pub parts: &'static [&'static [Leg]],
}

/// All that is ridden in one park of the career.
pub struct Tour {
    pub lap: &'static Route,
    /// Those that the park was designed round. Each is one combo, and the first ends where it began.
    pub lines: &'static [Route],
    pub run: &'static Route,
    pub trial: &'static Route,
    /// To the goals and gaps that the rest leave. One may need the park as an earlier one changed it.
    pub errands: &'static [Route],
}

pub const TOURS: [Tour; 3] = [courtyard::TOUR, rooftops::TOUR, machine::TOUR];

/// Those that are shipped as scripts.
pub fn scripted() -> impl Iterator<Item = &'static Route> {
    let tours = TOURS.into_iter().flat_map(|tour| [tour.lap, tour.run, tour.trial]);
    park::ALL.into_iter().chain(tours).chain([&courtyard::TUTORIAL])
}

impl Route {
    /// A free skate from the level's start.
    const fn new(
        level: &'static str,
        name: &'static str,
        about: &'static str,
        parts: &'static [&'static [Leg]],
    ) -> Self {
        Self { name, about, level, start: None, way: Way::Free, parts }
    }

    const fn from(self, start: [f64; 4]) -> Self {
        Self { start: Some(start), ..self }
    }

    const fn ridden_as(self, way: Way) -> Self {
        Self { way, ..self }
    }

    pub fn pilot(&self) -> Pilot {
        Pilot::new(self.parts.concat())
    }

    pub fn options(&self) -> Options {
        let (spawn, heading) =
            self.start.map(|[x, y, z, heading]| (vec![x, y, z], heading)).unzip();
        Options { way: self.way, spawn, heading, ..Options::default() }
    }
}

/// What the pilot rides when it plays against people. It knows only the shipped parks.
pub fn for_an_opponent(level: &str, game: Game, skill: Skill) -> Option<&'static Route> {
    let tours = TOURS.into_iter().map(|tour| [tour.lap, tour.run, tour.trial]);
    let mut known = tours.chain([[&park::LAP, &park::COMBO_RUN, &park::TRIAL]]);
    let [lap, run, trial] = known.find(|[lap, ..]| lap.level == level)?;
    Some(match (game, skill) {
        (Game::Race, _) => trial,
        (Game::TrickAttack | Game::Horse, Skill::Pro) => run,
        _ => lap,
    })
}
