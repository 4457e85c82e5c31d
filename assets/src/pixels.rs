//! Decoded pictures.

use std::io::Cursor;

/// A picture in 8-bit RGBA with straight alpha, row by row from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes a pixel.
    pub rgba: Vec<u8>,
}

impl Pixels {
    pub(crate) fn decode(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().expect("an embedded sprite is a PNG");
        let (width, height) = reader.info().size();
        let mut rgba = vec![0; 4 * (width * height) as usize];
        reader.next_frame(&mut rgba).expect("an embedded sprite is 8-bit RGBA");
        Self { width, height, rgba }
    }

    /// Half as wide and high. Colours are weighted by alpha, or edges would darken.
    pub(crate) fn halved(&self) -> Self {
        let row = 4 * self.width as usize;
        let mut rgba = Vec::with_capacity(self.rgba.len() / 4);
        for rows in self.rgba.chunks_exact(2 * row) {
            for (upper, lower) in rows[..row].chunks_exact(8).zip(rows[row..].chunks_exact(8)) {
                let four = [&upper[..4], &upper[4..], &lower[..4], &lower[4..]];
                let alpha: u32 = four.iter().map(|pixel| u32::from(pixel[3])).sum();
                let weighted =
                    |c: usize| four.iter().map(|pixel| u32::from(pixel[c]) * u32::from(pixel[3])).sum::<u32>();
                let mean = |c| ((weighted(c) + alpha / 2) / alpha.max(1)) as u8;
                rgba.extend([mean(0), mean(1), mean(2), ((alpha + 2) / 4) as u8]);
            }
        }
        Self { width: self.width / 2, height: self.height / 2, rgba }
    }

    /// Gives clear pixels a visible neighbour's colour, so that filtering draws no dark fringe.
    pub(crate) fn with_bled_edges(mut self) -> Self {
        let width = self.width as usize;
        let (pixels, _) = self.rgba.as_chunks_mut::<4>();
        for index in 0..pixels.len() {
            if pixels[index][3] == 0 {
                let around = [index.wrapping_sub(1), index + 1, index.wrapping_sub(width), index + width];
                if let Some(&[r, g, b, _]) = around.iter().filter_map(|&at| pixels.get(at)).find(|pixel| pixel[3] > 0) {
                    pixels[index] = [r, g, b, 0];
                }
            }
        }
        self
    }
}
