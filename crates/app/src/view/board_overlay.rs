//! What lies over the board's sprites: its letters and numbers, and for a screen reader, a button on each cell.

use std::cmp::Reverse;

use glam::Vec2;
use solitaire_assets::{BoardGeometry, tr};
use solitaire_core::checkers::Side;
use solitaire_core::{Piece, Square, Squares};

use super::element::{Content, Element, Justify, Role};
use super::theme::*;
use super::ui::Ui;
use super::widgets::text;
use crate::board::{Board, Mark};
use crate::intent::Intent;

/// `has_keyboard` tells that no control and no dialog has it. Then the `cursor`, if there is one, has the focus.
pub fn board_overlay(ui: &Ui, board: &Board, has_keyboard: bool, cursor: Option<Square>) -> Element {
    let geometry = board.geometry;
    let size = ui.layout.cell_size(geometry);
    let place = |element: Element, at: Vec2| {
        element.placed(ui.layout.board / 2.0 + at * Vec2::new(size, -size), Vec2::splat(size))
    };
    let mut parts = Vec::new();

    let mut cells: Vec<Square> = board.cells.collect();
    cells.sort_by_key(|cell| (Reverse(cell.rank()), cell.file()));
    for cell in cells {
        let button = Element { has_focus: cursor == Some(cell), ..cell_button(ui, board, cell) };
        parts.push(place(button, Vec2::from(geometry.centre(cell)) * board.facing()));
    }
    for (label, [x, y]) in geometry.labels() {
        let at =
            if label.is_ascii_digit() { Vec2::new(x, y * board.facing()) } else { Vec2::new(x * board.facing(), y) };
        // Whole sizes only: each size has a glyph atlas of its own.
        let letter = text((0.22 * size).max(11.0).round(), label).coloured(ON_BOARD);
        let ground = if geometry == BoardGeometry::Checkers { CLEAR } else { CHIP };
        parts.push(place(chip(letter, (0.33 * size).max(16.0), ground), at));
    }
    for mark in &board.marks {
        if let Mark::Block { cells, number: Some(number), .. } = *mark {
            let number = text((0.34 * size).round(), number.to_string()).coloured(ON_ACCENT);
            parts.push(place(chip(number, 0.52 * size, ACCENT), middle_of(geometry, cells)));
        }
    }

    let has_focus = has_keyboard && cursor.is_none();
    let overlay = Element { content: Content::Board, has_focus, ..Element::row(0.0, parts) };
    overlay.named(Role::Group, tr!(ui.words, "board")).grow()
}

fn cell_button(ui: &Ui, board: &Board, cell: Square) -> Element {
    let piece = match board.piece_at(cell) {
        Some(Piece::Peg) => "peg",
        Some(Piece::Man(Side::Red)) => "red-man",
        Some(Piece::Man(Side::Black)) => "black-man",
        Some(Piece::King(Side::Red)) => "red-king",
        Some(Piece::King(Side::Black)) => "black-king",
        None if board.marks.contains(&Mark::Gap(cell)) => "gap",
        None => "none",
    };
    let mut name = tr!(ui.words, "board-cell", cell = cell, piece = piece);
    let holds_cell = |mark: &Mark| matches!(mark, Mark::Block { cells, is_current: true, .. } if cells.contains(cell));
    if board.marks.iter().any(holds_cell) {
        name = format!("{name}, {}", tr!(ui.words, "in-block"));
    }
    if board.goal().contains(cell) {
        name = format!("{name}, {}", tr!(ui.words, "in-goal"));
    }
    let is_on = board.is_selected(cell).then_some(true);
    Element { intent: Some(Intent::Cell(cell)), is_on, ..Element::default() }.named(Role::Button, name)
}

/// The centroid of an L-shaped block lies at its edge, so this takes the middle of the cells nearest to the centroid.
fn middle_of(geometry: BoardGeometry, cells: Squares) -> Vec2 {
    let mean = |points: &[Vec2]| points.iter().sum::<Vec2>() / points.len().max(1) as f32;
    let mut centres: Vec<Vec2> = cells.map(|cell| geometry.centre(cell).into()).collect();
    let middle = mean(&centres);
    centres.retain(|centre| centre.distance(middle) < 0.6);
    mean(&centres)
}

/// A label on a disc, in the middle of its room. It is for the eye alone.
fn chip(label: Element, side: f32, ground: Paint) -> Element {
    let side = side.round();
    let label = Element { role: Role::Unknown, ..label.bold() };
    let disc = Element::row(0.0, [label]).width(side).height(side).justified(Justify::Centre);
    Element::row(0.0, [disc.filled(ground, side / 2.0)]).justified(Justify::Centre)
}
