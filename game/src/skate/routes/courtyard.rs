//! Through Lantern Court.

use super::*;

const LEVEL: &str = "courtyard";

pub const TOUR: Tour = Tour { lap: &LAP, lines: LINES, run: &RUN, trial: &TRIAL, errands: ERRANDS };

#[rustfmt::skip]
pub const LAP: Route = Route::new(LEVEL, "courtyard-lap", "A lap of the whole park.", &[&[
    Launch(0.0, -0.4, Flip(1.0, 0.0)), Launch(-0.1, 14.0, Transfer), Launch(-0.2, 24.7, Grab(0.0, 0.0)), Via(-3.0, 27.0),
    Launch(-9.0, 40.0, Grab(-1.0, -1.0)), Via(-12.8, 25.8), Launch(-14.3, -0.4, Flip(0.0, 0.0)), Pop(-13.9, 11.1),
    Launch(-13.9, -4.8, Grind(0.0, 0.0)), Via(-14.0, -9.3), Launch(-13.4, -31.6, Plain), Launch(-16.6, -29.4, Flip(1.0, 0.0)),
    Launch(-9.1, -37.6, Flip(0.0, -1.0)), To(-3.6, -19.9, FAST), Fly(0.0, -9.0, Grab(0.0, 0.0)), To(8.0, -7.0, FAST),
    To(18.8, -3.6, FAST), Fly(35.3, 0.1, Grab(-1.0, -1.0)), To(21.8, -0.6, FAST), Pop(10.9, -0.4),
    Hold(0.0, -0.4, Grind(0.0, 0.0)), Launch(-16.2, -1.9, Grind(0.0, 1.0)), To(-20.5, 2.1, FAST), Fly(-26.1, 10.1, Transfer),
    To(-18.0, 14.4, FAST), Fly(-10.0, 21.0, Flip(0.0, 0.0)), To(-3.0, 19.0, FAST), Fly(10.2, 19.5, Grab(0.0, 0.0)),
    Ollie(9.3, 18.8, FAST), Fly(25.3, 18.7, Flip(1.0, 0.0)), Fly(30.0, 19.0, Grab(-1.0, -1.0)), Fly(0.4, 19.0, Flip(1.0, -1.0)),
    Fly(30.1, 19.4, Grab(0.0, 1.0)), Fly(0.3, 18.9, Transfer), Fly(-8.8, 19.1, Grab(0.0, 0.0)), Carve(0.0, 50),
]]);

#[rustfmt::skip]
const RUN: Route = Route::new(LEVEL, "courtyard-run", "With `--way run`: a gold medal.", &[&[
    Launch(0.0, 0.0, Flip(1.0, 0.0)), Launch(0.0, 14.0, Transfer), Launch(0.0, 25.0, Grab(0.0, 0.0)),
    Launch(0.0, 40.0, Grab(-1.0, -1.0)), Launch(0.0, 10.0, Flip(0.0, 0.0)), Launch(0.0, 0.0, Transfer),
    Launch(0.0, -20.0, Flip(0.0, -1.0)), Launch(0.0, -40.0, Grab(0.0, 1.0)), To(0.0, -21.0, FAST),
    Launch(0.0, 0.0, Flip(1.0, 0.0)), Launch(0.0, 14.0, Transfer), Launch(0.0, 25.0, Grab(0.0, 0.0)),
    Launch(0.0, 40.0, Grab(-1.0, -1.0)), Launch(0.0, 10.0, Flip(0.0, 0.0)), Launch(0.0, 0.0, Transfer),
    Launch(0.0, -20.0, Flip(0.0, -1.0)), Launch(0.0, -40.0, Grab(0.0, 1.0)), To(0.0, -21.0, FAST), Rest,
]]).ridden_as(Way::Run);

#[rustfmt::skip]
const TRIAL: Route = Route::new(LEVEL, "courtyard-trial", "With `--way trial`: a gold medal.", &[&[
    Launch(0.0, 0.0, Flip(0.0, 0.0)), To(0.0, 2.0, FAST), Fly(0.0, 14.0, Transfer), To(-2.0, 14.0, 7.0), To(-9.0, 14.5, 7.0),
    To(-13.0, 12.0, 7.0), Ollie(-13.0, 7.5, FAST), Fly(-13.0, -5.0, Flip(0.0, 0.0)), To(-14.0, -17.0, FAST),
    To(-9.0, -22.0, FAST), To(2.0, -22.0, FAST), To(10.0, -18.0, FAST), To(12.0, -13.0, FAST), Ollie(12.5, -7.5, FAST),
    Fly(12.5, 5.0, Flip(0.0, 0.0)), To(14.0, 12.0, FAST), Carve(0.0, 40),
]]).ridden_as(Way::Trial);

