//! A position that is being set up. It may be impossible, so it is no game until it is played or analysed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use solitaire_assets::BoardGeometry;
use solitaire_core::checkers::{self, Side};
use solitaire_core::peg::{self, Board};
use solitaire_core::{Game, GoalError, Kind, Name, Opponent, Piece, Position, PositionError, Setup, Square, Squares};

/// What choosing a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    /// Fills every other hole.
    StartingHole,
    /// Adds a hole, or removes it.
    Hole,
    /// Adds a hole to the goal, or takes it out.
    Goal,
    // Each of these puts its piece there, or takes it off.
    Peg,
    RedMan,
    RedKing,
    BlackMan,
    BlackKing,
}

impl Tool {
    const PIECES: [(Self, Piece); 5] = [
        (Self::Peg, Piece::Peg),
        (Self::RedMan, Piece::Man(Side::Red)),
        (Self::RedKing, Piece::King(Side::Red)),
        (Self::BlackMan, Piece::Man(Side::Black)),
        (Self::BlackKing, Piece::King(Side::Black)),
    ];

    fn piece(self) -> Option<Piece> {
        Self::PIECES.iter().find(|&&(tool, _)| tool == self).map(|&(_, piece)| piece)
    }

    fn for_piece(wanted: Piece) -> Option<Self> {
        Self::PIECES.iter().find(|&&(_, piece)| piece == wanted).map(|&(tool, _)| tool)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Checkers,
    Triangle,
    /// Any set of holes on the square grid.
    Holes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "SavedDraft", from = "SavedDraft")]
pub struct Draft {
    shape: Shape,
    /// Every cell, in checkers.
    holes: Squares,
    pub pieces: BTreeMap<Square, Piece>,
    /// The holes that are to hold a peg at the end; none if there is no goal.
    pub goal: Squares,
    pub turn: Side,
    pub tool: Tool,
}

impl Draft {
    pub fn new(from: Position) -> Self {
        let pieces = from.occupied().filter_map(|cell| Some((cell, from.piece_at(cell)?))).collect();
        let holes = from.cells();
        let goal = Squares::default();
        match from {
            Position::Checkers(position) => {
                Self { shape: Shape::Checkers, holes, pieces, goal, turn: position.turn(), tool: Tool::RedMan }
            }
            Position::Peg(position) => {
                let shape = if position.board() == Board::TRIANGLE { Shape::Triangle } else { Shape::Holes };
                let has_one_hole = from.occupied().len() + 1 == holes.len();
                Self {
                    shape,
                    holes,
                    pieces,
                    goal,
                    turn: Side::Red,
                    tool: if has_one_hole { Tool::StartingHole } else { Tool::Peg },
                }
            }
        }
    }

    pub fn kind(&self) -> Kind {
        if self.shape == Shape::Checkers { Kind::Checkers } else { Kind::Peg }
    }

    pub fn geometry(&self) -> BoardGeometry {
        match self.shape {
            Shape::Checkers => BoardGeometry::Checkers,
            Shape::Triangle => BoardGeometry::Triangle,
            Shape::Holes => Board::new(self.holes).map_or(BoardGeometry::Square(self.holes), BoardGeometry::with_holes),
        }
    }

    /// The tools that work on this board.
    pub fn tools(&self) -> &'static [Tool] {
        match self.shape {
            Shape::Checkers => &[Tool::RedMan, Tool::RedKing, Tool::BlackMan, Tool::BlackKing],
            Shape::Triangle => &[Tool::StartingHole, Tool::Peg, Tool::Goal],
            Shape::Holes => &[Tool::StartingHole, Tool::Peg, Tool::Hole, Tool::Goal],
        }
    }

    /// The cells on which the tool works.
    pub fn cells(&self) -> Squares {
        if self.tool == Tool::Hole { Square::all().collect() } else { self.holes }
    }

    /// Where the tool could add a hole.
    pub fn gaps(&self) -> Squares {
        self.cells() - self.holes
    }

    pub fn position(&self) -> Result<Position, PositionError> {
        let occupied = self.cells_with(|_| true);
        match self.shape {
            Shape::Checkers => {
                let red = self.cells_with(|piece| matches!(piece, Piece::Man(Side::Red) | Piece::King(Side::Red)));
                let kings = self.cells_with(|piece| matches!(piece, Piece::King(_)));
                checkers::Position::new(red, occupied - red, kings, self.turn).map(Position::Checkers)
            }
            Shape::Triangle => peg::Position::on(Board::TRIANGLE, occupied).map(Position::Peg),
            Shape::Holes => peg::Position::on(Board::new(self.holes)?, occupied).map(Position::Peg),
        }
    }

    /// The set-up of a game from this position to the goal, if it is a peg position that has one.
    pub fn challenge(&self) -> Option<Result<Setup, GoalError>> {
        let Ok(Position::Peg(start)) = self.position() else { return None };
        let goal = peg::Position::on(start.board(), self.goal).ok()?;
        Some(Setup::peg_with_goal(start, goal))
    }

    /// Whether it is a position in which there is a move.
    pub fn is_playable(&self) -> bool {
        self.position().is_ok_and(|position| match position {
            Position::Checkers(start) => !Game::new(Setup::against(Opponent::Friend, start), Name::default()).is_over(),
            Position::Peg(start) => start.ending().is_none(),
        })
    }

    pub fn use_tool(&mut self, cell: Square) {
        if let Some(piece) = self.tool.piece() {
            if self.pieces.insert(cell, piece) == Some(piece) {
                self.pieces.remove(&cell);
            }
        } else if self.tool == Tool::StartingHole {
            self.pieces = (self.holes - cell.into()).map(|hole| (hole, Piece::Peg)).collect();
        } else if self.tool == Tool::Goal {
            self.goal = self.goal ^ cell.into();
        } else {
            self.pieces.remove(&cell);
            self.goal = self.goal - cell.into();
            self.holes = self.holes ^ cell.into();
        }
    }

    fn cells_with(&self, is_wanted: fn(Piece) -> bool) -> Squares {
        self.pieces.iter().filter(|&(_, &piece)| is_wanted(piece)).map(|(&cell, _)| cell).collect()
    }
}

/// A draft as it is stored.
#[derive(Serialize, Deserialize)]
struct SavedDraft {
    shape: Shape,
    holes: Vec<Square>,
    /// Each piece is named by the tool that puts it.
    pieces: Vec<(Square, Tool)>,
    #[serde(default)]
    goal: Vec<Square>,
    is_blacks_turn: bool,
    tool: Tool,
}

impl From<Draft> for SavedDraft {
    fn from(draft: Draft) -> Self {
        Self {
            shape: draft.shape,
            holes: draft.holes.collect(),
            pieces: draft.pieces.iter().filter_map(|(&cell, &piece)| Some((cell, Tool::for_piece(piece)?))).collect(),
            goal: draft.goal.collect(),
            is_blacks_turn: draft.turn == Side::Black,
            tool: draft.tool,
        }
    }
}

impl From<SavedDraft> for Draft {
    fn from(saved: SavedDraft) -> Self {
        Self {
            shape: saved.shape,
            holes: saved.holes.into_iter().collect(),
            pieces: saved.pieces.into_iter().filter_map(|(cell, tool)| Some((cell, tool.piece()?))).collect(),
            goal: saved.goal.into_iter().collect(),
            turn: if saved.is_blacks_turn { Side::Black } else { Side::Red },
            tool: saved.tool,
        }
    }
}
