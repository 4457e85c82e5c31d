//! A lower bound on the best finish, proved without a search.

use crate::grid::{Square, Squares};
use crate::peg::geometry::{Class, Jump};
use crate::peg::table::Finish;
use crate::peg::{Board, Position};

/// A pagoda function: what a peg weighs, by its distance from some hole. No jump raises the sum, as each weight is at
/// most the next two together. So pegs that together weigh less than the first can never put one in that hole.
const PAGODA: [u32; 13] = [233, 144, 89, 55, 34, 21, 13, 8, 5, 3, 2, 1, 1];

/// No line from `position` ends better than this.
pub fn lower_bound(position: Position) -> Finish {
    let board = position.board();
    let pegs = position.pegs();
    if board == Board::TRIANGLE {
        // Its third direction breaks the pagoda function and the classes, and an exhaustive search of it takes no time.
        return Finish::of_pegs(1);
    }
    let jumps: Vec<Jump> = board.all_jumps().map(Jump::from).collect();
    let stranded: Squares = pegs.filter(|&peg| is_stranded(peg, pegs - peg.into(), &jumps)).collect();
    let mut free = pegs - stranded;
    let mut fewest = stranded.len();
    while let Some(peg) = free.into_iter().next() {
        let part = joined_to(peg, &jumps) - stranded;
        fewest += Class::of((free & part).0).fewest_pegs_in(part);
        free = free - part;
    }
    let may_be_perfect = fewest == 1 && board == Board::ENGLISH && Class::of(pegs.0) == Class::CENTRE;
    if may_be_perfect { Finish::PERFECT } else { Finish::of_pegs(fewest) }
}

/// Whether none of the `others` can come beside `peg`, to jump it or be jumped.
fn is_stranded(peg: Square, others: Squares, jumps: &[Jump]) -> bool {
    let partners = jumps.iter().filter(|jump| jump.empties & peg.bit() != 0).map(|jump| jump.empties ^ peg.bit());
    partners.flat_map(Squares).all(|hole| {
        let distance = |other| {
            let (files, ranks) = hole.distance_to(other);
            usize::from(files.unsigned_abs() + ranks.unsigned_abs())
        };
        others.map(|other| PAGODA[distance(other)]).sum::<u32>() < PAGODA[0]
    })
}

/// The holes that jumps link with this one. Each such part of a board is a game of its own.
fn joined_to(hole: Square, jumps: &[Jump]) -> Squares {
    let mut part = hole.bit();
    while let Some(link) = jumps.iter().map(|jump| jump.flips()).find(|link| link & part != 0 && link & !part != 0) {
        part |= link;
    }
    Squares(part)
}
