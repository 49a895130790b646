//! Through the Old Islands.

use super::*;

pub const ALL: [&Route; 5] = [&LAP, &RUN, &COMBO_RUN, &TRIAL, &TUTORIAL];

pub const LAP: Route = Route {
    name: "park-lap",
    about: "A lap of all three islands, over every kind of ramp.",
    level: "park",
    start: None,
    way: Way::Free,
    parts: &[AVENUE, GARDEN, BOWL, TOP_TERRACE, LEAP, TERRACE, FUNBOX],
};
pub const RUN: Route = Route {
    name: "park-run",
    about: "With `--way run`: the letters, the gaps and the spark.",
    level: "park",
    start: None,
    way: Way::Run,
    parts: &[AVENUE, GARDEN, SPARK, BOWL, TOP_TERRACE, LEAP, TERRACE, &[Rest]],
};
pub const COMBO_RUN: Route = Route {
    name: "park-combo",
    about: "With `--way run`: the scores, the combo, the props and the long grind.",
    level: "park",
    start: None,
    way: Way::Run,
    parts: &[STREET_LINES, HALF_PIPE, TOP_TERRACE, LONG_RAIL],
};
pub const TRIAL: Route = Route {
    name: "park-trial",
    about: "With `--way trial`: every gate.",
    level: "park",
    start: None,
    way: Way::Trial,
    parts: &[
        &[To(0.0, 47.0, FAST), To(-8.0, 54.5, FAST)],
        TOP_TERRACE,
        LEAP,
        &[To(-8.0, -26.0, FAST), Rest],
    ],
};
pub const TUTORIAL: Route = Route {
    name: "park-tutorial",
    about: "With `--way tutorial`: every lesson.",
    level: "park",
    start: None,
    way: Way::Tutorial,
    parts: &[LESSONS],
};

#[rustfmt::skip]
const AVENUE: &[Leg] = &[Ollie(0.0, -3.5, FAST), Fly(0.0, 20.0, Flip(0.0, 0.0)), To(0.0, 50.0, FAST)];

#[rustfmt::skip]
const GARDEN: &[Leg] = &[
    To(0.0, 76.0, FAST), Fly(0.0, 95.0, Grab(0.0, 0.0)), To(1.0, 62.0, 8.0), To(8.0, 53.5, 7.0), To(15.0, 56.0, 7.0), To(16.0, 63.0, FAST),
    Fly(30.0, 70.0, Plain), Fly(0.0, 70.0, Flip(1.0, -1.0)), Fly(30.0, 68.0, Grab(-1.0, -1.0)), To(16.0, 62.0, 6.0), To(11.0, 55.0, 7.0), To(-10.0, 55.0, FAST),
];

#[rustfmt::skip]
const SPARK: &[Leg] = &[
    To(-26.0, 57.0, 6.0), To(-29.5, 62.5, 5.0), To(-31.5, 70.0, 6.0), To(-32.0, 83.0, 5.0), To(-26.0, 87.5, 5.0), To(-16.0, 87.5, 5.0), To(-9.0, 85.0, 3.0),
    To(-8.3, 78.0, 5.0), To(-8.0, 62.0, 6.0), To(-12.0, 55.5, 6.0),
];

#[rustfmt::skip]
const BOWL: &[Leg] = &[
    To(-17.0, 56.0, 6.0), To(-19.0, 64.0, FAST), To(-19.0, 76.0, FAST), Fly(-19.0, 95.0, Grab(0.0, 1.0)), To(-19.0, 61.0, 8.0),
];

#[rustfmt::skip]
const TOP_TERRACE: &[Leg] = &[
    To(-27.0, 55.0, FAST), To(-42.0, 55.0, 8.0), To(-48.5, 47.0, FAST),
];

#[rustfmt::skip]
const LEAP: &[Leg] = &[
    To(-49.0, 22.0, FAST), Fly(-49.0, 0.0, Flip(1.0, 0.0)),
    To(-47.5, -10.0, FAST), Fly(-47.5, -40.0, Grab(-1.0, 0.0)), To(-42.0, -34.0, 6.0), To(-34.0, -28.5, FAST), To(-23.0, -28.0, 7.0),
];

#[rustfmt::skip]
const LONG_RAIL: &[Leg] = &[
    To(-50.0, 22.0, FAST), Fly(-51.2, 8.0, Flip(1.0, 0.0)), To(-52.3, 0.5, FAST), Ollie(-52.5, -3.0, FAST), Fly(-52.5, -20.0, Grind(0.0, 0.0)), Carve(-1.0, 40),
];

