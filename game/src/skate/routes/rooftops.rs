//! Through Chimney Town.

use super::*;

const LEVEL: &str = "rooftops";

pub const TOUR: Tour = Tour { lap: &LAP, lines: LINES, run: &RUN, trial: &TRIAL, errands: ERRANDS };

#[rustfmt::skip]
pub const LAP: Route = Route::new(LEVEL, "rooftops-lap", "A lap of the whole park.", &[&[
    Pop(-5.6, 13.5), Launch(-2.0, 0.0, Flip(0.0, 0.0)), Launch(0.5, -1.0, Grab(0.0, 0.0)), Via(0.0, -3.0), Pop(0.0, -6.5),
    Launch(0.2, -20.1, Grind(-1.0, 0.0)), Pop(-1.6, -22.1), Launch(-2.3, -37.2, Grind(0.0, -1.0)),
    Launch(1.4, -57.2, Flip(-1.0, -1.0)), To(5.9, -38.0, FAST), To(14.8, -36.0, FAST), To(23.2, -33.1, FAST),
    Launch(25.7, -20.9, Grab(0.0, 1.0)), Pop(25.5, -18.0), Hold(25.3, -9.1, Grind(0.0, 0.0)),
    Launch(25.0, 10.0, Grind(0.0, 1.0)), Launch(26.0, 20.0, Grab(0.0, -1.0)), Via(27.2, 18.5), Pop(24.6, 24.0),
    Launch(23.2, 32.2, Grind(0.0, 0.0)), Launch(22.0, 55.0, Flip(1.0, -1.0)), To(17.0, 38.0, FAST),
    Fly(11.8, 25.2, Grab(0.0, 0.0)), Fly(6.1, 49.9, Grab(-1.0, 0.0)), Fly(-0.1, 25.0, Flip(0.0, -1.0)),
    Fly(-5.0, 50.0, Grab(-1.0, -1.0)), Fly(-10.0, 25.0, Flip(0.0, 0.0)), Fly(-20.0, 50.0, Grab(0.0, 1.0)), To(-28.0, 32.0, FAST),
    To(-28.0, 14.2, FAST), Launch(-25.9, -0.2, Flip(0.0, 0.0)), Pop(-26.2, -3.0), Launch(-25.0, -20.0, Grind(-1.0, -1.0)),
    Launch(-24.1, -39.7, Grab(0.0, 0.0)), Launch(-24.0, -55.0, Flip(0.0, 0.0)), Carve(0.0, 50),
]]);

#[rustfmt::skip]
const RUN: Route = Route::new(LEVEL, "rooftops-run", "With `--way run`: a gold medal.", &[&[
    Pop(-5.6, 13.5), Launch(-2.0, 0.0, Flip(0.0, 0.0)), Launch(0.5, -1.0, Grab(0.0, 0.0)), Via(2.4, -3.6), Pop(1.7, -8.9),
    Launch(0.2, -19.1, Grind(-1.0, 0.0)), Pop(0.2, -22.5), Launch(0.9, -39.8, Grind(0.0, -1.0)),
    Launch(-0.2, -54.6, Grab(0.0, 0.0)), To(-6.0, -38.0, FAST), To(-14.0, -38.0, FAST), To(-28.2, -34.8, 7.0),
    To(-32.6, -31.7, 6.0), To(-27.3, -30.7, 6.0), Launch(0.9, -28.3, Flip(0.0, 1.0)), Launch(0.0, -28.0, Grab(0.0, 0.0)),
    Pop(-1.2, -28.0), Launch(20.5, -28.3, Grab(0.0, 0.0)), Launch(30.2, -28.0, Plain), Launch(40.5, -27.8, Flip(1.0, -1.0)),
    Launch(45.3, -27.8, Grab(-1.0, -1.0)), Launch(0.6, -28.4, Grab(-1.0, -1.0)), Launch(-0.4, -28.0, Grab(0.0, -1.0)),
    Pop(1.3, -28.1), Launch(-18.9, -27.7, Grab(-1.0, 0.0)), Launch(-29.8, -26.1, Plain), Launch(-39.3, -26.1, Flip(0.0, 1.0)),
    Launch(-45.4, -27.6, Flip(0.0, 1.0)), To(-28.1, -26.7, FAST), Launch(-0.1, -28.1, Flip(-1.0, -1.0)),
    Launch(-0.3, -29.8, Grab(0.0, 1.0)), Pop(1.3, -27.9), Launch(19.9, -28.6, Flip(1.0, -1.0)), Launch(30.0, -27.9, Plain),
    Launch(39.6, -28.5, Flip(1.0, 0.0)), Launch(45.2, -28.7, Flip(0.0, 1.0)), Launch(0.2, -27.5, Flip(0.0, -1.0)),
    Launch(0.3, -28.6, Grab(0.0, -1.0)), Pop(2.1, -28.7), Launch(-21.6, -28.0, Flip(1.0, -1.0)), Launch(-31.5, -27.8, Plain),
    Launch(-40.2, -28.6, Grab(-1.0, -1.0)), Launch(-44.5, -27.8, Grab(0.0, 1.0)), To(-29.0, -27.9, FAST), Rest,
]]).ridden_as(Way::Run);

