//! A move of either game.

use std::fmt;

use super::{Square, Squares};

/// A move that some position generated: a peg's jump, or a checker's step, capture or double capture.
///
/// It is written `d2-d4`, `b2-c3`, `c3xe5` or `c1xa3xc5`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    from: Square,
    landing: Square,
    to: Square,
    style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Style {
    Step,
    PegJump,
    /// The triangle has a mirror of its own.
    TriangleJump,
    Capture,
}

impl Move {
    #[inline]
    pub(crate) const fn step(from: Square, to: Square) -> Self {
        Self { from, landing: to, to, style: Style::Step }
    }

    #[inline]
    pub(crate) const fn peg_jump(from: Square, to: Square) -> Self {
        Self { from, landing: to, to, style: Style::PegJump }
    }

    #[inline]
    pub(crate) const fn triangle_jump(from: Square, to: Square) -> Self {
        Self { from, landing: to, to, style: Style::TriangleJump }
    }

    /// A single capture has `landing == to`.
    #[inline]
    pub(crate) const fn capture(from: Square, landing: Square, to: Square) -> Self {
        Self { from, landing, to, style: Style::Capture }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the piece first lands, which is [`to`](Self::to) unless the move is a double capture.
    #[inline]
    pub const fn first_landing(self) -> Square {
        self.landing
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// Whether the move removes a piece.
    #[inline]
    pub const fn is_jump(self) -> bool {
        !matches!(self.style, Style::Step)
    }

    /// Whether the move removes two pieces.
    #[inline]
    pub const fn is_double(self) -> bool {
        self.landing.index() != self.to.index()
    }

    /// The start and every landing cell, in order.
    pub fn path(self) -> impl Iterator<Item = Square> {
        [self.from, self.landing, self.to].into_iter().take(2 + usize::from(self.is_double()))
    }

    /// The cells of the pieces that the move removes.
    #[inline]
    pub const fn removed(self) -> Squares {
        let first = if self.is_jump() { self.from.halfway_to(self.landing).bit() } else { 0 };
        let second = if self.is_double() { self.landing.halfway_to(self.to).bit() } else { 0 };
        Squares(first | second)
    }

    /// The three holes that a peg's jump changes.
    #[inline(always)]
    pub(crate) const fn touched(self) -> u64 {
        self.from.bit() | self.from.halfway_to(self.to).bit() | self.to.bit()
    }

    /// The move's image in a left–right mirror.
    pub const fn mirrored(self) -> Self {
        if matches!(self.style, Style::TriangleJump) {
            return Self::triangle_jump(self.from.mirrored_in_triangle(), self.to.mirrored_in_triangle());
        }
        Self { from: self.from.mirrored(), landing: self.landing.mirrored(), to: self.to.mirrored(), ..self }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.style == Style::Capture { 'x' } else { '-' };
        write!(f, "{}", self.from)?;
        self.path().skip(1).try_for_each(|square| write!(f, "{sign}{square}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
