//! Waiting for work that is under way elsewhere.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex};

use solitaire_core::Control;

use super::search::{Failure, Task};

/// Work that is under way elsewhere. Dropping it stops the work, and a late answer goes nowhere.
pub struct TaskHandle<T>(Arc<TaskSender<T>>);

/// The worker's end of a [`TaskHandle`].
pub struct TaskSender<T> {
    /// It is stopped once nobody waits for the answer.
    pub control: Control,
    answer: Mutex<Option<T>>,
}

impl<T> TaskSender<T> {
    /// Hands over the result.
    pub fn send(&self, result: T) {
        if let Ok(mut answer) = self.answer.lock() {
            *answer = Some(result);
        }
    }
}

impl<T> TaskHandle<T> {
    /// A handle, and the end through which its answer comes.
    pub fn new() -> (Self, Arc<TaskSender<T>>) {
        let sender = Arc::new(TaskSender { control: Control::new(), answer: Mutex::new(None) });
        (Self(sender.clone()), sender)
    }

    /// One that has its answer already.
    pub fn done(result: T) -> Self {
        let (handle, sender) = Self::new();
        sender.send(result);
        handle
    }

    /// The answer of the task in `slot` if it is ready, which empties the slot.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.take_answer()?;
        *slot = None;
        Some(answer)
    }

    fn take_answer(&self) -> Option<T> {
        self.0.answer.lock().ok()?.take()
    }
}

impl<T> Drop for TaskHandle<T> {
    fn drop(&mut self) {
        self.0.control.stop();
    }
}

/// A [`Task`] of type `T` that the engines are working on.
pub(crate) struct SearchHandle<T> {
    json: TaskHandle<String>,
    task: PhantomData<fn() -> T>,
}

impl<T: Task> SearchHandle<T> {
    pub(super) fn new(json: TaskHandle<String>) -> Self {
        Self { json, task: PhantomData }
    }

    /// The result of the search in `slot` if it is ready, which empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T::Answer, Failure>> {
        let json = slot.as_ref()?.json.take_answer()?;
        *slot = None;
        // A worker that has died answers with nothing at all.
        Some(serde_json::from_str(&json).unwrap_or(Err(Failure::Crashed)))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.json.0.control.progress()
    }
}
