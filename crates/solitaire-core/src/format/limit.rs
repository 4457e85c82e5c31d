//! The limits on what is read.

/// A limit on what is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes of a text.
    #[error("the file is larger than 64 MiB, the limit for text and JSON")]
    Text,
    /// The moves of a game.
    #[error("the game has more than 10,000 moves")]
    Moves,
    /// The depth of variations.
    #[error("variations are nested more than 32 deep")]
    Variations,
    /// The characters of a name that is shortened.
    #[error("the name has more than 1,000 characters")]
    Name,
    /// The characters of any other value that is read.
    #[error("a value has more than 1,000 characters")]
    Value,
    /// The words, tags and brackets of a game, besides its moves.
    #[error("the game has more than 100,000 words that are not moves")]
    Words,
}

impl Limit {
    /// The largest text or JSON that is read, in bytes.
    pub const TEXT: usize = 64 << 20;
    pub(super) const MOVES: usize = 10_000;
    pub(crate) const VARIATIONS: usize = 32;
    pub(super) const VALUE: usize = 1000;
    pub(super) const WORDS: usize = 100_000;
    /// Past these a game is still read, and the rest is passed over. Together they fit a save.
    pub(super) const TAGS: usize = 100;
    pub(crate) const NOTES: usize = 256 << 10;
    pub(crate) const VARIATION_MOVES: usize = 10_000;
}
