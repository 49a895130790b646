//! The bowl and vert garden, at the top of the causeway.

use super::*;
use driftlight_sim::skate::feature::Portal;

const UP: f32 = 4.0;

pub fn lay_out(group: &mut Group) {
    group.add("Garden island", [-4.0, UP, 67.0], 0.0, ORCHID, island(66.0, 50.0, 7.0, 24.0, 2));
    group.add("Garden walk", [0.0, UP, 63.0], 0.0, PALE, paving(7.0, 40.0));
    group.add("Cross walk", [-10.0, UP, 55.0], 0.0, PALE, paving(52.0, 5.0));
    group.add("Garden ring", [0.0, UP, 55.0], 0.0, ORCHID, ring(4.5, 0.7));
    group.add("Vert wall", [0.0, UP, 84.0], 0.0, LAVENDER, quarter_pipe(3.0, 3.6, 14.0));
    let half_pipe = HalfPipe { transition: transition(2.8, 3.1), width: 16.0, flat: 5.0 };
    group.add("Half-pipe", [16.0, UP, 69.0], 90.0, ORCHID, Shape::HalfPipe(half_pipe));
    let corner = BowlCorner { transition: transition(2.2, 2.2), inner_radius: 5.0, angle: 90.0 };
    group.add(
        "Half-pipe corner",
        [15.0, UP, 80.5],
        0.0,
        PERIWINKLE,
        Shape::BowlCorner(corner.clone()),
    );
    group.add("Garden corner", [17.0, UP, 53.0], 90.0, PERIWINKLE, Shape::BowlCorner(corner));
    let bowl = Bowl {
        transition: transition(2.2, 2.2),
        width: 11.0,
        length: 15.0,
        corner_radius: 3.0,
        opening: 5.0,
    };
    group.add("Bowl", [-19.0, UP, 74.0], 0.0, PERIWINKLE, Shape::Bowl(bowl));
    group.add(
        "Bowl's quarter pipe",
        [-19.0, UP, 48.0],
        180.0,
        ORCHID,
        quarter_pipe(2.4, 2.4, 14.0),
    );
    group.add("Garden ledge", [-5.5, UP, 70.0], 0.0, ORCHID, ledge(0.4, 1.0, 12.0));
    group.add("West lawn", [-31.0, UP, 78.0], 0.0, MINT, paving(8.0, 22.0));
    group.add("East lawn", [25.0, UP, 70.0], 0.0, MINT, paving(5.0, 38.0));
    group.arch([-34.5, UP, 55.0], 90.0, MINT, 8.0);
    group.arrows([-19.0, UP, 59.0], 0.0, PERIWINKLE);
    group.arrows([-28.0, UP, 55.0], -90.0, ORCHID);
    group.arrows([0.0, UP, 74.0], 0.0, LAVENDER);
    group.feature(
        "Tongue",
        [-33.0, UP, 64.0],
        180.0,
        Feature::Portal(Portal {
            level: "tongue-1".to_owned(),
            color: Color::opaque(0x5f, 0xe0, 0x8a),
        }),
    );
    // Behind the bowl, where no line leads.
    group.feature("Hidden spark", [-19.0, UP + 1.0, 87.5], 0.0, Feature::Collectable);
    group.plant(
        UP,
        &[
            [-8.0, 45.5],
            [8.0, 45.0],
            [26.5, 60.0],
            [26.5, 76.0],
            [25.0, 88.0],
            [-11.0, 90.0],
            [-33.0, 87.0],
            [-34.5, 75.0],
            [-31.0, 46.0],
        ],
    );
    group.light(
        UP,
        &[[-5.0, 44.5], [5.0, 60.0], [-13.0, 59.0], [7.8, 82.0], [25.0, 68.0], [-30.0, 80.0]],
    );
}
