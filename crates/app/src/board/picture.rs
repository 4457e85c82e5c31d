//! All that a frontend draws of the board.

use solitaire_assets::Sprite;
use solitaire_core::Material;

use super::figure::Figure;
use crate::colour::Colour;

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
    /// The image to use when drawing `width` physical pixels wide. It is rounded up to a power of two, because a linear
    /// filter skips pixels only when it shrinks by more than half.
    pub fn new(sprite: Sprite, chosen: Material, width: f32) -> Self {
        Self { sprite, set: sprite.set(chosen), most_width: (width.clamp(16.0, 2048.0) as u32).next_power_of_two() }
    }
}

impl BoardPicture {
    pub(crate) fn new(
        mut figures: Vec<Figure>,
        ground: Colour,
        material: Material,
        cell: f32,
        physical_cell: f32,
    ) -> Self {
        figures.sort_by(|a, b| a.layer.total_cmp(&b.layer));
        Self { figures, ground, cell, physical_cell, material }
    }

    /// The picture that `figure` needs.
    pub fn key_of(&self, figure: &Figure) -> SpriteKey {
        SpriteKey::new(figure.sprite, self.material, figure.size.x * self.physical_cell)
    }
}
