//! The dialogs, each a card over the veiled screen.

mod confirm;
mod credits;
mod instructions;
mod learn;
mod levels;
mod past_games;
mod progress;
mod records;
mod settings;
mod share;

use accesskit::Role;
use solitaire_assets::Sprite;
use solitaire_core::Kind;

use super::View;
use super::theme::*;
use super::widgets::{Look, paragraph, scrolling};
use crate::model::{Dialog, Intent, Model, Remark};
use crate::view::{Content, Element, Flow, Justify};

pub(super) fn title(model: &Model, dialog: &Dialog) -> String {
    let words = &model.words;
    let of_game = |key, kind| format!("{} · {}", words.text(key), words.game(kind));
    match dialog {
        Dialog::Instructions => of_game("instructions", model.shown().kind()),
        Dialog::Menu => words.text("menu"),
        Dialog::Learn => words.text("learn"),
        Dialog::Progress(_) => words.text("progress"),
        Dialog::Share => words.text("share-title"),
        Dialog::Credits => words.text("credits"),
        Dialog::Settings => words.text("settings"),
        Dialog::Levels { .. } => words.text("levels-title"),
        Dialog::Records { .. } => match model.browsed {
            (_, Some(level)) => format!("{} · {}", words.text("records"), words.level(level)),
            (kind, None) => of_game("records", kind),
        },
        Dialog::PastGames { .. } => of_game("past-games", model.browsed.0),
        Dialog::Confirm(question) => words.text(&format!("{}-title", confirm::key(question))),
    }
}

impl View<'_> {
    pub(super) fn dialog(&self, dialog: &Dialog) -> Element {
        let (width, body, footer) = match dialog {
            Dialog::Menu => (if self.layout.is_tall { 300.0 } else { 440.0 }, self.menu(), None),
            Dialog::Learn => (520.0, self.learn(), None),
            Dialog::Progress(day) => (760.0, self.progress(*day), None),
            Dialog::Instructions => (680.0, self.instructions(), None),
            Dialog::Share => (320.0, self.share(), None),
            Dialog::Credits => (520.0, self.credits(), None),
            Dialog::Settings => (560.0, self.settings(), None),
            Dialog::Levels { .. } => (720.0, self.levels(), Some(self.own_position())),
            Dialog::Records { expanded } => (580.0, self.records(*expanded), None),
            Dialog::PastGames { page } => (700.0, self.past_games(*page), Some(self.past_games_footer(*page))),
            Dialog::Confirm(question) => (440.0, self.question(question), Some(self.answers(question))),
        };
        let title = title(self.model, dialog);
        let is_question = matches!(dialog, Dialog::Confirm(_));
        let close = (!is_question).then(|| self.icon_button(Sprite::IconClose, "close", Look::Raised, Intent::Back));
        // The status line is behind the veil.
        let objection = match &self.model.remark {
            Some(Remark::Objection(key, _)) => Some(paragraph(CAPTION, self.words.text(key)).coloured(ACCENT)),
            _ => None,
        };
        let titles = Element::column(0.0, [paragraph(HEADING, title.clone()).bold()].into_iter().chain(objection));
        let top = Element::row(S, [titles.grow()].into_iter().chain(close));
        let page = if let Dialog::PastGames { page } = dialog { *page } else { 0 };
        let body = scrolling(L, body).keyed(page);
        let (margin, gap, [across, down]) = if self.layout.is_compact { (S, M, [M, M]) } else { (L, L, [XL, 20.0]) };
        let card = Element::column(gap, [top, body].into_iter().chain(footer)).padded(across, down);
        let card = card.filled(PANEL, CARD_RADIUS).outlined(EDGE).width(width).style(|style| style.is_bounded = true);
        let card = Element { has_focus: self.focus.is_none(), ..card }.named(Role::Dialog, title);
        let veil = Element::row(0.0, [card]).covering(0.0, 1.0).padded(margin, margin).filled(VEIL, 0.0);
        Element { content: Content::Barrier, ..veil }.keyed(std::mem::discriminant(dialog)).justified(Justify::Centre)
    }

    /// Turns the records or the history to the other game.
    fn game_picker(&self) -> Element {
        let choice =
            |kind| self.choice(self.words.game(kind), kind == self.model.browsed.0, Intent::Browse(kind, None));
        Element::flowing(Flow::Grid(2), XS, Kind::ALL.map(choice))
    }

    /// Whether a table has no room for all its columns.
    fn is_narrow(&self) -> bool {
        self.layout.size.x < 620.0
    }
}

/// A table's cell of fixed width, with its content on the right.
fn figure_cell(content: Element, width: f32) -> Element {
    Element::row(0.0, [content]).width(width).justified(Justify::End)
}

/// What stands in place of a list that has nothing in it.
fn empty_note(sentence: String) -> Element {
    Element::column(0.0, [paragraph(BODY, sentence).coloured(MUTED).wrapped(true)]).padded(XL, XL).filled(WELL, RADIUS)
}
