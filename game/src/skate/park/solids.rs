//! Which of a park's nodes the board rides, and keeping the rules' terrain where they are.
//!
//! What will not move shares one tree of triangles. What a script, an animation or a velocity
//! moves is a body. A script can also move a node that it is not on, which then becomes a body.

use crate::scene::convert::{to_glam, to_point};
use crate::scene::lineage;
use crate::skate::import::{Model, colliders, is_decoration, placed_triangle};
use crate::skate::look::Recipe;
use crate::skate::nodes::Hollows;
use crate::skate::nodes::feature::look;
use crate::skate::nodes::sketch::recipe_of;
use crate::skate::{Dressing, ParkFeature, Piece};
use driftlight_sim::skate::{party::Canvas, world::World};
use driftlight_sim::terrain::{BodyId, Terrain, shape::Shape};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::rigidbody::{RigidBody, RigidBodyType};
use fyrox::scene::terrain::Terrain as TerrainNode;
use fyrox::scene::{collider::Collider, graph::Graph, mesh::Mesh, node::Node};
use glam::{DAffine3, Mat4, Vec3};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone)]
pub(in crate::skate) struct Solids {
    /// Every node that has triangles, solid or not.
    parts: BTreeMap<Handle<Node>, Part>,
    /// What is still of a model that was opened as the level, and so is in no scene.
    imported: Arc<Model>,
    /// Rises whenever what is still changes.
    revision: u32,
}

#[derive(Clone)]
struct Part {
    /// A script or an animation may change either.
    recipe: Option<Recipe>,
    is_seen: bool,
    motion: Motion,
}

#[derive(Clone, Copy)]
enum Motion {
    /// With where it is, unless it is switched off.
    Still(Option<Mat4>),
    /// With its body, unless the board passes through it.
    Moving(Option<BodyId>),
}

impl Solids {
    pub fn read(graph: &Graph, imported: Model) -> (Self, Terrain) {
        let (driven, hollows) = (driven_nodes(graph), &Hollows::of(graph));
        let will_move =
            |node: &Node| lineage(graph, node).any(|node| driven.contains(&node.handle()));
        let part = |node: &Node| {
            let motion =
                if will_move(node) { Motion::Moving(None) } else { Motion::Still(placement(node)) };
            (
                node.handle(),
                Part {
                    recipe: recipe_of(hollows, node),
                    is_seen: node.global_visibility(),
                    motion,
                },
            )
        };
        let parts = graph.linear_iter().filter(|node| has_triangles(node)).map(part).collect();
        let mut solids = Self { parts, imported: imported.into(), revision: 0 };
        let mut terrain = Terrain::new(solids.still_triangles(hollows));
        for (handle, part) in &mut solids.parts {
            if let Motion::Moving(body) = &mut part.motion {
                *body =
                    add_body(hollows, &graph[*handle], placement(&graph[*handle]), &mut terrain);
            }
        }
        (solids, terrain)
    }

    pub fn is_still(&self, node: Handle<Node>) -> bool {
        matches!(self.parts.get(&node), Some(Part { motion: Motion::Still(_), .. }))
    }

    pub fn is_moving_solid(&self, node: Handle<Node>) -> bool {
        matches!(self.parts.get(&node), Some(Part { motion: Motion::Moving(Some(_)), .. }))
    }

