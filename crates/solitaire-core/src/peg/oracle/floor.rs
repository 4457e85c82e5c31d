//! A finish that cannot be bettered, proved without a search.

use crate::grid::{Square, Squares};
use crate::peg::geometry::{Class, Jump};
use crate::peg::table::Finish;
use crate::peg::{Board, Position};

/// A pagoda: what a peg weighs, by its steps from some hole. No jump raises the sum, as each weight is at most the next
/// two together. So pegs that weigh less than the first can never put one in that hole.
const PAGODA: [u32; 13] = [233, 144, 89, 55, 34, 21, 13, 8, 5, 3, 2, 1, 1];

/// No line from `position` ends better than this.
pub fn floor(position: Position) -> Finish {
    let (board, pegs) = (position.board(), position.pegs());
    if board == Board::TRIANGLE {
        // Its third direction breaks both arguments, and a search of all its positions takes no time.
        return Finish::of_pegs(1);
    }
    let jumps: Vec<Jump> = board.all_jumps().map(Jump::from).collect();
    let stranded: Squares = pegs.filter(|&peg| is_stranded(peg, pegs - peg.into(), &jumps)).collect();
    let (mut free, mut fewest) = (pegs - stranded, stranded.len());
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
        let steps = |other| <[i8; 2]>::from(hole.distance_to(other)).map(i8::unsigned_abs).iter().sum::<u8>();
        others.map(|other| PAGODA[usize::from(steps(other))]).sum::<u32>() < PAGODA[0]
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
