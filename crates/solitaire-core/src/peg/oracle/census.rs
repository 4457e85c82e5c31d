//! The positions of a level from which it can still be won.

use std::num::NonZeroUsize;

use super::layer_counts;
use crate::Control;
use crate::grid::Squares;
use crate::peg::geometry::{CENTRE, Class, complement};
use crate::peg::table::{BlockIndex, ReachabilityTable, Workers};
use crate::peg::{Board, Level, ProgressMonitor, Unanswered};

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

/// Takes a level's census from scratch, on at most `threads` threads. It neither uses nor fills the cache of tables.
///
/// That of the European board is [too large](Unanswered::TooLarge).
pub fn census(level: Level, threads: NonZeroUsize, control: &Control) -> Result<Census, Unanswered> {
    let start = level.position();
    let monitor = ProgressMonitor::new(control);
    let counts = if start.board() == Board::ENGLISH {
        by_tables(start.pegs(), Workers::new(threads), monitor)?
    } else {
        layer_counts::winning(start, monitor)?
    };
    let by_pegs = (1..=start.pegs().len()).rev().map(|pegs| (pegs as u8, counts[pegs])).collect();
    monitor.finish()?;
    Ok(Census { winning: counts.iter().sum(), by_pegs })
}

fn by_tables(start: Squares, workers: Workers, monitor: ProgressMonitor) -> Result<Vec<u64>, Unanswered> {
    let index = BlockIndex::new(Class::CENTRE)?;
    // The start leads to a position if that one's complement leads to the start's. In the classic game the
    // start's complement is the finish, so one table answers both questions.
    let goal = complement(start.0);
    let (first, second) = monitor.split(if goal == CENTRE { 100 } else { 50 });
    let winning = ReachabilityTable::to(CENTRE, &index, workers, first)?;
    let reached = if goal == CENTRE { None } else { Some(ReachabilityTable::to(goal, &index, workers, second)?) };
    Ok(winning.count_with_complement_in(reached.as_ref().unwrap_or(&winning), workers).to_vec())
}
