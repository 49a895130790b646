//! Keeps what the player has just achieved, and says so.

use super::screens::Screen;
use super::session::Session;
use super::{Activity, App, READING_TICKS};
use crate::level::Entry;
use crate::mode::Options;

impl App {
    pub(super) fn follow_outcome(&mut self) {
        let Activity::Level(session) = &mut self.activity else { return };
        let outcome = self.run.mode().outcome();
        let (has_ended, level) =
            (session.follow(&outcome, &mut self.run, &mut self.saves), session.record_name.clone());
        if std::mem::take(&mut session.has_news) {
            self.announce_prizes();
        }
        if self.session().is_some_and(Session::is_fair) {
            outcome.gaps.iter().for_each(|gap| self.note_gap(&level, gap));
        }
        if has_ended {
            self.hands_off = READING_TICKS;
            self.open(Screen::Results);
        }
        outcome.portal.into_iter().for_each(|level| self.play(level.into(), Options::default()));
    }

    fn note_gap(&mut self, level: &str, gap: &str) {
        if self.saves.records.add_gap(level, gap) {
            self.saves.save_records();
            let count = |park: &Entry| {
                format!(", {} of {}", self.career().gaps_found(park), park.gaps.len())
            };
            let count = self.catalogue.park(level).map(count).unwrap_or_default();
            self.notices.mention(format!("New gap: {gap}{count}"));
        }
    }

    /// Those that have been won since the level began.
    pub(super) fn announce_prizes(&mut self) {
        let prizes = self.career().prizes();
        self.notices.add(prizes.iter().filter(|prize| !self.prizes.contains(prize)).cloned());
        self.prizes = prizes;
    }
}
