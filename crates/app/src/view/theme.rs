//! Colours, sizes and the one spacing scale.

use crate::colour::Colour;

/// The colours that a theme comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scheme {
    /// Light text on a dark table.
    Dark,
    /// Dark text on a light table.
    Light,
    /// White and yellow on black.
    Contrast,
}

/// A colour in each [`Scheme`], as RGBA.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint([u32; 3]);

impl Paint {
    const fn new(dark: u32, light: u32, contrast: u32) -> Self {
        Self([dark << 8 | 0xff, light << 8 | 0xff, contrast << 8 | 0xff])
    }

    /// The same in every scheme.
    const fn fixed(rgba: u32) -> Self {
        Self([rgba; 3])
    }

    /// Its colour in this scheme.
    pub fn colour(self, scheme: Scheme) -> Colour {
        Colour::from_rgba(self.0[scheme as usize])
    }

    /// The border of a control with this ground, which the dark scheme does not need.
    pub const fn rim(self) -> Self {
        Self([self.0[0], RULE.0[1], EDGE.0[2]])
    }
}

/// No colour at all.
pub const CLEAR: Paint = Paint::fixed(0);
/// As a tint, it leaves a picture its own colours.
pub const WHITE: Paint = Paint::fixed(0xffffffff);

/// Behind the board.
pub const TABLE: Paint = Paint::new(0x171c21, 0xe9e4da, 0x000000);
/// The header, the panel and the dialogs.
pub const PANEL: Paint = Paint::new(0x20272e, 0xfbf9f5, 0x000000);
/// Fields, lists and charts are sunk into the panel.
pub const WELL: Paint = Paint::new(0x191f25, 0xf1ede5, 0x141414);
/// A button.
pub const RAISED: Paint = Paint::new(0x2f3943, 0xe6e0d4, 0x1c1c1c);
/// A button under the pointer.
pub const HOVERED: Paint = Paint::new(0x3b4753, 0xdcd5c6, 0x3a3a3a);
/// A button that is held down.
pub const PRESSED: Paint = Paint::new(0x12161a, 0xd3ccbc, 0x000000);
/// A line between parts.
pub const RULE: Paint = Paint::new(0x303a44, 0xd5cfc2, 0x767676);
/// The border of a field or a card.
pub const EDGE: Paint = Paint::new(0x5a6875, 0x8c8372, 0xc8c8c8);
/// Over the screen behind a dialog.
pub const VEIL: Paint = Paint([0x000000d1, 0x2b261eb0, 0x000000eb]);

/// Ordinary text.
pub const TEXT: Paint = Paint::new(0xeef1f4, 0x1f2328, 0xffffff);
/// Labels and asides.
pub const MUTED: Paint = Paint::new(0xaeb9c4, 0x4a4f57, 0xf0f0f0);
/// The text of a disabled control.
pub const DISABLED: Paint = Paint::new(0x87939f, 0x6b6f76, 0xa0a0a0);
/// Refusals and faults.
pub const WARNING: Paint = Paint::new(0xff9d8a, 0x9a2410, 0xffc4b8);
/// The ring around what has the keyboard.
pub const FOCUS: Paint = Paint::new(0xeef1f4, 0x0b57d0, 0x00e5ff);
/// The board's letters and numbers.
pub const ON_BOARD: Paint = Paint::new(0xf6e9d3, 0xf6e9d3, 0xffffff);
/// What the board's letters and numbers lie on.
pub const CHIP: Paint = Paint([0x1b1209c4, 0x1b1209c4, 0x000000ff]);

/// The main button, and whatever is chosen.
pub const ACCENT: Paint = Paint::new(0xf2b84b, 0x744300, 0xffe600);
/// The main button under the pointer.
pub const ACCENT_HOVERED: Paint = Paint::new(0xffcf73, 0x8f5500, 0xfff380);
/// The main button while it is held down.
pub const ACCENT_PRESSED: Paint = Paint::new(0xcf9730, 0x5e3700, 0xd9c400);
/// Text on the accent.
pub const ON_ACCENT: Paint = Paint::new(0x201705, 0xffffff, 0x000000);
/// The accent as a faint ground.
pub const SELECTION: Paint = Paint::new(0x4a3d22, 0xf6e2b8, 0x332e00);

/// The size of small text.
pub const CAPTION: f32 = 13.0;
/// The size of ordinary text.
pub const BODY: f32 = 15.0;
/// The size of a dialog's title.
pub const HEADING: f32 = 19.0;
/// The size of a game's result.
pub const HEADLINE: f32 = 24.0;
/// The smallest text on a phone.
pub const LEAST_TEXT: f32 = 14.0;
/// As a multiple of the size of the text.
pub const LINE_HEIGHT: f32 = 1.3;

/// The smallest gap.
pub const XS: f32 = 4.0;
/// The gap between related controls.
pub const S: f32 = 8.0;
/// The gap between groups.
pub const M: f32 = 12.0;
/// The gap between sections.
pub const L: f32 = 16.0;
/// A card's margin.
pub const XL: f32 = 24.0;

/// The height of a button or a field.
pub const CONTROL_HEIGHT: f32 = 36.0;
/// The least width and height of a control on a phone.
pub const FINGER: f32 = 44.0;
/// Of a control's corners.
pub const RADIUS: f32 = 8.0;
/// Of a card's corners.
pub const CARD_RADIUS: f32 = 14.0;
