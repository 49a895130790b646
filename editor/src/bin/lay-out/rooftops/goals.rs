//! Its goals, gaps, gates and medals.

use super::*;

#[rustfmt::skip]
const GAPS: &[GapRow] = &[
    ("Library Steps", [0.0, MARKET, 12.0], 0.0, [3.5, 8.0], 200),
    ("Slate Slide", [-9.4, MARKET, 11.7], 0.0, [4.0, 9.0], 150),
    ("Slate Slide", [9.4, MARKET, 11.7], 0.0, [4.0, 9.0], 150),
    ("Skylight", [0.0, MARKET, 2.0], 0.0, [2.0, 4.0], 100),
    ("Skylight", [0.0, MARKET, 2.0], 90.0, [2.0, 4.0], 100),
    ("Double Set", [0.0, 0.0, -12.2], 0.0, [6.0, 7.0], 400),
    ("Market Eaves", [-9.0, 0.0, -10.2], 0.0, [4.0, 9.0], 150),
    ("Market Eaves", [9.0, 0.0, -10.2], 0.0, [4.0, 9.0], 150),
    ("Alley Leap", [0.0, 1.2, -28.0], 90.0, [5.0, 6.0], 400),
    ("Dovecote", [-24.0, 1.2, -28.0], 0.0, [1.5, 5.0], 100),
    ("Dovecote", [-24.0, 1.2, -28.0], 90.0, [1.5, 5.0], 100),
    ("Cupola", [24.0, 1.2, -28.0], 0.0, [1.5, 5.0], 100),
    ("Cupola", [24.0, 1.2, -28.0], 90.0, [1.5, 5.0], 100),
    ("Ledge to Ledge", [25.0, 0.0, -8.0], 0.0, [5.0, 2.5], 350),
    ("West Dormer", [-26.5, 1.0, 7.0], 0.0, [2.0, 5.0], 100),
    ("East Dormer", [26.0, 0.8, 10.0], 0.0, [1.5, 5.0], 100),
    ("Up to the Tank", [-12.5, LIBRARY, 25.0], 90.0, [3.0, 5.0], 600),
    ("Stargazer", [13.0, SECRET, 24.0], 90.0, [1.8, 6.0], 600),
    ("Back Gutter", [0.0, 2.2, 44.0], 90.0, [4.0, 2.0], 300),
    ("Beat the Clock", [0.0, 2.2, -44.0], 90.0, [4.0, 2.0], 300),
];

#[rustfmt::skip]
const GATES: &[GateRow] = &[
    ([-5.0, MARKET, 10.0], 0.0, true), ([0.0, 0.0, -17.5], 0.0, false), ([-12.0, 0.0, -17.0], 90.0, false), ([-19.0, 0.0, -23.5], 0.0, false),
    ([0.0, 1.2, -28.0], 90.0, true), ([20.0, 0.0, -23.0], 45.0, false), ([25.0, 0.0, -3.0], 0.0, true), ([16.0, 0.8, 6.0], 90.0, false),
    ([-16.0, 0.8, 6.0], 90.0, false),
];

pub fn lay_out(graph: &mut Graph) {
    let mut group = Group::new(graph, "Goals");
    let goals = vec![
        ("Score 10,000", goal("low-score", Goal::Score, 10_000)),
        ("Score 30,000", goal("high-score", Goal::Score, 30_000)),
        ("Collect S-L-A-T-E", goal("letters", Goal::Letters, 1)),
        ("Boardslide the kinked rail", trick_goal("kinks", "Boardslide")),
        ("Wallride the observatory", trick_goal("wall", "Wallride")),
        ("Ring the bells to start the hoist", spot_goal(BELLS, Goal::Touch, &["Bell"])),
        ("Find the sparks on two secret roofs", goal("sparks", Goal::Collectables, 1)),
        ("Clear the Alley Leap", gap_goal("alley", "Alley Leap")),
        ("Link tricks at 1, 2, 3 and 4", spot_goal("line", Goal::Line, &["1", "2", "3", "4"])),
        ("Bank a multiplier of 10", goal("combo", Goal::Combo, 10)),
    ];
    group.beacons(&Parapet::of(&leads()), 44.0, goals);
    group.letters(
        "SLATE",
        &[
            [-6.0, 3.9, 12.0],
            [0.0, 2.3, -12.5],
            [0.0, 3.0, -28.0],
            [25.0, 1.5, -2.0],
            [-26.2, 1.4, -6.0],
        ],
    );
    group.sparks(&[[-19.5, SECRET + 1.0, 24.5], [19.5, SECRET + 1.0, 24.5]]);
    group.spots(&[
        ("Boardslide", [0.0, 2.6, -8.5], 2.0),
        ("Wallride", [24.6, 2.0, 25.5], 3.0),
        ("Bell", [0.0, LIBRARY + 3.4, 28.8], 2.2),
        ("Bell", [-24.0, 3.2, -28.0], 2.2),
        ("Bell", [0.0, 3.6, -43.6], 2.2),
        ("1", [24.0, 2.4, -26.5], 3.0),
        ("2", [25.0, 1.2, -12.5], 2.0),
        ("3", [25.0, 1.2, 0.5], 2.0),
        ("4", [26.0, 2.0, 11.5], 3.0),
    ]);
    Group::new(graph, "Gaps").gaps(GAPS, &["Ledge to Ledge"]);
    Group::new(graph, "Time trial").gates(GATES);
    let details = Details {
        title: "Chimney Town".to_owned(),
        motto: "Every roof leads down to a rail".to_owned(),
        color: BRICK,
        music: Tune::Rooftops,
        stage: 2,
        beacons_to_pass: 6,
        run_medals: medals([10_000.0, 35_000.0, 70_000.0]),
        trial_medals: medals([38.0, 27.0, 21.5]),
    };
    describe(graph, details);
}
