//! What the engine's search thread does for each task, and what it prints.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use solitaire_core::Control;
use solitaire_core::checkers::{Analysis, Level, Limit, Line, Machine, Position};

use super::handicap::Handicap;
use super::request::{Bounds, Check, Spin};
use crate::failure::Result;
use crate::output::Output;
use crate::view;

pub enum Task {
    /// Start a new game with this seed.
    Reset(u64),
    /// Drop the sender, to show that everything before it is done.
    Signal(mpsc::Sender<()>),
    Set(Spin, NonZeroUsize),
    Switch(Check, bool),
    Search(Bounds, Line, Arc<Job>),
    Count(u8, Position, Arc<Job>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum JobKind {
    Search,
    InfiniteSearch,
    Count,
}

/// What the reading side shares with a task that takes long enough to be stopped.
pub struct Job {
    pub kind: JobKind,
    pub control: Control,
    /// When the mover's clock began to run, which it does while a `go` waits its turn too. Not set while pondering.
    clock_started: OnceLock<Instant>,
}

impl Job {
    pub fn new(kind: JobKind) -> Self {
        Self { kind, control: Control::new(), clock_started: OnceLock::new() }
    }

    pub fn start_clock(&self) {
        self.clock_started.get_or_init(Instant::now);
    }

    /// Whether it may not answer before a `stop` or a `ponderhit`.
    pub fn waits_for_input(&self) -> bool {
        match self.kind {
            JobKind::Search => self.clock_started.get().is_none(),
            JobKind::InfiniteSearch => true,
            JobKind::Count => false,
        }
    }

    /// Whether a search that began at `began` has had its time.
    fn is_late(&self, bounds: &Bounds, began: Instant) -> bool {
        let Some(&clock_started) = self.clock_started.get() else { return false };
        let has_passed = |time: Option<Duration>, since: Instant| time.is_some_and(|time| since.elapsed() >= time);
        has_passed(bounds.allowance, clock_started) || has_passed(bounds.time, began.max(clock_started))
    }
}

pub struct Searcher {
    machine: Machine,
    handicap: Option<Handicap>,
    /// How many moves a search at full strength reports.
    best_moves: NonZeroUsize,
    /// Whether `bestmove` also names the reply to ponder on.
    names_reply: bool,
    /// Whether a forced finish is reported as `score mate`.
    scores_mate: bool,
    out: Output,
}

impl Searcher {
    pub fn new(machine: Machine, handicap: Option<Handicap>, out: Output) -> Self {
        Self { machine, handicap, best_moves: NonZeroUsize::MIN, names_reply: false, scores_mate: false, out }
    }

    pub fn work(&mut self, task: Task) -> Result {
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
            Task::Switch(Check::Ponder, is_on) => self.names_reply = is_on,
            Task::Switch(Check::ScoreMate, is_on) => self.scores_mate = is_on,
            Task::Search(bounds, line, job) => {
                let found = self.search(&bounds, &line, &job);
                while job.waits_for_input() && !job.control.is_stopped() {
                    thread::park();
                }
                self.out.text(self.best_move(found.first()))?;
            }
            Task::Count(depth, position, job) => match position.perft(depth, &job.control) {
                Some(nodes) => self.out.text(format_args!("nodes {nodes}"))?,
                None => self.out.text("info string the count was stopped")?,
            },
        }
        Ok(())
    }

    /// A limit asks for full strength. A clock only says how long a player may take, so it leaves a handicap in force.
    fn handicap_within(&self, bounds: &Bounds) -> Option<Handicap> {
        match bounds {
            Bounds { time: None, depth: None, nodes: None, mate: None, infinite: false, allowance, .. } => {
                self.handicap.or(allowance.is_none().then_some(Handicap::Level(Level::default())))
            }
            _ => None,
        }
    }

    /// Reports each iteration, and returns the best moves. There are none in an ended game.
    fn search(&mut self, bounds: &Bounds, line: &Line, job: &Job) -> Vec<Analysis> {
        let began = Instant::now();
        let Self { out, scores_mate, .. } = *self;
        let handicap = self.handicap_within(bounds);
        let count = if handicap.is_some() { NonZeroUsize::MIN } else { self.best_moves };
        let has_found_mate = Cell::new(false);
        let mut reported_nodes = None;
        let mut report = |pass: &[Analysis]| {
            let Some(best) = pass.first() else { return };
            let is_new = reported_nodes.replace(best.nodes) != Some(best.nodes);
            let tell = |(found, place)| out.text(info(found, (count.get() > 1).then_some(place), scores_mate, began));
            if is_new && pass.iter().zip(1..).try_for_each(tell).is_err() {
                job.control.stop();
            }
            let moves_to_win = moves_to_mate(best.score).and_then(|moves| u64::try_from(moves).ok());
            has_found_mate.set(moves_to_win.zip(bounds.mate).is_some_and(|(moves, most)| moves <= most));
        };
        let is_over = || has_found_mate.get() || job.is_late(bounds, began);
        let nodes = bounds.nodes.unwrap_or(u64::MAX);
        let limit = Limit::NONE.depth(greatest_depth(bounds, line)).nodes(nodes).until(&is_over).among(&bounds.among);
        let limit = handicap.map_or(limit, |handicap| handicap.on(limit));
        let found = self.machine.search_best(line, count, limit, &job.control, &mut report);
        report(&found);
        found
    }

    fn best_move(&self, found: Option<&Analysis>) -> String {
        let Some(Analysis { best, variation, .. }) = found else { return "bestmove none".to_owned() };
        match variation.get(1) {
            Some(reply) if self.names_reply => format!("bestmove {best} ponder {reply}"),
            _ => format!("bestmove {best}"),
        }
    }
}

fn greatest_depth(bounds: &Bounds, line: &Line) -> u8 {
    let wastes_the_clock = bounds.allowance.is_some() && line.position().legal_moves().len() == 1;
    if wastes_the_clock {
        return 1;
    }
    // A win in n moves is about 2n deep, but the search looks less deeply at moves that seem poor.
    let for_mate = bounds.mate.map(|moves| moves.saturating_mul(4).saturating_add(4));
    let depth = bounds.depth.into_iter().chain(for_mate).min();
    depth.and_then(|depth| depth.try_into().ok()).unwrap_or(u8::MAX)
}

/// In how many of its own moves the side to move wins by force, or, below zero, loses.
fn moves_to_mate(score: i32) -> Option<i32> {
    let moves_of_both_sides = Analysis::WIN - score.abs();
    (score.abs() > Analysis::DECIDED).then_some(score.signum() * ((moves_of_both_sides + 1) / 2))
}

fn info(found: &Analysis, place: Option<usize>, scores_mate: bool, began: Instant) -> String {
    let Analysis { score, depth, nodes, variation, .. } = found;
    let place = place.map(|place| format!(" multipv {place}")).unwrap_or_default();
    let score = match moves_to_mate(*score) {
        Some(moves) if scores_mate => format!("mate {moves}"),
        _ => format!("cp {score}"),
    };
    let elapsed = began.elapsed();
    let nps = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1);
    let time = elapsed.as_millis();
    format!("info depth {depth}{place} score {score} nodes {nodes} nps {nps} time {time} pv {}", view::list(variation))
}
