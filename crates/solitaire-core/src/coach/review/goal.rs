//! Judges the jumps of a peg game that has a goal.

use super::report::{Mark, Review};
use crate::coach::last_solvable;
use crate::peg::{self, Unanswered};
use crate::{Control, Game, Position};

/// Marks only the jump that is proved to have lost the goal. How few pegs could be left is beside the point here.
pub fn mark(review: &mut Review, game: &Game, goal: peg::Position, control: &Control) -> Result<(), Unanswered> {
    review.suspects = 0..0;
    for judged in &mut review.moves {
        judged.mark = None;
        judged.better = None;
    }
    let Some(index) = last_solvable(game, control)? else { return Ok(()) };
    let mut positions = game.positions().skip(index);
    if let (Some(Position::Peg(before)), Some(Position::Peg(after))) = (positions.next(), positions.next())
        && peg::reach(after, goal.pegs(), control)?.reachable == Some(false)
    {
        review.moves[index].mark = Some(Mark::Blunder);
        review.moves[index].better = peg::reach(before, goal.pegs(), control)?.line.first().copied();
    }
    Ok(())
}
