//! What a review's quiz and an analysis board are made of, in any frontend.

use solitaire_core::checkers::Analysis;
use solitaire_core::coach::{Judged, Rating};
use solitaire_core::{Game, Move, Position};

use crate::task::{Answer, Task};

/// An answer to the quiz may be so many hundredths of a man worse than the best move.
const TOLERANCE: i32 = 25;

/// What is known of the position on an analysis board.
#[derive(Clone, Debug)]
pub enum Findings {
    /// Nothing yet.
    None,
    /// The best moves of checkers, the best first.
    Lines(Vec<Analysis>),
    /// Every peg jump, the best first.
    Jumps(Vec<Rating>),
}

impl Findings {
    /// The task whose answer they are made [`from`](From::from). Only checkers is held to `nodes`.
    pub fn task(board: &Game, nodes: u64) -> Task {
        match board.position() {
            Position::Peg(position) => Task::RateJumps(position),
            Position::Checkers(_) => Task::Analyse { game: board.clone(), nodes },
        }
    }

    /// Whether `attempt` mends the `mistake` that was made here; `None` if that takes findings, and there are none.
    pub fn accept(&self, attempt: Move, mistake: &Judged) -> Option<bool> {
        match self {
            _ if Some(attempt) == mistake.better || attempt == mistake.played => Some(attempt != mistake.played),
            Self::Jumps(all) => Some(all.iter().any(|rating| rating.jump == attempt && rating.keeps == Some(true))),
            Self::Lines(all) => {
                let is_near = |line: &Analysis| line.score >= all[0].score - TOLERANCE && line.result == all[0].result;
                Some(all.iter().any(|line| line.best == attempt && is_near(line)))
            }
            Self::None => None,
        }
    }
}

impl From<Answer> for Findings {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Lines(lines) => Self::Lines(lines),
            Answer::Ratings(mut ratings) => {
                ratings.sort_by_key(|rating| rating.best);
                Self::Jumps(ratings)
            }
            _ => Self::None,
        }
    }
}
