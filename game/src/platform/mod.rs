//! Files, threads and panics: what the game needs from the system that it runs on.

mod data;
mod job;
mod panics;
mod progress;

pub use data::Data;
pub(crate) use data::{read_at_most, read_to_limit};
pub(crate) use job::Job;
pub(crate) use panics::without_panic;
pub use progress::Progress;
