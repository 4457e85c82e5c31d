//! The best finish of a position on any board, and the jumps that keep it.

use super::english::{self, English};
use super::estimate::Estimate;
use crate::Control;
use crate::grid::Move;
use crate::peg::table::Finish;
use crate::peg::{Board, Position, Unanswered, Watch};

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
    /// Jumps that leave so few, ending in the centre where that can be done.
    pub line: Vec<Move>,
}

/// Solves any position. The same position always gets the same line.
pub fn solve(position: Position, control: &Control) -> Result<Solution, Unanswered> {
    let watch = Watch::new(control);
    let estimate = if position.board() == Board::ENGLISH {
        english::solve(position, watch)?
    } else {
        Estimates::default().search(position, watch)?
    };
    let (exact, Estimate { found, line, .. }) = (estimate.is_exact(), estimate);
    watch.finish().map(|()| Solution { best: found.pegs(), exact, in_centre: found == Finish::PERFECT, line })
}

/// The fewest pegs that can be left lie between these two.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    /// No line leaves fewer.
    pub floor: u8,
    /// Some line leaves so many.
    pub found: u8,
}

/// Answers for one position and for all that it leads to.
pub(crate) struct Oracle<'a> {
    method: Method,
    watch: Watch<'a>,
}

enum Method {
    English(English),
    Other(Estimates),
}

impl<'a> Oracle<'a> {
    pub fn new(start: Position, watch: Watch<'a>) -> Self {
        let is_english = start.board() == Board::ENGLISH;
        let method =
            if is_english { Method::English(English::new(start)) } else { Method::Other(Estimates::default()) };
        Self { method, watch }
    }

    pub fn bounds(&mut self, position: Position) -> Result<Bounds, Unanswered> {
        let (floor, found) = match &mut self.method {
            Method::English(english) => english.finish(position, self.watch).map(|finish| (finish, finish))?,
            Method::Other(estimates) => estimates.get(position, self.watch).map(|known| (known.floor, known.found))?,
        };
        Ok(Bounds { floor: floor.pegs(), found: found.pegs() })
    }

    /// A jump that keeps the best finish found, and the centre if that can be had. `None` if none is legal.
    pub fn best_jump(&mut self, position: Position) -> Result<Option<Move>, Unanswered> {
        match &mut self.method {
            Method::English(english) => english.best_jump(position, self.watch),
            Method::Other(estimates) => Ok(estimates.get(position, self.watch)?.line.first().copied()),
        }
    }
}

/// The positions that were asked about. Each tells something of those a jump away.
#[derive(Default)]
struct Estimates {
    known: Vec<Estimate>,
    /// A proof was too large. The next would most likely be so too, and a review asks for dozens.
    gave_up: bool,
}

impl Estimates {
    fn get(&mut self, position: Position, watch: Watch) -> Result<&Estimate, Unanswered> {
        watch.check()?;
        let index = self.known.iter().position(|known| known.start == position).unwrap_or(self.known.len());
        if index == self.known.len() {
            let estimate = self.search(position, watch)?;
            self.known.push(estimate);
        }
        Ok(&self.known[index])
    }

    fn search(&mut self, position: Position, watch: Watch) -> Result<Estimate, Unanswered> {
        let mut estimate = Estimate::new(position);
        for known in &self.known {
            if let Some(jump) = position.jump_to(known.start) {
                estimate.offer([&[jump], &known.line[..]].concat());
            } else if let Some(jump) = known.start.jump_to(position) {
                estimate.floor = estimate.floor.max(known.floor);
                known.line.strip_prefix(&[jump]).into_iter().for_each(|rest| estimate.offer(rest.to_vec()));
            }
        }
        estimate.beam(&[32, 256, 2048], watch)?;
        if !self.gave_up {
            estimate.beam(&[16_384], watch)?;
            estimate.exhaust(watch)?;
            self.gave_up = !estimate.is_exact();
        }
        Ok(estimate)
    }
}
