//! A game's names, figures, refusals and results, put into words.

use std::time::Duration;

use solitaire_core::checkers::{self, Side, Winner};
use solitaire_core::coach::Par;
use solitaire_core::peg::{self, Board};
use solitaire_core::{Ending, Game, Kind, Level, Opponent, Position, Refusal, Setup, UndoError};

use crate::message::Message;
use crate::translator::Translator;
use crate::{challenges, msg, tr};

/// A duration as a clock shows it: `1:42`, or `1:01:42`.
pub fn clock_time(duration: Duration) -> String {
    let hours = duration.as_secs() / 3600;
    let minutes = duration.as_secs() / 60 % 60;
    let seconds = duration.as_secs() % 60;
    if hours == 0 { format!("{minutes}:{seconds:02}") } else { format!("{hours}:{minutes:02}:{seconds:02}") }
}

/// A sentence, followed by any others.
pub fn prose(first: String, more: impl IntoIterator<Item = String>) -> String {
    more.into_iter().fold(first, |said, next| format!("{said} {next}"))
}

/// A game's name.
pub fn game_name(kind: Kind) -> Message {
    match kind {
        Kind::Peg => msg!("game-peg"),
        Kind::Checkers => msg!("game-checkers"),
    }
}

/// A level's name.
pub fn level_name(level: Level) -> Message {
    match level {
        Level::Peg(peg::Level::Classic) => msg!("level-classic"),
        Level::Peg(peg::Level::Cross) => msg!("level-cross"),
        Level::Peg(peg::Level::Plus) => msg!("level-plus"),
        Level::Peg(peg::Level::Fireplace) => msg!("level-fireplace"),
        Level::Peg(peg::Level::Pyramid) => msg!("level-pyramid"),
        Level::Peg(peg::Level::Arrow) => msg!("level-arrow"),
        Level::Peg(peg::Level::Diamond) => msg!("level-diamond"),
        Level::Peg(peg::Level::European) => msg!("level-european"),
        Level::Peg(peg::Level::Triangle) => msg!("level-triangle"),
        Level::Checkers(checkers::Level::Beginner) => msg!("level-beginner"),
        Level::Checkers(checkers::Level::Easy) => msg!("level-easy"),
        Level::Checkers(checkers::Level::Medium) => msg!("level-medium"),
        Level::Checkers(checkers::Level::Hard) => msg!("level-hard"),
        Level::Checkers(checkers::Level::Master) => msg!("level-master"),
        _ => msg!("level-custom"),
    }
}

/// The name of a game's level or opponent.
pub fn setup_name(setup: Setup) -> Message {
    match setup.opponent() {
        Some(Opponent::Strength(strength)) => msg!("level-strength", strength = strength.get()),
        Some(Opponent::Adaptive(strength)) => msg!("level-adaptive", strength = strength.get()),
        Some(Opponent::Friend) => msg!("level-friend"),
        _ if setup.goal().is_some() => challenges::title(setup),
        _ => setup.level().map_or_else(|| msg!("level-custom"), level_name),
    }
}

/// A game's figures, each with its label.
pub fn statistics(words: &Translator, game: &Game) -> Vec<(String, String)> {
    statistics_against(words, game, Par::known(game.setup()))
}

/// The same with a par that has been worked out.
pub fn statistics_against(words: &Translator, game: &Game, par: Option<Par>) -> Vec<(String, String)> {
    let mut rows = vec![(msg!("stat-moves"), game.move_count().to_string())];
    if game.kind() == Kind::Peg {
        let total = game.setup().start().occupied().len();
        rows.push((msg!("stat-pieces"), tr!(words, "stat-pieces-value", left = game.pieces_left(), total = total)));
        if game.is_over() || game.setup().goal().is_some() {
            let comparison = par.map(|par| format!(" · {}", words.text(&challenges::comparison(game, par))));
            rows.push((msg!("stat-sweeps"), format!("{}{}", game.sweeps(), comparison.unwrap_or_default())));
        }
    } else {
        let [red, black] = match (game.second_player(), game.is_decided_by_pieces()) {
            (None, false) => [msg!("stat-your-captures"), msg!("stat-machine-captures")],
            (None, true) => [msg!("stat-your-pieces"), msg!("stat-machine-pieces")],
            (Some(_), false) => [msg!("stat-red-captures"), msg!("stat-black-captures")],
            (Some(_), true) => [msg!("stat-red-pieces"), msg!("stat-black-pieces")],
        };
        rows.push((red, game.points_of(Side::Red).to_string()));
        rows.push((black, game.points_of(Side::Black).to_string()));
    }
    rows.push((msg!("stat-started"), words.date(game.started())));
    rows.push((msg!("stat-ended"), words.date(game.ended())));
    rows.push((msg!("stat-duration"), clock_time(game.duration())));
    rows.into_iter().map(|(label, value)| (words.text(&label), value)).collect()
}

