//! The top of the search: deeper and deeper passes over the legal moves.

use super::Analysis;
use super::score::{DECIDED, INFINITE, WIN};
use super::search::{Node, Search};
use super::table::{Table, mix};
use crate::grid::Move;

/// A legal move, and how much the level favours it for no reason.
#[derive(Clone, Copy)]
struct Choice {
    played: Move,
    whim: i32,
}

impl Search<'_> {
    /// Searches up to the limit. `None` in an ended game.
    pub fn run(mut self, mut report: impl FnMut(&Analysis)) -> Option<Analysis> {
        if self.line.ending().is_some() {
            return None;
        }
        let root = Node::root(self.line);
        let mut choices = self.choices(&root);
        let mut score = self.estimate(&root);
        let mut found = Analysis { best: choices[0].played, score, depth: 0, nodes: 0, variation: Vec::new() };
        let deepest = i32::from(self.limit.depth).clamp(1, Table::DEEPEST.min(self.style.sight as i32));
        for depth in 1..=deepest {
            self.aspire(&root, &mut choices, depth, &mut score);
            if !self.aborted {
                self.completed = depth as u8;
            }
            (found.best, found.score) = (choices[0].played, score - choices[0].whim);
            (found.depth, found.nodes) = (self.completed, self.nodes);
            self.trace(found.best, &mut found.variation);
            if self.aborted {
                break;
            }
            report(&found);
            self.poll();
            // Reductions may hide a quicker finish, so look well past the one in hand.
            if self.aborted || found.score.abs() > DECIDED && depth >= 2 * (WIN - found.score.abs()) {
                break;
            }
        }
        Some(found)
    }

    fn choices(&self, root: &Node) -> Vec<Choice> {
        let most = self.style.whim_in(root.position) as u64;
        let choice = |played| {
            let whim = mix(mix(self.machine.seed, 0), self.key(&root.after(played))) % (most + 1);
            Choice { played, whim: whim as i32 }
        };
        root.position.legal_moves().into_iter().map(choice).collect()
    }

    /// One pass, in a window around `score` that widens until the new score falls inside.
    fn aspire(&mut self, root: &Node, choices: &mut [Choice], depth: i32, score: &mut i32) {
        let mut width = if depth < 4 { 2 * INFINITE } else { self.machine.tuning.aspiration + score.abs() / 8 };
        let (mut alpha, mut beta) = (*score - width, *score + width);
        loop {
            let best = self.compare(root, choices, depth, alpha.max(-INFINITE), beta.min(INFINITE));
            *score = best.unwrap_or(*score);
            width *= 3;
            match best {
                _ if self.aborted => return,
                None => alpha -= width,
                Some(best) if best >= beta => beta = best + width,
                Some(_) => return,
            }
        }
    }

    /// Moves the best choice to the front and gives its score, if any beats `alpha` before the search is aborted.
    fn compare(&mut self, root: &Node, choices: &mut [Choice], depth: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        let mut best = None;
        for index in 0..choices.len() {
            let Choice { played, whim } = choices[index];
            let reduction = if played.is_jump() { 0 } else { self.reduction(depth, index, true) };
            let window = (alpha - whim, beta - whim);
            let score = whim + self.try_move(&root.after(played), window, depth - 1, reduction, index == 0);
            if self.aborted {
                break;
            }
            if score > alpha {
                (alpha, best) = (score, Some(score));
                choices[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    /// Follows the hash table's best moves from `first` on.
    fn trace(&self, first: Move, variation: &mut Vec<Move>) {
        variation.clear();
        let (mut line, mut node, mut next) = (self.line.clone(), Node::root(self.line), Some(first));
        while let Some(played) = next {
            variation.push(played);
            line.advance(played);
            node = node.after(played);
            if variation.len() >= self.completed.into() || line.ending().is_some() {
                return;
            }
            let place = self.machine.table.get(self.key(&node), node.ply).and_then(|entry| entry.best);
            next = place.and_then(|place| node.position.legal_moves().get(place).copied());
        }
    }
}
