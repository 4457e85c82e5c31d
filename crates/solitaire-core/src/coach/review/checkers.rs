//! Judges checkers moves by what they cost the mover, in winning chances and in men.

use super::fault::{Fault, Reason};
use super::report::{Judged, Mark, Review, Standing};
use crate::checkers::{Analysis, Line, Machine, Position, Side, Winner, winning_chances};
use crate::peg::{ProgressMonitor, Unanswered};
use crate::{Control, Move};

/// Each position is searched for this many nodes, so a review is the same on every computer.
const NODES: u64 = 100_000;
/// A variation shows this many moves, and then the captures that are pending.
const VARIATION_MOVES: usize = 8;
/// Each move of a variation after the first reply is searched for this many nodes.
const VARIATION_NODES: u64 = 10_000;

/// The least fall in winning chances that earns each mark, from the worst.
const MARKS: [(f32, Mark); 3] = [(0.3, Mark::Blunder), (0.2, Mark::Mistake), (0.1, Mark::Inaccuracy)];
/// A move that gives pieces away is a mistake whatever the chances say, if the score falls by at least this much.
const GIVEAWAY_FALL: i32 = 30;
/// That does not hold if the mover was already this far behind, or stays this far ahead.
const DECISIVE_SCORE: i32 = 400;
/// A game has no turning point if its loser was never this far behind, as may happen with a resignation.
const CLEARLY_WORSE: i32 = 50;
const MOST_TURNING_POINTS: usize = 3;
/// A lost game's worst move is a turning point, and the next are if they gave up this much of the chances.
const TURNING_FALL: f32 = 0.04;

/// The result of searching a position.
#[derive(Clone, Copy)]
struct Evaluation {
    best: Option<Move>,
    red_score: i32,
    result: Option<Winner>,
}

impl Evaluation {
    fn score(self, side: Side) -> i32 {
        self.red_score * sign(side)
    }

    fn chances(self, side: Side) -> f32 {
        match self.result {
            Some(result) => (1 + points(result, side)) as f32 / 2.0,
            None => winning_chances(self.score(side)),
        }
    }

    fn standing(self) -> Standing {
        Standing::Checkers { score: self.red_score, red_chances: self.chances(Side::Red), result: self.result }
    }

    /// The chances that `mover` gave up, if this is the better move's evaluation and `played` that of its own move.
    fn fall(self, played: Self, mover: Side) -> f32 {
        // An exact result is more extreme than any estimate of it, so it is compared only with another exact result.
        let is_exact = self.result.is_some() && played.result.is_some();
        let chances = |it: Self| if is_exact { it.chances(mover) } else { winning_chances(it.score(mover)) };
        chances(self) - chances(played)
    }

    /// The mark that this [`fall`](Self::fall) earns.
    fn mark(self, played: Self, mover: Side) -> Option<Mark> {
        MARKS.into_iter().find(|&(least, _)| self.fall(played, mover) >= least).map(|(_, mark)| mark)
    }

    /// Whether the score falls enough to make the move a mistake, if it also loses pieces.
    fn may_be_giveaway(self, played: Self, mover: Side) -> bool {
        let (better, played) = (self.score(mover), played.score(mover));
        self.result.is_none() && better - played >= GIVEAWAY_FALL && better > -DECISIVE_SCORE && played < DECISIVE_SCORE
    }
}

fn sign(side: Side) -> i32 {
    if side == Side::Red { 1 } else { -1 }
}

/// 1, 0 or -1, as `side` wins, draws or loses.
fn points(result: Winner, side: Side) -> i32 {
    match result {
        Winner::Red => sign(side),
        Winner::Draw => 0,
        Winner::Black => -sign(side),
    }
}

fn extended(line: &Line, played: Move) -> Line {
    let mut longer = line.clone();
    longer.advance(played);
    longer
}

/// A move that is worse than the machine's. It stays in the review only if it has a mark.
struct WeakMove {
    fault: Fault,
    /// The winning chances that it gave up.
    fall: f32,
    mark: Option<Mark>,
}

/// A game, and the machine that goes through it.
struct Reviewer<'a> {
    moves: &'a [Move],
    /// The line before each move, and after the last.
    lines: Vec<Line>,
    machine: Machine,
    control: &'a Control,
}

