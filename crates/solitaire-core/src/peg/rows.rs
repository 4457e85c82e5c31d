//! A peg position as text: rows from the top.

use std::fmt;
use std::str::FromStr;

use super::{Board, HOLES, Position};
use crate::grid::{PositionError, Square, Squares};

/// The boards whose rows are written with their holes alone.
const NAMED: [Board; 3] = [Board::ENGLISH, Board::EUROPEAN, Board::TRIANGLE];

/// Each row that has any of these cells, from the top.
fn rows(cells: Squares) -> impl Iterator<Item = Squares> {
    (0..Square::SIDE).rev().map(move |rank| Squares(cells.0 & 0xff << (8 * rank))).filter(|&row| !row.is_empty())
}

/// Seven full rows that have only `.` in their corners are the 33 holes.
fn hides_corners(holes: Squares, marked: Squares) -> bool {
    holes == Square::all() && (marked - HOLES).is_empty()
}

impl Position {
    /// Reads as [`str::parse`] does, but in place of [`PositionError::NotPegRows`] says which row is wrong, and how.
    pub fn read(text: &str) -> Result<Self, PositionError> {
        let marks = |row: &str| row.chars().filter(|mark| !mark.is_whitespace()).collect::<Vec<_>>();
        let written: Vec<_> = text.split(['/', '\n', '\r']).map(marks).filter(|row| !row.is_empty()).collect();
        if !written.iter().flatten().any(|mark| "oO.".contains(*mark)) {
            return Err(PositionError::NotPegRows);
        }
        let full = Board::new(Square::all())?;
        let misfits =
            |board: &Board| rows(board.holes()).zip(&written).filter(|(row, marks)| row.len() != marks.len()).count();
        let frames = NAMED.into_iter().chain([full]).filter(|board| rows(board.holes()).count() == written.len());
        let frame = frames.min_by_key(misfits).ok_or(PositionError::RowCount(written.len()))?;

        let mut holes = frame.holes();
        let mut pegs = Squares::default();
        let mut underscores = 0;
        for (row, (cells, marks)) in (1..).zip(rows(frame.holes()).zip(&written)) {
            for (cell, &mark) in cells.zip(marks) {
                match mark {
                    'o' | 'O' => pegs.0 |= cell.bit(),
                    '.' => {}
                    '_' if frame == full => underscores |= cell.bit(),
                    '#' if frame == full => holes.0 ^= cell.bit(),
                    _ => return Err(PositionError::RowMark { row, mark }),
                }
            }
            if cells.len() != marks.len() {
                return Err(PositionError::RowLength { row, found: marks.len(), expected: cells.len() });
            }
        }
        if hides_corners(holes, Squares(pegs.0 | underscores)) {
            Self::new(pegs)
        } else {
            Self::on(if frame == full { Board::new(holes)? } else { frame }, pegs)
        }
    }

    /// Reads a goal for this position: rows as [`read`](Self::read) takes them, or the cells of its pegs, such as `d4`
    /// or `c4,e4`. Rows may be those of another board.
    pub fn read_goal(self, text: &str) -> Result<Self, PositionError> {
        if text.contains(['/', '\n']) {
            let goal = Self::read(text)?;
            // Seven full rows with empty corners are also a position of the board of 49 holes.
            let is_own_rows = self.board().holes() == Square::all() && goal.board() == Board::ENGLISH;
            return if is_own_rows { Self::on(self.board(), goal.pegs()) } else { Ok(goal) };
        }
        let names = text.split([',', ' ']).filter(|name| !name.is_empty());
        let cells = names.map(|name| name.parse::<Square>().map_err(|_| PositionError::OffBoard(name.to_owned())));
        Self::on(self.board(), cells.collect::<Result<_, _>>()?)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::read(text).map_err(|error| match error {
            PositionError::RowCount(_) | PositionError::RowLength { .. } | PositionError::RowMark { .. } => {
                PositionError::NotPegRows
            }
            other => other,
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let holes = self.board().holes();
        let pegs = self.pegs();
        let mark = |cell| {
            if pegs.contains(cell) {
                'o'
            } else if !holes.contains(cell) {
                '#'
            } else if hides_corners(holes, pegs) && !HOLES.contains(cell) {
                '_'
            } else {
                '.'
            }
        };
        let frame = if NAMED.contains(&self.board()) { holes } else { Square::all() };
        f.write_str(&rows(frame).map(|row| row.map(mark).collect()).collect::<Vec<String>>().join("/"))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
