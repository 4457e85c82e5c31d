//! What a step of the peg course marks on the board: its block, the spare peg, and the blocks still to come.

use solitaire_assets::{Message, msg};
use solitaire_core::coach::{Block, Guide, Step};
use solitaire_core::{Game, Squares};

use crate::board::Mark;

/// The outlined block of a step, and those that follow it.
pub struct Blocks {
    pub current: Block,
    /// In the classic game, the blocks of the plan that are not cleared yet, each with its number.
    ahead: Vec<(usize, Squares)>,
    marks_spare: bool,
}

impl Blocks {
    /// As they are after so many right `jumps`. `None` if the step outlines no block then.
    pub fn of(step: &Step, jumps: usize) -> Option<Self> {
        let current = step.block(jumps).filter(|_| step.guide >= Guide::Block)?;
        let numbered = (1..).zip(step.plan().into_iter().map(|block| block.cells));
        let ahead = numbered.skip_while(|&(_, cells)| cells != current.cells).collect();
        Some(Self { current, ahead, marks_spare: step.guide >= Guide::Spare })
    }

    /// The outlines on the board of `game`. A star goes with the spare peg, and a faint one stays on its hole.
    pub fn marks(&self, game: &Game) -> Vec<Mark> {
        let later = self.ahead.iter().skip(1);
        let mut marks: Vec<Mark> =
            later.map(|&(number, cells)| Mark::Block { cells, number: Some(number), is_current: false }).collect();
        marks.push(Mark::Block { cells: self.current.cells, number: self.number(), is_current: true });
        if self.marks_spare {
            let stars = self.current.spare | Squares::from_iter(self.current.find_spare(game));
            marks.extend(stars.map(Mark::Spare));
        }
        marks
    }

    /// What the player is to do with them.
    pub fn prompt(&self) -> Message {
        self.number().map_or_else(|| msg!("step-clear"), |number| msg!("step-clear-numbered", block = number))
    }

    fn number(&self) -> Option<usize> {
        self.ahead.first().map(|&(number, _)| number)
    }
}