    pub fn imported(&self) -> &Model {
        &self.imported
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Takes up what the scene did in a tick. Nothing that a rider wears is solid.
    pub fn follow(&mut self, graph: &Graph, is_worn: &dyn Fn(&Node) -> bool, world: &mut World) {
        let (terrain, mut has_still_changed) = (world.terrain_mut(), false);
        self.parts.retain(|handle, part| {
            let is_there = graph.is_valid_handle(*handle);
            match part.motion {
                Motion::Moving(Some(body)) if !is_there => terrain.reshape_body(body, []),
                Motion::Still(_) => has_still_changed |= !is_there,
                Motion::Moving(_) => {}
            }
            is_there
        });
        let hollows = &Hollows::of(graph);
        for node in graph.linear_iter().filter(|node| has_triangles(node)) {
            let (now, recipe, is_seen) =
                (placement(node), recipe_of(hollows, node), node.global_visibility());
            let Some(part) = self.parts.get_mut(&node.handle()) else {
                let body = if is_worn(node) { None } else { add_body(hollows, node, now, terrain) };
                self.parts
                    .insert(node.handle(), Part { recipe, is_seen, motion: Motion::Moving(body) });
                continue;
            };
            match part.motion {
                // It lags by this one tick, in which a board that is on it takes hold.
                Motion::Still(before)
                    if before != now || part.recipe != recipe || part.is_seen != is_seen =>
                {
                    part.motion =
                        Motion::Moving(add_body(hollows, node, now.and(before).or(now), terrain));
                    has_still_changed = true;
                }
                Motion::Moving(Some(body)) => {
                    if part.recipe != recipe {
                        terrain.reshape_body(body, own_triangles(hollows, node));
                    }
                    terrain.place_body(body, now.map(precisely));
                }
                Motion::Still(_) | Motion::Moving(None) => {}
            }
            (part.recipe, part.is_seen) = (recipe, is_seen);
        }
        if has_still_changed {
            world.replace_still(self.still_triangles(hollows));
            self.revision += 1;
        }
    }

    /// What Graffiti can paint: all that is still and seen. A piece is painted whole, unless it is ground.
    pub fn canvas(&self, graph: &Graph) -> Canvas {
        let (hollows, mut whole, mut ground) =
            (&Hollows::of(graph), Vec::new(), Vec::from_iter(self.imported.triangles()));
        for (handle, part) in self
            .parts
            .iter()
            .filter(|(handle, part)| part.is_seen && is_solid(graph, &graph[**handle]))
        {
            let Motion::Still(Some(transform)) = part.motion else { continue };
            let own = own_triangles(hollows, &graph[*handle])
                .into_iter()
                .map(|corners| placed_triangle(transform, corners));
            match &part.recipe {
                _ if graph[*handle].cast::<Collider>().is_some() => {}
                Some(Recipe::Piece {
                    shape: Shape::Paving(_) | Shape::Ring(_) | Shape::Chevrons(_),
                    ..
                }) => {}
                Some(Recipe::Piece { shape: Shape::Island(_) | Shape::Platform(_), .. }) => {
                    // An island's rock is nothing to ride.
                    let level = transform.w_axis.y - 0.01;
                    ground.extend(
                        own.filter(|corners| corners.iter().all(|corner| corner.y > level)),
                    );
                }
                Some(_) => whole.push(own.collect()),
                None => ground.extend(own),
            }
        }
        Canvas::new(whole, ground)
    }

    fn still_triangles(&self, hollows: &Hollows) -> impl Iterator<Item = [Vec3; 3]> {
        let graph = hollows.graph();
        // The order settles ties between contacts, so it is kept: pieces first.
        let (pieces, others): (Vec<_>, Vec<_>) = self
            .parts
            .iter()
            .partition(|(_, part)| matches!(part.recipe, Some(Recipe::Piece { .. })));
        let placed = |(handle, part): (&Handle<Node>, &Part)| match part.motion {
            Motion::Still(Some(transform)) if is_solid(graph, &graph[*handle]) => {
                let triangles = own_triangles(hollows, &graph[*handle]).into_iter();
                Some(triangles.map(move |corners| placed_triangle(transform, corners)))
            }
            _ => None,
        };
        pieces
            .into_iter()
            .chain(others)
            .filter_map(placed)
            .flatten()
            .chain(self.imported.triangles())
    }
}

/// Whether the rules move it, and not the scene.
pub(super) fn is_prop(graph: &Graph, node: &Node) -> bool {
    colliders::is_loose(graph, node)
        || node.cast::<ParkFeature>().is_some_and(|node| node.feature.is_prop())
}

/// The velocity and the spin of a rigid body that keeps them for ever.
pub(super) fn steady_motion(node: &Node) -> Option<[Vec3; 2]> {
    let body = node
        .cast::<RigidBody>()
        .filter(|body| body.body_type() == RigidBodyType::KinematicVelocityBased)?;
    Some([body.lin_vel(), body.ang_vel()].map(|vector| to_point(vector).as_vec3()))
}

/// Those that are sure to move or go, with everything below them.
fn driven_nodes(graph: &Graph) -> BTreeSet<Handle<Node>> {
    let players = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
    let animations = players.flat_map(|player| player.animations().iter());
    let animated = animations
        .flat_map(|animation| animation.track_bindings().values().map(|track| track.target()));
    let is_driven = |node: &&Node| {
        let is_kinematic = |body: &RigidBody| {
            !matches!(body.body_type(), RigidBodyType::Static | RigidBodyType::Dynamic)
        };
        node.has_scripts_assigned()
            || node.lifetime().is_some()
            || node.cast::<RigidBody>().is_some_and(is_kinematic)
            || node.cast::<ParkFeature>().is_some_and(|feature| !feature.has_posts())
            || is_prop(graph, node)
            || node.cast::<Dressing>().is_some_and(|dressing| dressing.recipe().is_alive())
    };
    // A script on the root is there to run the level, and not to move all of it.
    let driven = graph.linear_iter().filter(is_driven).map(|node| node.handle());
    driven.chain(animated).filter(|node| *node != graph.get_root()).collect()
}

fn has_triangles(node: &Node) -> bool {
    node.cast::<Piece>().is_some()
        || node.cast::<Dressing>().is_some()
        || node.cast::<Mesh>().is_some()
        || node.cast::<TerrainNode>().is_some()
        || node.cast::<Collider>().is_some()
        || node.cast::<ParkFeature>().is_some_and(ParkFeature::has_posts)
}

pub(in crate::skate) fn is_solid(graph: &Graph, node: &Node) -> bool {
    node.cast::<Piece>().is_none_or(|piece| *piece.solid)
        && node.cast().is_none_or(Dressing::is_solid)
        && node.cast::<Collider>().is_none_or(|collider| !collider.is_sensor())
        && !is_decoration(graph, node)
        && !lineage(graph, node).any(|node| is_prop(graph, node))
}

/// Unticking it on a group, or on a model's root, goes for all below.
pub(in crate::skate) fn casts_shadow(graph: &Graph, node: &Node) -> bool {
    lineage(graph, node).all(|node| node.cast_shadows())
}

/// `None` while it is switched off. A hidden piece or collider is still there, as an unseen wall.
fn placement(node: &Node) -> Option<Mat4> {
    let transform = match node.cast::<Collider>() {
        Some(_) => Some(colliders::space_of(node)),
        None if node.global_visibility() || node.cast::<Piece>().is_some() => {
            let feature = node.cast::<ParkFeature>();
            Some(feature.map_or_else(|| to_glam(&node.global_transform()), ParkFeature::upright))
        }
        None => None,
    };
    transform.filter(|transform| node.is_globally_enabled() && transform.is_finite())
}

fn own_triangles(hollows: &Hollows, node: &Node) -> Vec<[Vec3; 3]> {
    if let Some(node) = node.cast::<ParkFeature>() {
        return look::posts(&node.feature).corners().collect();
    }
    match (recipe_of(hollows, node), node.cast::<Collider>()) {
        (Some(recipe), _) => recipe.triangles(),
        (_, Some(collider)) => colliders::triangles(hollows.graph(), collider),
        _ => Model::of_node(node).unwrap_or_default().triangles().collect(),
    }
}

fn add_body(
    hollows: &Hollows,
    node: &Node,
    at: Option<Mat4>,
    terrain: &mut Terrain,
) -> Option<BodyId> {
    is_solid(hollows.graph(), node)
        .then(|| terrain.add_body(own_triangles(hollows, node), at.map(precisely)))
}

fn precisely(transform: Mat4) -> DAffine3 {
    DAffine3::from_mat4(transform.as_dmat4())
}
