//! The two places in which an activity speaks: the panel, and the status line under the board.

use super::element::{Element, Flow, Justify, Role};
use super::theme::*;
use super::ui::{Look, Ui};
use super::widgets::{icon, progress_bar, scrolling, text};
use crate::intent::Intent;
use solitaire_assets::{Sprite, msg};

/// What an activity puts in the panel.
pub enum Panel {
    /// The card beside the board, in one column; or below it, in two.
    Card {
        /// It scrolls in a low window.
        top: Vec<Element>,
        /// It stays in view.
        bottom: Vec<Element>,
        is_highlighted: bool,
    },
    /// A phone's one list, which begins with a row of buttons.
    Phone {
        parts: Vec<Element>,
        /// On an upright phone the board gives way, so that this much is seen without scrolling.
        least_height: f32,
    },
}

impl Panel {
    /// The height of a phone's panel that shows only its first row.
    pub const ONE_ROW: f32 = FINGER + 2.0 * S + M;

    pub fn card(top: Vec<Element>, bottom: Vec<Element>) -> Self {
        Self::Card { top, bottom, is_highlighted: false }
    }

    /// A phone's list scrolls back to its top whenever `subject` changes.
    pub fn into_element(self, ui: &Ui, banners: Element, subject: impl std::hash::Hash) -> Element {
        match self {
            Self::Card { top, bottom, is_highlighted } => {
                let top = scrolling(M, [banners].into_iter().chain(top));
                let bottom = Element::column(M, bottom).style(|style| style.grows = true);
                let card = if ui.layout.is_tall {
                    Element::flowing(Flow::Row, L, [top.grow(), bottom.grow()]).height(316.0)
                } else {
                    Element::column(M, [top, bottom]).width(304.0)
                };
                card.padded(L, L).filled(PANEL, CARD_RADIUS).outlined(if is_highlighted { ACCENT } else { RULE })
            }
            Self::Phone { parts, least_height } => {
                let list = scrolling(M, [banners].into_iter().chain(parts)).keyed(subject);
                let height = if ui.layout.is_tall { least_height } else { Self::ONE_ROW };
                Element::column(0.0, [list]).grow().at_least(height).padded(M, S).filled(PANEL, 0.0)
            }
        }
    }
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
            return Element { role: Role::Status, ..replacement }.padded(M, S);
        }
        let (colour, picture) = match self.tone {
            Tone::Plain => (MUTED, None),
            Tone::Teaching => (ACCENT, Some(Sprite::IconHelp)),
            Tone::Success => (ACCENT, Some(Sprite::IconCheck)),
            Tone::Warning => (WARNING, Some(Sprite::IconWarning)),
        };
        let mut parts = Vec::from_iter(picture.map(|sprite| icon(sprite, 20.0).coloured(colour)));
        // With this hyphen a line never breaks within a move.
        parts.push(text(BODY, self.sentence.replace('-', "\u{2011}")).coloured(colour).wrapped(true).shrink());
        if let Some(share) = self.progress {
            let width = if ui.layout.is_compact { 56.0 } else { 140.0 };
            parts.push(progress_bar(share, self.sentence.clone()).width(width));
            parts.push(ui.button(msg!("cancel"), Look::Raised, Intent::Back));
        }
        parts.extend(self.button);
        // Room for the usual sentences, so that the buttons below stay under the finger.
        let room = match (ui.layout.is_compact, ui.layout.is_tall) {
            (true, true) => FINGER + XS,
            (true, false) => 70.0,
            (false, _) => 42.0,
        };
        let line = Element::row(S, parts).at_least(room).padded(S, 0.0).justified(Justify::Centre);
        line.named(Role::Status, self.sentence)
    }
}
