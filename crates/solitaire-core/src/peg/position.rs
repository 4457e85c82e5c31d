//! A peg position and its jumps.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Ending, Move, Path, PositionError, Refusal, Square, Squares, shift};

/// The 33 holes: the grid without its four 2 × 2 corners.
pub const HOLES: Squares = Squares(0x001c_1c7f_7f7f_1c1c);

const DIRECTIONS: [i8; 4] = [1, -1, 8, -8];

/// The pegs on the board; there is at least one.
///
/// It is written row by row from the top, `o` for a peg and `.` for an empty hole.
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
    pegs: u64,
}

impl Position {
    /// The position with a peg on each of these squares.
    pub fn new(pegs: Squares) -> Result<Self, PositionError> {
        match Squares(pegs.0 & !HOLES.0).next() {
            Some(outside) => Err(PositionError::OffBoard(outside.to_string())),
            None if pegs.is_empty() => Err(PositionError::Empty),
            None => Ok(Self { pegs: pegs.0 }),
        }
    }

    /// The holes that hold a peg.
    pub fn pegs(self) -> Squares {
        Squares(self.pegs)
    }

    /// Every legal jump.
    pub fn legal_moves(self) -> Vec<Move> {
        let jumps =
            |direction| Squares(self.landings(direction)).map(move |to| Move::peg_jump(to.shifted(-2 * direction), to));
        DIRECTIONS.into_iter().flat_map(jumps).collect()
    }

    /// How the game stands if it is over.
    pub fn ending(self) -> Option<Ending> {
        if self.pegs.is_power_of_two() {
            Some(Ending::Solved)
        } else {
            DIRECTIONS.iter().all(|&direction| self.landings(direction) == 0).then_some(Ending::Blocked)
        }
    }

    /// Whether one peg is left, in the centre.
    pub fn is_perfect(self) -> bool {
        self.pegs == Square::CENTRE.bit()
    }

    /// The position's image in a left–right mirror.
    pub fn mirrored(self) -> Self {
        Self { pegs: self.pegs().mirrored().0 }
    }

    /// The position after `jump`, which must be legal.
    pub(crate) fn after(self, jump: Move) -> Self {
        Self { pegs: self.pegs ^ jump.from().bit() ^ jump.removed().0 ^ jump.to().bit() }
    }

    /// The jump that `path` names, in a game that has not ended.
    pub(crate) fn resolve(self, path: &Path) -> Result<Move, Refusal> {
        let hole = |index: usize| path.cells()[index].filter(|&cell| HOLES.contains(cell)).ok_or(Refusal::OffBoard);
        let (from, to, pegs) = (hole(0)?, hole(1)?, self.pegs());
        if !pegs.contains(from) {
            Err(Refusal::NoPiece)
        } else if pegs.contains(to) {
            Err(Refusal::Occupied)
        } else if !from.is_peg_jump_to(to) {
            Err(Refusal::BadPath)
        } else if !pegs.contains(from.halfway_to(to)) {
            Err(Refusal::NothingToJump)
        } else if path.cells().len() > 2 {
            Err(Refusal::TooManyJumps)
        } else {
            Ok(Move::peg_jump(from, to))
        }
    }

    fn landings(self, direction: i8) -> u64 {
        shift(shift(self.pegs, direction) & self.pegs, direction) & HOLES.0 & !self.pegs
    }
}

/// The holes of each row, from the top row down.
fn rows() -> impl Iterator<Item = Squares> {
    (0..Square::SIDE).rev().map(|rank| Squares(HOLES.0 & 0xff << (8 * rank)))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |holes: Squares| holes.map(|hole| if self.pegs().contains(hole) { 'o' } else { '.' }).collect();
        f.write_str(&rows().map(row).collect::<Vec<String>>().join("/"))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut written = text.split('/').map(str::trim);
        let mut pegs = 0;
        for holes in rows() {
            let row = written.next().filter(|row| row.len() == holes.len()).ok_or(PositionError::NotPegRows)?;
            for (hole, mark) in holes.zip(row.bytes()) {
                match mark {
                    b'o' | b'O' => pegs |= hole.bit(),
                    b'.' => {}
                    _ => return Err(PositionError::NotPegRows),
                }
            }
        }
        if written.next().is_some() { Err(PositionError::NotPegRows) } else { Self::new(Squares(pegs)) }
    }
}