#[rustfmt::skip]
const TRIAL: Route = Route::new(LEVEL, "rooftops-trial", "With `--way trial`: a gold medal.", &[&[
    Pop(-5.5, 13.0), Launch(-2.0, 0.0, Flip(0.0, 0.0)), To(-1.0, -7.3, FAST), To(0.1, -16.8, 8.0), To(-10.9, -17.0, 8.0),
    To(-17.6, -21.8, 7.0), To(-16.5, -25.2, 6.0), To(-12.8, -28.7, FAST), Ollie(-1.2, -28.1, FAST),
    Fly(19.8, -28.0, Flip(0.0, 0.0)), To(17.6, -21.9, FAST), To(23.4, -14.2, FAST), Ollie(22.9, -6.4, FAST),
    Fly(20.1, 10.5, Flip(0.0, 0.0)), To(20.7, 4.8, 7.0), To(9.3, 5.9, FAST), To(-12.7, 5.9, FAST), Carve(0.0, 40),
]]).ridden_as(Way::Trial);

#[rustfmt::skip]
const LINES: &[Route] = &[
    Route::new(LEVEL, "rooftops-alley", "From gable to gable over the alley, and back.", &[&[
        Launch(-0.3, -28.0, Flip(0.0, 0.0)), Launch(0.3, -28.0, Grab(0.0, 0.0)), Pop(-1.2, -28.0),
        Launch(20.0, -28.0, Grab(0.0, 0.0)), Launch(29.9, -28.0, Plain), Launch(38.4, -30.0, Flip(1.0, 0.0)),
        Launch(44.2, -27.2, Grab(0.0, 0.0)), Launch(-0.6, -29.6, Flip(0.0, -1.0)), Launch(0.0, -27.7, Grab(0.0, 1.0)),
        Pop(-0.2, -28.2), Launch(-22.0, -25.9, Grab(-1.0, 0.0)), Launch(-30.0, -28.0, Plain),
        Launch(-40.1, -28.1, Flip(0.0, 1.0)), Launch(-45.0, -28.3, Flip(0.0, 0.0)), To(-27.8, -28.4, FAST),
    ]]).from([-33.0, 0.0, -28.0, 90.0]),
    Route::new(LEVEL, "rooftops-downtown", "Three rails and a skylight, all downhill.", &[&[
        Pop(-0.3, 15.8), Launch(-0.4, 5.4, Grind(0.0, 0.0)), Launch(0.0, -5.0, Flip(0.0, 0.0)), Pop(0.0, -6.5),
        Launch(0.0, -20.0, Grind(-1.0, 0.0)), Pop(0.0, -24.5), Launch(0.0, -40.0, Grind(0.0, -1.0)),
        Launch(0.0, -55.0, Grab(0.0, 0.0)), Carve(0.0, 50),
    ]]).from([0.0, 3.2, 22.0, 180.0]),
    Route::new(LEVEL, "rooftops-slates", "Down the slates, along the market rail and off the eaves.", &[&[
        Pop(9.5, 13.5), Launch(9.5, 0.0, Flip(0.0, 0.0)), Pop(9.5, 2.5), Hold(9.5, -6.0, Grind(0.0, 0.0)),
        Launch(9.0, -20.0, Flip(1.0, 0.0)), Via(8.5, -22.0), Launch(8.5, -40.0, Grab(0.0, 0.0)),
        Launch(8.5, -55.0, Grab(-1.0, -1.0)), Carve(0.0, 50),
    ]]).from([9.5, 3.2, 25.0, 180.0]),
    Route::new(LEVEL, "rooftops-ledges", "The cupola, both ledges and the observatory's wall.", &[&[
        Launch(24.5, 0.2, Flip(0.0, 0.0)), Pop(25.1, -17.2), Hold(25.5, -9.1, Grind(0.0, 0.0)),
        Launch(25.0, 10.6, Grind(0.0, 1.0)), Launch(25.3, 19.3, Grab(-1.0, 0.0)), Via(27.2, 18.5), Pop(24.7, 24.1),
        Launch(23.2, 32.2, Grind(0.0, 0.0)), Launch(26.0, 55.0, Grab(-1.0, -1.0)), Carve(0.0, 50),
    ]]).from([24.0, 0.0, -41.0, 0.0]),
    Route::new(LEVEL, "rooftops-ridge", "The dovecote, the ridge rail and the tank's flashing.", &[&[
        Launch(-25.0, 0.0, Flip(1.0, -1.0)), Pop(-24.4, -15.9), Launch(-26.8, -1.3, Grind(-1.0, -1.0)),
        Launch(-26.1, 20.3, Grab(0.0, 0.0)), Via(-24.0, 15.0), Launch(-23.0, 30.0, Grab(-1.0, 0.0)),
        Launch(-27.0, 0.0, Flip(1.0, 0.0)), Carve(0.0, 50),
    ]]).from([-24.0, 0.0, -41.0, 0.0]),
    Route::new(LEVEL, "rooftops-crosstown", "From dormer to dormer, over the market.", &[&[
        Via(-28.4, 2.0), Launch(-20.6, 11.8, Flip(0.0, 0.0)), Via(-18.0, 9.0), Launch(-0.4, 4.6, Grab(0.0, 0.0)), Via(-5.8, 3.7),
        Launch(9.2, 4.1, Grab(-1.0, 0.0)), Pop(15.6, 5.4), Launch(26.5, 9.4, Flip(1.0, -1.0)),
        Launch(35.0, 11.0, Flip(0.0, 1.0)), Launch(45.0, 12.0, Grab(-1.0, -1.0)), Carve(0.0, 50),
    ]]).from([-31.0, 0.0, -6.0, 30.0]),
];

