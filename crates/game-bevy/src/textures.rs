//! The sprites' pictures as Bevy's images, each decoded when it is first wanted.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use solitaire_app::board::SpriteKey;
use solitaire_assets::Pixels;

/// A board is wider, and fades into a dark shadow that needs no bleeding.
const WIDEST_BLED: u32 = 512;

#[derive(Resource, Default)]
pub struct Textures(HashMap<SpriteKey, Handle<Image>>);

impl Textures {
    /// A new image takes the place of its sprite's images of other sets.
    pub fn image(&mut self, key: SpriteKey, images: &mut Assets<Image>) -> Handle<Image> {
        if !self.0.contains_key(&key) {
            self.0.retain(|other, _| other.sprite != key.sprite || other.set == key.set);
        }
        self.0.entry(key).or_insert_with(|| images.add(decode(key))).clone()
    }
}

fn decode(key: SpriteKey) -> Image {
    let pixels = key.sprite.pixels(key.set, key.most_width);
    let Pixels { width, height, rgba } = if pixels.width > WIDEST_BLED { pixels } else { pixels.with_bled_edges() };
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}
