//! A park as it was loaded, from a scene or a model, with its rider. Each ride starts from a copy.

mod faults;
mod flight;
mod live;
mod model;
mod review;
mod solids;
mod together;
mod warnings;

pub(super) use live::{LivePark, put};
pub(crate) use model::MODEL_GOALS;
pub(super) use solids::{casts_shadow, is_solid};

use super::bake::Bakery;
use super::import::{Model, colliders};
use super::nodes::rider::{self, Character, RiderNodes};
use super::{DEFAULT_RIDER, ParkFeature, ParkInfo, StartPoint};
use crate::error::{Error, Fault};
use crate::mode::{Lit, Options};
use crate::scene::{Library, LiveScene, convert::FURTHEST};
use crate::sound::Sound;
use driftlight_sim::skate::feature::{Feature, Placed};
use driftlight_sim::skate::party::Canvas;
use driftlight_sim::skate::skater::Skater;
use driftlight_sim::skate::world::{LooseBody, World};
use driftlight_sim::skate::{Ride, Start, Tuning};
use driftlight_sim::terrain::Terrain;
use driftlight_sim::text::find_name;
use fyrox::core::pool::Handle;
use fyrox::scene::{Scene, node::Node};
use glam::DVec3;
use solids::Solids;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use warnings::Holder;

const SLIPPERY_START: &str =
    "the start is on a slope that rolls the rider into the void; add level ground to start on";

pub struct Park {
    library: Library,
    /// For messages.
    path: PathBuf,
    scene: Scene,
    solids: Solids,
    terrain: Terrain,
    features: Arc<[Placed]>,
    loose: Arc<[LooseBody]>,
    /// The node of each feature, and of each loose body.
    nodes: [Vec<Handle<Node>>; 2],
    /// For a model that seems to be in other units.
    pub(super) better_scale: Option<f64>,
    /// What is still at the start. It is begun for the first picture, and shared with replays.
    pub(super) bakery: RefCell<Option<Bakery>>,
    /// A `LightOrder`, as text.
    pub(crate) light_order: String,
    music: Sound,
    start: Result<Start, Fault>,
    rider: Prefab,
    /// For each of several riders, any prefab of its own.
    seated: Vec<Option<Prefab>>,
    canvas: OnceCell<Arc<Canvas>>,
    faults: Vec<Fault>,
    warnings: Vec<Fault>,
}

struct Prefab {
    scene: Scene,
    character: Result<Character, Vec<Fault>>,
    warnings: Vec<Fault>,
}

impl Park {
    /// `path` is only for messages.
    pub fn from_scene(library: &Library, path: &Path, scene: Scene) -> Result<Self, Error> {
        let (solids, terrain) = Solids::read(&scene.graph, Model::default());
        Self::assemble(library, path, scene, solids, terrain)
    }

    fn assemble(
        library: &Library,
        path: &Path,
        mut scene: Scene,
        solids: Solids,
        terrain: Terrain,
    ) -> Result<Self, Error> {
        // Each copy would have a sky of its own, which is never drawn.
        scene.set_skybox(None);
        let graph = &scene.graph;
        let nodes = || crate::scene::enabled(graph);
        let faults_of = |node| {
            faults::node_causes(library, node, graph)
                .into_iter()
                .map(move |cause| Fault::at_node(path, node, cause))
        };
        let faults: Vec<Fault> = nodes().flat_map(faults_of).collect();
        let start = match nodes().find_map(|node| node.cast::<StartPoint>()) {
            None => {
                Err(Fault::in_file(path, "there is no start: add one from Create > Park ground"))
            }
            // The ground that it stands on may be among what is at fault.
            Some(node) => match node.start().fault(&terrain).filter(|_| faults.is_empty()) {
                Some(cause) => Err(Fault::at_node(path, node, cause)),
                None => Ok(node.start()),
            },
        };
        let mut warnings = warnings::of_graph(path, graph, Holder::Park);
        let start_node = nodes().find_map(|node| node.cast::<StartPoint>());
        let is_slippery = start.as_ref().is_ok_and(|start| start.rolls_into_the_void(&terrain));
        warnings.extend(
            start_node
                .filter(|_| is_slippery)
                .map(|node| Fault::at_node(path, node, SLIPPERY_START)),
        );
        let features = nodes().filter_map(|node| node.cast::<ParkFeature>());
        let (feature_nodes, features): (_, Vec<_>) =
            features.map(|node| (node.handle(), node.placed())).unzip();
        let loose = nodes().filter(|_| faults.is_empty());
        let (loose_nodes, loose): (_, Vec<_>) = loose
            .filter_map(|node| Some((node.handle(), colliders::loose_body(graph, node)?)))
            .unzip();
        Ok(Self {
            library: library.clone(),
            path: path.to_owned(),
            features: features.into(),
            loose: loose.into(),
            nodes: [feature_nodes, loose_nodes],
            better_scale: None,
            light_order: String::new(),
            seated: Vec::new(),
            canvas: OnceCell::new(),
            bakery: RefCell::default(),
            music: ParkInfo::of(graph).map(|info| info.details.music).unwrap_or_default().sound(),
            rider: Prefab::read(Path::new(DEFAULT_RIDER), library.scene(Path::new(DEFAULT_RIDER))?),
            warnings,
            scene,
            solids,
            terrain,
            start,
            faults,
        })
    }

    /// Rides with the rider of another prefab. `path` is only for messages.
    pub fn with_rider(self, path: &Path, prefab: Scene) -> Self {
        Self { rider: Prefab::read(path, prefab), ..self }
    }

