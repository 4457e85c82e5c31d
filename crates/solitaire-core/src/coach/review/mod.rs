//! Every move of a game, judged.

mod checkers;
mod fault;
mod goal;
mod peg;
mod report;

pub(super) use checkers::explain_move;
pub use fault::{Fault, Reason};
pub use report::{Judged, Mark, Review, Standing};

use crate::peg::Unanswered;
use crate::{Control, Game, Position};

/// Judges every move of a game, ended or not, and reports its progress. The same game always gets the same review.
pub fn review(game: &Game, control: &Control) -> Result<Review, Unanswered> {
    match game.setup().start() {
        Position::Peg(start) => {
            let mut review = peg::review(start, game.moves(), control)?;
            if let Some(goal) = game.setup().goal() {
                goal::mark(&mut review, game, goal, control)?;
            }
            Ok(review)
        }
        Position::Checkers(start) => checkers::review(start, game.moves(), game.winner(), control),
    }
}
