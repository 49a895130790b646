//! The street plaza. Its three lines run north: the terrace, the avenue and the funbox.

use super::*;
use driftlight_sim::skate::feature::Portal;

pub fn lay_out(group: &mut Group) {
    group.add("Plaza island", [0.0, 0.0, -2.0], 0.0, LAVENDER, island(52.0, 66.0, 6.0, 26.0, 1));
    group.add("Avenue", [0.0, 0.0, -4.0], 0.0, PALE, paving(7.0, 48.0));
    group.add("Terrace paving", [-17.0, 0.0, -1.0], 0.0, MIST, paving(12.0, 48.0));
    group.add("Funbox paving", [14.0, 0.0, -1.0], 0.0, MIST, paving(12.0, 40.0));
    group.add("Start ring", [0.0, 0.0, -22.0], 0.0, LAVENDER, ring(2.2, 0.22));
    group.add("Plaza ring", [0.0, 0.0, -2.0], 0.0, LAVENDER, ring(6.0, 0.9));
    group.add("Plaza centre", [0.0, 0.0, -2.0], 0.0, PALE, ring(2.0, 2.0));
    group.arrows([0.0, 0.0, -16.5], 0.0, LAVENDER);
    group.arrows([0.0, 0.0, 13.0], 0.0, LAVENDER);
    group.plant(
        0.0,
        &[
            [-23.5, -20.0],
            [-23.5, 4.0],
            [23.0, -31.0],
            [23.5, 0.0],
            [-7.5, 28.0],
            [23.0, 28.0],
            [-23.0, 28.0],
        ],
    );
    group.light(
        0.0,
        &[[-8.5, -20.0], [7.5, -6.0], [-22.5, -7.0], [21.5, -21.0], [-22.5, 18.0], [-22.0, -33.0]],
    );
    group.arch([0.0, 0.0, 19.0], 0.0, BLOSSOM, 10.0);
    avenue(group);
    terrace(group);
    funbox_line(group);
}

fn avenue(group: &mut Group) {
    group.add(
        "South quarter pipe",
        [0.0, 0.0, -30.0],
        180.0,
        LAVENDER,
        quarter_pipe(2.2, 2.2, 12.0),
    );
    group.add("Long ledge", [-5.0, 0.0, -13.0], 0.0, ORCHID, ledge(0.42, 0.9, 8.0));
    group.add("Low ledge", [5.2, 0.0, 10.0], 0.0, PERIWINKLE, ledge(0.3, 1.6, 8.0));
    group.add(
        "Flat rail",
        [-4.5, 0.0, 10.5],
        0.0,
        LAVENDER,
        rail(&[[0.0, 0.42, -4.0], [0.0, 0.42, 4.0]]),
    );
    let curve: Vec<[f32; 3]> = (0..=6)
        .map(|step| (step as f32 * 10.0 - 30.0).to_radians().sin_cos())
        .map(|(sin, cos)| [8.5 * cos, 0.42, 8.5 * sin])
        .collect();
    group.add("Curved rail", [0.0, 0.0, -2.0], 180.0, LAVENDER, rail(&curve));
    group.add("Causeway", [0.0, 0.0, 21.0], 0.0, ORCHID, bank(4.0, 11.0, 8.0, 1.5));
    group.add(
        "Causeway's footing",
        [0.0, -0.02, 36.0],
        0.0,
        LAVENDER,
        island(9.5, 16.0, 2.0, 9.0, 4),
    );
    for side in [-3.7, 3.7] {
        group.add(
            "Causeway rail",
            [side, 0.0, 21.0],
            0.0,
            LAVENDER,
            rail(&[[0.0, 0.45, 0.0], [0.0, 4.45, 20.6], [0.0, 4.45, 22.0]]),
        );
    }
}

fn terrace(group: &mut Group) {
    group.add("Terrace bank", [-17.0, 0.0, -21.0], 0.0, PERIWINKLE, bank(1.2, 16.0, 8.0, 5.0));
    // The stairs' top meets the back of the bank's deck.
    let foot = -21.0 + 1.2 / 16f32.to_radians().tan() + 9.0;
    let stairs = Stairs { steps: 6, rise: 0.2, tread: 0.4, width: 8.0, deck: 2.0, handrails: 0 };
    group.add("Stairs", [-17.0, 0.0, foot], 180.0, PERIWINKLE, Shape::Stairs(stairs));
    group.add(
        "Handrail",
        [-19.5, 0.0, foot],
        0.0,
        LAVENDER,
        rail(&[[0.0, 1.65, -3.5], [0.0, 1.65, -2.0], [0.0, 0.45, 0.4]]),
    );
    group.feature("Terrace Stairs", [-17.0, 0.6, foot - 1.0], 0.0, gap(2.0, 8.0, 250));
    group.add("Crate kicker", [-16.0, 0.0, 4.0], 0.0, ORCHID, kicker(3.5));
    for x in [-17.0, -16.0, -15.0] {
        group.feature("Crate", [x, 0.0, 9.0], 20.0 * x, Feature::Crate);
    }
    group.feature("Over the Crates", [-16.0, 0.5, 9.0], 0.0, gap(3.0, 4.0, 150));
    group.add(
        "Terrace quarter pipe",
        [-16.0, 0.0, 23.0],
        0.0,
        PERIWINKLE,
        quarter_pipe(2.4, 2.4, 12.0),
    );
}

fn funbox_line(group: &mut Group) {
    group.add("Funbox", [14.0, 0.0, -10.0], 0.0, ORCHID, Shape::Funbox(Funbox::default()));
    group.feature("Funbox Hop", [14.0, 0.8, -10.0], 0.0, gap(4.0, 5.0, 150));
    group.add("East bank", [19.5, 0.0, -10.0], 90.0, ORCHID, bank(1.6, 24.0, 12.0, 1.5));
    group.add("Manual pad", [17.0, 0.0, 6.0], 0.0, PERIWINKLE, ledge(0.22, 2.6, 7.0));
    let corner = BowlCorner { transition: transition(2.2, 2.2), inner_radius: 6.0, angle: 100.0 };
    group.add("North corner", [13.5, 0.0, 17.0], -10.0, LAVENDER, Shape::BowlCorner(corner));
    group.add(
        "Funbox quarter pipe",
        [13.0, 0.0, -30.0],
        180.0,
        ORCHID,
        quarter_pipe(2.0, 1.6, 10.0),
    );
    for step in 0..6 {
        group.feature("Cone", [10.0, 0.0, -2.0 + 1.8 * step as f32], 0.0, Feature::Cone);
    }
    group.feature(
        "Blob",
        [22.5, 0.0, -26.0],
        -90.0,
        Feature::Portal(Portal { level: "blob-1".to_owned(), ..Portal::default() }),
    );
}
