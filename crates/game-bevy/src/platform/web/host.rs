//! The model's slow work, as requests that the page's scripts collect after each frame.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use solitaire_core::midend::{Answer, Failure, Task};

use crate::model::host::Reply;
use crate::model::{Errand, Host, Job, Outcome, Thinking};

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
    },
    Paste,
    Download {
        name: String,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Default)]
pub struct Outbox(Arc<Mutex<Pending>>);

#[derive(Default)]
struct Pending {
    requests: Vec<Request>,
    errands: VecDeque<Errand>,
    thinking: BTreeMap<u32, Arc<Reply<Result<Answer, Failure>>>>,
    last_id: u32,
}

impl Outbox {
    /// What has been asked since the last call, with a stop for each task that nobody waits for any more.
    pub fn take_requests(&self) -> Vec<Request> {
        let Pending { requests, thinking, .. } = &mut *self.pending();
        let dropped = thinking.extract_if(.., |_, reply| reply.control.is_stopped());
        requests.drain(..).chain(dropped.map(|(id, _)| Request::Stop { id })).collect()
    }

    pub fn next_errand(&self) -> Option<Errand> {
        self.pending().errands.pop_front()
    }

    pub fn relay_progress(&self, id: u32, share: f32) {
        self.pending().thinking.get(&id).inspect(|reply| reply.control.relay(share));
    }

    /// Anything but an answer in JSON means that the worker has failed.
    pub fn relay_answer(&self, id: u32, answer: &str) {
        if let Some(reply) = self.pending().thinking.remove(&id) {
            reply.send(serde_json::from_str(answer).unwrap_or(Err(Failure::Crashed)));
        }
    }

    /// The browser does the rest, and tells the player itself.
    fn hand_over(&self, request: Request) -> Job<Outcome> {
        self.pending().requests.push(request);
        Job::done(Outcome::Nothing)
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for Outbox {
    fn think(&self, task: Task) -> Thinking {
        let ((job, reply), mut pending) = (Job::new(), self.pending());
        pending.last_id += 1;
        let (id, lane) = (pending.last_id, if matches!(task, Task::Reply { .. }) { "machine" } else { "coach" });
        pending.thinking.insert(id, reply);
        pending.requests.push(Request::Think { id, lane, task: serde_json::to_string(&task).unwrap_or_default() });
        job
    }

    fn run(&self, errand: Errand) {
        let mut pending = self.pending();
        pending.errands.push_back(errand);
        pending.requests.push(Request::VisitStore);
    }

    fn choose_file(&self, _: String) -> Job<Outcome> {
        self.hand_over(Request::ChooseFile)
    }

    fn save_file(&self, _: String, name: String, bytes: Vec<u8>) -> Job<Outcome> {
        self.hand_over(Request::Download { name, bytes })
    }
}
