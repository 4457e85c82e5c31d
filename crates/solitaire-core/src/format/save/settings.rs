//! The settings' payload: named texts, so that a new choice needs no new format.

use std::collections::BTreeMap;

use super::error::{BAD_NAME, Error};
use crate::play::{Kind, Language, Level, Material, Name, Settings, Theme, WindowSize};

pub(super) type Entries = BTreeMap<String, String>;

pub(super) mod key {
    pub const PLAYER: &str = "player";
    pub const FRIEND: &str = "friend";
    pub const GAME: &str = "game";
    pub const PEG_LEVEL: &str = "peg-level";
    pub const CHECKERS_LEVEL: &str = "checkers-level";
    pub const LANGUAGE: &str = "language";
    pub const SOUND: &str = "sound";
    pub const VOLUME: &str = "volume";
    pub const THEME: &str = "theme";
    pub const MATERIAL: &str = "material";
    pub const REDUCED_MOTION: &str = "reduced-motion";
    pub const OPTIONAL_CAPTURE: &str = "optional-capture";
    pub const MARK_JUMPS: &str = "mark-jumps";
    pub const LESSONS: &str = "lessons";
    pub const WINDOW: &str = "window";
}

const MAXIMISED: &str = " maximised";

pub(super) fn owned(entries: BTreeMap<&str, &str>) -> Entries {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect()
}

/// A default is left out, so that it does not replace a value that only a later version knows.
pub(super) fn pack(settings: &Settings) -> Entries {
    let defaults = known_entries(&Settings::new(Name::default()));
    let mut entries = settings.unknown.clone();
    for entry in known_entries(settings) {
        if !defaults.contains(&entry) {
            entries.insert(entry.0.to_owned(), entry.1);
        }
    }
    entries
}

pub(super) fn unpack(mut entries: Entries) -> Result<Settings, Error> {
    let mut take_name = |key| Name::new(&entries.remove(key).unwrap_or_default()).or(Err(BAD_NAME));
    let mut settings = Settings::new(take_name(key::PLAYER)?);
    settings.friend = take_name(key::FRIEND)?;
    for (key, value) in entries {
        if set(&mut settings, &key, &value).is_none() {
            settings.unknown.insert(key, value);
        }
    }
    Ok(settings)
}

fn known_entries(settings: &Settings) -> Vec<(&'static str, String)> {
    let mut entries = vec![
        (key::PLAYER, settings.player.as_str().to_owned()),
        (key::FRIEND, settings.friend.as_str().to_owned()),
        (key::GAME, settings.game.name().to_owned()),
        (key::PEG_LEVEL, settings.peg_level.name().to_owned()),
        (key::CHECKERS_LEVEL, settings.checkers_level.name().to_owned()),
        (key::SOUND, settings.sound.to_string()),
        (key::VOLUME, settings.volume.to_string()),
        (key::THEME, settings.theme.name().to_owned()),
        (key::MATERIAL, settings.material.name().to_owned()),
        (key::REDUCED_MOTION, settings.reduced_motion.to_string()),
        (key::OPTIONAL_CAPTURE, settings.optional_capture.to_string()),
        (key::MARK_JUMPS, settings.mark_jumps.to_string()),
        (key::LESSONS, settings.lessons.to_string()),
    ];
    if let Some(language) = settings.language {
        entries.push((key::LANGUAGE, language.code().to_owned()));
    }
    if let Some(WindowSize { inner: [width, height], is_maximised }) = settings.window {
        entries.push((key::WINDOW, format!("{width} {height}{}", if is_maximised { MAXIMISED } else { "" })));
    }
    entries
}

/// `None` if the key or the value is not known.
fn set(settings: &mut Settings, name: &str, value: &str) -> Option<()> {
    match name {
        key::GAME => settings.game = Kind::from_name(value)?,
        key::PEG_LEVEL => settings.set_level(Level::from_name(Kind::Peg, value)?),
        key::CHECKERS_LEVEL => settings.set_level(Level::from_name(Kind::Checkers, value)?),
        key::LANGUAGE => settings.language = Some(Language::from_code(value)?),
        key::SOUND => settings.sound = value.parse().ok()?,
        key::VOLUME => settings.volume = value.parse().ok().filter(|&volume| volume <= 100)?,
        key::THEME => settings.theme = *Theme::ALL.iter().find(|theme| theme.name() == value)?,
        key::MATERIAL => settings.material = *Material::ALL.iter().find(|material| material.name() == value)?,
        key::REDUCED_MOTION => settings.reduced_motion = value.parse().ok()?,
        key::OPTIONAL_CAPTURE => settings.optional_capture = value.parse().ok()?,
        key::MARK_JUMPS => settings.mark_jumps = value.parse().ok()?,
        key::LESSONS => settings.lessons = value.parse().ok()?,
        key::WINDOW => settings.window = Some(window_size(value)?),
        _ => return None,
    }
    Some(())
}

fn window_size(text: &str) -> Option<WindowSize> {
    let (width, height) = text.trim_end_matches(MAXIMISED).split_once(' ')?;
    Some(WindowSize { inner: [width.parse().ok()?, height.parse().ok()?], is_maximised: text.ends_with(MAXIMISED) })
}
