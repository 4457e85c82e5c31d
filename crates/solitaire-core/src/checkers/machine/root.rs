//! The top of the search: deeper and deeper passes over the legal moves.

use std::cmp::Reverse;

use super::Analysis;
use super::ordering::Candidate;
use super::score::{DECIDED, INFINITE, WIN};
use super::search::{Node, Search};
use super::table::{Table, mix};
use crate::checkers::endings::{Outcome, Prospect};
use crate::grid::Move;

/// A legal move.
#[derive(Clone, Copy)]
struct Choice {
    played: Move,
    /// How much the level favours it for no reason.
    whim: i32,
    /// Its score, with the whim, when it was last the best of those compared.
    score: i32,
    /// Its exact worth, in an ending that is solved.
    prospect: Option<Prospect>,
}

impl Choice {
    /// The search only decides among moves that the solved ending ranks alike.
    fn rank(&self) -> Reverse<Option<(Outcome, isize)>> {
        Reverse(self.prospect.map(Prospect::rank))
    }
}

impl Search<'_> {
    /// Searches a game that has not ended, up to the limit, and gives the best moves.
    pub fn run(&mut self, report: &mut dyn FnMut(&[Analysis])) -> Vec<Analysis> {
        let root = Node::root(self.shared.line);
        let mut choices = self.choices(&root);
        let wanted = self.limit.wanted.min(choices.len());
        let deepest = i32::from(self.limit.depth).clamp(1, Table::DEEPEST.min(self.shared.style.sight as i32));
        for depth in 1..=deepest {
            for place in 0..wanted {
                let rivals = choices[place..].iter().take_while(|rival| rival.rank() == choices[place].rank()).count();
                self.aspire(&root, &mut choices[place..][..rivals], depth);
                if self.aborted {
                    break;
                }
            }
            choices[..wanted].sort_by_key(|choice| (choice.rank(), Reverse(choice.score)));
            if self.aborted {
                break;
            }
            self.completed = depth as u8;
            let found = self.findings(&choices[..wanted]);
            report(&found);
            self.poll();
            // Reductions may hide a quicker finish, so look well past the one in hand.
            let is_settled = |it: &Analysis| it.score.abs() > DECIDED && depth >= 2 * (WIN - it.score.abs());
            if self.aborted || found.iter().all(is_settled) {
                break;
            }
        }
        self.findings(&choices[..wanted])
    }

    fn choices(&mut self, root: &Node) -> Vec<Choice> {
        let (most, score) = (self.shared.style.whim_in(root.position) as u64, self.estimate(root));
        let start = self.list_moves(root);
        self.rate_steps(root.position, start);
        let mut candidates = self.candidates.split_off(start);
        candidates.sort_by_key(|candidate| Reverse(candidate.promise));
        let choice = |Candidate { played, place, .. }| {
            let whim = mix(mix(self.shared.seed, 0), self.key(&root.after(played))) % (most + 1);
            Choice {
                played,
                whim: whim as i32,
                score,
                prospect: self.shared.prospects.get(usize::from(place)).copied(),
            }
        };
        let mut choices: Vec<_> = candidates.into_iter().map(choice).collect();
        let is_asked_for = |choice: &Choice| self.limit.among.contains(&choice.played);
        if choices.iter().any(is_asked_for) {
            choices.retain(is_asked_for);
        }
        choices.sort_by_key(Choice::rank);
        choices
    }

    /// Brings the best choice to the front, in a window around its last score that widens until the new one is inside.
    fn aspire(&mut self, root: &Node, choices: &mut [Choice], depth: i32) {
        let score = choices[0].score;
        let mut width = if depth < 4 { 2 * INFINITE } else { self.shared.tuning.aspiration + score.abs() / 8 };
        let (mut alpha, mut beta) = (score - width, score + width);
        loop {
            let best = self.compare(root, choices, depth, alpha.max(-INFINITE), beta.min(INFINITE));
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
            let Choice { played, whim, .. } = choices[index];
            let reduction = if played.is_jump() { 0 } else { self.reduction(depth, index, 0, true) };
            let window = (alpha - whim, beta - whim);
            let score = whim + self.try_move(&root.after(played), window, depth - 1, reduction, index == 0);
            if self.aborted {
                break;
            }
            if score > alpha {
                (alpha, best, choices[index].score) = (score, Some(score), score);
                choices[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    fn findings(&self, choices: &[Choice]) -> Vec<Analysis> {
        let (turn, sure) = (self.shared.line.position.turn, self.shared.tuning.count_win);
        let finding = |&Choice { played, whim, score, prospect }: &Choice| {
            let outcome = prospect.map(|prospect| prospect.outcome);
            let score = match outcome {
                None => score - whim,
                Some(Outcome::Win) => (score - whim).max(sure),
                Some(Outcome::Draw) => 0,
                Some(Outcome::Loss) => (score - whim).min(-sure),
            };
            let (variation, result) = (self.trace(played), outcome.map(|outcome| outcome.winner(turn)));
            Analysis { best: played, score, depth: self.completed, nodes: self.all_nodes(), variation, result }
        };
        choices.iter().map(finding).collect()
    }

    /// Follows the hash table's best moves from `first` on.
    fn trace(&self, first: Move) -> Vec<Move> {
        let (mut line, mut node) = (self.shared.line.clone(), Node::root(self.shared.line));
        let (mut variation, mut next) = (Vec::with_capacity(self.completed.into()), Some(first));
        while let Some(played) = next {
            variation.push(played);
            line.advance(played);
            node = node.after(played);
            if variation.len() >= self.completed.into() || line.ending().is_some() {
                break;
            }
            let place = [Table::DEEPEST, 0]
                .into_iter()
                .find_map(|depth| self.shared.table.get(self.key(&node), depth, node.ply)?.best);
            next = place.and_then(|place| node.position.nth_move(place));
        }
        variation
    }
}
