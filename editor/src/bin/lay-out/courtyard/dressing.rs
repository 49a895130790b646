//! Its sky, and all that is there only to be seen.

use super::*;

pub fn lay_out(graph: &mut Graph) {
    let climate = Climate {
        night: hour([0x14205a, 0x4a5cb0, 0xf0a0a0, 0x28306c, 0xffd0b0, 0xa8a0d0, 0x5c5ca0]),
        dawn: hour([0x24488c, 0x6cb4c4, 0xffd0a0, 0x3c5c9c, 0xffe0a8, 0xffecd8, 0xa498cc]),
        sunrise: hour([0x3c8ce8, 0x98dce8, 0xfff0c0, 0x6c9cd8, 0xfff0a0, 0xfff4dc, 0xa8a4d4]),
        sun_heading: 118.0,
        sun_height: 34.0,
        visibility: 260.0,
        palette: Palette {
            ground: SAND,
            rock: hex(0xb07c98),
            metal: hex(0x6a4468),
            ..Palette::default()
        },
    };
    graph.add_node(Node::new(Atmosphere::new(base("Atmosphere", [0.0; 3], 0.0), climate)));
    floor(&mut Group::scenery(graph, "Floor dressing"));
    wall(&mut Group::scenery(graph, "Wall dressing"));
    village(&mut Group::scenery(graph, "Village"));
}

fn floor(group: &mut Group) {
    group.lay("Avenue", [0.0; 3], hex(0xf0c0b0), Surfacing::Tile, paving(6.0, 56.0));
    group.lay("Cross walk", [0.0, 0.0, -1.0], hex(0xe8c8e0), Surfacing::Tile, paving(50.0, 4.0));
    group.lay("Fountain's pool", [0.0, 0.012, -9.5], WATER, Surfacing::Water, ring(5.6, 1.6));
    group.lay("Fountain's kerb", [0.0, 0.012, -9.5], CHALK, Surfacing::Tile, ring(6.0, 0.4));
    group.arrows([0.0, 0.0, -20.0], 0.0, CHALK);
    for (middle, size) in [
        ([-6.6, 7.0], [4.2, 9.0]),
        ([-7.0, -20.0], [3.4, 9.0]),
        ([6.6, -20.0], [3.6, 9.0]),
        ([-7.0, 25.5], [7.0, 4.0]),
        ([22.0, 7.0], [4.5, 12.0]),
        ([-22.0, -7.0], [4.5, 7.0]),
        ([6.4, 25.5], [4.0, 4.0]),
    ] {
        group.verge(0.0, middle, size);
    }
    for (spot, paint) in [
        ([-14.0, -5.5, 0.0], JADE),
        ([14.0, 1.5, 0.0], ROSE),
        ([14.0, -24.0, 0.0], SKY),
        ([-14.0, 12.8, 0.0], ROSE),
    ] {
        group.sized(Decor::Mosaic, [4.0, 0.1, 3.0], paint, 0.0, spot);
    }
    // What stands in the court stands against the spine's ends, which are walls already.
    for side in [-1.0, 1.0] {
        group.sized(Decor::Planter, [3.6, 0.5, 1.0], CLAY, 0.0, [4.5 * side, 7.0, 90.0]);
        group.harden();
        group.scatter(Decor::Lantern, 0.0, &[[4.4 * side, 4.7, 0.0], [5.6 * side, -17.0, 0.0]]);
    }
    group.sized(Decor::Garland, [11.2, 5.6, 0.1], HONEY, 0.0, [0.0, -15.6, 0.0]);
    group.sized(Decor::Garland, [13.0, 6.4, 0.1], HONEY, 0.0, [-14.0, 12.0, 0.0]);
    group.sized(Decor::Garland, [13.0, 6.4, 0.1], HONEY, 0.0, [14.5, 3.0, 0.0]);
    group.plant(0.0, &[[-6.4, 9.5], [-6.6, 26.0], [22.6, 9.0], [-22.4, -7.0], [7.0, -21.5]]);
    group.crowd(
        0.0,
        &[[-6.0, 5.0, 180.0], [-6.8, -18.0, 90.0], [21.5, 4.0, -90.0], [6.2, 25.0, 180.0]],
    );
}

