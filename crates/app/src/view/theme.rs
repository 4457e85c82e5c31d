//! Colours, sizes and the one spacing scale.

use crate::Colour;
use crate::model::Scheme;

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

    pub fn colour(self, scheme: Scheme) -> Colour {
        Colour::from_rgba(self.0[scheme as usize])
    }

    /// The border of a control with this ground, which the dark scheme does not need.
    pub const fn rim(self) -> Self {
        Self([self.0[0], RULE.0[1], EDGE.0[2]])
    }
}

pub const CLEAR: Paint = Paint::fixed(0);
/// As a tint, it leaves a picture its own colours.
pub const WHITE: Paint = Paint::fixed(0xffffffff);

pub const TABLE: Paint = Paint::new(0x171c21, 0xe9e4da, 0x000000);
pub const PANEL: Paint = Paint::new(0x20272e, 0xfbf9f5, 0x000000);
/// Fields, lists and charts are sunk into the panel.
pub const WELL: Paint = Paint::new(0x191f25, 0xf1ede5, 0x141414);
pub const RAISED: Paint = Paint::new(0x2f3943, 0xe6e0d4, 0x1c1c1c);
pub const HOVERED: Paint = Paint::new(0x3b4753, 0xdcd5c6, 0x3a3a3a);
pub const PRESSED: Paint = Paint::new(0x12161a, 0xd3ccbc, 0x000000);
pub const RULE: Paint = Paint::new(0x303a44, 0xd5cfc2, 0x767676);
pub const EDGE: Paint = Paint::new(0x5a6875, 0x8c8372, 0xc8c8c8);
pub const VEIL: Paint = Paint([0x000000d1, 0x2b261eb0, 0x000000eb]);

pub const TEXT: Paint = Paint::new(0xeef1f4, 0x1f2328, 0xffffff);
pub const MUTED: Paint = Paint::new(0xaeb9c4, 0x4a4f57, 0xf0f0f0);
pub const DISABLED: Paint = Paint::new(0x87939f, 0x6b6f76, 0xa0a0a0);
pub const WARNING: Paint = Paint::new(0xff9d8a, 0x9a2410, 0xffc4b8);
pub const FOCUS: Paint = Paint::new(0xeef1f4, 0x0b57d0, 0x00e5ff);
/// The board's letters and numbers, and what they lie on.
pub const ON_BOARD: Paint = Paint::new(0xf6e9d3, 0xf6e9d3, 0xffffff);
pub const CHIP: Paint = Paint([0x1b1209c4, 0x1b1209c4, 0x000000ff]);

pub const ACCENT: Paint = Paint::new(0xf2b84b, 0x744300, 0xffe600);
pub const ACCENT_HOVERED: Paint = Paint::new(0xffcf73, 0x8f5500, 0xfff380);
pub const ACCENT_PRESSED: Paint = Paint::new(0xcf9730, 0x5e3700, 0xd9c400);
pub const ON_ACCENT: Paint = Paint::new(0x201705, 0xffffff, 0x000000);
/// The accent as a faint ground.
pub const SELECTION: Paint = Paint::new(0x4a3d22, 0xf6e2b8, 0x332e00);

pub const CAPTION: f32 = 13.0;
pub const BODY: f32 = 15.0;
pub const HEADING: f32 = 19.0;
pub const HEADLINE: f32 = 24.0;
/// The smallest text on a phone.
pub const LEAST_TEXT: f32 = 14.0;
pub const LINE_HEIGHT: f32 = 1.3;

pub const XS: f32 = 4.0;
pub const S: f32 = 8.0;
pub const M: f32 = 12.0;
pub const L: f32 = 16.0;
pub const XL: f32 = 24.0;

pub const CONTROL_HEIGHT: f32 = 36.0;
/// The least width and height of a control on a phone.
pub const FINGER: f32 = 44.0;
pub const RADIUS: f32 = 8.0;
pub const CARD_RADIUS: f32 = 14.0;