#[rustfmt::skip]
pub const TUTORIAL: Route = Route::new(LEVEL, "courtyard-tutorial", "With `--way tutorial`: every lesson.", &[&[
    To(0.0, -17.0, 7.0), Carve(1.0, 12), Carve(-1.0, 24), Carve(1.0, 12), To(3.8, -5.3, 5.0), To(11.0, -3.5, 4.0),
    To(19.0, 2.0, 5.0), To(22.0, 10.0, 5.0), Ollie(22.0, 16.0, 4.0), Fly(22.2, 25.1, Plain), To(18.0, 25.8, 4.0),
    Ollie(10.5, 26.9, 4.0), Fly(0.6, 26.1, Flip(0.0, 0.0)), Ollie(-0.5, 26.0, 4.0), Fly(-10.8, 25.5, Grab(0.0, 0.0)),
    Line(-20.0, 24.0, 0), Carve(0.0, 30), To(-18.7, 18.7, 4.0), To(-16.3, 13.1, 4.0), Ollie(-14.9, 9.4, FAST),
    Fly(-14.6, -5.9, Grind(0.0, 0.0)), Line(-14.0, -8.0, 0), Carve(0.0, 60),
]]).ridden_as(Way::Tutorial);

#[rustfmt::skip]
const LINES: &[Route] = &[
    Route::new(LEVEL, "courtyard-avenue", "Over the fountain, the spine and the mound, and back.", &[&[
        Launch(0.0, 0.0, Flip(1.0, 0.0)), Launch(0.0, 14.0, Transfer), Launch(0.0, 25.0, Grab(0.0, 0.0)),
        Launch(0.0, 40.0, Grab(-1.0, -1.0)), Launch(0.0, 10.0, Flip(0.0, 0.0)), Launch(0.0, 0.0, Transfer),
        Launch(0.0, -20.0, Flip(0.0, -1.0)), Launch(0.0, -40.0, Grab(0.0, 1.0)), To(0.0, -21.0, FAST),
    ]]),
    Route::new(LEVEL, "courtyard-west", "The saucer, the long rail and the stage.", &[&[
        Launch(-15.0, 0.1, Plain), Launch(-13.8, 3.1, Flip(1.0, -1.0)), Pop(-13.3, 1.3), Launch(-13.2, 12.8, Grind(0.0, 0.0)),
        Launch(-13.3, 29.3, Grab(0.0, -1.0)), Launch(-11.7, 38.7, Grab(0.0, -1.0)), Launch(-15.6, 10.4, Grab(0.0, -1.0)),
        Carve(0.0, 50),
    ]]).from([-14.0, 0.0, -28.0, 0.0]),
    Route::new(LEVEL, "courtyard-east", "The table, the ledge, and down through the pools.", &[&[
        Launch(14.0, 0.0, Flip(0.0, 0.0)), Pop(14.0, -8.7), Launch(14.0, 5.0, Grind(0.0, -1.0)), Pop(14.0, 6.5),
        Launch(14.0, 30.0, Flip(1.0, 0.0)), Pop(14.0, 14.5), Launch(14.0, 30.0, Grab(0.0, 0.0)),
        Launch(14.0, 30.0, Grab(-1.0, -1.0)), Carve(0.0, 50),
    ]]).from([14.0, 0.0, -28.0, 0.0]),
    Route::new(LEVEL, "courtyard-clothes", "From one clothesline to the other, and round by the pools.", &[&[
        Pop(-10.9, -0.5), Hold(-1.6, -1.3, Grind(0.0, 0.0)), Launch(14.0, -1.0, Grind(0.0, 1.0)),
        Launch(40.2, 4.0, Flip(0.0, -1.0)), Via(21.6, 9.0), Via(18.8, 8.5), Launch(4.7, 11.0, Plain),
        Launch(0.2, 14.4, Grab(0.0, 0.0)), Via(-1.0, 17.0), Launch(-10.0, 22.0, Flip(0.0, 0.0)), Carve(0.0, 50),
    ]]).from([-24.0, 0.0, -1.0, 90.0]),
    Route::new(LEVEL, "courtyard-north", "The stage, the mound and a dive into the deep end.", &[&[
        Launch(0.2, 18.8, Grab(0.0, -1.0)), Launch(11.0, 17.6, Flip(0.0, 1.0)), Pop(9.0, 16.8),
        Launch(24.1, 21.2, Flip(1.0, 0.0)), Launch(29.6, 18.7, Grab(-1.0, 0.0)), Launch(-2.3, 14.6, Transfer),
        Launch(-9.5, 19.9, Grab(0.0, 0.0)), Carve(0.0, 50),
    ]]).from([-25.0, 0.0, 19.0, 90.0]),
    Route::new(LEVEL, "courtyard-south", "The table, the fountain and the west hip.", &[&[
        Launch(-2.0, -12.7, Flip(0.0, 0.0)), Via(7.7, -13.0), Launch(-3.7, -5.9, Grab(0.0, 0.0)), Pop(-7.9, -4.5),
        Launch(-13.8, 0.4, Grab(-1.0, -1.0)), Via(-21.1, 3.0), Launch(-26.8, 11.0, Transfer), Via(-17.7, 15.2),
        Launch(-9.3, 23.7, Grab(0.0, -1.0)), Carve(0.0, 50),
    ]]).from([25.0, 0.0, -19.0, -90.0]),
];

