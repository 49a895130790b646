//! Combos: the sum of the tricks' points, times their number.

use super::Trick;
use super::row::Row;
use crate::skate::Event;
use fyrox_core::arrayvec::{ArrayString, ArrayVec};
use std::fmt::{self, Write};

/// The percentage that a trick pays, by how often it has been landed before.
const REPEATS: [u32; 5] = [100, 75, 50, 25, 10];
/// Room for every trick and many gaps, so that counting one allocates nothing.
const KINDS: usize = 64;

/// A trick's name in full. It is kept inline, so that scoring allocates nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name(ArrayString<{ Name::LONGEST }>);

/// A trick as it was done.
#[derive(Clone, Copy, Debug)]
pub(super) struct Done {
    pub trick: Trick,
    pub stance: Stance,
    pub seconds: f64,
    pub half_turns: u32,
}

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
}

pub(super) struct Score {
    pub banked: u64,
    pub combo: Combo,
    pub is_closed: bool,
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

impl Done {
    fn name(&self) -> Name {
        let stance = match self.stance {
            Stance::Regular => "",
            Stance::Fakie => "Fakie ",
            Stance::Switch => "Switch ",
        };
        match (self.trick.row().name, self.half_turns) {
            (name, 0) => Name::new(format_args!("{stance}{name}")),
            (name, turns) => Name::new(format_args!("{stance}{} {name}", 180 * turns)),
        }
    }

    fn points(&self) -> u32 {
        let Row { points: base, points_per_second: per_second, .. } = self.trick.row();
        let stance = match self.stance {
            Stance::Regular => 1.0,
            Stance::Fakie => 1.1,
            Stance::Switch => 1.25,
        };
        let spin = 1.0 + 0.5 * f64::from(self.half_turns);
        ((f64::from(base) + f64::from(per_second) * self.seconds) * stance * spin).round() as u32
    }
}

impl Combo {
    pub fn total(&self) -> u64 {
        u64::from(self.points) * u64::from(self.tricks)
    }

    pub(super) fn push(&mut self, name: Name, points: u32) {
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
            uses: Vec::with_capacity(KINDS),
        }
    }
}

impl Score {
    /// The name and the points that it would have if it ended now.
    pub fn quote(&self, done: &Done) -> (Name, u32) {
        (done.name(), self.after_repeats(done.trick, done.points()))
    }

    pub fn add(&mut self, done: &Done, events: &mut Vec<Event>) {
        self.add_named(done.trick, done.name(), done.points(), events);
    }

    pub fn add_named(&mut self, trick: Trick, name: Name, points: u32, events: &mut Vec<Event>) {
        let points = self.after_repeats(trick, points);
        match self.uses.iter_mut().find(|(used, ..)| *used == trick) {
            Some((.., in_combo)) => *in_combo += 1,
            None => self.uses.push((trick, 0, 1)),
        }
        self.combo.push(name, points);
        events.push(Event::Trick { name, points, trick });
    }

    pub fn bank(&mut self, events: &mut Vec<Event>) {
        if self.combo.tricks > 0 && !self.is_closed {
            self.banked += self.combo.total();
            events.push(Event::Combo { points: self.combo.total(), multiplier: self.combo.tricks });
            self.uses.iter_mut().for_each(|(_, banked, in_combo)| *banked += *in_combo);
        }
        self.lose_combo();
    }

    /// What is lost does not count as a repeat.
    pub fn lose_combo(&mut self) {
        self.combo = Combo::default();
        self.uses.iter_mut().for_each(|(.., in_combo)| *in_combo = 0);
    }

    fn after_repeats(&self, trick: Trick, points: u32) -> u32 {
        let before = self
            .uses
            .iter()
            .find(|(used, ..)| *used == trick)
            .map_or(0, |(_, banked, in_combo)| banked + in_combo);
        points.saturating_mul(REPEATS[before.min(REPEATS.len() - 1)]).saturating_add(50) / 100
    }
}
