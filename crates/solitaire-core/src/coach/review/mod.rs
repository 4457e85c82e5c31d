//! Every move of a game, judged.

mod attempt;
mod cause;
mod checkers;
mod continuation;
mod evaluation;
mod explain;
mod fault;
mod features;
mod goal;
mod peg;
mod report;

pub(super) use attempt::TOLERANCE;
pub use attempt::{Attempt, Merit, judge_attempt};
pub(super) use evaluation::NODES;
pub(super) use explain::{Candidate, explain};
pub use fault::{Fault, Reason};
pub use report::{Judged, Mark, Review, Standing};

use self::checkers::CheckersReview;
use crate::peg::{ProgressMonitor, Unanswered};
use crate::{Control, Game, Position};

/// One step of a [`Reviewer`] judges this many checkers positions, which takes a fraction of a second.
const POSITIONS_PER_STEP: usize = 8;

/// Judges every move of a game, ended or not, and reports its progress. The same game always gets the same review.
pub fn review(game: &Game, control: &Control) -> Result<Review, Unanswered> {
    let mut step = Reviewer::begin(game, control)?;
    loop {
        match step {
            ReviewStep::UnderWay(reviewer) => step = reviewer.step(control)?,
            ReviewStep::Done(review) => return Ok(review),
        }
    }
}

/// A [`review`] that is made a few moves at a time, from the last to the first, so that its marks can be shown as they
/// come. A peg game is reviewed in one step.
pub struct Reviewer(Box<CheckersReview>);

/// How far a [`Reviewer`] has come.
pub enum ReviewStep {
    /// There is more to judge.
    UnderWay(Reviewer),
    /// This is the whole review.
    Done(Review),
}

impl Reviewer {
    /// Takes the first step of the review of `game`.
    pub fn begin(game: &Game, control: &Control) -> Result<ReviewStep, Unanswered> {
        match game.setup().start() {
            Position::Peg(start) => {
                let mut review = peg::review(start, game.moves(), control)?;
                if let Some(goal) = game.setup().goal() {
                    goal::mark(&mut review, game, goal, control)?;
                }
                Ok(ReviewStep::Done(review))
            }

            Position::Checkers(start) => {
                Self(Box::new(CheckersReview::new(start, game.moves(), game.winner())?)).step(control)
            }
        }
    }

    /// Takes the next step. The progress that it reports is that of the whole review.
    pub fn step(mut self, control: &Control) -> Result<ReviewStep, Unanswered> {
        let monitor = ProgressMonitor::new(control);
        for _ in 0..POSITIONS_PER_STEP {
            self.0.judge_next(control);
            let (done, total) = self.0.progress();
            if done == total {
                let review = self.0.finish(control);
                monitor.finish()?;
                return Ok(ReviewStep::Done(review));
            }
            monitor.report(done, total)?;
        }
        Ok(ReviewStep::UnderWay(self))
    }

    /// Each mark so far, with the index of its move. The finished review has all of them, and may add turning points.
    pub fn marks(&self) -> impl Iterator<Item = (usize, Mark)> {
        self.0.marks()
    }
}
