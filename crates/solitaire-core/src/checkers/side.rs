//! The two sides, and who of them won.

use std::ops::Not;

use crate::grid::text_by_name;

/// One of the two sides. The player is red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Starts on ranks 1 and 2, and moves first.
    Red,
    /// Starts on ranks 6 and 7.
    Black,
}

impl Side {
    /// Both sides, red first.
    pub const ALL: [Self; 2] = [Self::Red, Self::Black];

    /// `red` or `black`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Black => "black",
        }
    }

    /// The rank on which this side's men are crowned.
    #[inline]
    pub(crate) const fn crowning_rank(self) -> u64 {
        match self {
            Self::Red => 0x7f << 48,
            Self::Black => 0x7f,
        }
    }
}

text_by_name!(Side, "side", Side::ALL);

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

/// The result of an ended game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// Red has more pieces left, or Black has resigned.
    Red,
    /// Black has more pieces left, or Red has resigned.
    Black,
    /// Both have as many, or have agreed a draw.
    Draw,
}

impl Winner {
    /// Every result.
    pub const ALL: [Self; 3] = [Self::Red, Self::Black, Self::Draw];

    /// `red`, `black` or `draw`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Black => "black",
            Self::Draw => "draw",
        }
    }
}

text_by_name!(Winner, "winner", Winner::ALL);

impl From<Side> for Winner {
    fn from(side: Side) -> Self {
        match side {
            Side::Red => Self::Red,
            Side::Black => Self::Black,
        }
    }
}
