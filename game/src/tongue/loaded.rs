//! Reads a level's scene and the frog's prefab into what the rules need, and finds what would make
//! them unplayable.

use super::mode::TongueMode;
use super::tiles::{Painted, Tiles};
use super::{Frog, TongueLevel, TonguePart, TongueThing, backdrop, frog, props, review};
use crate::error::{Error, Fault, Review};
use crate::mode::Options;
use crate::platform::wait_for;
use crate::scene::Library;
use crate::scene::convert::transform_fault;
use crate::scene::unused_in_flat_level;
use driftlight_sim::tongue::{Bounds, Climb, FROG_SIZE, Layout, Part, TILE};
use driftlight_sim::tuning;
use fyrox::resource::texture::{TextureKind, TextureResource};
use fyrox::scene::graph::Graph;
use fyrox::scene::tilemap::TileMap;
use glam::DVec2;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct LoadedClimb {
    level: TongueLevel,
    layout: Arc<Layout>,
    painted: Vec<Painted>,
    parts: Vec<TonguePart>,
    frog: Result<Frog, Vec<Fault>>,
    /// Of the level and of the frog, for messages.
    paths: [PathBuf; 2],
    faults: Vec<Fault>,
    warnings: Vec<Fault>,
}

impl LoadedClimb {
    /// `None` if the scene is not a level of Tongue. `path` is only for messages.
    pub fn from_scene(
        library: &Library,
        path: &Path,
        graph: &Graph,
    ) -> Result<Option<Self>, Error> {
        let nodes = || crate::scene::enabled(graph);
        let Some(level) = nodes().find_map(|node| node.cast::<TongueLevel>()) else {
            return Ok(None);
        };
        let art = [
            sheet_fault("Props", &level.props, props::SHEET_SIZE),
            sheet_fault("Backdrop", &level.backdrop, backdrop::SHEET_SIZE),
        ];
        let unbilled = tuning::faults(&level.billing).into_iter().map(|cause| cause.to_string());
        let mut faults: Vec<Fault> = art
            .into_iter()
            .flatten()
            .chain(unbilled)
            .map(|cause| Fault::at_node(path, level, cause))
            .collect();

        let mut maps: Vec<&TileMap> = nodes().filter_map(|node| node.cast()).collect();
        maps.sort_by(|a, b| b.global_position().z.total_cmp(&a.global_position().z));
        let mut tiles = Tiles::default();
        for map in maps {
            faults.extend(tiles.add(map).err().map(|cause| Fault::at_node(path, map, cause)));
        }
        if faults.is_empty() && tiles.kinds.is_empty() {
            faults.push(Fault::in_file(
                path,
                "there is nothing to stand on: paint rock on a tile map",
            ));
        }

        let mut layout = Layout { grid: tiles.kinds.into_iter().collect(), ..Layout::default() };
        let has_ground = faults.is_empty();
        let parts: Vec<TonguePart> = nodes().filter_map(|node| node.cast().cloned()).collect();
        for node in &parts {
            let cause = transform_fault(node)
                .or_else(|| misplacement(node, &layout).filter(|_| has_ground));
            faults.extend(cause.map(|cause| Fault::at_node(path, node, cause)));
            layout.add(node.part, node.place());
        }
        for node in nodes().filter_map(|node| node.cast::<TongueThing>()) {
            let mut causes: Vec<String> =
                tuning::faults(&node.thing).iter().map(ToString::to_string).collect();
            let misplaced = || review::of_thing(&node.placed(), &layout).filter(|_| has_ground);
            causes.extend(
                transform_fault(node)
                    .or_else(|| causes.is_empty().then(misplaced)?)
                    .map(str::to_owned),
            );
            faults.extend(causes.iter().map(|cause| Fault::at_node(path, node, cause)));
            layout.things.push(node.placed());
        }
        if layout.start.is_none() {
            faults.push(Fault::in_file(path, "there is no start: add one from Create > Tongue"));
        }
        if layout.exits.is_empty() && !level.sandbox {
            faults.push(Fault::at_node(
                path,
                level,
                "there is no exit: add one, or make it a sandbox",
            ));
        }
        let (level, layout, frog) = (level.clone(), Arc::new(layout), frog::load(library)?);
        let warnings = unused_in_flat_level(path, graph, |node| {
            node.cast::<TongueLevel>().is_some()
                || node.cast::<TonguePart>().is_some()
                || node.cast::<TongueThing>().is_some()
                || node.cast::<TileMap>().is_some()
        });
        let paths = [path.to_owned(), frog::FROG_PREFAB.into()];
        Ok(Some(Self {
            level,
            layout,
            painted: tiles.painted,
            parts,
            frog,
            paths,
            faults,
            warnings,
        }))
    }

