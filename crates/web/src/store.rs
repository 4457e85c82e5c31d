//! The store on a copy of the browser's database. A task runs inside one of its transactions, and its result counts
//! only once that has been committed.

use std::io::ErrorKind;

use js_sys::{Map, Uint8Array};
use solitaire_app::session::Session;
use solitaire_app::task::{Completion, StoreTask};
use solitaire_core::store::{Memory, Store};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::host::BrowserHost;

/// Files are passed as a map from names to bytes.
#[wasm_bindgen]
pub struct BrowserStore {
    memory: Memory,
    store: Store,
    host: BrowserHost,
    attempt: Option<Attempt>,
}

/// A task that has run, and whose changes are not yet committed.
struct Attempt {
    task: StoreTask,
    store_before: Store,
    completion: Completion,
}

impl BrowserStore {
    /// What opening has to mend is committed with the first task.
    pub fn open_session(&mut self, seed: u64, now: Instant) -> Session {
        Session::open(&mut self.store, seed, now)
    }

    /// The host whose store tasks this runs.
    pub fn host(&self) -> BrowserHost {
        self.host.clone()
    }
}

#[wasm_bindgen]
impl BrowserStore {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let memory = Memory::default();
        Self { store: Store::in_memory(&memory), memory, host: BrowserHost::default(), attempt: None }
    }

    /// Makes these the only files.
    pub fn load(&self, files: &Map) {
        let mut all = Vec::new();
        files.for_each(&mut |bytes, name| {
            if let Some(name) = name.as_string() {
                all.push((name.into(), Uint8Array::new(&bytes).to_vec()));
            }
        });
        self.memory.load(all);
    }

    /// Runs the next task, and gives the files that it has changed. One that is gone has `undefined` for its bytes.
    pub fn attempt(&mut self) -> Map {
        self.attempt = self.host.next_store_task().map(|task| {
            let store_before = self.store.clone();
            let completion = task(&mut self.store);
            Attempt { task, store_before, completion }
        });
        let changes = Map::new();
        for (name, bytes) in self.memory.take_changes() {
            let bytes = bytes.as_deref().map(Uint8Array::from);
            changes.set(&name.to_string_lossy().as_ref().into(), &bytes.into());
        }
        changes
    }

    /// The attempt's changes are stored.
    pub fn succeed(&mut self) {
        if let Some(attempt) = self.attempt.take() {
            (attempt.completion)();
        }
    }

    /// The transaction has failed, before or after the attempt, and `files` are as they were. The task runs on a store
    /// that cannot be written, which knows what to do about that.
    pub fn fail(&mut self, files: &Map, is_full: bool) {
        let task = match self.attempt.take() {
            Some(attempt) => {
                self.store = attempt.store_before;
                Some(attempt.task)
            }
            None => self.host.next_store_task(),
        };
        self.load(files);
        self.memory.refuse_writes(Some(if is_full { ErrorKind::QuotaExceeded } else { ErrorKind::Unsupported }));
        if let Some(task) = task {
            task(&mut self.store)();
        }
        self.memory.refuse_writes(None);
    }
}
