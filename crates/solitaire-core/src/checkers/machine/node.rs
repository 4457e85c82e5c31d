//! The search below the root: selective alpha-beta.

use super::ordering::{Candidate, FOLD, pick};
use super::score::{DECIDED, INFINITE, LARGEST_ESTIMATE, MAN};
use super::search::{Node, Search};
use super::table::{Bound, Entry};

impl Search<'_> {
    /// The score of the move that led to `child`, for its mover. Any but the first move is expected to fail, and is
    /// searched in full only after a shallower search and one with no width have said otherwise.
    #[inline]
    pub fn try_move(&mut self, child: &Node, window: (i32, i32), depth: i32, reduction: i32, is_first: bool) -> i32 {
        let (alpha, beta) = window;
        if !is_first {
            let mut score = -self.alpha_beta(child, -alpha - 1, -alpha, depth - reduction);
            if score > alpha && reduction > 0 {
                score = -self.alpha_beta(child, -alpha - 1, -alpha, depth);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.alpha_beta(child, -beta, -alpha, depth)
    }

    /// How much less deep the step at `index` of the ordered list is searched at first. It promises `doubt` less than
    /// the best step.
    #[inline]
    pub fn reduction(&self, depth: i32, index: usize, doubt: i32, is_principal: bool) -> i32 {
        let tuning = &self.shared.tuning;
        if depth < 2 || index < tuning.unreduced_moves + usize::from(is_principal) {
            return 0;
        }
        let growth = (depth * depth).ilog2() * (index * index).max(1).ilog2();
        let parts = tuning.reduction + growth as i32 * tuning.reduction_growth + doubt * tuning.reduction_doubt / FOLD;
        (parts / 256 - i32::from(is_principal)).clamp(0, depth - 1)
    }

    #[inline]
    fn alpha_beta(&mut self, node: &Node, alpha: i32, beta: i32, depth: i32) -> i32 {
        if depth <= 0 {
            self.quiesce(node, alpha, beta, self.shared.tuning.answer_threats)
        } else {
            self.expand(node, alpha, beta, depth)
        }
    }

    fn expand(&mut self, node: &Node, alpha: i32, beta: i32, depth: i32) -> i32 {
        if let Some(score) = self.enter(node) {
            return score;
        }
        let (key, is_principal) = (self.key(node), beta - alpha > 1);
        let may_prune = !is_principal && beta.abs() < LARGEST_ESTIMATE;
        self.shared.table.expect(key, depth);
        let standing = if may_prune { self.standing_cut(node, beta, depth) } else { None };
        let mut known = self.shared.table.get(key, depth, node.ply);
        if let Some(entry) = known.filter(|entry| !is_principal && entry.depth >= depth && entry.settles(alpha, beta)) {
            return entry.score;
        }
        if may_prune && let Some(score) = standing.or_else(|| self.probe(node, beta, depth)) {
            return score;
        }
        if !is_principal && known.is_none() && depth >= self.shared.tuning.probe_depth {
            // The probe may have left a best move.
            known = self.shared.table.get(key, probe_depth(depth), node.ply);
        }

        let (start, hint) = (self.list_moves(node), known.and_then(|entry| entry.best));
        if self.candidates.len() == start {
            return node.finished();
        }
        let depth = depth - i32::from(hint.is_none() && depth >= self.shared.tuning.unguided_depth);
        let (score, best) = self.try_candidates(node, start, hint, (alpha, beta), depth);
        self.candidates.truncate(start);

        // A probe or a reduced search does not displace a much deeper finding.
        if !self.aborted && known.is_none_or(|entry| is_principal || entry.depth <= depth + 2) {
            let bound = match best {
                None => Bound::AtMost,
                Some(_) if score >= beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
            };
            self.shared.table.put(key, node.ply, Entry { score, bound, depth, best: best.or(hint) });
        }
        score
    }

    /// A score of at least `beta`, if the position is calm and so good that a shallow search would hardly differ.
    #[inline]
    fn standing_cut(&mut self, node: &Node, beta: i32, depth: i32) -> Option<i32> {
        let (tuning, position) = (&self.shared.tuning, node.position);
        if depth > tuning.futility_depth || !position.capturers().is_empty() || position.is_threatened() {
            return None;
        }
        let margin = tuning.futility_base + tuning.futility_margin * depth;
        let score = self.estimate(node) - margin;
        (score >= beta && position.can_step()).then_some(score)
    }

    /// A score of at least `beta`, if a much shallower search clears it by a margin. It stands in for the null move
    /// of chess programs, which fails in a game where having to move so often loses.
    #[inline]
    fn probe(&mut self, node: &Node, beta: i32, depth: i32) -> Option<i32> {
        let tuning = &self.shared.tuning;
        if depth < tuning.probe_depth {
            return None;
        }
        let margin = tuning.probe_margin + tuning.probe_slope * depth;
        let score = self.alpha_beta(node, beta + margin - 1, beta + margin, probe_depth(depth));
        (score >= beta + margin).then_some(if score > DECIDED { score } else { score - margin })
    }

    /// The best score of the candidates from `start` on, and that move's place if it beats `alpha`. The move at the
    /// place `hint` comes first.
    #[inline]
    fn try_candidates(
        &mut self,
        node: &Node,
        start: usize,
        hint: Option<usize>,
        (alpha, beta): (i32, i32),
        depth: i32,
    ) -> (i32, Option<usize>) {
        let count = self.candidates.len() - start;
        let extension = i32::from(count == 1 && self.shared.tuning.extend_only_moves);
        let hint = hint.filter(|&place| place < count).inspect(|place| self.candidates.swap(start, start + place));
        // The network is asked only when a first move that needs no rating has failed.
        let rated_from = usize::from(hint.is_some() || count == 1 || self.candidates[start].played.is_jump());
        let (mut best_score, mut best, mut most) = (-INFINITE, None, i32::from(i16::MIN));
        for index in 0..count {
            if index == rated_from {
                most = self.rate_steps(node.position, start);
            }
            let rivals = if index == 0 && hint.is_some() { 1 } else { count - index };
            let Candidate { played, place, promise } = pick(&mut self.candidates[start + index..][..rivals]);
            let (tuning, doubt) = (&self.shared.tuning, (most - i32::from(promise)).max(0));
            let is_late = index as i32 >= tuning.late_moves + depth * depth
                || doubt > (tuning.late_doubt + tuning.late_doubt_slope * depth) * FOLD / 8;
            if is_late && beta - alpha == 1 && !played.is_jump() && best_score > alpha - MAN {
                break;
            }
            let reduction = if played.is_jump() { 0 } else { self.reduction(depth, index, doubt, beta - alpha > 1) };
            let window = (alpha.max(best_score), beta);
            let score = self.try_move(&node.after(played), window, depth - 1 + extension, reduction, index == 0);
            if self.aborted {
                break;
            }
            if score > window.0 {
                best = Some(place.into());
            }
            best_score = best_score.max(score);
            if score >= beta {
                if !played.is_jump() {
                    let tried = &self.candidates[start..=start + index];
                    self.mind.history.reward(node.position, node.landed, tried, depth);
                }
                break;
            }
        }
        (best_score, best)
    }
}

fn probe_depth(depth: i32) -> i32 {
    depth * 2 / 5
}
