//! Fitting the interface to the window.

use bevy::prelude::{Resource, Vec2};

/// The least room in which everything fits, the long side first.
const LEAST: Vec2 = Vec2::new(800.0, 600.0);
/// With more room than this, the interface grows with the window.
const AMPLE: Vec2 = Vec2::new(1120.0, 720.0);

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Layout {
    /// Logical pixels of the window for each of the layout's.
    pub scale: f32,
    /// Physical pixels for each of the layout's.
    pub pixel_ratio: f32,
    /// In the layout's pixels.
    pub size: Vec2,
    /// Whether the panel lies below the board.
    pub is_tall: bool,
}

impl Layout {
    pub fn new(window: Vec2, scale_factor: f32) -> Self {
        let is_tall = window.y > 1.1 * window.x;
        let sides = if is_tall { Vec2::new(window.y, window.x) } else { window };
        let fit = (sides / LEAST).min_element().min((sides / AMPLE).min_element().max(1.0));
        // In steps, since every size of text needs glyphs of its own.
        let scale = ((fit * 20.0 + 0.001).floor() / 20.0).max(0.25);
        Self { scale, pixel_ratio: scale * scale_factor, size: window / scale, is_tall }
    }
}
