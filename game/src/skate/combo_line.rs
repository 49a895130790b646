//! What the HUD says of one rider's tricks: the combo, the score and the meters.

use crate::ui::{ComboLine, Fate, Meter, Status, format_points};
use driftlight_sim::skate::Event;
use driftlight_sim::skate::skater::Skater;
use driftlight_sim::skate::tricks::Combo;

/// In ticks: a combo that has ended stays on screen, and a punch dies away.
const COMBO_LINGER: u32 = 100;
const PUNCH: u32 = 14;

#[derive(Default)]
pub(super) struct ComboWatch {
    combo: Combo,
    /// With its ticks left.
    ended: Option<(Fate, u32)>,
    punch: u32,
    /// The score as shown, which counts up to what is banked.
    score: u64,
}

impl ComboWatch {
    pub fn step(&mut self, skater: &Skater) {
        let open = skater.tricks().combo();
        let is_banked = skater.events().iter().any(|event| matches!(event, Event::Combo { .. }));
        let is_lost = skater
            .events()
            .iter()
            .any(|event| matches!(event, Event::Bail | Event::Wobble | Event::Respawn));
        let has_grown =
            open.tricks > 0 && (open.tricks != self.combo.tricks || self.ended.is_some());
        let has_ended = self.ended.is_none() && (is_banked || is_lost);
        self.punch = if has_grown || has_ended { PUNCH } else { self.punch.saturating_sub(1) };
        let banked = skater.tricks().banked();
        self.score = banked - banked.saturating_sub(self.score) * 4 / 5;
        match self.ended {
            _ if open.tricks > 0 => (self.combo, self.ended) = (open, None),
            None if is_banked || is_lost => {
                self.ended = Some((if is_banked { Fate::Banked } else { Fate::Lost }, COMBO_LINGER))
            }
            Some((fate, left @ 1..)) => self.ended = Some((fate, left - 1)),
            _ => (self.combo, self.ended) = (Combo::default(), None),
        }
    }

    pub fn status(&self, skater: &Skater) -> Status {
        let (tricks, special) = (skater.tricks(), skater.tricks().special());
        Status {
            score: Some(self.score),
            combo: self.combo_line(),
            meter: tricks.balance().map(if tricks.is_in_manual() {
                Meter::Lengthways
            } else {
                Meter::Sideways
            }),
            special: (special.charge > 0.0).then_some((special.charge, special.is_full)),
            ..Status::default()
        }
    }

    fn combo_line(&self) -> Option<ComboLine> {
        let combo = Some(&self.combo).filter(|combo| combo.tricks > 0)?;
        let fate = self.ended.map_or(Fate::Open, |(fate, _)| fate);
        let sum = match fate {
            Fate::Open => {
                format!("{} × {}", format_points(combo.points.into()), combo.multiplier())
            }
            Fate::Banked => format!("+{}", format_points(combo.total())),
            Fate::Lost => "Lost".to_owned(),
        };
        Some(ComboLine {
            tricks: combo.names.iter().map(|name| name.as_str().to_owned()).collect(),
            multiplier: combo.multiplier(),
            punch: (self.punch as f32 / PUNCH as f32).powi(2),
            sum,
            fate,
        })
    }
}
