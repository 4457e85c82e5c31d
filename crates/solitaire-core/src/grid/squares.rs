//! Sets of squares as bitboards.
//!
//! A rank takes eight bits. The spare eighth file stops wrap-around, so each direction is one shift.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use super::square::{BOARD, Square};

/// Moves every square of `bits` one cell: 1 is right, 8 is up. Squares that leave the grid vanish.
#[inline(always)]
pub(crate) const fn shift(bits: u64, direction: i8) -> u64 {
    (if direction > 0 { bits << direction } else { bits >> -direction }) & BOARD
}

/// A set of squares, which iterates by rank, then file.
///
/// ```
/// use solitaire_core::{Square, Squares, peg};
///
/// let corners = Square::all() - peg::HOLES;
/// assert_eq!((corners.len(), corners | peg::HOLES, corners ^ Square::all()), (16, Square::all(), peg::HOLES));
/// assert_eq!(peg::HOLES & Squares::from(Square::CENTRE), Square::CENTRE.into());
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u64);

impl Squares {
    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set's image in a left–right mirror.
    pub(crate) const fn mirrored(self) -> Self {
        Self(self.0.reverse_bits().swap_bytes() >> 1)
    }

    /// Its image when the first rank becomes the last.
    #[inline(always)]
    pub(crate) const fn upside_down(self) -> Self {
        Self(self.0.swap_bytes() >> 8)
    }
}

impl Square {
    /// All 49 squares.
    pub const fn all() -> Squares {
        Squares(BOARD)
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(square.bit())
    }
}

/// The squares of either set.
impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The squares of both sets.
impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The squares of just one of the sets.
impl BitXor for Squares {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// The squares of the first set alone.
impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = (self.0 != 0).then(|| Square::from_index(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        square
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
