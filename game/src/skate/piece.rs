//! A part of a park: a node that derives its mesh from a shape's few numbers.

use super::model::placed_triangle;
use super::{Point, palette};
use crate::convert::{to_glam, to_matrix, to_point};
use crate::draw::material::{PARK, PARK_BOTH_SIDES, PARK_FINE};
use crate::draw::{Built, Derived, Drawing, Ink, Layer, bounds_of, new_surface};
use crate::plugin::{bounded_by_mesh, scene_node};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::terrain::shape::{Rail, Shape};
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::{Mat4, Vec3};

#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c1d4a7e2-6b38-4f5a-8e19-2d7b90c4f6a3")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Piece {
    /// What it is, and its size.
    pub shape: InheritableVariable<Shape>,
    /// The colour of its riding surface.
    pub paint: InheritableVariable<Color>,
    /// Off for scenery that the board passes through.
    pub solid: InheritableVariable<bool>,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<(Shape, Color)>,
    base: Base,
}

scene_node!(Piece, "Piece");

impl Default for Piece {
    fn default() -> Self {
        Self::new(Base::default(), Shape::default(), Self::DEFAULT_PAINT)
    }
}

impl Piece {
    pub const DEFAULT_PAINT: Color = palette::LAVENDER;

    pub fn new(base: Base, shape: Shape, paint: Color) -> Self {
        Self {
            base,
            shape: shape.into(),
            paint: paint.into(),
            solid: true.into(),
            mesh: Derived::default(),
        }
    }

    /// Adds it to a graph, with a child node for each point of a rail.
    pub fn spawn(self, graph: &mut Graph) -> Handle<Node> {
        let points =
            if let Shape::Rail(rail) = &*self.shape { rail.points.clone() } else { Vec::new() };
        let handle = graph.add_node(Node::new(self));
        for (number, place) in (1..).zip(points) {
            Point::spawn(graph, handle, &format!("Point {number}"), place);
        }
        handle
    }

    /// Its shape, with a rail's points read from its children. A rail with none is straight.
    pub(super) fn shape_in(&self, graph: &Graph) -> Shape {
        let mut shape = (*self.shape).clone();
        if let Shape::Rail(rail) = &mut shape {
            let points = self.children().iter().filter_map(|child| graph[*child].cast::<Point>());
            rail.points = points
                .map(|point| to_point(**point.local_transform().position()).as_vec3())
                .collect();
            if rail.points.is_empty() {
                rail.points = Rail::default().points;
            }
        }
        shape
    }

    /// The triangles that are drawn, in world space. Mirroring does not turn them inside out.
    pub(super) fn triangles(&self, graph: &Graph) -> Vec<[Vec3; 3]> {
        let (transform, surface) =
            (to_glam(&self.global_transform()), self.shape_in(graph).surface());
        surface.corners().map(|corners| placed_triangle(transform, corners)).collect()
    }
}

impl NodeTrait for Piece {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        // Its bounds come from the mesh, so it is built before it is culled.
        let built = self.mesh.get((self.shape_in(context.graph), *self.paint), |(shape, paint)| {
            painted(shape, *paint)
        });
        if self.should_be_rendered(context.frustum, context.render_mask) {
            drawing(&built, &self.shape, to_glam(&self.global_transform()))
                .submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}

/// What the game needs to draw a piece, once the scene is gone.
pub(super) struct Cast {
    shape: Shape,
    paint: Color,
    transform: Mat4,
    casts_shadow: bool,
}

impl Cast {
    pub fn of(piece: &Piece, graph: &Graph) -> Self {
        Self {
            shape: piece.shape_in(graph),
            paint: *piece.paint,
            transform: to_glam(&piece.global_transform()),
            casts_shadow: piece.cast_shadows() && *piece.solid,
        }
    }

    /// Where its lamps shine from.
    pub fn lights(&self) -> impl Iterator<Item = Vec3> {
        self.shape.lights().into_iter().map(|light| self.transform.transform_point3(light))
    }

    pub fn drawing(&self) -> Drawing {
        let mesh = painted(&self.shape, self.paint);
        let built = Built { surface: new_surface(&mesh), bounds: bounds_of(&mesh) };
        let bounds = Some(built.bounds.transform(&to_matrix(self.transform)));
        Drawing {
            bounds,
            casts_shadow: self.casts_shadow,
            ..drawing(&built, &self.shape, self.transform)
        }
    }
}

fn painted(shape: &Shape, paint: Color) -> Mesh<Ink> {
    shape.surface().repainted(|finish| palette::ink(finish, paint))
}

fn drawing(built: &Built, shape: &Shape, transform: Mat4) -> Drawing {
    let material = match shape {
        _ if transform.determinant() < 0.0 => &PARK_BOTH_SIDES,
        Shape::Tree(_) | Shape::Arch(_) | Shape::Lamp(_) | Shape::Rail(_) => &PARK_FINE,
        _ => &PARK,
    };
    let layer = if matches!(shape, Shape::Island(_)) { Layer::Ground } else { Layer::Pieces };
    Drawing::new(&built.surface, material, layer).at(transform)
}
