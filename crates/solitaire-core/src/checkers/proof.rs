//! A proof search: whether one side can reach an aim against every defence. It evaluates nothing and prunes nothing.

use rustc_hash::FxHashMap;

use super::{Position, Side};
use crate::Move;

/// What the attacker is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// To have this many pieces more than the defender, with no exchange under way.
    Lead(i32),
    /// To have the first king on the board, where it cannot be taken at once.
    Crown,
    /// To win by leaving the defender no move.
    Block,
}

/// For one position: the most steps that are known to be too few to force the aim, and the fewest known to be enough.
#[derive(Clone, Copy, Default)]
struct Known {
    too_few: Option<u8>,
    enough: Option<u8>,
}

/// Answers for one attacker and one aim, and remembers its answers.
///
/// Its depth is counted in the attacker's steps. Captures are free, so every exchange is played to its end.
pub struct Prover {
    attacker: Side,
    aim: Aim,
    known: FxHashMap<Position, Known>,
    /// Once these are spent, nothing more is proved.
    nodes_left: u32,
    /// For each side, the move that last decided a position. It is tried first, by the killer heuristic.
    killers: [Option<Move>; 2],
}

impl Prover {
    /// A prover that visits at most `nodes` positions in all.
    pub fn new(attacker: Side, aim: Aim, nodes: u32) -> Self {
        Self { attacker, aim, known: FxHashMap::default(), nodes_left: nodes, killers: [None; 2] }
    }

    /// The fewest steps with which the attacker can force the aim, if that is proved for `most` or fewer.
    pub fn steps_needed(&mut self, position: Position, most: u8) -> Option<u8> {
        (0..=most).find(|&steps| self.can_force(position, steps))
    }

    /// Whether the aim stands on the board.
    pub fn is_reached(&self, position: Position) -> bool {
        let is_attackers_turn = position.turn == self.attacker;
        let lead = position.lead(self.attacker);
        if !position.can_move() {
            let is_won = lead > 0;
            return if let Aim::Lead(wanted) = self.aim { lead >= wanted } else { is_won };
        }
        match self.aim {
            Aim::Lead(wanted) => {
                lead >= wanted && position.capturers().is_empty() && !(is_attackers_turn && position.is_threatened())
            }
            Aim::Crown => {
                let kings = position.kings() & position.pieces(self.attacker);
                let takes_king = |reply: &Move| !(reply.removed() & kings).is_empty();
                let is_first = !kings.is_empty() && kings == position.kings();
                is_first && (is_attackers_turn || !position.legal_moves().iter().any(takes_king))
            }
            Aim::Block => false,
        }
    }

    fn can_force(&mut self, position: Position, steps: u8) -> bool {
        if self.is_reached(position) {
            return true;
        }
        let is_attackers_turn = position.turn == self.attacker;
        let is_out_of_steps = is_attackers_turn && steps == 0 && position.capturers().is_empty();
        let is_forestalled = self.aim == Aim::Crown && !(position.kings() - position.pieces(self.attacker)).is_empty();
        if is_out_of_steps || is_forestalled || !position.can_move() || self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;
        let known = self.known.get(&position).copied().unwrap_or_default();
        if known.enough.is_some_and(|enough| steps >= enough) {
            return true;
        }
        if known.too_few.is_some_and(|too_few| steps <= too_few) {
            return false;
        }
        let is_forced = self.search_moves(position, steps);
        let known = self.known.entry(position).or_default();
        if is_forced {
            known.enough = Some(steps);
        } else {
            known.too_few = Some(steps);
        }
        is_forced
    }

    /// The attacker needs one move that succeeds, and the defender one that makes it fail.
    fn search_moves(&mut self, position: Position, steps: u8) -> bool {
        let is_attackers_turn = position.turn == self.attacker;
        let mut moves = position.legal_moves();
        if let Some(killer) = moves.iter().position(|&legal| Some(legal) == self.killers[position.turn as usize]) {
            moves.swap(0, killer);
        }
        for played in moves {
            let cost = u8::from(is_attackers_turn && !played.is_jump());
            if cost <= steps && self.can_force(position.after(played), steps - cost) == is_attackers_turn {
                self.killers[position.turn as usize] = Some(played);
                return is_attackers_turn;
            }
        }
        !is_attackers_turn
    }
}
