//! A move as somebody asked for it, before the rules have seen it.

use std::fmt;

use super::{Move, Square};

/// A name that reads back as a cell off the grid.
const OFF_THE_GRID: &str = "z0";

/// The cells that a player named for a move, which may be illegal or even off the grid.
///
/// It parses from cells with any usual sign between them, or none: `d2-d4`, `D2 → D4`, `c1xa3xc5`, `d2d4`. It is written
/// with dashes, since only the rules can tell a capture, and with `z0` for any cell off the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    /// `None` is a cell off the grid, such as `d9`. No move has a fourth, so any after that are not kept.
    cells: [Option<Square>; 4],
    /// At least two.
    length: usize,
}

impl Path {
    /// The path of one hop.
    pub fn new(from: Square, to: Square) -> Self {
        Self::hop([Some(from), Some(to)])
    }

    /// This path with one more hop.
    pub fn then(self, to: Square) -> Self {
        self.on_to(Some(to))
    }

    pub(crate) fn hop([from, to]: [Option<Square>; 2]) -> Self {
        Self { cells: [from, to, None, None], length: 2 }
    }

    pub(crate) fn on_to(mut self, to: Option<Square>) -> Self {
        if let Some(next) = self.cells.get_mut(self.length) {
            *next = to;
            self.length += 1;
        }
        self
    }

    pub(crate) fn cells(&self) -> &[Option<Square>] {
        &self.cells[..self.length]
    }
}

impl From<Move> for Path {
    fn from(played: Move) -> Self {
        played.path().skip(2).fold(Self::new(played.from(), played.first_landing()), Self::then)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<String> = self
            .cells()
            .iter()
            .map(|cell| cell.map_or_else(|| OFF_THE_GRID.to_owned(), |cell| cell.to_string()))
            .collect();
        f.pad(&names.join("-"))
    }
}
