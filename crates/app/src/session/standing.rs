//! Which games count for something, and what would be help in one that does.

use solitaire_core::checkers::CaptureRule;
use solitaire_core::{Game, Level, Opponent, Position, Setup};

/// Whether a game is ranked, moves the adaptive strength, or enters two people's score.
pub fn counts(game: &Game) -> bool {
    let is_scored = matches!(game.setup().opponent(), Some(Opponent::Adaptive(_) | Opponent::Friend));
    game.is_ranked() || is_scored && game.setup().has_usual_start() && !game.is_practice()
}

/// The level that a game is of. One from a set-up position is of none, whoever its opponent.
pub fn counted_level(setup: Setup) -> Option<Level> {
    if setup.has_usual_start() { setup.level() } else { None }
}

/// Whether both come of the same choice in the list of levels, whatever their capture rules.
pub fn is_same_choice(one: Setup, other: Setup) -> bool {
    let choice = |setup: Setup| (setup.has_usual_start(), setup.level(), setup.opponent());
    choice(one) == choice(other)
}

/// Whether studying `studied` would be help in `live`, while that counts and is under way: it is a copy of the live
/// game's moves, with fewer or with more, or it starts from one of its positions.
///
/// A game that was begun at another time is another game, even if it opens alike.
pub fn gives_away(studied: &Game, live: &Game) -> bool {
    let is_another_game = studied.started().is_some() && studied.started() != live.started();
    if is_another_game || !is_closed_to_help(live) {
        return false;
    }
    let start = studied.setup().start();
    let has_same_moves = studied.moves().iter().zip(live.moves()).all(|(theirs, ours)| theirs == ours);
    is_same_board(start, live.setup().start()) && has_same_moves || is_near(start, live)
}

/// Whether `live` counts and is under way, and its moves have led through `position`, or its next could lead there.
pub fn is_near(position: Position, live: &Game) -> bool {
    let has_passed = live.positions().skip(1).any(|passed| is_same_board(passed, position));
    is_closed_to_help(live) && has_passed || is_at_or_ahead(position, live)
}

/// Whether `live` counts and is under way, and stands at `position` or one move before it.
pub fn is_at_or_ahead(position: Position, live: &Game) -> bool {
    let leads_there = |next| live.position().play(next).is_some_and(|ahead| is_same_board(ahead, position));
    is_closed_to_help(live)
        && (is_same_board(live.position(), position) || live.legal_moves().into_iter().any(leads_there))
}

fn is_closed_to_help(live: &Game) -> bool {
    counts(live) && live.is_under_way()
}

/// Whether the same pieces stand alike. Another capture rule hardly changes the best move, so it does not matter.
fn is_same_board(one: Position, other: Position) -> bool {
    match (one, other) {
        (Position::Checkers(one), Position::Checkers(other)) => {
            one.with_rule(CaptureRule::Optional) == other.with_rule(CaptureRule::Optional)
        }
        _ => one == other,
    }
}
