//! The tutorial: each lesson is passed by doing it.

use crate::TICK;
use crate::skate::Event;
use crate::skate::skater::Skater;
use crate::skate::tricks::Trick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lesson {
    Push,
    Steer,
    Ollie,
    Flip,
    Grab,
    Manual,
    Grind,
    Combo,
}

#[derive(Default)]
pub(super) struct Tutor {
    passed: usize,
    /// Seconds of steering.
    practice: f64,
    /// In the combo a tick ago.
    combo_tricks: u32,
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::Push,
        Self::Steer,
        Self::Ollie,
        Self::Flip,
        Self::Grab,
        Self::Manual,
        Self::Grind,
        Self::Combo,
    ];
}

impl Tutor {
    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::ALL.get(self.passed).copied()
    }

    pub fn watch(&mut self, skater: &mut Skater) {
        let Some(lesson) = self.lesson() else { return };
        self.practice +=
            if lesson == Lesson::Steer { skater.intent().steer.abs() * TICK } else { 0.0 };
        let shows = |event: &Event| match (lesson, event) {
            (Lesson::Ollie, Event::Ollie)
            | (Lesson::Flip, Event::Trick { trick: Trick::Flip(_), .. })
            | (Lesson::Grab, Event::Trick { trick: Trick::Grab(_), .. })
            | (Lesson::Manual, Event::Trick { trick: Trick::Manual | Trick::NoseManual, .. })
            | (Lesson::Grind, Event::Trick { trick: Trick::Grind(_), .. }) => true,
            (Lesson::Combo, Event::Combo { .. }) => self.combo_tricks > 1,
            _ => false,
        };
        let is_passed = match lesson {
            Lesson::Push => skater.board().velocity().length() > 6.0,
            Lesson::Steer => self.practice > 0.7,
            _ => skater.events().iter().any(shows),
        };
        self.combo_tricks = skater.tricks().combo().tricks;
        if is_passed {
            self.passed += 1;
            skater.report(Event::Lesson);
        }
    }
}
