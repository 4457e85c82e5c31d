//! The settings' payload. Format 2 is format 1 followed by named texts, so a new choice needs no new format.
//!
//! The fields, their types and their order are frozen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::{BAD_NAME, Error};
use crate::checkers::Strength;
use crate::play::{Kind, Language, Level, Material, Name, Results, Settings, Theme, WindowSize};

/// Format 2. With no named text, its first part alone is written, as format 1.
pub(super) type Payload = (Base, BTreeMap<String, String>);

#[derive(Serialize, Deserialize)]
pub(super) struct Base {
    player: String,
    game: String,
    peg_level: String,
    checkers_level: String,
    language: Option<String>,
    sound: bool,
    reduced_motion: bool,
    optional_capture: bool,
    mark_jumps: bool,
    lessons: u32,
}

/// Format 1 takes any other name for damage.
const FIRST_PEG_LEVELS: [&str; 7] = ["classic", "cross", "plus", "fireplace", "pyramid", "arrow", "diamond"];
const PEG_LEVEL: &str = "peg-level";
const FRIEND: &str = "friend";
const RESULTS: &str = "results";
const VOLUME: &str = "volume";
const THEME: &str = "theme";
const MATERIAL: &str = "material";
const WINDOW: &str = "window";
const MAXIMISED: &str = " maximised";
const BAD_RESULTS: Error = Error::Damaged("its results cannot be decoded");

pub(super) fn pack(settings: &Settings) -> Payload {
    let mut named = settings.unknown.clone();
    let mut peg_level = settings.peg_level.name();
    if !FIRST_PEG_LEVELS.contains(&peg_level) {
        named.insert(PEG_LEVEL.to_owned(), std::mem::replace(&mut peg_level, FIRST_PEG_LEVELS[0]).to_owned());
    }
    if settings.friend != Name::default() {
        named.insert(FRIEND.to_owned(), settings.friend.as_str().to_owned());
    }
    if settings.results != Results::default() {
        let Results { strength, adaptive_games, score: [red, black, drawn], counted: (started, serial) } =
            settings.results;
        let numbers = format!("{} {adaptive_games} {red} {black} {drawn} {started} {serial}", strength.get());
        named.insert(RESULTS.to_owned(), numbers);
    }
    if let Some(WindowSize { inner: [width, height], is_maximised }) = settings.window {
        named.insert(WINDOW.to_owned(), format!("{width} {height}{}", if is_maximised { MAXIMISED } else { "" }));
    }
    let looks = |of: &Settings| {
        [(VOLUME, of.volume.to_string()), (THEME, of.theme.name().into()), (MATERIAL, of.material.name().into())]
    };
    let usual = looks(&Settings::new(Name::default()));
    named.extend(looks(settings).into_iter().filter(|it| !usual.contains(it)).map(|(key, value)| (key.into(), value)));
    let base = Base {
        player: settings.player.as_str().to_owned(),
        game: settings.game.name().to_owned(),
        peg_level: peg_level.to_owned(),
        checkers_level: settings.checkers_level.name().to_owned(),
        language: settings.language.map(|language| language.code().to_owned()),
        sound: settings.sound,
        reduced_motion: settings.reduced_motion,
        optional_capture: settings.optional_capture,
        mark_jumps: settings.mark_jumps,
        lessons: settings.lessons,
    };
    (base, named)
}

pub(super) fn unpack((saved, mut named): Payload) -> Result<Settings, Error> {
    let later_level = named.remove(PEG_LEVEL).and_then(|name| Level::from_name(Kind::Peg, &name));
    let usual = Settings::new(Name::new(&saved.player).or(Err(BAD_NAME))?);
    let mut settings = Settings {
        game: Kind::from_name(&saved.game).ok_or(BAD_NAME)?,
        language: saved.language.map(|code| Language::from_locale(&code).ok_or(BAD_NAME)).transpose()?,
        sound: saved.sound,
        reduced_motion: saved.reduced_motion,
        optional_capture: saved.optional_capture,
        mark_jumps: saved.mark_jumps,
        lessons: saved.lessons,
        friend: Name::new(&named.remove(FRIEND).unwrap_or_default()).or(Err(BAD_NAME))?,
        results: named.remove(RESULTS).map_or(Some(Results::default()), |text| results(&text)).ok_or(BAD_RESULTS)?,
        volume: take_known(&mut named, VOLUME, 0..=100, |volume| volume.to_string()).unwrap_or(usual.volume),
        theme: take_known(&mut named, THEME, Theme::ALL.iter().copied(), Theme::name).unwrap_or(usual.theme),
        material: take_known(&mut named, MATERIAL, Material::ALL.iter().copied(), Material::name)
            .unwrap_or(usual.material),
        window: named.remove(WINDOW).and_then(|text| window_size(&text)),
        unknown: named,
        ..usual
    };
    for (kind, name) in [(Kind::Peg, saved.peg_level), (Kind::Checkers, saved.checkers_level)] {
        settings.set_level(Level::from_name(kind, &name).ok_or(BAD_NAME)?);
    }
    if let Some(level) = later_level {
        settings.set_level(level);
    }
    Ok(settings)
}

/// Takes out the value of `key` if it is one of `all`. A later version's stays, to be handed on.
fn take_known<T: Copy, N: AsRef<str>>(
    named: &mut BTreeMap<String, String>,
    key: &str,
    mut all: impl Iterator<Item = T>,
    name: fn(T) -> N,
) -> Option<T> {
    let known = all.find(|&value| named.get(key).is_some_and(|stored| stored == name(value).as_ref()))?;
    named.remove(key);
    Some(known)
}

fn window_size(text: &str) -> Option<WindowSize> {
    let (width, height) = text.trim_end_matches(MAXIMISED).split_once(' ')?;
    Some(WindowSize { inner: [width.parse().ok()?, height.parse().ok()?], is_maximised: text.ends_with(MAXIMISED) })
}

fn results(text: &str) -> Option<Results> {
    let [strength, games, red, black, drawn, started, serial] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Results {
        strength: Strength::new(strength.parse().ok()?)?,
        adaptive_games: games.parse().ok()?,
        score: [red.parse().ok()?, black.parse().ok()?, drawn.parse().ok()?],
        counted: (started.parse().ok()?, serial.parse().ok()?),
    })
}
