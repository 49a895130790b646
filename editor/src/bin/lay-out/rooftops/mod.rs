//! A town's roofs, for street. They step down toward -Z from the Library to the Market to the
//! gutters, so a line from the start gains speed. Two roofs stand higher, and are the secrets.

mod dressing;
mod goals;

use crate::kit::*;

const BRICK: Color = hex(0xe89488);
const SLATE: Color = hex(0x8c9cd8);
const COPPER: Color = hex(0x70d0b8);
/// The id of the goal that sets things moving.
const BELLS: &str = "bells";
/// The heights of the roofs, in metres.
const MARKET: f32 = 1.6;
const LIBRARY: f32 = 3.2;
const SECRET: f32 = 5.4;

fn leads() -> Island {
    enclosure([64.0, 84.0], 8.0, [2.2, 1.4])
}

pub fn lay_out(graph: &mut Graph) {
    graph.add_node(Node::new(StartPoint::new(base("Start", [-6.0, LIBRARY, 22.5], 180.0))));
    library(&mut Group::new(graph, "Library"));
    market(&mut Group::new(graph, "Market"));
    gutters(&mut Group::new(graph, "Gutters"));
    secrets(&mut Group::new(graph, "Secret roofs"));
    goals::lay_out(graph);
    dressing::lay_out(graph);
}

fn flight(steps: u32, width: f64, deck: f64) -> Shape {
    Shape::Stairs(Stairs { steps, rise: 0.2, tread: 0.45, width, deck, handrails: 0 })
}

fn library(group: &mut Group) {
    group.finish(hex(0xf0c4b4), Surfacing::Concrete);
    group.put("Library roof", [0.0, 0.0, 22.0], 0.0, platform(3.2, [28.0, 16.0]));
    group.put("Library steps", [0.0, MARKET, 10.35], 0.0, flight(8, 8.0, 0.5));
    group.put(
        "Library rail",
        [0.0, MARKET, 0.0],
        0.0,
        rail(&[[0.0, 2.05, 16.0], [0.0, 2.05, 13.5], [0.0, 0.5, 9.9]]),
    );
    for side in [-1.0, 1.0] {
        group.finish(SLATE, Surfacing::Tile);
        group.put("Slates", [9.4 * side, MARKET, 9.4], 0.0, bank(1.6, 20.0, 9.2, 0.2));
        group.finish(BRICK, Surfacing::Tile);
        group.put(
            "Hubba",
            [4.4 * side, MARKET, 10.35],
            0.0,
            Shape::Hubba(Hubba { rise: 1.6, run: 3.15, height: 0.4, width: 0.8, deck: 2.5 }),
        );
    }
    group.finish(COPPER, Surfacing::Steel);
    group.put("Mansard", [0.0, LIBRARY, 27.0], 0.0, ramp(2.2, 2.0, 28.0, 0.8));
    group.put("Back gutter", [0.0, 0.0, 34.1], 180.0, ramp(2.6, 2.6, 46.0, 1.5));
}

fn market(group: &mut Group) {
    group.finish(BRICK, Surfacing::Tile);
    group.put("Market roof", [0.0, 0.0, 3.0], 0.0, funbox(1.6, 20.0, [28.0, 22.0]));
    group.put("Market ledge", [-9.5, MARKET, -1.0], 0.0, ledge(0.38, 0.9, 8.0));
    group.put("Market rail", [9.5, MARKET, -1.0], 0.0, flat_rail(8.0));
    group.finish(WATER, Surfacing::Tile);
    group.put("Skylight", [0.0, MARKET, 2.0], 0.0, funbox(0.5, 18.0, [3.0, 2.5]));
    group.finish(CHALK, Surfacing::Concrete);
    group.put("Upper flight", [0.0, 0.8, -10.6], 0.0, flight(4, 7.0, 1.25));
    group.put("Lower flight", [0.0, 0.0, -15.2], 0.0, flight(4, 7.0, 4.0));
    let kinks = [(-6.5, 2.05), (-9.3, 2.05), (-11.0, 1.27), (-13.8, 1.27), (-15.7, 0.48)];
    group.put("Kinked rail", [0.0; 3], 0.0, rail(&kinks.map(|(z, y)| [0.0, y, z])));
}

