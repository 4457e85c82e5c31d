//! The search below the root: principal variation search, with a quiescence search at its leaves.

use std::cmp::Ordering;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::hash::{mix, position_hash};
use super::limit::Limit;
use super::node::Node;
use super::ordering::{ONE_LOGIT, ScoredMove, pick_best, push_captures, push_moves};
use super::pruning::shallow_depth;
use super::score::{DECIDED, INFINITE, LARGEST_ESTIMATE, MAN};
use super::style::Style;
use super::thread_data::ThreadData;
use super::transposition::{Bound, TableEntry, TranspositionTable};
use super::tuning::Tuning;
use crate::Control;
use crate::checkers::cells::king_reach;
use crate::checkers::tablebase::SolvedMove;
use crate::checkers::{CaptureRule, Line, Position};
use crate::cpu::accelerated;

/// What all threads of a search have in common.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub line: &'a Line,
    /// The tablebase's result for each legal move, in the generator's order. It is empty where there is none.
    pub solved_moves: &'a [SolvedMove],
    pub style: Style,
    pub seed: u64,
    pub tuning: Tuning,
    pub table: &'a TranspositionTable,
    /// The nodes that helper threads have searched.
    pub helper_nodes: &'a AtomicU64,
}

/// One thread's search.
pub struct Search<'a> {
    pub shared: Shared<'a>,
    thread: &'a mut ThreadData,
    pub is_helper: bool,
    pub limit: Limit<'a>,
    control: &'a Control,
    /// The nodes searched and not yet added to [`Shared::helper_nodes`].
    nodes: u64,
    /// The node count at which the limits are next checked.
    next_check: u64,
    /// The depth of the last completed iteration.
    pub completed_depth: u8,
    /// Once set, scores mean nothing and the search unwinds.
    pub aborted: bool,
    /// The move lists of all positions on the path, end to end.
    move_stack: Vec<ScoredMove>,
    /// The line's earlier positions, then one for each ply.
    path: Vec<Position>,
    /// Keeps apart the table entries of searches that score positions differently.
    salt: u64,
}

impl<'a> Search<'a> {
    /// The limits are checked after this many nodes.
    const CHECK_INTERVAL: u64 = 1024;

    pub fn new(shared: Shared<'a>, thread: &'a mut ThreadData, limit: Limit<'a>, control: &'a Control) -> Self {
        let Shared { line, style, .. } = shared;
        let mut path = line.earlier.clone();
        path.resize(path.len() + style.max_ply + 1, line.position);
        Self {
            shared,
            thread,
            is_helper: false,
            limit,
            control,
            nodes: 0,
            next_check: Self::CHECK_INTERVAL,
            completed_depth: 0,
            aborted: false,
            move_stack: Vec::with_capacity(512),
            path,
            salt: mix(style.max_ply as u64, (line.position.turn as u64) << 32) | 1,
        }
    }

    /// The nodes of this thread and its helpers.
    pub fn total_nodes(&self) -> u64 {
        self.nodes + self.shared.helper_nodes.load(Relaxed)
    }

    /// Sets `aborted` if a limit is reached.
    #[cold]
    pub fn check_limits(&mut self) {
        if self.is_helper {
            self.shared.helper_nodes.fetch_add(std::mem::take(&mut self.nodes), Relaxed);
        }
        // The first iteration may exceed the node limit, so that there is always a move.
        let nodes_left =
            if self.completed_depth == 0 { u64::MAX } else { self.limit.nodes.saturating_sub(self.total_nodes()) };
        self.next_check = self.nodes + nodes_left.min(Self::CHECK_INTERVAL);
        self.aborted |= nodes_left == 0 || self.limit.is_interrupted(self.control);
    }

    /// Every legal move with its priority, in the generator's order.
    pub fn scored_moves(&mut self, node: &Node) -> Vec<ScoredMove> {
        let mut moves = Vec::new();
        push_moves(&mut moves, node.position);
        self.thread.score_steps(node, &mut moves, self.shared.tuning.history_weight);
        moves
    }

