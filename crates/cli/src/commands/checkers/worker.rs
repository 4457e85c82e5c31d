//! The engine's search thread, which does its tasks in the order in which they were asked for.

use std::sync::{Arc, Weak, mpsc};
use std::thread::{self, JoinHandle};

use super::handicap::Handicap;
use super::searcher::{Job, Searcher, Task};
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::values::new_machine;

pub struct Worker {
    tasks: mpsc::Sender<Task>,
    thread: JoinHandle<Result>,
    /// A job lives until it has answered.
    jobs: Vec<Weak<Job>>,
}

impl Worker {
    pub fn spawn(handicap: Option<Handicap>, seed: u64, out: Output) -> Result<Self> {
        let (tasks, queue) = mpsc::channel();
        let mut searcher = Searcher::new(new_machine(seed)?, handicap, out);
        let thread = thread::Builder::new().spawn(move || queue.into_iter().try_for_each(|task| searcher.work(task)));
        Ok(Self { tasks, thread: thread.map_err(|error| Failure::io("the search thread", &error))?, jobs: Vec::new() })
    }

    pub fn send(&self, task: Task) {
        // The thread leaves early only when it cannot write, which `finish` reports.
        self.tasks.send(task).ok();
    }

    /// Keeps in touch with the job of a task that is about to be sent.
    pub fn track(&mut self, job: Job) -> Arc<Job> {
        let job = Arc::new(job);
        self.jobs.retain(|job| job.strong_count() > 0);
        self.jobs.push(Arc::downgrade(&job));
        job
    }

    /// The jobs that are running or waiting.
    fn jobs(&self) -> impl Iterator<Item = Arc<Job>> {
        self.jobs.iter().filter_map(Weak::upgrade)
    }

    pub fn is_busy(&self) -> bool {
        self.jobs().next().is_some()
    }

    /// Waits for the tasks that have been sent.
    pub fn catch_up(&self) {
        let (signal, done) = mpsc::channel();
        self.send(Task::Signal(signal));
        done.recv().ok();
    }

    pub fn stop(&self, is_chosen: impl Fn(&Job) -> bool) {
        for job in self.jobs().filter(|job| is_chosen(job)) {
            job.control.stop();
        }
        self.thread.thread().unpark();
    }

    /// Turns pondering into an ordinary search.
    pub fn start_clocks(&self) {
        for job in self.jobs() {
            job.start_clock();
        }
        self.thread.thread().unpark();
    }

    /// Waits for the last answer.
    pub fn finish(self) -> Result {
        drop(self.tasks);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