fn gutters(group: &mut Group) {
    group.finish(hex(0xf0a080), Surfacing::Usual);
    group.put("Leads", [0.0; 3], 0.0, Shape::Island(leads()));
    for (name, side, paint) in [("Bakery", -1.0, HONEY), ("Inn", 1.0, ORCHID)] {
        group.finish(paint, Surfacing::Tile);
        group.put(name, [8.5 * side, 0.0, -28.0], 0.0, funbox(1.2, 18.0, [3.0, 6.0]));
        // The side on the alley is sheer. It stands a little proud, or the slopes would flicker.
        group.put("Alley wall", [4.75 * side, 0.0, -28.0], 0.0, platform(1.22, [4.5, 5.6]));
        group.put("Gable", [4.75 * side, 0.0, -21.25], 180.0, bank(1.22, 18.0, 4.5, 0.2));
        group.put("Gable", [4.75 * side, 0.0, -34.75], 0.0, bank(1.22, 18.0, 4.5, 0.2));
    }
    group.finish(COPPER, Surfacing::Steel);
    group.put("Alley ledge", [0.0, 0.0, -28.5], 0.0, ledge(0.38, 0.8, 7.0));
    // Whoever lands from the kinked rail and does nothing rolls up onto it.
    group.put("Ledge's nose", [0.0, 0.0, -23.4], 180.0, bank(0.38, 15.0, 0.8, 0.2));
    group.put("Ledge's nose", [0.0, 0.0, -33.6], 0.0, bank(0.38, 15.0, 0.8, 0.2));
    group.put("Dovecote", [-24.0, 0.0, -28.0], 0.0, pyramid(1.2, 21.0, 2.0, 4));
    group.put("Cupola", [24.0, 0.0, -28.0], 0.0, pyramid(1.2, 21.0, 2.0, 8));
    group.finish(BRICK, Surfacing::Tile);
    group.put("West dormer", [-26.5, 0.0, 7.0], 0.0, funbox(1.0, 21.0, [2.5, 2.5]));
    group.put("East dormer", [26.0, 0.0, 10.0], 0.0, funbox(0.8, 20.0, [2.5, 2.0]));
    group.put(
        "Ridge rail",
        [-25.5, 0.0, -10.0],
        0.0,
        rail(&[[0.5, 0.42, -7.0], [0.5, 0.42, -2.0], [-0.7, 0.42, 2.0], [-0.7, 0.42, 7.0]]),
    );
    for z in [-14.0, -2.0] {
        group.put("Parapet ledge", [25.0, 0.0, z], 0.0, ledge(0.38, 0.9, 7.0));
    }
}

fn secrets(group: &mut Group) {
    group.finish(PERIWINKLE, Surfacing::Concrete);
    group.put("Tank roof", [-19.5, 0.0, 25.5], 0.0, platform(5.4, [11.0, 9.0]));
    group.put("Observatory", [19.0, 0.0, 25.5], 0.0, platform(5.4, [10.0, 9.0]));
    group.finish(COPPER, Surfacing::Steel);
    group.put("Tank's flashing", [-19.5, 0.0, 18.5], 0.0, ramp(2.2, 2.2, 11.0, 0.3));
    group.finish(CEDAR, Surfacing::Wood);
    group.put("Plank", [-8.0, LIBRARY, 25.0], -90.0, launch_ramp(0.9, 2.8, 2.5));
    group.put("Hoist", [21.5, 0.02 - SECRET, 18.5], 0.0, platform(5.4, [5.0, 5.0]));
    group.pump(SECRET - 0.02, [1.8, 3.0], BELLS);
    group.put("Washing line", [-20.5, 6.2, 22.5], 180.0, rail(&[[0.0; 3], [0.0, 0.0, 20.5]]));
    group.pitch(16.0);

    group.finish(COPPER, Surfacing::Steel);
    group.put("Observatory's flashing", [16.5, 0.0, 18.5], 0.0, ramp(2.2, 2.2, 5.0, 0.3));
    group.finish(BRICK, Surfacing::Concrete);
    group.buttresses(&Parapet::of(&leads()), &[-24.0, 70.0, 110.0, 157.0, 250.0, 290.0]);
    group.fence(&leads());
}
