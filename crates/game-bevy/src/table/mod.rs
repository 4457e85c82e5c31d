//! The board as a scene of sprites that follows the model.

mod draw;
mod markers;
mod motion;
mod stage;

use bevy::prelude::*;
use solitaire_assets::scene;
use solitaire_core::Kind;

pub use draw::{draw_labels, draw_sprites};
pub use markers::markers;
pub use stage::{Figure, Stage};

/// The room that the layout gives the board, in the window's logical pixels.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct BoardArea(pub Rect);

impl BoardArea {
    /// The distance between neighbouring squares when the board is as large as fits.
    pub fn cell_size(self, kind: Kind) -> f32 {
        (self.0.size() / Vec2::from(scene::extent(kind))).min_element().max(0.0)
    }

    /// A point of the window, in the scene's cells.
    pub fn to_cells(self, kind: Kind, point: Vec2) -> Vec2 {
        (point - self.0.center()) * Vec2::new(1.0, -1.0) / self.cell_size(kind).max(1.0)
    }
}
