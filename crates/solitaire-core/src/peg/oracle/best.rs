//! The best finish of a position, and the jumps that keep it.

use std::sync::Arc;

use super::search::Search;
use super::shelf;
use crate::Control;
use crate::grid::Move;
use crate::peg::geometry::Class;
use crate::peg::table::{Finish, Finishes};
use crate::peg::{Position, Unanswered, Watch};

/// The best that can be made of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The fewest pegs that can be left.
    pub best: u8,
    /// Whether one peg can be left in the centre.
    pub in_centre: bool,
    /// Jumps that leave so few, ending in the centre where that can be done.
    pub line: Vec<Move>,
}

/// Solves any position exactly. The same position always gets the same line.
pub fn solve(mut position: Position, control: &Control) -> Result<Solution, Unanswered> {
    let watch = Watch::new(control);
    let (mut oracle, mut line) = (Oracle::new(position, watch), Vec::new());
    while let Some(jump) = oracle.best_jump(position)? {
        line.push(jump);
        position = position.after(jump);
    }
    watch.finish()?;
    Ok(Solution { best: position.pegs().len() as u8, in_centre: position.is_perfect(), line })
}

/// Answers for one position and for all that it leads to.
pub(crate) struct Oracle<'a> {
    class: Class,
    search: Search,
    table: Option<Arc<Finishes>>,
    watch: Watch<'a>,
}

impl<'a> Oracle<'a> {
    pub fn new(start: Position, watch: Watch<'a>) -> Self {
        let class = Class::of(start.pegs().0);
        Self { class, search: Search::new(class), table: shelf::ready(class), watch }
    }

    /// The fewest pegs that can be left.
    pub fn best(&mut self, position: Position) -> Result<u8, Unanswered> {
        self.finish(position).map(Finish::pegs)
    }

    /// The first jump that keeps the best finish, and the centre if that can be had. `None` if none is legal.
    pub fn best_jump(&mut self, position: Position) -> Result<Option<Move>, Unanswered> {
        let best = self.finish(position)?;
        for jump in position.legal_moves() {
            if self.finish(position.after(jump))? == best {
                return Ok(Some(jump));
            }
        }
        Ok(None)
    }

    fn finish(&mut self, position: Position) -> Result<Finish, Unanswered> {
        self.watch.check()?;
        if position.board() != crate::peg::Board::ENGLISH {
            return Err(Unanswered::TooLarge);
        }
        let pegs = position.pegs().0;
        match &self.table {
            Some(table) => Ok(table.get(pegs)),
            None => match self.search.finish(pegs) {
                Some(finish) => Ok(finish),
                None => Ok(self.table.insert(shelf::obtain(self.class, self.watch)?).get(pegs)),
            },
        }
    }
}
