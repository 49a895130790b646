//! Through Dawn Engine.

use super::*;

const LEVEL: &str = "machine";

pub const TOUR: Tour = Tour { lap: &LAP, lines: LINES, run: &RUN, trial: &TRIAL, errands: ERRANDS };

#[rustfmt::skip]
pub const LAP: Route = Route::new(LEVEL, "machine-lap", "A lap of the whole park.", &[&[
    Launch(0.0, 10.0, Grab(-1.0, -1.0)), Launch(0.0, 30.0, Transfer), Pop(0.0, 24.5), Launch(0.0, 45.0, Grind(0.0, 0.0)),
    Launch(-5.0, 60.0, Grab(0.0, 0.0)), Launch(-12.0, 41.0, Flip(0.0, 0.0)), To(-20.0, 30.0, FAST), To(-22.0, 25.0, FAST),
    Fly(-22.0, 0.0, Grab(0.0, 0.0)), To(-24.7, 4.7, FAST), To(-19.2, -2.9, FAST), To(-22.2, -10.2, FAST),
    Fly(-22.0, -30.0, Flip(0.0, 0.0)), Pop(-22.0, -33.5), Launch(-22.0, -50.0, Grind(0.0, -1.0)),
    Launch(-20.0, -60.0, Grab(-1.0, -1.0)), To(-13.0, -40.0, FAST), Fly(-6.0, -30.0, Flip(0.0, 0.0)), To(-4.0, -23.0, FAST),
    To(8.0, -22.0, FAST), To(20.0, -21.0, FAST), To(22.0, -12.0, FAST), Fly(22.0, 10.0, Plain), Fly(22.0, 10.0, Transfer),
    Fly(22.0, 20.0, Grab(0.0, 0.0)), Fly(22.0, -20.0, Transfer), Fly(22.0, -30.0, Grab(-1.0, -1.0)), Fly(22.0, 10.0, Transfer),
    Fly(30.0, 14.0, Grind(0.0, 0.0)), Fly(22.0, -20.0, Transfer), Fly(22.0, -30.0, Flip(1.0, -1.0)), Carve(0.0, 50),
]]);

#[rustfmt::skip]
const RUN: Route = Route::new(LEVEL, "machine-run", "With `--way run`: a gold medal.", &[&[
    Launch(0.0, 10.0, Grab(-1.0, -1.0)), Launch(0.0, 30.0, Transfer), Pop(0.0, 24.5), Launch(0.0, 45.0, Grind(0.0, 0.0)),
    Launch(-5.0, 60.0, Grab(0.0, 0.0)), Launch(-12.2, 40.9, Flip(0.0, 0.0)), Pop(-20.1, 22.9),
    Launch(-25.5, 9.2, Grab(0.0, -1.0)), Via(-22.0, 10.0), Via(-19.0, 2.0), Via(-22.0, -10.0),
    Launch(-22.0, -30.0, Grab(0.0, -1.0)), Pop(-21.7, -33.4), Launch(-22.0, -49.9, Grind(0.0, -1.0)), Carve(0.0, 50),
    To(-13.0, -40.0, FAST), To(-4.0, -23.0, FAST), To(8.0, -22.0, FAST), To(20.0, -21.0, FAST), To(22.0, -12.0, FAST),
    Fly(22.0, 9.9, Plain), Launch(21.8, 10.2, Transfer), Launch(24.0, 20.0, Grab(0.0, 0.0)), Launch(21.9, -19.8, Transfer),
    Launch(20.0, -30.0, Flip(1.0, -1.0)), Launch(22.6, 10.3, Transfer), Launch(22.1, 19.3, Grab(-1.0, -1.0)),
    Launch(22.0, -20.3, Transfer), Fly(21.9, -30.8, Plain), Carve(0.0, 50), Rest,
]]).ridden_as(Way::Run);

#[rustfmt::skip]
const TRIAL: Route = Route::new(LEVEL, "machine-trial", "With `--way trial`: a gold medal.", &[&[
    Launch(-0.3, 9.9, Grab(0.0, 1.0)), Fly(-0.4, 30.6, Transfer), To(-3.2, 24.4, 8.0), To(-13.0, 29.0, 8.0),
    To(-19.5, 28.9, 7.0), Fly(-21.7, -0.6, Flip(0.0, 0.0)), To(-22.0, -13.5, FAST), Fly(-22.1, -40.5, Flip(0.0, 0.0)),
    To(-15.9, -29.6, 7.0), To(-6.1, -22.9, FAST), To(15.2, -22.0, FAST), Carve(0.0, 60),
]]).ridden_as(Way::Trial);

