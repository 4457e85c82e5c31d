//! The two places in which an activity speaks: the panel, and the status line under the board.

use super::element::{Element, Flow, Justify, Role};
use super::theme::*;
use super::ui::{Look, Ui};
use super::widgets::{icon, progress_bar, scrolling, text};
use crate::intent::Intent;
use solitaire_assets::{Sprite, msg};

/// The card beside the board, in one column; or below it, in two.
pub struct Panel {
    /// It scrolls in a low window.
    pub top: Vec<Element>,
    /// It stays in view.
    pub bottom: Vec<Element>,
    pub is_highlighted: bool,
}

impl Panel {
    pub fn new(top: Vec<Element>, bottom: Vec<Element>) -> Self {
        Self { top, bottom, is_highlighted: false }
    }

    pub fn into_element(self, ui: &Ui, banners: Element) -> Element {
        let top = scrolling(M, [banners].into_iter().chain(self.top));
        let bottom = Element::column(M, self.bottom).style(|style| style.grows = true);
        let card = if ui.layout.is_tall {
            Element::flowing(Flow::Row, L, [top.grow(), bottom.grow()]).height(316.0)
        } else {
            Element::column(M, [top, bottom]).width(304.0)
        };
        card.padded(L, L).filled(PANEL, CARD_RADIUS).outlined(if self.is_highlighted { ACCENT } else { RULE })
    }
}

/// What an activity puts around the board on a phone, from the top down.
#[derive(Default)]
pub struct PhonePanel {
    /// The first row. Without one, the header is there.
    pub title: Option<Element>,
    /// The second row: how things stand.
    pub strip: Element,
    /// What follows the status line's sentence.
    pub about: Vec<Element>,
    /// The moves, which are shown under that if there is room, and else in the sheet.
    pub moves: Option<Element>,
    /// The main actions: three at most, or four with no sheet.
    pub actions: Vec<Element>,
    /// All the rest.
    pub sheet: Vec<Element>,
}

/// The colour and the icon of the status line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Teaching,
    Success,
    Warning,
}

/// What the line under the board says: whose turn it is, why a move failed, or what there is to learn.
pub struct Status {
    pub sentence: String,
    pub tone: Tone,
    /// How far the work that the player waits for has got, from 0 to 1. It can be cancelled.
    pub progress: Option<f32>,
    /// What the sentence offers to do.
    pub button: Option<Element>,
    /// What stands in the line's place, as the end of a game does on a phone.
    pub replacement: Option<Element>,
}

impl Status {
    pub fn new(sentence: String, tone: Tone) -> Self {
        Self { sentence, tone, progress: None, button: None, replacement: None }
    }

    pub fn plain(sentence: String) -> Self {
        Self::new(sentence, Tone::Plain)
    }

    pub fn into_element(self, ui: &Ui) -> Element {
        if let Some(replacement) = self.replacement {
            return Element { role: Role::Status, ..replacement }.padded(XS, XS);
        }
        let (colour, picture) = match self.tone {
            Tone::Plain => (MUTED, None),
            Tone::Teaching => (ACCENT, Some(Sprite::IconHelp)),
            Tone::Success => (ACCENT, Some(Sprite::IconCheck)),
            Tone::Warning => (WARNING, Some(Sprite::IconWarning)),
        };
        let mut parts = Vec::from_iter(picture.map(|sprite| icon(sprite, 20.0).coloured(colour)));
        // With this hyphen a line never breaks within a move.
        let size = if ui.layout.is_compact { LEAST_TEXT } else { BODY };
        parts.push(text(size, self.sentence.replace('-', "\u{2011}")).coloured(colour).wrapped(true).shrink());
        if let Some(share) = self.progress {
            let width = if ui.layout.is_compact { 56.0 } else { 140.0 };
            parts.push(progress_bar(share, self.sentence.clone()).width(width));
            parts.push(ui.button(msg!("cancel"), Look::Raised, Intent::Back));
        }
        parts.extend(self.button);
        let line = Element::row(S, parts).justified(Justify::Centre);
        // In a window it has room for two lines, so that the board keeps its size.
        let line = if ui.layout.is_compact { line.padded(0.0, XS) } else { line.at_least(42.0).padded(S, 0.0) };
        line.named(Role::Status, self.sentence)
    }
}
