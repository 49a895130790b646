//! Reads a scene's colliders and rigid bodies: into triangles to ride, or into something to scatter.

use super::Model;
use crate::scene::convert::{to_glam, to_point};
use driftlight_sim::skate::world::LooseBody;
use fyrox::core::algebra::Vector3;
use fyrox::graph::SceneGraph;
use fyrox::scene::collider::{Collider, ColliderShape};
use fyrox::scene::rigidbody::{RigidBody, RigidBodyType};
use fyrox::scene::{base::Base, graph::Graph, node::Node};
use glam::{Mat4, Vec3};
use rapier3d::parry::shape::TypedShape;
use rapier3d::prelude::{ColliderBuilder, Pose, RigidBodyBuilder, SharedShape};

/// Facets round a ball, a cylinder or a cone.
const SIDES: u32 = 20;

/// A collider's space. As in the engine, its node's scale does not change its size.
pub fn space_of(node: &Base) -> Mat4 {
    let (_, rotation, position) = to_glam(&node.global_transform()).to_scale_rotation_translation();
    Mat4::from_rotation_translation(rotation.normalize(), position)
}

/// In its own space.
pub fn triangles(graph: &Graph, collider: &Collider) -> Vec<[Vec3; 3]> {
    let Some(shape) = primitive(collider.shape()) else { return from_sources(graph, collider) };
    let (points, indices) = match shape.as_typed_shape() {
        TypedShape::Ball(ball) => ball.to_trimesh(SIDES, SIDES / 2),
        TypedShape::Cuboid(cuboid) => cuboid.to_trimesh(),
        TypedShape::Capsule(capsule) => capsule.to_trimesh(SIDES, SIDES / 2),
        TypedShape::Cylinder(cylinder) => cylinder.to_trimesh(SIDES),
        TypedShape::Cone(cone) => cone.to_trimesh(SIDES),
        TypedShape::Triangle(triangle) => return vec![*triangle.vertices()],
        _ => Default::default(),
    };
    indices.iter().map(|triangle| triangle.map(|index| points[index as usize])).collect()
}

/// Whether the game's physics moves it. One with no shape is left where it is.
pub fn is_loose(graph: &Graph, node: &Node) -> bool {
    is_dynamic(node) && colliders_of(graph, node).next().is_some()
}

pub fn is_dynamic(node: &Node) -> bool {
    node.cast::<RigidBody>().is_some_and(|body| body.body_type() == RigidBodyType::Dynamic)
}

pub fn loose_body(graph: &Graph, node: &Node) -> Option<LooseBody> {
    let body = node.cast::<RigidBody>().filter(|_| is_loose(graph, node))?;
    let shaped = |collider: &Collider| {
        // Only a convex shape can be thrown about.
        let hull = || SharedShape::convex_hull(from_sources(graph, collider).as_flattened());
        let builder = ColliderBuilder::new(primitive(collider.shape()).or_else(hull)?)
            .position(pose_of(space_of(node).inverse() * space_of(collider)));
        let builder = builder.friction(collider.friction()).restitution(collider.restitution());
        Some(builder.density(collider.density().unwrap_or(1.0)))
    };
    let builder = RigidBodyBuilder::dynamic()
        .pose(pose_of(space_of(node)))
        .linvel(vector(body.lin_vel()))
        .angvel(vector(body.ang_vel()))
        // With none, a ball would roll for ever and never sleep.
        .linear_damping(body.lin_damping().max(0.1))
        .angular_damping(body.ang_damping().max(0.5))
        .gravity_scale(body.gravity_scale())
        .additional_mass(body.mass())
        .enabled_rotations(
            !body.is_x_rotation_locked(),
            !body.is_y_rotation_locked(),
            !body.is_z_rotation_locked(),
        )
        .ccd_enabled(true);
    let builder = if body.is_translation_locked() { builder.lock_translations() } else { builder };
    Some(LooseBody {
        body: builder,
        colliders: colliders_of(graph, node).filter_map(shaped).collect(),
    })
}

fn colliders_of<'a>(graph: &'a Graph, body: &'a Node) -> impl Iterator<Item = &'a Collider> {
    let children = body.children().iter().filter_map(|child| graph[*child].cast::<Collider>());
    children.filter(|collider| collider.is_enabled() && !collider.is_sensor())
}

fn primitive(shape: &ColliderShape) -> Option<SharedShape> {
    Some(match shape {
        ColliderShape::Ball(ball) => SharedShape::ball(ball.radius),
        ColliderShape::Cylinder(it) => SharedShape::cylinder(it.half_height, it.radius),
        ColliderShape::Cone(it) => SharedShape::cone(it.half_height, it.radius),
        ColliderShape::Cuboid(it) => {
            SharedShape::cuboid(it.half_extents.x, it.half_extents.y, it.half_extents.z)
        }
        ColliderShape::Capsule(it) => {
            SharedShape::capsule(vector(it.begin), vector(it.end), it.radius)
        }
        ColliderShape::Segment(it) => SharedShape::capsule(vector(it.begin), vector(it.end), 0.01),
        ColliderShape::Triangle(it) => {
            SharedShape::triangle(vector(it.a), vector(it.b), vector(it.c))
        }
        ColliderShape::Trimesh(_)
        | ColliderShape::Heightfield(_)
        | ColliderShape::Polyhedron(_) => return None,
    })
}

/// The triangles of the meshes or the terrain that it takes its shape from.
fn from_sources(graph: &Graph, collider: &Collider) -> Vec<[Vec3; 3]> {
    let sources = match collider.shape() {
        ColliderShape::Trimesh(shape) => &shape.sources[..],
        ColliderShape::Heightfield(shape) => std::slice::from_ref(&shape.geometry_source),
        ColliderShape::Polyhedron(shape) => std::slice::from_ref(&shape.geometry_source),
        _ => &[],
    };
    let mut model = Model::default();
    for source in sources.iter().filter_map(|source| graph.try_get_node(source.0).ok()) {
        let to_collider = space_of(collider).inverse() * to_glam(&source.global_transform());
        model.append(&Model::of_node(source).unwrap_or_default(), to_collider);
    }
    model.all_triangles().collect()
}

fn vector(vector: Vector3<f32>) -> Vec3 {
    to_point(vector).as_vec3()
}

fn pose_of(transform: Mat4) -> Pose {
    let (_, rotation, position) = transform.to_scale_rotation_translation();
    Pose::from_parts(position, rotation.normalize())
}
