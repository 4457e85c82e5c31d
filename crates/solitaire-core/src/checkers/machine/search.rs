//! The state of one search: its budget, the path from the root, and what the endings are worth.

use std::cmp::Ordering;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::ordering::Candidate;
use super::score::{MAN, WIN};
use super::style::Style;
use super::table::{Table, mix};
use super::tuning::Tuning;
use super::{Limit, Mind};
use crate::checkers::cells::king_reach;
use crate::checkers::endings::Prospect;
use crate::checkers::{Line, Position};
use crate::{Control, Move};

/// A position in the tree.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The moves since the root.
    pub ply: usize,
    /// The king steps in a row that led here.
    pub quiet: usize,
    /// The cell on which the last move ended.
    pub landed: u8,
}

impl Node {
    pub fn root(line: &Line) -> Self {
        Self { position: line.position, ply: 0, quiet: line.quiet_moves(), landed: 0 }
    }

    #[inline]
    pub fn after(&self, played: Move) -> Self {
        let quiet = if self.position.is_king_step(played) { self.quiet + 1 } else { 0 };
        Self { position: self.position.after(played), ply: self.ply + 1, quiet, landed: played.to().index() }
    }

    /// Whether the side to move has more pieces than the other.
    #[inline]
    fn lead(&self) -> Ordering {
        self.position.own.count_ones().cmp(&self.position.foe.count_ones())
    }

    /// The score when the side to move has no piece or no move.
    pub fn finished(&self) -> i32 {
        self.lead() as i32 * (WIN - self.ply as i32)
    }
}

/// What all threads of a search have in common.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub line: &'a Line,
    /// The exact worth of each legal move, or nothing.
    pub prospects: &'a [Prospect],
    pub style: Style,
    pub seed: u64,
    pub tuning: Tuning,
    pub table: &'a Table,
    /// The nodes that helpers have searched.
    pub helped: &'a AtomicU64,
}

/// One thread's search. `root.rs`, `node.rs` and `quiescence.rs` hold its algorithm.
pub struct Search<'a> {
    pub shared: Shared<'a>,
    pub mind: &'a mut Mind,
    pub is_helper: bool,
    pub limit: Limit<'a>,
    control: &'a Control,
    /// The nodes searched and not yet added to [`Shared::helped`].
    nodes: u64,
    /// The node count at which the limits are next looked at.
    next_poll: u64,
    /// The depth of the last whole pass.
    pub completed: u8,
    /// Once set, scores mean nothing and the search unwinds.
    pub aborted: bool,
    /// The move lists of all positions on the path, end to end.
    pub candidates: Vec<Candidate>,
    /// The line's earlier positions, then one for each ply.
    path: Vec<Position>,
    /// Keeps apart the table entries of searches that score positions differently.
    salt: u64,
}

impl<'a> Search<'a> {
    const POLL_INTERVAL: u64 = 1024;

    pub fn new(shared: Shared<'a>, mind: &'a mut Mind, limit: Limit<'a>, control: &'a Control) -> Self {
        let Shared { line, style, .. } = shared;
        let mut path = line.earlier.clone();
        path.resize(path.len() + style.sight + 1, line.position);
        let salt = mix(style.sight as u64, (line.position.turn as u64) << 32 | (line.position.rule as u64) << 40);
        let (candidates, is_helper) = (Vec::with_capacity(512), false);
        let (nodes, next_poll, completed, aborted) = (0, Self::POLL_INTERVAL, 0, false);
        Self { shared, mind, is_helper, limit, control, nodes, next_poll, completed, aborted, candidates, path, salt }
    }

    /// The nodes of this thread and its helpers.
    pub fn all_nodes(&self) -> u64 {
        self.nodes + self.shared.helped.load(Relaxed)
    }

    /// Sets `aborted` if a limit is reached.
    #[cold]
    pub fn poll(&mut self) {
        if self.is_helper {
            self.shared.helped.fetch_add(std::mem::take(&mut self.nodes), Relaxed);
        }
        let left = if self.completed == 0 { u64::MAX } else { self.limit.nodes.saturating_sub(self.all_nodes()) };
        self.next_poll = self.nodes + left.min(Self::POLL_INTERVAL);
        self.aborted |= left == 0 || self.limit.is_interrupted(self.control);
    }

    /// Counts a node and notes it on the path. Gives its score if the game or the level's sight ends there.
    #[inline(always)]
    pub fn enter(&mut self, node: &Node) -> Option<i32> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        let index = self.shared.line.quiet_moves() + node.ply;
        self.path[index] = node.position;
        if node.quiet >= 4 && (node.quiet >= Line::QUIET_LIMIT || self.repeats(node, index)) {
            Some(self.counted(node))
        } else if node.ply >= self.shared.style.sight {
            Some(if node.position.can_move() { self.estimate(node) } else { node.finished() })
        } else {
            None
        }
    }

    /// A position that comes twice after the root could be made to come a third time; earlier ones must really do so.
    fn repeats(&self, node: &Node, index: usize) -> bool {
        let backs = (2..node.quiet / 2 + 1).map(|rounds| 2 * rounds);
        let mut returns = backs.filter(|back| self.path[index - back] == node.position);
        returns.next().is_some_and(|back| back < node.ply || returns.next().is_some())
    }

    /// The score of an ending by repetition or no-progress. The machine would rather finish than win so, and would
    /// rather fight on than lose so.
    fn counted(&self, node: &Node) -> i32 {
        let is_machines_turn = node.ply.is_multiple_of(2);
        let machine_leads = (node.lead() == Ordering::Greater) == is_machines_turn;
        let tuning = &self.shared.tuning;
        node.lead() as i32 * if machine_leads { tuning.count_win } else { tuning.count_loss }
    }

    /// The evaluation, which fades towards the bare count while kings shuffle, so that a leader makes progress.
    #[inline(always)]
    pub fn estimate(&mut self, node: &Node) -> i32 {
        let Position { own, foe, kings, .. } = node.position;
        let score = match self.mind.evaluator.evaluate(node.position) {
            score if score > self.shared.tuning.lopsided => score + closing_in(own & kings, foe),
            score if -score > self.shared.tuning.lopsided => score - closing_in(foe & kings, own),
            score => score,
        };
        if node.quiet == 0 { score } else { score + (node.lead() as i32 * MAN - score) * node.quiet as i32 / 64 }
    }

    /// The node's key in the hash table. It tells roughly how near the no-progress ending is, once that matters.
    #[inline]
    pub fn key(&self, node: &Node) -> u64 {
        let Position { own, foe, kings, turn, .. } = node.position;
        let stage = node.quiet.saturating_sub(8) as u64 / 4;
        mix(mix(mix(self.salt, own | (turn as u64) << 63), foe), kings | stage << 56)
    }
}

/// A bonus for kings that are near their quarry, and leave it little room within two steps.
fn closing_in(hunters: u64, quarry: u64) -> i32 {
    let widened = |cells: u64| cells | king_reach(cells);
    let (safe, within_two) = (!widened(hunters), widened(widened(quarry)));
    let room = (widened(king_reach(quarry) & safe) & safe).count_ones() as i32;
    let near: u32 = [within_two, widened(within_two)].iter().map(|cells| (cells & hunters).count_ones()).sum();
    (MAN - 4 * room).max(0) + 6 * near as i32
}
