//! The levels in `data/scenes`, as the menus list them. Only each file's outline is read.

use super::Game;
use crate::blob::BlobRoom;
use crate::mode::Billing;
use crate::platform::Job;
use crate::scene::{Library, Outline};
use crate::skate::{Details, ParkFeature, ParkInfo};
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
    /// For a park: the ways in which it can be skated, its goals and the names of its gaps.
    pub ways: Vec<Way>,
    pub goals: Vec<GoalLabels>,
    pub gaps: Vec<String>,
    /// Of its Park info, if it has one.
    pub details: Option<Details>,
    /// Of a level of a 2D game.
    pub billing: Billing,
}

pub(crate) struct GoalLabels {
    pub id: String,
    pub name: String,
}

/// One of the shipped levels.
#[derive(serde::Serialize)]
pub struct Listing {
    pub name: String,
    pub title: String,
    pub mode: &'static str,
}

impl Listing {
    /// In playing order.
    pub fn all(library: &Library) -> Vec<Self> {
        let listing =
            |Entry { name, title, game, .. }| Self { name, title, mode: game.mode().name };
        Entry::all(library).into_iter().map(listing).collect()
    }
}

impl Catalogue {
    /// It is read beside the first frames, and is ready before any menu can ask for it.
    pub fn read(library: &Library) -> Self {
        let library = library.clone();
        let read = move || Entry::all(&library);
        Self { reading: Cell::new(Some(Job::start(read))), entries: OnceCell::new() }
    }

    pub fn levels_of(&self, game: Game) -> impl Iterator<Item = &Entry> {
        let entries = self
            .entries
            .get_or_init(|| self.reading.take().and_then(Job::finish).unwrap_or_default());
        entries.iter().filter(move |entry| entry.game == game)
    }

    pub fn park(&self, name: &str) -> Option<&Entry> {
        self.levels_of(Game::Skate).find(|entry| entry.name == name)
    }
}

impl Entry {
    /// The career's parks first, then the other parks, and then each 2D game.
    fn all(library: &Library) -> Vec<Self> {
        let mut entries: Vec<Self> =
            library.shipped().into_iter().map(|name| Self::read(library, name)).collect();
        entries.sort_by_key(|entry| {
            let place = entry.stage().or(Some(entry.billing.number).filter(|number| *number > 0));
            (entry.game as u8, place.unwrap_or(u32::MAX), entry.details.is_none())
        });
        entries
    }

    /// Its place in the career.
    pub fn stage(&self) -> Option<u32> {
        self.details.as_ref().map(|details| details.stage).filter(|stage| *stage > 0)
    }

    /// A file that cannot be read is listed as a park, so that choosing it says what is wrong.
    fn read(library: &Library, name: String) -> Self {
        let outline = library.shipped_path(&name).and_then(|path| library.outline(&path));
        let (title, ways) = (name.clone(), vec![Way::Free, Way::Run]);
        let mut entry = Self {
            name,
            title,
            game: Game::Skate,
            ways,
            goals: Vec::new(),
            gaps: Vec::new(),
            details: None,
            billing: Billing::default(),
        };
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
            self.billing = outline.field(node, "Billing").unwrap_or_default();
            return;
        }
        let info = outline.nodes_of(ParkInfo::type_uuid()).next().map(|node| node.index);
        self.details = info.and_then(|node| outline.field(node, "Details"));
        if let Some(details) = self.details.as_ref().filter(|details| !details.title.is_empty()) {
            self.title.clone_from(&details.title);
        }
        let features =
            outline.nodes_of(ParkFeature::type_uuid()).map(|node| (node.index, node.name.clone()));
        for (node, name) in features.collect::<Vec<_>>() {
            match outline.field(node, "Feature") {
                Some(Feature::Beacon(beacon)) => {
                    self.goals.push(GoalLabels { id: beacon.key(&name).to_owned(), name })
                }
                Some(Feature::Gap(_)) if !self.gaps.contains(&name) => self.gaps.push(name),
                Some(Feature::Gate(_)) if !self.ways.contains(&Way::Trial) => {
                    self.ways.push(Way::Trial)
                }
                _ => {}
            }
        }
    }
}
