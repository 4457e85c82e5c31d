//! The positions that a drawn board may show: on which board, and with which sign as the peg or as red.

use super::candidate::{Candidate, Likelihood};
use super::picture::{BLANK, Layout, Picture};
use crate::checkers::{self, Side};
use crate::format::assumption::{Assumption, UsualStart};
use crate::format::error::{Cause, Syntax};
use crate::grid::{Square, Squares};
use crate::peg::{self, Board};
use crate::play::Position;

/// The signs for an empty cell. The exception is a dot in a drawing that also has one of the [`RINGS`]: that is a peg.
const EMPTY_SIGNS: &str = " .·_-";
/// Some books draw a peg as a dot and a hole as one of these.
const RINGS: &str = "oO0○◯";
/// These are an empty hole more often than a peg.
const HOLLOW_SIGNS: &str = "◦○◯□⚪";
/// The letters that name a side of checkers. White is red.
const RED_LETTERS: &str = "rw";
const BLACK_LETTER: char = 'b';

/// One position that a drawing may show. In checkers the side to move is left open.
pub(super) struct Drawn {
    pub position: Position,
    /// The sign of a peg, or of a red piece.
    sign: char,
    has_blank_hole: bool,
    /// Whether it is checkers in the letters of the sides, which leave nothing open.
    has_side_letters: bool,
    likelihood: Likelihood,
}

/// Every position that the picture may show, the likeliest first; at least one.
pub(super) fn positions(picture: &Picture) -> Result<Vec<Drawn>, Cause> {
    for layout in picture.layouts() {
        let mut found = peg_positions(&layout);
        found.extend(checkers_positions(&layout));
        if found.iter().any(|drawn| drawn.has_side_letters) {
            found.retain(|drawn| drawn.has_side_letters);
        }
        found.sort_by_key(|drawn| std::cmp::Reverse(drawn.likelihood));
        if !found.is_empty() {
            return Ok(found);
        }
    }
    // The usual fault is a row of the wrong length.
    let full_rows: Vec<String> = picture.visible_rows().iter().map(|row| "o".repeat(row.len())).collect();
    peg::Position::read(&full_rows.join("/"))?;
    Err(Syntax::Drawing.into())
}

/// The positions as readings of the whole text. Each says what sets it apart from the others.
pub(super) fn candidates(all: &[Drawn]) -> Vec<Candidate> {
    let candidate = |drawn: &Drawn| {
        let mut assumed = Vec::new();
        let tag = match drawn.position {
            Position::Peg(position) => {
                if all.iter().any(|other| other.sign != drawn.sign) {
                    assumed.push(Assumption::PegSign(drawn.sign));
                }
                if drawn.has_blank_hole {
                    assumed.push(Assumption::BlankHole);
                }
                let has_other_board = |other: &Drawn| !matches!(other.position, Position::Peg(other) if other.board() == position.board());
                if all.iter().any(has_other_board) {
                    assumed.push(Assumption::Board(position.board()));
                }
                ("PegPosition", position.to_string())
            }
            Position::Checkers(position) => {
                if !drawn.has_side_letters {
                    assumed.push(Assumption::RedSign(drawn.sign));
                }
                ("FEN", position.to_string().replacen('W', "?", 1))
            }
        };
        Candidate { tags: vec![tag], assumed, likelihood: drawn.likelihood }
    };
    all.iter().map(candidate).collect()
}

fn peg_positions(layout: &Layout) -> Vec<Drawn> {
    let mut found = Vec::new();
    for board in boards(layout) {
        let is_named = layout.named_boards().contains(&board);
        let inside = signs_on(layout, board.holes());
        let outside = signs_on(layout, drawn_cells(layout) - board.holes());
        // Where there is no hole, a position has `#`. Another sign has to look like the space around a board.
        let is_shape = outside.is_empty()
            || outside == ['#']
            || (corners() & board.holes()).is_empty() && is_connected(board.holes());
        if inside.len() > 2 || outside.len() > 1 || !(is_named || is_shape) {
            continue;
        }
        for &peg in inside.iter().filter(|sign| !outside.contains(sign)) {
            let hole = inside.iter().copied().find(|&sign| sign != peg);
            if let Ok(position) = peg::Position::on(board, cells_with(layout, |sign| sign == peg)) {
                found.extend(peg_position(position, peg, hole, is_named));
            }
        }
    }
    found
}

/// A position with these signs for a peg and an empty hole, if anyone would draw it so.
fn peg_position(position: peg::Position, peg: char, hole: Option<char>, has_named_board: bool) -> Option<Drawn> {
    let is_usual_start = UsualStart::of(position).is_some();
    let has_ring = hole.is_some_and(|hole| RINGS.contains(hole));
    let may_be_peg = match peg {
        '·' => has_ring,
        '.' => has_ring && is_usual_start,
        _ => !EMPTY_SIGNS.contains(peg),
    };
    // Programs, this one among them, print a solved board as a lone `o` among full stops, or a 1 among zeros.
    let is_solved_otherwise = peg == '.' || (peg, hole) == ('0', Some('1'));
    let likelihood = Likelihood {
        is_usual_start: is_usual_start && !is_solved_otherwise,
        has_named_board,
        has_usual_empty_sign: peg != '.' && hole.is_none_or(|hole| is_usual_empty_sign(hole, peg)),
        is_english: position.board() == Board::ENGLISH,
    };
    let has_blank_hole = hole == Some(BLANK);
    let position = Position::Peg(position);
    may_be_peg.then_some(Drawn { position, sign: peg, has_blank_hole, has_side_letters: false, likelihood })
}

