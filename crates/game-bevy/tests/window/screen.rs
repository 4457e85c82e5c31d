//! What is on the screen, and where the board's cells are in a window of the default size.

use solitaire_core::{Kind, Square, Squares, peg};

/// The middle of the board and its cell size, as measured on a screenshot.
pub fn cell_centre(kind: Kind, cell: Square) -> (i32, i32) {
    let size = if kind == Kind::Peg { 60.5 } else { 58.7 };
    let from_middle = |index: u8| (f32::from(index) - 3.0) * size;
    (354 + from_middle(cell.file()) as i32, 366 - from_middle(cell.rank()) as i32)
}

#[derive(PartialEq)]
pub struct Screen {
    width: usize,
    pixels: Vec<u8>,
}

impl Screen {
    /// From Xvfb's frame buffer: a header, a colour table, then four bytes a pixel, blue first.
    pub fn from_xwd(mut file: Vec<u8>) -> Self {
        let field = |index: usize| u32::from_be_bytes(file[4 * index..][..4].try_into().unwrap()) as usize;
        let start = field(0) + 12 * field(19);
        let width = field(4);
        Self { width, pixels: file.split_off(start) }
    }

    pub fn colour(&self, (x, y): (i32, i32)) -> [i32; 3] {
        let at = 4 * (y as usize * self.width + x as usize);
        [2, 1, 0].map(|channel| self.pixels[at + channel].into())
    }

    /// Both boards are wood, and nothing else there is as warm.
    pub fn shows_a_board(&self) -> bool {
        let [red, _, blue] = self.colour((354 + 26, 366 + 26));
        red > blue + 30
    }

    /// The holes in which a blue marble is seen. The last move's mark is blue too, but smaller.
    pub fn marbles(&self) -> Squares {
        peg::HOLES.filter(|&hole| self.count_around(hole, 12, |[red, _, blue]| blue > red + 25) > 330).collect()
    }

    /// The hole that has the green ring of a hint.
    pub fn hinted_piece(&self) -> Option<Square> {
        let is_green = |[red, green, blue]: [i32; 3]| green > 200 && green > red + 50 && green > blue + 35;
        peg::HOLES.into_iter().find(|&hole| self.count_around(hole, 28, is_green) > 100)
    }

    /// Whether an arrow covers the middle of a hole.
    pub fn shows_arrow_on(&self, hole: Square) -> bool {
        self.count_around(hole, 10, is_accent) > 40
    }

    fn count_around(&self, hole: Square, radius: i32, is: impl Fn([i32; 3]) -> bool) -> usize {
        let (x, y) = cell_centre(Kind::Peg, hole);
        self.count((x - radius, y - radius), (2 * radius, 2 * radius), is)
    }

    pub fn shows_a_warning(&self) -> bool {
        self.shows_a_banner(|colour| colour == [0xff, 0x9d, 0x8a])
    }

    /// Whether a line of this colour runs down the left of the panel, as only a banner's border does.
    pub fn shows_a_banner(&self, is_its_colour: impl Fn([i32; 3]) -> bool) -> bool {
        self.count((723, 70), (4, 400), is_its_colour) > 24
    }

    pub fn count(&self, (x, y): (i32, i32), (width, height): (i32, i32), is: impl Fn([i32; 3]) -> bool) -> usize {
        (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x, y))).filter(|&at| is(self.colour(at))).count()
    }
}

pub fn is_accent(colour: [i32; 3]) -> bool {
    colour.into_iter().zip([0xf2, 0xb8, 0x4b]).all(|(seen, accent)| (seen - accent).abs() < 14)
}
