//! Draws the pieces, dressing and meshes that move. Light is not baked for them.

use super::Contents;
use super::drop_shadows::Footprint;
use crate::render::material::{Extras, Solid};
use crate::render::scenery::box_round;
use crate::render::{Built, Drawing, engine_box};
use crate::scene::convert::{to_matrix, to_point};
use crate::skate::import::Model;
use crate::skate::look::Palette;
use crate::skate::nodes::Hollows;
use crate::skate::nodes::sketch::{Sketch, recipe_of};
use crate::skate::park::{casts_shadow, is_solid};
use fnv::FnvHashMap;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::{mesh::Mesh, node::Node, terrain::Terrain};
use glam::Vec3;

#[derive(Default)]
pub(super) struct Movers {
    sketches: FnvHashMap<Handle<Node>, Sketch>,
    models: FnvHashMap<(Handle<Node>, Extras), Built<Vec<Drawing>>>,
    /// Of those in the last picture.
    pub footprints: Vec<Footprint>,
    pub lamps: Vec<Vec3>,
}

impl Movers {
    pub fn add(
        &mut self,
        contents: &Contents,
        palette: Palette,
        extras: Extras,
        drawings: &mut Vec<Drawing>,
    ) {
        let (graph, live) = (contents.live.graph(), contents.live);
        self.sketches.retain(|handle, _| graph.is_valid_handle(*handle));
        self.models.retain(|(handle, _), _| graph.is_valid_handle(*handle));
        (self.footprints, self.lamps) = Default::default();
        let hollows = Hollows::of(graph);
        for node in contents.shown_nodes() {
            let (handle, transform) = (node.handle(), (contents.place)(node));
            let built = if let Some(recipe) =
                recipe_of(&hollows, node).filter(|recipe| !recipe.is_alive())
            {
                self.lamps.extend(
                    recipe.lamps().iter().map(|(lamp, _)| transform.transform_point3(*lamp)),
                );
                let extras = Extras { fading: !is_solid(graph, node), ..extras };
                self.sketches.entry(handle).or_default().built(recipe, palette, transform, extras)
            } else if node.cast::<Mesh>().is_some() || node.cast::<Terrain>().is_some() {
                let built = self.models.entry((handle, extras)).or_insert_with(|| {
                    let is_worn = live.is_worn(node);
                    let (model, fading) = (
                        Model::of_node(node).unwrap_or_default(),
                        !is_worn && !is_solid(graph, node),
                    );
                    Built {
                        surface: model.drawings(
                            if is_worn { Solid::Worn } else { Solid::BothSides },
                            Extras { fading, ..extras },
                        ),
                        bounds: engine_box(box_round(model.all_triangles().flatten())),
                    }
                });
                built.clone()
            } else {
                continue;
            };
            if casts_shadow(graph, node) && live.solids.is_moving_solid(handle) {
                let own =
                    [built.bounds.min, built.bounds.max].map(|corner| to_point(corner).as_vec3());
                self.footprints.push(Footprint::of(own, transform));
            }
            let bounds = Some(built.bounds.transform(&to_matrix(transform)));
            drawings.extend(
                built
                    .surface
                    .into_iter()
                    .map(|drawing| Drawing { bounds, ..drawing.at(transform) }),
            );
        }
    }
}
