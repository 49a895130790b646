//! Where the left stick is as a trick's button goes down.

use glam::DVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pick {
    #[default]
    Centre,
    Left,
    Right,
    Forward,
    Back,
    BackLeft,
    BackRight,
}

impl Pick {
    /// Forward is also the key that pushes, so with a side it counts for nothing.
    pub fn of(stick: DVec2) -> Self {
        let is_held = |part: f64| stick.length() > 0.45 && part > 0.38 * stick.length();
        match (is_held(-stick.x), is_held(stick.x), is_held(-stick.y)) {
            (true, _, true) => Self::BackLeft,
            (_, true, true) => Self::BackRight,
            (true, ..) => Self::Left,
            (_, true, _) => Self::Right,
            (.., true) => Self::Back,
            _ if is_held(stick.y) => Self::Forward,
            _ => Self::Centre,
        }
    }
}

/// All that picks a trick from its family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::skate) struct Choice {
    pub pick: Pick,
    /// The highest tier that is asked for and open.
    pub tier: Tier,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    #[default]
    Plain,
    /// With the revert button held as well.
    Second,
    /// The same, while the special meter is full.
    Special,
}

/// Notices the stick going from the centre to one direction and straight back.
#[derive(Default)]
pub(super) struct Taps {
    /// Where it is, and for how many ticks if it came from the centre.
    held: (Pick, Option<u32>),
}

impl Taps {
    /// In ticks.
    const LONGEST: u32 = 14;

    pub fn follow(&mut self, pick: Pick) -> Option<Pick> {
        let (last, ticks) = self.held;
        if pick == last {
            self.held.1 = ticks.map(|ticks| ticks + 1);
            return None;
        }
        self.held = (pick, (last == Pick::Centre).then_some(0));
        (pick == Pick::Centre && ticks.is_some_and(|ticks| ticks <= Self::LONGEST)).then_some(last)
    }

    /// What is held now does not count.
    pub fn forget(&mut self) {
        self.held.1 = None;
    }
}

impl Pick {
    /// A place of the stick that picks it.
    pub fn stick(self) -> DVec2 {
        let [x, y] = match self {
            Self::Centre => [0.0, 0.0],
            Self::Left => [-1.0, 0.0],
            Self::Right => [1.0, 0.0],
            Self::Forward => [0.0, 1.0],
            Self::Back => [0.0, -1.0],
            Self::BackLeft => [-0.7, -0.7],
            Self::BackRight => [0.7, -0.7],
        };
        DVec2::new(x, y)
    }
}
