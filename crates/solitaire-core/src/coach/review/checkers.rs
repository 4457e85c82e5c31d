//! Judges checkers moves by what they cost the mover, in winning chances and in men.

use super::evaluation::{Evaluation, NODES};
use super::explain::{Candidate, explain};
use super::fault::{Fault, Reason};
use super::report::{Judged, Mark, Review};
use crate::checkers::{Aim, Line, Machine, Position, Prover, Side, Winner};
use crate::peg::Unanswered;
use crate::{Control, Move};

/// The least fall in winning chances that earns each mark, from the worst.
const MARKS: [(f32, Mark); 3] = [(0.3, Mark::Blunder), (0.2, Mark::Mistake), (0.1, Mark::Inaccuracy)];
/// A move that gives pieces away is a mistake whatever the chances say, if the score falls by at least this much.
const GIVEAWAY_FALL: i32 = 30;
/// That does not hold if the mover was already this far behind, or stays this far ahead.
const DECISIVE_SCORE: i32 = 400;
/// It also holds only if a proof of so many nodes shows that the other side wins the piece within so many steps.
const GIVEAWAY_STEPS: u8 = 2;
const GIVEAWAY_NODES: u32 = 10_000;
/// A game has no turning point if its loser was never this far behind, as may happen with a resignation.
const CLEARLY_WORSE: i32 = 50;
const MOST_TURNING_POINTS: usize = 3;
/// A lost game's worst move is a turning point. The next are if they gave up this much of the chances, and either have a
/// mark or gave up half as much as the worst.
const TURNING_FALL: f32 = 0.04;

/// A move that is worse than the machine's. It stays in the review only if it gets a mark.
struct WeakMove {
    index: usize,
    better: Candidate,
    /// The winning chances that it gave up.
    fall: f32,
    verdict: Option<(Mark, Fault)>,
}

/// A review under way. It goes from the end backwards, so that each search remembers what came of the played move.
pub struct CheckersReview {
    moves: Vec<Move>,
    winner: Option<Winner>,
    /// The line before each move, and after the last.
    lines: Vec<Line>,
    machine: Machine,
    /// The evaluations of the positions judged so far, from the end of the game backwards.
    evaluations: Vec<Evaluation>,
    weak_moves: Vec<WeakMove>,
}

impl CheckersReview {
    pub fn new(start: Position, moves: &[Move], winner: Option<Winner>) -> Result<Self, Unanswered> {
        let mut lines = vec![Line::new(start)];
        for (index, &played) in moves.iter().enumerate() {
            lines.push(lines[index].after(played));
        }
        let machine = Machine::try_new(0).ok_or(Unanswered::TooLarge)?;
        Ok(Self { moves: moves.to_vec(), winner, lines, machine, evaluations: Vec::new(), weak_moves: Vec::new() })
    }

