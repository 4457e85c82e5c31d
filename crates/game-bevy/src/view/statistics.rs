//! A game's figures, line by line.

use solitaire_assets::{Translator, clock_time};
use solitaire_core::checkers::Side;
use solitaire_core::{Game, Kind, Setup, coach};

use super::theme::XS;
use super::widgets::pair;
use crate::ui::Element;

pub(super) fn statistics(words: &Translator, game: &Game) -> Element {
    let pieces = match game.kind() {
        Kind::Peg => {
            let counts = [("left", game.pieces_left().into()), ("total", game.setup().start().occupied().len().into())];
            vec![("stat-pieces", words.with("stat-pieces-value", &counts))]
        }
        Kind::Checkers => vec![
            ("stat-your-captures", game.captured_by(Side::Red).to_string()),
            ("stat-machine-captures", game.captured_by(Side::Black).to_string()),
        ],
    };
    let times = [
        ("stat-started", words.date(game.started())),
        ("stat-ended", words.date(game.ended())),
        ("stat-duration", clock_time(game.duration())),
    ];
    let lines = [("stat-moves", game.moves().len().to_string())].into_iter().chain(pieces).chain(times);
    Element::column(XS, lines.map(|(key, value)| pair(words.text(key), value)))
}

/// The level's name, or the puzzle's.
pub(super) fn level_name(words: &Translator, setup: Setup) -> String {
    match setup.puzzle_seed() {
        Some(_) if coach::is_daily(setup) => words.text("puzzle-daily"),
        Some(_) => words.text("puzzle"),
        None => words.level(setup.level()),
    }
}
