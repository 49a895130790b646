//! Every trick with what does it, read from the table.

mod demo;

pub use demo::{Demo, pieces};

use super::{Flip, Grab, Grind, Pick, Stall, Tier, Trick};
use crate::skate::{Event, board::Crossing};

/// One page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub trick: Trick,
    pub name: &'static str,
    pub points: u32,
    pub pick: Pick,
    pub tier: Tier,
    /// Of its button, in quick succession.
    pub presses: u32,
}

pub fn entries() -> impl Iterator<Item = Entry> {
    use Crossing::{AcidDrop, Channel, Hip, Spine};
    let take_offs = [Trick::Nollie, Trick::NoComply, Trick::Boneless];
    let on_the_ground = [Trick::Manual, Trick::NoseManual, Trick::Revert, Trick::Powerslide];
    let on_walls = [Trick::Wallride, Trick::Wallie, Trick::Wallplant];
    (Flip::ALL.iter().copied().map(Trick::Flip))
        .chain(Grab::ALL.iter().copied().map(Trick::Grab))
        .chain(Grind::ALL.iter().copied().map(Trick::Grind))
        .chain(Stall::ALL.iter().copied().map(Trick::Stall))
        .chain(take_offs)
        .chain(on_the_ground)
        .chain(on_walls)
        .chain([Spine, Hip, Channel, AcidDrop].map(Trick::Transfer))
        .map(Entry::of)
}

/// The name of the page that an event ticks off.
pub fn name_landed(event: &Event) -> Option<&'static str> {
    let Event::Trick { trick, .. } = event else { return None };
    Some(trick.row().name).filter(|name| !name.is_empty())
}

impl Entry {
    fn of(trick: Trick) -> Self {
        let shorter =
            |trick| Flip::ALL.iter().find(|flip| flip.once_more().map(Trick::Flip) == Some(trick));
        let chain =
            std::iter::successors(Some(trick), |trick| shorter(*trick).copied().map(Trick::Flip));
        let (presses, first) = chain.fold((0, trick), |(presses, _), trick| (presses + 1, trick));
        let (pick, tier) =
            (first.row().picks.first().copied().unwrap_or_default(), first.row().tier);
        Self { trick, name: trick.row().name, points: trick.row().points, pick, tier, presses }
    }
}
