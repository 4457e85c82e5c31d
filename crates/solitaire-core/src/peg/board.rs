//! A board: its holes, and the directions in which a peg jumps.

use crate::grid::{Move, PositionError, Square, Squares, shift};

/// The 33 holes: the grid without its four 2 × 2 corners.
pub const HOLES: Squares = Squares(0x001c_1c7f_7f7f_1c1c);

/// Along a rank, along a file, and along the triangle's third side. Puzzles draw from the jumps in this order, so it
/// never changes.
const DIRECTIONS: [i8; 6] = [1, -1, 8, -8, 7, -7];

/// Any set of holes on the grid, or the triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    holes: Squares,
    triangular: bool,
}

impl Board {
    /// The 33 [`HOLES`].
    pub const ENGLISH: Self = Self { holes: HOLES, triangular: false };
    /// The 33 holes with b2, b6, f2 and f6.
    pub const EUROPEAN: Self = Self { holes: Squares(0x001c_3e7f_7f7f_3e1c), triangular: false };
    /// The 15 holes in the rows a5, a4–b4, … a1–e1. A peg also jumps parallel to a5–e1.
    pub const TRIANGLE: Self = Self { holes: Squares(0x0001_0307_0f1f), triangular: true };

    /// The board of these holes, on which a peg jumps along a rank or a file.
    pub fn new(holes: Squares) -> Result<Self, PositionError> {
        if holes.is_empty() { Err(PositionError::Empty) } else { Ok(Self { holes, triangular: false }) }
    }

    /// The cells that are in play.
    pub const fn holes(self) -> Squares {
        self.holes
    }

    /// Every jump that the holes have room for.
    pub(super) fn all_jumps(self) -> impl Iterator<Item = Move> {
        Jumps::new(self, self.holes.0, self.holes.0)
    }

    /// The legal jumps.
    #[inline(always)]
    pub(super) fn jumps(self, pegs: u64) -> impl Iterator<Item = Move> {
        Jumps::new(self, pegs, self.holes.0 & !pegs)
    }

    /// The pegs that can jump.
    #[inline(always)]
    pub(super) fn jumpers(self, pegs: u64) -> u64 {
        let gaps = self.holes.0 & !pegs;
        let jumping = |all, &way: &i8| all | shift(shift(gaps, way) & pegs, way);
        let straight = DIRECTIONS[..4].iter().fold(0, jumping);
        pegs & if self.triangular { DIRECTIONS[4..].iter().fold(straight, jumping) } else { straight }
    }

    /// The holes in which no peg can be jumped.
    pub(super) fn corners(self) -> u64 {
        let holes = self.holes.0;
        self.directions().iter().fold(holes, |corners, &way| corners & !(shift(holes, way) & shift(holes, -way)))
    }

    /// The jumps that may have led to `pegs`: those of the complement.
    pub(super) fn jumps_before(self, pegs: u64) -> impl Iterator<Item = Move> {
        self.jumps(self.holes.0 ^ pegs)
    }

    /// Whether two holes lie as the ends of a jump do.
    pub(crate) fn is_jump(self, from: Square, to: Square) -> bool {
        from.is_peg_jump_to(to) || self.triangular && matches!(from.distance_to(to), (2, -2) | (-2, 2))
    }

    /// The board with these pegs in a left–right mirror. The triangle is mirrored as it is drawn, about its apex.
    pub(super) fn mirrored(self, pegs: Squares) -> (Self, Squares) {
        if self.triangular {
            (self, pegs.map(Square::mirrored_in_triangle).collect())
        } else {
            (Self { holes: self.holes.mirrored(), ..self }, pegs.mirrored())
        }
    }

    #[inline(always)]
    pub(super) fn jump(self, from: Square, to: Square) -> Move {
        if self.triangular { Move::triangle_jump(from, to) } else { Move::peg_jump(from, to) }
    }

    #[inline(always)]
    pub(super) fn directions(self) -> &'static [i8] {
        &DIRECTIONS[..if self.triangular { 6 } else { 4 }]
    }
}

/// Iterates over the jumps from and over `pegs` into `gaps`, one direction after another.
struct Jumps {
    board: Board,
    /// Where the jumps of each direction land, less those that were already returned.
    landings: [u64; DIRECTIONS.len()],
    direction: usize,
}

impl Jumps {
    #[inline(always)]
    fn new(board: Board, pegs: u64, gaps: u64) -> Self {
        let mut landings = [0; DIRECTIONS.len()];
        for (landings, direction) in landings.iter_mut().zip(DIRECTIONS) {
            *landings = shift(shift(pegs, direction) & pegs, direction) & gaps;
        }
        Self { board, landings, direction: 0 }
    }
}

impl Iterator for Jumps {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        loop {
            let &direction = self.board.directions().get(self.direction)?;
            let landings = &mut self.landings[self.direction];
            if let Some(to) = Squares(*landings).next() {
                *landings &= *landings - 1;
                return Some(self.board.jump(to.shifted(-2 * direction), to));
            }
            self.direction += 1;
        }
    }
}
