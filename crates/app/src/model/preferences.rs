//! The player's settings, as they are changed and as they take effect.

use solitaire_assets::{Sound, Translator};
use solitaire_core::{Material, Theme};

use super::{Model, Setting};

/// The colours that a theme comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scheme {
    Dark,
    Light,
    Contrast,
}

impl Model {
    pub fn scheme(&self) -> Scheme {
        match self.settings().theme {
            Theme::Light => Scheme::Light,
            Theme::System if self.system_is_light => Scheme::Light,
            Theme::Contrast => Scheme::Contrast,
            _ => Scheme::Dark,
        }
    }

    /// The set that is drawn.
    pub fn material(&self) -> Material {
        if self.lacks_set { Material::default() } else { self.settings().material }
    }

    /// What sounds are multiplied by. The square makes the volume's steps sound even.
    pub fn gain(&self) -> f32 {
        (f32::from(self.settings().volume) / 100.0).powi(2)
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.session.choose(|settings| match setting {
            Setting::Sound => settings.sound ^= true,
            Setting::ReducedMotion => settings.reduced_motion ^= true,
            Setting::OptionalCapture => settings.optional_capture ^= true,
            Setting::MarkJumps => settings.mark_jumps ^= true,
            Setting::Language(language) => settings.language = Some(language),
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Material(material) => settings.material = material,
            Setting::Volume(volume) => (settings.volume, settings.sound) = (volume, true),
        });
        match setting {
            Setting::Language(language) => (self.words, self.options.language) = (Translator::new(language), None),
            Setting::Material(_) => self.lacks_set = false,
            Setting::Volume(_) => self.sounds.push(Sound::Capture),
            _ => {}
        }
    }
}
