//! Why a text names no cells.

/// The text is not shaped like a move, or like a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected cells from a1 to g7, as in d2-d4")]
#[non_exhaustive]
pub struct PathError;
