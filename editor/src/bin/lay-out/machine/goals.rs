//! Its goals, gaps, gates and medals.

use super::*;

#[rustfmt::skip]
const GAPS: &[GapRow] = &[
    ("The Launch", [0.0, 2.2, -8.6], 0.0, [7.5, 6.0], 400),
    ("Overshoot", [0.0, 2.2, -5.6], 0.0, [13.0, 8.0], 600),
    ("Great Spine", [0.0, 3.6, 16.0], 0.0, [0.1, 14.0], 300),
    ("Crank", [22.0, 2.8, -30.0], 0.0, [0.1, 12.0], 250),
    ("Boiler to Boiler", [22.0, 0.0, -4.0], 0.0, [0.4, 8.0], 300),
    ("Stoke the Fire", [22.0, 0.0, -15.5], 0.0, [4.0, 8.0], 200),
    ("Steam Power", [22.0, 0.0, 26.6], 0.0, [4.0, 4.0], 500),
    ("Off the Gantry", [22.0, 3.2, 40.0], 0.0, [2.0, 3.0], 300),
    ("Intake", [-22.0, 1.2, -22.0], 0.0, [2.0, 6.0], 150),
    ("Exhaust", [-22.0, 1.2, 20.0], 0.0, [2.0, 6.0], 150),
    ("Buttress Channel", [-15.8, 3.2, 0.0], 0.0, [3.0, 2.0], 600),
    ("Crosshead", [0.0, 2.2, -4.0], 90.0, [4.5, 5.0], 300),
    ("Over the Governor", [0.0, 0.3, 34.0], 90.0, [4.0, 6.0], 250),
    ("Round the Flywheel", [0.0, 3.0, 50.9], 90.0, [6.0, 2.0], 500),
    ("Long Stroke", [38.9, 3.0, 14.0], 0.0, [6.0, 2.0], 500),
];

#[rustfmt::skip]
const GATES: &[GateRow] = &[
    ([0.0, 0.0, -22.0], 0.0, false), ([0.0, 3.0, -8.0], 0.0, true), ([0.0, 0.0, 9.0], 0.0, false), ([0.0, 0.0, 23.0], 0.0, false),
    ([-13.0, 0.0, 29.0], 90.0, false), ([-22.0, 1.2, 19.0], 0.0, true), ([-22.0, 0.0, 0.0], 0.0, false), ([-22.0, 1.2, -23.0], 0.0, true),
    ([0.0, 0.0, -22.5], 90.0, false), ([13.0, 0.0, -22.5], 90.0, false),
];

pub fn lay_out(graph: &mut Graph) {
    let mut group = Group::new(graph, "Goals");
    let goals = vec![
        ("Score 25,000", goal("low-score", Goal::Score, 25_000)),
        ("Score 60,000", goal("high-score", Goal::Score, 60_000)),
        ("Collect S-T-E-A-M", goal("letters", Goal::Letters, 1)),
        ("Method over the launch", trick_goal("launch", "Method")),
        ("Handplant under the flywheel", trick_goal("handplant", "Handplant")),
        ("Open the valves to start the engine", spot_goal(VALVES, Goal::Touch, &["Valve"])),
        ("Cross the Buttress Channel", gap_goal("channel", "Buttress Channel")),
        ("Nosegrind the gantry off the steam", trick_goal("gantry", "Nosegrind")),
        ("Link tricks at 1, 2, 3 and 4", spot_goal("line", Goal::Line, &["1", "2", "3", "4"])),
        ("Bank a multiplier of 14", goal("combo", Goal::Combo, 14)),
    ];
    group.beacons(&Parapet::of(&casing()), 50.0, goals);
    group.letters(
        "STEAM",
        &[
            [0.0, 5.0, -7.5],
            [0.0, 6.2, 16.0],
            [-22.0, 1.0, 0.0],
            [22.0, 1.8, -4.0],
            [22.0, 4.2, 34.0],
        ],
    );
    group.spots(&[
        ("Method", [0.0, 5.6, -9.5], 3.5),
        ("Handplant", [0.0, 3.9, 50.9], 4.0),
        ("Nosegrind", [22.0, 4.0, 31.0], 2.0),
        ("Valve", [22.0, 4.6, -30.0], 2.2),
        ("Valve", [-22.0, 5.0, 50.6], 2.2),
        ("Valve", [38.6, 5.0, 20.0], 2.2),
        ("1", [0.0, 3.0, -2.5], 3.0),
        ("2", [0.0, 5.2, 16.0], 4.0),
        ("3", [0.0, 1.5, 34.0], 3.0),
        ("4", [-8.0, 4.2, 50.6], 6.0),
    ]);
    Group::new(graph, "Gaps").gaps(GAPS, &[]);
    Group::new(graph, "Time trial").gates(GATES);
    let details = Details {
        title: "Dawn Engine".to_owned(),
        motto: "It makes the morning, when it runs".to_owned(),
        color: BRASS,
        music: Tune::Machine,
        stage: 3,
        beacons_to_pass: 7,
        run_medals: medals([20_000.0, 55_000.0, 100_000.0]),
        trial_medals: medals([36.0, 26.0, 21.0]),
    };
    describe(graph, details);
}