#[rustfmt::skip]
const TERRACE: &[Leg] = &[
    To(-17.5, -25.0, 6.0), To(-16.5, -18.0, FAST), Ollie(-16.3, -10.0, FAST), Fly(-16.0, 0.0, Flip(-1.0, -1.0)), Fly(-16.0, 20.0, Grab(0.0, -1.0)),
    Fly(-16.0, 35.0, Plain), To(-12.0, 14.0, 6.0),
];

#[rustfmt::skip]
const FUNBOX: &[Leg] = &[
    To(-9.0, 6.0, 5.0), To(-2.0, 3.5, 6.0), To(1.0, 12.0, 6.0), To(9.0, 16.5, FAST), Fly(25.0, 27.0, Plain), To(13.5, 10.0, 7.0), To(14.0, -3.0, FAST),
    Fly(14.0, -30.0, Flip(0.0, -1.0)), To(9.0, -21.0, 6.0), To(1.0, -23.0, 6.0), To(-4.4, -21.0, 5.0), Ollie(-4.6, -17.0, FAST),
    Fly(-4.6, 0.0, Grind(0.0, -1.0)), To(-1.0, 2.0, 4.0),
];

#[rustfmt::skip]
const STREET_LINES: &[Leg] = &[
    To(-3.5, -20.5, 6.0), Ollie(-4.4, -16.5, FAST), Link(-4.6, 0.0, Grind(0.0, -1.0)), Manual(-4.5, -1.5), Link(-4.5, 10.0, Flip(0.0, 0.0)), Manual(-4.5, 6.0),
    Link(-4.5, 14.0, Grind(0.0, 1.0)), Line(-1.0, 25.0, 0), Carve(0.0, 30),
    To(3.0, 17.0, 5.0), To(10.0, 14.0, 5.0), To(10.0, 8.0, 7.0), To(10.0, -4.0, 7.0), To(7.0, -14.0, 7.0), To(4.0, -22.0, 6.0), To(-1.0, -25.0, 5.0), To(-4.0, -22.0, 5.0),
    Ollie(-4.4, -17.0, FAST), Link(-4.6, 0.0, Grind(0.0, 0.0)), Manual(-4.5, -1.5), Link(-4.5, 10.0, Flip(1.0, -1.0)), Manual(-4.5, 6.0),
    Link(-4.5, 14.0, Grind(-1.0, -1.0)), Manual(-1.0, 21.0), Fly(0.0, 30.0, Flip(1.0, 0.0)),
];

#[rustfmt::skip]
const HALF_PIPE: &[Leg] = &[
    To(0.0, 50.0, FAST), To(8.0, 53.5, 7.0), To(15.0, 56.0, 7.0), To(16.0, 63.0, FAST), Fly(30.0, 70.0, Plain),
    Fly(0.0, 70.0, Flip(1.0, -1.0)), Fly(30.0, 68.0, Grab(-1.0, -1.0)), Fly(0.0, 70.0, Flip(0.0, 1.0)), Fly(30.0, 70.0, Grab(0.0, 1.0)),
    Fly(0.0, 70.0, Flip(-1.0, -1.0)), Fly(30.0, 70.0, Grab(0.0, -1.0)), Fly(0.0, 70.0, Grab(0.0, 0.0)), Fly(30.0, 70.0, Grab(-1.0, 0.0)),
    Fly(0.0, 70.0, Flip(1.0, -1.0)), Fly(30.0, 68.0, Grab(-1.0, -1.0)), Fly(0.0, 70.0, Flip(0.0, 1.0)), Fly(30.0, 70.0, Grab(0.0, 1.0)),
    Fly(0.0, 70.0, Flip(-1.0, -1.0)), Fly(30.0, 70.0, Grab(0.0, -1.0)), Fly(0.0, 70.0, Grab(0.0, 0.0)), Fly(30.0, 68.0, Grab(-1.0, 0.0)),
    To(16.0, 62.0, 6.0), To(11.0, 55.0, 7.0), To(-10.0, 55.0, FAST),
];

#[rustfmt::skip]
const LESSONS: &[Leg] = &[
    To(0.0, -12.0, 7.0), Carve(1.0, 12), Carve(-1.0, 24), Carve(1.0, 12), Ollie(0.0, -1.0, 4.0), Fly(0.0, 20.0, Plain), Ollie(0.0, 7.0, 4.0), Fly(0.0, 20.0, Flip(0.0, 0.0)),
    Ollie(0.0, 15.0, 4.0), Fly(0.0, 30.0, Grab(0.0, 0.0)), Line(0.0, 40.0, 0), Carve(0.0, 30), To(0.0, 58.0, FAST), To(-4.6, 60.0, 3.0),
    To(-2.0, 50.0, 4.0), To(-6.0, 52.0, 4.0), To(-7.0, 58.0, 6.0), Ollie(-6.1, 63.5, FAST), Fly(-6.1, 80.0, Grind(0.0, 0.0)), Line(-3.0, 82.0, 0), Rest,
];
