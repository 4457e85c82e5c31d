//! The app's slow work, done in this thread whenever the conversation asks for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use solitaire_app::FileResult;
use solitaire_app::task::{Engines, Host, Request, StoreTask, TaskHandle, TaskSender};
use solitaire_core::Control;
use solitaire_core::store::Store;

type QueuedSearch = (Request, Arc<TaskSender<String>>);

/// The app's end, which only queues.
pub struct Queue {
    searches: Sender<QueuedSearch>,
    store_tasks: Sender<StoreTask>,
}

/// The end that does the work.
pub struct Worker {
    store: Store,
    engines: Engines,
    searches: Receiver<QueuedSearch>,
    store_tasks: Receiver<StoreTask>,
}

impl Worker {
    pub fn new(store: Store) -> (Self, Queue) {
        let (search_sender, searches) = mpsc::channel();
        let (store_sender, store_tasks) = mpsc::channel();
        let worker = Self { store, engines: Engines::default(), searches, store_tasks };
        (worker, Queue { searches: search_sender, store_tasks: store_sender })
    }

    /// Does the next task on the store, and says whether there was one.
    pub fn visit_store(&mut self) -> bool {
        let Ok(task) = self.store_tasks.try_recv() else { return false };
        let complete = task(&mut self.store);
        complete();
        true
    }

    /// Does the next search that is still wanted, until `control` stops it, and says whether there was one.
    pub fn search(&mut self, control: &Control) -> bool {
        let wanted = self.searches.try_iter().find(|(_, sender)| !sender.control.is_stopped());
        let Some((request, sender)) = wanted else { return false };
        sender.send(self.engines.answer(&request, control));
        true
    }
}

impl Host for Queue {
    fn search(&self, request: Request) -> TaskHandle<String> {
        let (handle, sender) = TaskHandle::new();
        self.searches.send((request, sender)).ok();
        handle
    }

    fn run(&self, task: StoreTask) {
        self.store_tasks.send(task).ok();
    }

    // No typed word asks for a file: the other commands read and write them.

    fn choose_file(&self, _: solitaire_core::Language) -> TaskHandle<FileResult> {
        TaskHandle::done(FileResult::Nothing)
    }

    fn save_file(&self, _: String, _: String, _: Vec<u8>) -> TaskHandle<FileResult> {
        TaskHandle::done(FileResult::Nothing)
    }
}
