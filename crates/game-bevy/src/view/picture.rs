//! Small boards for dialogs, laid out by the same scene as the large one.

use accesskit::Role;
use bevy::prelude::{Color, Vec2};
use solitaire_assets::scene::Scene;
use solitaire_assets::{Placed, Sprite, Table};
use solitaire_core::{Position, Square};

use crate::view::{Content, Element};

/// The middle `cells` × `cells` of a board, `side` pixels wide. The piece on `selected` shows where it can go.
pub(super) fn picture(position: Position, selected: Option<Square>, cells: f32, side: f32, name: String) -> Element {
    let table = Table::of(position);
    let moves = position.legal_moves().into_iter().filter(|legal| Some(legal.from()) == selected);
    let targets = moves.flat_map(|legal| legal.path().skip(1)).map(|cell| table.put(Sprite::Target, cell));
    let pieces: Vec<Placed> = Scene::new(position).pieces().iter().map(|&(_, placed)| placed).collect();
    let board = table.board().into_iter();
    let all = board.chain(pieces).chain(selected.map(|cell| table.put(Sprite::Selected, cell))).chain(targets);

    let cell = side / cells;
    let image = |placed: Placed| {
        let size = Vec2::from(placed.sprite.size()) * cell;
        let content = Content::Image { sprite: placed.sprite, tint: Color::WHITE, width: size.x };
        Element { content, ..Element::default() }
            .placed(Vec2::from(placed.at) * Vec2::new(cell, -cell) + side / 2.0, size)
    };
    Element::column(0.0, all.map(image)).width(side).height(side).clipping().named(Role::Image, name)
}
