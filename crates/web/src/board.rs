//! The board's picture as shapes on a canvas, in its pixels.

use glam::Vec2;
use serde::Serialize;
use solitaire_app::board::{BoardPicture, Figure};
use solitaire_app::view::Layout;
use solitaire_assets::Sprite;
use solitaire_core::Material;

/// The first screen's heaviest sprites. The usual set has them in `small` too, at 128 pixels a cell.
const SMALL: [Sprite; 7] = [
    Sprite::PegBoard,
    Sprite::Marble1,
    Sprite::Marble2,
    Sprite::Marble3,
    Sprite::Selected,
    Sprite::Shadow,
    Sprite::Target,
];
/// The small sprites serve cells up to this many pixels. A phone's 44 pixels at scale 3 are 132, and so little
/// enlarging does not show.
const SMALL_CELL: f32 = 136.0;

#[derive(Serialize, PartialEq)]
pub struct Drawing {
    width: f32,
    height: f32,
    ground: String,
    /// The lowest first.
    shapes: Vec<Shape>,
}

/// A rectangle centred on `x` and `y`, rotated clockwise.
#[derive(Serialize, PartialEq)]
struct Shape {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    angle: f32,
    opacity: f32,
    /// A colour, or a picture.
    fill: Fill,
}

#[derive(Serialize, PartialEq)]
#[serde(untagged)]
enum Fill {
    Colour(String),
    Picture(Picture),
}

#[derive(Serialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct Picture {
    /// Its file, in the folder of the sprites.
    path: String,
    /// The name of its set, unless that is the usual one, for which nothing can stand in.
    set: Option<&'static str>,
    /// The width at which it is best kept.
    width: u32,
}

impl Drawing {
    pub fn new(picture: &BoardPicture, layout: Layout) -> Self {
        let size = (layout.board * layout.pixel_ratio).round();
        let shapes = picture.figures.iter().map(|figure| shape(figure, picture, size / 2.0)).collect();
        Self { width: size.x, height: size.y, ground: picture.ground.to_string(), shapes }
    }
}

fn shape(figure: &Figure, picture: &BoardPicture, middle: Vec2) -> Shape {
    let mut centre = middle + figure.at * Vec2::new(1.0, -1.0) * picture.physical_cell;
    let mut size = figure.size * picture.physical_cell;
    let key = picture.key_of(figure);
    let mut width = key.most_width;
    if figure.layer < Figure::UNDER_PIECES {
        // The board itself never moves. Kept at its own size and laid on whole pixels, it is sharp and quick to copy.
        size = size.round();
        centre = (centre - size / 2.0).round() + size / 2.0;
        width = size.x as u32;
    }
    if figure.sprite == Sprite::Bar {
        // Half of its picture is clear.
        size.y /= 2.0;
    }
    let mut opacity = figure.tint.alpha;
    if figure.sprite == Sprite::Tile {
        // A canvas does not blend in linear light as the window does, and the same tint comes out fainter.
        opacity = opacity.powf(0.6);
    }
    let fill = match figure.sprite {
        // Only these plain rectangles are ever tinted.
        Sprite::Bar | Sprite::Tile => Fill::Colour(figure.tint.with_alpha(1.0).to_string()),
        sprite => {
            let set = (key.set != Material::default()).then(|| key.set.name());
            let is_small = set.is_none() && SMALL.contains(&sprite) && picture.physical_cell <= SMALL_CELL;
            let folder = if is_small { "small/" } else { "" };
            Fill::Picture(Picture { path: format!("{folder}{}", sprite.path(key.set)), set, width })
        }
    };
    Shape { x: centre.x, y: centre.y, width: size.x, height: size.y, angle: -figure.angle, opacity, fill }
}
