//! A mouse or a finger on the board: clicking and dragging pieces. Places are in cells from the board's middle.

use glam::Vec2;
use solitaire_core::Square;

use crate::intent::Intent;
use crate::model::Model;

/// How far a pressed piece must be moved before it follows the pointer.
const DRAG_THRESHOLD: f32 = 0.15;

/// The hold on a piece, from the press to the release.
pub struct Drag {
    cell: Square,
    pressed_at: Vec2,
    at: Vec2,
    /// The piece was already selected, so a plain click on it is its second.
    was_selected: bool,
    has_moved: bool,
    facing: f32,
}

impl Drag {
    /// Presses on the board. There is a hold if that leaves a piece under the pointer selected.
    pub fn press(model: &mut Model, at: Vec2) -> Option<Self> {
        let board = model.board();
        let facing = board.facing();
        let at = at * facing;
        let cell = cell_at(model, at)?;
        let was_selected = board.is_selected(cell) && !board.is_chained;
        model.cursor = None;
        if !was_selected {
            model.apply(Intent::Cell(cell));
        }
        model.board().is_selected(cell).then_some(Self {
            cell,
            pressed_at: at,
            at,
            was_selected,
            has_moved: false,
            facing,
        })
    }

    /// The pointer has moved.
    pub fn move_to(&mut self, at: Vec2) {
        self.at = at * self.facing;
        self.has_moved |= self.at.distance(self.pressed_at) > DRAG_THRESHOLD;
    }

    /// Where the piece is being carried.
    pub fn carried(&self, model: &Model) -> Option<Vec2> {
        (self.has_moved && model.board().is_selected(self.cell) && model.dialog_style().is_none()).then_some(self.at)
    }

    /// Lets go of the piece.
    pub fn release(self, model: &mut Model) {
        // The machine may have taken the piece meanwhile, or a key may have moved it.
        if !model.board().is_selected(self.cell) {
            return;
        }
        match cell_at(model, self.at) {
            Some(target) if self.has_moved && target != self.cell => model.apply(Intent::Drop(target)),
            Some(_) if self.was_selected && !self.has_moved => model.apply(Intent::Cell(self.cell)),
            _ => {}
        }
    }
}

fn cell_at(model: &Model, at: Vec2) -> Option<Square> {
    let board = model.board();
    board.geometry.square_at(at.into()).filter(|&cell| board.cells.contains(cell))
}
