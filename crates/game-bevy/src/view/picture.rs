//! Small boards for dialogs, laid out by the same scene as the large one.

use accesskit::Role;
use bevy::prelude::*;
use solitaire_assets::Sprite;
use solitaire_assets::scene::{self, Placed, Scene};
use solitaire_core::{Position, Square};

use crate::ui::{Content, Element};

/// The middle `cells` × `cells` of a board, `side` pixels wide. The piece on `selected` shows where it can go.
pub(super) fn picture(position: Position, selected: Option<Square>, cells: f32, side: f32, name: String) -> Element {
    let moves = position.legal_moves().into_iter().filter(|legal| Some(legal.from()) == selected);
    let targets = moves.flat_map(|legal| legal.path().skip(1)).map(|cell| Placed::on(Sprite::Target, cell));
    let pieces: Vec<Placed> = Scene::new(position).pieces().iter().map(|&(_, placed)| placed).collect();
    let board = scene::furniture(position.kind()).into_iter().take(1);
    let all = board.chain(pieces).chain(selected.map(|cell| Placed::on(Sprite::Selected, cell))).chain(targets);

    let cell = side / cells;
    let image = |placed: Placed| {
        let size = Vec2::from(placed.sprite.size()) * cell;
        let corner = Vec2::from(placed.at) * Vec2::new(cell, -cell) + (side - size) / 2.0;
        let content = Content::Image { sprite: placed.sprite, tint: Color::WHITE, width: size.x };
        let image = Element { content, ..default() }.width(size.x).height(size.y);
        image.style(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(corner.x), px(corner.y))
        })
    };
    let frame = Element::column(0.0, all.map(image)).width(side).height(side);
    frame.style(|node| node.overflow = Overflow::clip()).named(Role::Image, name)
}
