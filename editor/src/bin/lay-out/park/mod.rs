//! The park is a loop of three islands. The start looks up the plaza's avenue to a causeway, which
//! climbs to the garden; the downhill run leaves the garden's far side and comes back to the plaza.

mod downhill;
mod dressing;
mod garden;
mod goals;
mod plaza;

use crate::kit::*;

pub fn lay_out(graph: &mut Graph) {
    graph.add_node(Node::new(StartPoint::new(base("Start", [0.0, 0.0, -22.0], 0.0))));
    plaza::lay_out(&mut Group::new(graph, "Plaza"));
    garden::lay_out(&mut Group::new(graph, "Garden"));
    downhill::lay_out(&mut Group::new(graph, "Downhill"));
    goals::beacons(&mut Group::new(graph, "Goals"));
    goals::gates(&mut Group::new(graph, "Time trial"));
    far_islands(&mut Group::scenery(graph, "Far islands"));
    dressing::lay_out(graph);
    let (title, motto) = ("Old Islands".to_owned(), "Where the light first came back".to_owned());
    describe(graph, Details { title, motto, ..Details::default() });
}

pub fn template(graph: &mut Graph) {
    graph.add_node(Node::new(StartPoint::new(base("Start", [0.0, 0.0, -10.0], 0.0))));
    Piece::new(base("Island", [0.0; 3], 0.0), island(36.0, 36.0, 6.0, 14.0, 0), LAVENDER)
        .spawn(graph);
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
