//! What to play now.

use super::par::shortest_finish;
use crate::checkers::{Machine, Winner};
use crate::peg::{self, Bounds, Oracle, ProgressMonitor, Unanswered};
use crate::{Control, Game, Move, Position};

/// A checkers hint searches this many positions: a fraction of a second, and the same answer on every computer.
const HINT_NODES: u64 = 1_400_000;

/// Builds the table that answers at once for every level and puzzle of the 33-hole board, and keeps it (about 70 MB).
///
/// This is optional, and meant for a background thread: without it the first hard question builds the table.
pub fn prepare() {
    peg::prepare();
}

/// The best move for the side to move; `None` in an ended game.
///
/// In peg solitaire it keeps the best finish, and the centre where that can be had. Where the best finish is
/// not proved, it is the first jump of the line that [`peg::solve`] gives. In a game with a goal it begins
/// the [shortest way there](super::shortest_finish), and there is none once no way is found.
pub fn hint(game: &Game, control: &Control) -> Result<Option<Move>, Unanswered> {
    Ok(advise(game, control)?.map(|advice| advice.best))
}

/// A [`hint`], and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The move to play.
    pub best: Move,
    /// In checkers, who wins with perfect play, where that is known exactly.
    pub result: Option<Winner>,
}

/// Like [`hint`], with the result where that is certain.
pub fn advise(game: &Game, control: &Control) -> Result<Option<Advice>, Unanswered> {
    let monitor = ProgressMonitor::new(control);
    let line = game.line();
    let advice = match (game.legal_moves().as_slice(), game.position()) {
        ([], _) => None,
        _ if game.setup().goal().is_some() => {
            let best = shortest_finish(game, control)?.and_then(|route| route.line.first().copied());
            best.map(|best| Advice { best, result: None })
        }
        (&[best], _) => Some(Advice { best, result: line.and_then(|line| line.exact_result(control)) }),
        (_, Position::Peg(position)) => {
            Oracle::new(position, monitor).best_jump(position)?.map(|best| Advice { best, result: None })
        }
        _ => {
            let mut machine = Machine::try_new(0).ok_or(Unanswered::TooLarge)?;
            let found = line.and_then(|line| machine.analyse(line, HINT_NODES, control));
            found.map(|found| Advice { best: found.best, result: found.result })
        }
    };
    monitor.finish()?;
    Ok(advice)
}

/// The largest number of a peg game's moves after which one peg could still be left, or its goal be reached;
/// `None` if no way to that is found from any of its positions.
pub fn last_solvable(game: &Game, control: &Control) -> Result<Option<usize>, Unanswered> {
    let Position::Peg(start) = game.setup().start() else { return Ok(None) };
    let monitor = ProgressMonitor::new(control);
    let mut oracle = Oracle::new(start, monitor);
    let mut is_solvable = |position| match game.setup().goal() {
        Some(goal) => peg::reach(position, goal.pegs(), control).map(|route| route.reachable == Some(true)),
        None => oracle.bounds(position).map(|bounds| bounds.found == 1),
    };
    let positions: Vec<_> = game.positions().collect();
    let mut last = None;
    for (moves, position) in positions.into_iter().enumerate().rev() {
        if let Position::Peg(position) = position
            && is_solvable(position)?
        {
            last = Some(moves);
            break;
        }
    }
    monitor.finish()?;
    Ok(last)
}

/// What is known of one jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rating {
    /// The jump.
    pub jump: Move,
    /// The fewest pegs that can be left after it.
    pub best: u8,
    /// Whether `best` is proved. If not, it is the best finish that was found.
    pub exact: bool,
    /// Whether no other jump does better; `None` unless that is proved or disproved.
    pub keeps: Option<bool>,
}

/// Each legal jump, with what is known of it.
pub fn judge_jumps(position: peg::Position, control: &Control) -> Result<Vec<Rating>, Unanswered> {
    let monitor = ProgressMonitor::new(control);
    let jumps = position.legal_moves();
    let mut oracle = Oracle::new(position, monitor);
    // What is found for the position itself shortens the search of each jump.
    oracle.bounds(position)?;
    let after = jumps.iter().map(|&jump| oracle.bounds(position.after(jump))).collect::<Result<Vec<_>, _>>()?;
    let rate = |(jump, own): (Move, &Bounds)| {
        let surely_keeps = after.iter().all(|other| own.found <= other.lower_bound);
        let surely_loses = after.iter().any(|other| other.found < own.lower_bound);
        let keeps = (surely_keeps || surely_loses).then_some(surely_keeps);
        Rating { jump, best: own.found, exact: own.found == own.lower_bound, keeps }
    };
    monitor.finish()?;
    Ok(jumps.into_iter().zip(&after).map(rate).collect())
}

/// Each legal jump whose best finish is proved, with the fewest pegs that can be left after it. On the 33-hole board
/// that is every jump.
pub fn rate_jumps(position: peg::Position, control: &Control) -> Result<Vec<(Move, u8)>, Unanswered> {
    let proved = judge_jumps(position, control)?.into_iter().filter(|rating| rating.exact);
    Ok(proved.map(|rating| (rating.jump, rating.best)).collect())
}
