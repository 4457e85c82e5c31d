//! A position in the search tree.

use std::cmp::Ordering;

use super::score::WIN;
use crate::Move;
use crate::checkers::{Line, Position};

/// A position, and what the search needs to know of how it was reached.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The moves since the root.
    pub ply: usize,
    /// The no-progress counter: the king steps in a row that led here.
    pub quiet_moves: usize,
    /// The index of the cell on which the last move ended.
    pub last_landing: u8,
}

impl Node {
    pub fn root(line: &Line) -> Self {
        Self { position: line.position, ply: 0, quiet_moves: line.quiet_moves(), last_landing: 0 }
    }

    #[inline]
    pub fn after(&self, played: Move) -> Self {
        let quiet_moves = if self.position.is_king_step(played) { self.quiet_moves + 1 } else { 0 };
        Self {
            position: self.position.after(played),
            ply: self.ply + 1,
            quiet_moves,
            last_landing: played.to().index(),
        }
    }

    /// How the mover's number of pieces compares with the other side's.
    #[inline]
    pub fn lead(&self) -> Ordering {
        self.position.own.count_ones().cmp(&self.position.foe.count_ones())
    }

    /// The score when the side to move has no piece or no move.
    pub fn terminal_score(&self) -> i32 {
        self.lead() as i32 * (WIN - self.ply as i32)
    }
}
