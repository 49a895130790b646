//! All that is there only to be seen. None of it is solid: stored replays pass through where it
//! stands. So it keeps to the verges, and what is large stands on islands of its own.

use super::*;

pub fn lay_out(graph: &mut Graph) {
    graph.add_node(Node::new(Atmosphere::new(
        base("Atmosphere", [0.0; 3], 0.0),
        Climate::default(),
    )));
    resurface(graph);
    plaza(&mut Group::scenery(graph, "Plaza dressing"));
    garden(&mut Group::scenery(graph, "Garden dressing"));
    downhill(&mut Group::scenery(graph, "Downhill dressing"));
    villages(&mut Group::scenery(graph, "Villages"));
    weather(&mut Group::scenery(graph, "Weather"));
}

fn resurface(graph: &mut Graph) {
    let materials = [
        (Surfacing::Tile, None, &["Avenue", "Garden walk", "Cross walk", "Plaza centre"][..]),
        (Surfacing::Tile, Some(WATER), &["Bowl"]),
        (Surfacing::Concrete, Some(LAVENDER), &["Terrace paving", "Funbox paving"]),
        (
            Surfacing::Concrete,
            Some(CHALK),
            &[
                "North corner",
                "Garden corner",
                "Half-pipe corner",
                "Berm",
                "East bank",
                "Terrace bank",
                "Stairs",
                "Roll-in",
            ],
        ),
        (
            Surfacing::Wood,
            Some(CEDAR),
            &[
                "Funbox",
                "Half-pipe",
                "Vert wall",
                "South quarter pipe",
                "Funbox quarter pipe",
                "Terrace quarter pipe",
                "Bowl's quarter pipe",
            ],
        ),
        (Surfacing::Steel, None, &["Manual pad", "First kicker", "Last kicker", "Crate kicker"]),
        (Surfacing::Wood, Some(CEDAR), &["Causeway", "Top bridge", "Home bridge"]),
        (Surfacing::Grass, Some(GRASS), &["West lawn", "East lawn"]),
    ];
    for piece in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Piece>()) {
        if let Some((material, paint, _)) =
            materials.iter().find(|(.., names)| names.contains(&piece.name()))
        {
            (*piece.material, *piece.paint) = (*material, paint.unwrap_or(*piece.paint));
        } else if matches!(*piece.shape, Shape::Tree(Tree { seed, .. }) if seed % 2 == 0) {
            *piece.paint = PINE;
        } else if piece.name().starts_with("Far island") {
            (*piece.material, *piece.paint) = (Surfacing::Grass, GRASS);
        }
    }
}

