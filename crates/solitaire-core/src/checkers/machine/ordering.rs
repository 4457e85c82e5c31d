//! Which move to try first.

use super::search::{Node, Search};
use crate::checkers::{CaptureRule, Position};
use crate::grid::Move;
use crate::memory::filled;

/// A generated move, waiting for its turn.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub played: Move,
    /// Its place in the generator's order.
    pub place: u16,
    /// For a step, [`FOLD`] more is e times as likely to be the best.
    pub promise: i16,
}

pub const FOLD: i32 = 512;
/// Beyond the promise of any step.
const CAPTURE: i16 = 20_000;

impl Search<'_> {
    /// Lists the captures, the bigger the more promising. Gives where they start among the candidates.
    #[inline(always)]
    pub fn list_captures(&mut self, position: Position) -> usize {
        let (start, candidates) = (self.candidates.len(), &mut self.candidates);
        position.each_capture(|played| {
            let takes_king = played.removed().0 & position.kings != 0;
            let promise = CAPTURE + 2 * i16::from(played.is_double()) + i16::from(takes_king);
            candidates.push(Candidate { played, place: (candidates.len() - start) as u16, promise });
        });
        start
    }

    /// Lists every move, with the steps rated by their record. Gives where they start among the candidates.
    #[inline(always)]
    pub fn list_moves(&mut self, node: &Node) -> usize {
        let (position, start) = (node.position, self.candidates.len());
        if !position.capturers().is_empty() {
            self.list_captures(position);
            if position.rule == CaptureRule::Compulsory {
                return start;
            }
        }
        let (history, candidates, weight) =
            (&self.mind.history, &mut self.candidates, self.shared.tuning.history_weight);
        position.each_step(
            #[inline(always)]
            |played| {
                let promise = ((history.record(position, node.landed, played) * weight) >> 6) as i16;
                candidates.push(Candidate { played, place: (candidates.len() - start) as u16, promise });
            },
        );
        start
    }

    /// Adds the network's instinct to the steps that were listed from `start` on, and gives the best promise of one.
    #[inline(always)]
    pub fn rate_steps(&mut self, position: Position, start: usize) -> i32 {
        let (listed, is_step) = (&mut self.candidates[start..], |it: &&Candidate| !it.played.is_jump());
        if listed.iter().any(|candidate| is_step(&candidate)) {
            self.mind.evaluator.rate(position, listed);
        }
        listed.iter().filter(is_step).map(|step| step.promise).max().unwrap_or(0).into()
    }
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
    /// `None` if the memory is refused.
    pub fn new() -> Option<Self> {
        Some(Self { anywhere: [[0; STEPS]; 2], in_reply: filled(2 * CELLS, || [0; STEPS])? })
    }

    pub fn clear(&mut self) {
        self.anywhere.iter_mut().chain(&mut self.in_reply).for_each(|records| records.fill(0));
    }

    /// A step's record, within ±2 × [`MOST_CREDIT`].
    #[inline(always)]
    fn record(&self, position: Position, landed: u8, step: Move) -> i32 {
        let (side, step) = (position.turn as usize, step_index(step));
        i32::from(self.anywhere[side][step] + self.in_reply[side * CELLS + usize::from(landed)][step])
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
