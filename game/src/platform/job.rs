//! Work that goes on beside the frames.

use std::thread::JoinHandle;

/// Dropping it leaves the work to finish unheeded.
pub(crate) struct Job<Output>(JoinHandle<Output>);

impl<Output: Send + 'static> Job<Output> {
    pub fn start(work: impl FnOnce() -> Output + Send + 'static) -> Self {
        Self(std::thread::spawn(work))
    }

    pub fn is_done(&self) -> bool {
        self.0.is_finished()
    }

    /// Waits if it is not done. `None` if the work panicked.
    pub fn finish(self) -> Option<Output> {
        self.0.join().ok()
    }
}
