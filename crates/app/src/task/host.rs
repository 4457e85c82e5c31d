//! What the app needs of a frontend: somewhere to run all that could keep a frame waiting.

use solitaire_core::Language;
use solitaire_core::store::Store;

use super::handle::{SearchHandle, TaskHandle};
use super::search::{Request, Task};
use crate::files::FileResult;

/// Work on the store. A frontend whose writes can fail afterwards may drop its [`Completion`], and run the task again
/// on the store as it was.
pub type StoreTask = Box<dyn Fn(&mut Store) -> Completion + Send>;
/// Hands the result of a [`StoreTask`] to whoever waits for it.
pub type Completion = Box<dyn FnOnce() + Send>;

/// Each call returns at once, and the frontend runs a frame when there is a result.
pub trait Host: Send + Sync {
    /// Has [`Engines::answer`](super::Engines::answer) called with this request.
    fn search(&self, request: Request) -> TaskHandle<String>;

    /// Runs work on the store: one task at a time, in order.
    fn run(&self, task: StoreTask);

    /// Asks the player for a file, and reads it.
    fn choose_file(&self, language: Language) -> TaskHandle<FileResult>;

    /// Hands the player a file.
    fn save_file(&self, title: String, name: String, bytes: Vec<u8>) -> TaskHandle<FileResult>;
}

impl dyn Host {
    /// Sets the engines to work on `task`.
    pub(crate) fn start<T: Task>(&self, task: T) -> SearchHandle<T> {
        SearchHandle::new(self.search(task.into()))
    }

    /// Has `work` done on the store.
    pub(crate) fn with_store<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Store) -> T + Send + 'static,
    ) -> TaskHandle<T> {
        let (handle, sender) = TaskHandle::new();
        self.run(Box::new(move |store| {
            let result = work(store);
            let sender = sender.clone();
            Box::new(move || sender.send(result))
        }));
        handle
    }
}
