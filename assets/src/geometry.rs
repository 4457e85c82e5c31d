//! The boards, and where their cells lie.
//!
//! Lengths are in cells, the distance between neighbouring squares. The middle of the board is the origin, and y points
//! up.

use std::f32::consts::PI;

use solitaire_core::peg::Board;
use solitaire_core::{Position, Square, Squares};

use crate::Sprite;
use crate::inlay::inlay;

/// How far a checkers tray lies from the origin.
pub(crate) const TRAY_OFFSET: f32 = 4.52;
/// The height of a row of the triangle, whose holes are one cell apart every way.
const TRIANGLE_ROW: f32 = 0.866;

/// A sprite on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// The picture.
    pub sprite: Sprite,
    /// Its centre.
    pub at: [f32; 2],
    /// 1 is the sprite's own [size](Sprite::size).
    pub scale: f32,
}

/// The board that a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardGeometry {
    /// The 49 cells, and two trays.
    Checkers,
    /// The 33 holes.
    English,
    /// The 37 holes.
    European,
    /// The 15 holes, standing on their base.
    Triangle,
    /// A square board with these holes.
    Square(Squares),
}

impl BoardGeometry {
    /// The table that `position` stands on.
    pub fn of(position: Position) -> Self {
        if let Position::Peg(position) = position { Self::with_holes(position.board()) } else { Self::Checkers }
    }

    /// The table for a peg board.
    pub fn with_holes(board: Board) -> Self {
        match board {
            Board::ENGLISH => Self::English,
            Board::EUROPEAN => Self::European,
            Board::TRIANGLE => Self::Triangle,
            other => Self::Square(other.holes()),
        }
    }

    /// The centre of a square.
    pub fn centre(self, square: Square) -> [f32; 2] {
        let (file, rank) = (f32::from(square.file()), f32::from(square.rank()));
        match self {
            Self::Triangle => [file + rank / 2.0 - 2.0, (rank - 2.0) * TRIANGLE_ROW],
            _ => [file - 3.0, rank - 3.0],
        }
    }

    /// The square in which a point lies, whether or not it is in play.
    pub fn square_at(self, [x, y]: [f32; 2]) -> Option<Square> {
        if self != Self::Triangle {
            return Square::CENTRE.offset(x.round() as i8, y.round() as i8);
        }
        let rank = (y / TRIANGLE_ROW + 2.0).round();
        Square::new(0, 0)?.offset((x + 2.0 - rank / 2.0).round() as i8, rank as i8)
    }

    /// A sprite at its own size on a square.
    pub fn put(self, sprite: Sprite, square: Square) -> Placed {
        Placed { sprite, at: self.centre(square), scale: 1.0 }
    }

    /// The width and height of all that a game puts on the table, around the origin.
    pub fn extent(self) -> [f32; 2] {
        match self {
            Self::Checkers => [8.4, 10.1],
            Self::Triangle => [7.9, 7.5],
            Self::English | Self::European | Self::Square(_) => [9.8, 9.8],
        }
    }

    /// The board, and any holes that its picture lacks, with their inlay.
    pub fn board(self) -> Vec<Placed> {
        let (sprite, holes) = match self {
            Self::Checkers => (Sprite::CheckersBoard, Squares::default()),
            Self::English => (Sprite::PegBoard, Squares::default()),
            Self::European => (Sprite::EuropeanBoard, Squares::default()),
            Self::Triangle => (Sprite::TriangleBoard, Squares::default()),
            Self::Square(holes) => (Sprite::SquareBoard, holes),
        };
        let board = Placed { sprite, at: [0.0, 0.0], scale: 1.0 };
        [board].into_iter().chain(inlay(holes)).chain(holes.map(|hole| self.put(Sprite::PegHole, hole))).collect()
    }

