//! The best finish of a position on any board, and the jumps that keep it.

use super::english::{self, EnglishOracle};
use super::estimate::Estimate;
use crate::Control;
use crate::grid::Move;
use crate::peg::table::Finish;
use crate::peg::{Board, Position, ProgressMonitor, Unanswered};

/// The best that can be made of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// The fewest pegs that can be left.
    pub best: u8,
    /// Whether `best` is proved, as it always is on the 33-hole board. If not, it is the best finish that was found.
    pub exact: bool,
    /// Whether one peg can be left in the centre of the 33-hole board.
    pub in_centre: bool,
    /// Jumps that leave `best` pegs, ending in the centre where that can be done.
    pub line: Vec<Move>,
}

/// Solves any position. The same position always gets the same line.
pub fn solve(position: Position, control: &Control) -> Result<Solution, Unanswered> {
    solve_within(position, ProgressMonitor::new(control))
}

/// [`solve`] as one stage of a longer computation.
pub(super) fn solve_within(position: Position, monitor: ProgressMonitor) -> Result<Solution, Unanswered> {
    let estimate = if position.board() == Board::ENGLISH {
        english::solve(position, monitor)?
    } else {
        Estimates::default().search(position, monitor)?
    };
    monitor.finish()?;
    Ok(Solution {
        best: estimate.found.pegs(),
        exact: estimate.is_exact(),
        in_centre: estimate.found == Finish::PERFECT,
        line: estimate.line,
    })
}

/// The fewest pegs that can be left lie between these two.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    /// No line leaves fewer.
    pub lower_bound: u8,
    /// A line was found that leaves this many.
    pub found: u8,
}

/// Answers questions about one position and all that it leads to.
pub(crate) struct Oracle<'a> {
    method: Method,
    monitor: ProgressMonitor<'a>,
}

enum Method {
    English(EnglishOracle),
    Other(Estimates),
}

impl<'a> Oracle<'a> {
    pub fn new(start: Position, monitor: ProgressMonitor<'a>) -> Self {
        let is_english = start.board() == Board::ENGLISH;
        let method =
            if is_english { Method::English(EnglishOracle::new(start)) } else { Method::Other(Estimates::default()) };
        Self { method, monitor }
    }

    pub fn bounds(&mut self, position: Position) -> Result<Bounds, Unanswered> {
        match &mut self.method {
            Method::English(english) => {
                let best = english.finish(position, self.monitor)?.pegs();
                Ok(Bounds { lower_bound: best, found: best })
            }
            Method::Other(estimates) => {
                let estimate = estimates.get(position, self.monitor)?;
                Ok(Bounds { lower_bound: estimate.lower_bound.pegs(), found: estimate.found.pegs() })
            }
        }
    }

    /// Like [`bounds`](Self::bounds), but spends up to some seconds more on whether one peg can be left.
    pub fn settle_one_peg(&mut self, position: Position) -> Result<Bounds, Unanswered> {
        if let Method::Other(estimates) = &mut self.method {
            estimates.get(position, self.monitor)?.settle_one_peg(self.monitor)?;
        }
        self.bounds(position)
    }

    /// A jump that keeps the best finish found, and the centre if that can be had. `None` if none is legal.
    pub fn best_jump(&mut self, position: Position) -> Result<Option<Move>, Unanswered> {
        match &mut self.method {
            Method::English(english) => english.best_jump(position, self.monitor),
            Method::Other(estimates) => Ok(estimates.get(position, self.monitor)?.line.first().copied()),
        }
    }
}

/// The estimates of the positions that were asked about. Each speeds up the search of those a jump away.
#[derive(Default)]
struct Estimates {
    known: Vec<Estimate>,
    /// An exhaustive search was too large. The next would most likely be too, and a review asks for dozens.
    gave_up: bool,
}

impl Estimates {
    fn get(&mut self, position: Position, monitor: ProgressMonitor) -> Result<&mut Estimate, Unanswered> {
        monitor.check()?;
        if let Some(index) = self.known.iter().position(|known| known.start == position) {
            return Ok(&mut self.known[index]);
        }
        let estimate = self.search(position, monitor)?;
        Ok(self.known.push_mut(estimate))
    }

    fn search(&mut self, position: Position, monitor: ProgressMonitor) -> Result<Estimate, Unanswered> {
        let mut estimate = Estimate::new(position);
        for known in &self.known {
            if let Some(jump) = position.jump_to(known.start) {
                estimate.offer([&[jump], &known.line[..]].concat());
            } else if let Some(jump) = known.start.jump_to(position) {
                estimate.lower_bound = estimate.lower_bound.max(known.lower_bound);
                if let Some(rest) = known.line.strip_prefix(&[jump]) {
                    estimate.offer(rest.to_vec());
                }
            }
        }
        estimate.beam_search(&[32, 256, 2048], monitor)?;
        if !self.gave_up {
            estimate.beam_search(&[16_384], monitor)?;
            estimate.exhaustive_search(monitor)?;
            self.gave_up = !estimate.is_exact();
        }
        Ok(estimate)
    }
}
