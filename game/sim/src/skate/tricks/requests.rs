//! Turns presses and flicks into requests that wait a moment for their chance.

use super::flick::Flick;
use super::pick::{Choice, Pick, Taps, Tier};
use super::{Flip, Grab, Trick};
use crate::skate::Input;
use glam::{BVec2, DVec2};

/// Ticks for which a flip, a grab or a revert that is asked for too early is remembered.
const PATIENCE: u32 = 10;
/// Ticks for which a press still rides or plants on a wall, and one of flip can be doubled.
const WALL_PATIENCE: u32 = 20;
const DOUBLING_PATIENCE: u32 = 18;

#[derive(Clone, Copy, Debug)]
pub(super) struct Waiting<Wish>(Option<(Wish, u32)>);

#[derive(Default)]
pub(super) struct Requests {
    last: Input,
    flick: Flick,
    pub flip: Waiting<Flip>,
    pub grab: Waiting<Grab>,
    pub revert: Waiting<()>,
    /// As each button last went down.
    pub grind: Choice,
    pub manual: Pick,
    /// Ticks since each of these went down.
    since: Since,
    /// Whether flip has gone down this tick, hard on the press before.
    pub is_flip_repeated: bool,
    taps: Taps,
    /// How the crouch under way is to leave the ground, if not by an ollie.
    pub take_off: Option<Trick>,
    /// An axis that picked a trick does nothing else until it is let go or reversed.
    spent: DVec2,
    pub pop: bool,
    /// Whether any button went down this tick.
    pub pressed: bool,
}

struct Since {
    flip: u32,
    grab: u32,
    grind: u32,
    ollie: u32,
}

impl Default for Since {
    fn default() -> Self {
        Self { flip: u32::MAX, grab: u32::MAX, grind: u32::MAX, ollie: u32::MAX }
    }
}

/// What gives the controls their meaning.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    pub in_air: bool,
    /// On all four wheels, on ground that is nearly level.
    pub is_rolling: bool,
    /// A stick that is spinning the board already is left to carry on.
    pub is_spinning: bool,
    pub has_special: bool,
}

impl<Wish> Default for Waiting<Wish> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Wish: Copy> Waiting<Wish> {
    pub fn take(&mut self) -> Option<Wish> {
        self.0.take().map(|(wish, _)| wish)
    }

    fn step(&mut self, new: Option<Wish>) {
        let older = self.0.and_then(|(wish, left)| Some((wish, left.checked_sub(1)?)));
        self.0 = new.map(|wish| (wish, PATIENCE)).or(older);
    }
}

impl Requests {
    pub fn listen(&mut self, input: &Input, situation: Situation) {
        let Situation { in_air, is_spinning, .. } = situation;
        let was_crouching = self.is_crouching();
        let last = std::mem::replace(&mut self.last, *input);
        let went_down = |button: fn(&Input) -> bool| button(input) && !button(&last);
        let [flip, grab, grind, manual, revert] = [
            went_down(|input| input.flip),
            went_down(|input| input.grab),
            went_down(|input| input.grind),
            went_down(|input| input.manual),
            went_down(|input| input.revert),
        ];
        let (stick, stroke) = (DVec2::new(input.steer, input.lean), self.flick.follow(input.flick));
        let pick = Pick::of(stick);
        let tier = match (input.revert && !situation.is_rolling, situation.has_special) {
            (false, _) => Tier::Plain,
            (true, false) => Tier::Second,
            (true, true) => Tier::Special,
        };
        let choice = Choice { pick, tier };
        let flicked = Flip::ALL
            .iter()
            .copied()
            .find(|flip| stroke.is_some() && flip.row().motion.stroke == stroke);

        self.is_flip_repeated = flip && self.since.flip < DOUBLING_PATIENCE;
        let Since { flip: since_flip, grab: since_grab, grind: since_grind, ollie: since_ollie } =
            &mut self.since;
        let ollie = went_down(|input| input.ollie);
        for (since, is_down) in
            [(since_flip, flip), (since_grab, grab), (since_grind, grind), (since_ollie, ollie)]
        {
            *since = if is_down { 0 } else { since.saturating_add(1) };
        }
        self.flip.step(flip.then(|| Flip::picked_by(choice)).or(flicked));
        self.grab.step(grab.then(|| Grab::picked_by(choice)));
        self.revert.step(revert.then_some(()));
        if input.revert && (grind || (tier != Tier::Plain && (flip || grab))) {
            self.revert.take();
        }
        self.grind = if grind { choice } else { self.grind };

        self.manual = if manual { pick } else { self.manual };
        self.pop = (last.ollie && !input.ollie) || stroke.is_some() || (flip && !in_air);
        self.pressed =
            flip || grab || grind || manual || revert || ollie || went_down(|input| input.push);
        self.choose_take_off(pick, was_crouching && situation.is_rolling);

        let is_held = (self.spent * stick).cmpgt(DVec2::splat(0.15));
        self.spent = DVec2::select(is_held, self.spent, DVec2::ZERO);
        if (flip || (grab && in_air) || (grind && !situation.is_rolling)) && !is_spinning {
            self.spend();
        }
    }

    /// A tap forward or back in a crouch, or grab held through one, changes the ollie that follows.
    fn choose_take_off(&mut self, pick: Pick, is_crouched: bool) {
        let tapped = self.taps.follow(pick);
        if !is_crouched {
            self.taps.forget();
            self.take_off = None;
        } else if self.last.grab && self.since.grab > PATIENCE {
            self.take_off = Some(Trick::Boneless);
        } else {
            let picked = |trick: &Trick| tapped.is_some_and(|tap| trick.row().picks.contains(&tap));
            let kept = self.take_off.filter(|trick| *trick != Trick::Boneless || self.pop);
            self.take_off = [Trick::Nollie, Trick::NoComply].into_iter().find(picked).or(kept);
        }
    }

    /// Grind may have been held from the flat, where revert picks nothing.
    pub fn stall(&self) -> Choice {
        Choice { tier: if self.last.revert { Tier::Second } else { self.grind.tier }, ..self.grind }
    }

    pub fn has_grind_gone_down(&self) -> bool {
        self.since.grind == 0
    }

    pub fn wants_wallride(&self) -> bool {
        self.last.grind || self.since.grind < WALL_PATIENCE
    }

    pub fn wants_wallplant(&self) -> bool {
        self.since.ollie <= WALL_PATIENCE
    }

    /// The press that crouched for an ollie is not one for a wall.
    pub fn forget_the_crouch(&mut self) {
        self.since.ollie = u32::MAX;
    }

    pub fn spend(&mut self) {
        self.spent = DVec2::new(self.last.steer, self.last.lean)
            .map(|axis| if axis == 0.0 { 0.0 } else { axis.signum() });
    }

    /// The left stick, less any axis that is spent.
    pub fn stick(&self) -> DVec2 {
        let is_free: BVec2 = self.spent.cmpeq(DVec2::ZERO);
        DVec2::select(is_free, DVec2::new(self.last.steer, self.last.lean), DVec2::ZERO)
    }

    pub fn is_crouching(&self) -> bool {
        self.last.ollie || self.flick.is_crouching()
    }
}
