//! The game from the title on: what is running, and which screen is over it. It needs no window, so
//! tests drive it with the same events.

mod actions;
mod book;
mod career;
mod clip;
mod friends;
mod loading;
mod lobby;
mod notices;
mod own_files;
mod progress;
mod replays;
mod rumble;
mod screens;
mod session;
mod settings_check;

pub use crate::ui::menu::Hover;
pub use crate::ui::{Content, Ui};

use crate::error::Error;
use crate::input::Switch::{Key, Pad};
use crate::input::{Button, DeviceEvent, Devices, KeyCode, Rumble, Stick, Switch};
use crate::level::{Catalogue, Level, Run};
use crate::mode::Options;
use crate::saves::Saves;
use crate::scene::Library;
use crate::skate::Replay;
use crate::sound::{Cues, Sound};
use crate::ui::menu::{Menu, Page};
use actions::Action;
use clip::Clip;
use driftlight_sim::skate::party::MOST_RIDERS;
use friends::partying;
use glam::UVec2;
use loading::Loading;
use lobby::Lobby;
use notices::Notices;
use screens::Screen;
use session::Session;
use settings_check::check_names;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The results open by themselves, so they ignore the level's controls for this many ticks, and
/// then until these have rested for this many.
const READING_TICKS: u32 = 90;
const HANDS_OFF_TICKS: u32 = 36;

/// What the run is.
enum Activity {
    /// The pilot's lap behind the title.
    Backdrop,
    Level(Box<Session>),
    Replay {
        /// The level to go back to.
        left: Option<Box<(Run, Activity)>>,
        /// What is being watched, unless it came from a file.
        unsaved: Option<Box<Replay>>,
    },
}

pub struct App {
    library: Library,
    catalogue: Catalogue,
    saves: Saves,
    devices: Devices,
    run: Run,
    activity: Activity,
    /// The demonstration in the trick book or the wardrobe, while that is open.
    book: Option<Run>,
    loading: Option<Loading>,
    clip: Option<Clip>,
    /// Whether the mouse has hold of a replay's timeline.
    is_seeking: bool,
    menu: Option<(Screen, Menu<Action>)>,
    /// The run before this one, from when it was started again.
    last_run: Option<Replay>,
    /// Ticks for which the results will still ignore the level's controls.
    hands_off: u32,
    /// Where a file was last looked for.
    last_folder: Option<PathBuf>,
    notices: Notices,
    /// What the career had won when it was last looked at.
    prizes: Vec<String>,
    cues: Cues,
    /// For each rider.
    rumbles: Vec<Rumble>,
    lobby: Lobby,
    /// The gamepads that have dropped out, and not been pressed since.
    unplugged: BTreeSet<usize>,
    is_quitting: bool,
}

impl App {
    pub fn at_title(library: &Library, saves: Saves) -> Self {
        let mut app = Self::new(library, saves);
        app.go_to_title();
        app
    }

    /// `open` is given the options with the player's rider, stance and beacons added.
    pub fn in_level(
        library: &Library,
        saves: Saves,
        level: &Path,
        options: Options,
        open: impl FnOnce(&Options) -> Result<Level, Error>,
    ) -> Result<Self, Error> {
        let mut app = Self::new(library, saves);
        let session = Session::new(library, &app.saves, level.to_owned(), options);
        let opened = open(&session.personal_options(library, &app.saves))?;
        app.begin(opened, session).map(|()| app)
    }

    pub fn watching(library: &Library, saves: Saves, replay: Run) -> Self {
        let activity = Activity::Replay { left: None, unsaved: None };
        Self { run: replay, activity, ..Self::new(library, saves) }
    }

    /// Says why a level cannot be played.
    pub fn refusing(library: &Library, saves: Saves, error: &Error) -> Self {
        let mut app = Self::new(library, saves);
        app.open(Screen::Refusal(error.to_string()));
        app
    }

