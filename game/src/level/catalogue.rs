//! The levels in `data/scenes`, as the menus list them. Only each file's outline is read.

use super::Game;
use crate::blob::BlobRoom;
use crate::platform::Job;
use crate::scene::{Library, Outline};
use crate::skate::ParkFeature;
use crate::tongue::TongueLevel;
use driftlight_sim::skate::feature::Feature;
use driftlight_sim::skate::outing::Way;
use fyrox::core::type_traits::TypeUuidProvider;
use std::cell::{Cell, OnceCell};

pub(crate) struct Catalogue {
    reading: Cell<Option<Job<Vec<Entry>>>>,
    entries: OnceCell<Vec<Entry>>,
}

pub(crate) struct Entry {
    pub name: String,
    pub title: String,
    pub game: Game,
    /// For a park: the ways in which it can be skated, and the names of its goals.
    pub ways: Vec<Way>,
    pub goals: Vec<String>,
}

impl Catalogue {
    /// It is read beside the first frames, and is ready before any menu can ask for it.
    pub fn read(library: &Library) -> Self {
        let library = library.clone();
        let read =
            move || library.shipped().into_iter().map(|name| Entry::read(&library, name)).collect();
        Self { reading: Cell::new(Some(Job::start(read))), entries: OnceCell::new() }
    }

    pub fn levels_of(&self, game: Game) -> impl Iterator<Item = &Entry> {
        let entries = self
            .entries
            .get_or_init(|| self.reading.take().and_then(Job::finish).unwrap_or_default());
        entries.iter().filter(move |entry| entry.game == game)
    }
}

impl Entry {
    /// A file that cannot be read is listed as a park, so that choosing it says what is wrong.
    fn read(library: &Library, name: String) -> Self {
        let outline = library.shipped_path(&name).and_then(|path| library.outline(&path));
        let (title, ways) = (name.clone(), vec![Way::Free, Way::Run]);
        let mut entry = Self { name, title, game: Game::Skate, ways, goals: Vec::new() };
        outline.into_iter().for_each(|outline| entry.describe(outline));
        entry
    }

    fn describe(&mut self, mut outline: Outline) {
        for (kind, game) in
            [(BlobRoom::type_uuid(), Game::Blob), (TongueLevel::type_uuid(), Game::Tongue)]
        {
            let Some(node) = outline.nodes_of(kind).next().map(|node| node.index) else { continue };
            let title = outline.field(node, "Title").filter(|title: &String| !title.is_empty());
            (self.game, self.title) = (game, title.unwrap_or_else(|| self.name.clone()));
            return;
        }
        let features =
            outline.nodes_of(ParkFeature::type_uuid()).map(|node| (node.index, node.name.clone()));
        for (node, name) in features.collect::<Vec<_>>() {
            match outline.field(node, "Feature") {
                Some(Feature::Beacon(_)) => self.goals.push(name),
                Some(Feature::Gate(_)) if !self.ways.contains(&Way::Trial) => {
                    self.ways.push(Way::Trial)
                }
                _ => {}
            }
        }
    }
}
