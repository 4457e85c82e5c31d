//! A move and the play that follows it, with what can be read from that play.
//!
//! A *length* is a number of its moves, from the first on.

use crate::checkers::{Line, Position, Side};
use crate::{Move, Square, Squares};

/// A move that is being judged, and the moves after it.
pub struct Continuation {
    moves: Vec<Move>,
    /// The game before each move, and after the last.
    lines: Vec<Line>,
}

impl Continuation {
    /// The moves must be legal, and at least one.
    pub fn new(start: &Line, moves: &[Move]) -> Self {
        let mut continuation = Self { moves: Vec::new(), lines: vec![start.clone()] };
        for &played in moves {
            continuation.push(played);
        }
        continuation
    }

    pub fn push(&mut self, played: Move) {
        self.lines.push(self.line(self.len()).after(played));
        self.moves.push(played);
    }

    pub fn truncate(&mut self, length: usize) {
        self.moves.truncate(length);
        self.lines.truncate(length + 1);
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn line(&self, length: usize) -> &Line {
        &self.lines[length]
    }

    pub fn position(&self, length: usize) -> Position {
        self.lines[length].position()
    }

    /// The side whose move is being judged.
    pub fn mover(&self) -> Side {
        self.position(0).turn()
    }

    /// The lengths at which no exchange is under way. The whole length is one.
    pub fn quiet_lengths(&self) -> impl Iterator<Item = usize> {
        (1..=self.len()).filter(|&length| self.moves.get(length).is_none_or(|next| !next.is_jump()))
    }

    /// The first quiet length that is at least `least`, or else the whole length.
    pub fn quiet_from(&self, least: usize) -> usize {
        self.quiet_lengths().find(|&length| length >= least).unwrap_or(self.len())
    }

    /// How many pieces `side` has lost.
    pub fn losses(&self, side: Side, length: usize) -> u8 {
        (self.position(0).pieces(side).len() - self.position(length).pieces(side).len()) as u8
    }

    /// How many more pieces the mover has taken than lost.
    pub fn gain(&self, length: usize) -> i32 {
        self.position(length).lead(self.mover()) - self.position(0).lead(self.mover())
    }

    /// The length at which `side` has first crowned a man.
    pub fn crowning(&self, side: Side) -> Option<usize> {
        (1..=self.len()).find(|&length| {
            let played = self.moves[length - 1];
            let before = self.position(length - 1);
            let is_king_now = self.position(length).kings().contains(played.to());
            before.turn() == side && is_king_now && !before.kings().contains(played.from())
        })
    }

    /// Where the piece that is on `cell` at `length` stood at the earlier length `since`.
    pub fn origin(&self, cell: Square, length: usize, since: usize) -> Square {
        let moves = self.moves[since.min(length)..length].iter();
        moves.rfold(cell, |cell, played| if played.to() == cell { played.from() } else { cell })
    }

    /// The pieces that `side` has lost by `length`, on the cells where they stood at the length `since`.
    pub fn victims(&self, side: Side, length: usize, since: usize) -> impl Iterator<Item = Square> {
        let captures = (0..length).filter(move |&index| self.position(index).turn() != side);
        captures.flat_map(move |index| self.moves[index].removed().map(move |cell| self.origin(cell, index, since)))
    }

    /// The pieces of the mover that the other side threatens or takes, on the cells where they stood after the first move.
    pub fn attacked(&self, length: usize) -> Squares {
        let mover = self.mover();
        let at = |index: usize| {
            let captures = self.position(index).with_turn(!mover).legal_moves().into_iter();
            captures.flat_map(Move::removed).map(move |cell| self.origin(cell, index, 1))
        };
        (1..=length).flat_map(at).collect()
    }
}
