//! Stands pieces on the ground and joins them edge to edge, so that no position need be typed.

mod floors;
mod joining;

pub(crate) use floors::Floor;

use crate::commands::{Adjust, Change};
use driftlight_game::convert::{to_glam, to_rotation, to_vector};
use driftlight_game::skate::Piece;
use driftlight_sim::terrain::shape::{Joint, Shape};
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};
use glam::{Mat4, Quat, Vec3};
use joining::Reach;
use std::f32::consts::FRAC_PI_2;

/// In metres: a node this near a floor is standing on it, and one that is let go this near is put on it.
const STANDING: f32 = 0.03;
const SETTLING: f32 = 0.3;

/// A node as it stands, or as it is about to.
#[derive(Clone)]
struct Standing {
    /// `None` if it is not a piece.
    shape: Option<Shape>,
    transform: Mat4,
}

/// After a node was dragged from a position in its parent's space, or turned.
pub fn snap(graph: &Graph, node: Handle<Node>, from: Vector3<f32>) -> Option<Adjust> {
    let moved = Standing::of(graph, &graph[node]);
    let step = parent_space(graph, node).transform_vector3(Vec3::from_slice(
        (**graph[node].local_transform().position() - from).as_slice(),
    ));
    let settled = moved.clone().settled(&Floor::all_but(graph, node), step);
    let joined = joining::join(&settled, &neighbours(graph, node), Reach::SNAP);
    adjust("Move and snap", graph, node, joined.unwrap_or(settled))
}

/// `Err` says why it cannot be done, and `None` is for a piece that is joined already.
pub fn join_to_nearest(graph: &Graph, node: Handle<Node>) -> Result<Option<Adjust>, String> {
    let (piece, name) = (Standing::of(graph, &graph[node]), graph[node].name());
    if piece.joints().is_empty() {
        return Err(format!("`{name}` has no straight, level edge to join by."));
    }
    let joined = joining::join(&piece, &neighbours(graph, node), Reach::JOIN);
    let joined = joined.ok_or(format!(
        "No edge near `{name}` faces one of its own. Move it nearer, or turn it."
    ))?;
    Ok(adjust("Join to nearest", graph, node, joined))
}

/// About its middle, anticlockwise from above.
pub fn turn_a_quarter(graph: &Graph, node: Handle<Node>) -> Option<Adjust> {
    let standing = Standing::of(graph, &graph[node]);
    let [low, high] = standing.extent().unwrap_or_default();
    let middle = standing.transform.transform_point3(low.midpoint(high));
    adjust("Turn a quarter", graph, node, standing.turned(FRAC_PI_2, middle))
}

/// From a piece to where a copy would stand beside it. One that joins others is flush with its copy.
pub(crate) fn step_aside(graph: &Graph, node: &Node) -> Option<Vec3> {
    let standing = Standing::of(graph, node);
    let [low, high] = standing.extent()?;
    let room = if standing.joints().is_empty() { 1.0 } else { 0.0 };
    Some(standing.transform.transform_vector3(Vec3::NEG_X * (high.x - low.x + room)))
}

/// Whether a piece that was moved so far would have its middle inside another.
pub(crate) fn would_overlap(graph: &Graph, node: Handle<Node>, step: Vec3) -> bool {
    let own = Standing::of(graph, &graph[node]);
    let middle =
        own.extent().map(|[low, high]| own.transform.transform_point3(low.midpoint(high)) + step);
    let holds = |other: &Standing, middle: Vec3| {
        let within = other.transform.inverse().transform_point3(middle);
        other
            .extent()
            .is_some_and(|[low, high]| within.cmpgt(low).all() && within.cmplt(high).all())
    };
    middle.is_some_and(|middle| neighbours(graph, node).iter().any(|other| holds(other, middle)))
}

impl Standing {
    fn of(graph: &Graph, node: &Node) -> Self {
        let shape = node.cast::<Piece>().map(|piece| piece.shape_in(graph));
        Self { shape, transform: to_glam(&node.global_transform()) }
    }

    fn origin(&self) -> Vec3 {
        self.transform.w_axis.truncate()
    }

