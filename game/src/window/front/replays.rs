//! Going into a replay, saving it, and coming back out.

use super::pages::Screen;
use super::{Front, Showing};
use crate::skate::{Replay, Stage};
use crate::{Error, Run};
use std::any::Any;
use std::mem::replace;

/// What has been ridden so far, if it is a player's ride.
pub fn replay_of(run: &mut Run) -> Option<Replay> {
    (run.show() as &dyn Any).downcast_ref::<Stage>()?.replay()
}

impl Front {
    /// `is_of_left` says that it is of the level being played, and not from a file.
    pub(super) fn watch(&mut self, replay: Result<Replay, Error>, is_of_left: bool) {
        let begun = replay.and_then(|replay| replay.watch(&self.library)).map(|viewer| {
            let run = replace(&mut self.run, viewer);
            let left = match replace(&mut self.showing, Showing::Backdrop) {
                level @ Showing::Level(_) => Some(Box::new((run, level))),
                Showing::Replay { left, .. } => left,
                Showing::Backdrop => None,
            };
            (self.showing, self.menu) = (Showing::Replay { left, is_of_left }, None);
        });
        self.refuse(begun);
    }

    pub(super) fn leave_replay(&mut self) {
        if let Showing::Replay { left: Some(left), .. } =
            replace(&mut self.showing, Showing::Backdrop)
        {
            (self.run, self.showing) = *left;
            let is_finished = self.playing().is_some_and(|playing| playing.ticks_finished > 0);
            self.open(if is_finished { Screen::Results } else { Screen::Pause });
        } else {
            self.show_backdrop();
            self.open(Screen::Title);
        }
    }

    pub(super) fn save_replay(&mut self) {
        let Showing::Replay { left: Some(left), .. } = &mut self.showing else { return };
        let saved = replay_of(&mut left.0).zip(self.saves.replay_folder());
        self.notices.clear();
        self.tell([match saved.map(|(replay, folder)| replay.save_in(&folder)) {
            Some(Ok(path)) => format!("Saved as {}", path.display()),
            Some(Err(error)) => error.to_string(),
            None => "There is no user folder to save it in.".to_owned(),
        }]);
    }
}