#[rustfmt::skip]
const LINES: &[Route] = &[
    Route::new(LEVEL, "machine-boilers", "From boiler to boiler, and back.", &[&[
        Launch(22.0, 10.0, Transfer), Launch(24.0, 20.0, Grab(0.0, 0.0)), Launch(22.0, -20.0, Transfer),
        Launch(20.0, -30.0, Flip(1.0, -1.0)), Launch(22.0, 10.0, Transfer), Launch(22.0, 20.0, Grab(-1.0, -1.0)),
        Launch(22.0, -20.0, Transfer), Fly(22.0, -30.0, Plain),
    ]]).from([22.0, -3.0, -12.0, 0.0]),
    Route::new(LEVEL, "machine-drop", "The launch, the great spine and the governor's arm.", &[&[
        Launch(0.0, 10.0, Grab(-1.0, -1.0)), Launch(0.0, 30.0, Transfer), Pop(0.0, 24.5), Launch(0.0, 45.0, Grind(0.0, 0.0)),
        Launch(-5.0, 60.0, Grab(0.0, 0.0)), Launch(-12.0, 41.0, Flip(0.0, 0.0)), Carve(0.0, 50),
    ]]),
    Route::new(LEVEL, "machine-pipe", "Rail, intake, full pipe, exhaust and rail.", &[&[
        Pop(-22.0, -40.5), Launch(-20.9, -19.4, Grind(0.0, 0.0)), Pop(-21.3, -24.0), Via(-24.5, -4.2), Via(-19.7, 2.9),
        Via(-21.9, 8.6), Launch(-21.7, 29.9, Flip(0.0, -1.0)), Pop(-21.3, 31.1), Launch(-22.0, 49.8, Grind(0.0, -1.0)),
        Launch(-21.5, 59.9, Grab(0.0, 0.0)), Carve(0.0, 50),
    ]]).from([-22.0, 0.0, -49.5, 0.0]),
    Route::new(LEVEL, "machine-crank", "Over the crank and into the boilers.", &[&[
        Pop(18.7, -39.6), Launch(22.1, -35.5, Flip(1.0, -1.0)), Via(23.5, -35.5), Launch(22.0, 0.0, Transfer), Via(22.5, -19.6),
        Pop(22.4, -17.0), Launch(22.4, -1.3, Flip(0.0, 1.0)), Launch(22.0, 10.0, Transfer), Launch(22.0, 20.0, Grab(-1.0, -1.0)),
        Carve(0.0, 50),
    ]]).from([14.0, 0.0, -47.0, 60.0]),
    Route::new(LEVEL, "machine-crosshead", "Across the landing to the buttress, and back.", &[&[
        Launch(12.1, 0.2, Grab(0.0, -1.0)), Via(10.1, -4.3), Pop(1.6, -5.6), Launch(-9.5, -3.9, Flip(0.0, 1.0)),
        Launch(-26.1, -5.4, Grab(-1.0, -1.0)), Launch(-0.6, -3.9, Grab(0.0, 1.0)), Launch(14.7, -10.9, Grab(0.0, -1.0)),
        Carve(0.0, 50),
    ]]).from([12.0, 0.0, 14.0, 180.0]),
    Route::new(LEVEL, "machine-steam", "Off the steam ramp while it is up, and along the gantry.", &[&[
        Wait(150, 480), Pop(21.7, 25.2), Launch(21.6, 50.1, Grind(0.0, 1.0)), Via(17.0, 45.0), Pop(11.0, 40.0),
        Launch(8.0, 36.0, Flip(0.0, 0.0)), Pop(5.0, 34.0), Launch(-10.0, 32.0, Flip(1.0, 0.0)), Pop(-12.0, 24.0),
        Launch(-16.0, 20.0, Flip(0.0, -1.0)), Pop(-21.0, 20.0), Launch(-30.0, 20.0, Grab(0.0, 0.0)), Carve(0.0, 50),
    ]]).from([22.0, 0.0, 9.5, 0.0]),
    Route::new(LEVEL, "machine-rivets", "Four rivets, and the far wall.", &[&[
        Launch(11.5, 0.0, Flip(0.0, 0.0)), Launch(11.5, 20.0, Grab(0.0, 0.0)), Via(12.0, 14.0), Pop(13.0, 25.0),
        Launch(13.0, 40.0, Flip(1.0, 0.0)), Launch(12.0, 50.0, Grab(-1.0, 0.0)), Launch(12.0, 60.0, Grab(-1.0, -1.0)),
        Carve(0.0, 50),
    ]]).from([11.5, 0.0, -24.0, 0.0]),
];

