//! A part of a park: a node that derives its mesh from a shape's few numbers.

use super::sketch::Sketch;
use super::{Hollows, Point};
use crate::scene::convert::to_point;
use crate::scene::{bounded_by_mesh, scene_node};
use crate::skate::look::{Recipe, Surfacing};
use crate::skate::palette;
use driftlight_sim::terrain::shape::Shape;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};

#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c1d4a7e2-6b38-4f5a-8e19-2d7b90c4f6a3")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Piece {
    /// What it is, and its size.
    pub shape: InheritableVariable<Shape>,
    /// The colour of its riding surface.
    pub paint: InheritableVariable<Color>,
    /// What its riding surface is made of, which gives it its pattern and its sound.
    pub material: InheritableVariable<Surfacing>,
    /// Off for scenery that the board passes through.
    pub solid: InheritableVariable<bool>,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Sketch,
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
            material: Surfacing::Usual.into(),
            mesh: Sketch::default(),
        }
    }

    /// Adds it to a graph, with a child node for each point that it runs through.
    pub fn spawn(self, graph: &mut Graph) -> Handle<Node> {
        let points = self.shape.points().unwrap_or_default().to_vec();
        let handle = graph.add_node(Node::new(self));
        for (number, place) in (1..).zip(points) {
            Point::spawn(graph, handle, &format!("Point {number}"), place);
        }
        handle
    }

    /// Its shape, with any points read from its children. With no children it has the usual ones.
    pub fn shape_in(&self, graph: &Graph) -> Shape {
        let shape = (*self.shape).clone();
        if shape.points().is_none() {
            return shape;
        }
        let children = self.children().iter().filter_map(|child| graph[*child].cast::<Point>());
        let mut points: Vec<_> = children
            .map(|point| to_point(**point.local_transform().position()).as_vec3())
            .collect();
        if points.is_empty() {
            let usual = shape.as_ref().parse::<Shape>().ok();
            points = usual.as_ref().and_then(Shape::points).unwrap_or_default().to_vec();
        }
        shape.through(points)
    }

    pub(in crate::skate) fn recipe(&self, hollows: &Hollows) -> Recipe {
        let shape = self.shape_in(hollows.graph());
        let hollows = hollows.sunk_into(self, &shape);
        Recipe::Piece { shape, hollows, paint: *self.paint, material: *self.material }
    }
}

impl NodeTrait for Piece {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        self.mesh.show_in_editor(self.recipe(&Hollows::of(context.graph)), self, context)
    }
}