    /// A tilted piece has none.
    fn joints(&self) -> Vec<Joint> {
        let is_upright = self.transform.y_axis.normalize_or_zero().y > 0.9999;
        let joints = self.shape.iter().filter(|_| is_upright).flat_map(Shape::joints);
        let placed = joints.map(|joint| joint.transformed(self.transform));
        placed.filter(|joint| joint.outward.is_normalized()).collect()
    }

    /// The corners of a piece's box in its own space, less any trim that overhangs its edges.
    fn extent(&self) -> Option<[Vec3; 2]> {
        let shape = self.shape.as_ref()?;
        let mut points: Vec<Vec3> = shape.joints().iter().flat_map(|joint| joint.ends).collect();
        if points.is_empty() {
            points.extend(shape.surface().corners().flatten());
        }
        Some([points.iter().copied().reduce(Vec3::min)?, points.into_iter().reduce(Vec3::max)?])
    }

    fn shifted(self, offset: Vec3) -> Self {
        Self { transform: Mat4::from_translation(offset) * self.transform, ..self }
    }

    fn turned(self, angle: f32, about: Vec3) -> Self {
        let turn = Mat4::from_rotation_y(angle);
        let transform =
            Mat4::from_translation(about) * turn * Mat4::from_translation(-about) * self.transform;
        Self { transform, ..self }
    }

    /// What was slid along one floor steps up or down onto the next.
    fn settled(self, floors: &[Floor], step: Vec3) -> Self {
        let [low, high] = self.extent().unwrap_or_default();
        let middle = self.transform.transform_point3(low.midpoint(high).with_y(0.0));
        let is_hollow = self.shape.as_ref().is_some_and(Shape::is_hollow);
        let under = |place: Vec3| Floor::heights_at(floors, place, is_hollow);
        let was_standing =
            under(middle - step).iter().any(|height| (height - middle.y).abs() < STANDING);
        let is_island = matches!(self.shape, Some(Shape::Island(_)));
        let heights = under(middle).into_iter().filter(|_| !is_island);
        let height = if was_standing && step.y.abs() < 1e-3 {
            heights.filter(|height| *height < middle.y + floors::STOREY).reduce(f32::max)
        } else {
            heights.rev().find(|height| (height - middle.y).abs() < SETTLING)
        };
        self.shifted(Vec3::Y * height.map_or(0.0, |height| height - middle.y))
    }
}

/// The pieces that stay where they are when a node moves.
fn others(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    let carried: Vec<_> = graph
        .try_get_node(node)
        .into_iter()
        .flat_map(|_| graph.traverse_handle_iter(node))
        .collect();
    let is_solid = |other: &&Node| other.cast::<Piece>().is_some_and(|piece| *piece.solid);
    graph
        .linear_iter()
        .filter(is_solid)
        .filter(move |other| other.is_globally_enabled() && !carried.contains(&other.handle()))
}

fn neighbours(graph: &Graph, node: Handle<Node>) -> Vec<Standing> {
    others(graph, node).map(|other| Standing::of(graph, other)).collect()
}

pub(crate) fn parent_space(graph: &Graph, node: Handle<Node>) -> Mat4 {
    to_glam(&graph[graph[node].parent()].global_transform())
}

/// `None` if it stands so already.
fn adjust(
    label: &'static str,
    graph: &Graph,
    node: Handle<Node>,
    after: Standing,
) -> Option<Adjust> {
    let (before, parent) = (Standing::of(graph, &graph[node]), parent_space(graph, node));
    if after.shape == before.shape && after.transform.abs_diff_eq(before.transform, 1e-5) {
        return None;
    }
    let motion = parent.inverse() * after.transform * before.transform.inverse() * parent;
    let (local, turn) = (graph[node].local_transform(), Quat::from_mat4(&motion).normalize());
    let step = parent.inverse().transform_vector3(after.origin() - before.origin());
    let change = Change {
        node,
        // To a hundredth of a millimetre, so that the inspector shows round numbers.
        position: (**local.position() + to_vector(step)).map(|metres| (metres * 1e5).round() / 1e5),
        rotation: Some(to_rotation(turn) * **local.rotation()),
        shape: after.shape.filter(|shape| Some(shape) != before.shape.as_ref()),
        ..Change::default()
    };
    motion.is_finite().then(|| Adjust { label, changes: vec![change] })
}
