//! The search beyond the horizon: captures and threats, until the position is calm enough to judge.

use super::ordering::{Candidate, FOLD, pick};
use super::score::INFINITE;
use super::search::{Node, Search};
use crate::checkers::CaptureRule;

impl Search<'_> {
    /// Plays out the captures. With `answer_threats`, a side that is about to be captured must first find a move.
    pub fn quiesce(&mut self, node: &Node, alpha: i32, beta: i32, answer_threats: bool) -> i32 {
        if let Some(score) = self.enter(node) {
            return score;
        }
        let position = node.position;
        let (can_capture, can_step) = (!position.capturers().is_empty(), position.can_step());
        if !can_capture && !can_step {
            return node.finished();
        }
        let (mut best, mut tries_steps) = (-INFINITE, false);
        if !can_capture || can_step && position.rule == CaptureRule::Optional {
            let score = self.estimate(node);
            tries_steps = answer_threats && score > alpha && position.is_threatened();
            if !tries_steps {
                if !can_capture || score >= beta {
                    return score;
                }
                best = score;
            }
        }

        let start = if tries_steps { self.list_moves(node) } else { self.list_captures(position) };
        let most = if tries_steps { self.rate_steps(position, start) } else { 0 };
        for index in start..self.candidates.len() {
            let Candidate { played, promise, .. } = pick(&mut self.candidates[index..]);
            if most - i32::from(promise) > self.shared.tuning.threat_doubt * FOLD / 8 {
                break;
            }
            let child = node.after(played);
            best = best.max(-self.quiesce(&child, -beta, -alpha.max(best), false));
            if best >= beta || self.aborted {
                break;
            }
        }
        self.candidates.truncate(start);
        best
    }
}
