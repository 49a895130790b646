//! The ten goals with their beacons, the letters, and the time trial's gates.

use super::*;
use driftlight_sim::skate::feature::{Gate, Letter};

pub fn beacons(group: &mut Group) {
    let goals = [
        ("Score 1,500", [4.8, 0.0, -15.0], Goal::Score, 1_500, "", 24.0),
        ("Score 6,000", [-4.6, 4.0, 60.5], Goal::Score, 6_000, "", 24.0),
        ("Score 15,000", [8.0, 4.0, 57.0], Goal::Score, 15_000, "", 36.0),
        ("Collect D-R-I-F-T", [-9.0, 0.0, 18.0], Goal::Letters, 1, "", 27.0),
        ("Clear the Terrace Stairs", [-11.8, 0.0, -9.0], Goal::Gap, 1, "Terrace Stairs", 26.0),
        ("Clear the Last Leap", [-41.5, 0.0, -25.3], Goal::Gap, 1, "Last Leap", 27.0),
        ("Grind 20 metres", [-54.6, 1.0, 2.0], Goal::Grind, 20, "", 28.0),
        ("Find the hidden spark", [-25.5, 4.0, 60.5], Goal::Collectables, 1, "", 34.0),
        ("Land a 5-trick combo", [-49.0, 4.0, 61.5], Goal::Combo, 5, "", 36.0),
        ("Scatter 6 cones or crates", [21.5, 0.0, 9.0], Goal::Props, 6, "", 27.0),
    ];
    let ids = [
        "low-score",
        "middle-score",
        "high-score",
        "letters",
        "stairs",
        "leap",
        "grind",
        "spark",
        "combo",
        "props",
    ];
    for (id, (name, position, kind, amount, gap, radius)) in ids.into_iter().zip(goals) {
        group.feature(
            name,
            position,
            0.0,
            Feature::Beacon(Beacon { gap: gap.to_owned(), radius, ..goal(id, kind, amount) }),
        );
    }
    let letters = [
        ('D', [0.0, 2.1, -2.0]),
        ('R', [0.0, 3.2, 32.0]),
        ('I', [0.0, 8.8, 86.3]),
        ('F', [-19.0, 5.0, 74.0]),
        ('T', [-49.0, 4.3, 11.5]),
    ];
    for (letter, position) in letters {
        group.feature(
            &format!("Letter {letter}"),
            position,
            180.0,
            Feature::Letter(Letter { letter: letter.into() }),
        );
    }
}

pub fn gates(group: &mut Group) {
    let gates = [
        ([0.0, 0.0, -2.0], 0.0),
        ([0.0, 0.0, 20.0], 0.0),
        ([0.0, 4.0, 46.0], 0.0),
        ([-12.0, 4.0, 55.0], -90.0),
        ([-38.0, 4.0, 55.0], -90.0),
        ([-49.0, 2.0, 27.0], 180.0),
        ([-48.0, 1.0, -4.0], 180.0),
        ([-27.5, 0.0, -28.0], 90.0),
        ([-10.0, 0.0, -26.0], 90.0),
    ];
    for (order, (position, heading)) in (1..).zip(gates) {
        group.feature(
            &format!("Gate {order}"),
            position,
            heading,
            Feature::Gate(Gate { order, radius: 3.5, ..Gate::default() }),
        );
    }
}
