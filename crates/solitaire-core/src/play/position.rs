//! A position of either game.

use std::fmt;
use std::str::FromStr;

use super::Kind;
use crate::checkers::{self, Side};
use crate::grid::{Move, PositionError, Square, Squares};
use crate::peg;

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A peg.
    Peg,
    /// A checker that has not been crowned.
    Man(Side),
    /// A crowned checker.
    King(Side),
}

/// A position of either game. It is written, and parsed, in that game's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// Peg solitaire.
    Peg(peg::Position),
    /// Checkers.
    Checkers(checkers::Position),
}

impl Position {
    /// Reads as [`str::parse`] does, but says which row of a peg position is wrong: see [`peg::Position::read`].
    pub fn read(text: &str) -> Result<Self, PositionError> {
        if text.contains(':') { text.parse().map(Self::Checkers) } else { peg::Position::read(text).map(Self::Peg) }
    }

    /// The game that this is a position of.
    pub fn kind(self) -> Kind {
        match self {
            Self::Peg(_) => Kind::Peg,
            Self::Checkers(_) => Kind::Checkers,
        }
    }

    /// The cells that are in play.
    pub fn cells(self) -> Squares {
        match self {
            Self::Peg(position) => position.board().holes(),
            Self::Checkers(_) => Square::all(),
        }
    }

    /// The cells that hold a piece.
    pub fn occupied(self) -> Squares {
        match self {
            Self::Peg(position) => position.pegs(),
            Self::Checkers(position) => position.pieces(Side::Red) | position.pieces(Side::Black),
        }
    }

    /// The piece on `square`.
    pub fn piece_at(self, square: Square) -> Option<Piece> {
        match self {
            Self::Peg(position) => position.pegs().contains(square).then_some(Piece::Peg),
            Self::Checkers(position) => {
                let side = [Side::Red, Side::Black].into_iter().find(|&side| position.pieces(side).contains(square))?;
                Some(if position.kings().contains(square) { Piece::King(side) } else { Piece::Man(side) })
            }
        }
    }

    /// Every move that the movement rules allow, whatever came before.
    pub fn legal_moves(self) -> Vec<Move> {
        match self {
            Self::Peg(position) => position.legal_moves(),
            Self::Checkers(position) => position.legal_moves(),
        }
    }

    /// The position after `played`, if that move is legal here.
    pub fn play(self, played: Move) -> Option<Self> {
        self.legal_moves().contains(&played).then(|| self.after(played))
    }

    /// Whether `played`, a legal move here, makes a man a king.
    pub fn crowns(self, played: Move) -> bool {
        matches!(self.piece_at(played.from()), Some(Piece::Man(side)) if side.crowning_rank() & played.to().bit() != 0)
    }

    /// The position's image in a left–right mirror.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Peg(position) => Self::Peg(position.mirrored()),
            Self::Checkers(position) => Self::Checkers(position.mirrored()),
        }
    }

    /// The board in plain text: `o` is a peg, `r` and `b` are men, `R` and `B` kings. The triangle stands on its
    /// own five files and ranks.
    ///
    /// ```
    /// let position: solitaire_core::Position = "W:Wc3,Ke5:Bd4,g7".parse()?;
    /// assert_eq!(position.diagram(), "\
    /// 7 . . . . . . b
    /// 6 . . . . . . .
    /// 5 . . . . R . .
    /// 4 . . . b . . .
    /// 3 . . r . . . .
    /// 2 . . . . . . .
    /// 1 . . . . . . .
    ///   a b c d e f g");
    /// # Ok::<(), solitaire_core::PositionError>(())
    /// ```
    pub fn diagram(self) -> String {
        let symbol = |square| match self.piece_at(square) {
            Some(Piece::Peg) => " o",
            Some(Piece::Man(Side::Red)) => " r",
            Some(Piece::King(Side::Red)) => " R",
            Some(Piece::Man(Side::Black)) => " b",
            Some(Piece::King(Side::Black)) => " B",
            None if self.cells().contains(square) => " .",
            None => "  ",
        };
        let row = |rank| {
            let cells: String = Square::all().filter(|square| square.rank() == rank).map(symbol).collect();
            format!("{}{}\n", rank + 1, cells.trim_end())
        };
        let is_triangle = matches!(self, Self::Peg(position) if position.board() == peg::Board::TRIANGLE);
        let side = if is_triangle { 5 } else { Square::SIDE };
        (0..side).rev().map(row).collect::<String>() + &"  a b c d e f g"[..=2 * usize::from(side)]
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(self, played: Move) -> Self {
        match self {
            Self::Peg(position) => Self::Peg(position.after(played)),
            Self::Checkers(position) => Self::Checkers(position.after(played)),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Peg(position) => position.fmt(f),
            Self::Checkers(position) => position.fmt(f),
        }
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        if text.contains(':') { text.parse().map(Self::Checkers) } else { text.parse().map(Self::Peg) }
    }
}
