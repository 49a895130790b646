//! HORSE. Each rider in turn has one combo from the same spot, to beat the last or take a letter.

use crate::skate::tricks::Trick;
use crate::skate::{Event, Input, Ride, Start};

/// In ticks: to begin a combo in, and for a verdict to be read.
const TO_BEGIN: u32 = 900;
const READING: u32 = 150;

pub struct Horse {
    /// Whose turn it is.
    pub rider: usize,
    pub turn: Turn,
    /// `None` while it is yet to be set.
    pub to_beat: Option<u64>,
    /// By rider.
    pub letters: Vec<usize>,
    /// Otherwise each letter moves it to where that turn ended.
    pub(super) keeps_spot: bool,
    spot: Start,
    /// Whether this turn has had more than gaps, which can be crossed by only rolling.
    has_trick: bool,
    /// Those who have every letter or have left, in the order that they went.
    out: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    /// For the pad to be passed. It begins with a push, once the last rider has let go.
    Waiting {
        has_let_go: bool,
    },
    Riding {
        ticks_left: u32,
    },
    Judged {
        verdict: Verdict,
        ticks_left: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Set(u64),
    /// It was to set a combo, and did not. That costs nothing.
    Passed,
    /// With the points that were not enough.
    Letter(u64),
}

impl Horse {
    pub const WORD: &str = "HORSE";

    pub(super) fn new(riders: usize, spot: Start) -> Self {
        let turn = Turn::Waiting { has_let_go: true };
        Self {
            rider: 0,
            turn,
            to_beat: None,
            letters: vec![0; riders],
            keeps_spot: false,
            spot,
            has_trick: false,
            out: Vec::new(),
        }
    }

    pub(super) fn is_riding(&self) -> bool {
        matches!(self.turn, Turn::Riding { .. })
    }

    pub(super) fn is_over(&self) -> bool {
        self.out.len() + 1 >= self.letters.len()
    }

    /// How many went out before a rider.
    pub(super) fn outlasted(&self, rider: usize) -> usize {
        self.out.iter().position(|out| *out == rider).unwrap_or(self.out.len())
    }

    pub(super) fn drop_out(&mut self, rider: usize, ride: &mut Ride) {
        if !self.out.contains(&rider) {
            self.out.push(rider);
        }
        if self.rider == rider {
            self.pass_on(ride);
        }
    }

    /// After the riders have moved. `input` is that of the one whose turn it is.
    pub(super) fn step(&mut self, input: &Input, ride: &mut Ride) {
        let is_a_trick = |event: &Event| matches!(event, Event::Trick { trick, .. } if !matches!(trick, Trick::Gap(_)));
        self.has_trick = self.is_riding()
            && (self.has_trick || ride.skaters[self.rider].events().iter().any(is_a_trick));
        self.turn = match self.turn {
            Turn::Waiting { has_let_go: true } if input.push => {
                Turn::Riding { ticks_left: TO_BEGIN }
            }
            Turn::Waiting { has_let_go } => Turn::Waiting { has_let_go: has_let_go || !input.push },
            Turn::Riding { ticks_left } => match self.points_of_turn(ride, ticks_left) {
                Some(points) => {
                    Turn::Judged { verdict: self.judge(points, ride), ticks_left: READING }
                }
                None => Turn::Riding { ticks_left: ticks_left.saturating_sub(1) },
            },
            Turn::Judged { verdict, ticks_left: left @ 1.. } => {
                Turn::Judged { verdict, ticks_left: left - 1 }
            }
            Turn::Judged { .. } => return self.pass_on(ride),
        };
    }

    /// `None` while it goes on.
    fn points_of_turn(&self, ride: &Ride, ticks_left: u32) -> Option<u64> {
        let skater = &ride.skaters[self.rider];
        let ending = |event: &Event| match *event {
            Event::Combo { points, .. } if self.has_trick => Some(points),
            Event::Bail | Event::Wobble | Event::Respawn => Some(0),
            _ => None,
        };
        let is_scoring = skater.tricks().combo().tricks > 0 || skater.tricks().doing().is_some();
        skater.events().iter().find_map(ending).or((ticks_left == 0 && !is_scoring).then_some(0))
    }

    fn judge(&mut self, points: u64, ride: &mut Ride) -> Verdict {
        if points > self.to_beat.unwrap_or(0) {
            self.to_beat = Some(points);
            return Verdict::Set(points);
        }
        if self.to_beat.take().is_none() {
            return Verdict::Passed;
        }
        self.letters[self.rider] += 1;
        if self.letters[self.rider] == Self::WORD.len() {
            self.out.push(self.rider);
        }
        if !self.keeps_spot {
            self.spot = ride.skaters[self.rider].last_safe_place(ride.world.terrain());
        }
        Verdict::Letter(points)
    }

    fn pass_on(&mut self, ride: &mut Ride) {
        let count = self.letters.len();
        ride.put(self.rider, self.spot);
        let mut later = (1..=count).map(|step| (self.rider + step) % count);
        self.rider = later.find(|rider| !self.out.contains(rider)).unwrap_or(self.rider);
        self.turn = Turn::Waiting { has_let_go: false };
        ride.put(self.rider, self.spot);
    }
}
