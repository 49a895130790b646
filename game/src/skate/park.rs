//! Reads a scene or a model, and the rider's prefab, into what the rules need.

use super::rider::{self, Character};
use super::stage::Stage;
use super::{Piece, StartPoint, model};
use crate::draw::Ink;
use crate::error::transform_fault;
use crate::{Error, Fault, Library, Options};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::{Ride, Start};
use driftlight_sim::terrain::Terrain;
use driftlight_sim::tuning;
use fyrox::scene::graph::Graph;
use glam::DVec3;
use std::path::Path;
use std::sync::Arc;

/// Beyond this many metres from the origin, what is drawn no longer lines up with what is ridden.
const FURTHEST_SPAWN: f64 = 1e6;

pub struct Park {
    terrain: Arc<Terrain>,
    /// A model has no nodes to draw it.
    model: Option<Mesh<Ink>>,
    start: Result<Start, Fault>,
    rider: Result<Character, Vec<Fault>>,
    piece_faults: Vec<Fault>,
}

impl Park {
    /// `path` is only for messages.
    pub fn from_scene(library: &Library, path: &Path, graph: &Graph) -> Result<Self, Error> {
        let nodes = || graph.linear_iter().filter(|node| node.is_globally_enabled());
        let (mut triangles, mut piece_faults) = (Vec::new(), Vec::new());
        for piece in nodes().filter_map(|node| node.cast::<Piece>()) {
            let mut fault = |cause: &dyn std::fmt::Display| {
                piece_faults.push(Fault::at_node(path, piece, cause))
            };
            tuning::faults(&*piece.shape).iter().for_each(|cause| fault(cause));
            if let Some(cause) = transform_fault(piece) {
                fault(&cause);
            } else if *piece.solid {
                triangles.extend(piece.triangles());
            }
        }
        let terrain = Terrain::new(triangles);

        let start = match nodes().find_map(|node| node.cast::<StartPoint>()) {
            None => Err(Fault::in_file(path, "there is no Start node")),
            Some(node) => match node.start().fault(&terrain) {
                Some(cause) => Err(Fault::at_node(path, node, cause)),
                None => Ok(node.start()),
            },
        };
        Ok(Self {
            terrain: Arc::new(terrain),
            model: None,
            start,
            rider: rider::load(library)?,
            piece_faults,
        })
    }

    pub(crate) fn from_model(library: &Library, path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let mesh = model::read(path, bytes).map_err(|cause| Error::file(path, cause))?;
        let terrain = Terrain::new(mesh.corners());
        let start = Start::find(&terrain)
            .ok_or_else(|| Fault::in_file(path, "there is no open surface to start on"));
        let rider = rider::load(library)?;
        Ok(Self {
            terrain: Arc::new(terrain),
            model: Some(mesh),
            start,
            rider,
            piece_faults: Vec::new(),
        })
    }

    /// Rides with the rider of another prefab. `path` is only for messages.
    pub fn with_rider(self, path: &Path, prefab: &Graph) -> Self {
        Self { rider: rider::read(path, prefab), ..self }
    }

    /// With a `spawn`, the level needs no start of its own.
    pub(crate) fn faults(&self, spawn: Option<DVec3>) -> Vec<Fault> {
        let start = self.start.as_ref().err().filter(|_| spawn.is_none());
        let rider = self.rider.as_ref().err().into_iter().flatten();
        start.into_iter().chain(&self.piece_faults).chain(rider).cloned().collect()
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
            Ride::new(self.terrain.clone(), rider.rest.clone(), tuning, start, options.seed),
            rider.clone(),
        ))
    }
}