#[rustfmt::skip]
const ERRANDS: &[Route] = &[
    Route::new(LEVEL, "courtyard-ehip", "East Hip.", &[&[
        To(21.0, 0.0, FAST), Fly(24.0, -9.0, Transfer), Carve(0.0, 40),
    ]]).from([14.0, 0.0, 8.0, 135.0]),
    Route::new(LEVEL, "courtyard-hurdle", "Rail Hurdle.", &[&[
        Ollie(-12.0, 7.0, FAST), Fly(-25.0, 2.0, Flip(0.0, 0.0)), Carve(0.0, 30),
    ]]).from([-4.0, 0.0, 12.0, -120.0]),
    Route::new(LEVEL, "courtyard-blossom", "Under the Blossom.", &[&[
        To(-9.7, 22.1, FAST), Fly(0.8, 36.8, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([-16.0, 0.0, 12.0, 45.0]),
    Route::new(LEVEL, "courtyard-mill", "Past the Mill.", &[&[
        To(-7.0, -25.1, FAST), Fly(1.7, -39.5, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([-18.0, 0.0, -24.0, 110.0]),
    Route::new(LEVEL, "courtyard-corner", "Corner Carve.", &[&[
        To(-17.8, 11.3, FAST), To(-24.7, 17.3, FAST), Fly(-31.6, 35.5, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([-16.0, 0.0, 2.0, -30.0]),
    Route::new(LEVEL, "courtyard-coping", "The long grind.", &[&[
        To(8.0, -24.0, FAST), Fly(25.0, -34.0, Grind(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([6.0, 0.0, -18.0, 100.0]),
    Route::new(LEVEL, "courtyard-sparks", "The five sparks.", &[&[
        Pop(-11.0, -1.0), Hold(-1.2, -1.0, Grind(0.0, 0.0)), Fly(15.0, -1.0, Grind(0.0, 1.0)), To(19.0, 1.9, 6.0),
        To(17.0, 6.0, 4.0), To(14.0, 4.0, 5.0), Ollie(14.0, -0.5, FAST), Fly(14.0, -15.0, Grind(0.0, 0.0)), To(14.0, -22.0, 7.0),
        To(6.0, -24.0, 7.0), To(-6.0, -14.0, 7.0), To(-19.9, -2.8, 7.0), To(-18.0, 6.0, 7.0), To(-18.0, 14.0, 6.0),
        To(-20.6, 17.3, 4.0), Fly(-2.2, 17.6, Plain), To(7.1, 19.4, FAST), To(15.2, 18.9, FAST), Carve(0.0, 40),
    ]]).from([-24.0, 0.0, -1.0, 90.0]),
    Route::new(LEVEL, "courtyard-letters", "The letters.", &[&[
        Fly(0.1, -0.2, Flip(0.0, 0.0)), Fly(0.0, 14.1, Transfer), Fly(0.1, 25.0, Grab(0.0, 0.0)), To(-6.0, 26.0, 6.0),
        To(-12.9, 25.2, 6.0), Fly(-13.8, 0.3, Plain), Ollie(-14.0, 11.0, FAST), Fly(-15.0, -5.3, Grind(0.0, 0.0)),
        To(-13.0, -3.5, FAST), Ollie(-13.5, -8.1, FAST), Fly(-13.9, -19.8, Plain), To(-12.0, -24.0, 7.0), To(-0.2, -24.9, 7.0),
        To(10.2, -25.1, 6.0), To(14.7, -21.5, FAST), Fly(14.0, 0.0, Plain), Carve(0.0, 40),
    ]]).ridden_as(Way::Run),
    Route::new(LEVEL, "courtyard-shallows", "Out of the Shallows.", &[&[
        Ollie(14.0, 5.0, FAST), Fly(14.0, 0.0, Grab(0.0, 0.0)), Carve(0.0, 10),
    ]]).from([14.0, -1.0, 13.0, 180.0]),
    Route::new(LEVEL, "courtyard-chimes", "The three chimes.", &[&[
        To(-5.0, -16.0, FAST), To(-9.0, -7.0, FAST), To(-22.0, -6.0, FAST), Fly(-40.0, -6.0, Grab(0.0, 0.0)),
        To(-18.0, -6.0, 7.0), To(-9.0, -5.0, 7.0), To(-2.0, -3.5, 6.0), To(0.0, 2.0, FAST), Fly(0.0, 20.0, Transfer),
        To(0.0, 25.0, FAST), Fly(0.0, 40.0, Grab(0.0, 0.0)), To(6.0, 25.0, 7.0), To(14.0, 27.0, 7.0), To(21.0, 22.0, FAST),
        Fly(35.0, 16.0, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]),
];
