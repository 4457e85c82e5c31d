//! Setting up a position. The draft may be impossible, so it is no game until it is played or analysed.

use std::collections::BTreeMap;

use solitaire_assets::{BoardGeometry, Sound};
use solitaire_core::checkers::{self, CaptureRule, Side};
use solitaire_core::peg::{self, Board, Solution};
use solitaire_core::{Game, Name, Opponent, Piece, Position, PositionError, Setup, Square, Squares};

use super::{Edit, Mode, Model, Remark, Study, TaskHandle, Thinking, Tool};
use crate::task::{Answer, Task};

pub struct Editor {
    pub table: BoardGeometry,
    pub pieces: BTreeMap<Square, Piece>,
    pub turn: Side,
    pub tool: Tool,
    /// The best finish of a peg position, once it is known.
    pub solution: Option<Solution>,
    /// Every cell, in checkers.
    holes: Squares,
    search: Option<Thinking>,
}

impl Editor {
    fn new(from: Position) -> Self {
        let pieces = from.occupied().filter_map(|cell| Some((cell, from.piece_at(cell)?))).collect();
        let (turn, tool) = match from {
            Position::Checkers(position) => (position.turn(), Tool::Put(Piece::Man(Side::Red))),
            _ if from.occupied().len() + 1 == from.cells().len() => (Side::Red, Tool::StartingHole),
            _ => (Side::Red, Tool::Put(Piece::Peg)),
        };
        Self { table: BoardGeometry::of(from), pieces, turn, tool, solution: None, holes: from.cells(), search: None }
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
        let cells =
            |is: fn(Piece) -> bool| self.pieces.iter().filter(|&(_, &it)| is(it)).map(|(&cell, _)| cell).collect();
        let board = match self.table {
            BoardGeometry::Checkers => {
                let red = cells(|piece| matches!(piece, Piece::Man(Side::Red) | Piece::King(Side::Red)));
                let kings = cells(|piece| matches!(piece, Piece::King(_)));
                return checkers::Position::new(red, cells(|_| true) - red, kings, self.turn).map(Position::Checkers);
            }
            BoardGeometry::Triangle => Board::TRIANGLE,
            _ => Board::new(self.holes)?,
        };
        peg::Position::on(board, cells(|_| true)).map(Position::Peg)
    }

    /// Whether the draft is a position in which there is a move.
    pub fn is_playable(&self) -> bool {
        self.position().is_ok_and(|position| match position {
            Position::Checkers(start) => !Game::new(Setup::against(Opponent::Friend, start), Name::default()).is_over(),
            Position::Peg(start) => start.ending().is_none(),
        })
    }

    fn use_tool(&mut self, cell: Square) {
        match self.tool {
            Tool::Put(piece) if self.pieces.get(&cell) == Some(&piece) => _ = self.pieces.remove(&cell),
            Tool::Put(piece) => _ = self.pieces.insert(cell, piece),
            Tool::StartingHole => self.pieces = (self.holes - cell.into()).map(|hole| (hole, Piece::Peg)).collect(),
            Tool::Hole => {
                self.pieces.remove(&cell);
                self.holes = self.holes ^ cell.into();
                self.table =
                    Board::new(self.holes).map_or(BoardGeometry::Square(self.holes), BoardGeometry::with_holes);
            }
        }
    }
}

impl Model {
    pub(super) fn edit(&mut self, edit: Edit) {
        if edit == Edit::Begin {
            // The editor tells the best finish, which the ranked game must not know of itself.
            let from = if self.game().is_ranked() { self.game().setup().start() } else { self.game().position() };
            self.clear_board();
            self.mode = Mode::Editor(Box::new(Editor::new(from)));
        }
        let Mode::Editor(editor) = &mut self.mode else { return };
        match edit {
            Edit::Begin => {}
            Edit::Take(tool) => return editor.tool = tool,
            Edit::Cell(cell) if editor.cells().contains(cell) => {
                editor.use_tool(cell);
                self.sounds.push(Sound::Pick);
            }
            Edit::Cell(_) => return,
            Edit::Turn(side) => editor.turn = side,
            Edit::Clear => editor.pieces.clear(),
            Edit::Play => return self.drafted_game().into_iter().for_each(|game| self.propose(game)),
            Edit::Analyse => {
                self.drafted_game().into_iter().for_each(|game| self.view(game));
                return self.study(Study::Analyse);
            }
        }
        (editor.solution, editor.search) = (None, None);
        if let Ok(draft @ Position::Peg(position)) = editor.position() {
            if self.session.game().forbids_advice_on(draft) {
                self.remark = Some(Remark::StillRanked);
            } else {
                editor.search = Some(self.host.think(Task::Solve(position)));
            }
        }
    }

    /// A fresh game from the editor's position, against the present opponent.
    pub(super) fn drafted_game(&self) -> Option<Game> {
        let setup = match (self.mode.editor()?.position().ok()?, self.game().setup().opponent()) {
            (Position::Peg(start), _) => Setup::peg(start),
            (Position::Checkers(start), opponent) => {
                let start = start.with_rule(CaptureRule::optional_if(self.settings().optional_capture));
                let fixed =
                    |opponent| if let Opponent::Adaptive(now) = opponent { Opponent::Strength(now) } else { opponent };
                Setup::against(fixed(opponent?), start)
            }
        };
        let mut game = Game::new(setup, self.settings().player.clone());
        game.set_second_player(self.game().second_player().cloned().unwrap_or_default());
        Some(game)
    }

    pub(super) fn attend_to_editor(&mut self) {
        let Mode::Editor(editor) = &mut self.mode else { return };
        match TaskHandle::finish(&mut editor.search) {
            Some(Ok(Answer::Solution(solution))) => editor.solution = Some(solution),
            Some(Err(failure)) => self.remark = Some(Remark::Failed(failure)),
            _ => {}
        }
    }
}
