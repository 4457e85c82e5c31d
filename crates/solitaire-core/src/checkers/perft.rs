//! Counting move sequences, which tests and times the generator.

use super::Position;
use crate::Control;
use crate::cpu::accelerated;
use crate::grid::Move;

impl Position {
    /// How many sequences of `depth` moves start here, ignoring repetition and no-progress. `None` if stopped.
    ///
    /// ```
    /// use solitaire_core::{Control, checkers::Position};
    ///
    /// assert_eq!(Position::START.perft(5, &Control::new()), Some(302_990));
    /// ```
    pub fn perft(self, depth: u8, control: &Control) -> Option<u64> {
        self.count_sequences(&mut vec![Vec::new(); depth.into()], control)
    }

    /// `lists` has one move list to reuse for each move that is left.
    fn count_sequences(self, lists: &mut [Vec<Move>], control: &Control) -> Option<u64> {
        let Some((moves, deeper)) = lists.split_first_mut() else { return Some(1) };
        if control.is_stopped() {
            return None;
        }
        moves.clear();
        self.each_move(|legal| moves.push(legal));
        if deeper.len() != 1 {
            return moves.iter().map(|&played| self.after(played).count_sequences(deeper, control)).sum();
        }
        // At the last ply the moves are only counted, not played.
        accelerated(
            #[inline(always)]
            || {
                let mut count = 0;
                for &played in moves.iter() {
                    count += u64::from(self.after(played).count_moves());
                }
                Some(count)
            },
        )
    }
}
