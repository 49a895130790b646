//! The game from the title on: which level is running, and which menu is over it.

use super::menu::{Menu, Page};
use crate::controls::Switch::{Key, Pad};
use crate::controls::{Button, DeviceEvent, Devices, KeyCode, Stick, Switch};
use crate::mode::format_time;
use crate::{Error, Level, Library, Options, Progress, Run};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Each mode's name in traces, its label and what the title page says of it.
const MODES: [(&str, &str, &str); 3] = [
    ("skate", "Skate", "The park"),
    ("blob", "Blob", "Paint and dodge"),
    ("tongue", "Tongue", "Swing and bounce"),
];
/// The title page plays this behind itself.
const BACKDROP: (&str, &str) = ("park", "data/scripts/park-lap.txt");
const DEFAULT_RIDER: &str = "ember";
/// Ticks between finishing a level and being asked what next.
const CURTAIN: u32 = 50;

#[derive(Clone)]
enum Action {
    Resume,
    Play(PathBuf),
    Restart,
    Levels(&'static str),
    Title,
    NextRider,
    Quit,
}

/// A shipped level, as the menus list it.
struct Entry {
    name: String,
    title: String,
    mode: &'static str,
}

enum Showing {
    /// A level that the player chose, and how it was started.
    Level {
        level: PathBuf,
        options: Options,
        ticks_finished: u32,
    },
    Backdrop,
}

/// It needs no window, so tests drive it with the same events.
pub struct Front {
    library: Library,
    run: Run,
    showing: Showing,
    menu: Option<Menu<Action>>,
    devices: Devices,
    /// In seconds, for as long as the game is open.
    best_times: HashMap<PathBuf, f64>,
    rider: Option<PathBuf>,
    quitting: bool,
}

impl Front {
    pub fn at_title(library: &Library) -> Result<Self, Error> {
        let mut front = Self::showing(library, backdrop(library, None)?, Showing::Backdrop);
        front.act(Action::Title);
        Ok(front)
    }

    pub fn in_level(library: &Library, level: &Path, options: Options) -> Result<Self, Error> {
        let run =
            Level::open_with(library, level, &options, &Progress::default())?.start(&options)?;
        Ok(Self::in_run(library, run, level, options))
    }

    /// `level` and `options` are what started `run`, and what restarts it.
    pub fn in_run(library: &Library, run: Run, level: &Path, options: Options) -> Self {
        let rider = options.rider.clone();
        Self {
            rider,
            ..Self::showing(
                library,
                run,
                Showing::Level { level: level.to_owned(), options, ticks_finished: 0 },
            )
        }
    }

    /// Says why a level cannot be played.
    pub fn refusing(library: &Library, error: &Error) -> Self {
        Self {
            menu: Some(refusal_menu(error)),
            ..Self::showing(library, Run::blank(), Showing::Backdrop)
        }
    }

    fn showing(library: &Library, run: Run, showing: Showing) -> Self {
        let (devices, best_times) = (Devices::default(), HashMap::new());
        Self {
            library: library.clone(),
            run,
            showing,
            menu: None,
            devices,
            best_times,
            rider: None,
            quitting: false,
        }
    }

    /// `hovered` is the menu item under the mouse. Returns the switch pressed, if nothing here used it.
    pub fn handle(&mut self, event: DeviceEvent, hovered: Option<usize>) -> Option<Switch> {
        let pressed = self.devices.handle(event);
        let Some(menu) = &mut self.menu else {
            if let Some(Key(KeyCode::Escape) | Pad(Button::Start)) = pressed {
                self.menu = Some(self.pause_menu());
                return None;
            }
            return pressed;
        };
        menu.tilt(self.devices.stick(Stick::Left).y);
        if matches!(event, DeviceEvent::Cursor(_)) {
            menu.hover(hovered);
        }
        let switch = pressed?;
        if let Some(action) = menu.press(switch, hovered) {
            // The press that leaves a menu must not also jump.
            self.devices.swallow(switch);
            self.act(action);
        }
        None
    }

    /// One tick. Returns whether a level that the player chose was stepped.
    pub fn step(&mut self) -> bool {
        match &mut self.showing {
            Showing::Backdrop => {
                self.run.step(&mut Devices::default());
                if self.run.is_past_script()
                    && let Ok(run) = backdrop(&self.library, self.rider.clone())
                {
                    self.run = run;
                }
            }
            Showing::Level { ticks_finished, .. } if self.menu.is_none() => {
                self.run.step(&mut self.devices);
                let finished = self.run.game().status().filter(|status| status.finished);
                *ticks_finished = if finished.is_some() { *ticks_finished + 1 } else { 0 };
                if let (CURTAIN, Some(status)) = (*ticks_finished, finished) {
                    self.menu = Some(self.results_menu(
                        &status.title,
                        status.seconds.unwrap_or_default(),
                        &status.tally,
                    ));
                }
                return true;
            }
            Showing::Level { .. } => {}
        }
        self.devices.finish_tick();
        false
    }

    pub fn run(&mut self) -> &mut Run {
        &mut self.run
    }

