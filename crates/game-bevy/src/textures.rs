//! The sprites' pictures as Bevy's images, each decoded when it is first wanted.

use std::collections::HashMap;
use std::thread::{self, JoinHandle};

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use solitaire_app::Model;
use solitaire_app::board::SpriteKey;
use solitaire_app::view::Layout;
use solitaire_assets::Pixels;

/// Only pictures up to this width have their clear pixels recoloured against dark fringes. A board is wider, and its
/// edge is a dark shadow anyway.
const WIDEST_BLED: u32 = 512;

#[derive(Resource, Default)]
pub struct Textures {
    images: HashMap<SpriteKey, Handle<Image>>,
    /// The first board at its full size, since the size that it will be drawn at is not known yet.
    first_board: Option<(SpriteKey, JoinHandle<Pixels>)>,
}

impl Textures {
    /// Begins to decode the board that the game opens on. That takes a tenth of a second, which passes while Bevy opens
    /// the window.
    pub fn opening_on(model: &Model) -> Self {
        let any_size = Vec2::splat(720.0);
        let picture = model.board_picture(Layout::new(any_size, 1.0, any_size));
        let board = picture.figures.iter().map(|figure| picture.key_of(figure)).max_by_key(|key| key.most_width);
        let first_board = board.map(|key| (key, thread::spawn(move || key.sprite.pixels(key.set, u32::MAX))));
        Self { first_board, ..default() }
    }

    /// A new image takes the place of its sprite's images of other sets.
    pub fn image(&mut self, key: SpriteKey, images: &mut Assets<Image>) -> Handle<Image> {
        if let Some(image) = self.images.get(&key) {
            return image.clone();
        }
        let image = images.add(to_image(self.decode(key)));
        self.images.retain(|other, _| other.sprite != key.sprite || other.set == key.set);
        self.images.insert(key, image.clone());
        image
    }

    fn decode(&mut self, key: SpriteKey) -> Pixels {
        let begun = self.first_board.take_if(|(board, _)| (board.sprite, board.set) == (key.sprite, key.set));
        match begun.and_then(|(_, decoding)| decoding.join().ok()) {
            Some(pixels) => pixels.no_wider_than(key.most_width),
            None => key.sprite.pixels(key.set, key.most_width),
        }
    }
}

fn to_image(pixels: Pixels) -> Image {
    let Pixels { width, height, rgba } = if pixels.width > WIDEST_BLED { pixels } else { pixels.with_bled_edges() };
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}
