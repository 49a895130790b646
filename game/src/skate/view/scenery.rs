//! Draws a graph's pieces, meshes and terrains.

use super::Contents;
use super::drop_shadows::Footprint;
use crate::render::material::{Extras, Solid};
use crate::render::{Derived, Drawing, SunView};
use crate::scene::convert::{to_glam, to_matrix, to_point, to_vector};
use crate::scene::lineage;
use crate::skate::Piece;
use crate::skate::import::Model;
use crate::skate::park::is_solid;
use driftlight_sim::terrain::shape::Shape;
use fnv::FnvHashMap;
use fyrox::core::{color::Color, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::{mesh::Mesh, node::Node, terrain::Terrain};
use glam::Vec3;

#[derive(Default)]
pub(super) struct Scenery {
    has_lights: bool,
    pieces: FnvHashMap<Handle<Node>, Derived<(Shape, Color)>>,
    /// Each in its own space, with its box.
    moving: FnvHashMap<Handle<Node>, (Vec<Drawing>, [Vec3; 2])>,
    /// Of what moved in the last picture.
    pub footprints: Vec<Footprint>,
    still: Option<Still>,
}

/// The meshes that do not move, joined so as to take few draw calls, and the sun's view of the park.
struct Still {
    revision: u32,
    drawings: Vec<Drawing>,
    sun: SunView,
}

impl Scenery {
    /// Returns whether the shaders with lights are in use. They stay so, for a light that blinks.
    pub fn use_lights(&mut self, are_wanted: bool) -> bool {
        if are_wanted && !self.has_lights {
            *self = Self { has_lights: true, ..Self::default() };
        }
        self.has_lights
    }

    pub fn add(&mut self, contents: &Contents, drawings: &mut Vec<Drawing>) -> SunView {
        let (graph, solids, first) = (contents.live.graph(), &contents.live.solids, drawings.len());
        self.pieces.retain(|handle, _| graph.is_valid_handle(*handle));
        self.moving.retain(|handle, _| graph.is_valid_handle(*handle));
        self.footprints.clear();
        for node in contents.shown_nodes() {
            // The sun's shadows are drawn once, so only what is still casts one.
            let is_still = || solids.is_still(node.handle());
            let extras = || Extras { lights: self.has_lights, fading: !is_solid(graph, node) };
            let has_footprint = node.cast_shadows() && solids.is_moving_solid(node.handle());
            if let Some(piece) = node.cast::<Piece>() {
                let built = piece.built(graph, self.pieces.entry(node.handle()).or_default());
                let transform = (contents.place)(node);
                let own =
                    [built.bounds.min, built.bounds.max].map(|corner| to_point(corner).as_vec3());
                self.footprints.extend(has_footprint.then(|| Footprint::of(own, transform)));
                drawings.push(Drawing {
                    bounds: Some(built.bounds.transform(&to_matrix(transform))),
                    casts_shadow: piece.cast_shadows() && *piece.solid && is_still(),
                    ..piece.drawing(&built, transform, extras())
                });
            } else if is_model(node) && !is_still() {
                let (own, bounds) = self.moving.entry(node.handle()).or_insert_with(|| {
                    let is_worn = lineage(graph, node)
                        .any(|above| above.handle() == contents.live.rider.root);
                    let plain = if is_worn { Solid::Body } else { Solid::BothSides };
                    let model = Model::of_node(node).unwrap_or_default();
                    let bounds = model
                        .triangles()
                        .flatten()
                        .fold([Vec3::MAX, Vec3::MIN], |[low, high], corner| {
                            [low.min(corner), high.max(corner)]
                        });
                    (
                        model.drawings(
                            plain,
                            Extras { fading: !is_worn && extras().fading, ..extras() },
                        ),
                        bounds,
                    )
                });
                self.footprints
                    .extend(has_footprint.then(|| Footprint::of(*bounds, (contents.place)(node))));
                let placed = |drawing: &Drawing| Drawing {
                    casts_shadow: false,
                    ..drawing.clone().at((contents.place)(node) * drawing.transform)
                };
                drawings.extend(own.iter().map(placed));
            }
        }
        // Nearest first, so that what they hide is never shaded.
        let camera = to_vector(contents.view.position.as_vec3());
        drawings[first..].sort_by_cached_key(|drawing| {
            drawing
                .bounds
                .map(|bounds| (camera.sup(&bounds.min).inf(&bounds.max) - camera).norm() as u32)
        });

        self.still.take_if(|still| still.revision != solids.revision());
        let still = self.still.get_or_insert_with(|| Still::of(contents, self.has_lights));
        let imported =
            contents.park.imported_drawings(Extras { lights: self.has_lights, fading: false });
        drawings.extend(still.drawings.iter().chain(imported).cloned());
        still.sun
    }
}

impl Still {
    fn of(contents: &Contents, lights: bool) -> Self {
        let (graph, solids) = (contents.live.graph(), &contents.live.solids);
        let joined = |fading: bool| {
            let mut model = Model::default();
            let models = contents.shown_nodes().filter(|node| is_model(node));
            for node in models
                .filter(|node| solids.is_still(node.handle()) && is_solid(graph, node) != fading)
            {
                model.append(
                    &Model::of_node(node).unwrap_or_default(),
                    to_glam(&node.global_transform()),
                );
            }
            model.drawings(Solid::BothSides, Extras { lights, fading })
        };
        Self {
            revision: solids.revision(),
            drawings: [false, true].map(joined).concat(),
            sun: SunView::around(contents.terrain.triangles().iter().flatten().copied()),
        }
    }
}

fn is_model(node: &Node) -> bool {
    node.cast::<Mesh>().is_some() || node.cast::<Terrain>().is_some()
}