    /// The open menu's title and its selected label.
    pub fn choice(&self) -> Option<(&str, &str)> {
        self.page().map(|page| (page.title.as_str(), page.items[page.selected].0.as_str()))
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub(super) fn page(&self) -> Option<&Page> {
        self.menu.as_ref().map(|menu| &menu.page)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.menu.is_some() && self.is_in_level()
    }

    pub(super) fn is_in_level(&self) -> bool {
        matches!(self.showing, Showing::Level { .. })
    }

    pub(super) fn devices(&self) -> &Devices {
        &self.devices
    }

    fn act(&mut self, action: Action) {
        self.menu = match (action, &self.showing) {
            (Action::Resume, _) | (Action::Restart, Showing::Backdrop) => None,
            (Action::Play(level), _) => self.play(level, self.options()),
            (Action::Restart, Showing::Level { level, options, .. }) => {
                self.play(level.clone(), options.clone())
            }
            (Action::Levels(mode), _) => match self.levels_of(mode).as_slice() {
                [only] => self.play(only.name.clone().into(), self.options()),
                levels => Some(self.levels_menu(mode, levels)),
            },
            (Action::Title, showing) => {
                if !matches!(showing, Showing::Backdrop) || self.run.game().name().is_empty() {
                    self.show_backdrop();
                }
                Some(self.title_menu())
            }
            (Action::NextRider, _) => {
                let (riders, current) = (self.library.riders(), self.rider_name());
                let after = riders.iter().skip_while(|name| **name != current).nth(1);
                self.rider = after.or(riders.first()).map(PathBuf::from);
                self.show_backdrop();
                let mut menu = self.title_menu();
                menu.page.selected = MODES.len();
                Some(menu)
            }
            (Action::Quit, _) => {
                self.quitting = true;
                None
            }
        };
    }

    /// Returns the menu to show, which is a refusal if the level cannot be played.
    fn play(&mut self, level: PathBuf, options: Options) -> Option<Menu<Action>> {
        match Level::open_with(&self.library, &level, &options, &Progress::default())
            .and_then(|opened| opened.start(&options))
        {
            Ok(run) => {
                (self.run, self.showing) =
                    (run, Showing::Level { level, options, ticks_finished: 0 });
                None
            }
            Err(error) => Some(refusal_menu(&error)),
        }
    }

    /// A scene that does not load has no mode, and so is on no list; `check` says why.
    fn levels_of(&self, mode: &str) -> Vec<Entry> {
        let entries = self.library.shipped().into_iter().filter_map(|name| {
            let level = Level::open(&self.library, Path::new(&name)).ok()?;
            Some(Entry { title: level.title().to_owned(), mode: level.mode(), name })
        });
        entries.filter(|entry| entry.mode == mode).collect()
    }

    fn levels_menu(&self, mode: &str, levels: &[Entry]) -> Menu<Action> {
        let (_, label, about) =
            MODES.into_iter().find(|(name, ..)| *name == mode).unwrap_or_default();
        let menu =
            levels.iter().fold(Menu::new(label, about, Some(Action::Title)), |menu, entry| {
                let best = self.best_times.get(Path::new(&entry.name)).copied().map(format_time);
                menu.with(
                    &entry.title,
                    &best.unwrap_or_default(),
                    Action::Play(entry.name.clone().into()),
                )
            });
        menu.with("Back", "", Action::Title)
    }

    fn options(&self) -> Options {
        Options { rider: self.rider.clone(), ..Options::default() }
    }

    fn rider_name(&self) -> String {
        self.rider
            .as_deref()
            .and_then(Path::file_stem)
            .map_or(DEFAULT_RIDER.into(), |name| name.to_string_lossy().into())
    }

    fn show_backdrop(&mut self) {
        let run = backdrop(&self.library, self.rider.clone()).unwrap_or_else(|_| Run::blank());
        (self.run, self.showing) = (run, Showing::Backdrop);
    }

    fn title_menu(&self) -> Menu<Action> {
        let modes = MODES.into_iter();
        let mut menu = modes
            .fold(Menu::new("Driftlight", "", None), |menu, (mode, label, about)| {
                menu.with(label, about, Action::Levels(mode))
            });
        menu.page.aside = true;
        menu.with("Rider", &self.rider_name(), Action::NextRider).with("Quit", "", Action::Quit)
    }

    fn pause_menu(&mut self) -> Menu<Action> {
        let menu = Menu::new("Paused", "", Some(Action::Resume)).with("Resume", "", Action::Resume);
        self.with_ways_out(menu.with("Restart", "", Action::Restart))
    }

    fn results_menu(&mut self, title: &str, seconds: f64, tally: &str) -> Menu<Action> {
        let level = match &self.showing {
            Showing::Level { level, .. } => level.clone(),
            Showing::Backdrop => PathBuf::new(),
        };
        let best = self
            .best_times
            .entry(level.clone())
            .and_modify(|best| *best = best.min(seconds))
            .or_insert(seconds);
        let (best, mode) = (format!("Best {}", format_time(*best)), self.run.game().name());
        let mut menu =
            Menu::new(&format_time(seconds), &format!("{title}: {tally}"), Some(Action::Resume));
        if let Some(next) =
            self.levels_of(mode).iter().skip_while(|entry| Path::new(&entry.name) != level).nth(1)
        {
            menu = menu.with("Next", &next.title, Action::Play(next.name.clone().into()));
        }
        self.with_ways_out(menu.with("Again", &best, Action::Restart))
    }

    fn with_ways_out(&mut self, mut menu: Menu<Action>) -> Menu<Action> {
        let mode = self.run.game().name();
        if self.levels_of(mode).len() > 1 {
            menu = menu.with("Levels", "", Action::Levels(mode));
        }
        menu.with("Title", "", Action::Title).with("Quit", "", Action::Quit)
    }
}

fn backdrop(library: &Library, rider: Option<PathBuf>) -> Result<Run, Error> {
    let options = Options { rider, ..Options::default() };
    let (level, script) = (Path::new(BACKDROP.0), Path::new(BACKDROP.1));
    let mut run =
        Level::open_with(library, level, &options, &Progress::default())?.start(&options)?;
    run.follow(script, &library.read(script)?)?;
    Ok(run)
}

fn refusal_menu(error: &Error) -> Menu<Action> {
    Menu::new("Cannot play this", &error.to_string(), Some(Action::Title))
        .with("Title", "", Action::Title)
        .with("Quit", "", Action::Quit)
}
