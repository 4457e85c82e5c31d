//! Which tags, comments and marks a game keeps: those that every format can write, and a save has room for.
//!
//! Each function says whether all that it was given is kept.

use std::collections::BTreeMap;

use super::limit::Limit;
use super::scan::{is_among, is_mark};
use super::tags;
use super::time::PdnDate;
use super::variations::Extent;
use crate::play::{Annotation, Game, printable};

/// The tags that PDN wants first, in its order.
const FIRST_TAGS: [&str; 5] = ["Event", "Site", "Date", "Round", "Black"];

/// The comments and marks of a game that is being read.
#[derive(Debug, Default)]
pub(super) struct Notebook {
    pub annotations: BTreeMap<usize, Annotation>,
    bytes: usize,
}

impl Notebook {
    /// One that goes on from a game's own comments and marks.
    pub fn of(game: &Game) -> Self {
        Self { annotations: game.notes.annotations.clone(), bytes: Extent::of_game(game).note_bytes }
    }

    /// An empty one for a variation, in a game whose notes already take so many bytes.
    pub fn after(bytes: usize) -> Self {
        Self { annotations: BTreeMap::new(), bytes }
    }

    /// How many bytes the game's notes take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Adds a [plain](plain_comment) comment after so many moves.
    pub fn comment(&mut self, after: usize, comment: &str) -> bool {
        if comment.len() > Limit::NOTES {
            return false;
        }
        let kept = plain_comment(comment);
        if !kept.is_empty() {
            let Some(annotation) = self.make_room(after, &kept) else { return false };
            append(&mut annotation.comment, &kept);
        }
        kept == on_one_line(comment)
    }

    /// Adds a mark after so many moves. PDN allows any number like `$14`, and one like `!?` on a move.
    pub fn mark(&mut self, after: usize, mark: &str) -> bool {
        let is_strength = |marks: &str| marks.starts_with(['!', '?']);
        let has_no_place = after == 0 || self.annotations.get(&after).is_some_and(|at| is_strength(&at.marks));
        if !is_mark(mark) || is_strength(mark) && has_no_place {
            return false;
        }
        let Some(annotation) = self.make_room(after, mark) else { return false };
        if is_strength(mark) {
            annotation.marks = format!("{mark} {}", annotation.marks).trim_end().to_owned();
        } else {
            append(&mut annotation.marks, mark);
        }
        true
    }

    /// Adds both, as a save and JSON hold them.
    pub fn annotate(&mut self, after: usize, marks: &str, comment: &str) -> bool {
        let mut is_all_kept = true;
        for mark in marks.split_whitespace() {
            is_all_kept &= self.mark(after, mark);
        }
        self.comment(after, comment) && is_all_kept
    }

    /// The annotation after so many moves, if there is room for this addition to it.
    fn make_room(&mut self, after: usize, addition: &str) -> Option<&mut Annotation> {
        let bytes = self.bytes + addition.len() + 1;
        if bytes > Limit::NOTES {
            return None;
        }
        self.bytes = bytes;
        Some(self.annotations.entry(after).or_default())
    }
}

/// As much of a comment as every format can hold: it is on one line, and has no braces.
pub(crate) fn plain_comment(comment: &str) -> String {
    printable(&on_one_line(comment)).replace('{', "(").replace('}', ")")
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}

/// Adds a tag as a person gave it. A date takes PDN's form; if that says less, the typed one is kept as `OriginalDate`.
pub(super) fn import_tag(game: &mut Game, name: &str, value: &str) -> bool {
    if !name.eq_ignore_ascii_case("Date") {
        return keep_tag(game, name, value);
    }
    let date = PdnDate::from_typed(value);
    let is_own = tags::default_value(game, "Date").as_ref() == Some(&date.text);
    (is_own || keep_tag(game, "Date", &date.text)) && (date.is_complete || keep_tag(game, "OriginalDate", value))
}

/// Adds a tag that the game itself does not give. `Black` is one, unless a second person plays.
pub(super) fn keep_tag(game: &mut Game, name: &str, value: &str) -> bool {
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.bytes().all(|next| next.is_ascii_alphanumeric() || next == b'_');
    if !is_name || name.len() > Limit::VALUE || value.chars().nth(Limit::VALUE).is_some() {
        return false;
    }
    let name = name[..1].to_ascii_uppercase() + &name[1..];
    let is_free = if name == "Black" { game.second_player().is_none() } else { !is_among(tags::READ, &name) };
    let kept = &mut game.notes.tags;
    if is_free && kept.len() < Limit::TAGS && kept.iter().all(|(earlier, _)| *earlier != name) {
        kept.push((name.clone(), tags::plain(value)));
        kept.sort_by_key(|(name, _)| FIRST_TAGS.iter().position(|first| first == name).unwrap_or(FIRST_TAGS.len()));
    }
    game.tag(&name) == Some(value)
}
