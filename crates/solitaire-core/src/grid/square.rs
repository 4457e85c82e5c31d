//! One cell of the grid.

use std::fmt;
use std::str::FromStr;

use super::PathError;

/// The 49 cells, as a bitboard.
pub(crate) const BOARD: u64 = 0x007f_7f7f_7f7f_7f7f;

/// A cell of the 7 × 7 grid, from `a1` at the bottom left to `g7`. Squares sort by rank, then file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The number of files, and of ranks.
    pub const SIDE: u8 = 7;
    /// `d4`.
    pub const CENTRE: Self = Self(3 * 8 + 3);

    /// The square on this file and rank, both counted from 0.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::SIDE && rank < Self::SIDE { Some(Self(rank * 8 + file)) } else { None }
    }

    /// The file, from 0 for `a`.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The rank, from 0 for the bottom one.
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// The square so many files to the right and ranks up, if the grid has it.
    pub fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        Self::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// The square's image in a left–right mirror.
    pub const fn mirrored(self) -> Self {
        Self(self.rank() * 8 + Self::SIDE - 1 - self.file())
    }

    /// The image of one of the triangle's holes, whose rows begin on file `a` and shorten from five holes to one.
    pub(crate) const fn mirrored_in_triangle(self) -> Self {
        Self(self.rank() * 8 + 4 - self.rank() - self.file())
    }

    #[inline]
    pub(crate) const fn from_index(index: u8) -> Self {
        debug_assert!(BOARD >> index & 1 == 1);
        Self(index)
    }

    #[inline]
    pub(crate) const fn index(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The square that a bitboard shift by `direction` leads to. The caller knows that it exists.
    #[inline]
    pub(crate) const fn shifted(self, direction: i8) -> Self {
        Self::from_index(self.0.wrapping_add_signed(direction))
    }

    /// The square that a jump from here to `landing` passes over.
    #[inline]
    pub(crate) const fn halfway_to(self, landing: Self) -> Self {
        Self::from_index((self.0 + landing.0) / 2)
    }

    /// How many files and ranks away `other` lies.
    pub(crate) const fn distance_to(self, other: Self) -> (i8, i8) {
        (other.file() as i8 - self.file() as i8, other.rank() as i8 - self.rank() as i8)
    }

    /// Whether `other` is two cells away along a rank or a file, as a peg's landing is.
    pub(crate) const fn is_peg_jump_to(self, other: Self) -> bool {
        matches!(self.distance_to(other), (0, 2 | -2) | (2 | -2, 0))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = PathError;

    fn from_str(text: &str) -> Result<Self, PathError> {
        let &[file, rank] = text.as_bytes() else { return Err(PathError) };
        Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1')).ok_or(PathError)
    }
}
