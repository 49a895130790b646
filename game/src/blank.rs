//! Stands behind a menu when no level can be played, not even the title's.

use crate::controls::{Action, Devices};
use crate::draw::{Picture, rgb};
use crate::flat;
use crate::mode::{Hint, Mode, Moment, Show};
use driftlight_sim::Rules;
use driftlight_sim::skate::Input;
use fyrox::core::reflect::Reflect;
use glam::Vec2;

pub(crate) struct Blank;

impl Rules for Blank {
    type Input = Input;

    fn step(&mut self, _: &Input) {}

    fn trace(&self) -> impl serde::Serialize {}
}

impl Show for Blank {
    fn tuning(&self) -> &dyn Reflect {
        &()
    }

    fn picture(&mut self, _: Moment) -> Picture {
        Picture::flat(flat::eye(Vec2::ZERO, Vec2::ONE), rgb(0x472f86), Vec::new())
    }
}

impl Mode for Blank {
    type Rules = Self;
    const NAME: &'static str = "";
    const ACTIONS: &'static [&'static Action] = &[];
    const HINTS: &'static [Hint] = &[];

    fn rules(&self) -> &Self {
        self
    }

    fn read(&mut self, _: &mut Devices) -> Input {
        Input::default()
    }

    fn step(&mut self, _: &Input) {}
}