#[rustfmt::skip]
const ERRANDS: &[Route] = &[
    Route::new(LEVEL, "machine-overshoot", "Overshoot.", &[&[
        Ollie(0.0, -12.0, FAST), Fly(0.0, 10.0, Grab(0.0, 0.0)), Carve(0.0, 20),
    ]]),
    Route::new(LEVEL, "machine-channel", "Buttress Channel.", &[&[
        To(-6.6, -10.7, FAST), To(-10.5, -6.6, FAST), Fly(-24.7, 2.6, Transfer), Carve(0.0, 40),
    ]]).from([4.0, 0.0, -16.0, -45.0]),
    Route::new(LEVEL, "machine-governor", "Over the Governor.", &[&[
        Wait(67, 480), Ollie(-3.6, 34.5, FAST), Fly(20.0, 34.0, Flip(0.0, 0.0)), Carve(0.0, 20),
    ]]).from([-20.0, 0.0, 31.0, 80.0]),
    Route::new(LEVEL, "machine-wheel", "Round the Flywheel.", &[&[
        To(-8.0, 40.1, FAST), To(-6.4, 46.0, FAST), Ollie(-2.4, 52.0, FAST), Fly(5.8, 55.4, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([-20.0, 0.0, 28.0, 45.0]),
    Route::new(LEVEL, "machine-stroke", "Long Stroke.", &[&[
        To(29.4, 0.1, FAST), To(32.7, 6.2, FAST), Ollie(40.5, 11.4, FAST), Fly(44.1, 17.9, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([31.0, 0.0, -22.0, 0.0]),
    Route::new(LEVEL, "machine-handplant", "The handplant.", &[&[
        To(8.0, 33.0, FAST), To(2.0, 44.0, FAST), Fly(0.0, 60.0, Handplant), Carve(0.0, 40),
    ]]).from([5.0, 0.0, 24.0, 0.0]),
    Route::new(LEVEL, "machine-letters", "The letters.", &[&[
        Fly(0.0, 10.0, Grab(0.0, 0.0)), Fly(0.0, 30.0, Transfer), To(-6.0, 25.0, FAST), To(-16.0, 16.0, 7.0),
        To(-22.0, 10.0, FAST), To(-21.7, -12.1, FAST), To(-14.0, -16.0, FAST), To(8.0, -23.0, FAST), To(20.0, -21.0, FAST),
        To(22.0, -12.0, FAST), Fly(22.0, 10.0, Plain), Fly(22.0, 10.0, Transfer), Fly(22.0, 20.0, Transfer), To(22.0, 12.0, 3.0),
        Wait(150, 480), Ollie(22.0, 25.0, FAST), Fly(22.0, 50.0, Grind(0.0, 0.0)), Carve(0.0, 40),
    ]]).ridden_as(Way::Run),
    Route::new(LEVEL, "machine-lift", "Back up the tower, by the lift.", &[&[
        To(11.0, -42.5, 3.0), Wait(430, 480), To(4.5, -42.5, 2.0), Rise(6.99), To(0.0, -42.0, 3.0),
        Fly(0.0, 10.0, Grab(0.0, 0.0)), Carve(0.0, 20),
    ]]).from([16.0, 0.0, -36.0, -120.0]),
    Route::new(LEVEL, "machine-valves", "The three valves.", &[&[
        To(23.0, -37.0, FAST), Fly(22.0, 0.0, Transfer), To(30.0, -20.0, FAST), To(33.0, 0.0, FAST), To(34.0, 15.0, FAST),
        Fly(50.0, 22.0, Grab(0.0, 0.0)), To(30.0, 30.0, FAST), To(27.0, 43.0, FAST), To(0.0, 45.0, FAST), To(-17.0, 46.0, FAST),
        Fly(-26.0, 60.0, Grab(0.0, 0.0)), Carve(0.0, 40),
    ]]).from([28.0, 0.0, -47.0, -20.0]),
];
