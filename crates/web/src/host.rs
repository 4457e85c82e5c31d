//! The model's slow work, as requests that the page's scripts collect after each frame.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use solitaire_app::FileResult;
use solitaire_app::task::{self, Host, StoreTask, TaskHandle, TaskSender};

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// Each lane has a worker of its own, so that stopping a hint does not make the machine forget.
    Think {
        id: u32,
        lane: &'static str,
        task: String,
    },
    Stop {
        id: u32,
    },
    VisitStore,
    ChooseFile,
    Copy {
        text: String,
        as_link: bool,
        to_share_sheet: bool,
    },
    Paste,
    Install,
    Download {
        name: String,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Default)]
pub struct BrowserHost(Arc<Mutex<Pending>>);

#[derive(Default)]
struct Pending {
    requests: Vec<Request>,
    store_tasks: VecDeque<StoreTask>,
    searches: BTreeMap<u32, Arc<TaskSender<String>>>,
    last_id: u32,
}

impl BrowserHost {
    /// What has been asked since the last call, with a stop for each task that nobody waits for any more.
    pub fn take_requests(&self) -> Vec<Request> {
        let Pending { requests, searches, .. } = &mut *self.pending();
        let dropped = searches.extract_if(.., |_, sender| sender.control.is_stopped());
        requests.drain(..).chain(dropped.map(|(id, _)| Request::Stop { id })).collect()
    }

    pub fn next_store_task(&self) -> Option<StoreTask> {
        self.pending().store_tasks.pop_front()
    }

    pub fn relay_progress(&self, id: u32, share: f32) {
        if let Some(sender) = self.pending().searches.get(&id) {
            sender.control.set_progress(share);
        }
    }

    /// Anything but an answer in JSON means that the worker has failed.
    pub fn relay_answer(&self, id: u32, answer: &str) {
        if let Some(sender) = self.pending().searches.remove(&id) {
            sender.send(answer.to_owned());
        }
    }

    /// The browser does the rest, and tells the player itself.
    fn hand_over(&self, request: Request) -> TaskHandle<FileResult> {
        self.pending().requests.push(request);
        TaskHandle::done(FileResult::Nothing)
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for BrowserHost {
    fn search(&self, task: task::Request) -> TaskHandle<String> {
        let (handle, sender) = TaskHandle::new();
        let lane = if matches!(task, task::Request::MachineMove(_) | task::Request::OfferDraw(_)) {
            "machine"
        } else {
            "coach"
        };
        let mut pending = self.pending();
        pending.last_id += 1;
        let id = pending.last_id;
        pending.searches.insert(id, sender);
        pending.requests.push(Request::Think { id, lane, task: serde_json::to_string(&task).unwrap_or_default() });
        handle
    }

    fn run(&self, task: StoreTask) {
        let mut pending = self.pending();
        pending.store_tasks.push_back(task);
        pending.requests.push(Request::VisitStore);
    }

    fn choose_file(&self, _: solitaire_core::Language) -> TaskHandle<FileResult> {
        self.hand_over(Request::ChooseFile)
    }

    fn save_file(&self, _: String, name: String, bytes: Vec<u8>) -> TaskHandle<FileResult> {
        self.hand_over(Request::Download { name, bytes })
    }
}
