//! Decoded pictures.

use image::{ImageFormat, RgbaImage, imageops};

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
    pub(crate) fn decode(webp: &[u8]) -> Self {
        let decoded = image::load_from_memory_with_format(webp, ImageFormat::WebP);
        let picture = decoded.expect("an embedded sprite is WebP").into_rgba8();
        Self { width: picture.width(), height: picture.height(), rgba: picture.into_raw() }
    }

    pub(crate) fn with_size(self, width: u32, height: u32) -> Self {
        if (self.width, self.height) == (width, height) {
            return self;
        }
        let picture = RgbaImage::from_raw(self.width, self.height, self.rgba).expect("a pixel has four bytes");
        Self { width, height, rgba: resized(picture, width, height).into_raw() }
    }

    /// The picture, shrunk if it is wider than `most_width`.
    pub fn no_wider_than(self, most_width: u32) -> Self {
        let width = most_width.min(self.width);
        let height = self.height * width / self.width;
        self.with_size(width, height)
    }

    /// Gives clear pixels a visible neighbour's colour, so that filtering draws no dark fringe.
    pub fn with_bled_edges(mut self) -> Self {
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

/// Colours are weighted by alpha meanwhile, or those of clear pixels would seep into the edges.
fn resized(mut picture: RgbaImage, width: u32, height: u32) -> RgbaImage {
    let rescale = |picture: &mut RgbaImage, scaled: fn(u16, u16) -> u16| {
        for [colour @ .., alpha] in picture.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
            *colour = colour.map(|channel| scaled(channel.into(), (*alpha).into()).min(255) as u8);
        }
    };
    rescale(&mut picture, |channel, alpha| (channel * alpha + 127) / 255);
    let mut picture = imageops::thumbnail(&picture, width, height);
    rescale(&mut picture, |channel, alpha| (channel * 255 + alpha / 2) / alpha.max(1));
    picture
}
