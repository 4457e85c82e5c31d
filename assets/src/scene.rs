//! Where the pieces lie on the [`BoardGeometry`], from one hop to the next.

use solitaire_core::checkers::Side;
use solitaire_core::{Game, Piece, Position, Square};

use crate::geometry::TRAY_OFFSET;
use crate::{BoardGeometry, Groove, Placed, Sprite};

/// Smaller, so that they do not pass for marbles in play.
const GROOVE_SCALE: f32 = 0.82;
const TRAY_PITCH: f32 = 0.535;
const TRAY_SCALE: f32 = 0.62;

/// One step or one jump of a piece: a double capture is two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// Where the piece leaves.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// What it is once it has landed.
    pub piece: Piece,
}

impl Hop {
    /// Every hop of a game, in order.
    pub fn all(game: &Game) -> Vec<Self> {
        let mut hops = Vec::new();
        for ((played, before), after) in game.moves().iter().zip(game.positions()).zip(game.positions().skip(1)) {
            let (from, landing, to) = (played.from(), played.first_landing(), played.to());
            if played.is_double() {
                hops.extend(before.piece_at(from).map(|piece| Self { from, to: landing, piece }));
            }
            let from = if played.is_double() { landing } else { from };
            hops.extend(after.piece_at(to).map(|piece| Self { from, to, piece }));
        }
        hops
    }

    /// The square that the piece passes over, if this is a jump.
    pub fn jumped(self) -> Option<Square> {
        let files = self.from.file() + self.to.file();
        let ranks = self.from.rank() + self.to.rank();
        if files.is_multiple_of(2) && ranks.is_multiple_of(2) { Square::new(files / 2, ranks / 2) } else { None }
    }
}

/// Every piece of a game, on the board or beside it. A piece keeps its index for the whole game.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    geometry: BoardGeometry,
    pieces: Vec<(Option<Square>, Placed)>,
    /// How many removed pieces lie in each half of the groove, or in each tray.
    removed: [u8; 2],
    /// How many marbles half of the groove takes.
    half: u8,
}

impl Scene {
    /// The pieces before the first move.
    pub fn new(start: Position) -> Self {
        let geometry = BoardGeometry::of(start);
        let half = start.cells().len() as u8 / 2;
        let place = |square| Some((Some(square), geometry.put(sprite_of(start.piece_at(square)?, square), square)));
        Self { geometry, pieces: start.occupied().filter_map(place).collect(), removed: [0; 2], half }
    }

    /// What the pieces lie on.
    pub fn geometry(&self) -> BoardGeometry {
        self.geometry
    }

    /// Each piece, with its square while it is on the board.
    pub fn pieces(&self) -> &[(Option<Square>, Placed)] {
        &self.pieces
    }

    /// The index of the piece on `square`.
    pub fn index_at(&self, square: Square) -> Option<usize> {
        self.pieces.iter().position(|(on, _)| *on == Some(square))
    }

    /// Moves a piece, and lays the one that it jumped in the groove or in its captor's tray.
    pub fn play(&mut self, hop: Hop) {
        if let Some(mover) = self.index_at(hop.from) {
            let sprite = checker(hop.piece).unwrap_or(self.pieces[mover].1.sprite);
            self.pieces[mover] = (Some(hop.to), self.geometry.put(sprite, hop.to));
        }
        if let Some(victim) = hop.jumped().and_then(|square| self.index_at(square)) {
            let placed = self.pieces[victim].1;
            let (at, scale) = match hop.piece {
                Piece::Peg => (self.next_in_groove(placed.at[0]), GROOVE_SCALE),
                Piece::Man(captor) | Piece::King(captor) => (self.next_in_tray(captor), TRAY_SCALE),
            };
            self.pieces[victim] = (None, Placed { at, scale, ..placed });
        }
    }

    /// Marbles gather at the bottom, each on the side that it came from while that side has room.
    fn next_in_groove(&mut self, from_x: f32) -> [f32; 2] {
        let [left, right] = self.removed;
        let goes_right = left == self.half || right < self.half && (from_x > 0.0 || from_x == 0.0 && right <= left);
        let place = Groove::PITCH * (self.take_place(goes_right) + 0.5);
        self.geometry.groove().point(if goes_right { place } else { -place })
    }

    fn next_in_tray(&mut self, captor: Side) -> [f32; 2] {
        let is_above = captor == Side::Black;
        [TRAY_PITCH * (self.take_place(is_above) - 6.5), if is_above { TRAY_OFFSET } else { -TRAY_OFFSET }]
    }

    fn take_place(&mut self, second_row: bool) -> f32 {
        let count = &mut self.removed[usize::from(second_row)];
        *count += 1;
        f32::from(*count - 1)
    }
}

/// The picture of a piece that begins on `square`. Marbles differ, so that a board looks filled by hand.
pub fn sprite_of(piece: Piece, square: Square) -> Sprite {
    let marbles = [Sprite::Marble1, Sprite::Marble2, Sprite::Marble3];
    checker(piece).unwrap_or(marbles[usize::from(square.file() + 2 * square.rank()) % 3])
}

fn checker(piece: Piece) -> Option<Sprite> {
    match piece {
        Piece::Peg => None,
        Piece::Man(Side::Red) => Some(Sprite::RedMan),
        Piece::Man(Side::Black) => Some(Sprite::BlackMan),
        Piece::King(Side::Red) => Some(Sprite::RedKing),
        Piece::King(Side::Black) => Some(Sprite::BlackKing),
    }
}
