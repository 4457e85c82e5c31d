//! Checkers problems, in which Red reaches a goal by force. `cargo xtask problems` finds and solves them.

mod goal;
mod packing;
mod solver;

use chrono::{Datelike, NaiveDate};
pub use goal::ProblemGoal;
pub use solver::Solver;

use super::review::{Candidate, Fault, NODES, TOLERANCE, explain};
use crate::checkers::{Line, Machine, Position, Side};
use crate::peg::{ProgressMonitor, Unanswered};
use crate::{Control, Move};

const WEEK: [u8; 7] = [1, 1, 2, 3, 3, 4, 5];
const PACKED: &[[u8; packing::BYTES]] = include_bytes!("problems.bin").as_chunks().0;
/// The problems up to this id win material. The later ones take the other goals in turn.
const MATERIAL_COUNT: u16 = 1050;
const LATER_GOALS: [ProblemGoal; 3] = [ProblemGoal::Crown, ProblemGoal::Block, ProblemGoal::Hold];
/// From this Monday on, the daily problem may have any goal. Earlier days keep their problems, which all win material.
const MIXED_FROM: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();
/// From one week to the next, a weekday's problem moves on by this many groups of seven. It has no factor in common with
/// the number of groups, so it reaches them all.
const WEEK_STRIDE: i32 = 67;
/// Each weekday is this many groups ahead of the day before, so that one week has several goals.
const WEEKDAY_OFFSET: i32 = 31;

/// A move other than the solution's may take up to this many further steps to the goal.
const MOST_STEPS: u8 = 5;
/// Its proof may take this many nodes.
const PROOF_NODES: u32 = 1_500_000;
/// No solution grows beyond this many moves, however the player wanders.
const MOST_MOVES: usize = 31;
/// Material is won only if the machine then puts Red this many hundredths of a man ahead, or about as far as the
/// solution does.
const CLEAR_LEAD: i32 = 40;

/// A position in which Red, to move, reaches a goal by force, and a way to do it.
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

/// How Red's move compares with the solution of a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// It is the solution's, and this is Black's answer.
    Reply(Move),
    /// It is the solution's last.
    Solved,
    /// It is another. [`Problem::judge`] finds out whether it does as well.
    Wrong,
}

