//! The parts of a screen that cannot be pressed.

use solitaire_assets::Sprite;

use super::element::{Content, Element, Flow, Justify, Length, Role};
use super::theme::*;

/// One line of text.
pub fn text(size: f32, text: impl Into<String>) -> Element {
    let content =
        Content::Text { text: text.into(), size, is_bold: false, colour: TEXT, is_centred: false, wraps: false };
    Element { content, role: Role::Label, ..Element::default() }
}

/// Text that wraps.
pub fn paragraph(size: f32, words: impl Into<String>) -> Element {
    text(size, words).wrapped(false)
}

/// A small, muted paragraph.
pub fn caption(words: impl Into<String>) -> Element {
    paragraph(CAPTION, words).coloured(MUTED)
}

pub fn heading(words: impl Into<String>) -> Element {
    Element { role: Role::Heading, ..paragraph(BODY, words).bold().coloured(ACCENT) }
}

/// A paragraph under its heading.
pub fn section(title: String, words: String) -> Element {
    Element::column(XS, [heading(title), paragraph(BODY, words)])
}

/// A line of the player's own text, which may be of any width and is cut where its room ends.
pub fn clipped(size: f32, words: &str, most_characters: usize) -> Element {
    let mut shown = words.to_owned();
    if words.chars().count() > most_characters {
        let beginning: String = words.chars().take(most_characters - 1).collect();
        shown = format!("{}…", beginning.trim_end());
    }
    Element::row(0.0, [text(size, shown)]).grow().clipping()
}

pub fn icon(sprite: Sprite, size: f32) -> Element {
    let content = Content::Image { sprite, tint: TEXT, width: size, angle: 0.0 };
    Element { content, ..Element::default() }.width(size).height(size)
}

pub fn badge(words: String) -> Element {
    Element::row(0.0, [text(CAPTION, words).bold().coloured(ACCENT)]).padded(S, 2.0).filled(SELECTION, 12.0)
}

/// A label on the left, and its value on the right.
pub fn pair(label: String, value: String) -> Element {
    Element::row(S, [text(BODY, label).coloured(MUTED), Element::spacer(), text(BODY, value)])
}

/// A field after its label. The fields of one column begin at the same place.
pub fn labelled(label: String, field: Element) -> Element {
    Element::row(S, [text(BODY, label).coloured(MUTED).width(72.0), field.grow()])
}

/// A table's cell of fixed width, with its content on the right.
pub fn figure_cell(content: Element, width: f32) -> Element {
    Element::row(0.0, [content]).width(width).justified(Justify::End)
}

/// What stands in place of a list that has nothing in it.
pub fn empty_note(sentence: String) -> Element {
    Element::column(0.0, [paragraph(BODY, sentence).coloured(MUTED).wrapped(true)]).padded(XL, XL).filled(WELL, RADIUS)
}

/// A column that scrolls when it has less room than it needs.
pub fn scrolling(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    let area = Element { content: Content::ScrollArea, ..Element::column(gap, children) };
    let area = area.shrink().style(|style| style.grows = true);
    let bar = Element { content: Content::Scrollbar, ..Element::default() };
    Element::column(0.0, [area, bar]).shrink()
}

pub fn progress_bar(share: f32, name: String) -> Element {
    let done = Element::default().filled(ACCENT, 3.0).height(6.0);
    let done = done.style(|style| style.width = Length::Share(0.04 + 0.96 * share));
    Element::row(0.0, [done]).filled(RULE, 3.0).named(Role::ProgressIndicator, name)
}

/// Buttons that share a line, each growing from its own width.
pub fn button_row(buttons: impl IntoIterator<Item = Element>) -> Element {
    Element::flowing(Flow::WrappingRow, S, buttons.into_iter().map(|button| button.style(|style| style.grows = true)))
}

/// A [`button_row`] with less room around its labels.
pub fn tight_button_row(buttons: impl IntoIterator<Item = Element>) -> Element {
    button_row(buttons.into_iter().map(|button| button.padded(XS, 0.0))).style(|style| style.gap = XS)
}

/// Buttons of equal width on one line.
pub fn even_row(buttons: impl IntoIterator<Item = Element>) -> Element {
    Element::row(XS, buttons.into_iter().map(Element::grow))
}
