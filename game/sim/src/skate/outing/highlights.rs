//! The best things that a skater has done in an outing, and ridden away from.

use crate::TICK;
use crate::skate::Event;
use crate::skate::board::State;
use crate::skate::skater::Skater;
use crate::skate::tricks::Trick;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Highlights {
    pub combo_points: u64,
    pub combo_multiplier: u32,
    /// In metres, as is the air, which is measured from where it took off.
    pub longest_grind: f64,
    pub highest_air: f64,
    /// The metres of the grind under way, and the take-off and the top of the air.
    grind: f64,
    air: Option<[f64; 2]>,
}

impl Highlights {
    pub(super) fn step(&mut self, skater: &Skater) {
        for event in skater.events() {
            match *event {
                Event::Trick { trick: Trick::Grind(_), .. } => {
                    self.longest_grind = self.longest_grind.max(self.grind)
                }
                Event::Combo { points, multiplier } => {
                    self.combo_points = self.combo_points.max(points);
                    self.combo_multiplier = self.combo_multiplier.max(multiplier);
                }
                _ => {}
            }
        }
        let (board, height) = (skater.board(), skater.board().center().y);
        self.grind = match board.state() {
            State::Grind(_) => self.grind + board.velocity().length() * TICK,
            _ => 0.0,
        };
        self.air = match (board.state(), self.air.unwrap_or([height; 2])) {
            _ if skater.has_respawned() => None,
            (State::Bail(_), _) => None,
            (State::Air(_), [take_off, top]) => Some([take_off, top.max(height)]),
            (_, [take_off, top]) => {
                self.highest_air = self.highest_air.max(top - take_off);
                None
            }
        };
    }
}
