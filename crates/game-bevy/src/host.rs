//! The model's slow work on threads, which wake the window when they have news.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use solitaire_app::session::Session;
use solitaire_app::task::{Engines, Host, Request, StoreTask, TaskHandle};
use solitaire_app::{FileResult, Model, Now, Options};
use solitaire_assets::Translator;
use solitaire_core::Language;
use solitaire_core::store::Store;

use crate::files;
use crate::waker::Waker;

struct ThreadHost {
    engines: Arc<Engines>,
    /// To the thread that owns the store.
    store_tasks: Sender<StoreTask>,
    data_dir: PathBuf,
    waker: Waker,
}

/// Reads the data folder, and opens on what was left there.
pub fn open(data_dir: PathBuf, options: Options, waker: Waker, now: Now) -> Model {
    let mut store = Store::new(data_dir.clone());
    let (store_tasks, queue) = mpsc::channel::<StoreTask>();
    let session = Session::open(&mut store, options.seed, now.instant);
    let host = ThreadHost { engines: Arc::default(), store_tasks, data_dir, waker: waker.clone() };
    std::thread::spawn(move || {
        for task in queue {
            task(&mut store)();
            waker.wake();
        }
    });
    Model::new(session, Box::new(host), options, now)
}

impl Host for ThreadHost {
    fn search(&self, request: Request) -> TaskHandle<String> {
        let engines = self.engines.clone();
        self.waker.spawn(move |control| engines.answer(&request, control))
    }

    fn run(&self, task: StoreTask) {
        self.store_tasks.send(task).ok();
    }

    fn choose_file(&self, language: Language) -> TaskHandle<FileResult> {
        self.waker.spawn(move |_| files::choose(&Translator::new(language)))
    }

    fn save_file(&self, title: String, name: String, bytes: Vec<u8>) -> TaskHandle<FileResult> {
        let exports = self.data_dir.join("exports");
        self.waker.spawn(move |_| files::save(&title, &name, &bytes, &exports))
    }
}
