//! Fitting the interface to the window.

use glam::Vec2;
use solitaire_assets::BoardGeometry;

use super::element::{Content, Element, Length};
use super::theme::{FINGER, LEAST_TEXT};
use crate::intent::Intent;

/// The least room in which everything fits at once, the long side first.
const LEAST: Vec2 = Vec2::new(800.0, 600.0);
/// With more room than this, the interface grows with the window.
const AMPLE: Vec2 = Vec2::new(1120.0, 720.0);
/// The part of any board that holds its cells, its letters and the marbles below them, in cells.
const CROPPED_BOARD: Vec2 = Vec2::new(8.18, 9.0);

/// The room that the interface has, and the arrangement that suits it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layout {
    /// Logical pixels of the window for each of the layout's.
    pub scale: f32,
    /// Physical pixels for each of the layout's.
    pub pixel_ratio: f32,
    /// In the layout's pixels.
    pub size: Vec2,
    /// The room that the board was last given, in the layout's pixels.
    pub board: Vec2,
    /// Whether the panel lies below the board.
    pub is_tall: bool,
    /// A phone's: the header's entries are in a menu, activities have a frame of their own, and controls are made for a finger.
    pub is_compact: bool,
}

impl Layout {
    /// `window` and `board` are in logical pixels.
    pub fn new(window: Vec2, scale_factor: f32, board: Vec2) -> Self {
        let is_tall = window.y > 1.1 * window.x || window.x < 560.0;
        let sides = if is_tall { Vec2::new(window.y, window.x) } else { window };
        // In steps, since every size of text needs glyphs of its own.
        let scale = (((sides / AMPLE).min_element() * 20.0 + 0.001).floor() / 20.0).max(1.0);
        let is_compact = sides.cmplt(LEAST).any();
        Self {
            scale,
            pixel_ratio: scale * scale_factor,
            size: window / scale,
            board: board / scale,
            is_tall,
            is_compact,
        }
    }

    /// Whether it is a phone that is held sideways.
    pub(crate) fn is_sideways(self) -> bool {
        self.is_compact && !self.is_tall
    }

    /// The distance between neighbouring squares when the board is as large as fits. On a phone the rim
    /// runs off the edges, as far as that makes a cell wide enough for a finger.
    pub fn cell_size(self, geometry: BoardGeometry) -> f32 {
        let whole = (self.board / Vec2::from(geometry.extent())).min_element().max(0.0);
        let cropped = (self.board / CROPPED_BOARD).min_element();
        if self.is_compact { whole.max(cropped.min(FINGER)) } else { whole }
    }

    /// Whether the board's room has the height for all that lies on the table.
    pub(crate) fn shows_whole_height(self, geometry: BoardGeometry) -> bool {
        self.cell_size(geometry) * geometry.extent()[1] <= self.board.y + 1.0
    }

    /// A point so many logical pixels right of and below the board's middle, in the scene's cells.
    pub fn to_cells(self, geometry: BoardGeometry, offset: Vec2) -> Vec2 {
        offset * Vec2::new(1.0, -1.0) / (self.cell_size(geometry) * self.scale).max(1.0)
    }
}

/// Makes every text large enough for a phone, and every control for a finger.
pub(crate) fn enlarge(element: &mut Element) {
    if let Content::Text { size, .. } = &mut element.content {
        *size = size.max(LEAST_TEXT);
    } else if !matches!(element.intent, None | Some(Intent::Cell(_))) {
        let style = &mut element.style;
        style.min_height = Length::Px(FINGER);
        if matches!(style.width, Length::Px(..FINGER)) {
            style.width = Length::Px(FINGER);
        }
    }
    element.children.iter_mut().for_each(enlarge);
}
