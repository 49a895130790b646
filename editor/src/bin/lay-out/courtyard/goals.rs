//! Its goals, gaps, gates and medals.

use super::*;

#[rustfmt::skip]
const GAPS: &[GapRow] = &[
    ("Over the Fountain", [0.0, 1.0, -9.5], 0.0, [2.5, 6.0], 100),
    ("Over the Fountain", [0.0, 1.0, -9.5], 90.0, [2.5, 6.0], 100),
    ("Spine Hop", [0.0, 1.9, 7.0], 0.0, [0.1, 8.0], 200),
    ("Over the Mound", [0.0, 0.9, 19.0], 0.0, [1.5, 5.0], 100),
    ("Over the Mound", [0.0, 0.9, 19.0], 90.0, [1.5, 5.0], 100),
    ("Flying Saucer", [-14.0, 0.0, -8.0], 0.0, [4.0, 6.0], 150),
    ("Stage Dive", [-14.0, 0.8, 19.0], 0.0, [2.5, 5.0], 100),
    ("Stage Dive", [-14.0, 0.8, 19.0], 90.0, [2.5, 5.0], 100),
    ("Table Top", [14.0, 1.0, -16.5], 0.0, [2.5, 5.0], 100),
    ("Table Top", [14.0, 1.0, -16.5], 90.0, [2.5, 5.0], 100),
    ("Clothesline Leap", [0.0, 0.0, -1.0], 90.0, [6.0, 2.0], 400),
    ("West Hip", [-23.5, 2.2, 8.5], 0.0, [0.5, 7.0], 300),
    ("East Hip", [23.5, 2.2, -9.0], 0.0, [0.5, 7.0], 300),
    ("High Dive", [9.5, 0.0, 19.0], 90.0, [4.0, 6.0], 150),
    ("Out of the Shallows", [14.0, 0.0, 4.4], 0.0, [2.6, 5.0], 150),
    ("Rail Hurdle", [-14.0, 0.0, 5.5], 90.0, [3.0, 9.0], 100),
    ("Under the Blossom", [0.0, 2.2, 31.0], 90.0, [4.0, 2.0], 250),
    ("Past the Mill", [0.0, 2.2, -31.0], 90.0, [4.0, 2.0], 250),
    ("Corner Carve", [-23.6, 2.2, 26.6], 45.0, [3.0, 4.0], 300),
];

#[rustfmt::skip]
const GATES: &[GateRow] = &[
    ([0.0, 1.0, -9.5], 0.0, true), ([0.0, 0.0, 1.5], 0.0, false), ([0.0, 0.0, 12.5], 0.0, false), ([-9.0, 0.0, 14.0], 45.0, false),
    ([-14.0, 0.0, 5.0], 0.0, true), ([-14.0, -1.1, -16.5], 0.0, false), ([0.0, 0.0, -22.0], 90.0, false), ([14.0, 0.0, -5.0], 0.0, true),
    ([14.0, -1.0, 10.0], 0.0, false),
];

pub fn lay_out(graph: &mut Graph) {
    let mut group = Group::new(graph, "Goals");
    let goals = vec![
        ("Score 4,000", goal("low-score", Goal::Score, 4_000)),
        ("Score 12,000", goal("high-score", Goal::Score, 12_000)),
        ("Collect B-L-O-O-M", goal("letters", Goal::Letters, 1)),
        ("Heelflip over the fountain", trick_goal("fountain", "Heelflip")),
        ("Transfer over the spine", gap_goal("spine", "Spine Hop")),
        ("Ring the chimes to start the mill", spot_goal(CHIMES, Goal::Touch, &["Chime"])),
        ("Catch the five sparks", goal("sparks", Goal::Collectables, 1)),
        ("Grind 25 metres", goal("grind", Goal::Grind, 25)),
        ("Link tricks at 1, 2 and 3", spot_goal("line", Goal::Line, &["1", "2", "3"])),
        ("Clear the Clothesline Leap", gap_goal("clothesline", "Clothesline Leap")),
    ];
    group.beacons(&Parapet::of(&court()), 36.0, goals);
    group.letters(
        "BLOOM",
        &[
            [0.0, 1.0, -15.5],
            [0.0, 1.9, 19.0],
            [-14.0, 1.4, 5.0],
            [-14.0, 2.2, -7.0],
            [14.0, 2.3, -16.5],
        ],
    );
    group.sparks(&[
        [-7.0, 1.4, -1.0],
        [7.0, 1.4, -1.0],
        [-14.0, 2.1, 19.0],
        [14.0, 1.4, -5.0],
        [14.0, -1.0, 19.0],
    ]);
    group.spots(&[
        ("Heelflip", [0.0, 2.6, -9.5], 3.2),
        ("Chime", [0.0, 3.6, 30.6], 2.2),
        ("Chime", [-27.6, 3.6, -6.0], 2.2),
        ("Chime", [27.6, 3.6, 19.0], 2.2),
        ("1", [-14.0, 2.0, -9.0], 3.0),
        ("2", [-14.0, 1.2, 7.0], 2.0),
        ("3", [-14.0, 2.0, 20.5], 3.0),
    ]);
    Group::new(graph, "Gaps").gaps(GAPS, &["Flying Saucer"]);
    Group::new(graph, "Time trial").gates(GATES);
    let details = Details {
        title: "Lantern Court".to_owned(),
        motto: "Hold push, and let the walls bring you back".to_owned(),
        color: BLOSSOM,
        music: Tune::Courtyard,
        stage: 1,
        beacons_to_pass: 5,
        run_medals: medals([4_000.0, 15_000.0, 40_000.0]),
        trial_medals: medals([34.0, 24.0, 18.0]),
    };
    describe(graph, details);
}