    /// Another park, with this one's rider.
    pub(super) fn with_scene(&self, scene: Scene) -> Result<Self, Error> {
        let (path, (prefab, _)) = (Path::new(DEFAULT_RIDER), self.rider.scene.clone_one_to_one());
        Ok(Self::from_scene(&self.library, path, scene)?.with_rider(path, prefab))
    }

    /// All that is solid, as it stands at the start.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Its rider's.
    pub fn tuning(&self) -> Result<Tuning, Error> {
        Ok(self.character(&Options::default())?.tuning)
    }

    pub(super) fn music(&self) -> Sound {
        self.music
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn warnings(&self) -> Vec<Fault> {
        let prefabs = self.seated.iter().flatten().chain([&self.rider]);
        self.warnings.iter().chain(prefabs.flat_map(|prefab| &prefab.warnings)).cloned().collect()
    }

    /// With a `spawn`, the level needs no start of its own.
    pub(crate) fn faults(&self, spawn: Option<DVec3>) -> Vec<Fault> {
        let start = self.start.as_ref().err().filter(|_| spawn.is_none());
        let rider = self.rider.character.as_ref().err().into_iter().flatten();
        start.into_iter().chain(&self.faults).chain(rider).cloned().collect()
    }

    /// The rules alone, with the scene left as it starts.
    pub fn ride(&self, options: &Options) -> Result<Ride, Error> {
        let spawn = options.spawn("X,Y,Z")?.map(DVec3::from);
        if spawn.is_some_and(|spawn| spawn.length() > FURTHEST) {
            return Err(Error::option("--spawn", "it is more than 1000 km from the origin"));
        }
        let own_start = spawn
            .map(|position| Start { position, ..Start::default() })
            .or(self.start.clone().ok());
        let faults = self.faults(spawn);
        let (Some(mut start), true) = (own_start, faults.is_empty()) else {
            return Err(Error::Unplayable(faults));
        };
        start.heading = options.heading.map_or(start.heading, f64::to_radians);
        start.speed = options.speed.unwrap_or(0.0);

        let Character { rest, mut tuning, .. } = self.character(options)?;
        options.tune(&mut tuning)?;
        let skater = Skater::new(&self.terrain, rest, tuning, start, options.seed);
        Ok(Ride::of(
            World::new(self.terrain.clone(), self.features.clone(), self.loose.clone()),
            skater,
        ))
    }

    pub(super) fn character(&self, options: &Options) -> Result<Character, Error> {
        let rider = self.rider.character.clone().map_err(Error::Unplayable)?;
        Ok(Character {
            rest: if options.goofy { rider.rest.mirrored() } else { rider.rest },
            wear: options.wear.clone(),
            ..rider
        })
    }

    /// A copy of the scene as it starts, with the rider in it.
    pub(super) fn bring_to_life(&self, rider: &Character, is_goofy: bool) -> LivePark {
        self.bring_all_to_life(&[(rider, is_goofy)])
    }

    /// Each rider comes with whether it is goofy.
    pub(super) fn bring_all_to_life(&self, riders: &[(&Character, bool)]) -> LivePark {
        let (mut scene, _) = self.scene.clone_one_to_one();
        scene.graph.update_hierarchical_data();
        let add = |(seat, (rider, is_goofy)): (usize, &(&Character, bool))| {
            RiderNodes::add(
                &self.prefab(seat).scene.graph,
                &mut scene.graph,
                rider.rest.clone(),
                *is_goofy,
            )
        };
        let riders = riders.iter().enumerate().map(add).collect();
        LivePark::new(
            LiveScene::new(&self.library, scene),
            self.solids.clone(),
            riders,
            self.nodes.clone(),
        )
    }

    pub(super) fn beacon_places(&self) -> impl Iterator<Item = DVec3> {
        let beacons =
            self.features.iter().filter(|placed| matches!(placed.feature, Feature::Beacon(_)));
        beacons.map(|placed| placed.position)
    }

    pub(super) fn has_gates(&self) -> bool {
        self.features.iter().any(|placed| matches!(placed.feature, Feature::Gate(_)))
    }

    /// What records know a beacon by.
    pub(super) fn goal_key(&self, beacon: usize) -> &str {
        match &self.features[beacon] {
            Placed { feature: Feature::Beacon(beacon), name, .. } => beacon.key(name),
            Placed { name, .. } => name,
        }
    }

    /// The beacons that are alight, by their place among the features.
    pub(super) fn beacons(&self, lit: &Lit) -> BTreeSet<usize> {
        let is_beacon =
            |feature: &usize| matches!(self.features[*feature].feature, Feature::Beacon(_));
        let beacons = (0..self.features.len()).filter(is_beacon);
        match lit {
            // Replays have a beacon by its name, as do records from before it had an id.
            Lit::Named(names) => {
                let labels = |beacon: usize| [self.goal_key(beacon), &self.features[beacon].name];
                let meant = |name: &String| find_name(beacons.clone().flat_map(labels), name);
                let meant: BTreeSet<&str> = names.iter().filter_map(meant).collect();
                beacons
                    .filter(|beacon| labels(*beacon).iter().any(|label| meant.contains(label)))
                    .collect()
            }
            Lit::All => beacons.collect(),
            Lit::None => BTreeSet::new(),
        }
    }
}

impl Prefab {
    fn read(path: &Path, scene: Scene) -> Self {
        let warnings = warnings::of_graph(path, &scene.graph, Holder::Rider);
        Self { character: rider::read(path, &scene.graph), warnings, scene }
    }
}
