//! The machine as a game's opponent.

use super::{Game, Level};
use crate::checkers::Machine;
use crate::{Control, Move};

impl Game {
    /// The machine's move at this game's level. There is none in peg solitaire, in an ended game, or once it is stopped.
    pub fn machine_move(&self, machine: &mut Machine, control: &Control) -> Option<Move> {
        let Some(Level::Checkers(level)) = self.setup().level() else { return None };
        machine.choose(self.line()?, level, control).filter(|_| !control.is_stopped())
    }
}
