//! A computation on a thread of its own.

use std::sync::{Arc, Mutex};

use solitaire_core::Control;

use super::Waker;

/// A computation on a thread of its own. Dropping it stops the work, and a late answer goes nowhere.
pub struct Job<T> {
    control: Arc<Control>,
    answer: Arc<Mutex<Option<T>>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(wake: &Waker, work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        let job = Self { control: Arc::default(), answer: Arc::default() };
        let (control, answer, wake) = (job.control.clone(), job.answer.clone(), wake.clone());
        std::thread::spawn(move || {
            let result = work(&control);
            if let Ok(mut answer) = answer.lock() {
                *answer = Some(result);
            }
            wake();
        });
        job
    }

    /// The answer of the job in `slot` if it is ready, which empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answer.lock().ok()?.take()?;
        *slot = None;
        Some(answer)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.control.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}
