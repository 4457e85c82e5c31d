//! Judges checkers moves by what they cost the mover, in winning chances and in men.

use super::{Fault, Judged, Mark, Reason, Review, Standing};
use crate::checkers::{Analysis, Line, Machine, Position, Side, Winner, winning_chances};
use crate::peg::{ProgressMonitor, Unanswered};
use crate::{Control, Move};

/// Each position is searched for so many nodes, so a review is the same on every computer.
const NODES: u64 = 100_000;
/// A line shows so many moves, and then the captures that are pending.
const LINE: usize = 8;
/// Each move of a line that is no first move is searched for so many nodes.
const LINE_NODES: u64 = 10_000;

/// The least fall in winning chances that earns each mark, from the worst.
const MARKS: [(f32, Mark); 3] = [(0.3, Mark::Blunder), (0.2, Mark::Mistake), (0.1, Mark::Inaccuracy)];
/// A move that gives pieces away is a mistake whatever the chances say, if the score bears that out by falling so much,
const GIFT: i32 = 30;
/// unless the mover was so far behind already, or stays so far ahead.
const FAR_GONE: i32 = 400;
/// A game that is resigned by a side that never stood so far behind has not turned.
const CLEARLY_WORSE: i32 = 50;
const MOST_TURNING_POINTS: usize = 3;
/// A lost game's worst move is a turning point, and the next are if they gave up so much of the chances.
const TURNING_FALL: f32 = 0.04;

/// What a search made of a position.
#[derive(Clone, Copy)]
struct Verdict {
    best: Option<Move>,
    red_score: i32,
    result: Option<Winner>,
}

impl Verdict {
    fn score(self, side: Side) -> i32 {
        self.red_score * sign(side)
    }

    fn chances(self, side: Side) -> f32 {
        self.result.map_or_else(|| winning_chances(self.score(side)), |result| (1 + points(result, side)) as f32 / 2.0)
    }

    fn standing(self) -> Standing {
        Standing::Checkers { score: self.red_score, red_chances: self.chances(Side::Red), result: self.result }
    }

    /// The chances that `mover` gave up by getting `instead` where this was to be had.
    fn fall(self, instead: Self, mover: Side) -> f32 {
        // A certain result is more than any estimate of it, so only like is compared with like.
        let is_exact = self.result.is_some() && instead.result.is_some();
        let chances = |it: Self| if is_exact { it.chances(mover) } else { winning_chances(it.score(mover)) };
        chances(self) - chances(instead)
    }

    /// The mark that the same earns by the chances alone.
    fn mark(self, instead: Self, mover: Side) -> Option<Mark> {
        MARKS.into_iter().find(|&(least, _)| self.fall(instead, mover) >= least).map(|(_, mark)| mark)
    }

