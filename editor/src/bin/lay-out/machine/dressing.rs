//! Its sky, and all that is there only to be seen.

use super::*;

pub fn lay_out(graph: &mut Graph) {
    let climate = Climate {
        night: hour([0x04182c, 0x14546c, 0x58b0a8, 0x082840, 0xb0ffe8, 0x84b0c4, 0x3c5c80]),
        dawn: hour([0x103c68, 0x3c9ca8, 0xffd890, 0x205078, 0xffe8a0, 0xfff0d4, 0x84a0c4]),
        sunrise: hour([0x2c78d8, 0xffc890, 0xfff0a8, 0x5890c8, 0xffe060, 0xfff0c8, 0x98a0c8]),
        sun_heading: -52.0,
        sun_height: 36.0,
        visibility: 300.0,
        palette: Palette {
            ground: hex(0xa8c0dc),
            rock: hex(0x506888),
            coping: hex(0xd8ff58),
            metal: hex(0x2c4060),
            lamplight: hex(0xffd070),
        },
    };
    graph.add_node(Node::new(Atmosphere::new(base("Atmosphere", [0.0; 3], 0.0), climate)));
    deck(&mut Group::scenery(graph, "Deck dressing"));
    works(&mut Group::scenery(graph, "Works"));
}

fn deck(group: &mut Group) {
    group.lay("Runway", [0.0, 0.0, 10.0], hex(0x7890c0), Surfacing::Steel, paving(9.0, 74.0));
    group.lay(
        "Pipe's apron",
        [-22.0, 0.0, -29.0],
        hex(0xa8c8d8),
        Surfacing::Steel,
        paving(8.0, 32.0),
    );
    group.lay(
        "Pipe's apron",
        [-22.0, 0.0, 29.0],
        hex(0xa8c8d8),
        Surfacing::Steel,
        paving(8.0, 32.0),
    );
    group.lay("Steam grate", [22.0, 0.0, 28.0], hex(0xe0c8a0), Surfacing::Steel, paving(8.0, 32.0));
    group.lay("Governor's race", [0.0, 0.0, 34.0], BRASS, Surfacing::Steel, ring(8.6, 0.7));
    for (place, heading) in [
        ([0.0, 0.0, -24.0], 0.0),
        ([0.0, 0.0, 6.0], 0.0),
        ([22.0, 0.0, 14.0], 0.0),
        ([12.5, 0.0, -42.5], -90.0),
        ([-22.0, 0.0, -14.0], 0.0),
    ] {
        group.arrows(place, heading, BRASS);
    }
    // The wheels on the spines' ends make those walls look like what they are.
    for (side, turn) in [(-1.0, 25.0), (1.0, -25.0)] {
        group.sized(Decor::Gear, [6.6, 6.6, 0.5], BRASS, 1.6, [7.3 * side, 16.0, 90.0]);
        group.spin([0.0, 0.0, turn], VALVES);
        group.sized(Decor::Gear, [5.0, 5.0, 0.5], VERDIGRIS, 1.2, [22.0 + 6.3 * side, -30.0, 90.0]);
        group.light(
            0.0,
            &[
                [4.0 * side, -19.0],
                [22.0 + 3.5 * side, 19.0],
                [-22.0 + 4.6 * side, 11.0],
                [-22.0 + 4.6 * side, -11.0],
            ],
        );
        group.sized(Decor::Flag, [1.6, 3.6, 0.1], ROSE, TOWER, [2.8 * side, -39.6, 0.0]);
        group.sized(Decor::Pipe, [0.9, 0.9, 86.0], VERDIGRIS, 14.0, [0.0, 24.0 * side + 2.0, 90.0]);
        for z in [-22.0, 26.0] {
            group.sized(Decor::Tower, [3.4, 20.0, 3.4], IRON, 0.0, [44.0 * side, z, 0.0]);
        }
    }
    group.sized(Decor::Gear, [6.0, 6.0, 0.4], BRASS, 3.4, [-3.2, -42.0, 90.0]);
    // The gantry lies on trestles, and the steam ramp's hatch shows while that is down.
    for z in [29.3, 33.5, 37.7] {
        group.sized(Decor::Pipe, [0.3, 0.3, 7.6], BRASS, 2.95, [22.0, z, 90.0]);
        for x in [18.4, 25.6] {
            group.sized(Decor::Pipe, [0.3, 0.3, 3.0], BRASS, 1.5, [x, z, 0.0]);
            group.pitch(90.0);
        }
    }
    group.lay("Steam hatch", [22.0, 0.004, 22.25], VERDIGRIS, Surfacing::Steel, paving(5.4, 4.9));
    let parapet = Parapet::of(&casing());
    for bearing in (0_u8..10).map(|place| 36.0 * f32::from(place)) {
        group.sized(
            Decor::Lantern,
            [0.8, 2.2, 0.8],
            HONEY,
            parapet.level,
            parapet.stand(bearing + 6.0, 0.0),
        );
    }
    group.crowd(
        0.0,
        &[[8.6, 11.5, 180.0], [-8.6, 11.0, 180.0], [-4.2, -30.0, -90.0], [29.5, -26.0, 0.0]],
    );
}

fn works(group: &mut Group) {
    // The middle, the heading, the width, the paint, and the degrees a second once the engine runs.
    let wheels: [([f32; 3], f32, f64, Color, f32); 8] = [
        ([0.0, 12.0, 66.0], 0.0, 44.0, BRASS, 6.0),
        ([-32.6, 9.0, 66.0], 0.0, 24.0, VERDIGRIS, -12.0),
        ([30.0, 19.0, 66.0], 0.0, 20.0, IRON, -14.0),
        ([52.0, 9.0, 2.0], 90.0, 32.0, BRASS, 10.0),
        ([52.0, 6.0, -38.0], 90.0, 20.0, ORCHID, -16.0),
        ([-52.0, 11.0, 2.0], 90.0, 34.0, VERDIGRIS, -10.0),
        ([-18.0, 12.0, -62.0], 0.0, 30.0, BRASS, 10.0),
        ([7.0, 19.0, -62.0], 0.0, 24.0, IRON, -12.5),
    ];
    for ([x, level, z], heading, width, paint, turn) in wheels {
        group.sized(Decor::Gear, [width, width, 0.07 * width], paint, level, [x, z, heading]);
        group.spin([0.0, 0.0, turn], VALVES);
    }
    for (spot, height) in [
        ([46.0, 54.0, 0.0], 30.0),
        ([-50.0, 44.0, 0.0], 24.0),
        ([-48.0, -46.0, 0.0], 34.0),
        ([36.0, -60.0, 0.0], 26.0),
    ] {
        group.sized(Decor::Chimney, [6.0, height + 8.0, 4.0], IRON, -8.0, spot);
        group.clouds(CHALK, &[[spot[0], height as f32 + 1.0, spot[1], 14.0]]);
    }
    for (level, spot, paint) in [
        (30.0, [-70.0, 100.0, 0.0], ROSE),
        (24.0, [90.0, -20.0, 0.0], HONEY),
        (36.0, [-84.0, -60.0, 0.0], SKY),
    ] {
        group.sized(Decor::Balloon, [12.0, 17.0, 12.0], paint, level, spot);
    }
    group.clouds(
        hex(0xfff0e0),
        &[
            [90.0, 2.0, 90.0, 70.0],
            [-100.0, 0.0, 50.0, 70.0],
            [110.0, -2.0, -70.0, 64.0],
            [-70.0, 2.0, -110.0, 70.0],
            [0.0, -4.0, 130.0, 90.0],
        ],
    );
}
