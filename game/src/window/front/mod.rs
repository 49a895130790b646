//! The game from the title on: which level is running, and which menu is over it.

mod levels;
mod modes;
mod options;
mod pages;
mod replays;
mod results;

use super::menu::{Hover, Menu, Page};
use crate::controls::Switch::{Key, Pad};
use crate::controls::{Button, DeviceEvent, Devices, KeyCode, Stick, Switch};
use crate::mode::News;
use crate::saves::Saves;
use crate::sound::{Cues, Sound};
use crate::{Error, Level, Library, Options, Run};
use levels::{Entry, Loading};
use pages::{Action, Screen};
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

/// Ticks between finishing a level and being asked what next, and for which a notice shows.
const CURTAIN: u32 = 70;
const NOTICE_TICKS: u32 = 420;
/// The results open by themselves, so they ignore the level's controls until these have rested this long.
const HANDS_OFF_TICKS: u32 = 36;

/// A level that the player chose, and how it was started.
struct Playing {
    level: PathBuf,
    options: Options,
    ticks_finished: u32,
}

enum Showing {
    Backdrop,
    Level(Box<Playing>),
    Replay {
        /// The level to go back to.
        left: Option<Box<(Run, Showing)>>,
        is_of_left: bool,
    },
}

/// It needs no window, so tests drive it with the same events.
pub struct Front {
    library: Library,
    saves: Saves,
    run: Run,
    showing: Showing,
    menu: Option<(Screen, Menu<Action>)>,
    /// Ticks left of `HANDS_OFF_TICKS`.
    hands_off: u32,
    devices: Devices,
    loading: Option<Loading>,
    shipped: OnceCell<Vec<Entry>>,
    notices: VecDeque<(String, u32)>,
    cues: Cues,
    quitting: bool,
}

impl Front {
    pub fn at_title(library: &Library, saves: Saves) -> Self {
        let mut front = Self::new(library, saves);
        front.act(Action::Open(Screen::Title));
        front
    }

    /// `open` is given the options with the player's rider, stance and beacons added.
    pub fn in_level(
        library: &Library,
        saves: Saves,
        level: &Path,
        options: Options,
        open: impl FnOnce(&Options) -> Result<Level, Error>,
    ) -> Result<Self, Error> {
        let mut front = Self::new(library, saves);
        let opened = open(&front.personal(level, options.clone()))?;
        front.begin(opened, level.to_owned(), options)?;
        Ok(front)
    }

    pub fn watching(library: &Library, saves: Saves, replay: Run) -> Self {
        Self {
            run: replay,
            showing: Showing::Replay { left: None, is_of_left: false },
            ..Self::new(library, saves)
        }
    }

    /// Says why a level cannot be played.
    pub fn refusing(library: &Library, saves: Saves, error: &Error) -> Self {
        let mut front = Self::new(library, saves);
        front.open(Screen::Refusal(error.to_string()));
        front
    }

    fn new(library: &Library, saves: Saves) -> Self {
        let mut devices = Devices::default();
        devices.remaps = saves.settings.controls.clone();
        Self {
            library: library.clone(),
            run: Run::blank(),
            showing: Showing::Backdrop,
            menu: None,
            hands_off: 0,
            loading: None,
            shipped: OnceCell::new(),
            notices: VecDeque::new(),
            cues: Cues::default(),
            quitting: false,
            saves,
            devices,
        }
    }