    /// Scores the steps on the stack from `start` on, and returns the highest priority.
    #[inline(always)]
    fn score_steps(&mut self, node: &Node, start: usize) -> i32 {
        self.thread.score_steps(node, &mut self.move_stack[start..], self.shared.tuning.history_weight)
    }

    /// The score of the move that led to `child`, for its mover.
    ///
    /// Any move but the first is expected to fail low. It gets the full window only after a reduced search and a
    /// null-window search have both beaten alpha.
    #[inline(always)]
    pub fn search_move(&mut self, child: &Node, window: (i32, i32), depth: i32, reduction: i32, is_first: bool) -> i32 {
        let (alpha, beta) = window;
        if !is_first {
            let mut score = -self.search(child, -alpha - 1, -alpha, depth - reduction);
            if score > alpha && reduction > 0 {
                score = -self.search(child, -alpha - 1, -alpha, depth);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.search(child, -beta, -alpha, depth)
    }

    fn search(&mut self, node: &Node, alpha: i32, beta: i32, depth: i32) -> i32 {
        if depth <= 0 {
            self.search_captures(node, alpha, beta, self.shared.tuning.threat_evasions)
        } else {
            accelerated(
                #[inline(always)]
                || self.alpha_beta(node, alpha, beta, depth),
            )
        }
    }

    /// The quiescence search. A recursive function cannot be inlined into [`accelerated`], so each call goes through it.
    fn search_captures(&mut self, node: &Node, alpha: i32, beta: i32, must_evade: bool) -> i32 {
        accelerated(
            #[inline(always)]
            || self.quiescence(node, alpha, beta, must_evade),
        )
    }

    #[inline(always)]
    fn alpha_beta(&mut self, node: &Node, alpha: i32, beta: i32, depth: i32) -> i32 {
        if let Some(score) = self.enter(node) {
            return score;
        }
        let key = self.key(node);
        // A node of the principal variation is one with a window wider than the null window.
        let is_pv_node = beta - alpha > 1;
        let may_prune = !is_pv_node && beta.abs() < LARGEST_ESTIMATE;

        // The evaluation runs while the table's slot is on its way from memory.
        self.shared.table.prefetch(key, depth);
        let evaluation =
            if may_prune && node.position.capturers().is_empty() { Some(self.evaluate(node)) } else { None };
        let mut stored = self.shared.table.get(key, depth, node.ply);
        if let Some(entry) = stored
            && !is_pv_node
            && entry.depth >= depth
            && entry.is_cutoff(alpha, beta)
        {
            return entry.score;
        }
        if let Some(evaluation) = evaluation
            && let Some(score) = self.shared.tuning.futile_score(node.position, evaluation, beta, depth)
        {
            return score;
        }
        if may_prune && let Some(score) = self.probcut(node, evaluation, beta, depth) {
            return score;
        }
        if !is_pv_node && stored.is_none() && depth >= self.shared.tuning.probcut_depth {
            // ProbCut may have stored a best move.
            stored = self.shared.table.get(key, shallow_depth(depth), node.ply);
        }

        let start = self.move_stack.len();
        push_moves(&mut self.move_stack, node.position);
        if self.move_stack.len() == start {
            return node.terminal_score();
        }
        let hash_move = stored.and_then(|entry| entry.best);
        // Internal iterative reduction.
        let depth = depth - i32::from(hash_move.is_none() && depth >= self.shared.tuning.iir_depth);
        let (score, best) = self.search_moves(node, start, hash_move, (alpha, beta), depth);
        self.move_stack.truncate(start);

        // ProbCut or a reduced search must not replace a much deeper entry.
        if !self.aborted && stored.is_none_or(|entry| is_pv_node || entry.depth <= depth + 2) {
            let bound = match best {
                None => Bound::Upper,
                Some(_) if score >= beta => Bound::Lower,
                Some(_) => Bound::Exact,
            };
            self.shared.table.put(key, node.ply, TableEntry { score, bound, depth, best: best.or(hash_move) });
        }
        score
    }

    /// A score of at least `beta`, if a much shallower search exceeds it by a margin.
    ///
    /// This replaces the null-move pruning of chess programs, which fails in a game where zugzwang is so common.
    #[inline(always)]
    fn probcut(&mut self, node: &Node, evaluation: Option<i32>, beta: i32, depth: i32) -> Option<i32> {
        let margin = self.shared.tuning.probcut_margin(evaluation, beta, depth)?;
        let score = self.search(node, beta + margin - 1, beta + margin, shallow_depth(depth));
        (score >= beta + margin).then_some(if score > DECIDED { score } else { score - margin })
    }

    /// Searches the moves on the stack from `start` on, the hash move first. Returns the best score, and that move's
    /// index in the generator's order if it beats `alpha`.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        start: usize,
        hash_move: Option<usize>,
        (alpha, beta): (i32, i32),
        depth: i32,
    ) -> (i32, Option<usize>) {
        let count = self.move_stack.len() - start;
        let is_pv_node = beta - alpha > 1;
        let extension = self.shared.tuning.extension(node.position, &self.move_stack[start..]);
        let hash_move = hash_move.filter(|&index| index < count);
        if let Some(index) = hash_move {
            self.move_stack.swap(start, start + index);
        }
        // The policy is costly. Where the first move is known without it, it waits until that move has failed to cut off.
        let is_first_known = hash_move.is_some() || count == 1 || self.move_stack[start].played.is_jump();

        let mut best_score = -INFINITE;
        let mut best = None;
        let mut top_priority = i32::from(i16::MIN);
        for tried in 0..count {
            if tried == usize::from(is_first_known) {
                top_priority = self.score_steps(node, start);
            }
            let choices = if tried == 0 && hash_move.is_some() { 1 } else { count - tried };
            let ScoredMove { played, index, priority } = pick_best(&mut self.move_stack[start + tried..][..choices]);
            let gap = (top_priority - i32::from(priority)).max(0);

            let tuning = &self.shared.tuning;
            if tuning.is_late(depth, tried, gap) && beta - alpha == 1 && !played.is_jump() && best_score > alpha - MAN {
                break;
            }

            let reduction =
                if played.is_jump() { 0 } else { tuning.late_move_reduction(depth, tried, gap, is_pv_node) };
            let to_beat = alpha.max(best_score);
            let child = node.after(played);
            let score = self.search_move(&child, (to_beat, beta), depth - 1 + extension, reduction, tried == 0);
            if self.aborted {
                break;
            }
            if score > to_beat {
                best = Some(index.into());
            }
            best_score = best_score.max(score);
            if score >= beta {
                if !played.is_jump() {
                    self.thread.history.update(node, &self.move_stack[start..=start + tried], depth);
                }
                break;
            }
        }
        (best_score, best)
    }

    /// Plays out the captures, until the position is quiet enough to evaluate. With `must_evade`, a side that is
    /// threatened with capture may not stand pat, and has to find a move.
    #[inline(always)]
    fn quiescence(&mut self, node: &Node, alpha: i32, beta: i32, must_evade: bool) -> i32 {
        if let Some(score) = self.enter(node) {
            return score;
        }
        let position = node.position;
        let can_capture = !position.capturers().is_empty();
        let can_step = position.can_step();
        if !can_capture && !can_step {
            return node.terminal_score();
        }
        let mut best = -INFINITE;
        let mut is_evading = false;
        let may_stand_pat = !can_capture || can_step && position.rule == CaptureRule::Optional;
        if may_stand_pat {
            let score = self.evaluate(node);
            is_evading = must_evade && score > alpha && position.is_threatened();
            if !is_evading {
                if !can_capture || score >= beta {
                    return score;
                }
                best = score;
            }
        }

        let start = self.move_stack.len();
        let top_priority = if is_evading {
            push_moves(&mut self.move_stack, node.position);
            self.score_steps(node, start)
        } else {
            push_captures(&mut self.move_stack, position);
            0
        };
        for next in start..self.move_stack.len() {
            let ScoredMove { played, priority, .. } = pick_best(&mut self.move_stack[next..]);
            if top_priority - i32::from(priority) > self.shared.tuning.evasion_gap * ONE_LOGIT / 8 {
                break;
            }
            let child = node.after(played);
            best = best.max(-self.search_captures(&child, -beta, -alpha.max(best), false));
            if best >= beta || self.aborted {
                break;
            }
        }
        self.move_stack.truncate(start);
        best
    }

    /// Counts a node and records it on the path. Returns its score if the game ends there by repetition or no-progress,
    /// or if it is at the style's maximum ply.
    #[inline(always)]
    fn enter(&mut self, node: &Node) -> Option<i32> {
        self.thread.evaluator.prefetch(node.position);
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check_limits();
        }
        let index = self.shared.line.quiet_moves() + node.ply;
        self.path[index] = node.position;
        if node.quiet_moves >= 4 && (node.quiet_moves >= Line::QUIET_LIMIT || self.is_repetition(node, index)) {
            Some(self.piece_count_score(node))
        } else if node.ply >= self.shared.style.max_ply {
            Some(if node.position.can_move() { self.evaluate(node) } else { node.terminal_score() })
        } else {
            None
        }
    }

