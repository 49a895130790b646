//! Reads a scene or a model, and the rider's prefab, into what the rules need.

use super::faults::node_causes;
use super::light::Light;
use super::model::{self, Model};
use super::piece::Cast;
use super::replay::Source;
use super::rider::{self, Character};
use super::scenery::Scenery;
use super::stage::Stage;
use super::{ParkFeature, Piece, StartPoint};
use crate::convert::FURTHEST;
use crate::data::read_at_most;
use crate::{Error, Fault, Library, Options, Progress};
use driftlight_sim::skate::feature::{Feature, Placed};
use driftlight_sim::skate::outing::{Outing, Way};
use driftlight_sim::skate::{Ride, Start};
use driftlight_sim::terrain::Terrain;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::Mesh;
use glam::DVec3;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// A model less or more than this many metres across is probably in other units.
const PLAUSIBLE_WIDTH: Range<f64> = 4.0..2000.0;

pub struct Park {
    terrain: Arc<Terrain>,
    model: Model,
    pieces: Vec<Cast>,
    features: Arc<[Placed]>,
    start: Result<Start, Fault>,
    rider: Result<Character, Vec<Fault>>,
    node_faults: Vec<Fault>,
}

impl Park {
    /// `path` is only for messages.
    pub fn from_scene(library: &Library, path: &Path, graph: &Graph) -> Result<Self, Error> {
        let nodes = || graph.linear_iter().filter(|node| node.is_globally_enabled());
        let (mut triangles, mut model, mut features, mut node_faults) =
            (Vec::new(), Model::default(), Vec::new(), Vec::new());
        let mut pieces = Vec::new();
        for node in nodes() {
            let causes = node_causes(library, node, graph);
            if !causes.is_empty() {
                node_faults.extend(causes.iter().map(|cause| Fault::at_node(path, node, cause)));
            } else if let Some(piece) = node.cast::<Piece>() {
                pieces.extend(piece.global_visibility().then(|| Cast::of(piece, graph)));
                if *piece.solid && !model::is_decoration(graph, node.handle()) {
                    triangles.extend(piece.triangles(graph));
                }
            } else if let Some(mesh) = node.cast::<Mesh>().filter(|mesh| mesh.global_visibility()) {
                node_faults.extend(
                    model
                        .add_mesh(graph, mesh)
                        .err()
                        .map(|cause| Fault::at_node(path, node, cause)),
                );
            } else if let Some(feature) = node.cast::<ParkFeature>() {
                features.push(feature.placed());
            }
        }
        let terrain = Terrain::new(triangles.into_iter().chain(model.solid_triangles()));
        let start = match nodes().find_map(|node| node.cast::<StartPoint>()) {
            None => Err(Fault::in_file(path, "there is no start: add one from Create > Park")),
            // The ground that it stands on may be among what is at fault.
            Some(node) => match node.start().fault(&terrain).filter(|_| node_faults.is_empty()) {
                Some(cause) => Err(Fault::at_node(path, node, cause)),
                None => Ok(node.start()),
            },
        };
        Ok(Self {
            terrain: Arc::new(terrain),
            model,
            pieces,
            features: features.into(),
            start,
            rider: rider::load(library)?,
            node_faults,
        })
    }

    pub(crate) fn from_model(
        library: &Library,
        path: &Path,
        scale: f64,
        progress: &Progress,
    ) -> Result<Self, Error> {
        progress.report("Reading the file", 0.0);
        let bytes =
            read_at_most(path, model::LARGEST_FILE).map_err(|cause| Error::file(path, cause))?;
        let mut model =
            model::read(path, &bytes, scale, progress).map_err(|cause| Error::file(path, cause))?;
        drop(bytes);
        progress.report("Sorting triangles", 0.5);
        let terrain = Terrain::new(model.solid_triangles());
        let (low, high) = terrain
            .bounds()
            .ok_or_else(|| Error::file(path, "the model has no triangles to ride on"))?;
        model.warnings.extend(size_hint((high - low).max_element(), scale));
        progress.report("Finding a start", 0.9);
        let start = Start::find(&terrain)
            .ok_or_else(|| Fault::in_file(path, "there is no open surface to start on"));
        Ok(Self {
            terrain: Arc::new(terrain),
            model,
            pieces: Vec::new(),
            features: Arc::default(),
            start,
            rider: rider::load(library)?,
            node_faults: Vec::new(),
        })
    }

