//! Files, threads and panics: what the game needs from the system that it runs on.

mod data;
mod files;
mod job;
mod panics;
mod progress;

pub use data::Data;
pub(crate) use files::{
    LARGEST_FILE, list_folder, read_file_or_pipe, read_plain_file, read_to_limit,
};
pub(crate) use job::Job;
pub(crate) use panics::without_panic;
pub use progress::Progress;
