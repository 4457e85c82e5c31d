//! Stopping and watching a long computation from another thread.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Shared between a long computation and whoever waits for it.
#[derive(Debug, Default)]
pub struct Control {
    stopped: AtomicBool,
    progress: AtomicU32,
    observer: Option<fn(f32)>,
}

impl Control {
    /// A control that has not been stopped, at no progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the computation to return as soon as it can.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }

    /// A control that also calls `observer` with all progress, for work that has no other thread to watch it.
    pub fn with_observer(observer: fn(f32)) -> Self {
        Self { observer: Some(observer), ..Self::default() }
    }

    /// Sets the progress, from 0 to 1, for work that runs elsewhere, such as in a Web Worker.
    pub fn set_progress(&self, share: f32) {
        self.progress.store(share.to_bits(), Relaxed);
    }

    pub(crate) fn report(&self, done: usize, total: usize) {
        let share = (done as f32 / total.max(1) as f32).min(1.0);
        self.set_progress(share);
        if let Some(observer) = self.observer {
            observer(share);
        }
    }
}
