//! Help for the player in both games: hints, reviews, puzzles, challenges and problems. `docs/coach.md` says how moves are judged.
//!
//! A call that takes a [`Control`](crate::Control) may take seconds. It can be stopped from another thread.
//!
//! ```
//! use solitaire_core::coach::{self, Mark};
//! use solitaire_core::{Control, Game, Kind, Level, Name, Setup};
//!
//! let mut game = Game::new(Setup::standard(Level::default_for(Kind::Peg)), Name::default());
//! for jump in ["d2-d4", "d5-d3", "b4-d4", "d3-d5"] {
//!     game.play(game.resolve(&jump.parse()?)?, "2026-12-25T09:30:00Z".parse()?)?;
//! }
//! let review = coach::review(&game, &Control::new())?;
//! assert_eq!(review.moves[3].mark, Some(Mark::Blunder));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod challenge;
mod course;
mod hint;
mod overview;
mod par;
mod problem;
mod puzzle;
mod review;
mod step;
mod streak;
mod training;

pub use block::Block;
pub use challenge::{Challenge, Chapter, note_challenge};
pub use course::{Course, Tally};
pub use hint::{Advice, Rating, advise, hint, judge_jumps, last_solvable, prepare, rate_jumps};
pub use overview::{Achievement, Day, Overview};
pub use par::{Par, shortest_finish};
#[cfg(feature = "lab")]
pub use problem::Solver;
pub use problem::{Judgement, Problem, ProblemGoal, Response};
pub use puzzle::{PuzzleSizeError, board_puzzle, daily_puzzle, day_of, is_daily, puzzle};
pub use review::{
    Attempt, Fault, Judged, Mark, Merit, Reason, Review, ReviewStep, Reviewer, Standing, judge_attempt, review,
};
pub use step::{Guide, Step};
pub use streak::Streak;
pub use training::{next_problem, next_problem_with, note_attempt, note_daily_puzzle, player_grade};

pub use crate::peg::Unanswered;
