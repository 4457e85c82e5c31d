//! What a text said about a game besides its play. It is kept so that converting loses nothing.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The tags that the game itself does not give, by name and value, in their order.
    pub tags: Vec<(String, String)>,
    /// By the number of moves that each follows; 0 stands before the first.
    pub annotations: BTreeMap<usize, Annotation>,
}

/// What follows a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotation {
    /// As PDN writes them, such as `!?` or `$14`, with a space between two.
    pub marks: String,
    pub comment: String,
}
