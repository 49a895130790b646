//! A walled court for flow. Three lanes run along Z, at X = -14, 0 and 14, and three cross them, at
//! Z = -16.5, -1 and 19. Each ends in the banked rim, which sends the rider back down it.

mod dressing;
mod goals;

use crate::kit::*;

const CLAY: Color = hex(0xe8a0a8);
const SAND: Color = hex(0xf8e2c0);
const JADE: Color = hex(0x7fd8c0);
/// The id of the goal that sets things moving.
const CHIMES: &str = "chimes";

fn court() -> Island {
    enclosure([52.0, 58.0], 12.0, [2.2, 1.4])
}

pub fn lay_out(graph: &mut Graph) {
    graph.add_node(Node::new(StartPoint::new(base("Start", [0.0, 0.0, -22.0], 0.0))));
    pieces(&mut Group::new(graph, "Court"));
    goals::lay_out(graph);
    dressing::lay_out(graph);
}

fn pieces(group: &mut Group) {
    group.finish(CLAY, Surfacing::Usual);
    group.put("Court floor", [0.0; 3], 0.0, Shape::Island(court()));
    // A little over the rim's deck, which theirs would flicker through.
    let hip = Hip {
        transition: Transition { radius: 2.2, height: 2.22, deck: 4.3, facets: 12 },
        length: 8.5,
        angle: 90.0,
    };
    group.finish(CLAY, Surfacing::Concrete);
    group.put("West hip", [-22.2, 0.0, 8.5], -90.0, Shape::Hip(hip.clone()));
    group.put("East hip", [22.2, 0.0, -9.0], 90.0, Shape::Hip(hip));

    group.finish(WATER, Surfacing::Tile);
    group.put("Fountain", [0.0, 0.0, -9.5], 0.0, pyramid(1.0, 20.0, 3.0, 12));
    group.put("Deep end", [14.0, 0.0, 19.0], 0.0, sunken_bowl(2.0, 2.4, [5.0, 6.0]));
    group.put("Shallows", [14.0, 0.0, 11.0], 0.0, sunken_bowl(1.0, 3.6, [3.0, 5.0]));
    group.finish(JADE, Surfacing::Tile);
    group.put("Saucer", [-14.0, 0.0, -16.5], 0.0, sunken_bowl(1.1, 3.8, [4.0, 6.0]));
    group.put("Mound", [0.0, 0.0, 19.0], 0.0, pyramid(0.9, 20.0, 2.0, 4));

    group.finish(hex(0xf4b070), Surfacing::Wood);
    group.put("Spine", [0.0, 0.0, 7.0], 0.0, spine(2.4, 1.9, 8.0));
    group.put("Table", [14.0, 0.0, -16.5], 0.0, funbox(1.0, 22.0, [3.0, 3.0]));
    group.put("Stage", [-14.0, 0.0, 19.0], 0.0, funbox(0.8, 20.0, [3.0, 3.0]));

    group.finish(ORCHID, Surfacing::Tile);
    group.put("Ledge", [14.0, 0.0, -5.0], 0.0, ledge(0.38, 0.9, 6.0));
    group.put("Long rail", [-14.0, 0.0, 5.5], 0.0, flat_rail(9.0));
    for x in [-7.0, 7.0] {
        group.put("Clothesline", [x, 0.0, -1.0], 90.0, flat_rail(8.0));
    }
    group.put("Mill rail", [7.0, -1.5, 8.5], 0.0, flat_rail(8.0));
    group.raise(1.5, CHIMES);

    group.finish(CLAY, Surfacing::Concrete);
    group.buttresses(&Parapet::of(&court()), &[-19.0, 70.0, 161.0, 246.0]);
    group.fence(&court());
}
