//! Move ordering: which move to try first.

use super::node::Node;
use crate::checkers::{CaptureRule, Position};
use crate::grid::Move;
use crate::memory::filled;

/// A step whose priority is this much higher is e times as likely to be the best.
pub const ONE_LOGIT: i32 = 512;
/// Above the priority of any step.
const CAPTURE_PRIORITY: i16 = 20_000;

/// A generated move, with its score for move ordering.
#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub played: Move,
    /// Its index in the generator's order.
    pub index: u16,
    /// The move with the highest is tried first.
    pub priority: i16,
}

impl ScoredMove {
    #[inline(always)]
    pub fn is_step(&self) -> bool {
        !self.played.is_jump()
    }
}

/// Appends the captures to `moves`, the bigger ones with a higher priority.
#[inline(always)]
pub fn push_captures(moves: &mut Vec<ScoredMove>, position: Position) {
    let start = moves.len();
    position.each_capture(|played| {
        let takes_king = played.removed().0 & position.kings != 0;
        let priority = CAPTURE_PRIORITY + 2 * i16::from(played.is_double()) + i16::from(takes_king);
        moves.push(ScoredMove { played, index: (moves.len() - start) as u16, priority });
    });
}

/// Appends every legal move to `moves`. The steps have no priority yet.
#[inline(always)]
pub fn push_moves(moves: &mut Vec<ScoredMove>, position: Position) {
    let start = moves.len();
    if !position.capturers().is_empty() {
        push_captures(moves, position);
        if position.rule == CaptureRule::Compulsory {
            return;
        }
    }
    position.each_step(
        #[inline(always)]
        |played| moves.push(ScoredMove { played, index: (moves.len() - start) as u16, priority: 0 }),
    );
}

/// Swaps the move with the highest priority to the front, and returns it.
#[inline(always)]
pub fn pick_best(moves: &mut [ScoredMove]) -> ScoredMove {
    // One maximum of priority and place together needs no branch. Of equals, the first wins.
    let key = |(place, scored): (usize, &ScoredMove)| (i32::from(scored.priority) << 16) - place as i32;
    let highest = moves.iter().enumerate().map(key).fold(i32::MIN, i32::max);
    moves.swap(0, usize::from(highest.wrapping_neg() as u16));
    moves[0]
}

/// The history heuristic: how often each step has caused a beta cutoff.
pub struct History {
    /// By side and step.
    main: [[i16; STEPS]; 2],
    /// Continuation history: by side and the cell on which the other side has just landed, then by step.
    continuation: Vec<[i16; STEPS]>,
}

const CELLS: usize = 56;
const STEPS: usize = 512;
const MAX_HISTORY: i32 = 8192;

impl History {
    /// `None` if the memory cannot be allocated.
    pub fn new() -> Option<Self> {
        Some(Self { main: [[0; STEPS]; 2], continuation: filled(2 * CELLS, || [0; STEPS]).ok()? })
    }

    pub fn clear(&mut self) {
        self.main.fill([0; STEPS]);
        self.continuation.fill([0; STEPS]);
    }

    /// A step's score, within ±2 × [`MAX_HISTORY`].
    #[inline(always)]
    pub fn score(&self, node: &Node, step: Move) -> i32 {
        let side = node.position.turn as usize;
        let step = step_index(step);
        i32::from(self.main[side][step] + self.continuation[side * CELLS + usize::from(node.last_landing)][step])
    }

    /// Rewards the last of `tried`, which caused a cutoff, and penalises the steps before it.
    pub fn update(&mut self, node: &Node, tried: &[ScoredMove], depth: i32) {
        let side = node.position.turn as usize;
        let context = side * CELLS + usize::from(node.last_landing);
        let bonus = (32 * depth * depth).min(1600);
        for (index, step) in tried.iter().enumerate().filter(|(_, scored)| scored.is_step()) {
            let change = if index + 1 == tried.len() { bonus } else { -bonus };
            for scores in [&mut self.main[side], &mut self.continuation[context]] {
                let score = &mut scores[step_index(step.played)];
                // History gravity: the second term keeps the score within ±MAX_HISTORY.
                *score += (change - i32::from(*score) * bonus / MAX_HISTORY) as i16;
            }
        }
    }
}

/// Numbers the steps by their start, and by the cell of the 3 × 3 block around it on which they end.
#[inline(always)]
fn step_index(step: Move) -> usize {
    let corner_to_end = usize::from(step.to().index() + 9 - step.from().index());
    (9 * usize::from(step.from().index()) + 3 * (corner_to_end / 8) + corner_to_end % 8) % STEPS
}
