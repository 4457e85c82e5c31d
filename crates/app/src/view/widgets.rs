//! The parts that every screen is made of.

use accesskit::Role;
use solitaire_assets::Sprite;

use super::View;
use super::theme::*;
use crate::model::Intent;
use crate::view::{Content, Element, Flow, Justify, Length};

/// One line of text.
pub fn text(size: f32, text: impl Into<String>) -> Element {
    let content =
        Content::Text { text: text.into(), size, is_bold: false, colour: TEXT, is_centred: false, wraps: false };
    Element { content, role: Role::Label, ..Element::default() }
}

pub fn paragraph(size: f32, words: impl Into<String>) -> Element {
    text(size, words).wrapped(false)
}

pub fn heading(words: impl Into<String>) -> Element {
    Element { role: Role::Heading, ..paragraph(BODY, words).bold().coloured(ACCENT) }
}

/// A line of the player's own text, which may be of any width and is cut where its room ends.
pub fn clipped(size: f32, words: &str, most_characters: usize) -> Element {
    let short: String = words.chars().take(most_characters - 1).collect();
    let shown =
        if words.chars().count() > most_characters { short.trim_end().to_owned() + "…" } else { words.to_owned() };
    Element::row(0.0, [text(size, shown)]).grow().clipping()
}

pub fn icon(sprite: Sprite, size: f32) -> Element {
    Element { content: Content::Image { sprite, tint: TEXT, width: size, angle: 0.0 }, ..Element::default() }
        .width(size)
        .height(size)
}

pub fn badge(words: String) -> Element {
    Element::row(0.0, [text(CAPTION, words).bold().coloured(ACCENT)]).padded(S, 2.0).filled(SELECTION, 12.0)
}

/// A label on the left, and its value on the right.
pub fn pair(label: String, value: String) -> Element {
    Element::row(S, [text(BODY, label).coloured(MUTED), Element::spacer(), text(BODY, value)])
}

/// A column that scrolls when it has less room than it needs.
pub fn scrolling(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    let area = Element { content: Content::ScrollArea, ..Element::column(gap, children) };
    let area = area.shrink().style(|style| style.grows = true);
    let bar = Element { content: Content::Scrollbar, ..Element::default() };
    Element::column(0.0, [area, bar]).shrink()
}

pub fn progress_bar(share: f32, name: String) -> Element {
    let done = Element::default()
        .filled(ACCENT, 3.0)
        .height(6.0)
        .style(|style| style.width = Length::Share(0.04 + 0.96 * share));
    Element::row(0.0, [done]).filled(RULE, 3.0).named(Role::ProgressIndicator, name)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// The screen's default.
    Primary,
    Raised,
    /// No ground until the pointer comes.
    Quiet,
    /// The chosen one of several.
    Chosen,
}

impl Look {
    pub fn chosen_if(is_chosen: bool, otherwise: Self) -> Self {
        if is_chosen { Self::Chosen } else { otherwise }
    }

    pub fn ink(self) -> Paint {
        match self {
            Self::Primary => ON_ACCENT,
            Self::Raised => TEXT,
            Self::Quiet => MUTED,
            Self::Chosen => ACCENT,
        }
    }
}

