//! One of the ways to read a text that leaves something open.

use crate::format::assumption::{Alternative, Assumption};

/// A tag's name and value.
pub(super) type Tag = (&'static str, String);

/// A reading is tested by reading the text as if its tags stood above it.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    pub tags: Vec<Tag>,
    pub assumed: Vec<Assumption>,
    pub likelihood: Likelihood,
}

/// What speaks for a reading, where the rules allow several. An earlier field outweighs all later ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likelihood {
    /// It is a level's start, or a full board with one hole.
    pub is_usual_start: bool,
    /// Its peg board is the English one, the European one or the triangle.
    pub has_named_board: bool,
    /// Its sign for an empty cell is one that people use so, as `0` beside `1`.
    pub has_usual_empty_sign: bool,
    /// Its peg board is the English one, which the European one contains.
    pub is_english: bool,
}

impl Candidate {
    pub fn to_alternative(&self) -> Alternative {
        let tags: Vec<String> = self.tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]")).collect();
        Alternative { assumed: self.assumed.clone(), tags: tags.join(" ") }
    }
}
