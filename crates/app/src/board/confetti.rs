//! The celebration of a win: confetti thrown up from both lower corners.

use std::time::Duration;

use glam::Vec2;
use solitaire_assets::{BoardGeometry, Sprite};

use super::figure::Figure;
use crate::colour::Colour;

pub const LASTS: Duration = Duration::from_millis(1900);
const COUNT: u16 = 90;
const GRAVITY: f32 = 13.0;

/// The pieces as they fly, so long after the throw.
pub fn figures(geometry: BoardGeometry, age: Duration) -> impl Iterator<Item = Figure> {
    let corner = Vec2::from(geometry.extent()) * Vec2::new(0.42, -0.5);
    let time = age.as_secs_f32();
    let fade = (4.0 * (1.0 - age.div_duration_f32(LASTS))).clamp(0.0, 1.0);
    (0..COUNT).map(move |index| {
        // Multiples of irrational numbers spread evenly, so no random numbers are needed.
        let [aim, force, spin] = [0.618_034, 0.754_878, 0.569_840].map(|step| (f32::from(index) * step).fract());
        let side = Vec2::new(if index % 2 == 0 { 1.0 } else { -1.0 }, 1.0);
        let throw = Vec2::new(-0.8 - 4.4 * aim, (0.9 + 0.65 * force) * (2.0 * corner.y * -GRAVITY).sqrt());
        let at = (corner + throw * time - Vec2::new(0.0, GRAVITY * time * time / 2.0)) * side;
        let size = Vec2::new(0.26, 0.06 + 0.28 * (time * (5.0 + 9.0 * spin)).cos().abs());
        let tint = Colour::hsla(360.0 * spin, 0.9, 0.62, fade);
        Figure {
            sprite: Sprite::Bar,
            at,
            size,
            angle: time * (12.0 * aim - 6.0),
            tint,
            layer: Figure::IN_THE_AIR + 2.0,
        }
    })
}
