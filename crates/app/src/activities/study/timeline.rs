//! A game that is being stepped through: the current move, and what the review says of it.

use solitaire_core::Game;
use solitaire_core::coach::{Fault, Judged, Mark, Review};

use crate::intent::ScreenIntent;

/// What the player can ask of a replay.
#[derive(Clone, Debug, PartialEq)]
pub enum ReplayIntent {
    /// To the start.
    First,
    /// One move back.
    Previous,
    /// Starts or stops playing by itself.
    PlayOrPause,
    /// One move on.
    Next,
    /// To the end.
    Last,
    /// To just after so many moves.
    GoTo(usize),
    /// Judges every move.
    Review,
    /// Opens the analysis board.
    Analyse,
    /// Opens it on what the review would have played instead of the marked move.
    BetterLine,
    /// Opens it on how the marked move is punished.
    Punishment,
    /// Asks for a better move at each of the player's mistakes.
    Quiz,
    /// Begins a practice game from here.
    TryAgain,
}

impl ScreenIntent for ReplayIntent {}

/// A game, and a place in it.
pub struct Timeline {
    pub(super) game: Game,
    pub(super) review: Option<Review>,
    /// The mark of each move that has one, with its index. A review that is under way has given some already.
    pub(super) marks: Vec<(usize, Mark)>,
    /// After how many moves the game goes on with the solver's, if it does.
    pub(super) solution_from: Option<usize>,
    /// The current move, from 1; 0 is the start.
    ply: usize,
    shown: Game,
}

impl Timeline {
    /// The place of the final board, in a game of any length.
    pub(super) const END: usize = usize::MAX;

    pub(super) fn new(game: Game) -> Self {
        Self { shown: game.at(0), game, review: None, marks: Vec::new(), solution_from: None, ply: 0 }
    }

    /// The whole game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its review, once it has one.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub(super) fn ply(&self) -> usize {
        self.ply
    }

    /// The game as the board shows it: after the current move, or before it if the review marks it, since that is where
    /// the better move and another try begin.
    pub(super) fn shown(&self) -> &Game {
        &self.shown
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.shown.moves().len() == self.game.moves().len()
    }

    /// The review's verdict on the current move, if it marks that move.
    pub(super) fn marked_move(&self) -> Option<&Judged> {
        if self.shown.moves().len() < self.ply { self.judged(self.ply) } else { None }
    }

    /// What the review has to show for [that move](Self::marked_move), in checkers.
    pub(super) fn fault(&self) -> Option<&Fault> {
        self.marked_move()?;
        self.review.as_ref()?.fault(self.ply - 1)
    }

    /// The moves that the review marks and that a person played, with their plies.
    pub(super) fn own_faults(&self) -> impl Iterator<Item = (usize, &Judged)> {
        self.review.iter().flat_map(|review| review.own_faults(&self.game))
    }

    /// One past the last move shows the final board, even if that move is marked.
    pub(super) fn go_to(&mut self, ply: usize) {
        let is_marked = self.judged(ply).is_some_and(|judged| judged.mark.is_some());
        self.ply = ply.min(self.game.moves().len());
        self.shown = self.game.at(if is_marked { ply - 1 } else { ply });
    }

    fn judged(&self, ply: usize) -> Option<&Judged> {
        self.review.as_ref()?.moves.get(ply.checked_sub(1)?)
    }
}