    /// What lies under the pieces, the lowest first: the [board](Self::board), then any trays.
    pub fn furniture(self) -> Vec<Placed> {
        let mut furniture = self.board();
        if self == Self::Checkers {
            furniture.extend([TRAY_OFFSET, -TRAY_OFFSET].map(|y| Placed {
                sprite: Sprite::Tray,
                at: [0.0, y],
                scale: 1.0,
            }));
        }
        furniture
    }

    /// The letters of the files and the numbers of the ranks, each with its centre. On a peg board each lies next to
    /// the first hole of its line.
    pub fn labels(self) -> impl Iterator<Item = (char, [f32; 2])> {
        let (holes, gap) = match self {
            Self::Checkers => (Square::all(), 0.75),
            Self::English => (Board::ENGLISH.holes(), 0.62),
            Self::European => (Board::EUROPEAN.holes(), 0.62),
            Self::Triangle => (Board::TRIANGLE.holes(), 0.66),
            Self::Square(holes) => (holes, 0.68),
        };
        let beside = move |hole, [right, up]: [f32; 2]| {
            let [x, y] = self.centre(hole);
            [x + gap * right, y + gap * up]
        };
        (0..Square::SIDE).flat_map(move |index| {
            let mut file = holes.filter(|hole| hole.file() == index);
            // Removed marbles gather below a round board.
            let letter = match self {
                Self::Checkers | Self::Triangle => file.next().map(|lowest| beside(lowest, [0.0, -1.0])),
                _ => file.last().map(|highest| beside(highest, [0.0, 1.0])),
            };
            let number = holes.filter(|hole| hole.rank() == index).min().map(|leftmost| beside(leftmost, [-1.0, 0.0]));
            [(b'a', letter), (b'1', number)]
                .into_iter()
                .filter_map(move |(first, at)| Some((char::from(first + index), at?)))
        })
    }

    /// Where removed marbles lie on a peg board.
    pub fn groove(self) -> Groove {
        match self {
            Self::Square(_) => {
                Groove { depth: 4.15, radius: 1.08, legs: &[(3.07, PI / 2.0), (6.14, PI / 2.0), (3.07, 0.0)] }
            }
            Self::Triangle => Groove { depth: 2.812, radius: 1.08, legs: &[(2.0, PI * 2.0 / 3.0), (4.0, PI / 3.0)] },
            Self::English | Self::European | Self::Checkers => Groove { depth: 4.15, radius: 4.15, legs: &[(0.0, PI)] },
        }
    }
}

/// The channel around a peg board, where removed pegs lie. A place in it is given as the distance along it from its
/// bottom centre, negative to the left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Groove {
    /// How far below the origin it begins.
    depth: f32,
    /// That of its bends.
    radius: f32,
    /// The right half: each straight length, and the angle of the bend after it.
    legs: &'static [(f32, f32)],
}

impl Groove {
    /// The length that one marble takes.
    pub(crate) const PITCH: f32 = 0.6557;

    /// The point of the table at this place.
    pub fn point(self, place: f32) -> [f32; 2] {
        let (mut x, mut y, mut heading, mut left) = (0.0, -self.depth, 0.0_f32, place.abs());
        for &(straight, bend) in self.legs {
            let run = straight.min(left);
            let turn = bend.min((left - run) / self.radius);
            x += run * heading.cos() + self.radius * ((heading + turn).sin() - heading.sin());
            y += run * heading.sin() - self.radius * ((heading + turn).cos() - heading.cos());
            (heading, left) = (heading + turn, (left - run - turn * self.radius).max(0.0));
        }
        [x * place.signum(), y]
    }

    /// The place that is nearest to a point of the table.
    pub fn nearest(self, [x, y]: [f32; 2]) -> f32 {
        let distance = |&place: &f32| {
            let [at_x, at_y] = self.point(place);
            (at_x - x).hypot(at_y - y)
        };
        // These include each place where a marble rests.
        let places = (0..=48_u8).map(|halves| (f32::from(halves) * Self::PITCH / 2.0).copysign(x));
        places.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    }
}
