//! Positions as PDN FEN, with red as `W`.

use std::fmt;
use std::str::FromStr;

use super::{Position, Side};
use crate::grid::{PositionError, Square, Squares};

fn letter(side: Side) -> char {
    if side == Side::Red { 'W' } else { 'B' }
}

/// The side that a field's first letter names, and the rest of the field.
fn split_side(field: &str) -> Result<(Side, &str), PositionError> {
    let named = |side| Some((side, field.strip_prefix(|c: char| c.eq_ignore_ascii_case(&letter(side)))?));
    named(Side::Red).or(named(Side::Black)).ok_or(PositionError::NotFen)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", letter(self.turn))?;
        for side in [Side::Red, Side::Black] {
            let piece = |square| format!("{}{square}", if self.kings().contains(square) { "K" } else { "" });
            write!(f, ":{}{}", letter(side), self.pieces(side).map(piece).collect::<Vec<_>>().join(","))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self} ({:?})", self.rule)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        // PDN allows a full stop at the end.
        let fields: Vec<&str> = text.trim().trim_end_matches('.').splitn(4, ':').map(str::trim).collect();
        let [turn, first, second] = fields[..] else { return Err(PositionError::NotFen) };
        // PDN writes an unknown side to move as `?`. Red begins, as it does from the start.
        let turn = if turn == "?" { "W" } else { turn };
        let (turn, "") = split_side(turn)? else { return Err(PositionError::NotFen) };
        let first = split_side(first)?;
        let second = split_side(second)?;
        if first.0 == second.0 {
            return Err(PositionError::NotFen);
        }
        let mut sides = [0; 2];
        let mut kings = 0;
        for (side, pieces) in [first, second] {
            for piece in pieces.split(',').map(str::trim).filter(|piece| !piece.is_empty()) {
                let cell = piece.strip_prefix(['K', 'k']);
                let off_board = |_| PositionError::OffBoard(piece.chars().take(12).collect());
                let square: Square = cell.unwrap_or(piece).parse().map_err(off_board)?;
                if (sides[0] | sides[1]) & square.bit() != 0 {
                    return Err(PositionError::Twice(square));
                }
                sides[side as usize] |= square.bit();
                kings |= if cell.is_some() { square.bit() } else { 0 };
            }
        }
        Self::new(Squares(sides[0]), Squares(sides[1]), Squares(kings), turn)
    }
}