fn wall(group: &mut Group) {
    let parapet = Parapet::of(&court());
    for (place, paint) in (0_u8..10).zip([ROSE, JADE, HONEY, SKY].into_iter().cycle()) {
        let bearing = 36.0 * f32::from(place);
        group.sized(
            Decor::Lantern,
            [0.6, 1.7, 0.6],
            HONEY,
            parapet.level,
            parapet.stand(bearing + 7.0, 0.0),
        );
        group.sized(
            Decor::Flag,
            [1.6, 3.6, 0.1],
            paint,
            parapet.level,
            parapet.stand(bearing - 7.0, 0.0),
        );
    }
    for (bearing, paint) in [(0.0, ROSE), (90.0, JADE), (180.0, SKY), (270.0, VIOLET)] {
        group.sized(Decor::Mural, [20.0, 1.1, 0.1], paint, 2.35, parapet.stand(bearing, -0.4));
    }
    group.crowd(
        parapet.level,
        &[-3.0, 3.0, 88.0, 177.0, 268.0].map(|bearing| parapet.stand(bearing, 0.0)),
    );
}

fn village(group: &mut Group) {
    let parapet = Parapet::of(&court());
    group.lay("Hill", [0.0, 1.0, 49.0], GRASS, Surfacing::Grass, island(40.0, 30.0, 14.0, 22.0, 3));
    group.add(
        "Great blossom",
        [0.0, -5.0, 46.0],
        0.0,
        BLOSSOM,
        Shape::Tree(Tree { height: 24.0, seed: 0 }),
    );
    group.lay(
        "Mill's hill",
        [0.0, 1.0, -46.0],
        GRASS,
        Surfacing::Grass,
        island(30.0, 24.0, 11.0, 18.0, 4),
    );
    group.sized(Decor::Tower, [8.0, 17.0, 8.0], CLAY, 1.0, [0.0, -43.0, 0.0]);
    group.sized(Decor::Sails, [15.0, 15.0, 0.4], CHALK, 11.5, [0.0, -38.6, 0.0]);
    group.spin([0.0, 0.0, 32.0], CHIMES);
    let houses =
        [(36.0, 11.0), (56.0, 14.0), (76.0, 10.0), (104.0, 12.0), (126.0, 15.0), (147.0, 10.0)];
    let paints = [BLOSSOM, HONEY, MINT, CHALK, PERIWINKLE].into_iter().cycle();
    let both_sides = houses
        .into_iter()
        .flat_map(|(bearing, height)| [(bearing, height), (-bearing, 25.0 - height)]);
    for ((bearing, height), paint) in both_sides.zip(paints) {
        group.sized(Decor::Building, [10.0, height, 8.0], paint, -1.0, parapet.stand(bearing, 5.0));
    }
    for side in [-1.0, 1.0] {
        group.lay(
            "Terrace",
            [41.0 * side, -1.0, 0.0],
            GRASS,
            Surfacing::Grass,
            island(20.0, 80.0, 9.0, 20.0, 5),
        );
        for (seed, bearing) in [(2, 90.0), (3, 20.0), (4, 164.0)] {
            let [x, z, _] = parapet.stand(bearing * side, 4.0);
            group.add(
                "Tree",
                [x, 0.0, z],
                0.0,
                if seed == 3 { ORCHID } else { PINE },
                Shape::Tree(Tree { height: 12.0, seed }),
            );
        }
    }
    group.clouds(
        hex(0xffe8e0),
        &[
            [70.0, 34.0, 120.0, 50.0],
            [-110.0, 40.0, 80.0, 56.0],
            [120.0, 30.0, -60.0, 44.0],
            [-70.0, 44.0, -120.0, 50.0],
        ],
    );
    group.sized(Decor::Birds, [44.0, 3.0, 30.0], CHALK, 16.0, [0.0, 22.0, 0.0]);
}
