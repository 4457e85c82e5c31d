//! The result of a review.

use std::ops::Range;

use super::fault::Fault;
use crate::checkers::{Side, Winner};
use crate::{Game, Move};

/// How a game stood at its start, and what each move made of it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// The standing before the first move.
    pub start: Standing,
    /// The moves of both sides, in order.
    pub moves: Vec<Judged>,
    /// In checkers, what was wrong with each marked move, in order.
    pub faults: Vec<Fault>,
    /// In peg solitaire, the indices of a run of jumps of which one is proved to be the first to worsen the best finish,
    /// though it is not proved which. It is empty where no jump did, or that jump is marked.
    pub suspects: Range<usize>,
}

impl Review {
    /// The standing at the start, and after each move.
    pub fn standings(&self) -> impl Iterator<Item = Standing> {
        [self.start].into_iter().chain(self.moves.iter().map(|judged| judged.after))
    }

    /// The marked moves that a person played in `game`, with their numbers from 1.
    pub fn own_faults(&self, game: &Game) -> impl Iterator<Item = (usize, &Judged)> + use<'_> {
        let has_friend = game.second_player().is_some();
        let is_own = move |judged: &Judged| has_friend || judged.side != Some(Side::Black);
        (1..).zip(&self.moves).filter(move |(_, judged)| judged.mark.is_some() && is_own(judged))
    }

    /// What was wrong with the move at this index of [`moves`](Self::moves).
    pub fn fault(&self, index: usize) -> Option<&Fault> {
        self.faults.iter().find(|fault| fault.index == index)
    }
}

/// One move of a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Judged {
    /// The move.
    pub played: Move,
    /// Who played it, in checkers.
    pub side: Option<Side>,
    /// The standing that it left.
    pub after: Standing,
    /// How bad it was, if it was bad.
    pub mark: Option<Mark>,
    /// What to play instead. It is there exactly when `mark` is.
    pub better: Option<Move>,
}

/// How good a position is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Standing {
    /// Peg solitaire.
    #[non_exhaustive]
    Peg {
        /// The fewest pegs that can be left.
        best: u8,
        /// Whether `best` is proved. If not, it is the best finish that was found.
        exact: bool,
        /// The ways left, as [`count_solutions`](crate::peg::count_solutions) has them; `None` if that was too large.
        ways: Option<u128>,
    },
    /// Checkers, as the machine sees it.
    #[non_exhaustive]
    Checkers {
        /// Hundredths of a man, for red. A decided game is near ±[`WIN`](crate::checkers::Analysis::WIN).
        score: i32,
        /// Red's expected share of the points, from 0 to 1.
        red_chances: f32,
        /// The result of perfect play, where it is known.
        result: Option<Winner>,
    },
}

/// How bad a move was, from the mildest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Mark {
    /// Checkers: it gave up a tenth of the winning chances, or was a lost game's turning point.
    Inaccuracy,
    /// Peg solitaire: it worsened a finish that was already above one peg. Checkers: it gave up two tenths,
    /// or pieces.
    Mistake,
    /// Peg solitaire: it lost the one-peg finish. Checkers: it gave up three tenths, or a certain result.
    Blunder,
}

impl Mark {
    /// The mark's stable name, such as `blunder`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}
