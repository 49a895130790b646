//! The park is a loop of three islands. The start looks up the plaza's avenue to a causeway, which
//! climbs to the garden; the downhill run leaves the garden's far side and comes back to the plaza.

mod downhill;
mod dressing;
mod garden;
mod goals;
mod plaza;

use driftlight_editor::catalogue::fresh_name;
use driftlight_game::skate::{ParkFeature, Piece, StartPoint};
use driftlight_sim::skate::feature::Feature;
use driftlight_sim::terrain::shape::*;
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::{Base, BaseBuilder};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::transform::TransformBuilder;

const LAVENDER: Color = Color::opaque(0xbf, 0xaa, 0xee);
const PERIWINKLE: Color = Color::opaque(0xa4, 0xb2, 0xf4);
const ORCHID: Color = Color::opaque(0xdc, 0xa8, 0xe6);
const PALE: Color = Color::opaque(0xe0, 0xcc, 0xee);
const MIST: Color = Color::opaque(0xd6, 0xd6, 0xf4);

const MINT: Color = Color::opaque(0xb4, 0xe6, 0xdc);
const HONEY: Color = Color::opaque(0xff, 0xd9, 0xa0);
const BLOSSOM: Color = Color::opaque(0xf6, 0xb4, 0xdc);

/// Adds pieces under one named parent.
struct Group<'a> {
    graph: &'a mut Graph,
    parent: Handle<Node>,
    solid: bool,
}

fn base(name: &str, position: [f32; 3], heading: f32) -> Base {
    let rotation = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), heading.to_radians());
    let transform =
        TransformBuilder::new().with_local_position(position.into()).with_local_rotation(rotation);
    BaseBuilder::new().with_name(name).with_local_transform(transform.build()).build_base()
}

impl<'a> Group<'a> {
    fn new(graph: &'a mut Graph, name: &str) -> Self {
        let parent = PivotBuilder::new(BaseBuilder::new().with_name(name)).build(graph).to_base();
        Self { graph, parent, solid: true }
    }

    /// For what the board passes through.
    fn scenery(graph: &'a mut Graph, name: &str) -> Self {
        Self { solid: false, ..Self::new(graph, name) }
    }

    fn add(&mut self, name: &str, position: [f32; 3], heading: f32, paint: Color, shape: Shape) {
        let mut piece =
            Piece::new(base(&fresh_name(self.graph, name), position, heading), shape, paint);
        *piece.solid = self.solid;
        let node = piece.spawn(self.graph);
        self.graph.link_nodes(node, self.parent);
    }

    fn feature(&mut self, name: &str, position: [f32; 3], heading: f32, feature: Feature) {
        let mut node =
            ParkFeature::new(base(&fresh_name(self.graph, name), position, heading), feature);
        // Stored replays and ghosts of this park pass through them.
        node.solid = false;
        let node = self.graph.add_node(Node::new(node));
        self.graph.link_nodes(node, self.parent);
    }

    fn plant(&mut self, height: f32, places: &[[f32; 2]]) {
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

    fn light(&mut self, height: f32, places: &[[f32; 2]]) {
        places.iter().for_each(|[x, z]| {
            self.add("Lamp", [*x, height, *z], 0.0, LAVENDER, Shape::Lamp(Lamp::default()))
        });
    }

    fn arch(&mut self, position: [f32; 3], heading: f32, paint: Color, width: f64) {
        self.add("Arch", position, heading, paint, Shape::Arch(Arch { width, ..Arch::default() }));
    }

    fn arrows(&mut self, position: [f32; 3], heading: f32, paint: Color) {
        self.add("Arrows", position, heading, paint, Shape::Chevrons(Chevrons::default()));
    }
}

pub fn lay_out(graph: &mut Graph) {
    graph.add_node(Node::new(StartPoint::new(base("Start", [0.0, 0.0, -22.0], 0.0))));
    plaza::lay_out(&mut Group::new(graph, "Plaza"));
    garden::lay_out(&mut Group::new(graph, "Garden"));
    downhill::lay_out(&mut Group::new(graph, "Downhill"));
    goals::beacons(&mut Group::new(graph, "Goals"));
    goals::gates(&mut Group::new(graph, "Time trial"));
    far_islands(&mut Group::scenery(graph, "Far islands"));
    dressing::lay_out(graph);
}

pub fn template(graph: &mut Graph) {
    graph.add_node(Node::new(StartPoint::new(base("Start", [0.0, 0.0, -10.0], 0.0))));
    Piece::new(base("Island", [0.0; 3], 0.0), island(36.0, 36.0, 6.0, 14.0, 0), LAVENDER)
        .spawn(graph);
}

fn island(width: f64, length: f64, corner_radius: f64, depth: f64, seed: u32) -> Shape {
    Shape::Island(Island { width, length, corner_radius, depth, seed, ..Island::default() })
}

fn transition(radius: f64, height: f64) -> Transition {
    Transition { radius, height, ..Transition::default() }
}

fn quarter_pipe(radius: f64, height: f64, width: f64) -> Shape {
    Shape::QuarterPipe(QuarterPipe { transition: transition(radius, height), width })
}

fn rail(points: &[[f32; 3]]) -> Shape {
    Shape::Rail(Rail {
        points: points.iter().map(|point| (*point).into()).collect(),
        ..Rail::default()
    })
}

fn paving(width: f64, length: f64) -> Shape {
    Shape::Paving(Paving { width, length })
}

fn ring(radius: f64, thickness: f64) -> Shape {
    Shape::Ring(Ring { radius, thickness })
}

fn bank(height: f64, angle: f64, width: f64, deck: f64) -> Shape {
    Shape::Bank(Bank { height, angle, width, deck })
}

fn ledge(height: f64, width: f64, length: f64) -> Shape {
    Shape::Ledge(Ledge { height, width, length })
}

fn kicker(width: f64) -> Shape {
    Shape::Kicker(Kicker { height: 0.75, length: 2.8, width, facets: 6 })
}

fn gap(length: f64, width: f64, points: u32) -> Feature {
    Feature::Gap(driftlight_sim::skate::feature::Gap { length, width, points, marked: false })
}

fn far_islands(group: &mut Group) {
    // The heading from the park, the distance, the height and the width.
    let islands: [(f32, f32, f32, f64); 10] = [
        (-22.0, 130.0, 19.0, 26.0),
        (14.0, 190.0, 30.0, 34.0),
        (33.0, 110.0, 9.0, 13.0),
        (78.0, 140.0, -8.0, 32.0),
        (112.0, 170.0, 24.0, 28.0),
        (158.0, 120.0, 12.0, 20.0),
        (196.0, 180.0, -12.0, 40.0),
        (228.0, 130.0, 20.0, 18.0),
        (268.0, 190.0, 14.0, 36.0),
        (305.0, 140.0, -10.0, 24.0),
    ];
    for (seed, (heading, distance, height, width)) in (1..).zip(islands) {
        let (sin, cos) = heading.to_radians().sin_cos();
        let position = [sin * (distance + 40.0) - 12.0, height, cos * (distance + 40.0) + 22.0];
        let shape = island(width, 0.8 * width, 0.36 * width, 0.6 * width, seed + 10);
        group.add(&format!("Far island {seed}"), position, heading, LAVENDER, shape);
        let tree = Shape::Tree(Tree { height: 0.42 * width, seed });
        group.add(&format!("Far tree {seed}"), position, heading, BLOSSOM, tree);
    }
}
