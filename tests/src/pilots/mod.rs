//! Plays the shipped levels by looking at them, so that a retune breaks no test of what can be done.

pub mod blob;
pub mod tongue;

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
    let named = |cause: &dyn std::fmt::Display| format!("{}: {cause}", route.name);
    let mut outing = Outing::new(park.ride(options).map_err(|cause| named(&cause))?, route.way);
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    let flown = route.pilot().fly(&mut outing, |input, outing| {
        inputs.push(input);
        events.extend(outing.ride().events());
    });
    flown.map(|()| Flight { outing, inputs, events }).map_err(|lost| named(&lost))
}

/// The inputs of a lap of the park, as the handling is now.
pub fn lap(park: &Park) -> Vec<Input> {
    let route = &driftlight_game::skate::routes::LAP;
    fly(park, route, &Options::default()).unwrap_or_else(|lost| panic!("{lost}")).inputs
}
