//! A move as somebody asked for it, before the rules have seen it.

use super::{Move, Square};

/// The cells that a player named for a move, which may be illegal or even off the grid.
///
/// It parses from cells with any usual sign between them, or none: `d2-d4`, `D2 → D4`, `c1xa3xc5`, `d2d4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// At least two. `None` is a cell off the grid, such as `d9`.
    cells: Vec<Option<Square>>,
}

/// The text is not shaped like a move, or like a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected cells from a1 to g7, as in d2-d4")]
#[non_exhaustive]
pub struct PathError;

impl Path {
    /// The path of one hop.
    pub fn new(from: Square, to: Square) -> Self {
        Self { cells: vec![Some(from), Some(to)] }
    }

    /// This path with one more hop.
    pub fn then(mut self, to: Square) -> Self {
        self.cells.push(Some(to));
        self
    }

    /// `None` with fewer than two cells.
    pub(crate) fn from_cells(cells: Vec<Option<Square>>) -> Option<Self> {
        (cells.len() >= 2).then_some(Self { cells })
    }

    pub(crate) fn cells(&self) -> &[Option<Square>] {
        &self.cells
    }
}

impl From<Move> for Path {
    fn from(played: Move) -> Self {
        Self { cells: played.path().map(Some).collect() }
    }
}