    /// Whether the same would count as a gift, should pieces be lost.
    fn may_be_gift(self, instead: Self, mover: Side) -> bool {
        let (offered, got) = (self.score(mover), instead.score(mover));
        self.result.is_none() && offered - got >= GIFT && offered > -FAR_GONE && got < FAR_GONE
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
struct Slip {
    fault: Fault,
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
    fn verdict(&mut self, line: &Line) -> Verdict {
        let Some(found) = self.machine.analyse(line, NODES, self.control) else {
            let red_score = line.winner().map_or(0, |winner| points(winner, Side::Red) * Analysis::WIN);
            return Verdict { best: None, red_score, result: line.winner() };
        };
        Verdict { best: Some(found.best), red_score: found.score * sign(line.position().turn()), result: found.result }
    }

    fn mover(&self, index: usize) -> Side {
        self.lines[index].position().turn()
    }

    /// Looks into the move that led from `before` to `got`, if it seems to have cost something.
    fn slip(&mut self, index: usize, before: Verdict, got: Verdict) -> Option<Slip> {
        let (played, mover) = (self.moves[index], self.mover(index));
        let better = before.best.filter(|&best| best != played)?;
        // The played move was searched one move deeper. Its rival gets the same search before it is called better.
        let offered = self.verdict(&extended(&self.lines[index], better));
        let fall = offered.fall(got, mover);
        if fall <= 0.0 {
            return None;
        }
        let (punishment, line) = (self.play_on(index, played, got), self.play_on(index, better, offered));
        let mut fault = Fault::new(index, self.lines[index].position(), punishment, line);
        let is_gift = offered.may_be_gift(got, mover) && matches!(fault.reason, Reason::LosesPieces { .. });
        fault.reason = match [offered, got].map(|verdict| verdict.result.map(|result| points(result, mover))) {
            [Some(1), Some(..=0)] => Reason::ThrowsWin,
            [Some(0), Some(-1)] => Reason::ThrowsDraw,
            _ => fault.reason,
        };
        Some(Slip { fault, fall, mark: offered.mark(got, mover).max(is_gift.then_some(Mark::Mistake)) })
    }

    /// Marks the loser's worst slips as turning points. If it has none yet, its milder moves are looked into.
    fn name_turning_points(&mut self, loser: Side, verdicts: &[Verdict], slips: &mut Vec<Slip>) {
        if verdicts.iter().all(|verdict| verdict.score(loser) > -CLEARLY_WORSE) {
            return;
        }
        if slips.iter().all(|slip| slip.fault.side != loser) {
            let fall = |index: usize| verdicts[index].fall(verdicts[index + 1], loser);
            let mut own: Vec<_> = (0..self.moves.len()).filter(|&index| self.mover(index) == loser).collect();
            own.sort_by(|&first, &second| fall(second).total_cmp(&fall(first)));
            let mut suspects = own.into_iter().take_while(|&index| fall(index) > 0.0);
            slips.extend(suspects.find_map(|index| self.slip(index, verdicts[index], verdicts[index + 1])));
        }
        slips.sort_by(|first, second| second.fall.total_cmp(&first.fall));
        let worst = slips.iter_mut().filter(|slip| slip.fault.side == loser).take(MOST_TURNING_POINTS);
        for (_, slip) in worst.enumerate().filter(|(place, slip)| *place == 0 || slip.fall >= TURNING_FALL) {
            slip.fault.is_turning_point = true;
            slip.mark = slip.mark.or(Some(Mark::Inaccuracy));
        }
    }

    fn play_on(&mut self, index: usize, first: Move, after: Verdict) -> Vec<Move> {
        play_on(&mut self.machine, &self.lines[index], first, after.best, self.control)
    }
}

/// The play from the move `first`, which `reply` answers.
fn play_on(machine: &mut Machine, start: &Line, first: Move, reply: Option<Move>, control: &Control) -> Vec<Move> {
    let (mut line, mut play, mut next) = (extended(start, first), vec![first], reply);
    while let Some(played) = next.filter(|played| play.len() < LINE || played.is_jump()) {
        play.push(played);
        line.advance(played);
        next = machine.analyse(&line, LINE_NODES, control).map(|found| found.best);
    }
    play
}

/// What is wrong with playing `played` after `index` moves, where the line `better` was to be had.
pub fn compare(
    index: usize,
    position: Position,
    played: Move,
    better: Vec<Move>,
    control: &Control,
) -> Result<Fault, Unanswered> {
    let (mut machine, start) = (Machine::try_new(0).ok_or(Unanswered::TooLarge)?, Line::new(position));
    let reply = machine.analyse(&extended(&start, played), NODES, control).map(|found| found.best);
    let punishment = play_on(&mut machine, &start, played, reply, control);
    ProgressMonitor::new(control).finish().map(|()| Fault::new(index, position, punishment, better))
}

pub fn review(
    start: Position,
    moves: &[Move],
    winner: Option<Winner>,
    control: &Control,
) -> Result<Review, Unanswered> {
    let mut lines = vec![Line::new(start)];
    moves.iter().enumerate().for_each(|(index, &played)| lines.push(extended(&lines[index], played)));
    let machine = Machine::try_new(0).ok_or(Unanswered::TooLarge)?;
    let (mut reviewer, monitor) = (Reviewer { moves, lines, machine, control }, ProgressMonitor::new(control));

    // From the end backwards, so that each search remembers what came of the move that was played.
    let (mut verdicts, mut slips) = (Vec::<Verdict>::new(), Vec::new());
    for index in (0..=moves.len()).rev() {
        monitor.report(verdicts.len(), moves.len() + 1)?;
        let (before, mover) = (reviewer.verdict(&reviewer.lines[index].clone()), reviewer.mover(index));
        let is_suspect = |&got: &Verdict| before.fall(got, mover) >= TURNING_FALL || before.may_be_gift(got, mover);
        slips.extend(verdicts.last().copied().filter(is_suspect).and_then(|got| reviewer.slip(index, before, got)));
        verdicts.push(before);
    }
    verdicts.reverse();
    for loser in [Side::Red, Side::Black].into_iter().filter(|&side| winner.is_some_and(|it| points(it, side) < 0)) {
        reviewer.name_turning_points(loser, &verdicts, &mut slips);
    }
    slips.retain(|slip| slip.mark.is_some());
    slips.sort_by_key(|slip| slip.fault.index);

    let judge = |(index, &played): (usize, &Move)| {
        let slip = slips.iter().find(|slip| slip.fault.index == index);
        let (mark, better) = (slip.and_then(|slip| slip.mark), slip.map(|slip| slip.fault.line[0]));
        Judged { played, side: Some(reviewer.mover(index)), after: verdicts[index + 1].standing(), mark, better }
    };
    let moves = moves.iter().enumerate().map(judge).collect();
    let faults = slips.into_iter().map(|slip| slip.fault).collect();
    monitor.finish().map(|()| Review { start: verdicts[0].standing(), moves, faults })
}
