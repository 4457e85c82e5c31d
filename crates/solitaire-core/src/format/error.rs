//! Why some bytes are not a game.

use std::fmt;

use super::assumption::Alternative;
use super::limit::Limit;
use super::save;
use crate::grid::{Move, PositionError, Refusal, Square};
use crate::play::Game;

/// Why some bytes are not a game, and where. What it quotes from them is escaped and cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Error {
    /// What is wrong.
    pub cause: Cause,
    /// The line of a text, from 1.
    pub line: Option<usize>,
    /// The readings between which the reader could not choose, or one that fits the text better than the usual one.
    pub alternatives: Vec<Alternative>,
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A save cannot be loaded.
    #[error(transparent)]
    Save(#[from] save::Error),
    /// A move is illegal.
    #[error("move {}, {:?}, is refused: {}", .0.move_number(), .0.written, .0.refusal)]
    Refused(Box<Refused>),
    /// The set-up is not a position.
    #[error("bad position: {0}")]
    Position(#[from] PositionError),
    /// The text cannot be understood.
    #[error(transparent)]
    Syntax(#[from] Syntax),
    /// The input goes past a limit.
    #[error(transparent)]
    TooLarge(#[from] Limit),
    /// Something is stated that the rest of the game does not give.
    #[error("the {what} is given as {stated:?}, but the game has {actual}")]
    #[non_exhaustive]
    Inconsistent {
        /// Such as `result`.
        what: &'static str,
        /// What the file says.
        stated: String,
        /// What the set-up and the moves give.
        actual: String,
    },
    /// The rules leave several readings of the text: see [`Error::alternatives`].
    #[error("the text can be read in several ways")]
    Ambiguous,
    /// The source failed while it was being read, with this message.
    #[error("{0}")]
    Io(String),
}

/// An illegal move, with what it takes to explain it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refused {
    /// The game just before the move.
    pub game: Game,
    /// The move as it was written; of a chain, the jump at fault.
    pub written: String,
    /// Why it is illegal.
    pub refusal: Refusal,
    /// The legal moves most like it, the closest first.
    pub nearest: Vec<Move>,
    /// Whether this is the first move of a text that names no start, so that the standard one was taken.
    pub start_was_assumed: bool,
}

/// How a text fails to be a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Syntax {
    /// There is neither a move nor a tag that names the game.
    #[error("no move was found; moves are written as in d2-d4")]
    NoMoves,
    /// This stands among the moves.
    #[error("{0:?} is not a move; a remark goes in braces, {{like this}}")]
    Stray(String),
    /// This move is in another notation than the first one.
    #[error("{0:?} is not in the notation of the first move, which holds for the whole list")]
    MixedNotation(String),
    /// This move is in numbers or letters that fit no known numbering.
    #[error(
        "{0:?} is no legal jump in any numbering of the holes; the classic level begins 5-17, 4-16, 46-44 or e-x, and \
        a tag such as [Level \"triangle\"] names another start"
    )]
    UnknownNumbering(String),
    /// A `comment`, `variation`, `tag` or `list` never ends.
    #[error("this {0} is never closed")]
    Unclosed(&'static str),
    /// A tag or field has a value that it cannot have.
    #[error("{field} cannot be {value:?}; expected {expected}")]
    #[non_exhaustive]
    BadValue {
        /// The tag or field.
        field: &'static str,
        /// Its value.
        value: String,
        /// What it may be.
        expected: String,
    },
    /// This tag stands twice in one game, with different values.
    #[error("the tag {0} is given twice")]
    RepeatedTag(&'static str),
    /// The game is draughts on another board.
    #[error("this is a game of 8 × 8 or 10 × 10 draughts; only checkers on 7 × 7 cells and peg solitaire are read")]
    OtherDraughts,
    /// The JSON is malformed, or is not a game.
    #[error("bad JSON: {0}")]
    Json(String),
    /// The game is chess.
    #[error("this is a game of chess; only checkers on 7 × 7 cells and peg solitaire are read")]
    Chess,
    /// A board is drawn, but its symbols make no position.
    #[error("this drawn board is not understood; draw a peg as `o` and an empty hole as `.`")]
    Drawing,
    /// A position follows the start or a move, and is not the one that the game has reached.
    #[error("this set-up is not the position that the game has reached; a game has one start, above its moves")]
    SecondSetup,
    /// The bytes are not text in an encoding that can be told.
    #[error("this is not text, or is UTF-16 without a byte order mark; save it as UTF-8")]
    NotText,
    /// One game was expected, and the text holds more.
    #[error("there are several games, where one was expected")]
    SeveralGames,
}

impl Error {
    /// The error's stable name, such as `syntax` or `must-capture`.
    pub fn code(&self) -> &'static str {
        match &self.cause {
            Cause::Save(error) => error.code(),
            Cause::Refused(refused) => refused.refusal.code(),
            Cause::Position(_) => "bad-position",
            Cause::Syntax(_) => "syntax",
            Cause::TooLarge(_) => "too-large",
            Cause::Inconsistent { .. } => "inconsistent",
            Cause::Ambiguous => "ambiguous",
            Cause::Io(_) => "io",
        }
    }

    pub(super) fn new(cause: impl Into<Cause>, line: impl Into<Option<usize>>) -> Self {
        Self { cause: cause.into(), line: line.into(), alternatives: Vec::new() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{}", self.cause)?;
        if !self.alternatives.is_empty() {
            f.write_str(".")?;
        }
        for alternative in &self.alternatives {
            write!(f, " {alternative}")?;
        }
        Ok(())
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::new(limit, None)
    }
}

impl From<Refused> for Cause {
    fn from(refused: Refused) -> Self {
        Self::Refused(Box::new(refused))
    }
}

impl Refused {
    const SUGGESTIONS: usize = 3;

    /// The move's place in the game, from 1, counting both sides.
    pub fn ply(&self) -> usize {
        self.game.moves().len() + 1
    }

    /// The number by which people know the move: see [`Game::move_number`].
    pub fn move_number(&self) -> usize {
        self.game.move_number(self.ply())
    }

    pub(super) fn new(game: &Game, written: String, cells: &[Option<Square>], refusal: Refusal) -> Self {
        let distance = |asked: Option<&Option<Square>>, cell: Square| {
            let (files, ranks) = asked.copied().flatten().map_or((0, 0), |asked| asked.distance_to(cell));
            // Keeping a cell that was named counts for more than being near both.
            if (files, ranks) == (0, 0) { 0 } else { 3 + files.abs() + ranks.abs() }
        };
        let mut nearest = game.legal_moves();
        nearest.sort_by_key(|legal| {
            let end = distance(cells.last(), legal.to()).min(distance(cells.get(1), legal.first_landing()));
            let start = distance(cells.first(), legal.from());
            (start + end, start)
        });
        nearest.truncate(Self::SUGGESTIONS);
        Self { game: game.clone(), written, refusal, nearest, start_was_assumed: false }
    }
}

/// As much of a foreign text as a message should quote.
pub(super) fn excerpt(text: &str) -> String {
    let mut text = text.chars();
    let start: String = text.by_ref().take(160).collect();
    if text.next().is_some() { start + "…" } else { start }
}
