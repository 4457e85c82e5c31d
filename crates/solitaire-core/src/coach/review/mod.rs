//! Every move of a game, judged.

mod checkers;
mod fault;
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
        Position::Peg(start) => peg::review(start, game.moves(), control),
        Position::Checkers(start) => checkers::review(start, game.moves(), game.winner(), control),
    }
}
