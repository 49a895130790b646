//! Going into a replay, saving it, and coming back out.

use super::friends::partying;
use super::screens::Screen;
use super::{Activity, App, Session};
use crate::input::{DeviceEvent, Switch};
use crate::level::Run;
use crate::skate::{PartyMode, Replay, SkateMode, Viewer};
use crate::ui::menu::Hover;
use std::any::Any;
use std::mem::replace;

impl App {
    pub(super) fn watch_this_ride(&mut self) {
        let of_party = || partying(&self.run).and_then(PartyMode::replay);
        self.watch_here(skating(&self.run).and_then(SkateMode::replay).or_else(of_party));
    }

    pub(super) fn watch_last_run(&mut self) {
        self.watch_here(self.last_run.clone());
    }

    /// Before `next` takes the place of this level. A press that skips the results loses nothing.
    pub(super) fn keep_last_run(&mut self, next: &Session) {
        match self.session().filter(|session| {
            session.record_name == next.record_name && next.options.party.is_none()
        }) {
            Some(session) if session.has_results() => {
                self.last_run = skating(&self.run).and_then(SkateMode::replay)
            }
            Some(_) => {}
            None => self.last_run = None,
        }
    }

    fn watch_here(&mut self, replay: Option<Replay>) {
        let park =
            skating(&self.run).map(SkateMode::park).or(partying(&self.run).map(PartyMode::park));
        let Some((park, replay)) = park.zip(replay) else { return };
        match Viewer::new(replay.clone(), park) {
            Ok(viewer) => self.watch(Run::new("replay", viewer), Some(replay.into())),
            Err(error) => self.open(Screen::Refusal(error.to_string())),
        }
    }

    pub(super) fn watch(&mut self, viewer: Run, unsaved: Option<Box<Replay>>) {
        let run = replace(&mut self.run, viewer);
        self.clip.take_if(|clip| clip.is_filming());
        let left = match replace(&mut self.activity, Activity::Backdrop) {
            level @ Activity::Level(_) => Some(Box::new((run, level))),
            Activity::Replay { left, .. } => left,
            Activity::Backdrop => None,
        };
        (self.activity, self.menu) = (Activity::Replay { left, unsaved }, None);
    }

    pub(super) fn leave_replay(&mut self) {
        if let Activity::Replay { left, .. } = &mut self.activity
            && let Some(left) = left.take()
        {
            (self.run, self.activity) = *left;
        } else {
            return self.go_to_title();
        }
        self.menu = None;
        self.open(self.home());
    }

    /// A press on the timeline goes there, and so does a drag that began on it.
    pub(super) fn work_timeline(&mut self, event: DeviceEvent, hovered: Option<Hover>) {
        let place = hovered.filter(|hover| hover.item == Hover::TIMELINE && !self.is_filming());
        let Some((viewer, place)) = viewer(&mut self.run).zip(place) else { return };
        if event == (DeviceEvent::MouseButton { down: true }) {
            self.is_seeking = true;
            // Any other drag turns the camera.
            self.devices.swallow(Switch::Mouse);
        }
        if self.is_seeking {
            viewer.seek(place.across.into());
        }
    }

    pub(super) fn save_replay(&mut self) {
        let Activity::Replay { unsaved: Some(replay), .. } = &self.activity else { return };
        self.notices.answer(
            match self.saves.replay_folder().map(|folder| replay.save_in(&folder)) {
                Some(Ok(path)) => crate::platform::saved_as(&path),
                Some(Err(error)) => error.to_string(),
                None => "There is no user folder to save it in.".to_owned(),
            },
        );
    }
}

pub(super) fn skating(run: &Run) -> Option<&SkateMode> {
    (run.mode() as &dyn Any).downcast_ref()
}

pub(super) fn viewer(run: &mut Run) -> Option<&mut Viewer> {
    (run.mode_mut() as &mut dyn Any).downcast_mut()
}

pub(super) fn watched(run: &Run) -> Option<&Viewer> {
    (run.mode() as &dyn Any).downcast_ref()
}
