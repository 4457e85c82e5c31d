//! What the reader takes a text to mean, where it could mean several things.

use std::fmt;

use super::notation::Notation;
use crate::grid::Square;
use crate::peg::{self, Board};

/// One thing that a text leaves open, as the reader settled it. It prints as a clause, such as `"o" is a peg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// In a drawn board, this sign is a peg.
    PegSign(char),
    /// In a drawn board, a blank is an empty hole.
    BlankHole,
    /// A drawing shows this peg board.
    Board(Board),
    /// A drawn board is one of checkers, and this sign is a red piece.
    RedSign(char),
    /// Red is to move, in a position that does not say.
    RedToMove,
    /// A list of jumps that names no start begins from this one.
    Start(UsualStart),
    /// The holes are named in this way.
    Numbering(Notation),
}

/// A start that published solutions leave unsaid: a level's own, or a full board with another hole empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UsualStart {
    /// The level that has this start, or else this board.
    pub level: peg::Level,
    /// The one empty hole, where it is not the level's own.
    pub other_hole: Option<Square>,
    /// The start itself.
    pub position: peg::Position,
}

/// One of several ways to read a text, and how the text can ask for it. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alternative {
    /// What holds in this reading.
    pub assumed: Vec<Assumption>,
    /// The tags to put at the top of the game, as in `[PegPosition "./oo/ooo/oooo/ooooo"]`.
    pub tags: String,
}

impl UsualStart {
    /// The levels whose starts are full boards with one hole.
    pub(super) const FULL_LEVELS: [peg::Level; 3] = [peg::Level::Triangle, peg::Level::Classic, peg::Level::European];

    pub(super) fn of(position: peg::Position) -> Option<Self> {
        if let Some(&level) = peg::Level::ALL.iter().find(|level| level.position() == position) {
            return Some(Self { level, other_hole: None, position });
        }
        let level = Self::FULL_LEVELS.into_iter().find(|level| level.position().board() == position.board())?;
        let mut empty = position.board().holes() - position.pegs();
        (empty.len() == 1).then(|| Self { level, other_hole: empty.next(), position })
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::PegSign(sign) => write!(f, "\"{}\" is a peg", sign.escape_debug()),
            Self::BlankHole => f.write_str("a blank is an empty hole"),
            Self::Board(board) => write!(f, "the drawing is of {}", board_name(board)),
            Self::RedSign(sign) => write!(f, "the game is checkers and \"{}\" is red", sign.escape_debug()),
            Self::RedToMove => f.write_str("red is to move"),
            Self::Start(UsualStart { level, other_hole, position }) => {
                write!(f, "the game starts on {}, as the level {} does", board_name(position.board()), level.name())?;
                other_hole.map_or(Ok(()), |hole| write!(f, " but with {hole} as the empty hole"))
            }
            Self::Numbering(notation) => match notation {
                Notation::Algebraic => f.write_str("the ranks are counted from the bottom"),
                Notation::RanksFromTop => f.write_str("the ranks are counted from the top"),
                Notation::Holes(first) => write!(f, "the holes are numbered in reading order from {first}"),
                Notation::DigitPairs => f.write_str("each number is a file and a rank"),
                Notation::Letters => f.write_str("the holes are lettered"),
                Notation::RowColumn(first) => write!(f, "rows and columns are counted from {first}"),
            },
        }
    }
}

fn board_name(board: Board) -> String {
    match board {
        Board::ENGLISH => "the English board".to_owned(),
        Board::EUROPEAN => "the European board".to_owned(),
        Board::TRIANGLE => "the triangle".to_owned(),
        _ => format!("a peg board of {} holes", board.holes().len()),
    }
}

impl fmt::Display for Alternative {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let clauses: Vec<String> = self.assumed.iter().map(Assumption::to_string).collect();
        write!(f, "If {}, put {} at the top.", clauses.join(" and "), self.tags)
    }
}
