//! Someone at the game with no window: they press keys, read menus, and have user folders of their own.

use driftlight_game::app::{App, Hover, Ui};
use driftlight_game::input::{Button, DeviceEvent, KeyCode};
use driftlight_game::saves::Saves;
use driftlight_game::skate::ParkFeature;
use driftlight_game::{Level, Options, Way};
use driftlight_sim::skate::feature::Feature;
use driftlight_tests::library;
use driftlight_tests::stock::{Draft, at};
use fyrox::core::math::Rect;
use fyrox::gui::text::Text;
use fyrox::scene::node::Node;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use tempfile::TempDir;

pub struct Player {
    pub app: App,
    /// Kept from being removed while the game may still save into it.
    _folder: Option<Rc<TempDir>>,
}

/// A player's folder, which outlasts the game.
pub struct Home(Rc<TempDir>);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("there is a temporary folder").into())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).with_file_name("")).expect("the folder is made");
        std::fs::write(self.path(name), bytes).expect("it is written");
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).expect("it is JSON")
    }

    /// The park template, whose start is at Z = -10, with features along the line ahead of it.
    pub fn park_with(&self, features: Vec<(f32, Feature)>) -> PathBuf {
        let mut draft = Draft::park();
        for (number, (z, feature)) in features.into_iter().enumerate() {
            let name = format!("{} {number}", feature.as_ref());
            let base = at(&name, [0.0, f32::from(feature.is_treasure()), z]).build_base();
            draft.add(Node::new(ParkFeature::new(base, feature)));
        }
        draft.save(&self.path("mine.rgs"));
        self.path("mine.rgs")
    }

    pub fn title(&self) -> Player {
        Player { _folder: Some(self.0.clone()), ..Player::at_title(self.0.path()) }
    }

    pub fn play(&self, level: impl AsRef<Path>, way: Way) -> Player {
        self.start(level.as_ref(), Options { way, ..Options::default() })
    }

    pub fn start_level(&self, level: Level) -> Player {
        let saves = Saves::in_folders(self.0.path(), self.0.path());
        let app =
            App::in_level(&library(), saves, Path::new("draft"), Options::default(), |_| Ok(level));
        Player { app: app.expect("it starts"), _folder: Some(self.0.clone()) }
    }

    pub fn start(&self, level: &Path, options: Options) -> Player {
        let (library, saves) = (library(), Saves::in_folders(self.0.path(), self.0.path()));
        let open =
            |options: &Options| Level::open_with(&library, level, options, &Default::default());
        let app = App::in_level(&library, saves, level, options, open).expect("it starts");
        Player { app, _folder: Some(self.0.clone()) }
    }
}

impl Player {
    pub fn at_title(home: &Path) -> Self {
        let mut app = App::at_title(&library(), Saves::in_folders(home, home));
        app.finish_loading();
        Self::of(app)
    }

    pub fn of(app: App) -> Self {
        Self { app, _folder: None }
    }

    /// How many lines on the screen have these words.
    pub fn reads(&self, words: &str) -> usize {
        self.texts([1280, 720]).iter().filter(|(text, _)| text.contains(words)).count()
    }

    pub fn sees(&self, words: &str) -> bool {
        self.reads(words) > 0
    }

    pub fn send(&mut self, event: DeviceEvent) -> &mut Self {
        self.app.handle(event, None);
        self
    }

    /// Every line on a screen of this size, and the box that its letters fill.
    pub fn texts(&self, size: [u32; 2]) -> Vec<(String, Rect<f32>)> {
        let mut ui = Ui::new(&library()).expect("the font loads");
        ui.draw(self.app.content(size.into(), true));
        let texts = ui.widgets().nodes().iter().filter_map(|node| node.cast::<Text>());
        let lettered = |text: &Text| {
            let (room, laid_out) = (text.screen_bounds(), text.formatted_text.borrow());
            let corners = laid_out.get_glyphs().iter().flat_map(|glyph| {
                [glyph.bounds.left_top_corner(), glyph.bounds.right_bottom_corner()]
            });
            let low = corners.clone().reduce(|a, b| a.inf(&b))?;
            let high = corners.reduce(|a, b| a.sup(&b))?;
            Some((laid_out.text(), Rect::from_points(room.position + low, room.position + high)))
        };
        texts.filter_map(lettered).collect()
    }

    /// Everything that the game has to tell the player, which takes some seconds each.
    pub fn notices(&mut self) -> Vec<String> {
        let mut told: Vec<String> = Vec::new();
        self.wait(1);
        while let Some(notice) = self.app.notice() {
            told.push(notice.to_owned());
            self.wait(200);
        }
        told.dedup();
        told
    }

    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.app.open_file(path.to_owned());
        // A character is read, and then the level that it is to ride.
        (0..2).for_each(|_| self.app.finish_loading());
        self
    }

    pub fn key(&mut self, code: KeyCode, down: bool) -> &mut Self {
        self.app.handle(DeviceEvent::Key { code, down }, None);
        self
    }

    pub fn tap(&mut self, code: KeyCode) -> &mut Self {
        self.key(code, true).key(code, false).app.finish_loading();
        self
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        for value in [1.0, 0.0] {
            self.app.handle(DeviceEvent::PadButton { pad: 0, button, value }, None);
        }
        self.app.finish_loading();
        self
    }

    pub fn click(&mut self, over: Option<Hover>) -> &mut Self {
        self.app.handle(DeviceEvent::Cursor(Default::default()), over);
        for down in [true, false] {
            self.app.handle(DeviceEvent::MouseButton { down }, over);
        }
        self
    }

    /// Moves down the menu to an item.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..30 {
            if self.choice()[1] == label {
                return self;
            }
            self.tap(KeyCode::ArrowDown);
        }
        panic!("`{}` has no `{label}`", self.choice()[0]);
    }

    /// Goes through the menus. The labels are separated by ` > `.
    #[track_caller]
    pub fn choose(&mut self, labels: &str) -> &mut Self {
        for label in labels.split(" > ") {
            self.select(label).tap(KeyCode::Enter);
        }
        self
    }

    /// The menu's title, the selected label and its note.
    #[track_caller]
    pub fn choice(&self) -> [&str; 3] {
        self.app.choice().expect("a menu is open")
    }

    /// Lets ticks pass, and returns the last one's line of the trace.
    pub fn wait(&mut self, ticks: u32) -> Value {
        for _ in 0..ticks {
            self.app.finish_loading();
            self.app.step();
        }
        crate::advance(self.app.run(), &mut Default::default(), 0)
    }

    pub fn hold(&mut self, code: KeyCode, ticks: u32) -> Value {
        let last = self.key(code, true).wait(ticks);
        self.key(code, false);
        last
    }
}
