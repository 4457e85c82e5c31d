//! What lies over the board's sprites: its letters and numbers, and for a screen reader, a button on each cell.

use accesskit::Role;
use glam::Vec2;
use solitaire_assets::BoardGeometry;
use solitaire_core::{Piece, Square};

use super::theme::*;
use super::widgets::text;
use super::{Content, Element, Justify, View};
use crate::model::{Exercise, Intent};

/// How the messages call a piece, such as `red-king`.
pub(super) fn piece_name(piece: Piece) -> String {
    match piece {
        Piece::Peg => "peg".to_owned(),
        Piece::Man(side) => format!("{}-man", side.name()),
        Piece::King(side) => format!("{}-king", side.name()),
    }
}

/// A label on a disc, in the middle of its room. It is for the eye alone.
fn chip(label: Element, side: f32, ground: Paint) -> Element {
    let (label, side) = (Element { role: Role::Unknown, ..label.bold() }, side.round());
    let disc = Element::row(0.0, [label]).width(side).height(side).justified(Justify::Centre);
    Element::row(0.0, [disc.filled(ground, side / 2.0)]).justified(Justify::Centre)
}

impl View<'_> {
    pub(super) fn board(&self) -> Element {
        let (model, table) = (self.model, self.model.geometry());
        let size = self.layout.cell_size(table);
        let place = |element: Element, at: [f32; 2]| {
            element.placed(self.layout.board / 2.0 + Vec2::from(at) * Vec2::new(size, -size), Vec2::splat(size))
        };
        let label = |(label, [x, y]): (char, [f32; 2])| {
            let at = if label.is_ascii_digit() { [x, y * model.facing()] } else { [x * model.facing(), y] };
            // Whole sizes only: each size has a glyph atlas of its own.
            let letter = text((0.22 * size).max(11.0).round(), label);
            let ground = if table == BoardGeometry::Checkers { CLEAR } else { CHIP };
            place(chip(letter.coloured(ON_BOARD), (0.33 * size).max(16.0), ground), at)
        };
        let has_focus = model.focus.is_none() && model.dialog.is_none();
        let mut cells: Vec<Square> = model.cells().collect();
        cells.sort_by_key(|cell| (std::cmp::Reverse(cell.rank()), cell.file()));
        let cursor = model.shown_cursor();
        let block = model.mode.exercise().and_then(Exercise::block).map(|block| block.cells).unwrap_or_default();
        let cells = cells.into_iter().map(|cell| {
            place(
                Element { has_focus: cursor == Some(cell), ..self.cell(cell, block.contains(cell)) },
                table.centre(cell).map(|along| along * model.facing()),
            )
        });
        let blocks = model.mode.exercise().into_iter().flat_map(Exercise::blocks_ahead).map(|(number, cells)| {
            let middle = cells.map(|cell| Vec2::from(table.centre(cell))).sum::<Vec2>() / cells.len() as f32;
            // The middle of an L lies at its edge, so the number goes on the cells nearest to it.
            let centres = || cells.map(|cell| Vec2::from(table.centre(cell))).filter(|at| at.distance(middle) < 0.6);
            let middle = centres().sum::<Vec2>() / centres().count().max(1) as f32;
            let number = text((0.34 * size).round(), number.to_string()).coloured(ON_ACCENT);
            place(chip(number, 0.52 * size, ACCENT), middle.into())
        });
        let parts = Element::row(0.0, cells.chain(table.labels().map(label)).chain(blocks));
        let board = Element { content: Content::Board, has_focus: has_focus && cursor.is_none(), ..parts };
        let board = board.named(Role::Group, self.words.text("board"));
        if self.layout.is_compact && self.layout.is_tall {
            let [width, height] = table.extent();
            board.shrink().height((self.layout.size.x * height / width).round())
        } else {
            board.grow()
        }
    }

    fn cell(&self, cell: Square, is_in_block: bool) -> Element {
        let drafted = self.model.mode.editor().map(|editor| editor.pieces.get(&cell).copied());
        let is_gap = self.model.mode.editor().is_some_and(|editor| editor.gaps().contains(cell));
        let piece = drafted.unwrap_or(self.model.shown().position().piece_at(cell));
        let piece = piece.map_or(if is_gap { "gap" } else { "none" }.to_owned(), piece_name);
        let name = self.words.with("board-cell", &[("cell", cell.to_string().into()), ("piece", piece.into())]);
        let name = if is_in_block { format!("{name}, {}", self.words.text("in-block")) } else { name };
        let is_on = self.model.entry.is_some_and(|entry| entry.at() == cell).then_some(true);
        Element { intent: Some(Intent::Cell(cell)), is_on, ..Element::default() }.named(Role::Button, name)
    }
}