    fn new(library: &Library, mut saves: Saves) -> Self {
        check_names(library, &mut saves);
        let mut devices = Devices::default();
        devices.remaps = saves.settings.controls.clone();
        Self {
            library: library.clone(),
            catalogue: Catalogue::read(library),
            run: Run::empty(),
            activity: Activity::Backdrop,
            book: None,
            loading: None,
            clip: None,
            is_seeking: false,
            menu: None,
            hands_off: 0,
            last_folder: None,
            notices: Notices::default(),
            prizes: Vec::new(),
            cues: Cues::default(),
            rumbles: Vec::new(),
            lobby: Lobby::default(),
            unplugged: BTreeSet::new(),
            last_run: None,
            is_quitting: false,
            saves,
            devices,
        }
    }

    /// Returns the switch pressed, if neither a menu nor the level has a use for it.
    pub fn handle(&mut self, event: DeviceEvent, hovered: Option<Hover>) -> Option<Switch> {
        let is_lost =
            self.devices.pad_in_use().is_some_and(|pad| event == DeviceEvent::PadUnplugged { pad });
        let is_unattended = (is_lost || event == DeviceEvent::FocusLost)
            && !self.is_scripted()
            && !self.is_filming();
        let pressed = self.devices.handle(event);
        self.is_seeking &=
            !matches!(event, DeviceEvent::MouseButton { .. } | DeviceEvent::FocusLost);
        if self.follow_pads(event, pressed) {
            return None;
        }
        let screen = self.menu.as_ref().map(|(screen, _)| screen);
        if screen == Some(&Screen::Lobby) {
            self.work_lobby(event, pressed);
        } else if screen == Some(&Screen::Title) && pressed == Some(Pad(Button::Start)) {
            self.open_lobby(true);
        } else if self.menu.is_some() {
            self.work_menu(event, pressed, hovered);
        } else if is_unattended
            || matches!(pressed, Some(Key(KeyCode::Escape) | Pad(Button::Start)))
        {
            self.open(Screen::Pause);
        } else {
            self.work_timeline(event, hovered);
            let actions = self.run.mode().about().actions;
            return pressed.filter(|switch| !self.devices.is_bound(*switch, actions));
        }
        None
    }

    /// One tick. Returns whether a level or a replay that the player chose was stepped.
    pub fn step(&mut self) -> bool {
        self.follow_loading();
        self.notices.add(self.saves.take_notices().into_iter().chain(self.run.take_warnings()));
        self.notices.step();
        (self.cues.loops, self.cues.placed) = Default::default();
        self.hands_off = self.hands_off.saturating_sub(1);
        let rumbles = std::mem::take(&mut self.rumbles);
        self.follow_book();
        self.follow_clip();
        if !self.is_in_level() {
            self.cues.music = Some(Sound::SkateMusic);
            self.run.step(&mut Devices::default());
        } else if self.is_filming() || self.run.mode().is_awaiting_scenery() {
            self.cues.music = Some(self.run.mode().music());
        } else if self.menu.is_none() {
            self.run.step(&mut self.devices);
            let earlier = self.cues.once.len();
            self.run.mode().listen(&mut self.cues);
            let before = |rider: usize| rumbles.get(rider).copied().unwrap_or_default();
            self.rumbles = match partying(&self.run) {
                Some(party) => (0..MOST_RIDERS)
                    .map(|rider| rumble::of_rider(before(rider), party, rider))
                    .collect(),
                None => vec![rumble::follow(
                    before(0),
                    self.cues.once[earlier..].iter().chain(&self.cues.loops),
                )],
            };
            self.follow_outcome();
            return true;
        }
        self.devices.finish_tick();
        false
    }

    /// The one on the screen.
    pub fn run(&mut self) -> &mut Run {
        self.book.as_mut().unwrap_or(&mut self.run)
    }

