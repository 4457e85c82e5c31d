//! A move of either game.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::{PathError, Square, Squares};

/// A move that some position generated: a peg's jump, or a checker's step, capture or double capture.
///
/// It is written `d2-d4`, `b2-c3`, `c3xe5` or `c1xa3xc5`, and two moves are equal if they are written alike. Only that
/// very text parses as a `Move`; a [`Path`](super::Path) takes whatever a person types.
#[derive(Clone, Copy, Eq)]
pub struct Move {
    from: Square,
    landing: Square,
    to: Square,
    style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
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

    /// The move's image in a left–right mirror. The triangle has a mirror of its own, and a move's text does not name
    /// its board: [resolve](crate::Game::resolve) a parsed jump of the triangle in its game first.
    pub const fn mirrored(self) -> Self {
        if matches!(self.style, Style::TriangleJump) {
            return Self::triangle_jump(self.from.mirrored_in_triangle(), self.to.mirrored_in_triangle());
        }
        Self { from: self.from.mirrored(), landing: self.landing.mirrored(), to: self.to.mirrored(), ..self }
    }

    /// All that its text shows.
    #[inline]
    fn key(self) -> u32 {
        let is_capture = self.style == Style::Capture;
        u32::from_le_bytes([self.from.index(), self.landing.index(), self.to.index(), is_capture.into()])
    }
}

impl PartialEq for Move {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl FromStr for Move {
    type Err = PathError;

    fn from_str(text: &str) -> Result<Self, PathError> {
        let is_capture = text.contains('x');
        let names = text.split(if is_capture { 'x' } else { '-' });
        let cells: Vec<Square> = names.map(str::parse).collect::<Result<_, _>>()?;
        let is_step = |from: Square, to| from != to && matches!(from.distance_to(to), (-1..=1, -1..=1));
        let is_jump = |from: Square, to| from != to && matches!(from.distance_to(to), (-2 | 0 | 2, -2 | 0 | 2));
        let is_on_triangle = |cell: Square| cell.file() + cell.rank() <= 4;
        match (is_capture, &cells[..]) {
            (true, &[from, to]) if is_jump(from, to) => Ok(Self::capture(from, to, to)),
            (true, &[from, landing, to]) if is_jump(from, landing) && is_jump(landing, to) && from != to => {
                Ok(Self::capture(from, landing, to))
            }
            (false, &[from, to]) if is_step(from, to) => Ok(Self::step(from, to)),
            (false, &[from, to]) if from.is_peg_jump_to(to) => Ok(Self::peg_jump(from, to)),
            (false, &[from, to]) if matches!(from.distance_to(to), (2, -2) | (-2, 2)) && is_on_triangle(from) => {
                Ok(Self::triangle_jump(from, to))
            }
            _ => Err(PathError),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.style == Style::Capture { 'x' } else { '-' };
        write!(f, "{}", self.from)?;
        for square in self.path().skip(1) {
            write!(f, "{sign}{square}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
