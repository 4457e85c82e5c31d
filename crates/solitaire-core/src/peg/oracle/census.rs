//! The positions of a level from which it can still be won.

use std::num::NonZeroUsize;

use super::tally;
use crate::Control;
use crate::grid::Squares;
use crate::peg::geometry::{CENTRE, Class, complement};
use crate::peg::table::{Index, Leads, Means};
use crate::peg::{Board, Level, Unanswered, Watch};

/// How many of a level's positions can still be won, symmetric ones counted once. To win is to finish in the
/// centre of the 33-hole board, or with one peg on any other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// All of them, the start and the finish included.
    pub winning: u64,
    /// Each number of pegs with its count, from the start down to one peg.
    pub by_pegs: Vec<(u8, u64)>,
}

/// Takes a level's census from nothing, on at most so many threads. It uses no kept table, and keeps none.
///
/// That of the European board is [too large](Unanswered::TooLarge).
pub fn census(level: Level, threads: NonZeroUsize, control: &Control) -> Result<Census, Unanswered> {
    let (start, watch) = (level.position(), Watch::new(control));
    let counts = if start.board() == Board::ENGLISH {
        by_sweeps(start.pegs(), Means::on(threads), watch)?
    } else {
        tally::winning(start, watch)?
    };
    let by_pegs = (1..=start.pegs().len()).rev().map(|pegs| (pegs as u8, counts[pegs])).collect();
    watch.finish().map(|()| Census { winning: counts.iter().sum(), by_pegs })
}

fn by_sweeps(start: Squares, means: Means, watch: Watch) -> Result<Vec<u64>, Unanswered> {
    let index = Index::new(Class::CENTRE)?;
    // The start leads to a position if that one's complement leads to the start's. In the classic game the
    // start's complement is the finish, so one table answers both questions.
    let goal = complement(start.0);
    let (first, second) = watch.split(if goal == CENTRE { 100 } else { 50 });
    let winning = Leads::to(CENTRE, &index, means, first)?;
    let reached = (goal != CENTRE).then(|| Leads::to(goal, &index, means, second)).transpose()?;
    Ok(winning.count_with_complement_in(reached.as_ref().unwrap_or(&winning), means).to_vec())
}
