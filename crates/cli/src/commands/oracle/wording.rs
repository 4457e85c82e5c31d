//! What the oracle's commands say alike.

use solitaire_core::peg;

use crate::view::{ENGLISH, counted};

/// How a game on this board is won, to follow "finish".
pub fn goal(board: peg::Board) -> &'static str {
    if board == peg::Board::ENGLISH { "in the centre" } else { "with one peg" }
}

pub fn pegs(count: u8) -> String {
    counted(count.into(), "peg")
}

/// A count with commas between its thousands.
pub fn grouped(count: impl Into<u128>) -> String {
    ENGLISH.count(count.into())
}