fn plaza(group: &mut Group) {
    group.verge(0.0, [-24.1, 2.0], [2.2, 46.0]);
    group.verge(0.0, [23.6, 6.0], [3.2, 19.0]);
    group.verge(0.0, [-9.0, 3.0], [2.2, 9.0]);
    group.verge(0.0, [-9.6, -15.0], [2.0, 9.0]);
    group.verge(0.0, [-14.0, -32.6], [13.0, 3.0]);
    group.verge(0.0, [-7.2, 26.0], [4.6, 8.0]);
    group.verge(0.0, [7.0, 28.2], [4.6, 3.6]);
    group.verge(0.0, [6.2, -19.0], [2.2, 6.0]);
    group.pond(0.0, [-9.0, 12.0], 1.5);
    group.scatter(
        Decor::Hedge,
        0.0,
        &[[-24.6, -13.0, 90.0], [-24.6, 11.0, 90.0], [24.4, 10.0, 90.0], [-15.0, -33.4, 0.0]],
    );
    group.scatter(
        Decor::Rock,
        0.0,
        &[[-24.2, 22.0, 0.0], [24.0, -17.8, 40.0], [-6.4, 24.0, 80.0], [20.5, -32.5, 10.0]],
    );
    group.scatter(
        Decor::Bench,
        0.0,
        &[[-23.6, -2.0, 90.0], [23.0, 4.0, -90.0], [-10.0, -32.4, 0.0]],
    );
    group.scatter(Decor::Planter, 0.0, &[[24.2, -22.0, 90.0], [7.0, -33.6, 0.0]]);
    group.scatter(
        Decor::Lantern,
        0.0,
        &[
            [-9.0, 6.5, 0.0],
            [-9.6, -11.2, 0.0],
            [6.4, -21.4, 0.0],
            [-5.6, 21.4, 0.0],
            [5.6, 21.4, 0.0],
            [23.0, 13.5, 0.0],
            [-23.6, 8.0, 0.0],
        ],
    );
    group.sized(Decor::Garland, [14.0, 5.2, 0.1], Decor::Garland.paint(), 0.0, [-16.4, 15.5, 0.0]);
    for (spot, paint) in [
        ([-6.6, -33.8, 0.0], ROSE),
        ([24.6, -3.4, 0.0], SKY),
        ([6.4, 29.6, 0.0], HONEY),
        ([-24.6, -24.0, 0.0], HONEY),
    ] {
        group.dress(Decor::Flag.into(), paint, 0.0, spot);
    }
    group.sized(Decor::Mosaic, [6.0, 0.1, 6.0], VIOLET, 0.0, [-17.0, -1.5, 0.0]);
    group.sized(Decor::Mosaic, [6.0, 0.1, 4.5], ROSE, 0.0, [13.0, -21.0, 0.0]);
    group.sized(Decor::Mosaic, [6.0, 0.1, 3.0], VIOLET, 0.0, [0.0, 7.5, 0.0]);
    group.sized(Decor::Mosaic, [4.5, 0.1, 4.5], SKY, 0.0, [13.5, 15.0, 0.0]);
    group.crowd(
        0.0,
        &[
            [-9.0, 0.5, 90.0],
            [-9.3, 1.8, 90.0],
            [4.8, -17.6, -90.0],
            [23.2, 6.6, -90.0],
            [-23.8, -4.2, 90.0],
            [-9.8, -16.5, -90.0],
        ],
    );
    group.sized(Decor::Mural, [11.0, 2.0, 0.1], SKY, 0.1, [-16.0, 26.9, 0.0]);
    group.sized(Decor::Waterfall, [2.4, 20.0, 2.0], WATER, 0.0, [25.9, -2.0, 90.0]);
}

