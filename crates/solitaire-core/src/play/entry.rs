//! Entering a move one cell at a time.

use super::Game;
use crate::grid::{Move, Path, Refusal, Square, Squares};

/// A move that is being entered cell by cell: the chosen piece and, in a double capture, its first landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    from: Square,
    landing: Option<Square>,
}

impl Entry {
    /// The entry of a move by the piece on `from`.
    pub fn new(from: Square) -> Self {
        Self { from, landing: None }
    }

    /// Where the piece started.
    pub fn from(self) -> Square {
        self.from
    }

    /// Where the piece has landed, if it is between two jumps.
    pub fn landing(self) -> Option<Square> {
        self.landing
    }

    /// Where the piece is now.
    pub fn at(self) -> Square {
        self.landing.unwrap_or(self.from)
    }

    /// The legal moves that begin so.
    pub fn moves(self, game: &Game) -> Vec<Move> {
        let mut moves = game.legal_moves();
        moves.retain(|legal| legal.from() == self.from && self.landing.is_none_or(|at| legal.first_landing() == at));
        moves
    }

    /// The cells on which the piece's next hop may land.
    pub fn targets(self, game: &Game) -> Squares {
        let next = |legal: Move| if self.landing.is_some() { legal.to() } else { legal.first_landing() };
        self.moves(game).into_iter().map(next).filter(|&target| target != self.at()).collect()
    }

    /// Sends the piece on to `cell`. That gives a whole move, or `None` if the piece has landed and can jump again.
    ///
    /// Between two jumps, the piece's own cell stops the move there, which only optional capture allows.
    pub fn extend(&mut self, game: &Game, cell: Square) -> Result<Option<Move>, Refusal> {
        let path = match self.landing {
            Some(landing) if landing != cell => Path::new(self.from, landing).then(cell),
            Some(_) => Path::new(self.from, cell),
            None if self.moves(game).iter().any(|legal| legal.is_double() && legal.first_landing() == cell) => {
                self.landing = Some(cell);
                return Ok(None);
            }
            None => Path::new(self.from, cell),
        };
        game.resolve(&path).map(Some)
    }
}