    /// How many positions have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.evaluations.len(), self.lines.len())
    }

    /// The index and the mark of each move that has one so far.
    pub fn marks(&self) -> impl Iterator<Item = (usize, Mark)> {
        self.weak_moves.iter().filter_map(|weak| Some((weak.index, weak.verdict.as_ref()?.0)))
    }

    /// Judges the latest position that is not judged yet, and the move that was played from it.
    pub fn judge_next(&mut self, control: &Control) {
        let index = self.moves.len() - self.evaluations.len();
        let before = match (self.evaluations.last(), &self.lines[index].position().legal_moves()[..]) {
            (Some(after), &[forced]) => after.before(forced),
            _ => Evaluation::of(&self.lines[index], NODES, &mut self.machine, control),
        };
        self.evaluations.push(before);
        if index < self.moves.len() && (self.fall(index) >= TURNING_FALL || self.is_giveaway(index, before)) {
            self.examine(index, control);
        }
    }

    /// The review, once every position is judged.
    pub fn finish(mut self, control: &Control) -> Review {
        match self.winner {
            Some(Winner::Red) => self.mark_turning_points(Side::Black, control),
            Some(Winner::Black) => self.mark_turning_points(Side::Red, control),
            Some(Winner::Draw) | None => {}
        }
        let mut verdicts: Vec<(Mark, Fault)> = self.weak_moves.drain(..).filter_map(|weak| weak.verdict).collect();
        verdicts.sort_by_key(|(_, fault)| fault.index);
        let judge = |(index, &played): (usize, &Move)| {
            let verdict = verdicts.iter().find(|(_, fault)| fault.index == index);
            Judged {
                played,
                side: Some(self.mover(index)),
                after: self.evaluation(index + 1).standing(),
                mark: verdict.map(|&(mark, _)| mark),
                better: verdict.map(|(_, fault)| fault.line[0]),
            }
        };
        let moves = self.moves.iter().enumerate().map(judge).collect();
        let faults = verdicts.into_iter().map(|(_, fault)| fault).collect();
        Review { start: self.evaluation(0).standing(), moves, faults, suspects: 0..0 }
    }

    /// That of the position after `index` moves.
    fn evaluation(&self, index: usize) -> Evaluation {
        self.evaluations[self.moves.len() - index]
    }

    fn mover(&self, index: usize) -> Side {
        self.lines[index].position().turn()
    }

    /// By how much the mover's chances fell with the move at `index`.
    fn fall(&self, index: usize) -> f32 {
        self.evaluation(index).fall(self.evaluation(index + 1), self.mover(index))
    }

    /// Whether the move at `index` loses a piece, and scores so far below `better` that this makes it a mistake.
    fn is_giveaway(&self, index: usize, better: Evaluation) -> bool {
        let mover = self.mover(index);
        let better_score = better.score(mover);
        let played_score = self.evaluation(index + 1).score(mover);
        let is_open = better.points(mover).is_none() && better_score > -DECISIVE_SCORE && played_score < DECISIVE_SCORE;
        let aim = Aim::Lead(self.lines[index].position().lead(!mover) + 1);
        let mut prover = Prover::new(!mover, aim, GIVEAWAY_NODES);
        is_open
            && better_score - played_score >= GIVEAWAY_FALL
            && prover.steps_needed(self.lines[index + 1].position(), GIVEAWAY_STEPS).is_some()
    }

    /// Compares the move at `index` with the machine's. Keeps it as a weak move if it is worse, and says whether it is.
    fn examine(&mut self, index: usize, control: &Control) -> bool {
        let Some(best) = self.evaluation(index).best.filter(|&best| best != self.moves[index]) else { return false };
        // The played move was searched one move deeper. The other gets the same search before it is called better.
        let better = Candidate::search(&self.lines[index], best, NODES, &mut self.machine, control);
        let fall = better.evaluation.fall(self.evaluation(index + 1), self.mover(index));
        if fall <= 0.0 {
            return false;
        }
        let mark = MARKS.into_iter().find(|&(least, _)| fall >= least).map(|(_, mark)| mark);
        let is_giveaway = self.is_giveaway(index, better.evaluation);
        let mut verdict = None;
        if mark.is_some() || is_giveaway {
            let fault = self.explain(index, &better, control);
            let is_mistake = is_giveaway && matches!(fault.reason, Reason::LosesPieces { .. });
            verdict = mark.max(is_mistake.then_some(Mark::Mistake)).map(|mark| (mark, fault));
        }
        self.weak_moves.push(WeakMove { index, better, fall, verdict });
        true
    }

    fn explain(&mut self, index: usize, better: &Candidate, control: &Control) -> Fault {
        let played = Candidate::new(self.moves[index], self.evaluation(index + 1));
        explain(index, &self.lines[index], &played, better, &mut self.machine, control)
    }

    /// Marks the loser's worst weak moves as turning points. If it has none yet, its milder moves are examined.
    fn mark_turning_points(&mut self, loser: Side, control: &Control) {
        if self.evaluations.iter().all(|evaluation| evaluation.score(loser) > -CLEARLY_WORSE) {
            return;
        }
        if self.weak_moves.iter().all(|weak| self.mover(weak.index) != loser) {
            let is_suspect = |&index: &usize| self.mover(index) == loser && self.fall(index) > 0.0;
            let mut suspects: Vec<usize> = (0..self.moves.len()).filter(is_suspect).collect();
            suspects.sort_by(|&first, &second| self.fall(second).total_cmp(&self.fall(first)));
            for index in suspects {
                if self.examine(index, control) {
                    break;
                }
            }
        }
        let mut weak_moves = std::mem::take(&mut self.weak_moves);
        weak_moves.sort_by(|first, second| second.fall.total_cmp(&first.fall));
        let own: Vec<_> = weak_moves.iter_mut().filter(|weak| self.mover(weak.index) == loser).collect();
        let worst_fall = own.first().map_or(0.0, |weak| weak.fall);
        for (rank, weak) in own.into_iter().take(MOST_TURNING_POINTS).enumerate() {
            let stands_out = weak.verdict.is_some() || weak.fall >= worst_fall / 2.0;
            if rank == 0 || weak.fall >= TURNING_FALL && stands_out {
                let inaccuracy = || (Mark::Inaccuracy, self.explain(weak.index, &weak.better, control));
                let (_, fault) = weak.verdict.get_or_insert_with(inaccuracy);
                fault.is_turning_point = true;
            }
        }
        self.weak_moves = weak_moves;
    }
}
