//! A checkers position.

use super::Side;
use crate::grid::{BOARD, Move, PositionError, Squares};

/// Whether a side that can capture has to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaptureRule {
    /// The standard rule: capture if you can, and jump a second time if you can.
    #[default]
    Compulsory,
    /// The house rule: both jumps are a free choice.
    Optional,
}

impl CaptureRule {
    /// The house rule if a setting or a flag asks for it, else the standard one.
    pub fn optional_if(is_optional: bool) -> Self {
        if is_optional { Self::Optional } else { Self::Compulsory }
    }
}

/// The pieces, the side to move and the capture rule.
///
/// It is written as a PDN FEN with red as `W`, which leaves the rule out; a parsed position has the standard one.
///
/// ```
/// use solitaire_core::checkers::Position;
///
/// let position: Position = "W:Wc1:Bb2,d2,b4,d4".parse()?;
/// let mut moves: Vec<String> = position.legal_moves().iter().map(ToString::to_string).collect();
/// moves.sort();
/// assert_eq!(moves, ["c1xa3xc5", "c1xe3xc5"]);
/// # Ok::<(), solitaire_core::PositionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(super) own: u64,
    pub(super) foe: u64,
    pub(super) kings: u64,
    pub(super) turn: Side,
    pub(super) rule: CaptureRule,
}

impl Position {
    /// Fourteen men a side, red to move, under the standard rule.
    pub const START: Self =
        Self { own: 0x7f7f, foe: 0x7f7f << 40, kings: 0, turn: Side::Red, rule: CaptureRule::Compulsory };

    const MOST_PIECES: usize = 14;

    /// A set-up position under the standard rule. Of `kings`, only the occupied squares count.
    pub fn new(red: Squares, black: Squares, kings: Squares, turn: Side) -> Result<Self, PositionError> {
        let uncrowned = (red.0 & Side::Red.crowning_rank() | black.0 & Side::Black.crowning_rank()) & !kings.0;
        if let Some(square) = (red & black).next() {
            Err(PositionError::Twice(square))
        } else if let Some(square) = Squares(uncrowned).next() {
            Err(PositionError::Uncrowned(square))
        } else if red.len().max(black.len()) > Self::MOST_PIECES {
            Err(PositionError::TooMany)
        } else if red.is_empty() && black.is_empty() {
            Err(PositionError::Empty)
        } else {
            let (own, foe) = if turn == Side::Red { (red.0, black.0) } else { (black.0, red.0) };
            Ok(Self { own, foe, kings: kings.0 & (own | foe), turn, rule: CaptureRule::Compulsory })
        }
    }

    /// The same pieces under another capture rule.
    pub fn with_rule(self, rule: CaptureRule) -> Self {
        Self { rule, ..self }
    }

    /// The capture rule in force.
    pub fn rule(self) -> CaptureRule {
        self.rule
    }

    /// The side to move.
    pub fn turn(self) -> Side {
        self.turn
    }

    /// The men and kings of one side.
    pub fn pieces(self, side: Side) -> Squares {
        Squares(if side == self.turn { self.own } else { self.foe })
    }

    /// The kings of both sides.
    pub fn kings(self) -> Squares {
        Squares(self.kings)
    }

    /// The position's image in a left–right mirror.
    pub fn mirrored(self) -> Self {
        let mirror = |bits| Squares(bits).mirrored().0;
        Self { own: mirror(self.own), foe: mirror(self.foe), kings: mirror(self.kings), ..self }
    }

    /// The position after a move; `None` if it is not legal here. Only a [`Line`](super::Line) knows whether the game
    /// has ended.
    pub fn play(self, played: Move) -> Option<Self> {
        self.legal_moves().contains(&played).then(|| self.after(played))
    }

    /// How many more pieces `side` has than the other.
    pub(crate) fn lead(self, side: Side) -> i32 {
        self.pieces(side).len() as i32 - self.pieces(!side).len() as i32
    }

    /// The same pieces, with `side` to move.
    pub(crate) fn with_turn(self, side: Side) -> Self {
        Self { own: self.pieces(side).0, foe: self.pieces(!side).0, turn: side, ..self }
    }

    /// The same game with red in black's seat, and black in red's.
    #[inline]
    pub(super) fn with_sides_swapped(self) -> Self {
        let [own, foe, kings] = [self.own, self.foe, self.kings].map(|cells| Squares(cells).upside_down().0);
        Self { own, foe, kings, turn: !self.turn, ..self }
    }

    /// Whether a move brings the no-progress ending nearer.
    #[inline]
    pub(super) fn is_king_step(self, played: Move) -> bool {
        !played.is_jump() && self.kings().contains(played.from())
    }

    #[inline]
    pub(super) fn empty(self) -> u64 {
        BOARD & !(self.own | self.foe)
    }

    /// The position after `played`, which must be legal.
    #[inline]
    pub(crate) fn after(self, played: Move) -> Self {
        let from = played.from().bit();
        let to = played.to().bit();
        let removed = played.removed().0;
        let crowned = if self.kings & from != 0 { to } else { to & self.turn.crowning_rank() };
        Self {
            own: self.foe & !removed,
            foe: self.own ^ from ^ to,
            kings: self.kings & !(from | removed) | crowned,
            turn: !self.turn,
            rule: self.rule,
        }
    }
}