    pub(crate) fn warnings(&self) -> &[String] {
        &self.model.warnings
    }

    /// Rides with the rider of another prefab. `path` is only for messages.
    pub fn with_rider(self, path: &Path, prefab: &Graph) -> Self {
        Self { rider: rider::read(path, prefab), ..self }
    }

    /// With a `spawn`, the level needs no start of its own.
    pub(crate) fn faults(&self, spawn: Option<DVec3>) -> Vec<Fault> {
        let start = self.start.as_ref().err().filter(|_| spawn.is_none());
        let rider = self.rider.as_ref().err().into_iter().flatten();
        start.into_iter().chain(&self.node_faults).chain(rider).cloned().collect()
    }

    /// The rules alone, with nothing to draw them.
    pub fn ride(&self, options: &Options) -> Result<Ride, Error> {
        self.prepare(options).map(|(ride, _)| ride)
    }

    pub(crate) fn ways(&self) -> Vec<Way> {
        let has_gates =
            self.features.iter().any(|placed| matches!(placed.feature, Feature::Gate(_)));
        [Way::Free, Way::Run].into_iter().chain(has_gates.then_some(Way::Trial)).collect()
    }

    pub(crate) fn goals(&self) -> Vec<String> {
        self.features
            .iter()
            .filter(|placed| matches!(placed.feature, Feature::Beacon(_)))
            .map(|placed| placed.name.clone())
            .collect()
    }

    /// `level` is its name or path, for replays.
    pub(crate) fn start(self, level: String, options: &Options) -> Result<Stage, Error> {
        if options.way == Way::Trial && !self.ways().contains(&Way::Trial) {
            return Err(Error::option("--way", "this level has no gates for a time trial"));
        }
        let (ride, scenery) = self.furnish(options)?;
        Ok(Stage::new(Outing::new(ride, options.way), scenery, Source::new(level, options)))
    }

    pub(super) fn furnish(self, options: &Options) -> Result<(Ride, Scenery), Error> {
        let (ride, rider) = self.prepare(options)?;
        let light = Light::new(&ride, self.pieces.iter().flat_map(Cast::lights), &options.lit);
        Ok((ride, Scenery::new(self.terrain, self.features, self.pieces, self.model, rider, light)))
    }

    fn prepare(&self, options: &Options) -> Result<(Ride, Character), Error> {
        let spawn = options.spawn("X,Y,Z")?.map(DVec3::from);
        if spawn.is_some_and(|spawn| spawn.length() > FURTHEST) {
            return Err(Error::option("--spawn", "it is more than 1000 km from the origin"));
        }
        let own_start = spawn
            .map(|position| Start { position, ..Start::default() })
            .or(self.start.clone().ok());
        let faults = self.faults(spawn);
        let (Some(mut start), Ok(rider), true) = (own_start, &self.rider, faults.is_empty()) else {
            return Err(Error::Unplayable(faults));
        };
        start.heading = options.heading.map_or(start.heading, f64::to_radians);
        start.speed = options.speed.unwrap_or(0.0);
        let rider = Character {
            rest: if options.goofy { rider.rest.mirrored() } else { rider.rest.clone() },
            ..rider.clone()
        };
        let mut tuning = rider.tuning.clone();
        options.tune(&mut tuning)?;
        Ok((
            Ride::new(self.terrain.clone(), rider.rest.clone(), tuning, start, options.seed)
                .with_features(self.features.clone()),
            rider,
        ))
    }
}

fn size_hint(width: f64, scale: f64) -> Option<String> {
    // The power of ten that brings it nearest to an ordinary park's size.
    let suggested = 10_f64.powi((50.0 * scale / width).log10().round() as i32);
    let hint =
        format!("it is {width:.2} m across; if it is not in metres, try --scale {suggested}");
    (!PLAUSIBLE_WIDTH.contains(&width)).then_some(hint)
}
