//! A mouse or a finger on the board: clicking and dragging pieces. Places are in the scene's cells.

use glam::Vec2;
use solitaire_core::Square;

use crate::model::{Intent, Model};

/// How far a pressed piece must be moved before it follows the pointer.
const DRAG_THRESHOLD: f32 = 0.15;

/// The hold on a piece, from the press to the release.
pub struct Drag {
    cell: Square,
    pressed_at: Vec2,
    at: Vec2,
    /// The piece was already selected, so a plain click on it is its second.
    was_selected: bool,
    is_dragging: bool,
    facing: f32,
}

impl Drag {
    /// Presses on the table. There is a hold if that leaves a piece under the pointer selected.
    pub fn press(model: &mut Model, at: Vec2) -> Option<Self> {
        let (facing, at) = (model.facing(), at * model.facing());
        let cell = cell_at(model, at)?;
        let was_selected = is_selected(model, cell) && !model.is_chained;
        model.cursor = None;
        if !was_selected {
            model.apply(Intent::Cell(cell));
        }
        is_selected(model, cell).then_some(Self { cell, pressed_at: at, at, was_selected, is_dragging: false, facing })
    }

    pub fn move_to(&mut self, at: Vec2) {
        self.at = at * self.facing;
        self.is_dragging |= self.at.distance(self.pressed_at) > DRAG_THRESHOLD;
    }

    /// Where the piece is being carried.
    pub fn carried(&self, model: &Model) -> Option<Vec2> {
        (self.is_dragging && is_selected(model, self.cell) && model.takes_moves()).then_some(self.at)
    }

    pub fn release(self, model: &mut Model) {
        // The machine may have taken the piece meanwhile, or a key may have moved it.
        match cell_at(model, self.at).filter(|_| is_selected(model, self.cell)) {
            Some(target) if self.is_dragging && target != self.cell => model.apply(Intent::Drop(target)),
            Some(_) if self.was_selected && !self.is_dragging => model.apply(Intent::Cell(self.cell)),
            _ => {}
        }
    }
}

fn is_selected(model: &Model, cell: Square) -> bool {
    model.entry.is_some_and(|entry| entry.at() == cell)
}

fn cell_at(model: &Model, at: Vec2) -> Option<Square> {
    model.geometry().square_at(at.into()).filter(|&cell| model.cells().contains(cell))
}
