//! Small boards for dialogs, laid out by the same scene as the large one.

use glam::Vec2;
use solitaire_assets::scene::Scene;
use solitaire_assets::{BoardGeometry, Sprite};
use solitaire_core::{Position, Square};

use super::element::{Content, Element, Role};
use super::theme::WHITE;
use crate::board::{Figure, arrow};

/// The middle `cells` × `cells` of a board, `side` pixels wide. The piece on `selected` shows where it can go.
pub fn picture(position: Position, selected: Option<Square>, cells: f32, side: f32, name: String) -> Element {
    let geometry = BoardGeometry::of(position);
    let mut placed = geometry.board();
    placed.extend(Scene::new(position).pieces().iter().map(|&(_, piece)| piece));
    placed.extend(selected.map(|cell| geometry.put(Sprite::Selected, cell)));
    let mut figures: Vec<Figure> = placed.into_iter().map(|placed| Figure::new(placed, 0.0)).collect();
    for legal in position.legal_moves().into_iter().filter(|legal| Some(legal.from()) == selected) {
        if legal.is_jump() {
            figures.extend(arrow(geometry, legal, 0.0));
        } else {
            figures.push(Figure::new(geometry.put(Sprite::Target, legal.to()), 0.0));
        }
    }

    let cell = side / cells;
    let image = |Figure { sprite, at, size, angle, .. }| {
        let content = Content::Image { sprite, tint: WHITE, width: size.x * cell, angle };
        Element { content, ..Element::default() }.placed(at * Vec2::new(cell, -cell) + side / 2.0, size * cell)
    };
    Element::column(0.0, figures.into_iter().map(image)).width(side).height(side).clipping().named(Role::Image, name)
}
