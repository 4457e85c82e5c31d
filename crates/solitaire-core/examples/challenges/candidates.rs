//! Starts and goals for each chapter. Most are made by jumping backwards from the goal, so they can be solved.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use solitaire_core::coach::Chapter;
use solitaire_core::peg::{Board, Position};
use solitaire_core::{Square, Squares};

use crate::measure::jumps;

/// The shapes to leave, which are the same in a mirror.
const SHAPES: &[&str] = &[
    "c4 e4",
    "d3 d4 d5",
    "c4 d4 e4",
    "b4 d4 f4",
    "c3 e3 d5",
    "c4 e4 d3 d5",
    "c3 e3 c5 e5",
    "c5 d5 e5 d4",
    "b4 f4 d2 d6",
    "c4 d4 e4 d3 d5",
    "c3 e3 d4 c5 e5",
    "c5 d5 e5 d4 d3",
    "b4 c4 d4 e4 f4",
    "b5 c4 d3 e4 f5",
    "c4 c3 d3 e3 e4",
    "b3 c4 d5 e4 f3 d3",
    "c3 c4 c5 d4 e3 e4 e5",
    "c3 d3 e3 c4 e4 c5 d5 e5",
];

/// A start and its goal.
pub type Candidate = (Position, Position);

/// A candidate with so many jumps, and with the shape that `index` picks if it has one; `None` if this try fails.
pub fn candidate(chapter: Chapter, index: usize, length: usize, random: &mut Pcg32) -> Option<Candidate> {
    let board = match chapter {
        Chapter::Home => return full_board(length + 2, random),
        Chapter::Triangle => Board::TRIANGLE,
        Chapter::European => Board::EUROPEAN,
        _ => Board::ENGLISH,
    };
    let shape = match chapter {
        Chapter::Shape => Some(index % SHAPES.len()),
        Chapter::European if index % 4 == 3 => Some(index / 4 % SHAPES.len()),
        _ => None,
    };
    let pegs = match shape {
        Some(shape) => SHAPES[shape].split(' ').map(|cell| cell.parse::<Square>().ok()).collect::<Option<_>>()?,
        None => pick(board.holes(), random)?.into(),
    };
    let goal = Position::on(board, pegs).ok()?;
    let last_sweep = if chapter == Chapter::LongSweep { long_sweep(length) } else { 0 };
    let start = walk_back(goal, length, last_sweep, random)?;
    // The European board's own four holes should matter.
    let uses_board = board != Board::EUROPEAN || !(start.pegs() - Board::ENGLISH.holes()).is_empty();
    (is_connected(start.pegs()) && uses_board).then_some((start, goal))
}

/// How long a final sweep must be to count as long, in a line of so many jumps.
pub fn long_sweep(length: usize) -> usize {
    length.div_ceil(2).max(4)
}

/// A position that leads to `goal` in so many jumps, of which the last `last_sweep` are by one peg.
fn walk_back(goal: Position, length: usize, last_sweep: usize, random: &mut Pcg32) -> Option<Position> {
    // A jump backwards is a jump of the complement.
    let complement = |position: Position| Position::on(goal.board(), goal.board().holes() - position.pegs()).ok();
    let mut position = complement(goal)?;
    let mut mover = None;
    for step in 0..length {
        let allowed = jumps(position).filter(|(jump, _)| step >= last_sweep || mover.is_none_or(|at| jump.to() == at));
        let (jump, before) = pick(allowed.collect::<Vec<_>>().into_iter(), random)?;
        mover = Some(jump.from());
        position = before;
    }
    complement(position)
}

/// A board of about so many holes, the same in a mirror, which is full but for the hole to end in.
fn full_board(size: usize, random: &mut Pcg32) -> Option<Candidate> {
    let mut holes = Squares::from(Square::CENTRE);
    while holes.len() < size {
        let (files, ranks) = pick([(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter(), random)?;
        if let Some(added) = pick(holes, random)?.offset(files, ranks) {
            holes = holes | added.into() | added.mirrored().into();
        }
    }
    let ranks = || holes.map(|hole| hole.rank() as i8);
    let off_centre = (ranks().min()? + ranks().max()?) / 2 - 3;
    let board = Board::new(holes.filter_map(|hole| hole.offset(0, -off_centre)).collect()).ok()?;
    // Only where each diagonal colouring covers the board evenly can a start lead to its complement.
    let is_even = |slope: u8| {
        let count = |colour| board.holes().filter(|hole| (hole.file() + slope * hole.rank()) % 3 == colour).count() % 2;
        count(0) == count(1) && count(1) == count(2)
    };
    let home = Squares::from(pick(board.holes(), random)?);
    let candidate = (Position::on(board, board.holes() - home).ok()?, Position::on(board, home).ok()?);
    (is_even(1) && is_even(2)).then_some(candidate)
}

/// Whether the pegs make one group, counting those that touch at a corner.
fn is_connected(pegs: Squares) -> bool {
    let touch = |a: Square, b: Square| a.file().abs_diff(b.file()) <= 1 && a.rank().abs_diff(b.rank()) <= 1;
    let mut group: Squares = pegs.take(1).collect();
    while let Some(next) = (pegs - group).find(|&peg| group.into_iter().any(|member| touch(member, peg))) {
        group = group | next.into();
    }
    group == pegs
}

fn pick<T>(mut choices: impl ExactSizeIterator<Item = T>, random: &mut Pcg32) -> Option<T> {
    choices.nth((random.next_u32() as usize).checked_rem(choices.len())?)
}

/// What a start has in common with its images under every rotation, reflection and shift, and with no other. On the
/// 33 and the 37 holes only the pegs count.
pub fn likeness(start: Position) -> Vec<(i8, i8, bool)> {
    let is_triangle = start.board() == Board::TRIANGLE;
    let is_named = [Board::ENGLISH, Board::EUROPEAN].contains(&start.board());
    let cells = if is_named { start.pegs() } else { start.board().holes() };
    let image = |symmetry: usize| {
        let moved = |cell: Square| {
            let (x, y) = (cell.file() as i8, cell.rank() as i8);
            let z = 4 - x - y;
            let (x, y) = if is_triangle {
                [(x, y), (y, x), (x, z), (z, x), (y, z), (z, y)][symmetry % 6]
            } else {
                [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)][symmetry]
            };
            (x, y, start.pegs().contains(cell))
        };
        let mut points: Vec<_> = cells.map(moved).collect();
        points.sort_unstable();
        let (left, bottom, _) = points[0];
        points.into_iter().map(|(x, y, has_peg)| (x - left, y - bottom, has_peg)).collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}
