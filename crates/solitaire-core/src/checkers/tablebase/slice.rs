//! Indexes the positions that have a king.
//!
//! One king is set apart as the *free king*, and made red by swapping the sides if need be. The other pieces and the
//! turn are the *base* position. One [`CellOutcomes`] holds a base's outcomes for every cell of the free king, so 49
//! positions are solved at once.

use super::outcome::{CellOutcomes, Outcome};
use crate::checkers::cells::dense_index;
use crate::checkers::{CaptureRule, Position, Side};
use crate::grid::{Square, Squares};

/// The bases with these men, and this many kings besides the free king. Arrays are red's, then black's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slice {
    men: [u64; 2],
    kings: [u8; 2],
    rule: CaptureRule,
}

/// Where a position's outcome is kept.
#[derive(Clone, Copy)]
pub struct Location {
    pub slice: Slice,
    /// The index of the base within the slice.
    pub base: usize,
    /// The free king's cell, as a bit.
    pub free_king: u64,
}

impl Location {
    /// Every location of a position: one for each king that could be the free king. They are those of the side with
    /// more kings.
    #[inline]
    pub fn all(position: Position) -> impl Iterator<Item = Self> {
        let kings = |position: Position, side| Squares(position.pieces(side).0 & position.kings);
        let black_has_more = kings(position, Side::Black).len() > kings(position, Side::Red).len();
        let position = if black_has_more { position.with_sides_swapped() } else { position };
        kings(position, Side::Red).map(Square::bit).map(move |free_king| {
            let (slice, base) = Slice::locate(Position {
                own: position.own & !free_king,
                foe: position.foe & !free_king,
                kings: position.kings ^ free_king,
                ..position
            });
            Self { slice, base, free_king }
        })
    }

    /// The first location of a position that has a king.
    #[inline]
    pub fn of(position: Position) -> Self {
        Self::all(position).next().expect("there is a king")
    }

    /// The outcome for the side that has just moved, given the outcomes of the whole slice.
    pub fn look_up(self, outcomes: &[CellOutcomes]) -> Outcome {
        outcomes[self.base].at(self.free_king)
    }
}

impl Slice {
    /// A base's slice, and its index there.
    pub fn locate(base: Position) -> (Self, usize) {
        let pieces = [base.pieces(Side::Red).0, base.pieces(Side::Black).0];
        let men = pieces.map(|all| all & !base.kings);
        let kings = pieces.map(|all| all & base.kings);
        let slice = Self { men, kings: kings.map(|kings| kings.count_ones() as u8), rule: base.rule };
        (slice, slice.base_index(placement_index(kings[0]), placement_index(kings[1])) + base.turn as usize)
    }

    /// The index of the base with red to move, given each side's [`placement_index`]. The next has black to move.
    #[inline]
    pub fn base_index(self, red: usize, black: usize) -> usize {
        2 * (red * choose(49, self.kings[1].into()) + black)
    }

    /// What red gets if the game ends within the slice.
    pub fn outcome_by_piece_count(self) -> Outcome {
        let [red, black] = [0, 1].map(|side| self.men[side].count_ones() + u32::from(self.kings[side]));
        // The free king is red's too.
        (red + 1).cmp(&black).into()
    }

    /// Every way to place a side's kings, in the order of [`placement_index`].
    pub fn placements(self, side: Side) -> Vec<u64> {
        let mut placements = vec![0];
        for _ in 0..self.kings[side as usize] {
            // One more king, on a higher cell than all the others.
            let mut extended = Vec::new();
            for highest in Square::all().map(Square::bit) {
                let below = placements.iter().take_while(|&&others| others < highest);
                extended.extend(below.map(|others| others | highest));
            }
            placements = extended;
        }
        placements
    }

    /// The base with these kings; `None` if two pieces would share a cell.
    pub fn base(self, red_kings: u64, black_kings: u64, turn: Side) -> Option<Position> {
        let red = self.men[0] | red_kings;
        let black = self.men[1] | black_kings;
        let kings = red_kings | black_kings;
        let (own, foe) = if turn == Side::Red { (red, black) } else { (black, red) };
        let is_clear = red_kings & black_kings == 0 && (self.men[0] | self.men[1]) & kings == 0;
        is_clear.then_some(Position { own, foe, kings, turn, rule: self.rule })
    }
}

/// The index of a set of cells among all sets of its size, in the combinatorial number system.
pub fn placement_index(cells: u64) -> usize {
    Squares(cells).enumerate().map(|(lower, cell)| choose(dense_index(cell), lower + 1)).sum()
}

/// The binomial coefficient, for `taken` up to 3: a base has at most three kings.
#[inline]
fn choose(among: usize, taken: usize) -> usize {
    let pairs = among * among.saturating_sub(1) / 2;
    [1, among, pairs, pairs * among.saturating_sub(2) / 3][taken]
}
