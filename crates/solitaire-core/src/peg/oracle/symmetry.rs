//! The rotations and reflections of any board, so that a search visits symmetric positions only once.

use std::array;

use crate::grid::{Square, Squares};
use crate::peg::Board;

/// The image of each set of pegs on each rank.
type Images = [[u64; 128]; Square::SIDE as usize];

/// Some symmetries of a board, less the identity.
pub struct Symmetries(Vec<Images>);

impl Symmetries {
    /// Those that leave these holes of the board as they are.
    pub fn keeping(board: Board, kept: Squares) -> Self {
        Self::keeping_each(board, &[kept])
    }

    /// Those that leave each of these sets of holes as it is.
    pub fn keeping_each(board: Board, kept: &[Squares]) -> Self {
        let holes = board.holes();
        let image = |cells: Squares, symmetry| cells.filter_map(|cell| moved(board, cell, symmetry)).collect();
        let keeps = |&symmetry: &usize| kept.iter().chain([&holes]).all(|&cells| cells == image(cells, symmetry));
        let images = |symmetry| {
            array::from_fn(|rank| {
                array::from_fn(|pegs| image(Squares((pegs as u64) << (8 * rank)) & holes, symmetry).0)
            })
        };
        Self((1..8).filter(keeps).map(images).collect())
    }

    /// The least of a position and its images, which stands for them all.
    #[inline(always)]
    pub fn canonical(&self, pegs: u64) -> u64 {
        self.0.iter().map(|images| image(images, pegs)).fold(pegs, u64::min)
    }

    /// Like [`canonical`](Self::canonical), and where that takes the `marked` holes.
    #[inline(always)]
    pub fn canonical_with(&self, pegs: u64, marked: u64) -> (u64, u64) {
        let mut least = (pegs, marked);
        for images in &self.0 {
            let moved = image(images, pegs);
            if moved <= least.0 {
                least = least.min((moved, image(images, marked)));
            }
        }
        least
    }
}

#[inline(always)]
fn image(images: &Images, pegs: u64) -> u64 {
    images.iter().zip(pegs.to_le_bytes()).map(|(images, rank)| images[usize::from(rank % 128)]).sum()
}

/// Where a symmetry of the triangle, or of the rectangle around any other board, takes a hole.
fn moved(board: Board, hole: Square, symmetry: usize) -> Option<Square> {
    let (file, rank) = (hole.file(), hole.rank());
    if board == Board::TRIANGLE {
        let third = 4 - file - rank;
        let orders = [(file, rank), (rank, file), (file, third), (third, file), (rank, third), (third, rank)];
        return orders.get(symmetry).and_then(|&(file, rank)| Square::new(file, rank));
    }
    let span = |coordinate: fn(Square) -> u8| {
        board.holes().map(coordinate).fold((u8::MAX, 0), |(low, high), at| (at.min(low), at.max(high)))
    };
    let (left, right) = span(Square::file);
    let (bottom, top) = span(Square::rank);
    let across = if symmetry & 1 == 0 { file - left } else { right - file };
    let up = if symmetry & 2 == 0 { rank - bottom } else { top - rank };
    if symmetry & 4 == 0 { Square::new(left + across, bottom + up) } else { Square::new(left + up, bottom + across) }
}
