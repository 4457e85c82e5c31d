//! Text has a contrast of at least 4.5 : 1 on every ground that it is set on.

use bevy::color::Luminance;
use bevy::prelude::Color;

use crate::view::theme::*;

fn contrast(a: Color, b: Color) -> f32 {
    let [a, b] = [a, b].map(|colour| colour.luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn every_ink_is_legible_on_its_grounds() {
    let dark = [TABLE, PANEL, WELL, RAISED, HOVERED, PRESSED, SELECTION];
    let uses: [(&[Color], &[Color]); 3] = [
        (&[TEXT, MUTED, ACCENT, WARNING], &dark),
        (&[DISABLED], &[PANEL]),
        (&[ON_ACCENT], &[ACCENT, ACCENT_HOVERED, ACCENT_PRESSED]),
    ];
    for (inks, grounds) in uses {
        for (&ink, &ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |ground| (ink, ground))) {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}: {}", contrast(ink, ground));
        }
    }
}