    /// Returns the switch pressed, if nothing here used it.
    pub fn handle(&mut self, event: DeviceEvent, hovered: Option<Hover>) -> Option<Switch> {
        let is_lost =
            matches!(event, DeviceEvent::PadUnplugged { .. }) && self.devices.gamepad_in_use();
        let is_unattended = (is_lost || event == DeviceEvent::FocusLost) && !self.run.is_scripted();
        let pressed = self.devices.handle(event);
        let Some((screen, menu)) = &mut self.menu else {
            if is_unattended || matches!(pressed, Some(Key(KeyCode::Escape) | Pad(Button::Start))) {
                self.open(Screen::Pause);
                return None;
            }
            return pressed;
        };
        let selected = menu.page.selected;
        match event {
            DeviceEvent::Cursor(_) => menu.hover(hovered),
            DeviceEvent::Wheel { is_up } => menu.scroll(is_up),
            _ => {}
        }
        let switch = pressed.or(menu.tilt(self.devices.stick(Stick::Left)))?;
        if *screen == Screen::Results
            && self.hands_off > 0
            && pressed.is_none_or(|switch| self.devices.is_bound(switch, self.run.game().actions()))
        {
            self.hands_off = HANDS_OFF_TICKS;
            return None;
        }
        let action = match *screen {
            Screen::Rebind(mode, action) if pressed.is_some() => {
                Some(Action::Bind(mode, action, switch))
            }
            _ => menu.press(switch, hovered),
        };
        if action.is_some() || menu.page.selected != selected {
            self.cues.play_at(Sound::Tick, 0.5, if action.is_some() { 1.3 } else { 1.0 });
        }
        // The press that leaves a menu must not also jump.
        self.devices.swallow(switch);
        action.into_iter().for_each(|action| self.act(action));
        None
    }

    /// One tick. Returns whether a level or a replay that the player chose was stepped.
    pub fn step(&mut self) -> bool {
        self.finish_loading();
        self.age_notices();
        self.cues.loops.clear();
        self.hands_off = self.hands_off.saturating_sub(1);
        if matches!(self.showing, Showing::Backdrop) {
            self.cues.music = Some(Sound::SkateMusic);
            self.run.step(&mut Devices::default());
            if self.run.is_past_script() {
                self.show_backdrop();
            }
        } else if self.menu.is_none() {
            self.run.step(&mut self.devices);
            self.run.show().listen(&mut self.cues);
            self.follow_level();
            return true;
        }
        self.devices.finish_tick();
        false
    }

    pub fn run(&mut self) -> &mut Run {
        &mut self.run
    }

    /// The open menu's title, its selected label and the note beside that.
    pub fn choice(&self) -> Option<[&str; 3]> {
        self.page().and_then(|page| {
            page.items.get(page.selected).map(|item| [page.title.as_str(), &item.label, &item.note])
        })
    }

    /// What the player is being told about saves, files and warnings.
    pub fn notice(&self) -> Option<&str> {
        self.notices.front().map(|(text, _)| text.as_str())
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub(super) fn page(&self) -> Option<&Page> {
        self.menu.as_ref().map(|(_, menu)| &menu.page)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.menu.is_some() && self.is_in_level()
    }

    pub(super) fn is_in_level(&self) -> bool {
        !matches!(self.showing, Showing::Backdrop)
    }

    pub(super) fn devices(&self) -> &Devices {
        &self.devices
    }

    pub(super) fn saves(&self) -> &Saves {
        &self.saves
    }

    /// What has been heard since the last call.
    pub(super) fn take_cues(&mut self) -> Cues {
        Cues { once: std::mem::take(&mut self.cues.once), ..self.cues.clone() }
    }

    fn tell(&mut self, notices: impl IntoIterator<Item = String>) {
        for text in notices {
            if self.notices.iter().all(|(shown, _)| *shown != text) {
                self.notices.push_back((text, NOTICE_TICKS));
            }
        }
    }

    fn age_notices(&mut self) {
        let notices = self.saves.take_notices();
        self.tell(notices);
        match self.notices.front_mut() {
            Some((_, left @ 1..)) => *left -= 1,
            _ => _ = self.notices.pop_front(),
        }
    }

    fn follow_level(&mut self) {
        let (show, Showing::Level(playing)) = (self.run.show(), &mut self.showing) else { return };
        let (news, is_finished) =
            (show.news(), show.status().is_some_and(|status| status.finished));
        playing.ticks_finished = if is_finished { playing.ticks_finished + 1 } else { 0 };
        match playing.ticks_finished {
            1 => self.keep_result(),
            CURTAIN => {
                self.hands_off = HANDS_OFF_TICKS;
                self.open(Screen::Results);
            }
            _ => {}
        }
        for news in news {
            match news {
                News::Goal(name) => self.keep_goal(name),
                News::Portal(level) => self.play(level.into(), Options::default()),
            }
        }
    }
}
