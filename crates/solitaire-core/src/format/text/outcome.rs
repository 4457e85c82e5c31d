//! A result that a text states.

use crate::checkers::Winner;
use crate::format::error::Error;
use crate::format::facts::{self, Stated};
use crate::format::pdn::result_of;
use crate::format::scan::is_dash;
use crate::play::Game;

/// Tests a stated result against the moves, or ends an unfinished game of checkers by it. `*` claims nothing; a status
/// that the moves can give, such as `solved`, will do too.
pub(super) fn settle(stated: &Stated, game: &mut Game) -> Result<(), Error> {
    let agrees = stated.parse("1-0, 0-1, 1/2-1/2 or *", |value| {
        let (winner, result) = match value.replace(is_dash, "-").as_str() {
            "*" => return Some(true),
            "1-0" | "2-0" => (Winner::Red, "1-0"),
            "0-1" | "0-2" => (Winner::Black, "0-1"),
            "1/2-1/2" | "½-½" | "1-1" => (Winner::Draw, "1/2-1/2"),
            "0-0" | "playing" | "solved" | "blocked" | "no-pieces" | "repetition" | "no-progress" => {
                return Some(value == game.status());
            }
            _ => return None,
        };
        facts::conclude(game, winner);
        Some(result == result_of(game))
    })?;
    let actual = if game.is_over() { result_of(game) } else { "not ended" };
    if agrees { Ok(()) } else { Err(stated.contradicts("result", actual)) }
}
