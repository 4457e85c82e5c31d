//! Judges jumps by what they do to the best finish.

use super::report::{Judged, Mark, Review, Standing};
use crate::peg::{Bounds, Oracle, Position, ProgressMonitor, Unanswered, solutions_along};
use crate::{Control, Move};

pub fn review(start: Position, jumps: &[Move], control: &Control) -> Result<Review, Unanswered> {
    let (judging, counting) = ProgressMonitor::new(control).split(20);
    let mut positions = vec![start];
    for (ply, &jump) in jumps.iter().enumerate() {
        positions.push(positions[ply].after(jump));
    }

    let mut oracle = Oracle::new(start, judging);
    // From the end backwards: the small positions come first, and each gives a line to the one before it.
    let mut bounds = positions.iter().rev().map(|&position| oracle.bounds(position)).collect::<Result<Vec<_>, _>>()?;
    bounds.reverse();
    // No jump improves the best finish, so a lower bound also holds for all later positions.
    for ply in 1..bounds.len() {
        bounds[ply].lower_bound = bounds[ply].lower_bound.max(bounds[ply - 1].lower_bound);
    }
    let ways = solutions_along(&positions, counting)?;
    let standing = |ply: usize| {
        let Bounds { lower_bound, found } = bounds[ply];
        Standing::Peg { best: found, exact: lower_bound == found, ways: ways[ply] }
    };
    let mut moves = Vec::new();
    for (ply, &played) in jumps.iter().enumerate() {
        let severity = if bounds[ply].found == 1 { Mark::Blunder } else { Mark::Mistake };
        let mark = (bounds[ply + 1].lower_bound > bounds[ply].found).then_some(severity);
        let better = if mark.is_some() { oracle.best_jump(positions[ply])? } else { None };
        moves.push(Judged { played, side: None, after: standing(ply + 1), mark, better });
    }
    counting.finish()?;
    Ok(Review { start: standing(0), moves, faults: Vec::new() })
}
