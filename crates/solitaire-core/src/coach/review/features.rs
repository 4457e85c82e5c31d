//! What a player can see in a checkers position without calculating.

use crate::checkers::{Aim, Position, Prover, Side};
use crate::{Move, Square, Squares};

const LAST: u8 = Square::SIDE - 1;
/// Enough for the captures of any exchange.
const EXCHANGE_NODES: u32 = 1_000;

/// How many ranks `cell` is from the back rank of `side`.
pub fn advancement(cell: Square, side: Side) -> u8 {
    if side == Side::Red { cell.rank() } else { LAST - cell.rank() }
}

pub fn is_on_edge(cell: Square) -> bool {
    cell.file() == 0 || cell.file() == LAST
}

pub fn men(position: Position, side: Side) -> Squares {
    position.pieces(side) - position.kings()
}

/// The men of `side` that could be jumped by a man, and have no piece of their own diagonally behind them.
pub fn unsupported_men(position: Position, side: Side) -> Squares {
    let backwards = if side == Side::Red { -1 } else { 1 };
    let is_supported = |man: Square| {
        let behind = [-1, 1].map(|files| man.offset(files, backwards));
        behind.into_iter().any(|cell| cell.is_none_or(|cell| position.pieces(side).contains(cell)))
    };
    men(position, side).filter(|&man| !is_supported(man)).collect()
}

/// The men of `side` that no piece of the other side can meet on their way to the crown.
pub fn runaway_men(position: Position, side: Side) -> Squares {
    let can_meet = |man: Square, guard: Square| {
        let (files, ranks) = man.distance_to(guard);
        let is_ahead = advancement(guard, side) > advancement(man, side);
        // A man keeps to cells of one colour, as on a chessboard.
        let is_on_its_colour = (files + ranks) % 2 == 0;
        position.kings().contains(guard) || is_ahead && is_on_its_colour && files.abs() <= ranks.abs()
    };
    men(position, side).filter(|&man| !position.pieces(!side).any(|guard| can_meet(man, guard))).collect()
}

/// The moves after which the other side wins no piece by captures alone.
pub fn safe_moves(position: Position) -> Vec<Move> {
    let other = !position.turn();
    let mut prover = Prover::new(other, Aim::Lead(position.lead(other) + 1), EXCHANGE_NODES);
    let mut moves = position.legal_moves();
    moves.retain(|&played| prover.steps_needed(position.after(played), 0).is_none());
    moves
}
