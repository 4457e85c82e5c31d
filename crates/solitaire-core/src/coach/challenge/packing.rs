//! A challenge in 24 bytes: three words, for its holes, its start and its goal. Each is a bitboard in seven bytes and
//! one spare byte. The spare bytes hold whether the board is the triangle, the par and the grade.

use crate::grid::{BOARD, Squares};
use crate::peg::{Board, Position};

pub const BYTES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub start: Position,
    pub goal: Position,
    pub par: u8,
    pub grade: u8,
}

pub fn unpack(bytes: &[u8; BYTES]) -> Option<Entry> {
    let word = |index: usize| {
        let bytes: [u8; 8] = bytes.as_chunks().0[index];
        (Squares(u64::from_le_bytes(bytes) & BOARD), bytes[7])
    };
    let [(holes, is_triangle), (start, par), (goal, grade)] = [0, 1, 2].map(word);
    let board = if is_triangle == 1 { Board::TRIANGLE } else { Board::new(holes).ok()? };
    Some(Entry { start: Position::on(board, start).ok()?, goal: Position::on(board, goal).ok()?, par, grade })
}

#[cfg(feature = "lab")]
pub fn pack(Entry { start, goal, par, grade }: Entry) -> [u8; BYTES] {
    let board = start.board();
    let words = [(board.holes(), u8::from(board == Board::TRIANGLE)), (start.pegs(), par), (goal.pegs(), grade)];
    let words = words.map(|(cells, byte)| (cells.0 | u64::from(byte) << 56).to_le_bytes());
    std::array::from_fn(|index| words[index / 8][index % 8])
}
