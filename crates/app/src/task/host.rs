//! What the model needs of a platform: somewhere to run all that could keep a frame waiting.

use std::sync::{Arc, Mutex};

use solitaire_core::Control;
use solitaire_core::store::Store;

use crate::model::FileResult;
use crate::task::{Answer, Failure, Task};

/// Work on the store, which returns what hands over its result. A platform whose writes can fail afterwards may drop
/// that result, and run the errand again on the store as it was.
pub type StoreTask = Box<dyn Fn(&mut Store) -> Completion + Send>;
pub type Completion = Box<dyn FnOnce() + Send>;
pub type Thinking = TaskHandle<Result<Answer, Failure>>;

/// Each call returns at once, and the platform runs a frame when there is a result.
pub trait Host: Send + Sync {
    fn think(&self, task: Task) -> Thinking;

    /// Errands run one at a time, in order.
    fn run(&self, errand: StoreTask);

    /// Asks the player for a file, and reads it.
    fn choose_file(&self, title: String) -> TaskHandle<FileResult>;

    /// Hands the player a file.
    fn save_file(&self, title: String, name: String, bytes: Vec<u8>) -> TaskHandle<FileResult>;
}

impl dyn Host {
    pub(crate) fn visit<T: Send + 'static>(&self, work: impl Fn(&mut Store) -> T + Send + 'static) -> TaskHandle<T> {
        let (job, reply) = TaskHandle::new();
        self.run(Box::new(move |store| {
            let (result, reply) = (work(store), reply.clone());
            Box::new(move || reply.send(result))
        }));
        job
    }
}

/// Work that is under way elsewhere. Dropping it stops the work, and a late answer goes nowhere.
pub struct TaskHandle<T>(Arc<TaskSender<T>>);

/// The worker's end of a [`TaskHandle`].
pub struct TaskSender<T> {
    pub control: Control,
    answer: Mutex<Option<T>>,
}

impl<T> TaskSender<T> {
    pub fn send(&self, result: T) {
        if let Ok(mut answer) = self.answer.lock() {
            *answer = Some(result);
        }
    }
}

impl<T> TaskHandle<T> {
    pub fn new() -> (Self, Arc<TaskSender<T>>) {
        let reply = Arc::new(TaskSender { control: Control::new(), answer: Mutex::new(None) });
        (Self(reply.clone()), reply)
    }

    /// One that has its answer already.
    pub fn done(result: T) -> Self {
        let (job, reply) = Self::new();
        reply.send(result);
        job
    }

    /// The answer of the job in `slot` if it is ready, which empties the slot.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.0.answer.lock().ok()?.take()?;
        *slot = None;
        Some(answer)
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.0.control.progress()
    }
}

impl<T> Drop for TaskHandle<T> {
    fn drop(&mut self) {
        self.0.control.stop();
    }
}
