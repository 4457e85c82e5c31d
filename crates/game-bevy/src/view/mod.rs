//! The interface as a function of the model.

mod announcement;
mod banners;
mod chart;
mod dialogs;
mod header;
mod layout;
mod move_list;
mod panel;
mod picture;
mod statistics;
mod status;
pub mod theme;
mod verdict;
mod viewer_panel;
mod widgets;

use accesskit::Role;
use bevy::prelude::*;
use solitaire_assets::Translator;
use solitaire_core::Piece;

pub use layout::Layout;
use theme::{CARD_RADIUS, L, M, PANEL, RULE, S, XS};

use crate::input::Pointer;
use crate::model::{Intent, Model};
use crate::ui::{Content, Element};

pub const PRODUCT: &str = "Solitario y Damas";

/// What every part of the interface is drawn from.
struct View<'a> {
    model: &'a Model,
    words: &'a Translator,
    layout: Layout,
    /// The control under the pointer, and whether it is pressed.
    hovered: Option<(Intent, bool)>,
    focus: Option<&'a Intent>,
}

/// The whole interface as it should be now.
pub fn of(world: &World) -> Element {
    let (model, layout) = (world.resource::<Model>(), *world.resource::<Layout>());
    let front =
        View { model, words: &model.words, layout, hovered: Pointer::hovered(world), focus: model.focus.as_ref() };
    let layers = match &model.dialog {
        Some(dialog) => vec![View { hovered: None, focus: None, ..front }.main_screen(), front.dialog(dialog)],
        None => vec![front.main_screen()],
    };
    Element::column(0.0, layers).covering()
}

/// The window's title, which says where the player is.
pub fn title(model: &Model) -> String {
    let words = &model.words;
    let place = match (&model.dialog, &model.viewer) {
        (Some(dialog), _) => dialogs::title(model, dialog),
        (None, Some(viewer)) => viewer_panel::title(words, viewer),
        (None, None) => match words.outcome(model.game()).filter(|_| model.is_announcing()) {
            Some((headline, _)) => headline,
            None => words.game(model.settings.game),
        },
    };
    format!("{place} — {PRODUCT}")
}

impl View<'_> {
    fn main_screen(&self) -> Element {
        let table = Element::column(XS, [self.banners(), self.board(), self.status()]).grow();
        let panel = self.model.viewer.as_ref().map_or_else(|| self.game_panel(), |viewer| self.viewer_panel(viewer));
        let body =
            if self.layout.is_tall { Element::column(S, [table, panel]) } else { Element::row(M, [table, panel]) };
        let body = body.grow().padded(M, M).style(|node| node.align_items = AlignItems::Stretch);
        Element::column(0.0, [self.header(), body]).grow()
    }

    /// The room for the sprites. A screen reader hears it as the cell under the cursor.
    fn board(&self) -> Element {
        let model = self.model;
        let name = match model.cursor {
            Some(cell) => {
                let piece = match model.shown().position().piece_at(cell) {
                    None => "none".to_owned(),
                    Some(Piece::Peg) => "peg".to_owned(),
                    Some(Piece::Man(side)) => format!("{}-man", side.name()),
                    Some(Piece::King(side)) => format!("{}-king", side.name()),
                };
                self.words.with("board-cell", &[("cell", cell.to_string().into()), ("piece", piece.into())])
            }
            None => self.words.text("board"),
        };
        let has_focus = model.focus.is_none() && model.dialog.is_none();
        Element { content: Content::Board, has_focus, ..default() }.grow().named(Role::Canvas, name)
    }

    /// The card beside the board, in one column; or below it, in two.
    fn panel(&self, first: Vec<Element>, second: Vec<Element>) -> Element {
        let (first, second) = (Element::column(M, first), Element::column(M, second).grow());
        let card = if self.layout.is_tall {
            Element::row(L, [first.grow(), second]).height(316.0).style(|node| node.align_items = AlignItems::Stretch)
        } else {
            Element::column(M, [first, second]).width(304.0)
        };
        card.padded(L, L).filled(PANEL, CARD_RADIUS).outlined(RULE)
    }
}
