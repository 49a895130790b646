//! A great machine, for spectacle. The middle lane falls from the tower, over the launch and the
//! great spine, to the turning governor. The full pipe is at X = -22, and the boilers at X = 22.

mod dressing;
mod goals;

use crate::kit::*;

const BRASS: Color = hex(0xf4c070);
const IRON: Color = hex(0x7ca4c8);
const VERDIGRIS: Color = hex(0x68ccbc);
/// The id of the goal that sets things moving.
const VALVES: &str = "valves";
/// In metres.
const TOWER: f32 = 7.0;

fn casing() -> Island {
    enclosure([72.0, 96.0], 14.0, [3.0, 2.0])
}

pub fn lay_out(graph: &mut Graph) {
    graph.add_node(Node::new(StartPoint::new(base("Start", [0.0, TOWER, -42.0], 0.0))));
    drop_lane(&mut Group::new(graph, "Drop"));
    pipe_lane(&mut Group::new(graph, "Pipe"));
    boiler_lane(&mut Group::new(graph, "Boilers"));
    goals::lay_out(graph);
    dressing::lay_out(graph);
}

fn drop_lane(group: &mut Group) {
    group.finish(IRON, Surfacing::Usual);
    group.put("Casing", [0.0; 3], 0.0, Shape::Island(casing()));
    group.finish(BRASS, Surfacing::Steel);
    group.put(
        "Tower",
        [0.0, 0.0, -26.0],
        180.0,
        Shape::RollIn(RollIn { height: 7.0, angle: 34.0, width: 6.0, deck: 12.8 }),
    );
    group.put("Tower's back", [0.0, TOWER, -49.2], 180.0, ramp(2.2, 2.2, 6.0, 0.8));
    group.put("Launch", [0.0, 0.0, -19.0], 0.0, launch_ramp(2.2, 6.5, 6.0));
    group.put("Launch's back", [0.0, 0.0, -8.49], 180.0, bank(2.19, 30.0, 6.0, 0.22));
    group.put("Landing", [0.0, 0.0, -4.0], 0.0, funbox(2.2, 22.0, [5.0, 2.0]));
    group.put("Great spine", [0.0, 0.0, 16.0], 0.0, spine(3.5, 3.6, 14.0));
    group.finish(VERDIGRIS, Surfacing::Steel);
    for [x, z] in [
        [11.5, -10.0],
        [11.5, 4.0],
        [13.0, 26.0],
        [-12.0, 23.0],
        [-11.0, -37.0],
        [30.5, 31.0],
        [12.0, 41.0],
        [-12.0, 41.5],
        [-31.5, -28.0],
        [30.0, -39.0],
        [9.5, -31.5],
        [-31.0, -17.0],
        [-30.0, -39.5],
        [-12.5, -16.5],
    ] {
        group.put("Rivet", [x, 0.0, z], 0.0, pyramid(0.9, 22.0, 2.2, 10));
    }
    group.put("Lift", [5.5, 0.02 - TOWER, -42.5], 0.0, platform(7.0, [5.0, 5.0]));
    group.pump(TOWER - 0.02, [3.49, 2.0], "");
    group.put("Governor", [0.0, 0.0, 34.0], 0.0, pyramid(0.3, 16.0, 12.0, 16));
    group.spin([0.0, 22.5, 0.0], "");
    group.put("Governor's arm", [0.0, 0.3, 34.0], 0.0, flat_rail(10.0));
    group.spin([0.0, 22.5, 0.0], "");
}

fn pipe_lane(group: &mut Group) {
    group.finish(VERDIGRIS, Surfacing::Steel);
    group.put(
        "Full pipe",
        [-22.0, 0.0, 0.0],
        0.0,
        Shape::FullPipe(FullPipe { radius: 3.6, length: 20.0, flat: 2.5 }),
    );
    group.finish(IRON, Surfacing::Steel);
    group.put("Pipe's shoulder", [-31.2, 0.0, 0.0], 90.0, ramp(3.2, 3.2, 20.0, 0.8));
    for z in [-5.75, 5.75] {
        group.put("Buttress", [-12.8, 0.0, z], -90.0, ramp(3.2, 3.2, 8.5, 0.8));
    }
    group.finish(ORCHID, Surfacing::Steel);
    group.put("Intake", [-22.0, 0.0, -22.0], 0.0, funbox(1.2, 23.0, [5.0, 2.5]));
    group.put("Exhaust", [-22.0, 0.0, 20.0], 0.0, funbox(1.2, 23.0, [5.0, 2.5]));
    group.put("Feed rail", [-22.0, 0.0, -37.0], 0.0, flat_rail(7.0));
    group.put("Return rail", [-22.0, 0.0, 35.5], 0.0, flat_rail(8.0));
    group.put("Drive shaft", [-10.0, -1.5, -22.0], 0.0, flat_rail(14.0));
    group.raise(1.5, VALVES);
}

fn boiler_lane(group: &mut Group) {
    group.finish(hex(0xf0a080), Surfacing::Steel);
    for z in [-10.0, 2.0] {
        group.put("Boiler", [22.0, 0.0, z], 0.0, sunken_bowl(3.0, 3.2, [7.0, 5.0]));
    }
    group.finish(VERDIGRIS, Surfacing::Steel);
    group.put("Stoke hole", [28.6, 0.0, -10.0], 0.0, sunken_bowl(1.5, 5.0, [3.0, 3.0]));
    group.finish(BRASS, Surfacing::Steel);
    group.put("Crank", [22.0, 0.0, -30.0], 0.0, spine(3.0, 2.8, 12.0));
    group.finish(VERDIGRIS, Surfacing::Steel);
    group.put("Steam ramp", [22.0, -1.62, 20.0], 0.0, launch_ramp(1.6, 4.5, 5.0));
    group.pump(1.62, [1.62, 3.0], "");
    group.put("Gantry", [22.0, 3.2, 29.0], 0.0, rail(&[[0.0; 3], [0.0, 0.0, 9.0]]));

    group.finish(IRON, Surfacing::Steel);
    group.buttresses(
        &Parapet::of(&casing()),
        &[-14.0, 22.0, 54.0, 92.0, 124.0, 162.0, 198.0, 236.0, 252.0, 298.0],
    );
}
