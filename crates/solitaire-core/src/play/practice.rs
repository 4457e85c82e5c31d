//! Ranked games, and practice.

use super::{Details, Game};

impl Game {
    /// Whether the game may enter the records.
    pub fn is_ranked(&self) -> bool {
        self.details.ranked
    }

    /// Keeps the game out of the records, as a move that is not played live must.
    pub fn unrank(&mut self) {
        self.details.ranked = false;
    }

    /// Whether the game is practice: unranked, with hints and unlimited undo and redo.
    pub fn is_practice(&self) -> bool {
        self.details.practice
    }

    /// Turns the game into practice, for good.
    pub fn make_practice(&mut self) {
        self.details.practice = true;
        self.unrank();
    }

    /// A new practice game that goes on from this one after `moves` moves, with a clock of its own.
    pub fn practice_from(&self, moves: usize) -> Self {
        let mut copy = self.at(moves);
        copy.undone.clear();
        copy.details = Details { player: self.player().clone(), practice: true, ..Details::default() };
        copy
    }
}
