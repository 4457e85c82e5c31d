//! Judges jumps by what they do to the best finish.

use super::{Judged, Mark, Review, Standing};
use crate::peg::{Bounds, Oracle, Position, ProgressMonitor, Unanswered, solutions_along};
use crate::{Control, Move};

pub fn review(start: Position, jumps: &[Move], control: &Control) -> Result<Review, Unanswered> {
    let (judging, counting) = ProgressMonitor::new(control).split(20);
    let mut positions = vec![start];
    jumps.iter().enumerate().for_each(|(ply, &jump)| positions.push(positions[ply].after(jump)));

    let mut oracle = Oracle::new(start, judging);
    // From the end backwards: the small positions come first, and each gives a line to the one before it.
    let mut bounds = positions.iter().rev().map(|&position| oracle.bounds(position)).collect::<Result<Vec<_>, _>>()?;
    bounds.reverse();
    (1..bounds.len())
        .for_each(|ply| bounds[ply].lower_bound = bounds[ply].lower_bound.max(bounds[ply - 1].lower_bound));
    let ways = solutions_along(&positions, counting)?;
    let standing = |ply: usize| {
        let Bounds { lower_bound, found } = bounds[ply];
        Standing::Peg { best: found, exact: lower_bound == found, ways: ways[ply] }
    };
    let judge = |(ply, &played): (usize, &Move)| {
        let severity = if bounds[ply].found == 1 { Mark::Blunder } else { Mark::Mistake };
        let mark = (bounds[ply + 1].lower_bound > bounds[ply].found).then_some(severity);
        let better = if mark.is_some() { oracle.best_jump(positions[ply])? } else { None };
        Ok::<_, Unanswered>(Judged { played, side: None, after: standing(ply + 1), mark, better })
    };
    let moves = jumps.iter().enumerate().map(judge).collect::<Result<_, _>>()?;
    counting.finish().map(|()| Review { start: standing(0), moves, faults: Vec::new() })
}
