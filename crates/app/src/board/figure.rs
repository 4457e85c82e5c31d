//! A sprite with its place, size and tint.

use glam::Vec2;
use solitaire_assets::{BoardGeometry, Placed, Sprite};
use solitaire_core::Move;

use crate::colour::Colour;

/// A sprite to draw. Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// What it shows.
    pub sprite: Sprite,
    /// Its centre, right of and above the board's middle.
    pub at: Vec2,
    /// Its width and height.
    pub size: Vec2,
    /// In radians, against the clock.
    pub angle: f32,
    /// What its colours are multiplied by.
    pub tint: Colour,
    /// A higher layer is drawn over a lower one.
    pub layer: f32,
}

impl Figure {
    pub(crate) const BOARD: f32 = 0.0;
    /// The layer of the lowest marks. What lies below it never moves.
    pub const UNDER_PIECES: f32 = 1.0;
    pub(crate) const PIECES: f32 = 2.0;
    pub(crate) const OVER_PIECES: f32 = 3.0;
    pub(crate) const IN_THE_AIR: f32 = 4.0;

    pub(crate) fn new(Placed { sprite, at, scale }: Placed, layer: f32) -> Self {
        Self { sprite, at: at.into(), size: Vec2::from(sprite.size()) * scale, angle: 0.0, tint: Colour::WHITE, layer }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.with_alpha(opacity), ..self }
    }
}

/// A shaft and a head for each hop. Each head stops `short` of its cell, which leaves room for another arrow's.
pub fn arrow(geometry: BoardGeometry, pointed: Move, short: f32) -> Vec<Figure> {
    let points: Vec<Vec2> = pointed.path().map(|cell| geometry.centre(cell).into()).collect();
    let size = Vec2::from(Sprite::ArrowHead.size());
    let mut parts = Vec::new();
    for hop in points.windows(2) {
        let direction = (hop[1] - hop[0]).normalize();
        let tip = hop[1] - short * direction;
        let neck = tip - 0.28 * direction;
        let tail = hop[0] + 0.15 * direction;
        let angle = direction.to_angle();
        let head =
            Figure { sprite: Sprite::ArrowHead, at: tip, size, angle, tint: Colour::WHITE, layer: Figure::OVER_PIECES };
        parts.push(Figure {
            sprite: Sprite::ArrowShaft,
            at: tail.midpoint(neck),
            size: size.with_x(tail.distance(neck)),
            ..head
        });
        parts.push(head);
    }
    parts
}
