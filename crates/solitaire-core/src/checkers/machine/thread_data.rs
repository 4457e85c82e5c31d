//! What one thread keeps from search to search.

use std::sync::Arc;

use super::evaluator::Evaluator;
use super::network::Network;
use super::node::Node;
use super::ordering::{History, ScoredMove};
use crate::cpu::accelerated;

/// A thread's own evaluator and history, which it uses without locks.
pub struct ThreadData {
    pub evaluator: Evaluator,
    pub history: History,
}

impl ThreadData {
    /// `None` if the memory cannot be allocated.
    pub fn new(network: &Arc<Network>) -> Option<Self> {
        Some(Self { evaluator: Evaluator::new(network.clone())?, history: History::new()? })
    }

    /// Gives each step among a node's legal `moves` its priority: the network's policy, plus `history_weight` 64ths of
    /// its history score. Returns the highest, or 0 if there is no step.
    pub fn score_steps(&mut self, node: &Node, moves: &mut [ScoredMove], history_weight: i32) -> i32 {
        if !moves.iter().any(ScoredMove::is_step) {
            return 0;
        }
        accelerated(
            #[inline(always)]
            || {
                let policy = self.evaluator.policy(node.position, moves);
                let mut highest = i32::MIN;
                for step in moves.iter_mut().filter(|scored| scored.is_step()) {
                    let history = (self.history.score(node, step.played) * history_weight) >> 6;
                    let priority = policy(step) + history;
                    step.priority = priority as i16;
                    highest = highest.max(priority);
                }
                highest
            },
        )
    }
}