impl Reviewer<'_> {
    fn evaluate(&mut self, line: &Line) -> Evaluation {
        let Some(found) = self.machine.analyse(line, NODES, self.control) else {
            let red_score = line.winner().map_or(0, |winner| points(winner, Side::Red) * Analysis::WIN);
            return Evaluation { best: None, red_score, result: line.winner() };
        };
        Evaluation {
            best: Some(found.best),
            red_score: found.score * sign(line.position().turn()),
            result: found.result,
        }
    }

    fn mover(&self, index: usize) -> Side {
        self.lines[index].position().turn()
    }

    /// Compares the move at `index` with the machine's, given the evaluations before and after it. `None` if it is no
    /// worse.
    fn examine(&mut self, index: usize, before: Evaluation, after: Evaluation) -> Option<WeakMove> {
        let played = self.moves[index];
        let mover = self.mover(index);
        let better = before.best.filter(|&best| best != played)?;
        // The played move was searched one move deeper. The other gets the same search before it is called better.
        let after_better = self.evaluate(&extended(&self.lines[index], better));
        let fall = after_better.fall(after, mover);
        if fall <= 0.0 {
            return None;
        }
        let start = &self.lines[index];
        let punishment = variation(&mut self.machine, start, played, after.best, self.control);
        let better_line = variation(&mut self.machine, start, better, after_better.best, self.control);
        let mut fault = Fault::new(index, start.position(), punishment, better_line);

        let mut mark = after_better.mark(after, mover);
        if after_better.may_be_giveaway(after, mover) && matches!(fault.reason, Reason::LosesPieces { .. }) {
            mark = mark.max(Some(Mark::Mistake));
        }
        let exact_points = |evaluation: Evaluation| evaluation.result.map(|result| points(result, mover));
        match (exact_points(after_better), exact_points(after)) {
            (Some(1), Some(..=0)) => fault.reason = Reason::ThrowsWin,
            (Some(0), Some(-1)) => fault.reason = Reason::ThrowsDraw,
            _ => {}
        }
        Some(WeakMove { fault, fall, mark })
    }

    /// Marks the loser's worst weak moves as turning points. If it has none yet, its milder moves are examined.
    fn mark_turning_points(&mut self, loser: Side, evaluations: &[Evaluation], weak_moves: &mut Vec<WeakMove>) {
        if evaluations.iter().all(|evaluation| evaluation.score(loser) > -CLEARLY_WORSE) {
            return;
        }
        if weak_moves.iter().all(|weak| weak.fault.side != loser) {
            let fall = |index: usize| evaluations[index].fall(evaluations[index + 1], loser);
            let mut own: Vec<_> = (0..self.moves.len()).filter(|&index| self.mover(index) == loser).collect();
            own.sort_by(|&first, &second| fall(second).total_cmp(&fall(first)));
            let mut suspects = own.into_iter().take_while(|&index| fall(index) > 0.0);
            if let Some(weak) =
                suspects.find_map(|index| self.examine(index, evaluations[index], evaluations[index + 1]))
            {
                weak_moves.push(weak);
            }
        }
        weak_moves.sort_by(|first, second| second.fall.total_cmp(&first.fall));
        let worst = weak_moves.iter_mut().filter(|weak| weak.fault.side == loser).take(MOST_TURNING_POINTS);
        for (rank, weak) in worst.enumerate() {
            if rank == 0 || weak.fall >= TURNING_FALL {
                weak.fault.is_turning_point = true;
                weak.mark = weak.mark.or(Some(Mark::Inaccuracy));
            }
        }
    }
}

/// The moves `first` and `reply`, and the machine's play after them.
fn variation(machine: &mut Machine, start: &Line, first: Move, reply: Option<Move>, control: &Control) -> Vec<Move> {
    let mut line = extended(start, first);
    let mut moves = vec![first];
    let mut next = reply;
    while let Some(played) = next
        && (moves.len() < VARIATION_MOVES || played.is_jump())
    {
        moves.push(played);
        line.advance(played);
        next = machine.analyse(&line, VARIATION_NODES, control).map(|found| found.best);
    }
    moves
}

/// What is wrong with playing `played` after `index` moves, when the line `better` was possible.
pub fn explain_move(
    index: usize,
    position: Position,
    played: Move,
    better: Vec<Move>,
    control: &Control,
) -> Result<Fault, Unanswered> {
    let mut machine = Machine::try_new(0).ok_or(Unanswered::TooLarge)?;
    let start = Line::new(position);
    let reply = machine.analyse(&extended(&start, played), NODES, control).map(|found| found.best);
    let punishment = variation(&mut machine, &start, played, reply, control);
    ProgressMonitor::new(control).finish()?;
    Ok(Fault::new(index, position, punishment, better))
}

pub fn review(
    start: Position,
    moves: &[Move],
    winner: Option<Winner>,
    control: &Control,
) -> Result<Review, Unanswered> {
    let mut lines = vec![Line::new(start)];
    for (index, &played) in moves.iter().enumerate() {
        lines.push(extended(&lines[index], played));
    }
    let machine = Machine::try_new(0).ok_or(Unanswered::TooLarge)?;
    let mut reviewer = Reviewer { moves, lines, machine, control };
    let monitor = ProgressMonitor::new(control);

    // From the end backwards, so that each search remembers what came of the move that was played.
    let mut evaluations = Vec::<Evaluation>::new();
    let mut weak_moves = Vec::new();
    for index in (0..=moves.len()).rev() {
        monitor.report(evaluations.len(), moves.len() + 1)?;
        let before = reviewer.evaluate(&reviewer.lines[index].clone());
        let mover = reviewer.mover(index);
        if let Some(&after) = evaluations.last()
            && (before.fall(after, mover) >= TURNING_FALL || before.may_be_giveaway(after, mover))
            && let Some(weak) = reviewer.examine(index, before, after)
        {
            weak_moves.push(weak);
        }
        evaluations.push(before);
    }
    evaluations.reverse();
    match winner {
        Some(Winner::Red) => reviewer.mark_turning_points(Side::Black, &evaluations, &mut weak_moves),
        Some(Winner::Black) => reviewer.mark_turning_points(Side::Red, &evaluations, &mut weak_moves),
        Some(Winner::Draw) | None => {}
    }
    weak_moves.retain(|weak| weak.mark.is_some());
    weak_moves.sort_by_key(|weak| weak.fault.index);

    let judge = |(index, &played): (usize, &Move)| {
        let weak = weak_moves.iter().find(|weak| weak.fault.index == index);
        Judged {
            played,
            side: Some(reviewer.mover(index)),
            after: evaluations[index + 1].standing(),
            mark: weak.and_then(|weak| weak.mark),
            better: weak.map(|weak| weak.fault.line[0]),
        }
    };
    let moves = moves.iter().enumerate().map(judge).collect();
    let faults = weak_moves.into_iter().map(|weak| weak.fault).collect();
    monitor.finish()?;
    Ok(Review { start: evaluations[0].standing(), moves, faults })
}
