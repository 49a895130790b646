//! The decks, scarves and colours that the career earns.

use super::Outfit;
use crate::render::rgb;
use crate::saves::Wear;
use fyrox::core::color::Color;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot {
    Deck,
    Scarf,
    Colors,
}

/// In all parks together.
#[derive(Clone, Copy)]
pub(crate) enum Price {
    Beacons(usize),
    Golds(usize),
}

pub(crate) struct Reward {
    /// Settings and replays have it by this, so it never changes.
    pub name: &'static str,
    pub price: Price,
    look: Look,
}

enum Look {
    /// At the tail, the middle and the nose.
    Deck([u32; 3]),
    Scarf(u32),
    /// The shell, and the trousers.
    Colors([u32; 2]),
}

/// In the order that they are earned.
pub(crate) const REWARDS: [Reward; 12] = {
    use {Look::*, Price::*};
    const fn reward(name: &'static str, price: Price, look: Look) -> Reward {
        Reward { name, price, look }
    }
    [
        reward("Sunset", Beacons(1), Deck([0x8a4cf0, 0xff5fa0, 0xffc94d])),
        reward("Blossom", Beacons(3), Scarf(0xff9ad8)),
        reward("Marigold", Beacons(6), Colors([0xffa41c, 0x1f5a6e])),
        reward("Melon", Beacons(9), Deck([0x3ce08a, 0xff5470, 0x3ce08a])),
        reward("Sky", Beacons(12), Scarf(0x58c4ff)),
        reward("Cobalt", Beacons(15), Colors([0x2f7cff, 0x2a2050])),
        reward("Comet", Beacons(19), Deck([0x202070, 0x40a0ff, 0xffffff])),
        reward("Mint", Beacons(23), Scarf(0x6cffb4)),
        reward("Orchid", Beacons(27), Colors([0xe040e0, 0x30184c])),
        reward("Starlight", Beacons(30), Scarf(0xffffff)),
        reward("Ingot", Golds(3), Deck([0xffb400, 0xfff2a8, 0xffb400])),
        reward("Champion", Golds(6), Colors([0xffd23c, 0xfff6ea])),
    ]
};

impl Slot {
    pub const ALL: [Self; 3] = [Self::Deck, Self::Scarf, Self::Colors];

    pub fn label(self) -> &'static str {
        match self {
            Self::Deck => "Deck",
            Self::Scarf => "Scarf",
            Self::Colors => "Colours",
        }
    }

    pub fn of(self, wear: &mut Wear) -> &mut String {
        match self {
            Self::Deck => &mut wear.deck,
            Self::Scarf => &mut wear.scarf,
            Self::Colors => &mut wear.colors,
        }
    }

    pub fn rewards(self) -> impl Iterator<Item = &'static Reward> {
        REWARDS.iter().filter(move |reward| reward.slot() == self)
    }

    pub fn find(self, name: &str) -> Option<&'static Reward> {
        self.rewards().find(|reward| reward.name.eq_ignore_ascii_case(name))
    }
}

impl Reward {
    fn slot(&self) -> Slot {
        match self.look {
            Look::Deck(_) => Slot::Deck,
            Look::Scarf(_) => Slot::Scarf,
            Look::Colors(_) => Slot::Colors,
        }
    }

    pub fn in_words(&self) -> String {
        format!("{} {}", self.name, self.slot().label().to_lowercase())
    }
}

/// A rider's own outfit with what is worn over it, and the paint of any deck but its own.
pub(super) fn dress(outfit: &Outfit, wear: &Wear) -> (Outfit, Option<[Color; 3]>) {
    let (mut outfit, mut deck) = (outfit.clone(), None);
    let names = Slot::ALL.into_iter().zip([&wear.deck, &wear.scarf, &wear.colors]);
    for reward in names.filter_map(|(slot, name)| slot.find(name)) {
        match reward.look {
            Look::Deck(paint) => deck = Some(paint.map(rgb)),
            Look::Scarf(color) => outfit.scarf = rgb(color),
            Look::Colors(colors) => [outfit.shell, outfit.trousers] = colors.map(rgb),
        }
    }
    (outfit, deck)
}
