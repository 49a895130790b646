//! Adding pieces and features to a park.

use super::*;
use driftlight_editor::catalogue::fresh_name;
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::pool::Handle;
use fyrox::scene::base::{Base, BaseBuilder};
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::transform::TransformBuilder;

/// Adds pieces under one named parent.
pub struct Group<'a> {
    pub(super) graph: &'a mut Graph,
    pub(super) parent: Handle<Node>,
    solid: bool,
    /// Of the pieces that are put next.
    finish: (Color, Surfacing),
}

pub fn base(name: &str, position: [f32; 3], heading: f32) -> Base {
    let rotation = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), heading.to_radians());
    let transform =
        TransformBuilder::new().with_local_position(position.into()).with_local_rotation(rotation);
    BaseBuilder::new().with_name(name).with_local_transform(transform.build()).build_base()
}

impl<'a> Group<'a> {
    pub fn new(graph: &'a mut Graph, name: &str) -> Self {
        let parent = PivotBuilder::new(BaseBuilder::new().with_name(name)).build(graph).to_base();
        Self { graph, parent, solid: true, finish: (LAVENDER, Surfacing::Usual) }
    }

    /// For what the board passes through.
    pub fn scenery(graph: &'a mut Graph, name: &str) -> Self {
        Self { solid: false, ..Self::new(graph, name) }
    }

    pub fn add(
        &mut self,
        name: &str,
        position: [f32; 3],
        heading: f32,
        paint: Color,
        shape: Shape,
    ) {
        let mut piece =
            Piece::new(base(&fresh_name(self.graph, name), position, heading), shape, paint);
        *piece.solid = self.solid;
        let node = piece.spawn(self.graph);
        self.graph.link_nodes(node, self.parent);
    }

    /// Sets the paint and the material of what is put next.
    pub fn finish(&mut self, paint: Color, material: Surfacing) {
        self.finish = (paint, material);
    }

    pub fn put(&mut self, name: &str, position: [f32; 3], heading: f32, shape: Shape) {
        let (paint, material) = self.finish;
        self.add(name, position, heading, paint, shape);
        self.last().cast_mut::<Piece>().into_iter().for_each(|piece| *piece.material = material);
    }

    /// What was added last.
    pub fn last(&mut self) -> &mut Node {
        let last = self.graph[self.parent].children().last().copied().unwrap_or_default();
        &mut self.graph[last]
    }

    /// Dips the +Z of what was added last, by so many degrees.
    pub fn pitch(&mut self, degrees: f32) {
        let transform = self.last().local_transform_mut();
        let dip = UnitQuaternion::from_axis_angle(&Vector3::x_axis(), degrees.to_radians());
        transform.set_rotation(**transform.rotation() * dip);
    }

    /// Turns what was added last, at degrees a second about its own axes, once a beacon is lit if one is named.
    pub fn spin(&mut self, turn: [f32; 3], after: &str) {
        self.last().add_script(Mover {
            points: Vec::new(),
            turn: turn.into(),
            after: after.to_owned(),
            ..Mover::default()
        });
    }

    /// Sends what was added last up and down.
    pub fn pump(&mut self, rise: f32, [speed, pause]: [f64; 2], after: &str) {
        self.last().add_script(Mover {
            points: vec![Vector3::y() * rise],
            speed,
            pause,
            after: after.to_owned(),
            ..Mover::default()
        });
    }

    /// Raises what was added last for good, once a beacon is lit.
    pub fn raise(&mut self, rise: f32, after: &str) {
        self.last().add_script(Mover {
            points: vec![Vector3::y() * rise],
            one_way: true,
            after: after.to_owned(),
            ..Mover::default()
        });
    }

    pub fn feature(&mut self, name: &str, position: [f32; 3], heading: f32, feature: Feature) {
        let mut node =
            ParkFeature::new(base(&fresh_name(self.graph, name), position, heading), feature);
        // Stored replays of the old park pass through them, and a solid gate would stand in every run.
        node.solid = false;
        let node = self.graph.add_node(Node::new(node));
        self.graph.link_nodes(node, self.parent);
    }

    pub fn plant(&mut self, height: f32, places: &[[f32; 2]]) {
        for (seed, [x, z]) in (1..).zip(places) {
            let tree = Shape::Tree(Tree { height: 5.0 + f64::from(seed * 5 % 4) * 0.8, seed });
            self.add(
                "Tree",
                [*x, height, *z],
                0.0,
                if seed % 3 == 0 { ORCHID } else { BLOSSOM },
                tree,
            );
        }
    }

    pub fn light(&mut self, height: f32, places: &[[f32; 2]]) {
        places.iter().for_each(|[x, z]| {
            self.add("Lamp", [*x, height, *z], 0.0, LAVENDER, Shape::Lamp(Lamp::default()))
        });
    }

    pub fn arch(&mut self, position: [f32; 3], heading: f32, paint: Color, width: f64) {
        self.add("Arch", position, heading, paint, Shape::Arch(Arch { width, ..Arch::default() }));
    }

    pub fn arrows(&mut self, position: [f32; 3], heading: f32, paint: Color) {
        self.add("Arrows", position, heading, paint, Shape::Chevrons(Chevrons::default()));
    }
}