/// The boards whose holes are all drawn: those with a name, the whole grid, and the grid without any one of its signs.
fn boards(layout: &Layout) -> Vec<Board> {
    let drawn = drawn_cells(layout);
    let mut boards = layout.named_boards().to_vec();
    boards.retain(|board| (board.holes() - drawn).is_empty());
    let signs = signs_on(layout, drawn);
    // With blanks or padding, a slip in a row could not be told from a board of another shape.
    if drawn == Square::all() && !signs.contains(&BLANK) && !layout.is_padded {
        let shapes: Vec<Squares> = match signs.len() {
            3 => signs.iter().map(|&outside| cells_with(layout, |sign| sign != outside)).collect(),
            _ => vec![drawn],
        };
        for board in shapes.into_iter().filter_map(|holes| Board::new(holes).ok()) {
            if !boards.contains(&board) {
                boards.push(board);
            }
        }
    }
    boards
}

/// The commonest sign is the empty cell, since a side has 14 pieces at most. Either of the others may be red.
fn checkers_positions(layout: &Layout) -> Vec<Drawn> {
    let cells_of = |letter: char| cells_with(layout, |sign| sign.eq_ignore_ascii_case(&letter));
    let mut signs = signs_on(layout, Square::all());
    signs.sort_by_key(|&sign| cells_of(sign).len());
    let Some(empty) = signs.pop() else { return Vec::new() };
    let mut sides: Vec<char> = signs.iter().map(char::to_ascii_lowercase).collect();
    sides.sort_unstable();
    sides.dedup();
    let are_letters = sides.iter().all(|&sign| RED_LETTERS.contains(sign) || sign == BLACK_LETTER);
    let are_pieces = !sides.iter().any(|&sign| EMPTY_SIGNS.contains(sign));
    if drawn_cells(layout) != Square::all() || !are_pieces || !(are_letters || sides.len() == 2) {
        return Vec::new();
    }
    let has_side_letters = are_letters && sides != ['r', 'w'];
    let reds = match sides.iter().find(|&&sign| sign != BLACK_LETTER) {
        red if has_side_letters => vec![*red.unwrap_or(&'r')],
        _ => sides,
    };
    // A capital is a king, unless it is the only way in which its side is drawn.
    let is_king = |sign: char| sign.is_ascii_uppercase() && (are_letters || signs.contains(&sign.to_ascii_lowercase()));
    let pieces = cells_with(layout, |sign| sign != empty);
    let drawn = |sign: char| {
        let red = cells_of(sign) & pieces;
        let position = checkers::Position::new(red, pieces - red, cells_with(layout, is_king), Side::Red).ok()?;
        let likelihood = Likelihood {
            is_usual_start: position == checkers::Position::START,
            has_usual_empty_sign: true,
            ..Likelihood::default()
        };
        Some(Drawn {
            position: Position::Checkers(position),
            sign,
            has_blank_hole: false,
            has_side_letters,
            likelihood,
        })
    };
    reds.into_iter().filter_map(drawn).collect()
}

fn is_usual_empty_sign(hole: char, peg: char) -> bool {
    match hole {
        '0' => peg.is_ascii_digit(),
        '·' => !RINGS.contains(peg),
        _ => EMPTY_SIGNS.contains(hole) || HOLLOW_SIGNS.contains(hole),
    }
}

fn cells_with(layout: &Layout, is_wanted: impl Fn(char) -> bool) -> Squares {
    layout.signs.iter().filter(|&(_, &sign)| is_wanted(sign)).map(|(&cell, _)| cell).collect()
}

fn drawn_cells(layout: &Layout) -> Squares {
    layout.signs.keys().copied().collect()
}

/// The different signs on these cells.
fn signs_on(layout: &Layout, cells: Squares) -> Vec<char> {
    let mut signs: Vec<char> = cells.filter_map(|cell| layout.signs.get(&cell).copied()).collect();
    signs.sort_unstable();
    signs.dedup();
    signs
}

fn corners() -> Squares {
    let is_at_an_end = |coordinate: u8| coordinate == 0 || coordinate == Square::SIDE - 1;
    Square::all().filter(|cell| is_at_an_end(cell.file()) && is_at_an_end(cell.rank())).collect()
}

/// Whether each hole can be reached from any other, along ranks and files.
fn is_connected(holes: Squares) -> bool {
    let mut reached: Squares = holes.take(1).collect();
    loop {
        let neighbours =
            |cell: Square| [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(files, ranks)| cell.offset(files, ranks));
        let wider = reached | holes & reached.flat_map(neighbours).flatten().collect();
        if wider == reached {
            return reached == holes;
        }
        reached = wider;
    }
}
