//! The board's geometry, for the machine and the tablebase.

use super::Side;
use crate::grid::{BOARD, Square};

/// Numbers the cells from 0 to 48, without the gaps that a bitboard has.
#[inline(always)]
pub fn dense_index(cell: Square) -> usize {
    usize::from(cell.index() - cell.rank())
}

/// Where a cell is for a side that sits at the bottom of the board: black sees it upside down.
#[inline(always)]
pub fn seen_by(viewer: Side, cell: Square) -> Square {
    if viewer == Side::Red { cell } else { Square::from_index(48 + 2 * cell.file() - cell.index()) }
}

/// The cells next to any of these, in all eight directions.
#[inline(always)]
pub fn king_reach(cells: u64) -> u64 {
    let beside = (cells << 1 | cells >> 1) & BOARD;
    let band = beside | cells;
    (beside | band << 8 | band >> 8) & BOARD
}
