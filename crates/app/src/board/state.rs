//! What is on the board, as a plain value. An activity gives one, and the board knows nothing else of it.

use std::collections::BTreeMap;

use solitaire_assets::BoardGeometry;
use solitaire_core::{Entry, Game, Kind, Move, Piece, Square, Squares};

/// The board as it should be seen.
pub struct Board<'a> {
    pub geometry: BoardGeometry,
    pub pieces: Pieces<'a>,
    /// The cells that can be chosen.
    pub cells: Squares,
    /// The move that is being entered.
    pub entry: Option<Entry>,
    /// Whether the entry's peg was not picked, but is still in hand from its last jump.
    pub is_chained: bool,
    /// Whether Black is at the bottom.
    pub is_turned: bool,
    /// Whether the machine plays Black. The player cannot foresee its moves, so they are shown more slowly.
    pub has_machine: bool,
    pub marks: Vec<Mark>,
}

pub enum Pieces<'a> {
    /// Those of a game, which move from one position to the next.
    Game(&'a Game),
    /// Those of the editor, which appear and vanish.
    Draft(&'a BTreeMap<Square, Piece>),
}

/// Something that is pointed out on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// Where the last move began and ended; in checkers also its path, and what it took.
    LastMove,
    Selected(Square),
    /// The selected piece can land here.
    Target(Square),
    /// A landing that keeps the best finish.
    Keeps(Square),
    /// A landing that loses it.
    Loses(Square),
    MustCapture(Square),
    Hint(Square),
    Refused(Square),
    /// The keyboard's place.
    Cursor(Square),
    /// The editor could add a hole here.
    Gap(Square),
    /// The goal of a draft. That of a game needs no mark.
    Goal(Squares),
    Arrow(Move),
    /// A faint arrow with a cross on it.
    CrossedOut(Move),
    /// The cells that show why a review marks a move.
    Cause(Squares),
    /// The pegs that a lesson clears together, with their place in its plan.
    Block {
        cells: Squares,
        number: Option<usize>,
        is_current: bool,
    },
    /// A block's spare peg, or the hole that it has left.
    Spare(Square),
}

impl<'a> Board<'a> {
    /// A game's board with nothing selected or marked.
    pub fn of(game: &'a Game) -> Self {
        Self {
            geometry: BoardGeometry::of(game.position()),
            pieces: Pieces::Game(game),
            cells: game.position().cells(),
            entry: None,
            is_chained: false,
            is_turned: false,
            has_machine: true,
            marks: Vec::new(),
        }
    }

    pub fn kind(&self) -> Kind {
        if self.geometry == BoardGeometry::Checkers { Kind::Checkers } else { Kind::Peg }
    }

    pub fn game(&self) -> Option<&'a Game> {
        match self.pieces {
            Pieces::Game(game) => Some(game),
            Pieces::Draft(_) => None,
        }
    }

    pub fn piece_at(&self, cell: Square) -> Option<Piece> {
        match self.pieces {
            Pieces::Game(game) => game.position().piece_at(cell),
            Pieces::Draft(pieces) => pieces.get(&cell).copied(),
        }
    }

    /// The holes that are to hold a peg at the end.
    pub fn goal(&self) -> Squares {
        let marked = self.marks.iter().find_map(|mark| if let Mark::Goal(holes) = *mark { Some(holes) } else { None });
        marked.or_else(|| Some(self.game()?.setup().goal()?.pegs())).unwrap_or_default()
    }

    /// Whether the piece in hand is on `cell`.
    pub fn is_selected(&self, cell: Square) -> bool {
        self.entry.is_some_and(|entry| entry.at() == cell)
    }

    /// What turns a place of the scene into one on the screen, and back: −1 while the board is turned, else 1.
    pub fn facing(&self) -> f32 {
        if self.is_turned { -1.0 } else { 1.0 }
    }
}