fn garden(group: &mut Group) {
    const UP: f32 = 4.0;
    group.meadow(UP, [-32.0, 78.0], [5.5, 21.0]);
    group.meadow(UP, [26.0, 70.0], [3.0, 37.0]);
    group.verge(UP, [-7.8, 47.5], [6.0, 8.0]);
    group.verge(UP, [8.0, 47.0], [6.0, 7.0]);
    group.verge(UP, [-30.5, 47.5], [6.0, 7.0]);
    group.pond(UP, [-8.4, 49.0], 1.8);
    group.scatter(
        Decor::Hedge,
        UP,
        &[
            [-8.0, 43.6, 0.0],
            [8.0, 43.6, 0.0],
            [27.6, 54.0, 90.0],
            [27.6, 82.0, 90.0],
            [-35.6, 81.0, 90.0],
        ],
    );
    group.scatter(
        Decor::Rock,
        UP,
        &[[10.0, 48.4, 0.0], [-34.0, 69.5, 60.0], [-29.0, 89.0, 20.0], [26.4, 50.0, 0.0]],
    );
    group.scatter(Decor::Bench, UP, &[[7.0, 49.8, 0.0], [-33.4, 72.0, 90.0]]);
    group.scatter(
        Decor::Fence,
        UP,
        &[[28.2, 64.0, 90.0], [28.2, 72.0, 90.0], [-36.2, 69.0, 90.0], [-24.0, 91.2, 0.0]],
    );
    group.scatter(
        Decor::Lantern,
        UP,
        &[
            [5.4, 50.2, 0.0],
            [-5.2, 51.2, 0.0],
            [-28.2, 50.6, 0.0],
            [-30.0, 68.0, 0.0],
            [-9.0, 80.0, 0.0],
        ],
    );
    group.sized(Decor::Garland, [15.0, 5.6, 0.1], Decor::Garland.paint(), UP, [-0.8, 63.0, 0.0]);
    for (x, paint) in [(-7.8, ROSE), (7.8, SKY), (-14.0, HONEY)] {
        group.sized(Decor::Flag, [2.2, 8.0, 0.1], paint, UP, [x, 90.0, 0.0]);
    }
    group.sized(Decor::Mosaic, [6.0, 0.1, 7.5], ROSE, UP, [-19.0, 74.0, 0.0]);
    group.sized(Decor::Mosaic, [9.0, 0.1, 3.0], VIOLET, UP, [0.0, 80.5, 0.0]);
    group.crowd(
        UP,
        &[
            [6.0, 48.4, -90.0],
            [-5.6, 46.5, 90.0],
            [-29.6, 49.4, 0.0],
            [-8.6, 77.0, 90.0],
            [25.6, 65.0, -90.0],
        ],
    );
    group.crowd(UP + 3.6, &[[-5.8, 87.7, 180.0], [5.6, 87.7, 180.0]]);
    group.sized(Decor::Mural, [15.0, 2.7, 0.1], VIOLET, UP + 0.1, [9.2, 69.0, -90.0]);
    group.sized(Decor::Mural, [13.0, 2.0, 0.1], ROSE, UP + 0.1, [-19.0, 44.1, 180.0]);
    group.sized(Decor::Waterfall, [3.0, 24.0, 1.2], WATER, UP, [-13.0, 42.1, 180.0]);
}

fn downhill(group: &mut Group) {
    group.verge(4.0, [-56.0, 53.0], [3.2, 14.0]);
    group.verge(2.0, [-54.6, 22.5], [1.6, 10.0]);
    group.verge(2.0, [-43.4, 22.5], [1.6, 10.0]);
    group.verge(1.0, [-43.3, -4.5], [1.4, 20.0]);
    group.verge(0.0, [-34.5, -41.0], [7.0, 7.0]);
    group.pond(0.0, [-35.4, -39.6], 1.6);
    group.scatter(Decor::Hedge, 4.0, &[[-57.0, 53.5, 90.0]]);
    group.scatter(Decor::Bench, 4.0, &[[-55.4, 53.0, 90.0]]);
    group.scatter(Decor::Rock, 0.0, &[[-31.4, -39.0, 0.0]]);
    group.scatter(Decor::Lantern, 4.0, &[[-41.4, 59.4, 0.0], [-54.8, 49.5, 0.0]]);
    group.scatter(Decor::Lantern, 0.0, &[[-31.4, -32.4, 0.0], [-55.0, -26.5, 0.0]]);
    group.scatter(Decor::Fence, 1.0, &[[-42.6, -1.0, 90.0], [-42.6, -8.0, 90.0]]);
    group.sized(Decor::Garland, [12.0, 5.4, 0.1], Decor::Garland.paint(), 2.0, [-49.0, 26.0, 0.0]);
    for (level, spot, paint) in [
        (2.0, [-43.2, 15.8, 0.0], ROSE),
        (1.0, [-43.2, -16.4, 0.0], SKY),
        (4.0, [-42.0, 44.0, 0.0], HONEY),
    ] {
        group.dress(Decor::Flag.into(), paint, level, spot);
    }
    group.sized(Decor::Mosaic, [6.0, 0.1, 6.0], SKY, 4.0, [-48.5, 55.0, 0.0]);
    group.sized(Decor::Mosaic, [6.0, 0.1, 3.0], VIOLET, 1.0, [-48.0, 2.0, 0.0]);
    group.crowd(1.0, &[[-43.4, -11.6, -90.0], [-43.4, -10.4, -90.0]]);
    group.crowd(2.0, &[[-54.6, 20.4, 90.0]]);
    group.crowd(0.0, &[[-37.4, -38.0, 0.0]]);
}