    /// What to write over a picture of this size.
    pub fn content(&self, size: UVec2, with_hud: bool) -> Content {
        let notice = self.clip_progress().or(self.notice().map(str::to_owned));
        let (page, notice) = (self.page().cloned(), notice.or(self.run.mode().busy_with()));
        let hud = (with_hud && self.is_in_level())
            .then(|| self.run.hud(size, &self.devices, page.is_some()));
        let hud = hud.unwrap_or_default();
        Content { size, page, notice, hints: self.book_hints().unwrap_or(hud.hints), ..hud }
    }

    /// The open menu's title, its selected label and the note beside that.
    pub fn choice(&self) -> Option<[&str; 3]> {
        let page = self.page()?;
        page.items.get(page.selected).map(|item| [page.title.as_str(), &item.label, &item.note])
    }

    /// What the player is being told about saves, files and warnings.
    pub fn notice(&self) -> Option<&str> {
        self.notices.current()
    }

    /// What has been heard since the last call.
    pub fn take_cues(&mut self) -> Cues {
        Cues { once: std::mem::take(&mut self.cues.once), ..self.cues.clone() }
    }

    /// The gamepads that are to rumble now, and how.
    pub fn rumbles(&self) -> Vec<(usize, Rumble)> {
        let pad_of = |rider: usize| {
            partying(&self.run)
                .map_or(self.devices.pad_in_use(), |party| party.pad_of(rider, &self.devices))
        };
        let is_felt = self.saves.settings.rumble && !self.is_scripted();
        let felt = self
            .rumbles
            .iter()
            .enumerate()
            .filter(|(_, rumble)| is_felt && **rumble != Rumble::default());
        felt.filter_map(|(rider, rumble)| Some((pad_of(rider)?, *rumble))).collect()
    }

    pub fn is_quitting(&self) -> bool {
        self.is_quitting
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.menu.is_some() && self.is_in_level() && self.book.is_none() || self.is_filming()
    }

    pub(crate) fn is_in_level(&self) -> bool {
        !matches!(self.activity, Activity::Backdrop)
    }

    pub(crate) fn devices(&self) -> &Devices {
        &self.devices
    }

    pub(crate) fn saves(&self) -> &Saves {
        &self.saves
    }

    fn page(&self) -> Option<&Page> {
        self.menu
            .as_ref()
            .filter(|(screen, _)| *screen != Screen::Loading(None))
            .map(|(_, menu)| &menu.page)
    }

    fn session(&self) -> Option<&Session> {
        if let Activity::Level(session) = &self.activity { Some(session) } else { None }
    }

    fn is_scripted(&self) -> bool {
        self.session().is_some_and(Session::is_scripted)
    }

    fn work_menu(&mut self, event: DeviceEvent, pressed: Option<Switch>, hovered: Option<Hover>) {
        let Some((screen, menu)) = &mut self.menu else { return };
        let selected = menu.page.selected;
        match event {
            DeviceEvent::Cursor(_) => menu.hover(hovered),
            DeviceEvent::Wheel { is_up } => menu.scroll(is_up),
            _ => {}
        }
        let Some(switch) = pressed.or(menu.tilt(self.devices.stick(Stick::Left))) else { return };
        let is_riding = pressed
            .is_none_or(|switch| self.devices.is_bound(switch, self.run.mode().about().actions));
        // A gamepad has no other button to choose with, but the keyboard has Enter.
        let is_held_off = self.hands_off > 0 || switch == Key(KeyCode::Space);
        if *screen == Screen::Results && is_riding && is_held_off {
            self.hands_off = self.hands_off.max(HANDS_OFF_TICKS);
            return;
        }
        let action = match *screen {
            Screen::Rebind(game, action) if pressed.is_some() => {
                Some(Action::Bind(game, action, switch))
            }
            _ => menu.press(switch, hovered),
        };
        if action.is_some() || menu.page.selected != selected {
            self.cues.play_at(Sound::Tick, 0.5, if action.is_some() { 1.3 } else { 1.0 });
            // The press that leaves a menu must not also jump.
            self.devices.swallow(switch);
        }
        action.into_iter().for_each(|action| self.act(action));
    }
}
