//! A position with the history that repetition and no-progress depend on.

use super::tablebase::{self, Interrupt, Outcome, SolvedMove, Tablebase, Unsolved};
use super::{CaptureRule, Position, Winner};
use crate::Control;
use crate::grid::{Ending, Move, Path, Refusal};

/// A position, and the earlier ones that could still come again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(super) position: Position,
    /// The positions since the last capture or move of a man, oldest first, without the current one.
    pub(super) earlier: Vec<Position>,
}

impl Line {
    /// This many king steps in a row, without a capture, end the game.
    pub const QUIET_LIMIT: usize = tablebase::NO_PROGRESS_LIMIT;

    /// A line that starts here.
    pub fn new(position: Position) -> Self {
        Self { position, earlier: Vec::new() }
    }

    /// The same line, to be continued under another capture rule.
    pub fn with_rule(&self, rule: CaptureRule) -> Self {
        let earlier = self.earlier.iter().map(|position| position.with_rule(rule)).collect();
        Self { position: self.position.with_rule(rule), earlier }
    }

    /// The current position.
    pub fn position(&self) -> Position {
        self.position
    }

    /// How many of the last moves were king steps without a capture.
    pub fn quiet_moves(&self) -> usize {
        self.earlier.len()
    }

    /// How many times the current position has occurred, this time included. The third ends the game.
    pub fn occurrences(&self) -> usize {
        self.occurrences_of(self.position)
    }

    fn occurrences_of(&self, position: Position) -> usize {
        self.earlier.iter().chain([&self.position]).filter(|&&seen| seen == position).count()
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        if self.position.own == 0 || self.position.foe == 0 {
            Some(Ending::NoPieces)
        } else if !self.position.can_move() {
            Some(Ending::Blocked)
        } else if self.occurrences() >= 3 {
            Some(Ending::Repetition)
        } else {
            (self.quiet_moves() >= Self::QUIET_LIMIT).then_some(Ending::NoProgress)
        }
    }

    /// Who won, if the game is over. However it ended, the side with more pieces did.
    pub fn winner(&self) -> Option<Winner> {
        self.ending().map(|_| Outcome::by_piece_count(self.position).winner(self.position.turn()))
    }

    /// Who wins with best play by both sides, if the game has ended or at most four pieces are left. It allows for the
    /// king steps that remain and the positions that have occurred.
    ///
    /// This may take half a second. It is also `None` if it is stopped, or if its memory cannot be allocated.
    ///
    /// ```
    /// use solitaire_core::Control;
    /// use solitaire_core::checkers::{Line, Winner};
    ///
    /// let line = Line::new("B:WKc4,Kg7:Ba3,Kb6".parse()?);
    /// assert_eq!(line.exact_result(&Control::new()), Some(Winner::Draw));
    /// # Ok::<(), solitaire_core::PositionError>(())
    /// ```
    pub fn exact_result(&self, control: &Control) -> Option<Winner> {
        if self.ending().is_some() || !Tablebase::covers(self.position) {
            return self.winner();
        }
        let moves = self.solve_moves(&mut Tablebase::default(), &|| control.is_stopped()).ok()?;
        let best = moves.iter().map(|solved| solved.outcome).max()?;
        Some(best.winner(self.position.turn))
    }

    /// The exact outcome of each legal move, in a game that the tablebase covers and that has not ended.
    pub(super) fn solve_moves(
        &self,
        tablebase: &mut Tablebase,
        interrupt: Interrupt,
    ) -> Result<Vec<SolvedMove>, Unsolved> {
        // A side that is playing for more than the piece count would give it never needs to repeat a position. So the
        // repetition rule can hinder it only at positions that have already occurred twice.
        let seen_twice: Vec<_> = self.earlier.iter().copied().filter(|&seen| self.occurrences_of(seen) >= 2).collect();
        tablebase.solve_moves(self.position, self.quiet_moves(), &seen_twice, interrupt)
    }

    /// Plays the move that `path` names.
    pub fn play(&mut self, path: &Path) -> Result<Move, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        let played = self.position.resolve(path)?;
        self.advance(played);
        Ok(played)
    }

    /// The line after a move that is known to be legal.
    pub(crate) fn after(&self, played: Move) -> Self {
        let mut longer = self.clone();
        longer.advance(played);
        longer
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn advance(&mut self, played: Move) {
        if self.position.is_king_step(played) {
            self.earlier.push(self.position);
        } else {
            self.earlier.clear();
        }
        self.position = self.position.after(played);
    }
}
