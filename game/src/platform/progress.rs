//! How far a load has got, for another thread to show.

use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Mutex<(&'static str, f32)>>);

impl Progress {
    pub(crate) fn report(&self, doing: &'static str, share: f32) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = (doing, share);
    }
}

impl std::fmt::Display for Progress {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (doing, share) = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if doing.is_empty() {
            write!(formatter, "Reading the scene")
        } else {
            write!(formatter, "{:.0}% {doing}", 100.0 * share)
        }
    }
}
