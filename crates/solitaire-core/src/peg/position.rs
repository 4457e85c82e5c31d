//! A peg position and its jumps.

use super::Board;
use crate::grid::{Ending, Move, Path, PositionError, Refusal, Square, Squares};

/// A board and the pegs on it; there is at least one.
///
/// It is written row by row from the top, `o` for a peg and `.` for an empty hole. The 33 holes, the 37 and the
/// triangle are written with their holes alone, and any other board as seven full rows with `#` where there is no hole.
/// Full rows with only `.` in the corners are the 33 holes, so a board of all 49 then has `_` there.
///
/// ```
/// use solitaire_core::peg::Position;
///
/// let position: Position = ".../.../......./....oo./......./.../...".parse()?;
/// let jumps: Vec<String> = position.legal_moves().iter().map(ToString::to_string).collect();
/// assert_eq!(jumps, ["e4-g4", "f4-d4"]);
/// # Ok::<(), solitaire_core::PositionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    pegs: u64,
}

impl Position {
    /// The position of the 33-hole board with a peg on each of these squares.
    pub fn new(pegs: Squares) -> Result<Self, PositionError> {
        Self::on(Board::ENGLISH, pegs)
    }

    /// The position of `board` with a peg on each of these squares.
    pub fn on(board: Board, pegs: Squares) -> Result<Self, PositionError> {
        match (pegs - board.holes()).next() {
            Some(outside) => Err(PositionError::OffBoard(outside.to_string())),
            None if pegs.is_empty() => Err(PositionError::Empty),
            None => Ok(Self { board, pegs: pegs.0 }),
        }
    }

    /// The board that the pegs stand on.
    pub fn board(self) -> Board {
        self.board
    }

    /// The holes that hold a peg.
    pub fn pegs(self) -> Squares {
        Squares(self.pegs)
    }

    /// Every legal jump.
    pub fn legal_moves(self) -> Vec<Move> {
        self.board.jumps(self.pegs).collect()
    }

    /// The position after `jump`, if that is legal here.
    pub fn play(self, jump: Move) -> Option<Self> {
        self.board.jumps(self.pegs).any(|legal| legal == jump).then(|| self.after(jump))
    }

    /// How the game stands if it is over.
    pub fn ending(self) -> Option<Ending> {
        if self.pegs.is_power_of_two() {
            Some(Ending::Solved)
        } else {
            self.board.jumps(self.pegs).next().is_none().then_some(Ending::Blocked)
        }
    }

    /// How a game with this goal stands if it is over.
    pub(crate) fn ending_for(self, goal: Self) -> Option<Ending> {
        if self == goal { Some(Ending::Solved) } else { self.ending().map(|_| Ending::Blocked) }
    }

    /// Whether one peg is left, in the centre of the 33-hole board. On other boards every hole is as good.
    pub fn is_perfect(self) -> bool {
        self.board == Board::ENGLISH && self.pegs == Square::CENTRE.bit()
    }

    /// The image of the position and its board in a left–right mirror.
    pub fn mirrored(self) -> Self {
        let (board, Squares(pegs)) = self.board.mirrored(self.pegs());
        Self { board, pegs }
    }

    /// The position after `jump`, which must be legal.
    pub(crate) fn after(self, jump: Move) -> Self {
        Self { pegs: self.pegs ^ jump.touched(), ..self }
    }

    /// The same board with other pegs.
    pub(super) fn with_pegs(self, pegs: u64) -> Self {
        Self { pegs, ..self }
    }

    /// The jump that gives `next`, if one does.
    pub(super) fn jump_to(self, next: Self) -> Option<Move> {
        self.board.jumps(self.pegs).find(|&jump| self.after(jump) == next)
    }

    /// The jump that `path` names, in a game that has not ended.
    pub(crate) fn resolve(self, path: &Path) -> Result<Move, Refusal> {
        let holes = self.board.holes();
        let hole = |index: usize| path.cells()[index].filter(|&cell| holes.contains(cell)).ok_or(Refusal::OffBoard);
        let (from, to) = (hole(0)?, hole(1)?);
        let pegs = self.pegs();
        if !pegs.contains(from) {
            Err(Refusal::NoPiece)
        } else if pegs.contains(to) {
            Err(Refusal::Occupied)
        } else if !self.board.is_jump(from, to) {
            Err(Refusal::BadPath)
        } else if !pegs.contains(from.halfway_to(to)) {
            Err(Refusal::NothingToJump)
        } else if path.cells().len() > 2 {
            Err(Refusal::TooManyJumps)
        } else {
            Ok(self.board.jump(from, to))
        }
    }
}
