//! Checkers problems, in which Red wins material by force. `cargo xtask problems` mined them.

mod packing;

use chrono::{Datelike, NaiveDate};

use super::review::{Fault, explain_move};
use crate::checkers::{Position, Side};
use crate::peg::Unanswered;
use crate::{Control, Move};

const WEEK: [u8; 7] = [1, 1, 2, 3, 3, 4, 5];
const PACKED: &[[u8; packing::BYTES]] = include_bytes!("problems.bin").as_chunks().0;

/// A position in which Red, to move, wins material by force, and has one good move at each turn.
///
/// ```
/// use solitaire_core::coach::{Problem, Response};
///
/// let problem = Problem::new(1).unwrap();
/// let solution = problem.solution();
/// assert_eq!(problem.respond(0, solution[0]), Response::Reply(solution[1]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    id: u16,
    position: Position,
    solution: Vec<Move>,
}

/// What comes of Red's move in a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// It is right, and this is Black's answer.
    Reply(Move),
    /// It is right, and the last.
    Solved,
    /// It lets the win go. [`Problem::refute`] shows how.
    Wrong,
}

impl Problem {
    /// How many there are. Their ids run from 1, and never change.
    pub const COUNT: u16 = PACKED.len() as u16;
    /// How many grades there are.
    pub const GRADES: u8 = 5;
    /// The grades of the first seven, which the others repeat.
    #[cfg(feature = "lab")]
    pub const WEEK: [u8; 7] = WEEK;

    /// The problem with this id.
    pub fn new(id: u16) -> Option<Self> {
        let (position, solution) = packing::unpack(*PACKED.get(usize::from(id.checked_sub(1)?))?)?;
        Some(Self { id, position, solution })
    }

    /// The day's problem, the same for everyone. The days take them in turn, and the grade rises from Monday to Sunday.
    pub fn daily(date: NaiveDate) -> Self {
        let index = (date.num_days_from_ce() - 1).rem_euclid(Self::COUNT.into());
        Self::new(index as u16 + 1).expect("every id up to the count has its problem")
    }

    /// Its number, from 1.
    pub fn id(&self) -> u16 {
        self.id
    }

    /// From 1 to 5: the higher, the deeper a search must look to find the answer.
    pub fn grade(&self) -> u8 {
        Self::grade_of(self.id)
    }

    pub(super) fn grade_of(id: u16) -> u8 {
        WEEK[usize::from(id.saturating_sub(1)) % WEEK.len()]
    }

    /// Where it starts, with Red to move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The moves of both sides: two to five of Red's, of which the last is a capture that Black cannot answer with one.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// How many more pieces Red takes than it gives.
    pub fn gain(&self) -> usize {
        let end = self.after(self.solution.len());
        let lost = |side: Side| self.position.pieces(side).len() - end.pieces(side).len();
        lost(Side::Black) - lost(Side::Red)
    }

    /// Judges Red's move after `ply` moves of the solution.
    pub fn respond(&self, ply: usize, played: Move) -> Response {
        match self.solution.get(ply..) {
            Some(&[right]) if right == played => Response::Solved,
            Some(&[right, reply, ..]) if right == played => Response::Reply(reply),
            _ => Response::Wrong,
        }
    }

    /// How Black meets a wrong move after `ply` moves of the solution; `None` if the move is right, or not legal.
    pub fn refute(&self, ply: usize, played: Move, control: &Control) -> Result<Option<Fault>, Unanswered> {
        let position = self.after(ply);
        let rest = self.solution.get(ply..).unwrap_or_default();
        let is_wrong = rest.first().is_some_and(|&right| right != played) && position.play(played).is_some();
        if !is_wrong {
            return Ok(None);
        }
        explain_move(ply, position, played, rest.to_vec(), control).map(Some)
    }

    /// A problem's bytes in the embedded set, if they are enough for it.
    #[cfg(feature = "lab")]
    pub fn pack(position: Position, solution: &[Move]) -> Option<[u8; packing::BYTES]> {
        packing::pack(position, solution)
    }

    fn after(&self, ply: usize) -> Position {
        self.solution.iter().take(ply).fold(self.position, |position, &played| position.after(played))
    }
}
