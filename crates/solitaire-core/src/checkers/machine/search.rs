//! The state of one search: its budget, the path from the root, and what the endings are worth.

use std::cmp::Ordering;

use super::ordering::Candidate;
use super::score::{MAN, WIN};
use super::style::Style;
use super::table::mix;
use super::{Limit, Machine};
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
        let is_king_step = !played.is_jump() && self.position.kings().contains(played.from());
        let quiet = if is_king_step { self.quiet + 1 } else { 0 };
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

/// One call to the machine. `root.rs`, `node.rs` and `quiescence.rs` hold its algorithm.
pub struct Search<'a> {
    pub machine: &'a mut Machine,
    pub line: &'a Line,
    pub style: Style,
    pub limit: Limit<'a>,
    control: &'a Control,
    pub nodes: u64,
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

    pub fn new(machine: &'a mut Machine, line: &'a Line, style: Style, limit: Limit<'a>, control: &'a Control) -> Self {
        let mut path = line.earlier.clone();
        path.resize(path.len() + style.sight + 1, line.position);
        let salt = mix(style.sight as u64, (line.position.turn as u64) << 32 | (line.position.rule as u64) << 40);
        let candidates = Vec::with_capacity(512);
        let (nodes, next_poll, completed, aborted) = (0, Self::POLL_INTERVAL, 0, false);
        Self { machine, line, style, limit, control, nodes, next_poll, completed, aborted, candidates, path, salt }
    }

    /// Sets `aborted` if a limit is reached.
    #[cold]
    pub fn poll(&mut self) {
        let budget = if self.completed == 0 { u64::MAX } else { self.limit.nodes };
        self.next_poll = budget.min(self.nodes + Self::POLL_INTERVAL);
        self.aborted |= self.nodes >= budget || self.control.is_stopped() || self.limit.is_time_up.is_some_and(|f| f());
    }

    /// Counts a node and notes it on the path. Gives its score if the game or the level's sight ends there.
    #[inline(always)]
    pub fn enter(&mut self, node: &Node) -> Option<i32> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        let index = self.line.quiet_moves() + node.ply;
        self.path[index] = node.position;
        if node.quiet >= 4 && (node.quiet >= Line::QUIET_LIMIT || self.repeats(node, index)) {
            Some(self.counted(node))
        } else if node.ply >= self.style.sight {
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
        let tuning = &self.machine.tuning;
        node.lead() as i32 * if machine_leads { tuning.count_win } else { tuning.count_loss }
    }

    /// The evaluation, which fades towards the bare count while kings shuffle, so that a leader makes progress.
    #[inline]
    pub fn estimate(&mut self, node: &Node) -> i32 {
        let score = self.machine.evaluator.evaluate(node.position);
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
