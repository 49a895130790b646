//! Combos: the sum of the tricks' points, times the number of those that count.

use super::Trick;
use super::worth::{Done, Role};
use crate::skate::Event;
use fyrox_core::arrayvec::{ArrayString, ArrayVec};
use glam::DVec3;
use std::fmt::{self, Write};

/// The percentage that a trick pays, by how often it has been landed before.
const REPEATS: [u32; 5] = [100, 75, 50, 25, 10];
/// Room for every trick and many gaps, so that counting one allocates nothing.
const KINDS: usize = 128;
/// A trick adds to one combo's multiplier no more often than this.
const MOST_COUNTED: usize = 2;

/// Of the moves within this many metres of one, only this many pay in full and add to the multiplier.
const SPOT: f64 = 5.0;
const MOVES_ON_A_SPOT: u32 = 2;

/// A trick's name in full. It is kept inline, so that scoring allocates nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name(ArrayString<{ Name::LONGEST }>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    Regular,
    /// Rolling tail first, as a ramp sends the rider back.
    Fakie,
    /// The same by the rider's own half turn.
    Switch,
}

#[derive(Clone, Debug, Default)]
pub struct Combo {
    /// The last few, oldest first.
    pub names: ArrayVec<Name, 6>,
    pub points: u32,
    pub tricks: u32,
    /// How many of those add nothing to the multiplier.
    #[doc(hidden)]
    pub uncounted: u32,
}

/// What has happened in a combo since its last feature.
#[derive(Clone, Copy, Default)]
struct Lull {
    has_floor_trick: bool,
    has_link: bool,
}

pub(super) struct Score {
    pub banked: u64,
    pub combo: Combo,
    pub is_closed: bool,
    lull: Lull,
    /// Where this combo has lingered, and how many moves it has made there.
    spot: Option<(DVec3, u32)>,
    /// How often each trick has been banked, and done in this combo.
    uses: Vec<(Trick, usize, usize)>,
}

impl Name {
    /// In bytes.
    #[doc(hidden)]
    pub const LONGEST: usize = 64;

    /// What does not fit is left off.
    pub(super) fn new(text: fmt::Arguments) -> Self {
        let mut name = Self::default();
        _ = name.write_fmt(text);
        name.0.truncate(name.0.trim_end().len());
        name
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Write for Name {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| self.0.try_push(letter)).map_err(|_| fmt::Error)
    }
}

impl serde::Serialize for Name {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl Combo {
    pub fn total(&self) -> u64 {
        u64::from(self.points) * u64::from(self.multiplier())
    }

    #[doc(hidden)]
    pub fn multiplier(&self) -> u32 {
        self.tricks.saturating_sub(self.uncounted).max(self.tricks.min(1))
    }

    fn push(&mut self, name: Name, points: u32, role: Role, is_stale: bool, lull: &mut Lull) {
        let counts = match role {
            Role::Feature => {
                self.uncounted -= u32::from(std::mem::take(lull).has_link && !is_stale);
                true
            }
            Role::BareFloor => !std::mem::replace(&mut lull.has_floor_trick, true),
            Role::Link => {
                lull.has_link |= self.tricks > self.uncounted;
                false
            }
        };
        self.uncounted += u32::from(!counts || is_stale);

        if self.names.is_full() {
            self.names.remove(0);
        }
        self.names.push(name);
        (self.points, self.tricks) = (self.points.saturating_add(points), self.tricks + 1);
    }
}

impl Default for Score {
    fn default() -> Self {
        Self {
            banked: 0,
            combo: Combo::default(),
            is_closed: false,
            lull: Lull::default(),
            spot: None,
            uses: Vec::with_capacity(KINDS),
        }
    }
}

impl Score {
    /// The combo as it would be if these ended now.
    pub fn with(&self, tricks: impl Iterator<Item = Done> + Clone) -> Combo {
        let (mut combo, mut lull) = (self.combo.clone(), self.lull);
        for (index, done) in tricks.clone().enumerate() {
            let pending = tricks.clone().take(index).filter(|other| other.trick == done.trick);
            let (points, is_stale) = self.after_repeats(done.trick, done.points(), pending.count());
            combo.push(done.name(), points, done.role(), is_stale, &mut lull);
        }
        combo
    }

    /// Returns the points that it adds.
    pub fn add(&mut self, done: &Done, events: &mut Vec<Event>) -> u32 {
        self.add_named(done.trick, done.name(), done.points(), done.role(), events)
    }

    pub fn add_named(
        &mut self,
        trick: Trick,
        name: Name,
        points: u32,
        role: Role,
        events: &mut Vec<Event>,
    ) -> u32 {
        let (points, is_stale) = self.after_repeats(trick, points, 0);
        match self.uses.iter_mut().find(|(used, ..)| *used == trick) {
            Some((.., in_combo)) => *in_combo += 1,
            None => self.uses.push((trick, 0, 1)),
        }
        self.combo.push(name, points, role, is_stale, &mut self.lull);
        events.push(Event::Trick { name, points, trick });
        points
    }

    /// Each tick.
    pub fn follow(&mut self, rider: DVec3) {
        self.spot.take_if(|(spot, _)| spot.distance(rider) > SPOT);
    }

    /// A move is a held trick on a feature, or all the tricks of one air.
    pub fn end_move(&mut self, rider: DVec3) {
        self.spot.get_or_insert((rider, 0)).1 += 1;
    }

    pub fn bank(&mut self, events: &mut Vec<Event>) {
        if self.combo.tricks > 0 && !self.is_closed {
            self.banked += self.combo.total();
            events.push(Event::Combo {
                points: self.combo.total(),
                multiplier: self.combo.multiplier(),
            });
            self.uses.iter_mut().for_each(|(_, banked, in_combo)| *banked += *in_combo);
        }
        self.lose_combo();
    }

    /// What is lost does not count as a repeat.
    pub fn lose_combo(&mut self) {
        (self.combo, self.lull, self.spot) = Default::default();
        self.uses.iter_mut().for_each(|(.., in_combo)| *in_combo = 0);
    }

    /// Also returns whether the combo has had too much of it, or of this spot, to count it.
    /// `pending` more of the same trick come before it, and have not been added.
    fn after_repeats(&self, trick: Trick, points: u32, pending: usize) -> (u32, bool) {
        let uses = self.uses.iter().find(|(used, ..)| *used == trick);
        let (banked, in_combo) = uses.map_or((0, 0), |(_, banked, in_combo)| (*banked, *in_combo));
        let in_combo = in_combo + pending;
        let share = REPEATS[(banked + in_combo).min(REPEATS.len() - 1)];
        let is_lingering = self.spot.is_some_and(|(_, moves)| moves >= MOVES_ON_A_SPOT);
        let share = if is_lingering { share / 2 } else { share };
        (
            points.saturating_mul(share).saturating_add(50) / 100,
            in_combo >= MOST_COUNTED || is_lingering,
        )
    }
}
