//! Which move to try first.

use crate::checkers::Position;
use crate::grid::Move;

/// A generated move, waiting for its turn.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub played: Move,
    /// Its place in the generator's order.
    pub place: u16,
    pub promise: i16,
}

/// Brings the most promising candidate to the front, and returns it.
#[inline]
pub fn pick(candidates: &mut [Candidate]) -> Candidate {
    let (mut best, mut most) = (0, i16::MIN);
    for (index, candidate) in candidates.iter().enumerate() {
        if candidate.promise > most {
            (best, most) = (index, candidate.promise);
        }
    }
    candidates.swap(0, best);
    candidates[0]
}

/// How often each step has refuted the move before it.
pub struct History {
    /// By side and step.
    anywhere: [[i16; STEPS]; 2],
    /// By side and the cell on which the other side has just landed, then by step.
    in_reply: Vec<[i16; STEPS]>,
}

const CELLS: usize = 56;
const STEPS: usize = 512;
const MOST_CREDIT: i32 = 8192;

impl History {
    pub fn new() -> Self {
        Self { anywhere: [[0; STEPS]; 2], in_reply: vec![[0; STEPS]; 2 * CELLS] }
    }

    /// Captures come first, the bigger the sooner; then steps, by their record.
    #[inline]
    pub fn promise(&self, position: Position, landed: u8, played: Move) -> i16 {
        if played.is_jump() {
            let takes_king = played.removed().0 & position.kings != 0;
            return 20_000 + 2 * i16::from(played.is_double()) + i16::from(takes_king);
        }
        let (side, step) = (position.turn as usize, step_index(played));
        self.anywhere[side][step] + self.in_reply[side * CELLS + usize::from(landed)][step]
    }

    /// Credits the last of `tried`, which caused a cut-off, at the cost of those before it.
    pub fn reward(&mut self, position: Position, landed: u8, tried: &[Candidate], depth: i32) {
        let (side, bonus) = (position.turn as usize, (64 * depth * depth).min(1600));
        for (index, candidate) in tried.iter().enumerate().filter(|(_, candidate)| !candidate.played.is_jump()) {
            let change = if index + 1 == tried.len() { bonus } else { -bonus };
            for records in [&mut self.anywhere[side], &mut self.in_reply[side * CELLS + usize::from(landed)]] {
                let record = &mut records[step_index(candidate.played)];
                *record += (change - i32::from(*record) * bonus / MOST_CREDIT) as i16;
            }
        }
    }
}

/// Numbers the steps by their start, and by the cell of the 3 × 3 block around it on which they end.
#[inline]
fn step_index(step: Move) -> usize {
    let corner_to_end = usize::from(step.to().index() + 9 - step.from().index());
    (9 * usize::from(step.from().index()) + 3 * (corner_to_end / 8) + corner_to_end % 8) % STEPS
}
