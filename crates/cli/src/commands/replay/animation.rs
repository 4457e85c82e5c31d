//! A game as an animated GIF.

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use solitaire_assets::{BoardGeometry, Placed};
use solitaire_core::Game;

use super::canvas::{Area, Canvas, Colour};
use super::film::{self, Still};

/// The last colour is clear, for the pixels that a frame leaves as they were.
const CLEAR: u8 = 255;
/// The palette is fitted to so many stills from all over the game.
const SAMPLED_STILLS: usize = 6;

/// The GIF's bytes. All frames share one palette, and each holds only what has changed.
pub fn gif(game: &Game, pause: Duration) -> io::Result<Vec<u8>> {
    let stills = film::stills(game, pause);
    let mut canvas = Canvas::new(BoardGeometry::of(game.position()));
    let palette = fitted_palette(&mut canvas, &stills);
    let (width, height) = (canvas.width as u16, canvas.height as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.color_map_rgb()).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;

    let mut shown: Vec<Option<Colour>> = vec![None; canvas.pixels.len()];
    let mut indices: HashMap<Colour, u8> = HashMap::new();
    for (number, still) in stills.iter().enumerate() {
        let before = number.checked_sub(1).map(|before| &stills[before].sprites);
        let area = before.and_then(|before| changed(&canvas, before, &still.sprites)).unwrap_or(canvas.whole());
        canvas.draw(&still.sprites, &area);
        let index_of = |pixel: usize| {
            let colour @ [red, green, blue] = canvas.pixels[pixel];
            if shown[pixel].replace(colour) == Some(colour) {
                return CLEAR;
            }
            *indices.entry(colour).or_insert_with(|| palette.index_of(&[red, green, blue, 255]) as u8)
        };
        let frame = Frame {
            left: area.columns.start as u16,
            top: area.rows.start as u16,
            width: area.columns.len() as u16,
            height: area.rows.len() as u16,
            // In hundredths of a second. Browsers slow down anything under two.
            delay: (still.lasts.as_millis() / 10).clamp(2, u16::MAX.into()) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(CLEAR),
            buffer: area.indices(canvas.width).map(index_of).collect(),
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
    }
    encoder.into_inner().map_err(io::Error::other)
}

/// The area of the sprites that only one of two stills has.
fn changed(canvas: &Canvas, before: &[Placed], after: &[Placed]) -> Option<Area> {
    let gone = before.iter().filter(|placed| !after.contains(placed));
    let come = after.iter().filter(|placed| !before.contains(placed));
    gone.chain(come).map(|placed| canvas.area_of(placed)).reduce(Area::joined)
}

fn fitted_palette(canvas: &mut Canvas, stills: &[Still]) -> NeuQuant {
    let mut samples = Vec::new();
    for still in stills.iter().rev().step_by(stills.len().div_ceil(SAMPLED_STILLS)) {
        canvas.draw(&still.sprites, &canvas.whole());
        samples.extend(canvas.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]));
    }
    NeuQuant::new(10, CLEAR.into(), &samples)
}
