//! Reading format 1 into today's payloads. The fields, their types and their order are frozen.

use serde::Deserialize;

use super::game::{self, Shape, Time};
use super::settings::{self, key};

#[derive(Deserialize)]
pub(super) struct Game<'a> {
    start: Start<'a>,
    moves: Vec<[u8; 3]>,
    undone: Vec<[u8; 3]>,
    player: &'a str,
    serial: u32,
    started: Option<Time>,
    ended: Option<Time>,
    duration_ms: u64,
    practice: bool,
    ranked: bool,
    undo_spent: bool,
}

#[derive(Deserialize)]
enum Start<'a> {
    Peg { pegs: u64, puzzle_seed: Option<u64> },
    Checkers { level: &'a str, red: u64, black: u64, kings: u64, black_to_move: bool, optional_capture: bool },
}

#[derive(Deserialize)]
pub(super) struct Settings<'a> {
    player: &'a str,
    game: &'a str,
    peg_level: &'a str,
    checkers_level: &'a str,
    language: Option<&'a str>,
    sound: bool,
    reduced_motion: bool,
    optional_capture: bool,
    mark_jumps: bool,
    lessons: u32,
}

impl<'a> Game<'a> {
    pub fn upgrade(self) -> game::Payload<'a> {
        let start = match self.start {
            Start::Peg { pegs, puzzle_seed } => game::Start::Peg { board: Shape::English, pegs, puzzle_seed },
            Start::Checkers { level, red, black, kings, black_to_move, optional_capture } => game::Start::Checkers {
                opponent: level,
                strength: None,
                red,
                black,
                kings,
                black_to_move,
                optional_capture,
            },
        };
        game::Payload {
            start,
            moves: self.moves,
            undone: self.undone,
            concession: None,
            player: self.player,
            second_player: None,
            serial: self.serial,
            started: self.started,
            ended: self.ended,
            duration_ms: self.duration_ms,
            practice: self.practice,
            ranked: self.ranked,
            undo_spent: self.undo_spent,
            tags: Vec::new(),
            annotations: Vec::new(),
            extensions: Vec::new(),
        }
    }
}

impl Settings<'_> {
    pub fn upgrade(self) -> settings::Entries {
        let entries = [
            (key::PLAYER, self.player.to_owned()),
            (key::GAME, self.game.to_owned()),
            (key::PEG_LEVEL, self.peg_level.to_owned()),
            (key::CHECKERS_LEVEL, self.checkers_level.to_owned()),
            (key::SOUND, self.sound.to_string()),
            (key::REDUCED_MOTION, self.reduced_motion.to_string()),
            (key::OPTIONAL_CAPTURE, self.optional_capture.to_string()),
            (key::MARK_JUMPS, self.mark_jumps.to_string()),
            (key::LESSONS, self.lessons.to_string()),
        ];
        let language = self.language.map(|code| (key::LANGUAGE, code.to_owned()));
        entries.into_iter().chain(language).map(|(key, value)| (key.to_owned(), value)).collect()
    }
}
