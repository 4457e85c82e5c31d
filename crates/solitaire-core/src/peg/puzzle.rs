//! Positions that can be finished in the centre, made by jumping backwards from there.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::Position;
use super::geometry::{CENTRE, complement, jumps};
use crate::grid::Squares;

/// How many pegs a puzzle may have. Nearer to 32, almost every walk from the centre is blocked too early.
pub const PUZZLE_PEGS: RangeInclusive<u8> = 4..=24;

/// The position of `pegs` pegs that `seed` names, if a puzzle may have so many. Players share seeds, so no release may
/// change the result.
pub(crate) fn scramble(seed: u64, pegs: u8) -> Option<Position> {
    if !PUZZLE_PEGS.contains(&pegs) {
        return None;
    }
    let mut random = Pcg32::new(seed, pegs.into());
    let mut board = CENTRE;
    while board.count_ones() < pegs.into() {
        let backwards: Vec<_> = jumps(complement(board)).collect();
        board = match (random.next_u32() as usize).checked_rem(backwards.len()) {
            Some(choice) => board ^ backwards[choice].flips(),
            None => CENTRE,
        };
    }
    Position::new(Squares(board)).ok()
}
