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

/// A key, and what it does. `+` begins a chord, and a name in lower case is that of a message.
const KEYS: &[(&str, &str)] = &[
    ("key-cell", "key-cell-does"),
    ("key-arrows", "key-arrows-does"),
    ("Tab", "key-tab-does"),
    ("key-enter", "key-enter-does"),
    ("Esc", "key-escape-does"),
    ("H", "hint"),
    ("L", "learn"),
    ("R", "review"),
    ("T", "try-again"),
    ("+Z", "undo"),
    ("+Y", "redo"),
    ("+N", "restart"),
    ("+1", "game-peg"),
    ("+2", "game-checkers"),
    ("+L", "levels-title"),
    ("+R", "records"),
    ("+G", "past-games"),
    ("+,", "settings"),
    ("+O", "open-title"),
    ("+E", "export"),
    ("+C", "copy-game"),
    ("+V", "key-paste-does"),
    ("+Q", "exit"),
    ("F1", "instructions"),
    ("F2", "credits"),
    ("F11", "key-full-screen-does"),
    ("← →", "key-step-does"),
    ("key-ends", "key-ends-does"),
    ("key-space", "key-space-does"),
];

impl View<'_> {
    pub(super) fn instructions(&self) -> Vec<Element> {
        let (words, options) = (self.words, self.model.options);
        let section = |rule: &str| self.section(&format!("how-{rule}"));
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
        let command = if options.has_cmd_key { "Cmd" } else { "Ctrl" };
        let key = |&(key, does): &(&str, &str)| {
            let key = match key.chars().next() {
                Some('+') => format!("{command}{key}"),
                Some('a'..='z') => words.text(key),
                _ => key.to_owned(),
            };
            let does = paragraph(CAPTION, words.text(does)).coloured(MUTED);
            Element::flowing(Flow::Grid(2), L, [paragraph(CAPTION, key).bold(), does])
        };
        let is_ours = |&&(key, _): &&(&str, &str)| match key.strip_prefix('+') {
            Some(chord) => chord.chars().all(|key| options.has_chord(key.to_ascii_lowercase())),
            None => key != "F11" || !options.is_page,
        };
        let keys = KEYS.iter().filter(is_ours).map(key);
        let keys = Element::column(6.0, [heading(words.text("keys"))].into_iter().chain(keys));
        rules.iter().map(illustrated).chain(more.map(section)).chain([keys]).collect()
    }
}
