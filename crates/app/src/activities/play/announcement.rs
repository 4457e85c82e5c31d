//! The end of a game. It takes over the panel, or on a phone the status line, so that the final board stays in sight.

use solitaire_assets::{Message, Sprite, msg, sentences, tr};
use solitaire_core::checkers::Winner;
use solitaire_core::{Game, Level, Opponent, coach};

use super::intent::PlayIntent;
use crate::context::Context;
use crate::intent::NameField;
use crate::session::{Session, counted_level, counts};
use crate::view::theme::*;
use crate::view::widgets::{button_row, caption, icon, paragraph, text};
use crate::view::{Element, Look, Role, Ui};

/// The result, why the game ended, and what it has counted for.
pub fn headline(ui: &Ui, cx: &Context) -> Element {
    let game = cx.session.game();
    let Some(outcome) = sentences::outcome(ui.words, game) else { return Element::default() };
    let spoken = format!("{} {}", outcome.headline, outcome.reason);
    let lines = [
        paragraph(HEADLINE, outcome.headline).bold().coloured(if game.is_won() { ACCENT } else { TEXT }),
        paragraph(BODY, outcome.reason),
    ];
    Element::column(XS, lines.into_iter().chain(standing(ui, cx))).named(Role::Alert, spoken)
}

/// The field that renames the record which the game has set, if it has set one.
pub fn record_name(ui: &Ui, cx: &Context) -> Option<Element> {
    cx.session.records().place(cx.session.game())?;
    let label = tr!(ui.words, "record-name");
    let field = ui.name_field(NameField::Record, label.clone());
    Some(Element::row(S, [text(BODY, label).coloured(MUTED), field.grow()]))
}

pub fn buttons(ui: &Ui, cx: &Context) -> Element {
    let game = cx.session.game();
    let is_puzzle = game.setup().puzzle_seed().is_some();
    let next = if is_puzzle { msg!("puzzle-another") } else { msg!("new-game") };
    let next = ui.button(next, Look::Primary, PlayIntent::NextGame);
    let review = ui.button(msg!("review"), Look::Raised, PlayIntent::Review);
    let undo = game.check_undo().is_ok().then(|| ui.button(msg!("undo"), Look::Raised, PlayIntent::Undo));
    let usual = match undo {
        Some(undo) if !ui.layout.is_compact => Element::column(S, [next, button_row([review, undo])]),
        undo => button_row([next, review].into_iter().chain(undo)),
    };

    let mut offers = Vec::new();
    if !game.setup().has_usual_start() {
        offers.push(ui.button(msg!("puzzle-again"), Look::Raised, PlayIntent::Restart));
    }
    if next_level(game).is_some() {
        offers.push(ui.button(msg!("next-level"), Look::Raised, PlayIntent::NextLevel));
    }
    let is_fixed = matches!(game.setup().opponent(), Some(Opponent::Level(_) | Opponent::Strength(_)));
    if is_fixed && game.setup().has_usual_start() && game.winner() == Some(Winner::Black) {
        offers.push(ui.button(msg!("try-adaptive"), Look::Raised, PlayIntent::TryAdaptive));
    }
    if coach::is_daily(game.setup()) {
        offers.push(ui.button(msg!("copy-result"), Look::Raised, PlayIntent::CopyResult));
    }
    if offers.is_empty() { usual } else { Element::column(S, [usual, button_row(offers)]) }
}

/// The level after the one that `game` has won.
pub fn next_level(game: &Game) -> Option<Level> {
    if !game.is_won() {
        return None;
    }
    let won = counted_level(game.setup())?;
    game.kind().levels().into_iter().skip_while(|&level| level != won).nth(1)
}

/// The score between the two people of the live game.
pub fn score(session: &Session) -> Message {
    let score = session.score(session.game());
    msg!("score", red = score.red, black = score.black, drawn = score.drawn)
}

fn standing(ui: &Ui, cx: &Context) -> Option<Element> {
    let game = cx.session.game();
    if let Some(place) = cx.session.records().place(game) {
        let place = text(BODY, tr!(ui.words, "record-place", place = place)).bold();
        return Some(Element::row(6.0, [icon(Sprite::IconStar, 18.0).coloured(ACCENT), place]));
    }
    let standing = ui.words.text(&what_it_counted_for(&cx.session)?);
    Some(if counts(game) { text(BODY, standing).bold() } else { caption(standing) })
}

/// The score or the strength that the ended game has moved, or why it has counted for nothing.
pub fn what_it_counted_for(session: &Session) -> Option<Message> {
    let game = session.game();
    if !counts(game) {
        return Some(why_it_did_not_count(game));
    }
    match game.setup().opponent()? {
        Opponent::Friend => Some(score(session)),
        Opponent::Adaptive(_) => Some(msg!("adaptive-now", strength = session.adaptive_strength().get())),
        _ => None,
    }
}

fn why_it_did_not_count(game: &Game) -> Message {
    let setup = game.setup();
    let why = match setup.opponent() {
        _ if game.is_practice() => "practice",
        _ if setup.puzzle_seed().is_some() => "puzzle",
        _ if !setup.has_usual_start() => "set-up",
        Some(Opponent::Strength(_)) => "strength",
        _ if setup.has_optional_capture() => "optional-capture",
        _ => "not-live",
    };
    msg!("end-not-counted", why = why)
}
