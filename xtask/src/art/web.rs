//! The pictures that the web page shows without the game's help.

use anyhow::{Context, Result};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::sprites;

/// The widths at which home screens and desktops take the icon, which they want as PNG.
pub const ICON_WIDTHS: [u32; 2] = [192, 512];
pub const DRAWN_ICON_WIDTH: f32 = 256.0;
/// The board is ten cells, and 2,048 pixels in its drawing.
const CELL: f32 = 64.0;
const ZOOM: f32 = 10.0 * CELL / 2048.0;
/// Which of the three marbles lies in each hole, from the top.
const CLASSIC: [&str; 7] = ["  312  ", "  123  ", "3123123", "123 231", "2312312", "  231  ", "  312  "];

/// The classic game before its first jump, which stands in while the game downloads.
pub fn starting_board(board_svg: &str, marbles_svg: &str) -> Result<Pixmap> {
    let sprites = [sprites::render("", board_svg, ZOOM)?, sprites::render("", marbles_svg, ZOOM)?].concat();
    let sprite = |name: &str| sprites.iter().find(|(known, _)| known == name).context("a sprite is missing");
    let mut board = sprite("peg-board")?.1.clone();
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    for (row, marks) in CLASSIC.iter().enumerate() {
        for (column, mark) in marks.chars().enumerate().filter(|&(_, mark)| mark != ' ') {
            let (_, marble) = sprite(&format!("marble-{mark}"))?;
            let scale = 1.25 * CELL / marble.width() as f32;
            let [x, y] = [column, row].map(|index| (index as f32 + 2.0 - 1.25 / 2.0) * CELL);
            board.draw_pixmap(0, 0, marble.as_ref(), &paint, Transform::from_row(scale, 0.0, 0.0, scale, x, y), None);
        }
    }
    Ok(board)
}
