//! Won, drawn or lost: for one position, and for 49 at once.

use std::cmp::Ordering;
use std::ops::{BitAnd, BitOr, Not};

use crate::checkers::{Position, Side, Winner};

/// How a game ends for one side. `!` gives the other side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// The other side wins.
    Loss,
    /// Neither side wins.
    Draw,
    /// This side wins.
    Win,
}

impl Outcome {
    /// What the side to move would get if the game ended here.
    pub fn by_piece_count(position: Position) -> Self {
        position.own.count_ones().cmp(&position.foe.count_ones()).into()
    }

    /// Who wins, if this is the outcome for `side`.
    pub fn winner(self, side: Side) -> Winner {
        match (self, side) {
            (Self::Draw, _) => Winner::Draw,
            (Self::Win, Side::Red) | (Self::Loss, Side::Black) => Winner::Red,
            (Self::Win, Side::Black) | (Self::Loss, Side::Red) => Winner::Black,
        }
    }
}

impl From<Ordering> for Outcome {
    /// From how a side's number of pieces compares with the other's.
    fn from(count: Ordering) -> Self {
        match count {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }
}

impl Not for Outcome {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// An outcome for each cell of the board. `|` takes the better of two, and `&` makes losses of all but the given cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CellOutcomes {
    not_lost: u64,
    won: u64,
}

impl CellOutcomes {
    /// `outcome` on these cells, and a loss elsewhere.
    pub fn all(cells: u64, outcome: Outcome) -> Self {
        let at_least = |least: Outcome| if outcome >= least { cells } else { 0 };
        Self { not_lost: at_least(Outcome::Draw), won: at_least(Outcome::Win) }
    }

    /// The outcome on one cell, given as its bit.
    pub fn at(self, cell: u64) -> Outcome {
        match (self.won & cell, self.not_lost & cell) {
            (0, 0) => Outcome::Loss,
            (0, _) => Outcome::Draw,
            _ => Outcome::Win,
        }
    }

    /// Applies a bitboard operation, such as a shift, to the cells.
    #[inline]
    pub fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self { not_lost: change(self.not_lost), won: change(self.won) }
    }
}

impl BitOr for CellOutcomes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { not_lost: self.not_lost | other.not_lost, won: self.won | other.won }
    }
}

impl BitAnd<u64> for CellOutcomes {
    type Output = Self;

    #[inline]
    fn bitand(self, cells: u64) -> Self {
        self.map(|set| set & cells)
    }
}

impl Not for CellOutcomes {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { not_lost: !self.won, won: !self.not_lost }
    }
}
