//! Its sky, and all that is there only to be seen.

use super::*;

pub fn lay_out(graph: &mut Graph) {
    let climate = Climate {
        night: hour([0x060c30, 0x1c3478, 0x5c78c0, 0x101c50, 0xc8dcff, 0xa4a8d8, 0x585890]),
        dawn: hour([0x2c1c60, 0xd05880, 0xffa860, 0x58307c, 0xffc060, 0xffdcc0, 0x9884c0]),
        sunrise: hour([0x5060d0, 0xf898a0, 0xffd080, 0x8060b8, 0xffe080, 0xffe8c8, 0xa08cc4]),
        sun_heading: 236.0,
        sun_height: 28.0,
        visibility: 170.0,
        palette: Palette {
            ground: hex(0xdcd8f0),
            rock: hex(0x7c5c94),
            coping: hex(0xffe060),
            metal: hex(0x383060),
            lamplight: hex(0xffb454),
        },
    };
    graph.add_node(Node::new(Atmosphere::new(base("Atmosphere", [0.0; 3], 0.0), climate)));
    roofs(&mut Group::scenery(graph, "Roof dressing"));
    town(&mut Group::scenery(graph, "Town"));
}

fn roofs(group: &mut Group) {
    for x in [-25.0, 25.0] {
        group.lay("Duckboards", [x, 0.0, -6.0], CEDAR, Surfacing::Wood, paving(6.0, 34.0));
    }
    // Each is a roof of its own.
    for (middle, paint, size) in [
        ([-22.0, -34.0], MINT, [17.0, 14.0]),
        ([22.0, -34.0], ORCHID, [17.0, 14.0]),
        ([-14.0, 38.0], HONEY, [20.0, 6.5]),
        ([14.0, 38.0], ROSE, [20.0, 6.5]),
    ] {
        group.lay(
            "Tiles",
            [middle[0], 0.0, middle[1]],
            paint,
            Surfacing::Tile,
            paving(size[0], size[1]),
        );
    }
    group.lay("Alley", [0.0, 0.0, -28.5], hex(0xb8a8e0), Surfacing::Tile, paving(4.8, 25.0));
    group.lay("Market walk", [0.0, MARKET, 1.0], hex(0xb8a8e0), Surfacing::Tile, paving(7.0, 17.0));
    group.sized(Decor::Mosaic, [6.0, 0.1, 4.0], VIOLET, LIBRARY, [-6.0, 18.5, 0.0]);
    group.sized(Decor::Mosaic, [6.0, 0.1, 4.0], SKY, 0.0, [0.0, 38.0, 0.0]);
    group.arrows([-3.5, LIBRARY, 25.0], -90.0, HONEY);
    for (middle, size) in
        [([-16.5, -17.0], [7.0, 4.0]), ([16.5, -37.0], [9.0, 5.0]), ([-17.0, -37.0], [9.0, 5.0])]
    {
        group.verge(0.0, middle, size);
    }
    group.verge(MARKET, [-12.0, 2.0], [2.4, 8.0]);
    group.verge(MARKET, [5.8, -1.0], [2.4, 8.0]);
    let walls = [
        (-25.0, 25.5, -90.0, 9.0),
        (24.0, 25.5, 90.0, 9.0),
        (-19.5, 21.0, 180.0, 11.0),
        (19.0, 21.0, 180.0, 10.0),
    ];
    for (x, z, heading, width) in walls {
        group.sized(Decor::Windows, [width, 5.4, 0.1], HONEY, 0.0, [x, z, heading]);
    }
    group.sized(Decor::Windows, [48.0, 2.7, 0.1], HONEY, 2.5, [0.0, 30.0, 0.0]);
    for side in [-1.0, 1.0] {
        group.sized(Decor::Mural, [5.6, 1.0, 0.1], ROSE, 0.05, [2.5 * side, -28.0, -90.0 * side]);
        // Each stands at a corner, clear of the lanes.
        for (level, spot) in [
            (LIBRARY, [13.0, 15.0]),
            (MARKET, [13.0, -7.2]),
            (1.22, [4.0, -30.5]),
            (SECRET, [15.5, 29.0]),
        ] {
            group.sized(
                Decor::Chimney,
                [1.3, 2.6, 0.8],
                BRICK,
                level,
                [spot[0] * side, spot[1], 0.0],
            );
            group.harden();
        }
        group.scatter(Decor::Lantern, MARKET, &[[4.2 * side, -7.4, 0.0]]);
        group.light(LIBRARY, &[[9.5 * side, 17.0]]);
        group.sized(Decor::Garland, [13.0, 6.0, 0.1], HONEY, 0.0, [25.0 * side, -20.0, 0.0]);
    }
    group.sized(Decor::Garland, [12.0, 5.8, 0.1], HONEY, MARKET, [0.0, -4.6, 0.0]);
    group.sized(Decor::Garland, [30.0, 6.6, 0.1], HONEY, 0.0, [0.0, -37.0, 0.0]);
    group.sized(Decor::Tank, [3.2, 7.0, 3.2], CEDAR, SECRET, [-23.2, 28.3, 45.0]);
    group.harden();
    group.sized(Decor::Tower, [2.6, 6.0, 2.6], COPPER, SECRET, [22.4, 28.5, 0.0]);
    group.harden();
    // The hoist's frame, its wheel and its rope.
    group.arch([21.5, 0.0, 16.0], 0.0, HONEY, 5.6);
    group.arrows([21.5, 0.0, 13.0], 0.0, HONEY);
    for x in [18.9, 24.1] {
        group.sized(Decor::Pipe, [0.3, 0.3, 9.4], CEDAR, 4.7, [x, 20.8, 0.0]);
        group.pitch(90.0);
        group.sized(Decor::Pipe, [0.1, 0.1, 9.0], CHALK, 4.5, [x, 18.5, 0.0]);
        group.pitch(90.0);
        group.sized(Decor::Gear, [2.6, 2.6, 0.2], HONEY, 9.0, [x, 19.8, 90.0]);
        group.spin([0.0, 0.0, 60.0], BELLS);
    }
    group.crowd(MARKET, &[[-12.0, 3.0, 90.0], [5.8, -2.0, -90.0]]);
    group.crowd(0.0, &[[-16.0, -16.5, 90.0], [15.5, -37.0, 0.0]]);
}

