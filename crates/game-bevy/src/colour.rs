//! The app's colours in Bevy's terms.

use bevy::prelude::Color;
use solitaire_app::Colour;

pub fn to_bevy(Colour { rgb: [red, green, blue], alpha }: Colour) -> Color {
    Color::srgba(red, green, blue, alpha)
}
