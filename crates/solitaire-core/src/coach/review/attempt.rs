//! Judges a move that the player tries in place of a marked one.

use super::evaluation::NODES;
use super::explain::{Candidate, explain};
use super::fault::Fault;
use crate::checkers::{Analysis, Line, Machine};
use crate::peg::{self, Oracle, ProgressMonitor, Unanswered};
use crate::{Control, Game, Move, Position};

/// The three moves are searched more deeply than in a review, since the player's answer hangs on small differences.
const ATTEMPT_NODES: u64 = 3 * NODES;
/// A move is as good as the best if it is no more than this many hundredths of a man worse.
pub const TOLERANCE: i32 = 25;
/// A move is better than the played one if it gains more than this, and a fifth of what the best one gains.
const LEAST_GAIN: i32 = 10;

/// How a move compares with the one that was played, and with the better one that a review gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Merit {
    /// It is about as good as the review's move, or better still.
    AsGood,
    /// It is better than the played move, but clearly worse than the review's.
    Better,
    /// It is no better than the played move.
    NoBetter,
}

/// What [`judge_attempt`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attempt {
    /// How good the move is.
    pub merit: Merit,
    /// In checkers, what is wrong with it, unless it is as good.
    pub fault: Option<Fault>,
    /// In peg solitaire, the fewest pegs that can be left after it, and whether that is proved.
    pub finish: Option<(u8, bool)>,
}

/// Judges `attempt` in place of the move at `index` of `game`, where a review prefers `better`. `None` if the game has no
/// such move, or one of the two is not legal there.
pub fn judge_attempt(
    game: &Game,
    index: usize,
    better: Move,
    attempt: Move,
    control: &Control,
) -> Result<Option<Attempt>, Unanswered> {
    let Some(&played) = game.moves().get(index) else { return Ok(None) };
    let before = game.at(index);
    let legal = before.legal_moves();
    if !legal.contains(&better) || !legal.contains(&attempt) {
        return Ok(None);
    }
    let moves = [better, played, attempt];
    let judged = match before.position() {
        Position::Peg(position) => Some(judge_jump(position, moves, control)?),
        Position::Checkers(_) => before.line().map(|line| judge_move(index, line, moves, control)).transpose()?,
    };
    ProgressMonitor::new(control).finish()?;
    Ok(judged)
}

fn judge_jump(position: peg::Position, jumps: [Move; 3], control: &Control) -> Result<Attempt, Unanswered> {
    let mut oracle = Oracle::new(position, ProgressMonitor::new(control));
    let [better, played, attempt] = jumps.map(|jump| position.after(jump));
    let best = oracle.bounds(better)?.found;
    let own = oracle.settle_one_peg(attempt)?;
    let merit = if attempt == better || own.found <= best && attempt != played {
        Merit::AsGood
    } else if own.found < oracle.bounds(played)?.lower_bound {
        Merit::Better
    } else {
        Merit::NoBetter
    };
    Ok(Attempt { merit, fault: None, finish: Some((own.found, own.found == own.lower_bound)) })
}

fn judge_move(index: usize, start: &Line, moves: [Move; 3], control: &Control) -> Result<Attempt, Unanswered> {
    let mover = start.position().turn();
    let mut machine = Machine::try_new(0).ok_or(Unanswered::TooLarge)?;
    let [better, played, attempt] = moves.map(|it| Candidate::search(start, it, ATTEMPT_NODES, &mut machine, control));
    // How soon a certain result comes makes no difference here.
    let worth = |candidate: &Candidate| match candidate.evaluation.points(mover) {
        Some(points) => points * Analysis::DECIDED,
        None => candidate.evaluation.score(mover).clamp(-Analysis::DECIDED, Analysis::DECIDED),
    };
    let shortfall = worth(&better) - worth(&attempt);
    let gain = worth(&attempt) - worth(&played);
    let merit = if attempt.moves[0] == played.moves[0] {
        Merit::NoBetter
    } else if attempt.moves[0] == better.moves[0] || shortfall <= 0 || shortfall <= TOLERANCE && gain > 0 {
        Merit::AsGood
    } else if gain > LEAST_GAIN && 5 * gain >= gain + shortfall {
        Merit::Better
    } else {
        Merit::NoBetter
    };
    let fault = (merit != Merit::AsGood).then(|| explain(index, start, &attempt, &better, &mut machine, control));
    Ok(Attempt { merit, fault, finish: None })
}
