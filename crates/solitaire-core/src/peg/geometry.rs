//! The board as the oracle sees it, on bare bitboards: jumps, symmetries and position classes.

use std::array;

use super::{Board, HOLES};
use crate::grid::{Move, Square, Squares};

pub const CENTRE: u64 = Square::CENTRE.bit();

/// The holes that a text such as `"c1 d1"` names.
pub const fn holes(names: &str) -> u64 {
    let mut rest = names.as_bytes();
    let mut bits = 0;
    while let [first, tail @ ..] = rest {
        if let (b'a'..=b'g', [rank, ..]) = (*first, tail) {
            bits |= 1 << ((*rank - b'1') * 8 + *first - b'a');
        }
        rest = tail;
    }
    bits
}

/// The subset of `bits` that `choice` picks: bit n of `choice` stands for the nth set bit of `bits`.
pub fn subset(bits: u64, choice: usize) -> u64 {
    Squares(bits).enumerate().filter(|(index, _)| choice >> index & 1 == 1).map(|(_, hole)| hole.bit()).sum()
}

/// A jump on the empty board.
#[derive(Clone, Copy)]
pub struct Jump {
    /// Where it starts, and the hole that it passes over.
    pub empties: u64,
    /// Where it lands.
    pub fills: u64,
}

impl Jump {
    /// The three holes that it changes.
    #[inline(always)]
    pub fn flips(self) -> u64 {
        self.empties | self.fills
    }

    /// Whether the holes in `known` are as this jump needs them.
    pub fn fits(self, pegs: u64, known: u64) -> bool {
        (pegs ^ self.empties) & self.flips() & known == 0
    }
}

impl From<Move> for Jump {
    #[inline(always)]
    fn from(jump: Move) -> Self {
        Self { empties: jump.touched() ^ jump.to().bit(), fills: jump.to().bit() }
    }
}

/// The legal jumps on the 33-hole board.
#[inline(always)]
pub fn jumps(pegs: u64) -> impl Iterator<Item = Jump> {
    Board::ENGLISH.jumps(pegs).map(Jump::from)
}

/// Pegs for holes and holes for pegs. If `p` leads to `q`, the complement of `q` leads to that of `p`.
#[inline(always)]
pub fn complement(pegs: u64) -> u64 {
    pegs ^ HOLES.0
}

/// The image under one of the eight symmetries; 0 is the identity.
pub fn image(pegs: u64, symmetry: usize) -> u64 {
    let flip = |coordinate, wanted| if symmetry & wanted == 0 { coordinate } else { Square::SIDE - 1 - coordinate };
    let moved = |hole: Square| {
        let (file, rank) = (flip(hole.file(), 1), flip(hole.rank(), 2));
        1 << if symmetry & 4 == 0 { rank * 8 + file } else { file * 8 + rank }
    };
    Squares(pegs).map(moved).sum()
}

/// One of the 16 position classes. No jump leaves a class, since any three holes in a row cancel out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class(u8);

impl Class {
    /// The class of every level of the 33 holes, and the only one that can finish in the centre.
    pub const CENTRE: Self = Self(0b0101);

    pub fn of(pegs: u64) -> Self {
        let colour = |diagonal: u8| diagonal % 3 + 1;
        let code = |hole: Square| colour(hole.file() + hole.rank()) << 2 | colour(hole.file() + 2 * hole.rank());
        Self(Squares(pegs).fold(0, |class, hole| class ^ code(hole)))
    }

    /// Whether it is the class of no pegs on the triangle, whose third direction keeps only the low half of a class.
    pub fn is_empty_on_the_triangle(self) -> bool {
        self.0 & 0b11 == 0
    }

    /// The fewest pegs, at least one, that make a position of this class within `holes`.
    pub fn fewest_pegs_in(self, holes: Squares) -> usize {
        let mut fewest = [holes.len(); 16];
        for Self(code) in holes.map(|hole| Self::of(hole.bit())) {
            let without = fewest;
            fewest = array::from_fn(|class| without[class].min(without[class ^ usize::from(code)] + 1));
            fewest[usize::from(code)] = 1;
        }
        fewest[usize::from(self.0)]
    }
}
