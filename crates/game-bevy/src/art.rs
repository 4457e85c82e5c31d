//! The embedded pictures and fonts as Bevy's assets.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::text::FontFeatureTag;
use solitaire_assets::{BOLD_FONT, REGULAR_FONT, Sprite};

#[derive(Resource)]
pub struct Art {
    /// By sprite and by how often it was halved. Each is decoded when it is first drawn.
    images: HashMap<(Sprite, u32), Handle<Image>>,
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [regular, bold] = [REGULAR_FONT, BOLD_FONT].map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        Self { images: HashMap::new(), regular, bold }
    }
}

impl Art {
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

    /// Figures have equal width, so that a running clock does not jitter.
    pub fn font(&self, size: f32, is_bold: bool) -> TextFont {
        TextFont {
            font: if is_bold { &self.bold } else { &self.regular }.clone().into(),
            font_size: size.into(),
            weight: if is_bold { FontWeight::SEMIBOLD } else { FontWeight::NORMAL },
            font_features: [FontFeatureTag::TABULAR_FIGURES].into(),
            ..default()
        }
    }
}
