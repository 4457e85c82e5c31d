//! The end that a search aims for, and what can be told about the way there without a search.

use crate::grid::{Squares, shift};
use crate::peg::geometry::Class;
use crate::peg::{Board, Position};

/// The four kinds of hole: even or odd file, even or odd rank. A peg moves two holes at a time, so it keeps its kind.
const KINDS: [u64; 4] = [0x0055_0055_0055_0055, 0x002a_002a_002a_002a, 0x0000_5500_5500_5500, 0x0000_2a00_2a00_2a00];

/// The end of a search: so many pegs, all within some holes. If the holes are as many as the pegs, that is one
/// position.
#[derive(Clone, Copy)]
pub struct Target {
    pub holes: Squares,
    pub pegs: usize,
    /// The holes in which no peg can be jumped.
    corners: u64,
    /// Whether a peg in a 2 × 2 block can be jumped only by way of that block, which is not so on the triangle.
    has_blocks: bool,
    /// The fewest pegs of each of the [`KINDS`] that it has.
    kinds: [u32; 4],
}

impl Target {
    pub fn exactly(board: Board, goal: Squares) -> Self {
        Self { kinds: KINDS.map(|kind| (goal.0 & kind).count_ones()), ..Self::within(board, goal, goal.len()) }
    }

    /// Any position of so many pegs that `start` may lead to.
    pub fn any(start: Position, pegs: usize) -> Self {
        let board = start.board();
        let may_stay = |&hole: &_| pegs > 1 || is_same_class(board, start.pegs(), Squares::from(hole));
        Self::within(board, board.holes().filter(may_stay).collect(), pegs)
    }

    fn within(board: Board, holes: Squares, pegs: usize) -> Self {
        Self { holes, pegs, corners: board.corners(), has_blocks: board != Board::TRIANGLE, kinds: [0; 4] }
    }

    /// The position that it is, if it is only one.
    pub fn goal(&self) -> Option<Squares> {
        (self.holes.len() == self.pegs).then_some(self.holes)
    }

    /// Whether a position with the right number of pegs is the target.
    pub fn is_met_by(&self, pegs: u64) -> bool {
        pegs & !self.holes.0 == 0
    }

    /// Whether enough pegs of each kind are left.
    #[inline(always)]
    pub fn has_its_pegs_in(&self, pegs: u64) -> bool {
        KINDS.iter().zip(self.kinds).all(|(kind, needed)| (pegs & kind).count_ones() >= needed)
    }

    /// A lower bound on the sweeps that these pegs must still begin, by Merson's regions.
    ///
    /// A corner, or a full 2 × 2 block, can lose its first peg only by a jump from within. So each such region takes a
    /// sweep of its own, unless it may stay as it is.
    #[inline(always)]
    pub fn sweeps_needed(&self, pegs: u64) -> u32 {
        let corners = pegs & self.corners;
        let mut needed = corners.count_ones() - (corners & self.holes.0).count_ones().min(self.pegs as u32);
        if self.has_blocks {
            let may_stay = if self.pegs < 4 { 0 } else { full_blocks(self.holes.0) };
            let mut blocks = full_blocks(pegs & !corners) & !may_stay;
            while blocks != 0 {
                // The lowest block counts, and those that overlap it do not.
                let block = blocks & blocks.wrapping_neg();
                blocks &= !(block | block << 1 | block << 7 | block << 8 | block << 9);
                needed += 1;
            }
        }
        needed
    }
}

/// The lower left hole of each 2 × 2 block within `holes`.
#[inline(always)]
fn full_blocks(holes: u64) -> u64 {
    let pairs = holes & shift(holes, -1);
    pairs & shift(pairs, -8)
}

/// Whether `goal` is out of reach by its holes, its number of pegs or its position class.
pub fn is_ruled_out(start: Position, goal: Squares) -> bool {
    let board = start.board();
    let pegs = start.pegs();
    goal.is_empty()
        || !(goal - board.holes()).is_empty()
        || goal.len() >= pegs.len() && goal != pegs
        || !is_same_class(board, pegs, goal)
        || !Target::exactly(board, goal).has_its_pegs_in(pegs.0)
}

fn is_same_class(board: Board, one: Squares, other: Squares) -> bool {
    let difference = Class::of((one ^ other).0);
    if board == Board::TRIANGLE { difference.is_empty_on_the_triangle() } else { difference == Class::of(0) }
}