#[rustfmt::skip]
const ERRANDS: &[Route] = &[
    Route::new(LEVEL, "rooftops-steps", "Library Steps and Double Set.", &[&[
        Ollie(2.2, 13.5, FAST), Fly(2.2, 0.0, Flip(0.0, 0.0)), To(2.0, -3.0, FAST), Ollie(2.0, -9.5, FAST),
        Fly(2.0, -30.0, Grab(0.0, 0.0)), Carve(0.0, 10),
    ]]).from([2.2, 3.2, 25.0, 180.0]),
    Route::new(LEVEL, "rooftops-gutter", "Back Gutter.", &[&[
        To(-9.5, 35.9, FAST), To(-4.9, 40.6, FAST), Ollie(-2.3, 44.7, FAST), Fly(2.3, 48.9, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([-22.0, 0.0, 35.5, 85.0]),
    Route::new(LEVEL, "rooftops-clock", "Beat the Clock.", &[&[
        To(-10.3, -36.7, FAST), To(-5.4, -40.0, FAST), Ollie(-1.2, -45.5, FAST), Fly(5.0, -46.7, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([-22.0, 0.0, -36.0, 95.0]),
    Route::new(LEVEL, "rooftops-bells", "The three bells.", &[&[
        Fly(2.7, 42.3, Grab(0.0, 0.0)), To(-6.1, 18.0, FAST), To(-7.5, 7.9, FAST), To(-16.6, -7.8, FAST), To(-22.9, -19.9, FAST),
        Ollie(-24.5, -27.2, FAST), Fly(-25.9, -38.9, Grab(0.0, 0.0)), To(-21.6, -37.8, 6.0), To(-7.4, -38.6, 7.0),
        Fly(5.2, -50.0, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([0.0, 3.2, 15.0, 0.0]),
    Route::new(LEVEL, "rooftops-secrets", "Both secret roofs, once the hoist runs.", &[&[
        Ollie(-11.5, 25.0, FAST), Fly(-30.0, 25.0, Plain), To(-21.0, 24.5, 3.0), To(-20.5, 22.0, 4.0), Fly(-20.5, 0.0, Plain),
        To(-22.0, 2.0, 7.0), To(-16.0, 6.0, 7.0), To(10.0, 6.0, FAST), To(20.0, 10.0, 5.0), To(21.5, 14.0, 2.0), Wait(660, 720),
        To(21.5, 19.5, 2.0), Rise(5.39), To(20.5, 24.5, 4.0), Ollie(14.0, 24.0, FAST), Fly(0.0, 24.0, Grab(0.0, 0.0)),
        Carve(0.0, 20),
    ]]).from([10.0, 3.2, 25.0, -90.0]),
    Route::new(LEVEL, "rooftops-letters", "The letters.", &[&[
        Ollie(-5.2, 12.9, FAST), Fly(-2.8, -0.2, Flip(0.0, 0.0)), To(0.6, 0.9, FAST), To(0.9, -3.5, FAST),
        Ollie(0.0, -6.5, FAST), Fly(0.0, -20.0, Grind(0.0, 0.0)), To(-8.3, -18.2, 7.0), To(-20.1, -18.0, 7.0),
        To(-25.0, -18.0, 4.0), Ollie(-25.0, -16.0, FAST), Fly(-25.0, 0.0, Grind(0.0, 0.0)), To(-21.0, 2.0, 5.0),
        To(-20.0, -10.0, FAST), To(-19.0, -24.0, 6.0), To(-14.0, -28.0, FAST), Ollie(-2.0, -28.0, FAST), Fly(20.0, -28.0, Plain),
        To(20.0, -24.0, FAST), To(25.3, -14.0, FAST), Ollie(25.0, -6.0, FAST), Fly(25.0, 10.0, Grind(0.0, 0.0)), Carve(0.0, 40),
    ]]).ridden_as(Way::Run),
    Route::new(LEVEL, "rooftops-dormer", "East Dormer.", &[&[
        Fly(26.0, 0.0, Flip(0.0, 0.0)), Carve(0.0, 10),
    ]]).from([26.0, 0.0, 24.0, 180.0]),
];
