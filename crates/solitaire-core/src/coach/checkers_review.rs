//! Judges checkers moves by the fall in the mover's winning chances.

use super::{Judged, Mark, Review, Standing};
use crate::checkers::{Analysis, Line, Machine, Position, Side, Winner, winning_chances};
use crate::peg::{Unanswered, Watch};
use crate::{Control, Move};

/// Each position is searched for so many nodes, so a review is the same on every computer.
const NODES: u64 = 150_000;

/// The least fall in winning chances that earns each mark, from the worst.
const MARKS: [(f32, Mark); 3] = [(0.3, Mark::Blunder), (0.2, Mark::Mistake), (0.1, Mark::Inaccuracy)];

/// What a search made of a position.
#[derive(Clone, Copy)]
struct Verdict {
    best: Option<Move>,
    red_score: i32,
}

impl Verdict {
    fn search(machine: &mut Machine, line: &Line, control: &Control) -> Self {
        match (machine.analyse(line, NODES, control), line.winner()) {
            (Some(found), _) => Self { best: Some(found.best), red_score: found.score * sign(line.position().turn()) },
            (None, Some(Winner::Red)) => Self { best: None, red_score: Analysis::WIN },
            (None, Some(Winner::Black)) => Self { best: None, red_score: -Analysis::WIN },
            (None, _) => Self { best: None, red_score: 0 },
        }
    }

    fn standing(self) -> Standing {
        Standing::Checkers { score: self.red_score, red_chances: winning_chances(self.red_score), result: None }
    }

    /// The mark for a move of `mover` that got `instead` where this was to be had.
    fn mark(self, instead: Self, mover: Side) -> Option<Mark> {
        let chances = |verdict: Self| winning_chances(verdict.red_score * sign(mover));
        MARKS.into_iter().find(|&(fall, _)| chances(self) - chances(instead) >= fall).map(|(_, mark)| mark)
    }
}

fn sign(side: Side) -> i32 {
    if side == Side::Red { 1 } else { -1 }
}

fn extended(line: &Line, played: Move) -> Line {
    let mut longer = line.clone();
    longer.advance(played);
    longer
}

pub fn review(start: Position, moves: &[Move], control: &Control) -> Result<Review, Unanswered> {
    let mut lines = vec![Line::new(start)];
    moves.iter().enumerate().for_each(|(ply, &played)| lines.push(extended(&lines[ply], played)));

    // From the end backwards, so that each search remembers what came of the move that was played.
    let (watch, mut machine, mut judged) = (Watch::new(control), Machine::new(0), Vec::new());
    let mut after = Verdict::search(&mut machine, &lines[moves.len()], control);
    for (line, &played) in lines.iter().zip(moves).rev() {
        watch.report(judged.len(), moves.len())?;
        let (before, mover) = (Verdict::search(&mut machine, line, control), line.position().turn());
        let suspect = before.best.filter(|&best| best != played && before.mark(after, mover).is_some());
        // The played move was searched one move deeper. Its rival gets the same search before it is called better.
        let mark =
            suspect.and_then(|best| Verdict::search(&mut machine, &extended(line, best), control).mark(after, mover));
        judged.push(Judged { played, side: Some(mover), after: after.standing(), mark, better: mark.and(suspect) });
        after = before;
    }
    judged.reverse();
    watch.finish().map(|()| Review { start: after.standing(), moves: judged })
}
