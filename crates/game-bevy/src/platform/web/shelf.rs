//! The store on a copy of the browser's database. An errand runs inside one of its transactions, and its result
//! counts only once that has been committed.

use std::io::ErrorKind;

use js_sys::{Map, Uint8Array};
use solitaire_core::midend::Midend;
use solitaire_core::store::{Memory, Store};
use wasm_bindgen::prelude::*;

use super::host::Outbox;
use crate::model::Errand;
use crate::model::host::Handover;

/// Files are passed as a map from names to bytes.
#[wasm_bindgen]
pub struct Shelf {
    memory: Memory,
    store: Store,
    outbox: Outbox,
    attempt: Option<Attempt>,
}

struct Attempt {
    errand: Errand,
    store_before: Store,
    handover: Handover,
}

impl Shelf {
    /// What opening has to mend is committed with the first errand.
    pub fn open(&mut self, seed: u64, now: web_time::Instant) -> (Midend, Outbox) {
        (Midend::open(&mut self.store, seed, now), self.outbox.clone())
    }
}

#[wasm_bindgen]
impl Shelf {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let memory = Memory::default();
        Self { store: Store::in_memory(&memory), memory, outbox: Outbox::default(), attempt: None }
    }

    /// Makes these the only files.
    pub fn load(&self, files: &Map) {
        let mut all = Vec::new();
        files.for_each(&mut |bytes, name| {
            all.extend(name.as_string().map(|name| (name.into(), Uint8Array::new(&bytes).to_vec())))
        });
        self.memory.load(all);
    }

    /// Runs the next errand, and gives the files that it has changed. One that is gone has `undefined` for its bytes.
    pub fn attempt(&mut self) -> Map {
        self.attempt = self.outbox.next_errand().map(|errand| {
            let store_before = self.store.clone();
            Attempt { handover: errand(&mut self.store), errand, store_before }
        });
        let changes = Map::new();
        for (name, bytes) in self.memory.take_changes() {
            changes
                .set(&name.to_string_lossy().as_ref().into(), &bytes.map(|bytes| Uint8Array::from(&bytes[..])).into());
        }
        changes
    }

    /// The attempt's changes are stored.
    pub fn succeed(&mut self) {
        self.attempt.take().into_iter().for_each(|attempt| (attempt.handover)());
    }

    /// The transaction has failed, before or after the attempt, and `files` are as they were. The errand runs on a
    /// store that cannot be written, which knows what to do about that.
    pub fn fail(&mut self, files: &Map, is_full: bool) {
        let errand = self.attempt.take().map(|attempt| {
            self.store = attempt.store_before;
            attempt.errand
        });
        self.load(files);
        self.memory.refuse_writes(Some(if is_full { ErrorKind::QuotaExceeded } else { ErrorKind::Unsupported }));
        errand.or_else(|| self.outbox.next_errand()).into_iter().for_each(|errand| errand(&mut self.store)());
        self.memory.refuse_writes(None);
    }
}
