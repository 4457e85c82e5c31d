//! A colour, for any frontend.

use std::fmt;

/// sRGB and opacity, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour {
    /// Red, green and blue.
    pub rgb: [f32; 3],
    /// 0 is clear.
    pub alpha: f32,
}

impl Colour {
    /// As a tint, it leaves a picture its own colours.
    pub const WHITE: Self = Self::from_rgba(0xffffffff);

    /// From `0xRRGGBBAA`.
    pub const fn from_rgba(rgba: u32) -> Self {
        let [red, green, blue, alpha] = rgba.to_be_bytes();
        Self { rgb: [red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0], alpha: alpha as f32 / 255.0 }
    }

    /// `hue` is in degrees, and the rest from 0 to 1. The formula is that of CSS.
    pub(crate) fn hsla(hue: f32, saturation: f32, lightness: f32, alpha: f32) -> Self {
        let amplitude = saturation * lightness.min(1.0 - lightness);
        let channel = |offset: f32| {
            let sector = (offset + hue / 30.0) % 12.0;
            lightness - amplitude * (sector - 3.0).min(9.0 - sector).clamp(-1.0, 1.0)
        };
        Self { rgb: [0.0, 8.0, 4.0].map(channel), alpha }
    }

    /// The same colour, this opaque.
    pub const fn with_alpha(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }
}

/// `#rrggbb`, or `#rrggbbaa` unless it is opaque.
impl fmt::Display for Colour {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let byte = |share: f32| (255.0 * share).round() as u8;
        let [red, green, blue] = self.rgb.map(byte);
        write!(to, "#{red:02x}{green:02x}{blue:02x}")?;
        if self.alpha < 1.0 {
            write!(to, "{:02x}", byte(self.alpha))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Colour;

    #[test]
    fn a_hue_comes_to_the_colour_that_css_gives_it() {
        let colours = [0.0, 120.0, 210.0].map(|hue| Colour::hsla(hue, 0.6, 0.5, 1.0).to_string());
        assert_eq!(colours, ["#cc3333", "#33cc33", "#3380cc"]);
        assert_eq!(Colour::from_rgba(0x1b1209c4).to_string(), "#1b1209c4");
    }
}
