//! Colours, sizes and the one spacing scale.

use bevy::prelude::Color;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const TABLE: Color = hex(0x171c21);
pub const PANEL: Color = hex(0x20272e);
/// Fields, lists and charts are sunk into the panel.
pub const WELL: Color = hex(0x191f25);
pub const RAISED: Color = hex(0x2f3943);
pub const HOVERED: Color = hex(0x3b4753);
pub const PRESSED: Color = hex(0x12161a);
pub const RULE: Color = hex(0x303a44);
pub const EDGE: Color = hex(0x5a6875);
pub const VEIL: Color = Color::srgba(0.0, 0.0, 0.0, 0.82);

pub const TEXT: Color = hex(0xeef1f4);
pub const MUTED: Color = hex(0xaeb9c4);
pub const DISABLED: Color = hex(0x87939f);
pub const WARNING: Color = hex(0xff9d8a);
pub const ON_WOOD: Color = hex(0xf0dfc2);

pub const ACCENT: Color = hex(0xf2b84b);
pub const ACCENT_HOVERED: Color = hex(0xffcf73);
pub const ACCENT_PRESSED: Color = hex(0xcf9730);
pub const ON_ACCENT: Color = hex(0x201705);
/// The accent as a faint ground.
pub const SELECTION: Color = hex(0x4a3d22);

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
