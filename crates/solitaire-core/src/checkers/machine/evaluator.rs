//! The network's answers, behind a cache: a search asks about most positions more than once.

use std::sync::Arc;

use super::hash::position_hash;
use super::inference::Inference;
use super::network::Network;
use super::ordering::{ONE_LOGIT, ScoredMove};
use crate::checkers::Position;
use crate::cpu::{accelerated, prefetch};
use crate::memory::filled;

/// The answers for one position, in one line of the processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Entry {
    hash: u64,
    score: i16,
    has_policy: bool,
    /// By the moves' order in the generator, in eighths of a logit.
    policy: [i8; Self::MOVES],
}

impl Entry {
    /// Further moves, which take many kings, get no policy.
    const MOVES: usize = 53;
    const EMPTY: Self = Self { hash: 1, score: 0, has_policy: false, policy: [0; _] };
}

/// A network, and its answers for the positions that it saw last.
pub struct Evaluator {
    inference: Inference,
    entries: Box<[Entry; Self::SLOTS]>,
}

impl Evaluator {
    const SLOTS: usize = 1 << 11;

    /// `None` if the memory cannot be allocated.
    pub fn new(network: Arc<Network>) -> Option<Self> {
        let entries = filled(Self::SLOTS, || Entry::EMPTY).ok()?.try_into().ok()?;
        Some(Self { inference: Inference::new(network)?, entries })
    }

    /// Starts to load a position's entry from memory.
    #[inline(always)]
    pub fn prefetch(&self, position: Position) {
        prefetch(&self.entries[position_hash(position) as usize % Self::SLOTS]);
    }

    /// The static evaluation for the side to move. It ignores pending captures, which quiescence search plays out.
    #[inline(always)]
    pub fn evaluate(&mut self, position: Position) -> i32 {
        self.entries[self.slot(position)].score.into()
    }

    /// The network's policy for the steps among `moves`, which are all the legal moves: a function that gives each its
    /// priority.
    #[inline(always)]
    pub fn policy(&mut self, position: Position, moves: &[ScoredMove]) -> impl Fn(&ScoredMove) -> i32 + use<'_> {
        let entry = &mut self.entries[self.slot(position)];
        if !entry.has_policy {
            entry.has_policy = true;
            let policy = self.inference.policy(position);
            for step in moves.iter().filter(|scored| scored.is_step()) {
                if let Some(stored) = entry.policy.get_mut(usize::from(step.index)) {
                    *stored = policy.of(step.played);
                }
            }
        }
        |step| entry.policy.get(usize::from(step.index)).map_or(0, |&eighths| i32::from(eighths) * (ONE_LOGIT / 8))
    }

    /// The slot for a position, which is filled now if it holds another.
    #[inline(always)]
    fn slot(&mut self, position: Position) -> usize {
        let hash = position_hash(position);
        let slot = hash as usize % Self::SLOTS;
        if self.entries[slot].hash != hash {
            self.fill(slot, hash, position);
        }
        slot
    }

    #[inline(never)]
    fn fill(&mut self, slot: usize, hash: u64, position: Position) {
        accelerated(
            #[inline(always)]
            || {
                let entry = &mut self.entries[slot];
                entry.hash = hash;
                entry.score = self.inference.evaluate(position);
                entry.has_policy = false;
            },
        );
    }
}
