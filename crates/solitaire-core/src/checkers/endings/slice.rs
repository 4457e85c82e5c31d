//! Numbering the positions that have a king.
//!
//! One king is set apart as the *rover*, and made red by swapping the sides if need be. The other pieces and the turn
//! are the *base*. One [`Cells`] holds a base's outcomes for every cell of the rover, so 49 positions are solved at once.

use super::outcome::{Cells, Outcome};
use crate::checkers::cells::number;
use crate::checkers::{CaptureRule, Position, Side};
use crate::grid::{Square, Squares};

/// The bases with these men, and so many kings besides the rover. Arrays are red's, then black's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slice {
    men: [u64; 2],
    kings: [u8; 2],
    rule: CaptureRule,
}

/// Where a position's outcome is kept.
#[derive(Clone, Copy)]
pub struct Place {
    pub slice: Slice,
    pub base: usize,
    pub rover: u64,
}

impl Place {
    /// The outcome for the side that has just moved, from those of the slice.
    pub fn look_up(self, cells: &[Cells]) -> Outcome {
        cells[self.base].at(self.rover)
    }
}

/// Where a position is kept: once for each king that could be the rover. They are those of the side with more kings.
#[inline]
pub fn places(position: Position) -> impl Iterator<Item = Place> {
    let kings = |position: Position, side| Squares(position.pieces(side).0 & position.kings);
    let is_blacks = kings(position, Side::Black).len() > kings(position, Side::Red).len();
    let position @ Position { own, foe, .. } = if is_blacks { position.with_sides_swapped() } else { position };
    kings(position, Side::Red).map(Square::bit).map(move |rover| {
        let (slice, base) =
            Slice::locate(Position { own: own & !rover, foe: foe & !rover, kings: position.kings ^ rover, ..position });
        Place { slice, base, rover }
    })
}

/// One of the [`places`] of a position that has a king.
#[inline]
pub fn place(position: Position) -> Place {
    places(position).next().expect("there is a king")
}

impl Slice {
    /// A base's slice, and its number there.
    pub fn locate(base: Position) -> (Self, usize) {
        let pieces = [base.pieces(Side::Red).0, base.pieces(Side::Black).0];
        let (men, kings) = (pieces.map(|all| all & !base.kings), pieces.map(|all| all & base.kings));
        let slice = Self { men, kings: kings.map(|kings| kings.count_ones() as u8), rule: base.rule };
        (slice, slice.pair(rank(kings[0]), rank(kings[1])) + base.turn as usize)
    }

    /// The number of the base with red to move whose kings have these ranks. The next has black to move.
    #[inline]
    pub fn pair(self, red: usize, black: usize) -> usize {
        2 * (red * choose(49, self.kings[1].into()) + black)
    }

    /// What red gets if the game ends within the slice.
    pub fn count(self) -> Outcome {
        let [red, black] = [0, 1].map(|side| self.men[side].count_ones() + u32::from(self.kings[side]));
        (red + 1).cmp(&black).into()
    }

    /// Every way to place a side's kings, by [`rank`].
    pub fn placements(self, side: Side) -> Vec<u64> {
        (0..self.kings[side as usize]).fold(vec![0], |fewer, _| {
            let topped =
                |top: Square| fewer.iter().take_while(move |&&rest| rest < top.bit()).map(move |rest| rest | top.bit());
            Square::all().flat_map(topped).collect()
        })
    }

    /// The base with these kings; `None` if two pieces would share a cell.
    pub fn base(self, red_kings: u64, black_kings: u64, turn: Side) -> Option<Position> {
        let (red, black, kings) = (self.men[0] | red_kings, self.men[1] | black_kings, red_kings | black_kings);
        let (own, foe) = if turn == Side::Red { (red, black) } else { (black, red) };
        let is_clear = red_kings & black_kings == 0 && (self.men[0] | self.men[1]) & kings == 0;
        is_clear.then_some(Position { own, foe, kings, turn, rule: self.rule })
    }
}

/// How many sets of as many cells are smaller, as numbers.
pub fn rank(cells: u64) -> usize {
    Squares(cells).enumerate().map(|(lower, cell)| choose(number(cell), lower + 1)).sum()
}

/// The binomial coefficient, for the three kings that a base has at the most: men may crown while the rover stays.
#[inline]
fn choose(among: usize, taken: usize) -> usize {
    let pairs = among * among.saturating_sub(1) / 2;
    [1, among, pairs, pairs * among.saturating_sub(2) / 3][taken]
}
