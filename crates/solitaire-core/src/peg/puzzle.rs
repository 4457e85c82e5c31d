//! Positions that can be finished in the centre, made by jumping backwards from there.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::Position;
use super::geometry::{CENTRE, complement, jumps};
use crate::grid::Squares;

/// The position of `pegs` pegs that `seed` names. Players share seeds, so no release may change the result.
///
/// Near 32 pegs almost every walk is blocked too early: callers keep well below that.
pub(crate) fn scramble(seed: u64, pegs: u8) -> Position {
    let mut random = Pcg32::new(seed, pegs.into());
    let mut board = CENTRE;
    while board.count_ones() < pegs.into() {
        let backwards: Vec<_> = jumps(complement(board)).collect();
        board = match (random.next_u32() as usize).checked_rem(backwards.len()) {
            Some(choice) => board ^ backwards[choice].flips(),
            None => CENTRE,
        };
    }
    Position::new(Squares(board)).expect("jumps keep pegs on the board")
}
