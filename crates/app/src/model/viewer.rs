//! The replay viewer, and the review that it can show.

use std::time::Duration;

use solitaire_core::Game;
use solitaire_core::coach::{Fault, Judged, Review};
use web_time::Instant;

use super::{Branch, Mode, Model, Remark, TaskHandle, Thinking, Transport};
use crate::task::{Answer, Task};

const AUTOPLAY_STEP: Duration = Duration::from_millis(850);

/// A game that is being looked at.
pub struct Viewer {
    pub game: Game,
    /// The move under the eye, from 1; 0 is the start.
    pub ply: usize,
    pub review: Option<Review>,
    /// After how many moves the game goes on with the solver's, if it does.
    pub solution_from: Option<usize>,
    pub branch: Option<Branch>,
    /// When the next move plays, while it plays by itself.
    pub(super) next_step: Option<Instant>,
    shown: Game,
    review_job: Option<Thinking>,
}

impl Viewer {
    fn new(game: Game) -> Self {
        Self {
            shown: game.at(0),
            game,
            ply: 0,
            review: None,
            solution_from: None,
            branch: None,
            next_step: None,
            review_job: None,
        }
    }

    /// The game as the board shows it: after the move under the eye, or before it if the review marks it, since
    /// that is where the better move and another try begin.
    pub fn shown(&self) -> &Game {
        self.branch.as_ref().map_or(&self.shown, |branch| &branch.game)
    }

    pub fn is_at_end(&self) -> bool {
        self.shown.moves().len() == self.game.moves().len()
    }

    pub fn is_playing(&self) -> bool {
        self.next_step.is_some()
    }

    /// The review's word on the move at `ply`, from 1.
    pub fn judged(&self, ply: usize) -> Option<&Judged> {
        self.review.as_ref()?.moves.get(ply.checked_sub(1)?)
    }

    /// The review's word on the move under the eye, if it finds fault with it.
    pub fn fault(&self) -> Option<&Judged> {
        self.judged(self.ply).filter(|_| self.shown.moves().len() < self.ply && self.branch.is_none())
    }

    /// What the review has to show for [that fault](Self::fault), in checkers.
    pub fn explanation(&self) -> Option<&Fault> {
        self.fault().and_then(|_| self.review.as_ref()?.fault(self.ply - 1))
    }

    /// The moves that the review marks and that a person played, with their plies.
    pub fn own_faults(&self) -> impl Iterator<Item = (usize, &Judged)> {
        self.review.iter().flat_map(|review| review.own_faults(&self.game))
    }

    pub(super) fn review_progress(&self) -> Option<f32> {
        self.review_job.as_ref().map(TaskHandle::progress)
    }

    pub(super) fn cancel_review(&mut self) -> bool {
        self.review_job.take().is_some()
    }

    pub(super) fn pause(&mut self) {
        self.next_step = None;
    }

    /// One past the last move shows the final board, even if that move is marked.
    pub(super) fn go_to(&mut self, ply: usize) {
        let is_marked = self.judged(ply).is_some_and(|judged| judged.mark.is_some());
        self.ply = ply.min(self.game.moves().len());
        self.shown = self.game.at(ply - usize::from(is_marked));
    }

    /// Takes in a review, and turns to the first of the player's worst moves.
    fn present(&mut self, review: Review) {
        (self.review, self.next_step) = (Some(review), None);
        let worst = self.own_faults().min_by_key(|(_, judged)| std::cmp::Reverse(judged.mark)).map(|(ply, _)| ply);
        self.go_to(worst.unwrap_or(self.ply));
    }
}

impl Model {
    pub(super) fn view(&mut self, game: Game) {
        self.clear_board();
        self.mode = Mode::Viewer(Box::new(Viewer::new(game)));
    }

    pub(super) fn look_back(&mut self, ply: usize) {
        self.view(self.game().clone());
        self.steer_viewer(Transport::To(ply));
    }

    pub(super) fn view_record(&mut self, row: usize) {
        if let Some(&record) = self.browsed.1.map(|level| self.records().top(level)).unwrap_or_default().get(row) {
            self.view(record.clone());
        }
    }

    pub(super) fn review(&mut self) {
        self.leave_branch();
        if self.is_announcing() && self.dialog.is_none() {
            self.view(self.game().clone());
            self.steer_viewer(Transport::Last);
        }
        if self.views_ranked_game() {
            self.remark = Some(Remark::StillRanked);
        } else if let Some(viewer) = self.mode.viewer_mut().filter(|it| it.review.is_none() && it.review_job.is_none())
        {
            viewer.review_job = Some(self.host.think(Task::Review(viewer.game.clone())));
        }
    }

    pub(super) fn views_ranked_game(&self) -> bool {
        self.mode.viewer().is_some_and(|Viewer { game, .. }| self.session.game_of(game.kind()).forbids_review_of(game))
    }

    pub(super) fn steer_viewer(&mut self, transport: Transport) {
        if self.branch().is_some() {
            return self.steer_branch(transport);
        }
        let Some(viewer) = self.mode.viewer_mut() else { return };
        let (was_playing, last) = (viewer.next_step.take().is_some(), viewer.game.moves().len());
        let ply = match transport {
            Transport::First => 0,
            Transport::Previous => viewer.ply.saturating_sub(1),
            Transport::Next => viewer.ply + 1,
            Transport::Last => last + 1,
            Transport::To(ply) => ply,
            Transport::Scrub(share) => (share * last as f32).round() as usize,
            Transport::PlayOrPause if was_playing => viewer.ply,
            Transport::PlayOrPause => {
                viewer.next_step = Some(self.timing.now + AUTOPLAY_STEP / 4);
                if viewer.is_at_end() { 0 } else { viewer.ply }
            }
        };
        viewer.go_to(ply);
    }

    pub(super) fn try_again(&mut self) {
        if let Some(viewer) = self.mode.viewer().filter(|viewer| viewer.branch.is_none() && !viewer.shown().is_over()) {
            let mut game = viewer.game.practice_from(viewer.shown().moves().len());
            game.set_player(self.settings().player.clone());
            self.propose(game);
        }
    }

    pub(super) fn attend_to_viewer(&mut self) {
        let (Some(viewer), now) = (self.mode.viewer_mut(), self.timing.now) else { return };
        match TaskHandle::finish(&mut viewer.review_job) {
            Some(Ok(Answer::Review(review))) => viewer.present(review),
            Some(Err(failure)) => self.remark = Some(Remark::Failed(failure)),
            _ => {}
        }
        if viewer.next_step.is_some_and(|due| now >= due) {
            viewer.go_to(viewer.ply + 1);
            viewer.next_step = (!viewer.is_at_end()).then_some(now + AUTOPLAY_STEP);
        }
    }
}
