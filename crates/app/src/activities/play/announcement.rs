//! The end of a game. It takes over the panel, or on a phone the status line, so that the final board stays in sight.

use solitaire_assets::{Message, Sprite, challenges, msg, sentences, tr};
use solitaire_core::checkers::Winner;
use solitaire_core::coach::Par;
use solitaire_core::{Game, Kind, Level, Opponent, coach};

use super::intent::PlayIntent;
use crate::context::Context;
use crate::intent::NameField;
use crate::session::{Session, counted_level, counts};
use crate::view::theme::*;
use crate::view::widgets::{button_row, caption, icon, labelled, paragraph, text};
use crate::view::{Element, Flow, Justify, Look, Role, Ui};

/// The result, why the game ended, and what it has counted for.
pub fn headline(ui: &Ui, cx: &Context, par: Option<Par>) -> Element {
    let game = cx.session.game();
    let Some(outcome) = sentences::outcome(ui.words, game) else { return Element::default() };
    let spoken = format!("{} {}", outcome.headline, outcome.reason);
    let colour = if game.is_won() { ACCENT } else { TEXT };
    let standing = standing(ui, cx);
    let lines = if ui.layout.is_compact {
        // The place in the records shares the headline's row, which leaves room for the record's name.
        let is_record = cx.session.records().place(game).is_some();
        let (beside, below) = if is_record { (standing, None) } else { (None, standing) };
        let headline = paragraph(HEADING, outcome.headline).bold().coloured(colour).style(|style| style.grows = true);
        let top = Element::flowing(Flow::WrappingRow, 0.0, [headline].into_iter().chain(beside));
        let mut details = vec![paragraph(LEAST_TEXT, outcome.reason)];
        details.extend(sweeps(ui, game, par));
        // With that name there is room for one line. After a win, the headline has told the reason already.
        if is_record && details.len() > 1 {
            details.remove(if game.is_won() { 0 } else { 1 });
        }
        Element::column(0.0, [top].into_iter().chain(details).chain(below)).justified(Justify::Centre)
    } else {
        let headline = paragraph(HEADLINE, outcome.headline).bold().coloured(colour);
        Element::column(XS, [headline, paragraph(BODY, outcome.reason)].into_iter().chain(standing))
    };
    lines.named(Role::Alert, spoken)
}

/// A peg game's sweeps against the fewest. A window has them among the figures.
fn sweeps(ui: &Ui, game: &Game, par: Option<Par>) -> Option<Element> {
    let count = tr!(ui.words, "sweeps-count", sweeps = game.sweeps());
    let comparison = par.map(|par| format!(" · {}", ui.words.text(&challenges::comparison(game, par))));
    (game.kind() == Kind::Peg).then(|| caption(count + &comparison.unwrap_or_default()))
}

/// The field that renames the record which the game has set, if it has set one.
pub fn record_name(ui: &Ui, cx: &Context) -> Option<Element> {
    cx.session.records().place(cx.session.game())?;
    let label = tr!(ui.words, "record-name");
    let field = ui.name_field(NameField::Record, label.clone());
    Some(labelled(label, field))
}

pub fn buttons(ui: &Ui, cx: &Context) -> Element {
    let game = cx.session.game();
    let raised = |(label, intent)| ui.button(label, Look::Raised, intent);
    let next = ui.button(next_game_label(game), Look::Primary, PlayIntent::NextGame);
    let review = raised((msg!("review"), PlayIntent::Review));
    let mut rows = match undo(game) {
        Some(undo) => vec![next, button_row([review, raised(undo)])],
        None => vec![button_row([next, review])],
    };
    let offers = offers(game);
    if !offers.is_empty() {
        rows.push(button_row(offers.into_iter().map(raised)));
    }
    Element::column(S, rows)
}

/// The same buttons for a phone, the main ones first.
pub fn actions(ui: &Ui, cx: &Context) -> Vec<Element> {
    let game = cx.session.game();
    let next = ui.action(next_game_label(game), Look::Primary, PlayIntent::NextGame);
    let others = [(msg!("review"), PlayIntent::Review)].into_iter().chain(undo(game)).chain(offers(game));
    [next].into_iter().chain(others.map(|(label, intent)| ui.action(label, Look::Raised, intent))).collect()
}

fn next_game_label(game: &Game) -> Message {
    if game.setup().puzzle_seed().is_some() { msg!("puzzle-another") } else { msg!("new-game") }
}

fn undo(game: &Game) -> Option<(Message, PlayIntent)> {
    game.check_undo().is_ok().then(|| (msg!("undo"), PlayIntent::Undo))
}

/// The natural next steps after this game.
fn offers(game: &Game) -> Vec<(Message, PlayIntent)> {
    let mut offers = Vec::new();
    if !game.setup().has_usual_start() {
        offers.push((msg!("puzzle-again"), PlayIntent::Restart));
    }
    if next_level(game).is_some() {
        offers.push((msg!("next-level"), PlayIntent::NextLevel));
    }
    let is_fixed = matches!(game.setup().opponent(), Some(Opponent::Level(_) | Opponent::Strength(_)));
    if is_fixed && game.setup().has_usual_start() && game.winner() == Some(Winner::Black) {
        offers.push((msg!("try-adaptive"), PlayIntent::TryAdaptive));
    }
    if coach::is_daily(game.setup()) {
        offers.push((msg!("copy-result"), PlayIntent::CopyResult));
    }
    offers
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