/// Why a move is illegal in `position`.
pub fn refusal(refusal: &Refusal, position: Position) -> Message {
    let game = position.kind();
    let is_triangle = matches!(position, Position::Peg(position) if position.board() == Board::TRIANGLE);
    match refusal {
        Refusal::GameOver => msg!("refusal-game-over"),
        Refusal::OffBoard => msg!("refusal-off-board"),
        Refusal::NoPiece => msg!("refusal-no-piece", game = game),
        Refusal::NotYours => msg!("refusal-not-yours"),
        Refusal::Occupied => msg!("refusal-occupied", game = game),
        Refusal::Backward => msg!("refusal-backward"),
        Refusal::NothingToJump => msg!("refusal-nothing-to-jump", game = game),
        Refusal::OwnPiece => msg!("refusal-own-piece"),
        Refusal::MustCapture(..) => msg!("refusal-must-capture"),
        Refusal::MustContinue { .. } => msg!("refusal-must-continue"),
        Refusal::TooManyJumps => msg!("refusal-too-many-jumps", game = game),
        Refusal::Ambiguous(moves) => {
            let moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
            msg!("refusal-ambiguous", moves = moves.join(", "))
        }
        _ if is_triangle => msg!("refusal-bad-triangle-path"),
        _ => msg!("refusal-bad-path", game = game),
    }
}

/// Why an undo or a redo is refused.
pub fn undo_refusal(refusal: UndoError) -> Message {
    match refusal {
        UndoError::GameOver => msg!("undo-game-over"),
        UndoError::AlreadyUndone => msg!("undo-already-undone"),
        UndoError::PracticeOnly => msg!("undo-practice-only"),
        UndoError::NothingToRedo => msg!("undo-nothing-to-redo"),
        _ => msg!("undo-no-move"),
    }
}

/// How a game ended.
pub struct Outcome {
    /// Such as "Perfect!" or "The machine wins".
    pub headline: String,
    /// A sentence on why it ended.
    pub reason: String,
}

/// How `game` ended, if it has.
pub fn outcome(words: &Translator, game: &Game) -> Option<Outcome> {
    let ending = game.ending()?;
    let [headline, reason] = match game.position() {
        Position::Peg(_) if game.setup().goal().is_some() => goal_outcome(game),
        Position::Peg(position) => peg_outcome(position),
        Position::Checkers(position) => checkers_outcome(game, position, ending),
    };
    Some(Outcome { headline: words.text(&headline), reason: words.text(&reason) })
}

/// Whether pieces or captures decide a game of checkers, as the word that selects a message's variant.
pub fn decider(game: &Game) -> &'static str {
    if game.is_decided_by_pieces() { "pieces" } else { "captures" }
}

fn goal_outcome(game: &Game) -> [Message; 2] {
    if game.is_won() {
        [msg!("outcome-goal"), msg!("reason-goal", sweeps = game.sweeps())]
    } else {
        [msg!("outcome-goal-missed"), msg!("reason-goal-missed")]
    }
}

fn peg_outcome(position: peg::Position) -> [Message; 2] {
    match position.pegs().len() {
        1 if position.is_perfect() => [msg!("outcome-perfect"), msg!("reason-perfect")],
        1 if position.board() == Board::ENGLISH => [msg!("outcome-solved"), msg!("reason-solved")],
        1 => [msg!("outcome-solved"), msg!("reason-one-peg")],
        pegs => [msg!("outcome-blocked"), msg!("reason-blocked", pegs = pegs)],
    }
}

fn checkers_outcome(game: &Game, position: checkers::Position, ending: Ending) -> [Message; 2] {
    let against = if game.second_player().is_some() { "friend" } else { "machine" };
    let by = decider(game);
    let headline = match game.winner() {
        Some(Winner::Red) => msg!("outcome-red", against = against),
        Some(Winner::Black) => msg!("outcome-black", against = against),
        _ => msg!("outcome-draw"),
    };
    let reason = match ending {
        Ending::NoPieces if position.pieces(Side::Red).is_empty() => msg!("reason-red-has-none", against = against),
        Ending::NoPieces => msg!("reason-black-has-none", against = against),
        Ending::Blocked if position.turn() == Side::Red => msg!("reason-red-blocked", against = against, by = by),
        Ending::Blocked => msg!("reason-black-blocked", against = against, by = by),
        Ending::Resigned if game.winner() == Some(Winner::Black) => msg!("reason-red-resigned", against = against),
        Ending::Resigned => msg!("reason-black-resigned", against = against),
        Ending::Repetition => msg!("reason-repetition", by = by),
        Ending::NoProgress => msg!("reason-no-progress", by = by),
        _ => msg!("reason-agreed"),
    };
    [headline, reason]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_has_the_name_of_its_own() {
        for level in Kind::ALL.into_iter().flat_map(Kind::levels) {
            assert_eq!(level_name(level).key(), format!("level-{}", level.name()));
        }
    }
}