/// Each is further off than any air reaches.
fn villages(group: &mut Group) {
    // X, the height, Z, the width, the way that it faces, and how tall its tower is.
    let villages: [(f32, f32, f32, f32, f32, f64); 5] = [
        (12.0, 9.0, 124.0, 34.0, 190.0, 36.0),
        (58.0, 1.0, 24.0, 30.0, -100.0, 0.0),
        (-88.0, 3.0, 20.0, 28.0, 90.0, 0.0),
        (-34.0, 2.0, -76.0, 32.0, 10.0, 20.0),
        (36.0, -3.0, -62.0, 22.0, -30.0, 0.0),
    ];
    for (seed, (x, level, z, width, heading, tower)) in (30..).zip(villages) {
        let (sin, cos) = heading.to_radians().sin_cos();
        let at = |aside: f32, ahead: f32, turn: f32| {
            [
                x + width * (aside * cos + ahead * sin),
                z + width * (ahead * cos - aside * sin),
                heading + turn,
            ]
        };
        let size = f64::from(width);
        group.lay(
            "Village",
            [x, level, z],
            GRASS,
            Surfacing::Grass,
            island(size, size, size / 2.0, 0.7 * size, seed),
        );
        let houses = [
            (-0.27, 0.1, 20.0, 7.0, BLOSSOM),
            (0.26, 0.08, -25.0, 9.5, HONEY),
            (-0.12, -0.2, 0.0, 12.0, PERIWINKLE),
        ];
        for (aside, ahead, turn, height, paint) in houses {
            let height = (height + f64::from(seed % 3)) * size / 32.0;
            group.sized(
                Decor::Building,
                [0.22 * size, height, 0.2 * size],
                paint,
                level,
                at(aside, ahead, turn),
            );
        }
        if tower > 0.0 {
            group.sized(
                Decor::Tower,
                [0.2 * tower, tower, 0.2 * tower],
                ROSE,
                level,
                at(0.12, -0.16, 0.0),
            );
        }
        group.plant(level, &[at(0.2, 0.34, 0.0), at(-0.38, -0.14, 0.0)].map(|[x, z, _]| [x, z]));
        group.scatter(Decor::Rock, level, &[at(-0.16, 0.38, 0.0)]);
        group.sized(
            Decor::Waterfall,
            [3.4, 0.9 * size, 0.3 * size],
            WATER,
            level,
            at(0.0, 0.5, 0.0),
        );
    }
}

fn weather(group: &mut Group) {
    // X, the height, Z and the width.
    let clouds: [(f32, f32, f32, f64); 12] = [
        (44.0, -14.0, -16.0, 30.0),
        (50.0, -8.0, 66.0, 34.0),
        (-33.0, -16.0, 10.0, 22.0),
        (-78.0, -12.0, -26.0, 32.0),
        (-76.0, -6.0, 66.0, 28.0),
        (4.0, -12.0, -58.0, 30.0),
        (-34.0, -2.0, 116.0, 36.0),
        (18.0, -12.0, 37.0, 18.0),
        (84.0, 30.0, 110.0, 44.0),
        (-60.0, 38.0, 170.0, 50.0),
        (-130.0, 28.0, -20.0, 46.0),
        (70.0, 32.0, -110.0, 48.0),
    ];
    for (x, level, z, width) in clouds {
        let facing = (x + 12.0).atan2(z - 22.0).to_degrees();
        group.sized(
            Decor::Cloud,
            [width, 0.27 * width, 0.5 * width],
            Decor::Cloud.paint(),
            level,
            [x, z, facing],
        );
    }
    for (x, level, z) in [(4.0, 15.0, 40.0), (-46.0, 11.0, -24.0), (12.0, 34.0, 120.0)] {
        group.sized(Decor::Birds, [40.0, 3.0, 30.0], Decor::Birds.paint(), level, [x, z, 0.0]);
    }
}