/// What [`Problem::judge`] finds of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Judgement {
    /// It reaches the goal. This is a whole solution with that move, for [`Problem::with_solution`].
    Right(Vec<Move>),
    /// It does not, and this is how Black meets it.
    Wrong(Fault),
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

    /// The day's problem, the same for everyone. The grade rises from Monday to Sunday, and no problem comes again until
    /// all have come.
    pub fn daily(date: NaiveDate) -> Self {
        let day = date.num_days_from_ce() - 1;
        let index = if date < MIXED_FROM {
            day.rem_euclid(MATERIAL_COUNT.into())
        } else {
            // The problems come in groups of seven, one for each weekday.
            let groups = i32::from(Self::COUNT) / 7;
            let week = day / 7 % groups;
            let weekday = day % 7;
            let group = (week * WEEK_STRIDE + weekday * WEEKDAY_OFFSET) % groups;
            group * 7 + weekday
        };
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

    /// What it asks of Red.
    pub fn goal(&self) -> ProblemGoal {
        Self::goal_of(self.id)
    }

    /// The goal of the problem that has this id, or will have it.
    pub fn goal_of(id: u16) -> ProblemGoal {
        match id.checked_sub(MATERIAL_COUNT + 1) {
            Some(later) => LATER_GOALS[usize::from(later) % LATER_GOALS.len()],
            None => ProblemGoal::Material,
        }
    }

    /// Where it starts, with Red to move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The moves of both sides, from Red's first to the one that reaches the goal.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// The same problem with another solution, as [`judge`](Self::judge) gives one. `None` unless its moves are legal.
    pub fn with_solution(&self, solution: Vec<Move>) -> Option<Self> {
        solution.iter().try_fold(self.position, |position, &played| position.play(played))?;
        (!solution.is_empty()).then_some(Self { solution, ..*self })
    }

    /// How many more pieces Red takes than it gives, or 0 if it gives more.
    pub fn gain(&self) -> usize {
        let end = self.line_after(self.solution.len()).position();
        usize::try_from(end.lead(Side::Red) - self.position.lead(Side::Red)).unwrap_or(0)
    }

    /// Compares Red's move after `ply` moves with the solution's, without a search.
    pub fn respond(&self, ply: usize, played: Move) -> Response {
        match self.solution.get(ply..) {
            Some(&[right]) if right == played => Response::Solved,
            Some(&[right, reply, ..]) if right == played => Response::Reply(reply),
            _ => Response::Wrong,
        }
    }

    /// Searches whether Red's move after `ply` moves of the solution reaches the goal; `None` if it is not legal there.
    pub fn judge(&self, ply: usize, played: Move, control: &Control) -> Result<Option<Judgement>, Unanswered> {
        let line = self.line_after(ply);
        let position = line.position();
        let Some(&right) = self.solution.get(ply) else { return Ok(None) };
        if position.turn() != Side::Red || position.play(played).is_none() {
            return Ok(None);
        }
        if played == right {
            return Ok(Some(Judgement::Right(self.solution.clone())));
        }
        let mut machine = Machine::try_new(0).ok_or(Unanswered::TooLarge)?;
        let [known, tried] = [right, played].map(|it| Candidate::search(&line, it, 2 * NODES, &mut machine, control));
        let mut solver = Solver { machine: &mut machine, nodes: NODES, proof_nodes: PROOF_NODES, control };
        let rest = self.rest_after(ply, &tried, &known, &mut solver);
        let judgement = match rest {
            Some(rest) => Judgement::Right([&self.solution[..ply], &[played], &rest].concat()),
            None => {
                let known = Candidate { moves: self.solution[ply..].to_vec(), ..known };
                Judgement::Wrong(explain(ply, &line, &tried, &known, &mut machine, control))
            }
        };
        ProgressMonitor::new(control).finish()?;
        Ok(Some(judgement))
    }

    /// The moves that follow `tried` after `ply` moves, if it reaches the goal as `known` does.
    fn rest_after(&self, ply: usize, tried: &Candidate, known: &Candidate, solver: &mut Solver) -> Option<Vec<Move>> {
        let line = self.line_after(ply).after(tried.moves[0]);
        let points = tried.evaluation.points(Side::Red);
        let Some(mut prover) = solver.prover(self.goal(), self.position) else {
            return if points >= Some(0) { solver.hold(line, self.solution.len() - ply - 1) } else { None };
        };
        let is_material = self.goal() == ProblemGoal::Material;
        let [score, known_score] = [tried, known].map(|candidate| candidate.evaluation.score(Side::Red));
        if is_material && score < CLEAR_LEAD.min(known_score - TOLERANCE) {
            return None;
        }
        let most = MOST_MOVES.checked_sub(ply + 1)?;
        match prover.steps_needed(line.position(), MOST_STEPS) {
            Some(steps) => solver.attack(&mut prover, line, steps + 1).filter(|rest| rest.len() <= most),
            // The gain is too far off for the prover, but an exact ending or the machine may know better.
            None if is_material && (points == Some(1) || score >= known_score - TOLERANCE) => {
                solver.play_out(&prover, line, most)
            }
            None => None,
        }
    }

    /// How Black meets a wrong move after `ply` moves of the solution; `None` if the move is right, or not legal.
    pub fn refute(&self, ply: usize, played: Move, control: &Control) -> Result<Option<Fault>, Unanswered> {
        let Some(Judgement::Wrong(fault)) = self.judge(ply, played, control)? else { return Ok(None) };
        Ok(Some(fault))
    }

    /// A problem's bytes in the embedded set, if they are enough for it.
    #[cfg(feature = "lab")]
    pub fn pack(position: Position, solution: &[Move]) -> Option<[u8; packing::BYTES]> {
        packing::pack(position, solution)
    }

    fn line_after(&self, ply: usize) -> Line {
        self.solution.iter().take(ply).fold(Line::new(self.position), |line, &played| line.after(played))
    }
}
