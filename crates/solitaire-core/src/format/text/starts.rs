//! The starts that a list of moves may have, where it names none.

use super::candidate::Candidate;
use super::grammar::{self, Token};
use super::picture::legend_length;
use crate::format::assumption::{Assumption, UsualStart};
use crate::format::notation::{CHECKERS, Notation};
use crate::format::scan::after_blanks;
use crate::grid::{Path, Square, Squares};
use crate::peg::{self, Board};
use crate::play::{Kind, Position};

/// A list's first jump is among the first so many things that look like one, a title's included.
const FIRST_JUMPS: usize = 4;
/// Its second is among the next so many, since move numbers and remarks may look like jumps too.
const NEXT_JUMPS: usize = 3;

/// The usual peg starts, other than the classic one, from which the list's first jumps may be legal. If the text has
/// `stated` its start, only the way of counting the ranks is open.
pub(super) fn candidates(text: &str, stated: Option<peg::Position>) -> Vec<Candidate> {
    let from_top = || ("HoleNumbering", Notation::RanksFromTop.name().to_owned());
    if let Some(start) = stated {
        let candidate = Candidate { tags: vec![from_top()], ..Candidate::default() };
        return if start.board() == Board::TRIANGLE { vec![candidate] } else { Vec::new() };
    }
    let mut found: Vec<Candidate> = Vec::new();
    let places = places(text);
    for level in UsualStart::FULL_LEVELS {
        let board = level.position().board();
        // The other boards are the same upside down.
        for notation in Notation::all().filter(|&it| it != Notation::RanksFromTop || board == Board::TRIANGLE) {
            let hops = places.iter().filter_map(|place| hop(notation, place, &Position::Peg(level.position())));
            let jumps = hops.filter(|&(from, to)| board.is_jump(from, to)).map(|(from, to)| Path::new(from, to));
            for start in starts_for(board, &jumps.take(FIRST_JUMPS + NEXT_JUMPS).collect::<Vec<_>>()) {
                let mut tags = vec![match start.other_hole {
                    Some(_) => ("PegPosition", start.position.to_string()),
                    None => ("Level", start.level.name().to_owned()),
                }];
                if notation == Notation::RanksFromTop {
                    tags.push(from_top());
                }
                if found.iter().all(|earlier| earlier.tags != tags) {
                    found.push(Candidate { tags, assumed: vec![Assumption::Start(start)], ..Candidate::default() });
                }
            }
        }
    }
    found
}

/// The game that most of the moves in `text` look like: a man steps diagonally, and a peg jumps straight.
pub(super) fn kind_of_moves(text: &str) -> Option<Kind> {
    let mut lead_of_pegs = 0;
    for (from, to) in places(text).into_iter().filter_map(|place| hop(Notation::Algebraic, place, &CHECKERS)) {
        if from.is_peg_jump_to(to) {
            lead_of_pegs += 1;
        } else if matches!(from.distance_to(to), (-1 | 1, -1 | 1)) {
            lead_of_pegs -= 1;
        }
    }
    match lead_of_pegs {
        0 => None,
        1.. => Some(Kind::Peg),
        _ => Some(Kind::Checkers),
    }
}

/// The usual starts on `board`, but for the classic one, from which one of the first `jumps` is legal and then one of
/// the next. This spares reading a bad game once for every start.
fn starts_for(board: Board, jumps: &[Path]) -> Vec<UsualStart> {
    let mut starts = Vec::new();
    for (index, first) in jumps.iter().enumerate().take(FIRST_JUMPS) {
        let landing: Squares = first.cells()[1].into_iter().collect();
        let full = peg::Position::on(board, board.holes() - landing).ok();
        let levels = peg::Level::ALL.iter().map(|level| level.position()).filter(|start| start.board() == board);
        for start in full.into_iter().chain(levels).filter(|&start| start != peg::Level::Classic.position()) {
            let Ok(played) = start.resolve(first) else { continue };
            if jumps[index + 1..].iter().take(NEXT_JUMPS).any(|next| start.after(played).resolve(next).is_ok()) {
                starts.extend(UsualStart::of(start));
            }
        }
    }
    starts
}

/// The cells of a move that begins `text`. Two names in a row, as in `d4 d6`, count too.
fn hop(notation: Notation, text: &str, at: &Position) -> Option<(Square, Square)> {
    let (from, to) = notation.hop(text, at)?;
    from.zip(to.cell)
}

/// The text from each token on at which a move could begin.
fn places(text: &str) -> Vec<&str> {
    let mut places = Vec::new();
    let mut rest = after_blanks(text);
    let mut begins_line = true;
    loop {
        if begins_line && let Some(length) = legend_length(rest) {
            rest = after_blanks(&rest[length..]);
        }
        let place = rest;
        let Ok(token) = grammar::token(&mut rest) else { return places };
        if !matches!(token, Token::LineEnd | Token::Tag(..) | Token::Comment(_)) {
            places.push(place);
        }
        begins_line = token == Token::LineEnd;
        rest = after_blanks(rest);
    }
}
