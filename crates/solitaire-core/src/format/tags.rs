//! PDN's tags: which ones are known, and what their values can hold.

use super::scan::unescaped;
use super::time::writable;
use crate::play::{Game, Kind, Name, is_unsafe_to_print};

/// The tags that say something about the play, and that the game itself gives.
#[rustfmt::skip]
pub(super) const READ: &[&str] = &[
    "Variant", "GameType", "Level", "FEN", "White", "Capture", "Practice", "Undo", "Started", "Ended", "DurationMs",
    "Result", "Puzzle", "PegPosition", "Strength", "Black", "WhiteCodes", "BlackCodes", "RedoMoves", "HoleNumbering", "Goal",
];

/// The other known tags. One that is in neither list is kept too, but reported: it may have been meant to change the
/// game.
#[rustfmt::skip]
pub(super) const STANDARD: &[&str] = &[
    "Event", "Site", "Date", "Round", "Black", "WhiteTitle", "BlackTitle", "WhiteRating", "BlackRating", "WhiteFmjdId",
    "BlackFmjdId", "WhiteNA", "BlackNA", "WhiteType", "BlackType", "EventDate", "EventSponsor", "Section", "Stage",
    "Board", "PlyCount", "Termination", "TimeControl", "WhiteTime", "BlackTime", "Time", "UTCTime", "UTCDate",
    "Annotator", "Author", "Publication", "PublicationDate", "SetUp", "OriginalDate", "Par",
];

/// What PDN calls black, where no person plays it.
pub(super) const MACHINE: &str = "Machine";

/// What is written in a tag that the game was not given.
pub(super) fn default_value(game: &Game, name: &str) -> Option<String> {
    match name {
        "Event" => Some("Solitario y Damas".to_owned()),
        "Date" => game.started().map(|started| writable(started).format("%Y.%m.%d").to_string()),
        "Black" if game.kind() == Kind::Checkers => Some(game.second_player().map_or(MACHINE, Name::as_str).to_owned()),
        _ => None,
    }
}

/// As much of a value as a tag can hold. PDN's one escape is `\"`, so `�` stands for a character that would break the
/// line or steer a terminal, and for backslashes that would be read as escapes.
pub(super) fn plain(value: &str) -> String {
    let has_escape = value.ends_with('\\') || unescaped(value) != value;
    value.replace(|sign| is_unsafe_to_print(sign) || sign == '\u{feff}' || sign == '\\' && has_escape, "\u{fffd}")
}

/// The code points of a name that is not [`plain`].
pub(super) fn codes(name: &Name) -> Option<String> {
    let codes = name.as_str().chars().map(|character| format!("{:x}", u32::from(character)));
    (plain(name.as_str()) != name.as_str()).then(|| codes.collect::<Vec<_>>().join(" "))
}

/// The name that has these [`codes`].
pub(super) fn from_codes(codes: &str) -> Option<String> {
    codes.split(' ').map(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?)).collect()
}
