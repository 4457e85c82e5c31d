//! Block removals: short sequences of jumps that clear a group of pegs and leave the rest of the board as it was.

use std::collections::HashSet;

use crate::{Game, Move, Position, Square, Squares};

/// The classic game as six block removals and a last jump: two threes, three arms anticlockwise, and the L.
pub const PLAN: [&str; 7] = [THREE, THREE_ACROSS, SIX_RIGHT, SIX, SIX_SIDEWAYS, ELL, LAST_JUMP];

// Each removal is written as its jumps.
pub const THREE: &str = "f4-d4 e2-e4 d4-f4";
pub const THREE_ACROSS: &str = "e6-e4 c5-e5 e4-e6";
pub const SIX_RIGHT: &str = "g3-e3 d3-f3 g5-g3 g3-e3 f5-f3 f3-d3";
pub const SIX: &str = "c7-c5 c4-c6 e7-c7 c7-c5 e6-c6 c6-c4";
pub const SIX_SIDEWAYS: &str = "a5-c5 c4-c6 a3-a5 b3-b5 a5-c5 c6-c4";
pub const ELL: &str = "d3-b3 c1-c3 e1-c1 c4-c2 c1-c3 b3-d3";
const LAST_JUMP: &str = "d2-d4";

/// Pegs that a few jumps clear, leaving the rest of the board as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// The pegs that go.
    pub cells: Squares,
    /// The hole of the peg outside them that helps. That peg leaves it, and the last jump fills it again.
    pub spare: Squares,
    /// One way to clear it.
    jumps: Vec<Move>,
    /// The position once it is cleared.
    pub(super) after: Position,
}

impl Block {
    /// The blocks that `removals` clear, one after the other, from `start`.
    pub(super) fn sequence(start: Position, removals: &[&str]) -> Vec<Self> {
        let mut position = start;
        let mut blocks = Vec::new();
        for removal in removals {
            let block = Self::cleared_by(position, removal).expect("a removal's jumps are legal");
            position = block.after;
            blocks.push(block);
        }
        blocks
    }

    fn cleared_by(start: Position, removal: &str) -> Option<Self> {
        let mut position = start;
        let mut jumps = Vec::new();
        for written in removal.split(' ') {
            let jump = position.legal_moves().into_iter().find(|legal| legal.to_string() == written)?;
            position = position.play(jump)?;
            jumps.push(jump);
        }
        let cells = start.occupied() - position.occupied();
        let movers: Squares = jumps.iter().map(|&jump| jump.from()).collect();
        Some(Self { cells, spare: movers & (start.occupied() - cells), jumps, after: position })
    }

    /// Where the spare peg stands in `game`, which is clearing this block; `None` once it has been jumped.
    pub fn find_spare(&self, game: &Game) -> Option<Square> {
        let pegs_before = self.after.occupied().len() + self.jumps.len();
        let first_jump = game.moves().len().checked_sub(pegs_before.checked_sub(game.pieces_left())?)?;
        let mut cell = self.spare.into_iter().next()?;
        for jump in &game.moves()[first_jump..] {
            if jump.removed().contains(cell) {
                return None;
            } else if jump.from() == cell {
                cell = jump.to();
            }
        }
        Some(cell)
    }

    /// Those of `jumps` after which the block can still be cleared from `position`, the one that is taught first.
    pub(super) fn right_jumps(&self, position: Position, mut jumps: Vec<Move>) -> Vec<Move> {
        let mut dead_ends = HashSet::new();
        jumps.retain(|&jump| position.play(jump).is_some_and(|next| can_reach(next, self.after, &mut dead_ends)));
        let left = position.occupied().len() - self.after.occupied().len();
        jumps.sort_by_key(|&jump| jump != self.jumps[self.jumps.len() - left]);
        jumps
    }
}

/// Whether some jumps lead from `position` to `goal`.
fn can_reach(position: Position, goal: Position, dead_ends: &mut HashSet<Position>) -> bool {
    let jumps = position.occupied().len() - goal.occupied().len();
    // A jump changes three holes.
    let is_in_reach = (position.occupied() ^ goal.occupied()).len() <= 3 * jumps;
    if jumps == 0 || !is_in_reach || dead_ends.contains(&position) {
        return position == goal;
    }
    let mut onward = position.legal_moves().into_iter().filter_map(|jump| position.play(jump));
    let is_found = onward.any(|next| can_reach(next, goal, dead_ends));
    if !is_found {
        dead_ends.insert(position);
    }
    is_found
}
