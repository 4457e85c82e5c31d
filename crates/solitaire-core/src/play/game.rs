//! One game: its moves, and the board that they give.

use chrono::{DateTime, FixedOffset, Timelike};

use super::{Kind, Name, Position, Setup};
use crate::checkers::{Line, Side, Winner};
use crate::grid::{Ending, Move, Path, Refusal, Square};
use crate::peg;

/// A date and time, with the offset from UTC that held where it was taken.
pub type Timestamp = DateTime<FixedOffset>;

/// A game of either kind, in progress or ended. Every move in it has passed the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    moves: Vec<Move>,
    board: Board,
    /// Moves taken back in practice, the next one to redo last.
    pub(crate) undone: Vec<Move>,
    pub(crate) details: Details,
}

/// All that a replay of the moves cannot tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Details {
    /// Tells apart two games with the same moves that began in the same second.
    pub serial: u32,
    pub player: Name,
    pub started: Option<Timestamp>,
    pub ended: Option<Timestamp>,
    pub duration_ms: u64,
    pub practice: bool,
    pub ranked: bool,
    /// The last thing done was an undo, so outside practice another is refused.
    pub undo_spent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Board {
    Peg(peg::Position),
    Checkers(Line),
}

impl Board {
    fn new(start: Position) -> Self {
        match start {
            Position::Peg(position) => Self::Peg(position),
            Position::Checkers(position) => Self::Checkers(Line::new(position)),
        }
    }

    fn advance(&mut self, played: Move) {
        match self {
            Self::Peg(position) => *position = position.after(played),
            Self::Checkers(line) => line.advance(played),
        }
    }
}

impl Game {
    /// A game before its first move. It is ranked if the set-up is a standard one.
    pub fn new(setup: Setup, player: Name) -> Self {
        let details = Details { player, ranked: setup.is_standard(), ..Details::default() };
        Self { setup, moves: Vec::new(), board: Board::new(setup.start()), undone: Vec::new(), details }
    }

    /// Which game it is.
    pub fn kind(&self) -> Kind {
        self.setup.kind()
    }

    /// What was fixed when it began.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The player's name.
    pub fn player(&self) -> &Name {
        &self.details.player
    }

    /// Renames the player.
    pub fn set_player(&mut self, player: Name) {
        self.details.player = player;
    }

    /// The moves so far, of both sides.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The current position.
    pub fn position(&self) -> Position {
        match &self.board {
            Board::Peg(position) => Position::Peg(*position),
            Board::Checkers(line) => Position::Checkers(line.position()),
        }
    }

    /// In checkers, the current position with the history that the machine and the endings need.
    pub fn line(&self) -> Option<&Line> {
        match &self.board {
            Board::Peg(_) => None,
            Board::Checkers(line) => Some(line),
        }
    }

    /// The starting position, then the one after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let start = self.setup.start();
        let later = self.moves.iter().scan(start, |position, &played| {
            *position = position.after(played);
            Some(*position)
        });
        std::iter::once(start).chain(later)
    }

    /// The game as it stood after `moves` moves; the whole game if it has no more than that.
    pub fn at(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        if moves < self.moves.len() {
            earlier.truncate(moves);
            earlier.undone.clear();
            earlier.details.undo_spent = false;
        }
        earlier
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        match &self.board {
            Board::Peg(position) => position.ending(),
            Board::Checkers(line) => line.ending(),
        }
    }

    /// `playing`, or the ending's stable name.
    pub fn status(&self) -> &'static str {
        self.ending().map_or("playing", Ending::name)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Who won, in an ended game of checkers.
    pub fn winner(&self) -> Option<Winner> {
        self.line()?.winner()
    }

    /// Whether the player has won: solved the board, or beaten the machine.
    pub fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Solved) || self.winner() == Some(Winner::Red)
    }

    /// Whether the game waits for black, whom the machine plays.
    pub fn is_machines_turn(&self) -> bool {
        self.line().is_some_and(|line| line.position().turn() == Side::Black && line.ending().is_none())
    }

    /// How many pieces are on the board.
    pub fn pieces_left(&self) -> usize {
        self.position().occupied().len()
    }

    /// How many pieces `side` has captured; none in peg solitaire.
    pub fn captured_by(&self, side: Side) -> usize {
        match (self.setup.start(), self.position()) {
            (Position::Checkers(start), Position::Checkers(now)) => start.pieces(!side).len() - now.pieces(!side).len(),
            _ => 0,
        }
    }

    /// The moves that can be played now, in the order of their names; none once the game has ended.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = if self.is_over() { Vec::new() } else { self.position().legal_moves() };
        let name = |square: Square| (square.file(), square.rank());
        moves.sort_by_key(|m| (name(m.from()), name(m.first_landing()), m.is_double(), name(m.to())));
        moves
    }

    /// The legal move that `path` names. A double capture may be named by its ends alone, where only one fits.
    pub fn resolve(&self, path: &Path) -> Result<Move, Refusal> {
        match &self.board {
            _ if self.is_over() => Err(Refusal::GameOver),
            Board::Peg(position) => position.resolve(path),
            Board::Checkers(line) => line.position().resolve(path),
        }
    }

    /// Plays a move at the time `now`, which is the start time for the first move and the end time for the last.
    pub fn play(&mut self, played: Move, now: Timestamp) -> Result<(), Refusal> {
        // A move from another position may name the ends of a different move here.
        if self.resolve(&played.into())? != played {
            return Err(Refusal::BadPath);
        }
        if self.undone.pop() != Some(played) {
            self.undone.clear();
        }
        self.advance(played, now);
        Ok(())
    }

    /// Whether `other` is this same game with the same moves, whatever its name and clock say.
    pub fn is_same_play(&self, other: &Self) -> bool {
        let identity = |game: &Self| (game.setup, game.details.started, game.details.serial, game.details.practice);
        identity(self) == identity(other) && self.moves == other.moves
    }

    /// Plays a move that was read from a file. This is how unchecked data becomes a game.
    pub(crate) fn replay(&mut self, path: &Path) -> Result<Move, Refusal> {
        let played = self.resolve(path)?;
        self.board.advance(played);
        self.moves.push(played);
        Ok(played)
    }

    /// Plays a move that is known to be legal.
    pub(super) fn advance(&mut self, played: Move, now: Timestamp) {
        // Whole seconds, so that a time survives being written as text.
        let second = now.with_nanosecond(0);
        self.board.advance(played);
        self.moves.push(played);
        self.details.undo_spent = false;
        if self.details.started.is_none() {
            (self.details.started, self.details.serial) = (second, now.nanosecond());
        }
        self.details.ended = second.filter(|_| self.is_over());
    }

    /// Takes back all but the first `moves` moves, and returns those taken back.
    pub(super) fn truncate(&mut self, moves: usize) -> Vec<Move> {
        let taken_back = self.moves.split_off(moves);
        self.board = Board::new(self.setup.start());
        self.moves.iter().for_each(|&played| self.board.advance(played));
        self.details.ended = None;
        taken_back
    }
}
