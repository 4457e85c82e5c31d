//! Writing a game as PDN 3.0.

use super::escape::push_visible;
use super::facts::write_time;
use super::text::Outcome;
use crate::checkers::Side;
use crate::play::{Game, Kind, Position, Setup, UndoError};

const LINE_WIDTH: usize = 80;

/// The game as PDN: tags, a blank line, numbered moves with full paths, and `*`.
pub fn write(game: &Game) -> String {
    let mut text = String::new();
    for (name, value) in tags(game) {
        if let Some(value) = value {
            text += &format!("[{name} \"{}\"]\n", escaped(&value));
        }
    }
    let mut width = LINE_WIDTH;
    for word in numbered_moves(game).chain(["*".to_owned()]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        width = word.len() + if fits { width + 1 } else { 0 };
        text.push(if fits { ' ' } else { '\n' });
        text += &word;
    }
    text + "\n"
}

fn tags(game: &Game) -> [(&'static str, Option<String>); 15] {
    let (setup, is_checkers) = (game.setup(), game.kind() == Kind::Checkers);
    let when = |applies: bool, value: &str| applies.then(|| value.to_owned());
    let usual_start = setup.level().map(|level| Setup::standard(level).start().to_string());
    let start = Some(setup.start().to_string());
    [
        ("Event", when(true, "Solitario y Damas")),
        ("Date", game.started().map(|started| started.format("%Y.%m.%d").to_string())),
        ("White", when(true, game.player().as_str())),
        ("Black", when(is_checkers, "Machine")),
        ("Result", when(true, Outcome::of(game).name())),
        ("Variant", when(true, if is_checkers { "checkers-7x7" } else { "peg" })),
        ("Level", when(true, setup.level_name())),
        ("FEN", if start == usual_start { None } else { start }),
        ("Puzzle", setup.puzzle_seed().map(|seed| seed.to_string())),
        ("Capture", when(setup.has_optional_capture(), "optional")),
        ("Practice", when(game.is_practice(), "true")),
        ("Undo", when(game.check_undo() == Err(UndoError::AlreadyUndone), "spent")),
        ("Started", game.started().map(write_time)),
        ("Ended", game.ended().map(write_time)),
        ("DurationMs", Some(game.duration().as_millis().to_string())),
    ]
}

fn escaped(value: &str) -> String {
    let mut text = String::new();
    for character in value.chars() {
        if matches!(character, '"' | '\\') {
            text.push('\\');
        }
        push_visible(&mut text, character);
    }
    text
}

/// Each peg jump has a number; in checkers, each red move shares one with black's answer.
fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let start = game.setup().start();
    game.moves().iter().enumerate().map(move |(index, played)| match start {
        Position::Peg(_) => format!("{}. {played}", index + 1),
        Position::Checkers(start) => match index + usize::from(start.turn() == Side::Black) {
            half if half % 2 == 0 => format!("{}. {played}", half / 2 + 1),
            _ if index == 0 => format!("1... {played}"),
            _ => played.to_string(),
        },
    })
}
