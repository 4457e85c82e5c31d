//! All that a frontend draws of the board.

use solitaire_assets::{Sprite, scene};
use solitaire_core::Material;

use super::{Animation, Figure, markers};
use crate::Colour;
use crate::model::{Editor, Model};
use crate::view::{Layout, theme};

/// The board as it is seen at one moment.
#[derive(Clone, Default, PartialEq)]
pub struct BoardPicture {
    /// The lowest first. Places are in cells, right of and above the board's middle.
    pub figures: Vec<Figure>,
    /// The colour behind them.
    pub ground: Colour,
    /// The distance between neighbouring squares, in logical pixels.
    pub cell: f32,
    /// The same, in physical pixels.
    pub physical_cell: f32,
    material: Material,
}

/// A sprite of one set at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpriteKey {
    /// What it shows.
    pub sprite: Sprite,
    /// The set that its picture is from.
    pub set: Material,
    /// A picture that is narrower than this keeps its size.
    pub most_width: u32,
}

impl SpriteKey {
    /// The sharpest for being drawn `width` physical pixels wide: a plain filter skips pixels only when it shrinks by
    /// more than half.
    pub fn new(sprite: Sprite, chosen: Material, width: f32) -> Self {
        Self { sprite, set: sprite.set(chosen), most_width: (width.clamp(16.0, 2048.0) as u32).next_power_of_two() }
    }
}

impl BoardPicture {
    /// The model's board, as far as `animation` has got.
    pub fn new(model: &Model, animation: &Animation, layout: Layout) -> Self {
        let geometry = model.geometry();
        let cell = layout.cell_size(geometry);
        let mut figures = Vec::new();
        if cell > 0.0 {
            for (nth, placed) in geometry.furniture().into_iter().enumerate() {
                figures.push(Figure::new(placed, Figure::BOARD + nth as f32 / 100.0));
            }
            figures.extend(match model.mode.editor() {
                Some(editor) => draft(model, editor),
                None => [animation.figures(), markers(model, animation)].concat(),
            });
        }
        figures.sort_by(|a, b| a.layer.total_cmp(&b.layer));
        Self {
            figures,
            ground: theme::TABLE.colour(model.scheme()),
            cell: cell * layout.scale,
            physical_cell: cell * layout.pixel_ratio,
            material: model.material(),
        }
    }

    /// The picture that `figure` needs.
    pub fn key_of(&self, figure: &Figure) -> SpriteKey {
        SpriteKey::new(figure.sprite, self.material, figure.size.x * self.physical_cell)
    }
}

/// The editor's pieces, which do not move, with the places where a hole could be, and the cursor.
fn draft(model: &Model, editor: &Editor) -> Vec<Figure> {
    let figure = |sprite, cell, layer| Figure::new(editor.table.put(sprite, cell), layer);
    let pieces =
        editor.pieces.iter().map(|(&cell, &piece)| figure(scene::sprite_of(piece, cell), cell, Figure::PIECES));
    let gaps = editor.gaps().map(|cell| figure(Sprite::LastFrom, cell, Figure::UNDER_PIECES));
    let cursor = model.shown_cursor().map(|cell| figure(Sprite::Cursor, cell, Figure::OVER_PIECES));
    pieces.chain(gaps).chain(cursor).collect()
}
