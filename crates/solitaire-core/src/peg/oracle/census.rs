//! The positions of a level from which it can still be finished in the centre.

use std::num::NonZeroUsize;

use crate::Control;
use crate::peg::geometry::{CENTRE, Class, complement};
use crate::peg::table::{Index, Leads, Means};
use crate::peg::{Level, Unanswered, Watch};

/// How many of a level's positions can still be finished in the centre, symmetric ones counted once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// All of them, the start and the finish included.
    pub winning: u64,
    /// Each number of pegs with its count, from the start down to one peg.
    pub by_pegs: Vec<(u8, u64)>,
}

/// Takes a level's census from nothing, on at most so many threads. It uses no kept table, and keeps none.
pub fn census(level: Level, threads: NonZeroUsize, control: &Control) -> Result<Census, Unanswered> {
    let (start, watch) = (level.position().pegs(), Watch::new(control));
    let (index, means) = (Index::new(Class::CENTRE), Means::on(threads));
    // The start leads to a position if that one's complement leads to the start's. In the classic game the
    // start's complement is the finish, so one table answers both questions.
    let goal = complement(start.0);
    let (first, second) = watch.split(if goal == CENTRE { 100 } else { 50 });
    let winning = Leads::to(CENTRE, &index, means, first)?;
    let reached = (goal != CENTRE).then(|| Leads::to(goal, &index, means, second)).transpose()?;
    let counts = winning.count_with_complement_in(reached.as_ref().unwrap_or(&winning), means);
    let by_pegs = (1..=start.len()).rev().map(|pegs| (pegs as u8, counts[pegs])).collect();
    Ok(Census { winning: counts.iter().sum(), by_pegs })
}
