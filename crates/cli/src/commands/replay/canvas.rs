//! Drawing the table's sprites without a graphics adapter.

use std::collections::HashMap;
use std::ops::Range;

use ab_glyph::{Font, FontRef};
use solitaire_assets::{BOLD_FONT, BoardGeometry, Placed, Sprite};

const PIXELS_PER_CELL: f32 = 40.0;
const CLOTH: Colour = [0x1d, 0x2b, 0x27];
/// A coordinate is light ink, which on a peg board lies on a dark chip. The sizes are in pixels.
const INK: Colour = [0xf6, 0xe9, 0xd3];
const CHIP: Colour = [0x1b, 0x12, 0x09];
const CHIP_OPACITY: f32 = 0.77;
const CHIP_RADIUS: f32 = 8.0;
const LINE_HEIGHT: f32 = 14.0;

pub type Colour = [u8; 3];

/// A rectangle of pixels.
#[derive(Clone, PartialEq)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Area {
    /// The smallest area that holds both.
    pub fn joined(self, other: Self) -> Self {
        let join = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: join(self.columns, other.columns), rows: join(self.rows, other.rows) }
    }

    /// The index of each pixel in a picture of this width, row by row.
    pub fn indices(&self, width: usize) -> impl Iterator<Item = usize> {
        self.rows.clone().flat_map(move |row| self.columns.clone().map(move |column| row * width + column))
    }
}

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
    /// The cloth, the furniture and the coordinates alone.
    empty_table: Vec<Colour>,
    /// Each sprite at each width in which it has been drawn, with its colours multiplied by alpha.
    scaled: HashMap<(Sprite, usize), Vec<[u8; 4]>>,
}

impl Canvas {
    pub fn new(table: BoardGeometry) -> Self {
        let [width, height] = table.extent().map(|cells| ((cells + 0.2) * PIXELS_PER_CELL) as usize);
        let cloth = vec![CLOTH; width * height];
        let mut canvas = Self { width, height, pixels: cloth.clone(), empty_table: cloth, scaled: HashMap::new() };
        canvas.draw(&table.furniture(), &canvas.whole());
        canvas.draw_coordinates(table);
        canvas.empty_table.clone_from(&canvas.pixels);
        canvas
    }

    pub fn whole(&self) -> Area {
        Area { columns: 0..self.width, rows: 0..self.height }
    }

    /// The pixels that a sprite covers.
    pub fn area_of(&self, placed: &Placed) -> Area {
        let ([left, top], [width, height]) = self.frame_of(placed);
        let within = |start: isize, length: usize, limit: usize| {
            let clamp = |at: isize| at.clamp(0, limit as isize) as usize;
            clamp(start)..clamp(start + length as isize)
        };
        Area { columns: within(left, width, self.width), rows: within(top, height, self.height) }
    }

    /// Draws `area` afresh: the empty table, then the sprites in order.
    pub fn draw(&mut self, sprites: &[Placed], area: &Area) {
        for index in area.indices(self.width) {
            self.pixels[index] = self.empty_table[index];
        }
        let overlap = |a: Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        for placed in sprites {
            let ([left, top], size) = self.frame_of(placed);
            let covered = self.area_of(placed);
            let source = self.scaled.entry((placed.sprite, size[0])).or_insert_with(|| scaled(placed.sprite, size));
            for row in overlap(covered.rows, &area.rows) {
                for column in overlap(covered.columns.clone(), &area.columns) {
                    let over = source[(row as isize - top) as usize * size[0] + (column as isize - left) as usize];
                    if over[3] > 0 {
                        let under = &mut self.pixels[row * self.width + column];
                        let shines_through = |channel: u8| share(channel, 255 - over[3]);
                        *under = [0, 1, 2].map(|channel| over[channel].saturating_add(shines_through(under[channel])));
                    }
                }
            }
        }
    }

    fn draw_coordinates(&mut self, table: BoardGeometry) {
        let font = FontRef::try_from_slice(BOLD_FONT).expect("the embedded font is OpenType");
        for (label, [x, y]) in table.labels() {
            let x = (self.width as f32 / 2.0 + x * PIXELS_PER_CELL).round();
            let y = (self.height as f32 / 2.0 - y * PIXELS_PER_CELL).round();
            let reach = if table == BoardGeometry::Checkers { 0 } else { CHIP_RADIUS as i8 };
            let offsets = || (-reach..reach).map(f32::from);
            for (right, down) in offsets().flat_map(|right| offsets().map(move |down| (right, down))) {
                let cover = CHIP_RADIUS + 0.5 - (right + 0.5).hypot(down + 0.5);
                self.tint([x + right, y + down], CHIP, CHIP_OPACITY * cover.clamp(0.0, 1.0));
            }
            let Some(glyph) = font.outline_glyph(font.glyph_id(label).with_scale(LINE_HEIGHT)) else { continue };
            let (left, top) = (x - glyph.px_bounds().width() / 2.0, y - glyph.px_bounds().height() / 2.0);
            glyph.draw(|column, row, cover| self.tint([left + column as f32, top + row as f32], INK, cover));
        }
    }

    fn tint(&mut self, [x, y]: [f32; 2], colour: Colour, opacity: f32) {
        let pixel = &mut self.pixels[y as usize * self.width + x as usize];
        let opacity = (opacity * 255.0) as u8;
        *pixel = [0, 1, 2].map(|channel| share(colour[channel], opacity) + share(pixel[channel], 255 - opacity));
    }

    /// A sprite's top left corner, which may lie outside, and its size.
    fn frame_of(&self, placed: &Placed) -> ([isize; 2], [usize; 2]) {
        let size = placed.sprite.size().map(|cells| (cells * placed.scale * PIXELS_PER_CELL).round());
        let left = (self.width as f32 - size[0]) / 2.0 + placed.at[0] * PIXELS_PER_CELL;
        let top = (self.height as f32 - size[1]) / 2.0 - placed.at[1] * PIXELS_PER_CELL;
        ([left.round() as isize, top.round() as isize], size.map(|length| length as usize))
    }
}

/// The sprite at this size, with its colours multiplied by alpha.
fn scaled(sprite: Sprite, [width, height]: [usize; 2]) -> Vec<[u8; 4]> {
    let pixels = sprite.pixels_at(width as u32, height as u32);
    let multiplied =
        |&[red, green, blue, alpha]: &[u8; 4]| [red, green, blue, 255].map(|channel| share(channel, alpha));
    pixels.rgba.as_chunks().0.iter().map(multiplied).collect()
}

fn share(channel: u8, of_255: u8) -> u8 {
    (u16::from(channel) * u16::from(of_255) / 255) as u8
}