impl View<'_> {
    /// Makes any element something to press, with its hovered, pressed and focused looks. It is disabled while the
    /// model has a reason against it.
    pub(super) fn control(&self, element: Element, look: Look, name: String, intent: Intent) -> Element {
        let pressed =
            self.hovered.as_ref().filter(|(hovered, _)| *hovered == intent).map(|&(_, is_pressed)| is_pressed);
        let has_focus = self.focus == Some(&intent);
        let is_enabled = self.model.objection_within(self.dialog, &intent).is_none();
        let fill = match (look, pressed) {
            _ if !is_enabled => CLEAR,
            (Look::Primary, None) => ACCENT,
            (Look::Primary, Some(false)) => ACCENT_HOVERED,
            (Look::Primary, Some(true)) => ACCENT_PRESSED,
            (Look::Quiet, None) => CLEAR,
            (_, Some(true)) => PRESSED,
            (Look::Chosen, _) => SELECTION,
            (Look::Raised, None) | (Look::Quiet, Some(false)) => RAISED,
            (Look::Raised, Some(false)) => HOVERED,
        };
        let border = match look {
            _ if has_focus => FOCUS,
            _ if !is_enabled => RULE,
            Look::Chosen => ACCENT_PRESSED,
            Look::Raised => fill.rim(),
            _ => fill,
        };
        let element = if is_enabled { element } else { greyed(element) };
        let element =
            Element { intent: Some(intent), is_enabled, has_focus, is_revealed: has_focus, border, ..element };
        element.filled(fill, RADIUS).named(Role::Button, name).style(|style| style.border = 2.0)
    }

    /// A button that says the message `key`.
    pub(super) fn button(&self, key: &str, look: Look, intent: Intent) -> Element {
        self.labelled_button(None, self.words.text(key), look, intent)
    }

    /// A button in the size of a caption.
    pub(super) fn small_button(&self, key: &str, ink: Paint, intent: Intent) -> Element {
        let label = self.words.text(key);
        let face = Element::row(0.0, [text(CAPTION, label.clone()).coloured(ink)]).padded(S, 2.0);
        self.control(face, Look::Raised, label, intent)
    }

    /// The message `key` under its title.
    pub(super) fn section(&self, key: &str) -> Element {
        Element::column(XS, [heading(self.words.text(&format!("{key}-title"))), paragraph(BODY, self.words.text(key))])
    }

    /// One of several, of which one is chosen.
    pub(super) fn choice(&self, label: String, is_chosen: bool, intent: Intent) -> Element {
        let button = self.labelled_button(None, label, Look::chosen_if(is_chosen, Look::Raised), intent);
        button.toggled(Role::RadioButton, is_chosen)
    }

    pub(super) fn labelled_button(
        &self,
        picture: Option<Sprite>,
        label: String,
        look: Look,
        intent: Intent,
    ) -> Element {
        let words = text(BODY, label.clone());
        let words = if matches!(look, Look::Primary | Look::Chosen) { words.bold() } else { words };
        let face =
            picture.map(|sprite| icon(sprite, 18.0)).into_iter().chain([words]).map(|part| part.coloured(look.ink()));
        self.control(centred(Element::row(6.0, face)).padded(10.0, 0.0), look, label, intent)
    }

    /// A button that shows only a picture; a screen reader says the message `key`.
    pub(super) fn icon_button(&self, picture: Sprite, key: &str, look: Look, intent: Intent) -> Element {
        let face = centred(Element::row(0.0, [icon(picture, 20.0).coloured(look.ink())])).width(CONTROL_HEIGHT);
        self.control(face, look, self.words.text(key), intent)
    }

    pub(super) fn checkbox(&self, label: Element, name: String, is_on: bool, intent: Intent) -> Element {
        let tick = Element::row(0.0, [icon(Sprite::IconCheck, 16.0).coloured(if is_on { ON_ACCENT } else { CLEAR })]);
        let tick = tick.padded(1.0, 1.0).filled(if is_on { ACCENT } else { WELL }, 5.0).outlined(if is_on {
            ACCENT
        } else {
            DISABLED
        });
        let control = self.control(Element::row(M, [tick, label.grow()]).padded(S, 6.0), Look::Quiet, name, intent);
        control.toggled(Role::CheckBox, is_on)
    }
}

fn greyed(element: Element) -> Element {
    Element { children: element.children.into_iter().map(greyed).collect(), ..element }.coloured(DISABLED)
}

fn centred(row: Element) -> Element {
    row.height(CONTROL_HEIGHT).justified(Justify::Centre)
}

/// Buttons that share a line, each growing from its own width.
pub fn button_row(buttons: impl IntoIterator<Item = Element>) -> Element {
    Element::flowing(Flow::WrappingRow, S, buttons.into_iter().map(|button| button.style(|style| style.grows = true)))
}
