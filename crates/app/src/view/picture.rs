//! Small boards for dialogs, laid out by the same scene as the large one, and the arrows that both have.

use accesskit::Role;
use glam::Vec2;
use solitaire_assets::scene::Scene;
use solitaire_assets::{BoardGeometry, Placed, Sprite};
use solitaire_core::{Move, Position, Square};

use super::theme::WHITE;
use crate::view::{Content, Element};

/// A sprite that is stretched and turned, in the scene's cells.
pub struct Shape {
    pub sprite: Sprite,
    pub at: Vec2,
    pub size: Vec2,
    pub angle: f32,
}

impl From<Placed> for Shape {
    fn from(Placed { sprite, at, scale }: Placed) -> Self {
        Self { sprite, at: at.into(), size: Vec2::from(sprite.size()) * scale, angle: 0.0 }
    }
}

/// A shaft and a head for each hop. Each head stops `short` of its cell, which leaves room for another arrow's.
pub fn arrow(table: BoardGeometry, pointed: Move, short: f32) -> Vec<Shape> {
    let points: Vec<Vec2> = pointed.path().map(|cell| table.centre(cell).into()).collect();
    let hop = |hop: &[Vec2]| {
        let (direction, size) = ((hop[1] - hop[0]).normalize(), Vec2::from(Sprite::ArrowHead.size()));
        let (head, angle) = (hop[1] - short * direction, direction.to_angle());
        let (tail, neck) = (hop[0] + 0.15 * direction, head - 0.28 * direction);
        [
            Shape {
                sprite: Sprite::ArrowShaft,
                at: tail.midpoint(neck),
                size: size.with_x(tail.distance(neck)),
                angle,
            },
            Shape { sprite: Sprite::ArrowHead, at: head, size, angle },
        ]
    };
    points.windows(2).flat_map(hop).collect()
}

/// The middle `cells` × `cells` of a board, `side` pixels wide. The piece on `selected` shows where it can go.
pub(super) fn picture(position: Position, selected: Option<Square>, cells: f32, side: f32, name: String) -> Element {
    let table = BoardGeometry::of(position);
    let moves = position.legal_moves().into_iter().filter(|legal| Some(legal.from()) == selected);
    let ways = moves.flat_map(|legal| match legal.is_jump() {
        true => arrow(table, legal, 0.0),
        false => vec![table.put(Sprite::Target, legal.to()).into()],
    });
    let pieces: Vec<Placed> = Scene::new(position).pieces().iter().map(|&(_, placed)| placed).collect();
    let placed = table.board().into_iter().chain(pieces).chain(selected.map(|cell| table.put(Sprite::Selected, cell)));

    let cell = side / cells;
    let image = |Shape { sprite, at, size, angle }| {
        let content = Content::Image { sprite, tint: WHITE, width: size.x * cell, angle };
        Element { content, ..Element::default() }.placed(at * Vec2::new(cell, -cell) + side / 2.0, size * cell)
    };
    let all = placed.map(Shape::from).chain(ways);
    Element::column(0.0, all.map(image)).width(side).height(side).clipping().named(Role::Image, name)
}
