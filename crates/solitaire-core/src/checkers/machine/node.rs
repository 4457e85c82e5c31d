//! The search below the root: selective alpha-beta.

use super::ordering::{Candidate, pick};
use super::score::{DECIDED, INFINITE, MAN};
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

    /// How much less deep the step at `index` of the ordered list is searched at first.
    #[inline]
    pub fn reduction(&self, depth: i32, index: usize, is_principal: bool) -> i32 {
        let tuning = &self.machine.tuning;
        if depth < 2 || index < tuning.unreduced_moves + usize::from(is_principal) {
            return 0;
        }
        let growth = (depth * depth).ilog2() * (index * index).max(1).ilog2();
        (1 + growth as i32 * tuning.reduction / 256 - i32::from(is_principal)).min(depth - 1)
    }

    #[inline]
    fn alpha_beta(&mut self, node: &Node, alpha: i32, beta: i32, depth: i32) -> i32 {
        if depth <= 0 {
            self.quiesce(node, alpha, beta, self.machine.tuning.answer_threats)
        } else {
            self.expand(node, alpha, beta, depth)
        }
    }

    fn expand(&mut self, node: &Node, alpha: i32, beta: i32, depth: i32) -> i32 {
        if let Some(score) = self.enter(node) {
            return score;
        }
        let (key, is_principal) = (self.key(node), beta - alpha > 1);
        let may_prune = !is_principal && beta.abs() < DECIDED / 2;
        self.machine.table.expect(key);
        let standing = if may_prune { self.standing_cut(node, beta, depth) } else { None };
        let mut known = self.machine.table.get(key, node.ply);
        if let Some(entry) = known.filter(|entry| !is_principal && entry.depth >= depth && entry.settles(alpha, beta)) {
            return entry.score;
        }
        if may_prune && let Some(score) = standing.or_else(|| self.probe(node, beta, depth)) {
            return score;
        }
        if !is_principal && known.is_none() && depth >= self.machine.tuning.probe_depth {
            // The probe may have left a best move.
            known = self.machine.table.get(key, node.ply);
        }

        let (start, hint) = (self.candidates.len(), known.and_then(|entry| entry.best));
        let (history, candidates) = (&self.machine.history, &mut self.candidates);
        node.position.each_move(
            #[inline(always)]
            |played| {
                let promise = history.promise(node.position, node.landed, played);
                candidates.push(Candidate { played, place: (candidates.len() - start) as u16, promise });
            },
        );
        if candidates.len() == start {
            return node.finished();
        }
        if let Some(hinted) = hint.and_then(|place| candidates.get_mut(start + place)) {
            hinted.promise = i16::MAX;
        }
        let (score, best) = self.try_candidates(node, start, alpha, beta, depth);
        self.candidates.truncate(start);

        if !self.aborted {
            let bound = match best {
                None => Bound::AtMost,
                Some(_) if score >= beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
            };
            self.machine.table.put(key, node.ply, Entry { score, bound, depth, best: best.or(hint) });
        }
        score
    }

    /// A score of at least `beta`, if the position is calm and so good that a shallow search would hardly differ.
    #[inline]
    fn standing_cut(&mut self, node: &Node, beta: i32, depth: i32) -> Option<i32> {
        let (tuning, position) = (self.machine.tuning, node.position);
        if depth > tuning.futility_depth || !position.capturers().is_empty() || position.is_threatened() {
            return None;
        }
        let score = self.estimate(node) - tuning.futility_margin * depth;
        (score >= beta && position.can_step()).then_some(score)
    }

    /// A score of at least `beta`, if a much shallower search clears it by a margin. It stands in for the null move
    /// of chess programs, which fails in a game where having to move so often loses.
    #[inline]
    fn probe(&mut self, node: &Node, beta: i32, depth: i32) -> Option<i32> {
        let tuning = self.machine.tuning;
        if depth < tuning.probe_depth {
            return None;
        }
        let margin = tuning.probe_margin + tuning.probe_slope * depth;
        let score = self.alpha_beta(node, beta + margin - 1, beta + margin, depth * 2 / 5);
        (score >= beta + margin).then_some(if score > DECIDED { score } else { score - margin })
    }

    /// The best score of the candidates from `start` on, and that move's place if it beats `alpha`.
    #[inline]
    fn try_candidates(&mut self, node: &Node, start: usize, alpha: i32, beta: i32, depth: i32) -> (i32, Option<usize>) {
        let count = self.candidates.len() - start;
        let extension = i32::from(count == 1 && self.machine.tuning.extend_only_moves);
        let (mut best_score, mut best) = (-INFINITE, None);
        for index in 0..count {
            let Candidate { played, place, .. } = pick(&mut self.candidates[start + index..]);
            let is_late = index as i32 >= self.machine.tuning.late_moves + depth * depth;
            if is_late && beta - alpha == 1 && !played.is_jump() && best_score > alpha - MAN {
                break;
            }
            let reduction = if played.is_jump() { 0 } else { self.reduction(depth, index, beta - alpha > 1) };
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
                    self.machine.history.reward(node.position, node.landed, tried, depth);
                }
                break;
            }
        }
        (best_score, best)
    }
}
