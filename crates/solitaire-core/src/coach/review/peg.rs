//! Judges jumps by what they do to the best finish.

use std::ops::Range;

use super::report::{Judged, Mark, Review, Standing};
use crate::peg::{Bounds, Oracle, Position, ProgressMonitor, Unanswered, solutions_along};
use crate::{Control, Move};

pub fn review(start: Position, jumps: &[Move], control: &Control) -> Result<Review, Unanswered> {
    let (judging, counting) = ProgressMonitor::new(control).split(60);
    let mut positions = vec![start];
    for (ply, &jump) in jumps.iter().enumerate() {
        positions.push(positions[ply].after(jump));
    }

    let mut oracle = Oracle::new(start, judging);
    // From the end backwards: positions with few pegs are quick, and each one's best line helps the search of the one
    // before.
    let mut bounds = positions.iter().rev().map(|&position| oracle.bounds(position)).collect::<Result<Vec<_>, _>>()?;
    bounds.reverse();
    find_the_loss(&mut oracle, &positions, &mut bounds, judging)?;
    // No jump improves the best finish. So a lower bound also holds later, and a finish that was found also earlier.
    for ply in 1..bounds.len() {
        bounds[ply].lower_bound = bounds[ply].lower_bound.max(bounds[ply - 1].lower_bound);
    }
    for ply in (1..bounds.len()).rev() {
        bounds[ply - 1].found = bounds[ply - 1].found.min(bounds[ply].found);
    }
    let ways = solutions_along(&positions, counting)?;
    let standing = |ply: usize| {
        let Bounds { lower_bound, found } = bounds[ply];
        Standing::Peg {
            best: found,
            exact: lower_bound == found,
            ways: if lower_bound > 1 { Some(0) } else { ways[ply] },
        }
    };
    let mut moves = Vec::new();
    for (ply, &played) in jumps.iter().enumerate() {
        let severity = if bounds[ply].found == 1 { Mark::Blunder } else { Mark::Mistake };
        let mark = (bounds[ply + 1].lower_bound > bounds[ply].found).then_some(severity);
        let better = if mark.is_some() { oracle.best_jump(positions[ply])? } else { None };
        moves.push(Judged { played, side: None, after: standing(ply + 1), mark, better });
    }
    counting.finish()?;
    Ok(Review { start: standing(0), moves, faults: Vec::new(), suspects: suspects(&bounds) })
}

/// Settles whether one peg can be left, backwards through the positions where that is open. Each is harder than the one
/// after it, so it stops at the first that is too hard.
fn find_the_loss(
    oracle: &mut Oracle,
    positions: &[Position],
    bounds: &mut [Bounds],
    monitor: ProgressMonitor,
) -> Result<(), Unanswered> {
    let first_lost = bounds.iter().position(|bounds| bounds.lower_bound > 1).unwrap_or(bounds.len());
    for ply in (0..first_lost).rev() {
        monitor.report(positions.len() - ply, positions.len())?;
        bounds[ply] = oracle.settle_one_peg(positions[ply])?;
        if bounds[ply].lower_bound == 1 {
            break;
        }
    }
    Ok(())
}

/// The jumps among which the start's best finish was lost: from the last position known to keep it, to the first known
/// not to. It is empty unless there are several.
fn suspects(bounds: &[Bounds]) -> Range<usize> {
    let best = bounds[0].found;
    let last_kept = bounds.iter().rposition(|bounds| bounds.found <= best).unwrap_or(0);
    match bounds.iter().position(|bounds| bounds.lower_bound > best) {
        Some(first_lost) if first_lost > last_kept + 1 => last_kept..first_lost,
        _ => 0..0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_suspects_lie_between_the_last_finish_that_was_kept_and_the_first_proved_loss() {
        let of = |all: &[(u8, u8)]| {
            suspects(&all.iter().map(|&(lower_bound, found)| Bounds { lower_bound, found }).collect::<Vec<_>>())
        };
        assert_eq!(of(&[(1, 1), (1, 1), (1, 2), (1, 2), (2, 3), (3, 3)]), 1..4);
        assert!(of(&[(1, 1), (1, 1), (2, 3)]).is_empty());
        assert!(of(&[(1, 1), (1, 2), (1, 2)]).is_empty());
    }
}
