//! The search beyond the horizon: captures and threats, until the position is calm enough to judge.

use super::ordering::{Candidate, pick};
use super::score::INFINITE;
use super::search::{Node, Search};
use crate::checkers::CaptureRule;
use crate::grid::Move;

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

        let (start, history, candidates) = (self.candidates.len(), &self.machine.history, &mut self.candidates);
        let add = |played: Move| {
            candidates.push(Candidate { played, place: 0, promise: history.promise(position, node.landed, played) });
        };
        if tries_steps {
            position.each_move(add)
        } else {
            position.each_capture(add)
        }
        for index in start..self.candidates.len() {
            let child = node.after(pick(&mut self.candidates[index..]).played);
            best = best.max(-self.quiesce(&child, -beta, -alpha.max(best), false));
            if best >= beta || self.aborted {
                break;
            }
        }
        self.candidates.truncate(start);
        best
    }
}
