//! The pictures that the web page shows without the game's help.

use anyhow::{Context, Result};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::sprites;

/// The widths at which home screens and desktops take the icon, which they want as PNG.
pub const ICON_WIDTHS: [u32; 2] = [192, 512];
const BOARD_WIDTH: u32 = 640;
const CELL: f32 = BOARD_WIDTH as f32 / 10.0;
/// Which of the three marbles lies in each hole, from the top.
const CLASSIC: [&str; 7] = ["  312  ", "  123  ", "3123123", "123 231", "2312312", "  231  ", "  312  "];

/// The classic game before its first jump, which stands in while the game downloads.
pub fn starting_board(board_svg: &str, marbles_svg: &str) -> Result<Pixmap> {
    let (_, mut board) = sprites::render("", board_svg, Some(BOARD_WIDTH))?.pop().context("there is no board")?;
    let marbles = sprites::render("", marbles_svg, None)?;
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    for (row, marks) in CLASSIC.iter().enumerate() {
        for (column, mark) in marks.chars().enumerate().filter(|&(_, mark)| mark != ' ') {
            let name = format!("marble-{mark}");
            let (_, marble) = marbles.iter().find(|(known, _)| *known == name).context("a marble is missing")?;
            let scale = 1.25 * CELL / marble.width() as f32;
            let [x, y] = [column, row].map(|index| (index as f32 + 2.0 - 1.25 / 2.0) * CELL);
            board.draw_pixmap(0, 0, marble.as_ref(), &paint, Transform::from_row(scale, 0.0, 0.0, scale, x, y), None);
        }
    }
    Ok(board)
}
