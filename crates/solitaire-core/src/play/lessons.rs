//! The unusual rules of checkers, at the moment when they matter.

use super::{Entry, Game, Position};
use crate::checkers::{CaptureRule, Line};
use crate::grid::{Path, Refusal, Square, Squares};

/// The count of king steps from which the no-progress ending is near.
const QUIET_WARNING: usize = 26;
/// The count of king steps from which it is worth showing how many are left.
const QUIET_COUNTED: usize = 10;
/// The moves that bring a position back at the soonest.
const SHUFFLE: usize = 4;

/// An unusual rule of checkers, to be explained when the player first meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lesson {
    // The numbers are bits of the settings file.
    /// Capturing is compulsory.
    MustCapture = 0,
    /// A piece that can jump again must.
    SecondJump = 1,
    /// It stops after the second jump.
    NoTriples = 2,
    /// A king moves in eight directions.
    King = 3,
}

impl Lesson {
    /// Its stable name, such as `must-capture`.
    pub fn name(self) -> &'static str {
        match self {
            Self::MustCapture => "must-capture",
            Self::SecondJump => "second-jump",
            Self::NoTriples => "no-triples",
            Self::King => "king",
        }
    }
}

/// An ending that is near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Approach {
    /// A recent position has stood twice.
    Repetition,
    /// So many more king steps without a capture end the game.
    NoProgress(usize),
}

impl Game {
    /// The pieces among which the side to move has to choose a capture; none where no capture is compulsory.
    pub fn compulsory_capturers(&self) -> Squares {
        match self.position() {
            Position::Checkers(position) if position.rule() == CaptureRule::Compulsory && !self.is_over() => {
                position.capturers()
            }
            _ => Squares::default(),
        }
    }

    /// The unusual rules that show now, with this much of a move entered; the most pressing first.
    pub fn lessons(&self, entry: Option<Entry>) -> Vec<Lesson> {
        let Some(line) = self.open_line() else { return Vec::new() };
        let must_capture = !self.compulsory_capturers().is_empty();
        let count = self.moves().len();
        let shown = match entry.and_then(Entry::landing) {
            Some(_) => vec![(Lesson::SecondJump, must_capture)],
            None => vec![
                (Lesson::NoTriples, (count.saturating_sub(2)..count).any(|ply| self.stopped_short(ply))),
                (Lesson::MustCapture, must_capture),
                (Lesson::King, !line.position().kings().is_empty()),
            ],
        };
        shown.into_iter().filter_map(|(lesson, shows)| shows.then_some(lesson)).collect()
    }

    /// The ending by repetition or for want of progress, if one is near.
    pub fn approaching_ending(&self) -> Option<Approach> {
        let quiet = self.open_line()?.quiet_moves();
        let run: Vec<Position> = self.positions().skip(self.moves().len() - quiet).collect();
        // Only a repetition within the last few moves counts. The players have moved on from an earlier one.
        let has_repeated = (run.len().saturating_sub(SHUFFLE)..run.len()).any(|at| run[..at].contains(&run[at]));
        if has_repeated && quiet + SHUFFLE < Line::QUIET_LIMIT {
            Some(Approach::Repetition)
        } else {
            (quiet >= QUIET_WARNING).then(|| Approach::NoProgress(Line::QUIET_LIMIT - quiet))
        }
    }

    /// How many more king steps without a capture end the game, once that matters: there have been ten in a row, or
    /// only kings are left.
    pub fn king_steps_left(&self) -> Option<usize> {
        let line = self.open_line()?;
        let matters = line.quiet_moves() >= QUIET_COUNTED || line.position().kings().len() == self.pieces_left();
        matters.then(|| Line::QUIET_LIMIT - line.quiet_moves())
    }

    /// Whether the move at `ply` was a double capture that only the rule against triples ended.
    fn stopped_short(&self, ply: usize) -> bool {
        let played = self.moves()[ply];
        played.is_double() && {
            let before = self.at(ply);
            Square::all().any(|cell| before.resolve(&Path::from(played).then(cell)) == Err(Refusal::TooManyJumps))
        }
    }
}
