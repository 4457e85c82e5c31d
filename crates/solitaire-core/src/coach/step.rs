//! One step of a course: what it asks for, and which moves answer it.

use super::block::{Block, PLAN};
use crate::{Game, Move, Position, Progress, peg};

/// How much a step shows on the board, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guide {
    /// Nothing, and no move is wrong.
    None,
    /// Nothing, but a wrong move is taken back.
    Memory,
    /// The block's outline.
    Block,
    /// Also its spare peg.
    Spare,
    /// Also each jump.
    Arrows,
}

/// Something to do on the board.
#[derive(Debug, PartialEq)]
pub struct Step {
    /// Its stable name, under which progress is stored.
    pub id: &'static str,
    /// How much it shows.
    pub guide: Guide,
    /// Whether the board plays its jumps once before the player does.
    pub is_shown_first: bool,
    pub(super) goal: Goal,
    /// A later step that asks for all of this one, so that whoever has finished that has finished this too.
    pub(super) included_in: Option<&'static str>,
}

/// What a step asks for.
#[derive(Debug, PartialEq)]
pub(super) enum Goal {
    /// Any jumps that leave one of these few pegs.
    LeaveOne { pegs: &'static str },
    /// These removals, one after the other, among these pegs.
    Clear { pegs: &'static str, removals: &'static [&'static str] },
    /// This stretch of the plan for the classic game.
    Classic { from: usize, to: usize },
    /// One move of checkers.
    Find { fen: &'static str, answer: &'static str },
}

impl Step {
    /// Whether the player has finished it.
    pub fn is_finished(&self, progress: &Progress) -> bool {
        progress.has_finished(self.id) || self.included_in.is_some_and(|later| progress.has_finished(later))
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        match self.goal {
            Goal::LeaveOne { pegs } | Goal::Clear { pegs, .. } => {
                let pegs = pegs.split(' ').map(|cell| cell.parse().expect("a step names cells")).collect();
                Position::Peg(peg::Position::new(pegs).expect("a step's pegs are on the board"))
            }
            Goal::Classic { from, .. } => {
                Block::sequence(classic(), &PLAN[..from]).last().map_or(classic(), |last| last.after)
            }
            Goal::Find { fen, .. } => fen.parse().expect("a step has a position"),
        }
    }

    /// The block that is being cleared after `jumps` right jumps.
    pub fn block(&self, jumps: usize) -> Option<Block> {
        let removals = match self.goal {
            Goal::Clear { removals, .. } => removals,
            Goal::Classic { from, to } => &PLAN[from..to],
            Goal::LeaveOne { .. } | Goal::Find { .. } => &[],
        };
        let pegs_left = self.start().occupied().len().saturating_sub(jumps);
        Block::sequence(self.start(), removals).into_iter().find(|block| block.after.occupied().len() < pegs_left)
    }

    /// Every block of the classic game in its order, if this step is a part of that game and outlines its blocks.
    pub fn plan(&self) -> Vec<Block> {
        if matches!(self.goal, Goal::Classic { .. }) && self.guide >= Guide::Block {
            // The last jump clears no block.
            Block::sequence(classic(), &PLAN[..PLAN.len() - 1])
        } else {
            Vec::new()
        }
    }

    /// The moves that answer the step in `game`, which has had only right moves so far. The one that the step teaches
    /// comes first, but any way of clearing a block is right. There are none once the last block is cleared.
    pub fn right_moves(&self, game: &Game) -> Vec<Move> {
        let mut moves = game.legal_moves();
        if let Goal::Find { answer, .. } = self.goal {
            moves.retain(|legal| legal.to_string() == answer);
            return moves;
        }
        if let Goal::LeaveOne { .. } = self.goal {
            moves.retain(|&jump| can_leave_one(game.position().after(jump)));
            return moves;
        }
        if self.guide == Guide::None {
            return moves;
        }
        match self.block(game.moves().len()) {
            Some(block) => block.right_jumps(game.position(), moves),
            None => Vec::new(),
        }
    }

    /// Whether `game`, which has had only right moves, has done all that the step asks.
    pub fn is_done(&self, game: &Game) -> bool {
        match self.goal {
            Goal::LeaveOne { .. } => game.is_won(),
            Goal::Find { .. } => !game.moves().is_empty(),
            Goal::Clear { .. } | Goal::Classic { .. } => self.block(game.moves().len()).is_none(),
        }
    }
}

fn can_leave_one(position: Position) -> bool {
    position.occupied().len() == 1 || position.legal_moves().into_iter().any(|jump| can_leave_one(position.after(jump)))
}

fn classic() -> Position {
    Position::Peg(peg::Level::Classic.position())
}
