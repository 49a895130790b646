//! Driftlight's rules, free of scene graph, window, clock and files.
//!
//! Units are metres, seconds and radians, with Y up and right-handed axes. Fields that a designer
//! edits give their angles in degrees.

pub mod blob;
pub mod mesh;
pub mod motion;
#[cfg(any(target_os = "linux", target_arch = "wasm32"))]
mod portable;
pub mod script;
pub mod skate;
pub mod terrain;
pub mod text;
pub mod tongue;
pub mod tuning;

/// The length of one step of the rules, in seconds.
pub const TICK: f64 = 1.0 / 60.0;

/// A mode's state and its one step, which the window, `sim` and the tests all call.
pub trait Rules {
    type Input: script::Controls;

    /// Advances by one [`TICK`].
    fn step(&mut self, input: &Self::Input);

    /// The state after the last step, as a trace holds it.
    fn trace(&self) -> impl serde::Serialize;
}
