//! Plays a problem out: Red's way to the goal, against the defence that a strong player would choose.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use super::goal::ProblemGoal;
use crate::checkers::{Aim, Analysis, Limit, Line, Machine, Position, Prover, Side, Winner};
use crate::{Control, Move};

/// The machine scores this many of the moves that are open to a side.
const CHOICES: NonZeroUsize = NonZeroUsize::new(4).unwrap();
/// Moves within this many hundredths of a man of the best are taken for equally strong.
const EQUAL: i32 = 15;

/// Finds solutions.
pub struct Solver<'a> {
    /// It ranks the moves.
    pub machine: &'a mut Machine,
    /// How many nodes the machine searches for each move.
    pub nodes: u64,
    /// How many nodes the proofs for one solution may take.
    pub proof_nodes: u32,
    /// It stops the machine.
    pub control: &'a Control,
}

impl Solver<'_> {
    /// A prover for a problem that starts at `start`. There is none for holding a draw, which the tablebase decides.
    pub fn prover(&self, goal: ProblemGoal, start: Position) -> Option<Prover> {
        let aim = match goal {
            ProblemGoal::Material => Aim::Lead(start.lead(Side::Red) + 1),
            ProblemGoal::Crown => Aim::Crown,
            ProblemGoal::Block => Aim::Block,
            ProblemGoal::Hold => return None,
        };
        Some(Prover::new(Side::Red, aim, self.proof_nodes))
    }

    /// The moves from `line` on, until Red has reached the prover's aim in at most `steps` steps with a move of its
    /// own.
    ///
    /// Black chooses only among the replies that Red can beat, so the caller must first prove that Red beats them all.
    pub fn attack(&mut self, prover: &mut Prover, mut line: Line, mut steps: u8) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        loop {
            let position = line.position();
            let is_reds_turn = position.turn() == Side::Red;
            if !is_reds_turn && prover.is_reached(position) {
                return Some(moves);
            }
            if is_reds_turn {
                // One step to spare lets Red play a stronger move than the quickest, but not dawdle.
                steps = steps.min(prover.steps_needed(position, steps)? + 1);
            }
            let cost = |played: Move| u8::from(is_reds_turn && !played.is_jump());
            let mut needed = |played: Move| {
                let later = prover.steps_needed(position.after(played), steps.checked_sub(cost(played))?)?;
                Some((played, cost(played) + later))
            };
            let open: Vec<(Move, u8)> = position.legal_moves().into_iter().filter_map(&mut needed).collect();
            let strongest = self.strongest(&line, &open.iter().map(|&(played, _)| played).collect::<Vec<_>>());
            let choices = strongest.iter().filter_map(|strong| open.iter().find(|(played, _)| played == strong));
            let &(played, _) = if is_reds_turn {
                choices.min_by_key(|&&(_, steps)| steps)?
            } else {
                choices.min_by_key(|&&(reply, steps)| (steps_into_capture(position, reply), Reverse(steps)))?
            };
            steps -= cost(played);
            line.advance(played);
            moves.push(played);
        }
    }

    /// The machine's play for both sides from `line` on, if that reaches the prover's aim within `most` moves.
    pub fn play_out(&mut self, prover: &Prover, mut line: Line, most: usize) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        while line.position().turn() == Side::Red || !prover.is_reached(line.position()) {
            let played = self.machine.analyse(&line, self.nodes, self.control).filter(|_| moves.len() < most)?.best;
            line.advance(played);
            moves.push(played);
        }
        Some(moves)
    }

    /// The next `count` moves from `line` on, or fewer if the game ends, in which Red keeps the draw. Black chooses the
    /// replies that leave Red the fewest ways to keep it.
    pub fn hold(&mut self, mut line: Line, count: usize) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        while moves.len() < count && line.ending().is_none() {
            let safe = self.moves_that_hold(&line);
            let played = if line.position().turn() == Side::Red {
                *self.strongest(&line, &safe).first()?
            } else {
                safe.into_iter().min_by_key(|&reply| self.ways_to_go_right(&line.after(reply)))?
            };
            line.advance(played);
            moves.push(played);
        }
        Some(moves)
    }

    /// The moves that do not lose, in an ending that is solved exactly.
    pub fn moves_that_hold(&mut self, line: &Line) -> Vec<Move> {
        let loss = Some(Winner::from(!line.position().turn()));
        let all = self.machine.search_best(line, NonZeroUsize::MAX, Limit::NONE.depth(1), self.control, |_| ());
        all.iter().filter(|found| found.result.is_some() && found.result != loss).map(|found| found.best).collect()
    }

    /// A key that is lower where Red's task is harder: fewer moves that hold the draw, then more that lose. A position
    /// without a wrong move is the easiest.
    fn ways_to_go_right(&mut self, line: &Line) -> (bool, usize, Reverse<usize>) {
        let right = self.moves_that_hold(line).len();
        let wrong = line.position().legal_moves().len() - right;
        (wrong == 0 || line.ending().is_some(), right, Reverse(wrong))
    }

    /// Those of the moves that the machine finds about equally strong, the strongest first.
    fn strongest(&mut self, line: &Line, among: &[Move]) -> Vec<Move> {
        if line.ending().is_some() {
            return Vec::new();
        }
        if among.len() <= 1 {
            return among.to_vec();
        }
        let limit = Limit::NONE.nodes(self.nodes).among(among);
        let best = self.machine.search_best(line, CHOICES, limit, self.control, |_| ());
        let is_equal = |found: &&Analysis| found.result == best[0].result && found.score >= best[0].score - EQUAL;
        best.iter().filter(is_equal).map(|found| found.best).collect()
    }
}

/// Whether the piece that steps can be taken at once.
fn steps_into_capture(position: Position, played: Move) -> bool {
    let answers = position.after(played).legal_moves();
    !played.is_jump() && answers.iter().any(|answer| answer.removed().contains(played.to()))
}
