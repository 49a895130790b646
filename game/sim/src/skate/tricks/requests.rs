//! Turns presses and flicks into requests that wait a moment for their chance.

use super::flick::Flick;
use super::pick::Pick;
use super::{Flip, Grab};
use crate::skate::Input;
use glam::{BVec2, DVec2};

/// Ticks for which a flip, a grab or a revert that is asked for too early is remembered.
const PATIENCE: u32 = 10;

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
    pub grind: Pick,
    pub manual: Pick,
    /// An axis that picked a trick does nothing else until it is let go or reversed.
    spent: DVec2,
    pub pop: bool,
    /// Whether any button went down this tick.
    pub pressed: bool,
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
    /// A stick that `is_spinning` the board already is left to carry on.
    pub fn listen(&mut self, input: &Input, in_air: bool, is_spinning: bool) {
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
        let flicked =
            Flip::ALL.iter().copied().find(|flip| Some(flip.row().motion.stroke) == stroke);

        self.flip.step(flip.then(|| Flip::picked_by(pick)).or(flicked));
        self.grab.step(grab.then(|| Grab::picked_by(pick)));
        self.revert.step(revert.then_some(()));
        self.grind = if grind { pick } else { self.grind };
        self.manual = if manual { pick } else { self.manual };
        self.pop = (last.ollie && !input.ollie) || stroke.is_some() || (flip && !in_air);
        self.pressed = flip
            || grab
            || grind
            || manual
            || revert
            || went_down(|input| input.ollie)
            || went_down(|input| input.push);

        let is_held = (self.spent * stick).cmpgt(DVec2::splat(0.15));
        self.spent = DVec2::select(is_held, self.spent, DVec2::ZERO);
        if (flip || ((grab || grind) && in_air)) && !is_spinning {
            self.spend();
        }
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
