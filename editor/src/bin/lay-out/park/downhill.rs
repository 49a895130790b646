//! The downhill run: four terraces going south from the garden, with the void between the last three.

use super::*;

pub fn lay_out(group: &mut Group) {
    group.add("Top bridge", [-38.0, 3.99, 55.0], 0.0, ORCHID, island(7.0, 7.0, 1.0, 4.0, 5));
    group.add("Top terrace", [-49.0, 4.0, 52.0], 0.0, PERIWINKLE, island(19.0, 23.0, 5.0, 13.0, 6));
    group.arrows([-49.0, 4.0, 47.0], 180.0, ORCHID);
    group.add("Roll-in", [-49.0, 2.0, 29.3], 0.0, PERIWINKLE, bank(2.0, 10.0, 10.0, 1.0));

    group.add("Second terrace", [-49.0, 2.0, 28.0], 0.0, ORCHID, island(14.0, 28.0, 3.0, 12.0, 7));
    group.add("Second terrace paving", [-49.0, 2.0, 23.0], 0.0, BLOSSOM, paving(8.0, 12.0));
    group.add("First kicker", [-49.0, 2.0, 17.2], 180.0, ORCHID, kicker(7.0));
    group.feature("First Leap", [-49.0, 1.5, 11.5], 0.0, gap(5.0, 12.0, 400));

    group.add(
        "Third terrace",
        [-49.0, 1.0, -4.5],
        0.0,
        PERIWINKLE,
        island(14.0, 27.0, 3.0, 12.0, 8),
    );
    group.add("Third terrace paving", [-48.0, 1.0, -4.0], 0.0, BLOSSOM, paving(7.0, 20.0));
    group.arrows([-47.5, 1.0, -6.0], 180.0, ORCHID);
    group.add("Last kicker", [-47.5, 1.0, -14.8], 180.0, PERIWINKLE, kicker(5.5));
    group.feature("Last Leap", [-47.5, 0.5, -20.7], 0.0, gap(5.5, 7.0, 600));
    group.add(
        "Long rail",
        [-52.5, 0.0, 0.0],
        0.0,
        LAVENDER,
        rail(&[
            [0.0, 1.42, -4.0],
            [0.0, 1.42, -17.0],
            [0.0, 0.42, -25.0],
            [0.3, 0.42, -28.0],
            [1.2, 0.42, -30.5],
        ]),
    );

    group.add("Landing", [-43.0, 0.0, -35.0], 0.0, ORCHID, island(28.0, 23.0, 4.0, 15.0, 9));
    group.add("Landing ring", [-47.0, 0.0, -30.0], 0.0, ORCHID, ring(3.4, 0.5));
    let berm = BowlCorner { transition: transition(2.6, 1.6), inner_radius: 7.0, angle: 130.0 };
    group.add("Berm", [-45.0, 0.0, -35.0], 130.0, LAVENDER, Shape::BowlCorner(berm));
    group.arrows([-35.0, 0.0, -28.0], 90.0, ORCHID);
    group.add("Home bridge", [-27.5, -0.01, -28.0], 0.0, LAVENDER, island(7.0, 7.0, 1.0, 4.0, 10));

    group.arch([-49.0, 4.0, 42.5], 0.0, HONEY, 11.0);
    group.plant(4.0, &[[-55.5, 60.0], [-56.5, 47.0]]);
    group.plant(0.0, &[[-32.0, -43.0]]);

    group.light(2.0, &[[-43.5, 18.0], [-54.5, 18.0]]);
    group.light(1.0, &[[-43.3, -14.0], [-43.5, 5.0]]);
    group.light(0.0, &[[-39.0, -25.0]]);
}