    /// Whether the node, which is at `index` of the path, counts as a threefold repetition. One earlier occurrence after
    /// the root is enough, since it could be forced again; otherwise there must be two.
    fn is_repetition(&self, node: &Node, index: usize) -> bool {
        let distances = (2..node.quiet_moves / 2 + 1).map(|rounds| 2 * rounds);
        let mut occurrences = distances.filter(|distance| self.path[index - distance] == node.position);
        occurrences.next().is_some_and(|distance| distance < node.ply || occurrences.next().is_some())
    }

    /// The score of an ending by repetition or no-progress. The machine would rather finish than win that way, and
    /// would rather fight on than lose that way.
    fn piece_count_score(&self, node: &Node) -> i32 {
        let is_machines_turn = node.ply.is_multiple_of(2);
        let machine_leads = (node.lead() == Ordering::Greater) == is_machines_turn;
        let tuning = &self.shared.tuning;
        node.lead() as i32 * if machine_leads { tuning.piece_count_win } else { tuning.piece_count_loss }
    }

    /// The static evaluation. It fades towards the bare piece count while kings shuffle, so that a leader makes progress.
    #[inline(always)]
    pub fn evaluate(&mut self, node: &Node) -> i32 {
        let Position { own, foe, kings, .. } = node.position;
        let score = match self.thread.evaluator.evaluate(node.position) {
            score if score > self.shared.tuning.mop_up_threshold => score + mop_up_bonus(own & kings, foe),
            score if -score > self.shared.tuning.mop_up_threshold => score - mop_up_bonus(foe & kings, own),
            score => score,
        };
        if node.quiet_moves == 0 {
            return score;
        }
        score + (node.lead() as i32 * MAN - score) * node.quiet_moves as i32 / 64
    }

    /// The node's key in the transposition table. It includes a rounded no-progress counter, once that is high enough
    /// to matter.
    #[inline(always)]
    pub fn key(&self, node: &Node) -> u64 {
        let counter = node.quiet_moves.saturating_sub(8) as u64 / 4;
        position_hash(node.position) ^ self.salt.wrapping_mul(2 * counter + 1)
    }
}

/// A bonus for `kings` that are near their `targets`, and leave them few safe cells within two steps.
fn mop_up_bonus(kings: u64, targets: u64) -> i32 {
    let widened = |cells: u64| cells | king_reach(cells);
    let safe = !widened(kings);
    let within_two = widened(widened(targets));
    let escapes = (widened(king_reach(targets) & safe) & safe).count_ones() as i32;
    let nearness = (kings & within_two).count_ones() + (kings & widened(within_two)).count_ones();
    (MAN - 4 * escapes).max(0) + 6 * nearness as i32
}
