//! The engine's search thread, which does its tasks in the order in which they were asked for.

use std::num::NonZeroUsize;
use std::sync::{Arc, Weak, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use solitaire_core::Control;
use solitaire_core::checkers::{Analysis, Level, Limit, Line, Machine, Position};

use super::handicap::Handicap;
use super::request::{Bounds, Spin};
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::values::new_machine;
use crate::view;

/// The kinds of task that take long enough to be stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum TaskKind {
    Search,
    InfiniteSearch,
    Count,
}

pub enum Task {
    /// Start a new game with this seed.
    Reset(u64),
    /// Drop the sender, to show that everything before it is done.
    Signal(mpsc::Sender<()>),
    Set(Spin, NonZeroUsize),
    Search(Bounds, Line, Arc<Control>),
    Count(u8, Position, Arc<Control>),
}

pub struct Worker {
    tasks: mpsc::Sender<Task>,
    thread: JoinHandle<Result>,
    /// A task's control lives until the task has answered.
    controls: Vec<(TaskKind, Weak<Control>)>,
}

impl Worker {
    pub fn spawn(handicap: Option<Handicap>, seed: u64, out: Output) -> Result<Self> {
        let (tasks, queue) = mpsc::channel();
        let mut searcher = Searcher { machine: new_machine(seed)?, handicap, best_moves: NonZeroUsize::MIN, out };
        let thread = thread::Builder::new().spawn(move || queue.into_iter().try_for_each(|task| searcher.work(task)));
        Ok(Self {
            tasks,
            thread: thread.map_err(|error| Failure::io("the search thread", &error))?,
            controls: Vec::new(),
        })
    }

    pub fn send(&self, task: Task) {
        // The thread leaves early only when it cannot write, which `finish` reports.
        self.tasks.send(task).ok();
    }

    /// The control of a task that is about to be sent.
    pub fn new_control(&mut self, kind: TaskKind) -> Arc<Control> {
        let control = Arc::new(Control::new());
        self.controls.retain(|(_, control)| control.strong_count() > 0);
        self.controls.push((kind, Arc::downgrade(&control)));
        control
    }

    pub fn is_busy(&self) -> bool {
        self.controls.iter().any(|(_, control)| control.strong_count() > 0)
    }

    /// Waits for the tasks that have been sent.
    pub fn catch_up(&self) {
        let (signal, done) = mpsc::channel();
        self.send(Task::Signal(signal));
        done.recv().ok();
    }

    /// Stops the chosen tasks, be they running or waiting.
    pub fn stop(&self, is_chosen: impl Fn(TaskKind) -> bool) {
        let chosen = self.controls.iter().filter(|&&(kind, _)| is_chosen(kind));
        for control in chosen.filter_map(|(_, control)| control.upgrade()) {
            control.stop();
        }
        self.thread.thread().unpark();
    }

    /// Waits for the last answer.
    pub fn finish(self) -> Result {
        drop(self.tasks);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

struct Searcher {
    machine: Machine,
    handicap: Option<Handicap>,
    /// How many moves a search at full strength reports.
    best_moves: NonZeroUsize,
    out: Output,
}

impl Searcher {
    fn work(&mut self, task: Task) -> Result {
        match task {
            Task::Reset(seed) => self.machine.reset(seed),
            Task::Signal(signal) => drop(signal),
            Task::Set(Spin::MultiPv, count) => self.best_moves = count,
            Task::Set(spin, value) => {
                let set = if matches!(spin, Spin::Hash) { Machine::set_hash } else { Machine::set_threads };
                if !set(&mut self.machine, value) {
                    self.out.text(format_args!("info string there is not enough memory for {spin:?} {value}"))?;
                }
            }
            Task::Search(bounds, line, control) => self.search(&bounds, &line, &control)?,
            Task::Count(depth, position, control) => match position.perft(depth, &control) {
                Some(nodes) => self.out.text(format_args!("nodes {nodes}"))?,
                None => self.out.text("info string the count was stopped")?,
            },
        }
        Ok(())
    }

    /// A limit asks for full strength. A clock only says how long a player may take, so it leaves a handicap in force.
    fn handicap_within(&self, bounds: &Bounds) -> Option<Handicap> {
        match bounds {
            Bounds { time: None, depth: None, nodes: None, infinite: false, deadline, .. } => {
                self.handicap.or(deadline.is_none().then_some(Handicap::Level(Level::default())))
            }
            _ => None,
        }
    }

    fn search(&mut self, bounds: &Bounds, line: &Line, control: &Control) -> Result {
        let began = Instant::now();
        let out = self.out;
        let handicap = self.handicap_within(bounds);
        let count = if handicap.is_some() { NonZeroUsize::MIN } else { self.best_moves };
        let mut reported_nodes = None;
        let mut report = |pass: &[Analysis]| {
            let is_new = reported_nodes.replace(pass[0].nodes) != Some(pass[0].nodes);
            let tell = |(found, place)| out.text(info(found, (count.get() > 1).then_some(place), began));
            if is_new && pass.iter().zip(1..).try_for_each(tell).is_err() {
                control.stop();
            }
        };
        let deadline = bounds.time.and_then(|time| began.checked_add(time)).into_iter().chain(bounds.deadline).min();
        let is_time_up = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let wastes_the_clock = bounds.deadline.is_some() && line.position().legal_moves().len() == 1;
        let depth =
            if wastes_the_clock { 1 } else { bounds.depth.and_then(|it| it.try_into().ok()).unwrap_or(u8::MAX) };
        let limit =
            Limit::NONE.depth(depth).nodes(bounds.nodes.unwrap_or(u64::MAX)).until(&is_time_up).among(&bounds.among);

        let limit = handicap.map_or(limit, |handicap| handicap.on(limit));
        let found = self.machine.search_best(line, count, limit, control, &mut report);
        let Some(Analysis { best, .. }) = found.first() else { return out.text("bestmove none") };
        report(&found);
        while bounds.infinite && !control.is_stopped() {
            thread::park();
        }
        out.text(format_args!("bestmove {best}"))
    }
}

fn info(Analysis { score, depth, nodes, variation, .. }: &Analysis, place: Option<usize>, began: Instant) -> String {
    let nps = u128::from(*nodes) * 1_000_000 / began.elapsed().as_micros().max(1);
    let place = place.map(|place| format!(" multipv {place}")).unwrap_or_default();
    format!("info depth {depth}{place} score cp {score} nodes {nodes} nps {nps} pv {}", view::list(variation))
}
