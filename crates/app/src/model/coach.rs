//! Help in the game in progress: practice, hints, the solution and marked jumps.

use solitaire_assets::BoardGeometry;
use solitaire_core::checkers::Winner;
use solitaire_core::coach::Rating;
use solitaire_core::peg::Solution;
use solitaire_core::{Game, Move, Position};

use super::{Branch, Dialog, Findings, Intent, Model, Question, Remark, TaskHandle, Thinking};
use crate::task::{Answer, Task};

/// The help that was asked for in the current position.
#[derive(Default)]
pub struct Help {
    /// One press shows the piece, two its move.
    presses: u8,
    hint: Option<Move>,
    /// The best finish of the peg position, and the line to it.
    pub solution: Option<Solution>,
    /// If one peg can no longer be left: after how many moves it still could.
    pub last_solvable: Option<usize>,
    way_back_job: Option<Thinking>,
    wants_solution: bool,
    /// Who wins with the hinted move and perfect play, where that is known.
    pub result: Option<Winner>,
    hint_job: Option<Thinking>,
    ratings: Option<Vec<Rating>>,
    ratings_job: Option<Thinking>,
}

impl Help {
    /// The hinted move, and whether all of it is shown or only its piece.
    pub fn hint(&self) -> Option<(Move, bool)> {
        self.hint.filter(|_| self.presses > 0).map(|hint| (hint, self.presses > 1))
    }

    /// A hint that needs no search.
    pub(super) fn point_at(&mut self, hint: Move) {
        (self.hint, self.presses) = (Some(hint), self.presses.saturating_add(1));
    }

    /// The progress of the search for a hint, while it runs.
    pub fn hint_progress(&self) -> Option<f32> {
        self.hint_job.as_ref().map(TaskHandle::progress)
    }
}

impl Model {
    /// With the aid on, or on the analysis board, the position's best jump, and each jump of the selected peg.
    pub(crate) fn rated_jumps(&self) -> Option<(Rating, Vec<Rating>)> {
        let ratings = match self.branch() {
            Some(Branch { findings: Findings::Jumps(ratings), quiz: None, .. }) => ratings,
            Some(_) => return None,
            None => self.help.ratings.as_ref().filter(|_| self.settings().mark_jumps && self.shows_live_game())?,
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
        self.consult();
    }

    pub(super) fn show_solution(&mut self) {
        if self.is_at_board() && self.ensure_practice(Intent::ShowSolution) {
            self.help.wants_solution = true;
            self.consult();
        }
    }

    pub(super) fn go_back(&mut self, moves: usize) {
        self.undo_or_redo(|game| (moves..game.moves().len()).try_for_each(|_| game.undo()));
    }

    /// Has the best move looked for, unless that is known or under way.
    fn consult(&mut self) {
        if self.help.hint.is_none() && self.help.hint_job.is_none() {
            self.entry = None;
            self.help.hint_job = Some(self.host.think(match self.game().position() {
                Position::Peg(position) => Task::Solve(position),
                Position::Checkers(_) => Task::Hint(self.game().clone()),
            }));
        }
    }

    /// Opens the game in the viewer where it stands, with the solution's jumps to come.
    fn view_solution(&mut self, solution: Solution) {
        let (mut game, played) = (self.game().clone(), self.game().moves().len());
        solution.line.into_iter().try_for_each(|jump| game.play(jump, self.timing.date)).ok();
        self.view(game);
        if let Some(viewer) = self.mode.viewer_mut() {
            viewer.solution_from = Some(played);
            viewer.go_to(played);
        }
    }

    /// Stops a hint or a review that is being worked out, and says whether there was one.
    pub(super) fn cancel_wait(&mut self) -> bool {
        match self.mode.viewer_mut() {
            Some(viewer) => viewer.cancel_review(),
            None => self.help.hint_job.take().inspect(|_| self.help = Help::default()).is_some(),
        }
    }

    pub(super) fn attend_to_help(&mut self) {
        match TaskHandle::finish(&mut self.help.hint_job) {
            Some(Ok(Answer::Advice(Some(advice)))) => {
                (self.help.hint, self.help.result) = (Some(advice.best), advice.result)
            }
            Some(Ok(Answer::Solution(solution))) => {
                if solution.exact && solution.best > 1 {
                    self.help.way_back_job = Some(self.host.think(Task::LastSolvable(self.game().clone())));
                }
                (self.help.hint, self.help.solution) = (solution.line.first().copied(), Some(solution));
            }
            Some(Err(failure)) => (self.remark, self.help) = (Some(Remark::Failed(failure)), Help::default()),
            _ => {}
        }
        if let Some(Ok(Answer::Solvable(moves))) = TaskHandle::finish(&mut self.help.way_back_job) {
            self.help.last_solvable = moves;
        }
        if let Some(solution) = self.help.solution.as_ref().filter(|_| self.help.wants_solution && self.is_at_board()) {
            self.view_solution(solution.clone());
        }
        match TaskHandle::finish(&mut self.help.ratings_job) {
            Some(Ok(Answer::Ratings(ratings))) => self.help.ratings = Some(ratings),
            Some(Err(failure)) => (self.remark, self.help.ratings) = (Some(Remark::Failed(failure)), Some(Vec::new())),
            _ => {}
        }
        self.help.ratings_job.take_if(|_| !self.session.settings().mark_jumps);
        let is_aided = self.settings().mark_jumps && self.game().is_practice() && self.shows_live_game();
        let wants_ratings = is_aided && self.help.ratings.is_none();
        if let (true, None, Position::Peg(position)) = (wants_ratings, &self.help.ratings_job, self.game().position()) {
            self.help.ratings_job = Some(self.host.think(Task::RateJumps(position)));
        }
    }

    /// Whether the game is practice by now. A ranked one asks first, and does `then` on a yes.
    fn ensure_practice(&mut self, then: Intent) -> bool {
        if self.game().is_ranked() {
            if self.geometry() == BoardGeometry::English && self.preparation.is_none() {
                // The oracle gets ready while the player reads the question.
                self.preparation = Some(self.host.think(Task::Prepare));
            }
            self.open(Dialog::Confirm(Question::Practise(Box::new(then))));
        } else if !self.game().is_practice() {
            self.session.alter(Game::make_practice);
        }
        self.game().is_practice()
    }
}
