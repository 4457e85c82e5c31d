//! The peg oracle, and the coach that stands on it.

mod boards;
mod challenges;
mod checkers_coach;
mod course;
mod goals;
mod known;
mod naive;
mod peg_coach;
mod problems;
mod puzzles;
#[path = "../scripted/mod.rs"]
mod scripted;
mod stopping;

use solitaire_core::{Control, Position, peg};

/// The solution, once its line has been replayed and seen to end as it says.
fn solved(start: peg::Position) -> peg::Solution {
    let solution = peg::solve(start, &Control::new()).unwrap();
    let end = solution.line.iter().try_fold(Position::Peg(start), |position, &jump| position.play(jump));
    let Some(Position::Peg(end)) = end else { panic!("{start}: an illegal jump in {:?}", solution.line) };
    assert!(end.ending().is_some(), "{start}");
    assert_eq!((end.pegs().len(), end.is_perfect()), (solution.best.into(), solution.in_centre), "{start}");
    solution
}
