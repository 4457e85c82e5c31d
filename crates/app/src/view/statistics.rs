//! A game's figures, line by line.

use solitaire_assets::Translator;
use solitaire_core::{Game, Setup, coach};

use super::theme::XS;
use super::widgets::pair;
use crate::view::Element;

pub(super) fn statistics(words: &Translator, game: &Game) -> Element {
    Element::column(XS, words.statistics(game).into_iter().map(|(label, value)| pair(label, value)))
}

/// The level's name, or the puzzle's.
pub(super) fn level_name(words: &Translator, setup: Setup) -> String {
    match setup.puzzle_seed() {
        Some(_) if coach::is_daily(setup) => words.text("puzzle-daily"),
        Some(_) => words.text("puzzle"),
        None => words.setup(setup),
    }
}
