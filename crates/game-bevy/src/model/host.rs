//! What the model needs of a platform: somewhere to run all that could keep a frame waiting.

use std::sync::{Arc, Mutex};

use solitaire_core::Control;
use solitaire_core::midend::{Answer, Failure, Task};
use solitaire_core::store::Store;

use super::Outcome;

/// Work on the store, which returns what hands over its result. A platform whose writes can fail afterwards may drop
/// that result, and run the errand again on the store as it was.
pub type Errand = Box<dyn Fn(&mut Store) -> Handover + Send>;
pub type Handover = Box<dyn FnOnce() + Send>;
pub type Thinking = Job<Result<Answer, Failure>>;

/// Each call returns at once, and the platform runs a frame when there is a result.
pub trait Host: Send + Sync {
    fn think(&self, task: Task) -> Thinking;

    /// Errands run one at a time, in order.
    fn run(&self, errand: Errand);

    /// Asks the player for a file, and reads it.
    fn choose_file(&self, title: String) -> Job<Outcome>;

    /// Hands the player a file.
    fn save_file(&self, title: String, name: String, bytes: Vec<u8>) -> Job<Outcome>;
}

impl dyn Host {
    pub(super) fn visit<T: Send + 'static>(&self, work: impl Fn(&mut Store) -> T + Send + 'static) -> Job<T> {
        let (job, reply) = Job::new();
        self.run(Box::new(move |store| {
            let (result, reply) = (work(store), reply.clone());
            Box::new(move || reply.send(result))
        }));
        job
    }
}

/// Work that is under way elsewhere. Dropping it stops the work, and a late answer goes nowhere.
pub struct Job<T>(Arc<Reply<T>>);

/// The worker's end of a [`Job`].
pub struct Reply<T> {
    pub control: Control,
    answer: Mutex<Option<T>>,
}

impl<T> Reply<T> {
    pub fn send(&self, result: T) {
        if let Ok(mut answer) = self.answer.lock() {
            *answer = Some(result);
        }
    }
}

impl<T> Job<T> {
    pub fn new() -> (Self, Arc<Reply<T>>) {
        let reply = Arc::new(Reply { control: Control::new(), answer: Mutex::new(None) });
        (Self(reply.clone()), reply)
    }

    /// One that has its answer already.
    pub fn done(result: T) -> Self {
        let (job, reply) = Self::new();
        reply.send(result);
        job
    }

    /// The answer of the job in `slot` if it is ready, which empties the slot.
    pub(super) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.0.answer.lock().ok()?.take()?;
        *slot = None;
        Some(answer)
    }

    /// From 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        self.0.control.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.0.control.stop();
    }
}
