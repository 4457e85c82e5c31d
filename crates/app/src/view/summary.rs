//! A game in brief: its level, and its figures.

use solitaire_assets::{PRODUCT, Sprite, Translator, sentences, tr};
use solitaire_core::checkers::Side;
use solitaire_core::coach::Par;
use solitaire_core::{Game, Kind, Setup, coach};

use super::element::{Element, Justify, Role};
use super::theme::{ACCENT, EDGE, XS};
use super::widgets::{icon, pair};

/// A game's figures, line by line.
pub fn statistics(words: &Translator, game: &Game) -> Element {
    statistics_against(words, game, Par::known(game.setup()))
}

/// The same with a par that has been worked out.
pub fn statistics_against(words: &Translator, game: &Game, par: Option<Par>) -> Element {
    let rows = sentences::statistics_against(words, game, par);
    Element::column(XS, rows.into_iter().map(|(label, value)| pair(label, value)))
}

/// A challenge's three stars, of which so many are earned. The others are small and dim.
pub fn stars(words: &Translator, earned: u8, size: f32) -> Element {
    let star = |index| {
        let (size_share, colour) = if index < earned { (1.0, ACCENT) } else { (0.7, EDGE) };
        let picture = icon(Sprite::IconStar, (size * size_share).round()).coloured(colour);
        Element::row(0.0, [picture]).width(size).height(size).justified(Justify::Centre)
    };
    Element::row(1.0, (0..Par::MOST_STARS).map(star)).named(Role::Image, tr!(words, "stars-count", stars = earned))
}

/// The pegs or the captures, and the clock, in one short line.
pub fn brief(words: &Translator, game: &Game) -> String {
    let red = game.points_of(Side::Red);
    let black = game.points_of(Side::Black);
    let count = match game.kind() {
        Kind::Peg => tr!(words, "brief-pegs", left = game.pieces_left(), total = game.setup().start().occupied().len()),
        Kind::Checkers if game.is_decided_by_pieces() => tr!(words, "brief-pieces", red = red, black = black),
        Kind::Checkers => tr!(words, "brief-captures", red = red, black = black),
    };
    format!("{count} · {}", sentences::clock_time(game.duration()))
}

/// The name of the level, the puzzle or the opponent. A set-up game of checkers says that it is one.
pub fn level_name(words: &Translator, setup: Setup) -> String {
    let name = short_level_name(words, setup);
    if is_set_up_checkers(setup) { format!("{name} · {}", words.text(&sentences::setup_name(setup))) } else { name }
}

/// The same in one word, for a table.
pub fn short_level_name(words: &Translator, setup: Setup) -> String {
    if coach::is_daily(setup) {
        tr!(words, "puzzle-daily")
    } else if setup.puzzle_seed().is_some() {
        tr!(words, "puzzle")
    } else if is_set_up_checkers(setup) {
        tr!(words, "level-custom")
    } else {
        words.text(&sentences::setup_name(setup))
    }
}

/// The text that shares how a daily puzzle went. It gives away no move.
pub fn daily_result(words: &Translator, game: &Game) -> String {
    tr!(
        words,
        "daily-result",
        product = PRODUCT,
        date = coach::day_of(game.setup()).unwrap_or_default().to_string(),
        outcome = sentences::outcome(words, game).map(|outcome| outcome.headline).unwrap_or_default(),
        pegs = game.pieces_left(),
        time = sentences::clock_time(game.duration()),
        help = if game.is_practice() { "yes" } else { "no" },
    )
}

fn is_set_up_checkers(setup: Setup) -> bool {
    setup.kind() == Kind::Checkers && !setup.has_usual_start()
}
