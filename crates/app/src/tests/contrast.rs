//! In every theme, text has a contrast of at least 4.5 : 1 on every ground that it is set on; in high contrast, 7 : 1.

use crate::Colour;
use crate::view::theme::*;

/// As WCAG defines it.
fn luminance(colour: Colour) -> f32 {
    let linear =
        |channel: f32| if channel <= 0.04045 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) };
    let [red, green, blue] = colour.rgb.map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(ink: Paint, ground: Paint, scheme: Scheme) -> f32 {
    let [a, b] = [ink, ground].map(|paint| luminance(paint.colour(scheme)) + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn every_ink_is_legible_on_its_grounds() {
    let plain = [TABLE, PANEL, WELL, RAISED, HOVERED, PRESSED, SELECTION];
    let uses: [(&[Paint], &[Paint]); 4] = [
        (&[TEXT, MUTED, ACCENT, WARNING], &plain),
        (&[DISABLED, FOCUS], &[PANEL]),
        (&[ON_ACCENT], &[ACCENT, ACCENT_HOVERED, ACCENT_PRESSED]),
        (&[ON_BOARD], &[CHIP]),
    ];
    for (scheme, least) in [(Scheme::Dark, 4.5), (Scheme::Light, 4.5), (Scheme::Contrast, 7.0)] {
        for (inks, grounds) in uses {
            for (&ink, &ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |ground| (ink, ground))) {
                let found = contrast(ink, ground, scheme);
                assert!(found >= least, "{ink:x?} on {ground:x?} in {scheme:?}: {found}");
            }
        }
    }
}
