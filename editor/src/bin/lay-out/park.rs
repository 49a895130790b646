//! The park. The start looks up a clear avenue to the half-pipe; the bowl is on the left, the
//! street on the right, and the gap leads off the right side to a second island.

use driftlight_game::skate::{Piece, StartPoint};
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
const CREAM: Color = Color::opaque(0xfa, 0xee, 0xdf);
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

    fn add(&mut self, name: &str, position: [f32; 3], heading: f32, paint: Color, shape: Shape) {
        let mut piece = Piece::new(base(name, position, heading), shape, paint);
        *piece.solid = self.solid;
        let node = piece.spawn(self.graph);
        self.graph.link_nodes(node, self.parent);
    }
}

pub fn lay_out(graph: &mut Graph) {
    graph.add_node(Node::new(StartPoint::new(base("Start", [0.0, 0.0, -22.0], 0.0))));
    ground(&mut Group::new(graph, "Ground"));
    transitions(&mut Group::new(graph, "Transitions"));
    street(&mut Group::new(graph, "Street"));
    gap(&mut Group::new(graph, "Gap"));
    garden(&mut Group::new(graph, "Garden"));
    far_islands(&mut Group { solid: false, ..Group::new(graph, "Far islands") });
}

pub fn template(graph: &mut Graph) {
    graph.add_node(Node::new(StartPoint::new(base("Start", [0.0, 0.0, -10.0], 0.0))));
    Piece::new(base("Island", [0.0; 3], 0.0), island(36.0, 36.0, 6.0, 14.0, 0), LAVENDER)
        .spawn(graph);
}

