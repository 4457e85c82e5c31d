//! A problem as one little-endian number in mixed radix: each digit has a base of its own.
//!
//! From the lowest: whether each cell is taken; whether each piece is red; how many kings there are, and which piece
//! each is; the number of Red's moves, less two; and each move's index among the legal ones.

use crate::checkers::{Position, Side};
use crate::grid::{Move, Square, Squares};

pub const BYTES: usize = 16;
const KING_COUNTS: usize = 8;
const LENGTHS: usize = 8;

/// The legal moves, in an order that does not depend on their generator.
fn ordered_moves(position: Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.sort_by_key(|legal| [legal.from(), legal.first_landing(), legal.to()].map(Square::index));
    moves
}

pub fn unpack(bytes: [u8; BYTES]) -> Option<(Position, Vec<Move>)> {
    let mut number = bytes.iter().rfold(0u128, |number, &byte| number << 8 | u128::from(byte));
    let mut digit = |base: usize| {
        let digit = number.checked_rem(base as u128)?;
        number /= base as u128;
        Some(digit as usize)
    };
    let mut subset = |cells: Squares| {
        let mut chosen = Squares::default();
        for cell in cells {
            if digit(2)? == 1 {
                chosen = chosen | cell.into();
            }
        }
        Some(chosen)
    };
    let pieces = subset(Square::all())?;
    let red = subset(pieces)?;
    let mut kings = Squares::default();
    for _ in 0..digit(KING_COUNTS)? {
        kings = kings | pieces.into_iter().nth(digit(pieces.len())?)?.into();
    }
    let start = Position::new(red, pieces - red, kings, Side::Red).ok()?;
    let mut position = start;
    let mut solution = Vec::new();
    for _ in 0..2 * digit(LENGTHS)? + 3 {
        let legal = ordered_moves(position);
        let played = legal[digit(legal.len())?];
        position = position.after(played);
        solution.push(played);
    }
    Some((start, solution))
}

#[cfg(feature = "lab")]
pub fn pack(start: Position, solution: &[Move]) -> Option<[u8; BYTES]> {
    let red = start.pieces(Side::Red);
    let kings = start.kings();
    let pieces = red | start.pieces(Side::Black);
    let mut digits: Vec<(usize, usize)> = Square::all().map(|cell| (pieces.contains(cell).into(), 2)).collect();
    digits.extend(pieces.map(|piece| (red.contains(piece).into(), 2)));
    digits.push((kings.len(), KING_COUNTS));
    for (index, piece) in pieces.enumerate() {
        if kings.contains(piece) {
            digits.push((index, pieces.len()));
        }
    }
    digits.push((solution.len().checked_sub(3)? / 2, LENGTHS));
    let mut position = start;
    for played in solution {
        let legal = ordered_moves(position);
        digits.push((legal.iter().position(|legal| legal == played)?, legal.len()));
        position = position.after(*played);
    }
    let push = |number: u128, (digit, base)| number.checked_mul(base as u128)?.checked_add(digit as u128);
    let bytes = *digits.into_iter().try_rfold(0, push)?.to_le_bytes().first_chunk()?;
    unpack(bytes).is_some_and(|(position, moves)| position == start && moves == solution).then_some(bytes)
}
