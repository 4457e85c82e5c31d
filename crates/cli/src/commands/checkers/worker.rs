//! The engine's thinking thread, which does its jobs in the order in which they were asked for.

use std::sync::{Arc, Weak, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use solitaire_core::Control;
use solitaire_core::checkers::{Analysis, Level, Limit, Line, Machine};

use super::request::Bounds;
use crate::failure::{Failure, Result};
use crate::output::Output;

/// Work that takes long enough to be stopped.
#[derive(Clone, Copy)]
pub enum Task {
    Search(Bounds),
    Perft(u8),
}

pub enum Job {
    /// Start a new game with this seed.
    Reset(u64),
    /// Drop the sender, to show that everything before it is done.
    Signal(mpsc::Sender<()>),
    Run(Task, Line, Arc<Control>),
}

pub struct Worker {
    jobs: mpsc::Sender<Job>,
    thread: JoinHandle<Result>,
    /// A task's control lives until the task has answered.
    tasks: Vec<(Task, Weak<Control>)>,
}

impl Worker {
    pub fn spawn(level: Level, seed: u64, out: Output) -> Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let mut thinker = Thinker { machine: Machine::new(seed), level, out };
        let thread = thread::Builder::new().spawn(move || queue.into_iter().try_for_each(|job| thinker.work(job)));
        Ok(Self { jobs, thread: thread.map_err(|error| Failure::io("the search thread", &error))?, tasks: Vec::new() })
    }

    pub fn send(&self, job: Job) {
        // The thread leaves early only when it cannot write, which `finish` reports.
        self.jobs.send(job).ok();
    }

    pub fn start(&mut self, task: Task, line: &Line) {
        let control = Arc::new(Control::new());
        self.tasks.retain(|(_, control)| control.strong_count() > 0);
        self.tasks.push((task, Arc::downgrade(&control)));
        self.send(Job::Run(task, line.clone(), control));
    }

    pub fn is_busy(&self) -> bool {
        self.tasks.iter().any(|(_, control)| control.strong_count() > 0)
    }

    /// Waits for the jobs that have been sent.
    pub fn catch_up(&self) {
        let (signal, done) = mpsc::channel();
        self.send(Job::Signal(signal));
        done.recv().ok();
    }

    /// Stops the chosen tasks, be they running or waiting.
    pub fn stop(&self, is_chosen: impl Fn(Task) -> bool) {
        let chosen = self.tasks.iter().filter(|&&(task, _)| is_chosen(task));
        chosen.filter_map(|(_, control)| control.upgrade()).for_each(|control| control.stop());
        self.thread.thread().unpark();
    }

    /// Waits for the last answer.
    pub fn finish(self) -> Result {
        drop(self.jobs);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

struct Thinker {
    machine: Machine,
    level: Level,
    out: Output,
}

impl Thinker {
    fn work(&mut self, job: Job) -> Result {
        match job {
            Job::Reset(seed) => self.machine.reset(seed),
            Job::Signal(signal) => drop(signal),
            Job::Run(Task::Search(bounds), line, control) => self.search(bounds, &line, &control)?,
            Job::Run(Task::Perft(depth), line, control) => match line.position().perft(depth, &control) {
                Some(nodes) => self.out.text(format_args!("nodes {nodes}"))?,
                None => self.out.text("info string the count was stopped")?,
            },
        }
        Ok(())
    }

    fn search(&mut self, bounds: Bounds, line: &Line, control: &Control) -> Result {
        let (began, out, mut reported_nodes) = (Instant::now(), self.out, None);
        let mut report = |analysis: &Analysis| {
            let is_news = reported_nodes.replace(analysis.nodes) != Some(analysis.nodes);
            if is_news && out.text(info(analysis, began)).is_err() {
                control.stop();
            }
        };
        let found = if bounds == Bounds::default() {
            self.machine.consider(line, self.level, control, &mut report)
        } else {
            let is_time_up = || bounds.time.is_some_and(|time| began.elapsed() >= time);
            let depth = bounds.depth.and_then(|depth| depth.try_into().ok()).unwrap_or(u8::MAX);
            let limit = Limit::NONE.depth(depth).nodes(bounds.nodes.unwrap_or(u64::MAX)).until(&is_time_up);
            self.machine.search(line, limit, control, &mut report)
        };
        let Some(found) = found else { return out.text("bestmove none") };
        report(&found);
        while bounds.infinite && !control.is_stopped() {
            thread::park();
        }
        out.text(format_args!("bestmove {}", found.best))
    }
}

fn info(Analysis { score, depth, nodes, variation, .. }: &Analysis, began: Instant) -> String {
    let nps = u128::from(*nodes) * 1_000_000 / began.elapsed().as_micros().max(1);
    let moves: Vec<String> = variation.iter().map(ToString::to_string).collect();
    format!("info depth {depth} score cp {score} nodes {nodes} nps {nps} pv {}", moves.join(" "))
}
