//! The embedded pictures as Bevy's images.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use solitaire_assets::Sprite;

#[derive(Resource, Default)]
pub struct Textures {
    /// By sprite and by how often it was halved. Each is decoded when it is first drawn.
    images: HashMap<(Sprite, u32), Handle<Image>>,
}

impl Textures {
    /// The picture at the size that is sharpest when it is drawn `width` physical pixels wide.
    pub fn image(&mut self, sprite: Sprite, width: f32, images: &mut Assets<Image>) -> Handle<Image> {
        let halvings = sprite.halvings_for(width);
        let decode = || {
            let pixels = sprite.pixels(halvings);
            let size = Extent3d { width: pixels.width, height: pixels.height, depth_or_array_layers: 1 };
            let format = TextureFormat::Rgba8UnormSrgb;
            images.add(Image::new(size, TextureDimension::D2, pixels.rgba, format, RenderAssetUsages::default()))
        };
        self.images.entry((sprite, halvings)).or_insert_with(decode).clone()
    }

    #[cfg(test)]
    pub fn sprite_of(&self, image: &Handle<Image>) -> Option<Sprite> {
        self.images.iter().find(|(_, known)| *known == image).map(|(&(sprite, _), _)| sprite)
    }
}
