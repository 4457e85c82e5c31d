//! Judges jumps by what they do to the best finish.

use super::{Judged, Mark, Review, Standing};
use crate::peg::{Oracle, Position, Unanswered, Watch, solutions_along};
use crate::{Control, Move};

pub fn review(start: Position, jumps: &[Move], control: &Control) -> Result<Review, Unanswered> {
    let (judging, counting) = Watch::new(control).split(20);
    let mut positions = vec![start];
    jumps.iter().enumerate().for_each(|(ply, &jump)| positions.push(positions[ply].after(jump)));

    let mut oracle = Oracle::new(start, judging);
    let bests = positions.iter().map(|&position| oracle.best(position)).collect::<Result<Vec<_>, _>>()?;
    let ways = match solutions_along(&positions, counting) {
        Err(Unanswered::TooLarge) => None,
        counted => Some(counted?),
    };
    let standing =
        |ply: usize| Standing::Peg { best: bests[ply], exact: true, ways: ways.as_ref().map(|ways| ways[ply]) };
    let judge = |(ply, &played): (usize, &Move)| {
        let severity = if bests[ply] == 1 { Mark::Blunder } else { Mark::Mistake };
        let mark = (bests[ply + 1] > bests[ply]).then_some(severity);
        let better = if mark.is_some() { oracle.best_jump(positions[ply])? } else { None };
        Ok(Judged { played, side: None, after: standing(ply + 1), mark, better })
    };
    let moves = jumps.iter().enumerate().map(judge).collect::<Result<_, _>>()?;
    counting.finish().map(|()| Review { start: standing(0), moves })
}
