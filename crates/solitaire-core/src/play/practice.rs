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

    /// Whether a review of `other` would be help in this game: it is this one, still ranked and in progress.
    pub fn forbids_review_of(&self, other: &Self) -> bool {
        let is_same_game = self.started().is_some() && self.started() == other.started();
        is_same_game && self.is_ranked() && !self.is_over() && !other.is_over()
    }

    /// Whether nothing has been done with the game: no move, even one taken back, and no turn to practice.
    pub fn is_untouched(&self) -> bool {
        self.started().is_none() && self.moves().is_empty() && !self.is_practice()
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