fn town(group: &mut Group) {
    let parapet = Parapet::of(&leads());
    let paints = || [BRICK, HONEY, PERIWINKLE, ORCHID, CHALK, MINT, SLATE].into_iter().cycle();
    for (place, paint) in (0_u8..20).zip(paints()) {
        let (bearing, odd) = (18.0 * f32::from(place), f64::from(place * 7 % 5));
        group.sized(
            Decor::Chimney,
            [1.6, 1.6 + 0.4 * odd, 0.6],
            BRICK,
            parapet.level,
            parapet.stand(bearing + 9.0, 0.0),
        );
        // The clock tower has the middle of the view from the start.
        if place != 10 {
            group.sized(
                Decor::Building,
                [13.0, 10.5 + 1.3 * odd, 10.0],
                paint,
                -4.0,
                parapet.stand(bearing, 6.4),
            );
        }
    }
    for (place, paint) in (0_u8..12).zip(paints()) {
        let height = 18.0 + 3.0 * f64::from(place * 3 % 5);
        group.sized(
            Decor::Building,
            [9.0, height, 7.0],
            paint,
            -9.0,
            parapet.stand(30.0 * f32::from(place) + 16.0, 30.0),
        );
    }
    for (bearing, paint) in
        [(0.0, SKY), (65.0, ROSE), (115.0, COPPER), (180.0, VIOLET), (245.0, HONEY), (295.0, MINT)]
    {
        group.sized(Decor::Mural, [16.0, 1.1, 0.1], paint, 2.35, parapet.stand(bearing, -0.4));
    }
    group.lay(
        "Streets",
        [0.0, -9.0, 0.0],
        hex(0x6c5ca0),
        Surfacing::Concrete,
        island(160.0, 180.0, 50.0, 50.0, 2),
    );
    group.sized(Decor::Building, [9.0, 35.0, 9.0], HONEY, -9.0, [0.0, -56.0, 0.0]);
    group.sized(Decor::Clock, [7.6, 7.6, 0.4], hex(0xfff0c8), 17.5, [0.0, -51.4, 0.0]);
    for (level, spot, paint) in [(22.0, [-44.0, -70.0, 0.0], ROSE), (30.0, [70.0, 20.0, 0.0], SKY)]
    {
        group.sized(Decor::Balloon, [9.0, 13.0, 9.0], paint, level, spot);
    }
    group.clouds(
        hex(0xffd8d8),
        &[[60.0, 44.0, -130.0, 56.0], [-130.0, 38.0, -40.0, 50.0], [30.0, 46.0, 140.0, 60.0]],
    );
    group.sized(Decor::Birds, [36.0, 3.0, 26.0], CHALK, 20.0, [0.0, -40.0, 0.0]);
}
