//! Help in the game in progress: practice, hints and marked jumps.

use solitaire_assets::Table;
use solitaire_core::checkers::Winner;
use solitaire_core::coach::Rating;
use solitaire_core::midend::{Answer, Task};
use solitaire_core::{Game, Move, Position};

use super::{Branch, Dialog, Findings, Intent, Job, Model, Question, Remark, Thinking};

/// The help that was asked for in the current position.
#[derive(Default)]
pub struct Help {
    /// One press shows the piece, two its move.
    presses: u8,
    hint: Option<Move>,
    /// Whether the hint only begins the best line that was found.
    pub is_unproved: bool,
    /// Who wins with the hinted move and perfect play, where that is known.
    pub result: Option<Winner>,
    hint_job: Option<Thinking>,
    ratings: Option<Vec<Rating>>,
    ratings_job: Option<Thinking>,
}

impl Help {
    /// The hinted move, and whether all of it is shown or only its piece.
    pub fn hint(&self) -> Option<(Move, bool)> {
        self.hint.map(|hint| (hint, self.presses > 1))
    }

    /// The progress of the search for a hint, while it runs.
    pub fn hint_progress(&self) -> Option<f32> {
        self.hint_job.as_ref().map(Job::progress)
    }
}

impl Model {
    /// With the aid on, or on the analysis board, the position's best jump, and each jump of the selected peg.
    pub fn rated_jumps(&self) -> Option<(Rating, Vec<Rating>)> {
        let ratings = match self.branch() {
            Some(Branch { findings: Findings::Jumps(ratings), quiz: None, .. }) => ratings,
            Some(_) => return None,
            None => self.help.ratings.as_ref().filter(|_| self.settings().mark_jumps)?,
        };
        let best = ratings.iter().min_by_key(|rating| (rating.best, rating.keeps != Some(true)))?;
        let selected = |rating: &Rating| self.entry.is_some_and(|entry| entry.from() == rating.jump.from());
        Some((*best, ratings.iter().copied().filter(selected).collect()))
    }

    pub(super) fn practise(&mut self) {
        if self.is_at_board() && !self.game().is_over() {
            self.ensure_practice(Intent::Practise);
        }
    }

    pub(super) fn hint(&mut self) {
        if !self.is_at_board() || !self.awaits_player() || !self.ensure_practice(Intent::Hint) {
            return;
        }
        self.help.presses = self.help.presses.saturating_add(1);
        if self.help.hint.is_none() && self.help.hint_job.is_none() {
            self.entry = None;
            let task = match self.game().position() {
                Position::Peg(position) if self.table() != Table::English => Task::Solve(position),
                _ => Task::Hint(self.game().clone()),
            };
            self.help.hint_job = Some(self.host.think(task));
        }
    }

    /// Stops a hint or a review that is being worked out, and says whether there was one.
    pub(super) fn cancel_wait(&mut self) -> bool {
        match &mut self.viewer {
            Some(viewer) => viewer.cancel_review(),
            None => self.help.hint_job.take().inspect(|_| self.help.presses = 0).is_some(),
        }
    }

    pub(super) fn attend_to_help(&mut self) {
        match Job::finish(&mut self.help.hint_job) {
            Some(Ok(Answer::Advice(Some(advice)))) => {
                (self.help.hint, self.help.result) = (Some(advice.best), advice.result)
            }
            Some(Ok(Answer::Solution(solution))) => {
                (self.help.hint, self.help.is_unproved) = (solution.line.first().copied(), !solution.exact)
            }
            Some(Err(failure)) => (self.remark, self.help.presses) = (Some(Remark::Failed(failure)), 0),
            _ => {}
        }
        match Job::finish(&mut self.help.ratings_job) {
            Some(Ok(Answer::Ratings(ratings))) => self.help.ratings = Some(ratings),
            Some(Err(failure)) => (self.remark, self.help.ratings) = (Some(Remark::Failed(failure)), Some(Vec::new())),
            _ => {}
        }
        self.help.ratings_job.take_if(|_| !self.midend.settings().mark_jumps);
        let wants_ratings = self.settings().mark_jumps && self.game().is_practice() && self.help.ratings.is_none();
        if let (true, None, Position::Peg(position)) = (wants_ratings, &self.help.ratings_job, self.game().position()) {
            self.help.ratings_job = Some(self.host.think(Task::RateJumps(position)));
        }
    }

    /// Whether the game is practice by now. A ranked one asks first, and does `then` on a yes.
    fn ensure_practice(&mut self, then: Intent) -> bool {
        if self.game().is_ranked() {
            if self.table() == Table::English && self.preparation.is_none() {
                // The oracle gets ready while the player reads the question.
                self.preparation = Some(self.host.think(Task::Prepare));
            }
            self.open(Dialog::Confirm(Question::Practise(Box::new(then))));
        } else if !self.game().is_practice() {
            self.midend.alter(Game::make_practice);
        }
        self.game().is_practice()
    }
}
