//! What makes the search selective: which positions and moves it skips, and which it searches less deep or deeper.

use super::ordering::{ONE_LOGIT, ScoredMove};
use super::tuning::Tuning;
use crate::checkers::{CaptureRule, Position};

impl Tuning {
    /// The result of a null-window search of a position without captures, if its `evaluation` is so far from `beta` that
    /// a shallow search would hardly change the answer. That is reverse futility pruning above, and futility pruning
    /// below.
    #[inline(always)]
    pub(super) fn futile_score(&self, position: Position, evaluation: i32, beta: i32, depth: i32) -> Option<i32> {
        let at_least = evaluation - self.reverse_futility_margin - self.reverse_futility_slope * depth;
        let at_most = evaluation + self.futility_margin + self.futility_slope * depth;
        let score = if depth <= self.reverse_futility_depth && at_least >= beta && !position.is_threatened() {
            at_least
        } else if depth <= self.futility_depth && at_most < beta {
            evaluation
        } else {
            return None;
        };
        position.can_step().then_some(score)
    }

    /// By how much ProbCut's shallow search must exceed `beta`; `None` if it is not worth trying. A position with captures
    /// has no `evaluation`.
    #[inline(always)]
    pub(super) fn probcut_margin(&self, evaluation: Option<i32>, beta: i32, depth: i32) -> Option<i32> {
        let margin = self.probcut_margin + self.probcut_slope * depth;
        let is_promising = evaluation.is_none_or(|score| score + self.probcut_shortfall >= beta + margin);
        (depth >= self.probcut_depth && is_promising).then_some(margin)
    }

    /// How much deeper a position with these legal moves is searched, since it leaves little choice.
    #[inline(always)]
    pub(super) fn extension(&self, position: Position, moves: &[ScoredMove]) -> i32 {
        let must_capture = position.rule == CaptureRule::Compulsory && !moves[0].is_step();
        i32::from(moves.len() == 1 && self.one_reply_extension || must_capture && moves.len() <= self.capture_extension)
    }

    /// Late move pruning: whether a step may be skipped, if `tried` moves came before it and its priority is `gap` below
    /// the best step's.
    #[inline(always)]
    pub(super) fn is_late(&self, depth: i32, tried: usize, gap: i32) -> bool {
        tried as i32 >= self.lmp_moves + depth * depth
            || gap > (self.lmp_gap + self.lmp_gap_slope * depth) * ONE_LOGIT / 8
    }

    /// How much less deep such a step is searched at first.
    #[inline(always)]
    pub(super) fn late_move_reduction(&self, depth: i32, tried: usize, gap: i32, is_pv_node: bool) -> i32 {
        if depth < 2 || tried < self.lmr_unreduced_moves + usize::from(is_pv_node) {
            return 0;
        }
        let growth = (depth * depth).ilog2() * (tried * tried).max(1).ilog2();
        let in_256ths = self.lmr_base + growth as i32 * self.lmr_growth + gap * self.lmr_gap_weight / ONE_LOGIT;
        (in_256ths / 256 - i32::from(is_pv_node)).clamp(0, depth - 1)
    }
}

/// The depth of ProbCut's shallow search.
#[inline(always)]
pub fn shallow_depth(depth: i32) -> i32 {
    depth * 2 / 5
}
