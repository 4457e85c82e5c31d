//! How to play the current game, with pictures and the keys.

use solitaire_core::Kind;

use crate::view::View;
use crate::view::picture::picture;
use crate::view::theme::*;
use crate::view::widgets::{heading, paragraph};
use crate::view::{Element, Flow};

/// A rule's message, then its picture: a position, the selected piece, and how many cells across are shown.
type Rule = (&'static str, &'static str, &'static str, f32);

const PEG_RULES: &[Rule] = &[
    ("peg-jump", ".../.../......./..oo.../......./.../...", "c4", 3.2),
    ("peg-goal", ".../.../......./...o.../......./.../...", "", 3.2),
    ("peg-boards", "./o./oo./oo../.....", "a3", 5.4),
];

const CHECKERS_RULES: &[Rule] = &[
    ("checkers-step", "W:Wd3:Bg7", "d3", 3.0),
    ("checkers-capture", "W:Wc3:Bd4", "c3", 3.0),
    ("checkers-double", "W:Wc2:Bd3,d5", "c2", 5.0),
    ("checkers-king", "W:WKd4:Bg7", "d4", 3.0),
];

/// A page leaves most chords to the browser.
const PAGE_KEYS: &[&str] = &["cell", "arrows", "tab", "undo", "page", "clipboard", "help", "viewer"];
const KEYS: &[&str] = &["cell", "arrows", "tab", "games", "undo", "dialogs", "files", "clipboard", "help", "viewer"];

impl View<'_> {
    pub(super) fn instructions(&self) -> Vec<Element> {
        let words = self.words;
        let section = |rule: &str| {
            Element::column(
                XS,
                [
                    heading(words.text(&format!("how-{rule}-title"))),
                    paragraph(BODY, words.text(&format!("how-{rule}"))),
                ],
            )
        };
        let illustrated = |&(rule, position, selected, cells): &Rule| {
            let name = words.text(&format!("how-{rule}-title"));
            let shown = position.parse().ok().map(|position| {
                picture(position, selected.parse().ok(), cells, if self.is_narrow() { 88.0 } else { 108.0 }, name)
            });
            Element::row(L, shown.into_iter().chain([section(rule).grow()]))
        };
        let (rules, more) = match self.model.shown().kind() {
            Kind::Peg => (PEG_RULES, ["peg-undo", "practice"]),
            Kind::Checkers => (CHECKERS_RULES, ["checkers-end", "practice"]),
        };
        let command = if self.model.options.has_cmd_key { "Cmd" } else { "Ctrl" };
        let key = |name| {
            let keys = paragraph(CAPTION, words.with(&format!("key-{name}"), &[("command", command.into())])).bold();
            let does = paragraph(CAPTION, words.text(&format!("key-{name}-does"))).coloured(MUTED);
            Element::flowing(Flow::Grid(2), L, [keys, does])
        };
        let keys = if self.model.options.is_page { PAGE_KEYS } else { KEYS }.iter().map(key);
        let keys = Element::column(6.0, [heading(words.text("keys"))].into_iter().chain(keys));
        rules.iter().map(illustrated).chain(more.map(section)).chain([keys]).collect()
    }
}
