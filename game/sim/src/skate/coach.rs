//! Short lessons for after the tutorial. Each is offered once, when the rider has just been in a
//! place to use it, and never to one who has shown the skill already.

use super::Event;
use super::board::State;
use super::skater::Skater;
use super::tricks::{Flip, Grab, Grind, Trick};
use std::collections::{BTreeMap, BTreeSet};
use strum_macros::{EnumString, IntoStaticStr};

/// Ticks for which a tip is shown, and from one tip to the next.
const SHOWN: u32 = 420;
const BETWEEN: u32 = 1200;
/// An air of this many ticks has time for a spin.
const LONG_AIR: u32 = 55;
/// The upward part of the normal of a ramp that is steep enough to pump.
const RAMP: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Tip {
    Special,
    Wallride,
    Pump,
    Vert,
    Revert,
    Transfer,
    Directions,
    Spin,
}

#[derive(Default)]
pub struct Coach {
    /// Those that have been offered, or are not needed.
    known: BTreeSet<Tip>,
    /// How often each would have been of use.
    chances: BTreeMap<Tip, u32>,
    /// The last offered, and the ticks since.
    offered: Option<(Tip, u32)>,
    /// Ticks of the air under way, and whether it is off vert.
    air: (u32, bool),
    was_climbing: bool,
}

impl Tip {
    fn chances_before_it_is_offered(self) -> u32 {
        match self {
            Self::Special | Self::Vert => 1,
            Self::Wallride | Self::Pump | Self::Revert => 2,
            Self::Directions | Self::Spin => 3,
            Self::Transfer => 5,
        }
    }

    fn made_needless_by(event: &Event) -> Option<Self> {
        match event {
            Event::Revert => Some(Self::Revert),
            Event::Wall => Some(Self::Wallride),
            Event::Trick { trick: Trick::Transfer(_), .. } => Some(Self::Transfer),
            Event::Trick { trick: Trick::Stall(_), .. } => Some(Self::Vert),
            Event::Trick { trick: Trick::Spin, .. } => Some(Self::Spin),
            Event::Trick { trick: trick @ (Trick::Flip(_) | Trick::Grab(_)), .. } => {
                (!is_plain(*trick)).then_some(Self::Directions)
            }
            _ => None,
        }
    }
}

impl Coach {
    pub fn knowing(known: impl IntoIterator<Item = Tip>) -> Self {
        Self { known: known.into_iter().collect(), ..Self::default() }
    }

    pub fn known(&self) -> impl Iterator<Item = Tip> {
        self.known.iter().copied()
    }

    /// The one to show now.
    pub fn tip(&self) -> Option<Tip> {
        self.offered.filter(|(_, since)| *since < SHOWN).map(|(tip, _)| tip)
    }

    /// After each tick.
    pub fn watch(&mut self, skater: &Skater) {
        self.known.extend(skater.events().iter().filter_map(Tip::made_needless_by));
        self.offered = self.offered.map(|(tip, since)| (tip, since + 1));
        self.offered.take_if(|(_, since)| *since > BETWEEN);
        for (tip, _) in self.chances_in(skater).into_iter().filter(|(_, is_now)| *is_now) {
            let chances = self.chances.entry(tip).or_default();
            *chances += 1;
            // The meter does not stay full for long enough to wait its turn.
            let is_due = *chances >= tip.chances_before_it_is_offered()
                && (self.offered.is_none() || tip == Tip::Special);
            if is_due && self.known.insert(tip) {
                self.offered = Some((tip, 0));
            }
        }
    }

    /// The most pressing first.
    fn chances_in(&mut self, skater: &Skater) -> [(Tip, bool); 8] {
        let (board, events) = (skater.board(), skater.events());
        let is_rolling = matches!(board.state(), State::Ground(_));
        let (ticks_in_air, was_vert) = self.air;
        self.air = match board.state() {
            State::Air(air) => (ticks_in_air + 1, was_vert || air.is_vert()),
            _ => (0, false),
        };
        let is_on_ramp = is_rolling && board.up().y < RAMP;
        let is_climbing = is_on_ramp && board.velocity().y > 0.0;
        let was_climbing = std::mem::replace(&mut self.was_climbing, is_climbing);
        let has_fallen_short = was_climbing && is_on_ramp && !is_climbing;
        let is_back_from_vert = is_rolling && was_vert;
        let is_plain_trick =
            |event: &Event| matches!(event, Event::Trick { trick, .. } if is_plain(*trick));
        [
            (Tip::Special, events.contains(&Event::Special)),
            (Tip::Wallride, events.contains(&Event::Stumble)),
            (Tip::Pump, has_fallen_short),
            (Tip::Vert, is_back_from_vert),
            (Tip::Revert, is_back_from_vert && skater.tricks().combo().tricks > 0),
            (Tip::Transfer, is_back_from_vert),
            (Tip::Directions, events.iter().any(is_plain_trick)),
            (Tip::Spin, is_rolling && ticks_in_air >= LONG_AIR),
        ]
    }
}

/// Whether it is what its button does with no direction.
fn is_plain(trick: Trick) -> bool {
    matches!(
        trick,
        Trick::Flip(Flip::Kickflip) | Trick::Grab(Grab::Indy) | Trick::Grind(Grind::FiftyFifty)
    )
}
