//! Explains a checkers move: plays on after it and after the better one, and checks what is to be shown.

use super::cause::Comparison;
use super::continuation::Continuation;
use super::evaluation::{Evaluation, NODES};
use super::fault::{Fault, Reason};
use crate::checkers::{Line, Machine, Side};
use crate::{Control, Move, Squares};

/// Each line is followed for this many moves, and then through the captures that are pending.
const HORIZON: usize = 12;
/// A line's moves are first found by a search of this many nodes.
const QUICK_NODES: u64 = 4_000;

/// A move, and what the machine makes of the position after it.
pub struct Candidate {
    /// The move, and any that are known to follow it.
    pub moves: Vec<Move>,
    /// That of the position after the first move.
    pub evaluation: Evaluation,
}

impl Candidate {
    pub fn new(played: Move, evaluation: Evaluation) -> Self {
        Self { moves: [played].into_iter().chain(evaluation.best).collect(), evaluation }
    }

    pub fn search(start: &Line, played: Move, nodes: u64, machine: &mut Machine, control: &Control) -> Self {
        Self::new(played, Evaluation::of(&start.after(played), nodes, machine, control))
    }
}

/// A line under construction.
struct Playout {
    line: Continuation,
    /// How many of its moves need no further search.
    checked: usize,
}

impl Playout {
    fn new(start: &Line, moves: &[Move], machine: &mut Machine, control: &Control) -> Self {
        let mut playout = Self { line: Continuation::new(start, moves), checked: moves.len() };
        playout.extend(machine, control);
        playout
    }

    fn extend(&mut self, machine: &mut Machine, control: &Control) {
        while let Some(next) = best_move(self.line.line(self.line.len()), QUICK_NODES, machine, control)
            && (self.line.len() < HORIZON || next.is_jump())
        {
            self.line.push(next);
        }
    }

    /// Searches the defender's moves among the first `length` again, at full depth. If it finds a better one, it
    /// replaces the line from there on, and returns `false`.
    fn check(&mut self, length: usize, defender: Side, machine: &mut Machine, control: &Control) -> bool {
        // Whoever gives up pieces is defending, whichever side the line is meant to favour.
        let gain = self.line.gain(length);
        let loser = if gain < 0 { self.line.mover() } else { !self.line.mover() };
        while self.checked < length {
            let index = self.checked;
            self.checked += 1;
            let turn = self.line.position(index).turn();
            if (turn == defender || gain != 0 && turn == loser)
                && let Some(best) = best_move(self.line.line(index), NODES, machine, control)
                && best != self.line.moves()[index]
            {
                self.line.truncate(index);
                self.line.push(best);
                self.extend(machine, control);
                return false;
            }
        }
        true
    }
}

/// `None` in an ended game.
fn best_move(line: &Line, nodes: u64, machine: &mut Machine, control: &Control) -> Option<Move> {
    match line.position().legal_moves()[..] {
        [only] if line.ending().is_none() => Some(only),
        _ => machine.analyse(line, nodes, control).map(|found| found.best),
    }
}

/// What is wrong with `played` beside `better`, in a game that stands at `start` after `index` moves.
pub fn explain(
    index: usize,
    start: &Line,
    played: &Candidate,
    better: &Candidate,
    machine: &mut Machine,
    control: &Control,
) -> Fault {
    let mover = start.position().turn();
    let mut punishment = Playout::new(start, &played.moves, machine, control);
    let mut alternative = Playout::new(start, &better.moves, machine, control);
    let cause = loop {
        let cause = Comparison { played: &punishment.line, better: &alternative.line }.cause();
        // The move is blamed for several pieces only if the whole better line, checked too, does not lose them.
        let is_heavy_loss = cause.cost > 1 && matches!(cause.reason, Reason::LosesPieces { .. });
        let better_length = if is_heavy_loss { alternative.line.len() } else { cause.better_length };
        if punishment.check(cause.played_length, mover, machine, control)
            && alternative.check(better_length, !mover, machine, control)
        {
            break cause;
        }
    };
    let (reason, cost, cells) = match (better.evaluation.points(mover), played.evaluation.points(mover)) {
        (Some(1), Some(..=0)) => (Reason::ThrowsWin, 0, Squares::default()),
        (Some(0), Some(-1)) => (Reason::ThrowsDraw, 0, Squares::default()),
        _ => (cause.reason, cause.cost, cause.cells),
    };
    Fault {
        index,
        side: mover,
        is_turning_point: false,
        reason,
        cost,
        cells,
        punishment: punishment.line.moves()[..cause.played_length].to_vec(),
        line: alternative.line.moves()[..cause.better_length].to_vec(),
    }
}