    /// Plays with the frog of another prefab. `path` is only for messages.
    pub fn with_frog(mut self, path: &Path, prefab: &Graph) -> Self {
        self.paths[1] = path.to_owned();
        Self { frog: frog::read(path, prefab), ..self }
    }

    pub(crate) fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.faults.iter().chain(self.frog.as_ref().err().into_iter().flatten()).cloned().collect()
    }

    pub(crate) fn review(&self) -> Review {
        let mut review = review::of_level(&self.paths[0], &self.layout, &self.parts);
        review
            .faults
            .extend(self.frog.iter().flat_map(|frog| review::of_frog(&self.paths[1], frog)));
        review
    }

    /// The rules alone, with nothing to draw them.
    pub fn climb(&self, options: &Options) -> Result<Climb, Error> {
        let (Some(own_start), Ok(frog), true) =
            (self.layout.start, &self.frog, self.faults.is_empty())
        else {
            return Err(Error::Unplayable(self.faults()));
        };
        let start = options.flat_spawn()?.unwrap_or(self.layout.frog_on(own_start).low);
        let (grid, bounds) = (&self.layout.grid, Bounds::sized(start, FROG_SIZE));
        if !is_in_level(&self.layout, start) || !grid.is_clear(&bounds) {
            return Err(Error::option("--spawn", "it is inside a wall or outside the level"));
        }
        let mut tuning = frog.tuning.clone();
        options.tune(&mut tuning)?;
        Ok(Climb::new(self.layout.clone(), Arc::new(frog.anchors()), tuning, start))
    }

    pub(crate) fn start(self, options: &Options) -> Result<TongueMode, Error> {
        let climb = self.climb(options)?;
        let frog = self.frog.map_err(Error::Unplayable)?;
        Ok(TongueMode::new(climb, self.level, &frog, self.painted, options.read_script()?))
    }
}

/// What is wrong with the texture in a node's `field`, which must be of at least `size`.
pub(super) fn sheet_fault(
    field: &str,
    sheet: &Option<TextureResource>,
    [across, down]: [u32; 2],
) -> Option<String> {
    let Some(sheet) = sheet else {
        return Some(format!("{field} is empty; choose a picture from data/sprites"));
    };
    let Some(Ok(sheet)) = wait_for(sheet.clone()) else {
        return Some(format!("the picture in {field} cannot be loaded"));
    };
    let fits = matches!(sheet.data_ref().kind(), TextureKind::Rectangle { width, height } if width >= across && height >= down);
    (!fits).then(|| format!("the picture in {field} must be at least {across} by {down} pixels"))
}

/// There is a screen's worth of open sky above the highest tile.
fn is_in_level(layout: &Layout, place: DVec2) -> bool {
    let Bounds { low, high } = layout.grid.bounds();
    place.clamp(low, high + DVec2::Y * 16.0 * TILE) == place
}

fn misplacement(node: &TonguePart, layout: &Layout) -> Option<&'static str> {
    let (place, grid) = (node.place(), &layout.grid);
    if !is_in_level(layout, place) {
        return Some("it is outside the level");
    }
    let frog = layout.frog_on(place);
    match node.part {
        Part::Firefly => {
            (!grid.is_clear(&Bounds::sized(place, DVec2::ONE))).then_some("it is inside a wall")
        }
        _ if !grid.is_clear(&frog) => Some("it is inside a wall"),
        Part::Exit => None,
        Part::Start | Part::Checkpoint => match grid.dropped(frog) {
            None => Some("it is over the void"),
            Some(landed) => grid.has_spikes(&landed).then_some("it is over spikes"),
        },
    }
}
