//! Reads a scene or a model, and the rider's prefab, into what the rules need.

use super::model::{self, Model};
use super::rider::{self, Character};
use super::stage::Stage;
use super::{ParkFeature, Piece, StartPoint};
use crate::data::read_at_most;
use crate::error::transform_fault;
use crate::{Error, Fault, Library, Options, Progress};
use driftlight_sim::skate::feature::Placed;
use driftlight_sim::skate::{Ride, Start};
use driftlight_sim::terrain::Terrain;
use driftlight_sim::terrain::shape::Shape;
use driftlight_sim::tuning;
use fyrox::core::reflect::Reflect;
use fyrox::scene::graph::Graph;
use fyrox::scene::{mesh::Mesh, node::Node};
use glam::DVec3;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// Beyond this many metres from the origin, what is drawn no longer lines up with what is ridden.
const FURTHEST_SPAWN: f64 = 1e6;

/// A model less or more than this many metres across is probably in other units.
const PLAUSIBLE_WIDTH: Range<f64> = 4.0..2000.0;

pub struct Park {
    terrain: Arc<Terrain>,
    /// What has no node to draw it.
    model: Model,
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
        for node in nodes() {
            let causes = node_causes(node, graph);
            if !causes.is_empty() {
                node_faults.extend(causes.iter().map(|cause| Fault::at_node(path, node, cause)));
            } else if let Some(piece) = node.cast::<Piece>() {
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

    pub(crate) fn start(self, options: &Options) -> Result<Stage, Error> {
        let (ride, rider) = self.prepare(options)?;
        Ok(Stage::new(ride, rider, self.model))
    }

    fn prepare(&self, options: &Options) -> Result<(Ride, Character), Error> {
        let spawn = options.spawn("X,Y,Z")?.map(DVec3::from);
        if spawn.is_some_and(|spawn| spawn.length() > FURTHEST_SPAWN) {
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
        let mut tuning = rider.tuning.clone();
        options.tune(&mut tuning)?;
        Ok((
            Ride::new(self.terrain.clone(), rider.rest.clone(), tuning, start, options.seed)
                .with_features(self.features.clone()),
            rider.clone(),
        ))
    }
}

/// What is wrong with a node in itself, wherever the others are.
fn node_causes(node: &Node, graph: &Graph) -> Vec<String> {
    let numbers: Option<&dyn Reflect> = match (node.cast::<Piece>(), node.cast::<ParkFeature>()) {
        (Some(piece), _) => Some(&*piece.shape),
        (_, Some(node)) => Some(&node.feature),
        _ => None,
    };
    let mut causes: Vec<String> =
        numbers.into_iter().flat_map(tuning::faults).map(|cause| cause.to_string()).collect();
    if numbers.is_some() || node.cast::<Mesh>().is_some() || node.cast::<StartPoint>().is_some() {
        causes.extend(transform_fault(node).map(str::to_owned));
    }
    if let Some(Shape::Rail(rail)) = node.cast::<Piece>().map(|piece| piece.shape_in(graph))
        && rail.points.len() < 2
    {
        causes.push("a rail needs two points or more; choose Driftlight > Extend rail".to_owned());
    }
    if node.is_resource_instance_root() && node.resource().is_some_and(|model| !model.is_ok()) {
        causes.push(
            "the model or prefab that it was made from is missing or cannot be loaded".to_owned(),
        );
    }
    causes
}

fn size_hint(width: f64, scale: f64) -> Option<String> {
    // The power of ten that brings it nearest to an ordinary park's size.
    let suggested = 10_f64.powi((50.0 * scale / width).log10().round() as i32);
    let hint =
        format!("it is {width:.2} m across; if it is not in metres, try --scale {suggested}");
    (!PLAUSIBLE_WIDTH.contains(&width)).then_some(hint)
}
