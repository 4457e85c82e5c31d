//! What to play now.

use crate::checkers::Machine;
use crate::peg::{self, Oracle, Unanswered, Watch};
use crate::{Control, Game, Move, Position};

/// A checkers hint searches so many positions: a fraction of a second, and the same answer on every computer.
const HINT_NODES: u64 = 2_000_000;

/// Builds the table that answers at once for every peg level and puzzle, and keeps it (about 70 MB).
///
/// This is optional, and meant for a background thread: without it the first hard question builds the table.
pub fn prepare() {
    peg::prepare();
}

/// The best move for the side to move; `None` in an ended game.
///
/// In peg solitaire it keeps the best finish, and the centre where that can be had.
pub fn hint(game: &Game, control: &Control) -> Result<Option<Move>, Unanswered> {
    let watch = Watch::new(control);
    let best = match (game.legal_moves().as_slice(), game.position()) {
        ([], _) => None,
        (&[only], _) => Some(only),
        (_, Position::Peg(position)) => Oracle::new(position, watch).best_jump(position)?,
        _ => game.line().and_then(|line| Machine::new(0).analyse(line, HINT_NODES, control)).map(|found| found.best),
    };
    watch.finish().map(|()| best)
}

/// Each legal jump, with the fewest pegs that can be left after it.
pub fn rate_jumps(position: peg::Position, control: &Control) -> Result<Vec<(Move, u8)>, Unanswered> {
    let watch = Watch::new(control);
    let mut oracle = Oracle::new(position, watch);
    let rate = |jump| Ok((jump, oracle.best(position.after(jump))?));
    let rated = position.legal_moves().into_iter().map(rate).collect();
    watch.finish().and(rated)
}
