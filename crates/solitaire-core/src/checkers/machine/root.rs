//! The search at the root: iterative deepening, with aspiration windows.

use std::cmp::Reverse;
use std::ops::Range;

use super::analysis::Analysis;
use super::hash::mix;
use super::node::Node;
use super::ordering::ScoredMove;
use super::score::{DECIDED, INFINITE, WIN};
use super::search::Search;
use super::transposition::TranspositionTable;
use crate::checkers::tablebase::{Outcome, SolvedMove};
use crate::grid::Move;

/// A legal move at the root.
#[derive(Clone, Copy)]
struct RootMove {
    played: Move,
    /// Its random bonus, which weakens a level and varies its games.
    noise: i32,
    /// Its score, noise included, when it last raised alpha.
    score: i32,
    /// Its exact result, where the tablebase has one.
    solved: Option<SolvedMove>,
}

impl RootMove {
    /// Lower is better. The search only decides among moves of equal rank.
    fn tablebase_rank(&self) -> Reverse<Option<(Outcome, isize)>> {
        Reverse(self.solved.map(SolvedMove::preference))
    }
}

/// One thread's iterative deepening, in a game that has not ended.
pub struct RootSearch<'a> {
    search: Search<'a>,
    root: Node,
    /// The best first.
    moves: Vec<RootMove>,
}

impl<'a> RootSearch<'a> {
    pub fn new(mut search: Search<'a>) -> Self {
        let shared = search.shared;
        let root = Node::root(shared.line);
        let max_noise = shared.style.noise_in(root.position) as u64;
        let score = search.evaluate(&root);
        let mut ordered = search.scored_moves(&root);
        ordered.sort_by_key(|scored| Reverse(scored.priority));

        let mut moves = Vec::new();
        for ScoredMove { played, index, .. } in ordered {
            let noise = mix(mix(shared.seed, 0), search.key(&root.after(played))) % (max_noise + 1);
            let solved = shared.solved_moves.get(usize::from(index)).copied();
            moves.push(RootMove { played, noise: noise as i32, score, solved });
        }
        let is_asked_for = |root_move: &RootMove| search.limit.among.contains(&root_move.played);
        if moves.iter().any(is_asked_for) {
            moves.retain(is_asked_for);
        }
        moves.sort_by_key(RootMove::tablebase_rank);
        Self { search, root, moves }
    }

    /// Searches deeper and deeper up to the limit, and returns the best moves. `report` is called after each iteration.
    pub fn run(&mut self, report: &mut dyn FnMut(&[Analysis])) -> Vec<Analysis> {
        let multi_pv = self.search.limit.multi_pv.min(self.moves.len());
        let max_depth = TranspositionTable::MAX_DEPTH.min(self.search.shared.style.max_ply as i32);
        for depth in 1..=i32::from(self.search.limit.depth).clamp(1, max_depth) {
            for first in 0..multi_pv {
                let rank = self.moves[first].tablebase_rank();
                let equals = self.moves[first..].iter().take_while(|other| other.tablebase_rank() == rank).count();
                self.aspiration_search(first..first + equals, depth);
                if self.search.aborted {
                    break;
                }
            }
            self.moves[..multi_pv].sort_by_key(|root_move| (root_move.tablebase_rank(), Reverse(root_move.score)));
            if self.search.aborted {
                break;
            }
            self.search.completed_depth = depth as u8;
            let best = self.best_moves(multi_pv);
            report(&best);
            self.search.check_limits();
            // Reductions may hide a quicker finish, so the search goes to twice the depth of the one it has found.
            let is_final = |found: &Analysis| found.score.abs() > DECIDED && depth >= 2 * (WIN - found.score.abs());
            if self.search.aborted || best.iter().all(is_final) {
                break;
            }
        }
        self.best_moves(multi_pv)
    }

    /// Brings the best of the moves in `range` to its front. The window starts narrow around the last iteration's
    /// score, and widens until the new score is inside.
    fn aspiration_search(&mut self, range: Range<usize>, depth: i32) {
        let score = self.moves[range.start].score;
        let mut width = if depth < 4 { 2 * INFINITE } else { self.search.shared.tuning.aspiration + score.abs() / 8 };
        let mut alpha = score - width;
        let mut beta = score + width;
        loop {
            let best = self.search_moves(range.clone(), depth, alpha.max(-INFINITE), beta.min(INFINITE));
            if self.search.aborted {
                return;
            }
            width *= 3;
            match best {
                None => alpha -= width,
                Some(best) if best >= beta => beta = best + width,
                Some(_) => return,
            }
        }
    }

    /// Brings the best of the moves in `range` to its front and returns its score, if any beats `alpha` before the
    /// search is aborted.
    fn search_moves(&mut self, range: Range<usize>, depth: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        let tuning = self.search.shared.tuning;
        let moves = &mut self.moves[range];
        let mut best = None;
        for index in 0..moves.len() {
            let RootMove { played, noise, .. } = moves[index];
            let reduction = if played.is_jump() { 0 } else { tuning.late_move_reduction(depth, index, 0, true) };
            let window = (alpha - noise, beta - noise);
            let child = self.root.after(played);
            let score = noise + self.search.search_move(&child, window, depth - 1, reduction, index == 0);
            if self.search.aborted {
                break;
            }
            if score > alpha {
                alpha = score;
                best = Some(score);
                moves[index].score = score;
                moves[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    fn best_moves(&self, count: usize) -> Vec<Analysis> {
        self.moves[..count].iter().map(|root_move| self.analysis(root_move)).collect()
    }

    /// A move's analysis. Its score is free of noise, and agrees with the tablebase.
    fn analysis(&self, root_move: &RootMove) -> Analysis {
        let outcome = root_move.solved.map(|solved| solved.outcome);
        let searched = root_move.score - root_move.noise;
        let certain_win = self.search.shared.tuning.piece_count_win;
        let score = match outcome {
            None => searched,
            Some(Outcome::Win) => searched.max(certain_win),
            Some(Outcome::Draw) => 0,
            Some(Outcome::Loss) => searched.min(-certain_win),
        };
        let variation = self.principal_variation(root_move.played);
        Analysis {
            best: root_move.played,
            score,
            depth: self.search.completed_depth,
            nodes: self.search.total_nodes(),
            variation,
            result: outcome.map(|outcome| outcome.winner(self.root.position.turn)),
        }
    }

    /// Follows the transposition table's best moves from `first` on.
    fn principal_variation(&self, first: Move) -> Vec<Move> {
        let max_length = usize::from(self.search.completed_depth);
        let mut line = self.search.shared.line.clone();
        let mut node = self.root;
        let mut variation = Vec::with_capacity(max_length);
        let mut next = Some(first);
        while let Some(played) = next {
            variation.push(played);
            line.advance(played);
            node = node.after(played);
            if variation.len() >= max_length || line.ending().is_some() {
                break;
            }
            // Deep and shallow entries have different slots.
            let stored = |depth| self.search.shared.table.get(self.search.key(&node), depth, node.ply)?.best;
            let index = stored(TranspositionTable::MAX_DEPTH).or_else(|| stored(0));
            next = index.and_then(|index| node.position.nth_move(index));
        }
        variation
    }
}
