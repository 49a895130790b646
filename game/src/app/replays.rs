//! Going into a replay, saving it, and coming back out.

use super::screens::Screen;
use super::{Activity, App};
use crate::level::Run;
use crate::skate::SkateMode;
use std::any::Any;
use std::mem::replace;

impl App {
    pub(super) fn watch_this_ride(&mut self) {
        match skating(&self.run).and_then(SkateMode::viewer) {
            Some(Ok(viewer)) => self.watch(Run::new("replay", viewer), true),
            Some(Err(error)) => self.open(Screen::Refusal(error.to_string())),
            None => {}
        }
    }

    /// `is_of_left` says that it is of the level being played, and not from a file.
    pub(super) fn watch(&mut self, viewer: Run, is_of_left: bool) {
        let run = replace(&mut self.run, viewer);
        let left = match replace(&mut self.activity, Activity::Backdrop) {
            level @ Activity::Level(_) => Some(Box::new((run, level))),
            Activity::Replay { left, .. } => left,
            Activity::Backdrop => None,
        };
        (self.activity, self.menu) = (Activity::Replay { left, is_of_left }, None);
    }

    pub(super) fn leave_replay(&mut self) {
        if let Activity::Replay { left, .. } = &mut self.activity
            && let Some(left) = left.take()
        {
            (self.run, self.activity) = *left;
        } else {
            return self.go_to_title();
        }
        self.open(self.home());
    }

    pub(super) fn save_replay(&mut self) {
        let Activity::Replay { left: Some(left), .. } = &self.activity else { return };
        let saved = skating(&left.0).and_then(SkateMode::replay).zip(self.saves.replay_folder());
        self.notices.answer(match saved.map(|(replay, folder)| replay.save_in(&folder)) {
            Some(Ok(path)) => format!("Saved as {}", path.display()),
            Some(Err(error)) => error.to_string(),
            None => "There is no user folder to save it in.".to_owned(),
        });
    }
}

fn skating(run: &Run) -> Option<&SkateMode> {
    (run.mode() as &dyn Any).downcast_ref()
}
