//! Plays the shipped levels by looking at them, so that a retune breaks no test of what can be done.

pub mod blob;
mod hands;
pub mod tongue;

pub use hands::{Hands, Take};

use driftlight_game::Options;
use driftlight_game::skate::{Park, routes::Route};
use driftlight_sim::skate::outing::Outing;
use driftlight_sim::skate::{Event, Input};

/// A route as the pilot rode it.
pub struct Flight {
    pub outing: Outing,
    pub inputs: Vec<Input>,
    pub events: Vec<Event>,
}

pub fn fly(park: &Park, route: &Route, options: &Options) -> Result<Flight, String> {
    let Options { way, spawn, heading, .. } = route.options();
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    let flown = park.fly(
        route.pilot(),
        &Options { way, spawn, heading, ..options.clone() },
        |input, outing, _| {
            inputs.push(input);
            events.extend(outing.ride().events());
        },
    );
    flown
        .map(|outing| Flight { outing, inputs, events })
        .map_err(|lost| format!("{}: {lost}", route.name))
}

/// The inputs of a lap of the park, as the handling is now.
pub fn lap(park: &Park) -> Vec<Input> {
    let route = &driftlight_game::skate::routes::park::LAP;
    fly(park, route, &Options::default()).unwrap_or_else(|lost| panic!("{lost}")).inputs
}
