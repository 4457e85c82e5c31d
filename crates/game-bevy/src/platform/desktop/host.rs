//! The model's slow work on threads, which wake the window when they have news.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use bevy::prelude::Resource;
use solitaire_core::Control;
use solitaire_core::midend::{Midend, Task, Thinker};
use solitaire_core::store::Store;

use super::files;
use crate::model::{Errand, Host, Job, Model, Options, Outcome, Thinking};

/// Makes the window run a frame.
#[derive(Resource, Clone)]
pub struct Waker(pub Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        self.0();
    }

    /// Does `work` on a thread of its own, and then wakes the window.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Control) -> T + Send + 'static) -> Job<T> {
        let ((job, reply), waker) = (Job::new(), self.clone());
        std::thread::spawn(move || {
            reply.send(work(&reply.control));
            waker.wake();
        });
        job
    }
}

struct Threads {
    thinker: Arc<Thinker>,
    /// To the thread that owns the store.
    errands: Sender<Errand>,
    data_dir: PathBuf,
    waker: Waker,
}

/// Reads the data folder, and opens on what was left there.
pub fn open(data_dir: PathBuf, options: Options, waker: Waker, now: Instant) -> Model {
    let (mut store, (errands, queue)) = (Store::new(data_dir.clone()), mpsc::channel::<Errand>());
    let midend = Midend::open(&mut store, options.seed, now);
    let host = Threads { thinker: Arc::default(), errands, data_dir, waker: waker.clone() };
    std::thread::spawn(move || {
        for errand in queue {
            errand(&mut store)();
            waker.wake();
        }
    });
    Model::new(midend, Box::new(host), options, now)
}

impl Host for Threads {
    fn think(&self, task: Task) -> Thinking {
        let thinker = self.thinker.clone();
        self.waker.spawn(move |control| thinker.run(&task, control))
    }

    fn run(&self, errand: Errand) {
        self.errands.send(errand).ok();
    }

    fn choose_file(&self, title: String) -> Job<Outcome> {
        self.waker.spawn(move |_| files::choose(&title))
    }

    fn save_file(&self, title: String, name: String, bytes: Vec<u8>) -> Job<Outcome> {
        let exports = self.data_dir.join("exports");
        self.waker.spawn(move |_| files::save(&title, &name, &bytes, &exports))
    }
}