fn island(width: f64, length: f64, corner_radius: f64, depth: f64, seed: u32) -> Shape {
    Shape::Island(Island { width, length, corner_radius, depth, seed })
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

fn ground(group: &mut Group) {
    group.add("Main island", [0.0; 3], 0.0, LAVENDER, island(60.0, 76.0, 9.0, 26.0, 1));
    let paving = |width, length| Shape::Paving(Paving { width, length });
    group.add("Avenue", [0.0, 0.0, -5.0], 0.0, PALE, paving(7.0, 58.0));
    group.add("Street paving", [-17.0, 0.0, -16.0], 0.0, MIST, paving(14.0, 28.0));
    group.add("Funbox paving", [16.5, 0.0, -12.0], 0.0, MIST, paving(22.0, 13.0));
    group.add("Gap run-up", [-20.0, 0.0, 6.0], 0.0, PALE, paving(18.0, 6.0));
    group.add("Bowl approach", [18.0, 0.0, 2.5], 0.0, PALE, paving(5.0, 14.0));
    let ring = |radius, thickness| Shape::Ring(Ring { radius, thickness });
    group.add("Start ring", [0.0, 0.0, -22.0], 0.0, LAVENDER, ring(2.2, 0.22));
    group.add("Plaza ring", [0.0, 0.0, -2.0], 0.0, LAVENDER, ring(6.0, 0.9));
    group.add("Plaza centre", [0.0, 0.0, -2.0], 0.0, CREAM, ring(2.0, 2.0));
    let arrows = || Shape::Chevrons(Chevrons::default());
    group.add("Arrows to the plaza", [0.0, 0.0, -16.5], 0.0, LAVENDER, arrows());
    group.add("Arrows to the quarter pipe", [0.0, 0.0, 9.0], 0.0, LAVENDER, arrows());
    group.add("Arrows to the bowl", [18.0, 0.0, -4.0], 0.0, PERIWINKLE, arrows());
    group.add("Arrows to the gap", [-18.0, 0.0, 6.0], -90.0, ORCHID, arrows());
}

fn transitions(group: &mut Group) {
    group.add("North quarter pipe", [0.0, 0.0, 22.0], 0.0, LAVENDER, quarter_pipe(2.6, 2.6, 12.0));
    group.add(
        "South quarter pipe",
        [0.0, 0.0, -32.0],
        180.0,
        LAVENDER,
        quarter_pipe(2.2, 2.2, 16.0),
    );
    let half_pipe = HalfPipe { transition: transition(2.8, 3.1), width: 16.0, flat: 5.0 };
    group.add("Half-pipe", [-17.0, 0.0, 23.0], 90.0, ORCHID, Shape::HalfPipe(half_pipe));
    let bowl = Bowl {
        transition: transition(2.2, 2.2),
        width: 11.0,
        length: 16.0,
        corner_radius: 3.0,
        opening: 5.0,
    };
    group.add("Bowl", [18.0, 0.0, 16.0], 0.0, PERIWINKLE, Shape::Bowl(bowl));
    let corner = BowlCorner { transition: transition(2.2, 2.2), inner_radius: 7.0, angle: 90.0 };
    group.add("South corner", [8.0, 0.0, -25.0], 90.0, LAVENDER, Shape::BowlCorner(corner));
}

fn street(group: &mut Group) {
    let bank = |deck| Shape::Bank(Bank { height: 1.2, angle: 16.0, width: 8.0, deck });
    group.add("Terrace bank", [-17.0, 0.0, -26.0], 0.0, PERIWINKLE, bank(5.0));
    // The stairs' top meets the back of the bank's deck.
    let bank_end = -26.0 + 1.2 / 16f32.to_radians().tan() + 5.0;
    let stairs = Stairs { steps: 6, rise: 0.2, tread: 0.4, width: 8.0, deck: 2.0 };
    group.add("Stairs", [-17.0, 0.0, bank_end + 4.0], 180.0, PERIWINKLE, Shape::Stairs(stairs));
    let handrail = rail(&[[0.0, 1.65, -3.0], [0.0, 1.65, -2.0], [0.0, 0.45, 0.4]]);
    group.add("Handrail", [-19.5, 0.0, bank_end + 4.0], 0.0, LAVENDER, handrail);
    group.add(
        "East bank",
        [23.0, 0.0, -12.0],
        90.0,
        ORCHID,
        Shape::Bank(Bank { height: 1.6, angle: 24.0, width: 12.0, deck: 2.0 }),
    );
    group.add("Funbox", [11.0, 0.0, -12.0], 0.0, ORCHID, Shape::Funbox(Funbox::default()));
    group.add("Long ledge", [-5.5, 0.0, -14.0], 0.0, ORCHID, Shape::Ledge(Ledge::default()));
    group.add(
        "Low ledge",
        [5.5, 0.0, 10.0],
        0.0,
        PERIWINKLE,
        Shape::Ledge(Ledge { height: 0.3, width: 1.6, length: 6.0 }),
    );
    group.add("Flat rail", [-5.5, 0.0, 11.5], 0.0, LAVENDER, Shape::Rail(Rail::default()));
    let curve: Vec<[f32; 3]> = (0..=6)
        .map(|step| (step as f32 * 10.0 - 30.0).to_radians().sin_cos())
        .map(|(sin, cos)| [8.5 * cos, 0.42, 8.5 * sin])
        .collect();
    group.add("Curved rail", [0.0, 0.0, -2.0], 180.0, LAVENDER, rail(&curve));
}

fn gap(group: &mut Group) {
    let kicker = || Shape::Kicker(Kicker { height: 0.75, length: 2.8, width: 4.0, facets: 6 });
    group.add("Outer island", [-45.0, -0.3, 3.0], 0.0, ORCHID, island(25.0, 22.0, 6.0, 13.0, 2));
    group.add("Kicker out", [-27.0, 0.0, 6.0], -90.0, ORCHID, kicker());
    group.add("Kicker back", [-35.5, -0.3, 0.0], 90.0, ORCHID, kicker());
    group.add(
        "Outer quarter pipe",
        [-52.5, -0.3, 3.0],
        -90.0,
        PERIWINKLE,
        quarter_pipe(2.4, 2.4, 13.0),
    );
    group.add(
        "Arrows back",
        [-41.0, -0.3, 0.0],
        90.0,
        ORCHID,
        Shape::Chevrons(Chevrons::default()),
    );
}

fn garden(group: &mut Group) {
    let trees = [
        [-26.0, 0.0, -31.0],
        [-22.0, 0.0, -34.5],
        [-27.0, 0.0, -10.0],
        [25.0, 0.0, -29.0],
        [21.0, 0.0, -34.0],
        [24.0, 0.0, 32.0],
        [13.0, 0.0, 33.0],
        [2.0, 0.0, 33.5],
        [-5.0, 0.0, 31.0],
        [-42.0, -0.3, 12.0],
        [-47.0, -0.3, -6.0],
    ];
    for (seed, position) in (1..).zip(trees) {
        let tree = Tree { height: 5.0 + f64::from(seed * 5 % 4) * 0.8, seed };
        group.add(
            &format!("Tree {seed}"),
            position,
            0.0,
            if seed % 3 == 0 { ORCHID } else { BLOSSOM },
            Shape::Tree(tree),
        );
    }
    let lamps = [
        [-8.0, -27.0],
        [-8.0, 21.0],
        [7.2, 21.0],
        [27.0, -2.0],
        [-28.0, 10.5],
        [-28.0, -4.5],
        [-11.0, -20.0],
    ];
    for (number, [x, z]) in (1..).zip(lamps) {
        group.add(
            &format!("Lamp {number}"),
            [x, 0.0, z],
            0.0,
            LAVENDER,
            Shape::Lamp(Lamp::default()),
        );
    }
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
        let position = [sin * distance, height, cos * distance];
        let shape = island(width, 0.8 * width, 0.36 * width, 0.6 * width, seed + 10);
        group.add(&format!("Far island {seed}"), position, heading, LAVENDER, shape);
        let tree = Shape::Tree(Tree { height: 0.42 * width, seed });
        group.add(&format!("Far tree {seed}"), position, heading, BLOSSOM, tree);
    }
}
