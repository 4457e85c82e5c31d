//! The pictures and the fonts have all that is drawn with them.

use std::path::PathBuf;

use solitaire_assets::{BOLD_FONT, REGULAR_FONT, Sprite};
use solitaire_core::Material;

#[test]
fn both_fonts_have_the_signs_that_the_code_itself_draws() {
    for font in [REGULAR_FONT, BOLD_FONT].map(|font| ttf_parser::Face::parse(font, 0).unwrap()) {
        for sign in "—–·…★←→\u{2011}".chars() {
            assert!(font.glyph_index(sign).is_some(), "{sign:?} is not in the font");
        }
    }
}

#[test]
fn every_sprite_of_every_set_has_its_file_and_its_proportions() {
    let folder = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("sprites");
    for (&sprite, &set) in Sprite::ALL.iter().flat_map(|sprite| Material::ALL.iter().map(move |set| (sprite, set))) {
        assert!(folder.join(sprite.path(set)).is_file(), "{}", sprite.path(set));
        let ([width, height], small) = (sprite.size(), sprite.pixels(set, 64));
        assert_eq!((small.width, small.height), (64, (64.0 * height / width).round() as u32), "{sprite:?}");
        assert!(small.rgba.chunks(4).any(|pixel| pixel[3] > 0), "{sprite:?} is blank");
        assert_eq!(small == sprite.pixels(Material::Wood, 64), sprite.set(set) == Material::Wood, "{sprite:?} {set:?}");
    }
    assert_eq!(Sprite::PegBoard.pixels(Material::Wood, 4096).width, 2048);
}
