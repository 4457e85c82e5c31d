//! Positions that can be solved, made by jumping backwards from one peg.
//!
//! Players share seeds, and a save holds its seed, so no release may change what a seed gives.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::geometry::CENTRE;
use super::{Board, Position};
use crate::grid::{Square, Squares, shift};

/// How many pegs a puzzle may have. Nearer to 32, almost every walk from the centre is blocked too early.
pub const PUZZLE_PEGS: RangeInclusive<u8> = 4..=24;

/// How large a generated board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardSize {
    /// 16 to 19 holes.
    Small,
    /// 24 to 27 holes.
    Medium,
    /// 32 to 35 holes.
    Large,
}

impl BoardSize {
    /// Every size, the smallest first.
    pub const ALL: &[Self] = &[Self::Small, Self::Medium, Self::Large];

    /// The size's stable name, such as `small`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
        }
    }

    /// The size of a generated board, by its number of holes; `None` if no generated board is like it.
    pub fn of(board: Board) -> Option<Self> {
        if board == Board::ENGLISH {
            return None;
        }
        let fits = |size: &Self| (size.fewest_holes()..size.fewest_holes() + 4).contains(&board.holes().len());
        Self::ALL.iter().copied().find(fits)
    }

    fn fewest_holes(self) -> usize {
        match self {
            Self::Small => 16,
            Self::Medium => 24,
            Self::Large => 32,
        }
    }
}

/// The position of `pegs` pegs on the 33 holes that `seed` names, if a puzzle may have that many.
pub(crate) fn scramble(seed: u64, pegs: u8) -> Option<Position> {
    if !PUZZLE_PEGS.contains(&pegs) {
        return None;
    }
    let mut random = Pcg32::new(seed, pegs.into());
    let mut placed = CENTRE;
    while placed.count_ones() < pegs.into() {
        placed = jumped_back(Board::ENGLISH, placed, &mut random).unwrap_or(CENTRE);
    }
    Position::new(Squares(placed)).ok()
}

/// The board that `seed` names, with pegs in at least three quarters of its holes.
pub(crate) fn generate(seed: u64, size: BoardSize) -> Position {
    const WALKS: usize = 200;
    let mut random = Pcg32::new(seed, 100 + size.fewest_holes() as u64);
    loop {
        let board = shape(size, &mut random);
        let walks = (0..WALKS).map(|_| walk_back(board, &mut random));
        // A hole that no line needs would only be in the way.
        let fullest = walks.filter(|&(_, used)| used == board.holes().0).max_by_key(|(pegs, _)| pegs.count_ones());
        if let Some(position) = fullest.and_then(|(pegs, _)| Position::on(board, Squares(pegs)).ok())
            && 4 * position.pegs().len() >= 3 * board.holes().len()
            && board != Board::ENGLISH
        {
            return position;
        }
    }
}

/// A shape that grows from the centre, the same on the left as on the right, and sometimes above as below.
fn shape(size: BoardSize, random: &mut Pcg32) -> Board {
    let mut holes = Squares(CENTRE);
    let has_two_mirrors = random.next_u32().is_multiple_of(3);
    while holes.len() < size.fewest_holes() {
        let beside = Squares([1, -1, 8, -8].into_iter().fold(0, |all, way| all | shift(holes.0, way))) - holes;
        holes = holes | pick(beside, random).unwrap_or(Square::CENTRE).into();
        holes = holes | holes.mirrored();
        if has_two_mirrors {
            holes = holes | holes.upside_down();
        }
    }
    let [below, above] = [holes, holes.upside_down()].map(|holes| holes.0.trailing_zeros() / 8);
    let centred = holes.0 >> (8 * below) << (8 * ((below + above) / 2));
    Board::new(Squares(centred)).expect("a shape has holes")
}

/// Jumps backwards from some hole until that is blocked. Returns the pegs, and the holes that have held one.
fn walk_back(board: Board, random: &mut Pcg32) -> (u64, u64) {
    let last = pick(board.holes(), random).map(Square::bit);
    let positions = std::iter::successors(last, |&pegs| jumped_back(board, pegs, random));
    positions.fold((0, 0), |(_, used), pegs| (pegs, used | pegs))
}

/// Some position from which one jump gives `pegs`.
fn jumped_back(board: Board, pegs: u64, random: &mut Pcg32) -> Option<u64> {
    let backwards: Vec<_> = board.jumps_before(pegs).collect();
    pick(backwards.into_iter(), random).map(|jump| pegs ^ jump.touched())
}

fn pick<T>(mut choices: impl ExactSizeIterator<Item = T>, random: &mut Pcg32) -> Option<T> {
    choices.nth((random.next_u32() as usize).checked_rem(choices.len())?)
}
