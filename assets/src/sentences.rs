//! The core's typed reasons and results, put into words.

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use solitaire_core::checkers::{Side, Winner};
use solitaire_core::peg::Board;
use solitaire_core::store::{self, Notice};
use solitaire_core::{Ending, Game, Kind, Level, Opponent, Position, Refusal, Setup, Timestamp, UndoError};

use crate::{BoardGeometry, Translator};

/// A duration as a clock shows it: `1:42`, or `1:01:42`.
pub fn clock_time(duration: Duration) -> String {
    let seconds = duration.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A sentence, followed by any others.
pub fn prose(first: String, more: impl IntoIterator<Item = String>) -> String {
    more.into_iter().fold(first, |said, next| format!("{said} {next}"))
}

impl Translator {
    /// A game's name.
    pub fn game(&self, kind: Kind) -> String {
        self.text(&format!("game-{}", kind.name()))
    }

    /// A level's name.
    pub fn level(&self, level: Level) -> String {
        self.setup(Setup::standard(level))
    }

    /// The name of a game's level or opponent.
    pub fn setup(&self, setup: Setup) -> String {
        let strength = setup.opponent().and_then(Opponent::strength).map_or(0, |strength| strength.get());
        self.with(&format!("level-{}", setup.level_name()), &[("strength", strength.into())])
    }

    /// A game's figures, each with its label.
    pub fn statistics(&self, game: &Game) -> Vec<(String, String)> {
        let pieces = match (game.kind(), game.second_player()) {
            (Kind::Peg, _) => {
                let counts =
                    [("left", game.pieces_left().into()), ("total", game.setup().start().occupied().len().into())];
                vec![("pieces", self.with("stat-pieces-value", &counts))]
            }
            (Kind::Checkers, second) => {
                let keys = match (second, game.is_decided_by_pieces()) {
                    (None, false) => ["your-captures", "machine-captures"],
                    (None, true) => ["your-pieces", "machine-pieces"],
                    (Some(_), false) => ["red-captures", "black-captures"],
                    (Some(_), true) => ["red-pieces", "black-pieces"],
                };
                keys.into_iter().zip([Side::Red, Side::Black].map(|side| game.points_of(side).to_string())).collect()
            }
        };
        let times = [
            ("started", self.date(game.started())),
            ("ended", self.date(game.ended())),
            ("duration", clock_time(game.duration())),
        ];
        let rows = [("moves", game.moves().len().to_string())].into_iter().chain(pieces).chain(times);
        rows.map(|(key, value)| (self.text(&format!("stat-{key}")), value)).collect()
    }

    /// The running score between two people.
    pub fn score(&self, [red, black, drawn]: [u32; 3]) -> String {
        self.with("score", &[("red", red.into()), ("black", black.into()), ("drawn", drawn.into())])
    }

    /// A date and time as it was where it was taken, or a dash.
    pub fn date(&self, time: Option<Timestamp>) -> String {
        let Some(time) = time else { return "—".to_owned() };
        let [day, year, clock] = ["%-d", "%Y", "%H:%M:%S"].map(|part| time.format(part).to_string().into());
        self.with("date", &[("day", day), ("month", time.month().into()), ("year", year), ("time", clock)])
    }

    /// A day, without a time.
    pub fn day(&self, day: NaiveDate) -> String {
        self.with(
            "day",
            &[("day", day.day().into()), ("month", day.month().into()), ("year", day.year().to_string().into())],
        )
    }

    /// A large number, with its thousands set apart.
    pub fn count(&self, number: u128) -> String {
        match number {
            ..1000 => number.to_string(),
            _ => format!("{}{}{:03}", self.count(number / 1000), self.text("thousands-separator"), number % 1000),
        }
    }

    /// Why a move is illegal.
    pub fn refusal(&self, refusal: &Refusal, position: Position) -> String {
        if *refusal == Refusal::BadPath && BoardGeometry::of(position) == BoardGeometry::Triangle {
            return self.text("refusal-bad-triangle-path");
        }
        let moves = match refusal {
            Refusal::Ambiguous(moves) => moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
            _ => String::new(),
        };
        self.with(
            &format!("refusal-{}", refusal.code()),
            &[("game", position.kind().name().into()), ("moves", moves.into())],
        )
    }

    /// Why an undo or a redo is refused.
    pub fn undo_refusal(&self, refusal: UndoError) -> String {
        self.text(match refusal {
            UndoError::GameOver => "undo-game-over",
            UndoError::AlreadyUndone => "undo-already-undone",
            UndoError::PracticeOnly => "undo-practice-only",
            UndoError::NothingToRedo => "undo-nothing-to-redo",
            _ => "undo-no-move",
        })
    }

    /// An ended game's headline, such as "Perfect!" or "The machine wins", and a sentence on why it ended.
    pub fn outcome(&self, game: &Game) -> Option<(String, String)> {
        let (headline, reason) = match (game.position(), game.ending()?) {
            (Position::Peg(position), _) if position.is_perfect() => ("perfect", "perfect"),
            (Position::Peg(position), Ending::Solved) if position.board() != Board::ENGLISH => ("solved", "one-peg"),
            (Position::Peg(_), ending) => (ending.name(), ending.name()),
            (Position::Checkers(position), ending) => {
                let reason = match ending {
                    Ending::NoPieces if position.pieces(Side::Red).is_empty() => "red-has-none",
                    Ending::NoPieces => "black-has-none",
                    Ending::Blocked if position.turn() == Side::Red => "red-blocked",
                    Ending::Blocked => "black-blocked",
                    Ending::Resigned if game.winner() == Some(Winner::Black) => "red-resigned",
                    Ending::Resigned => "black-resigned",
                    other => other.name(),
                };
                (game.winner()?.name(), reason)
            }
        };
        let by = if game.is_decided_by_pieces() { "pieces" } else { "captures" };
        let against = if game.second_player().is_some() { "friend" } else { "machine" };
        let facts = [("pegs", game.pieces_left().into()), ("against", against.into()), ("by", by.into())];
        Some((self.with(&format!("outcome-{headline}"), &facts), self.with(&format!("reason-{reason}"), &facts)))
    }

    /// What the store met and worked around.
    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::Damaged { file, kept_as } => {
                let key = if kept_as.is_some() { "notice-damaged" } else { "notice-damaged-in-place" };
                let holds = file.file_stem().unwrap_or_default().to_string_lossy();
                let found =
                    [("file", file_name(file).into()), ("kept", file_name(kept_as.as_ref().unwrap_or(file)).into())];
                format!("{} {}", self.with(key, &found), self.with("notice-remedy", &[("holds", holds.into())]))
            }
            Notice::NewerVersion { file } => self.with("notice-newer", &[("file", file_name(file).into())]),
            Notice::Unreadable { file, cause } => self
                .with("notice-unreadable", &[("file", file_name(file).into()), ("cause", self.cause(*cause).into())]),
            Notice::Displaced { kept_as } => self.with("notice-displaced", &[("kept", file_name(kept_as).into())]),
            Notice::Unfiled { cause } => self.with("notice-unfiled", &[("cause", self.cause(*cause).into())]),
            Notice::RecordsIncomplete { games } => {
                self.with("notice-incomplete", &[("games", games.unwrap_or(0).into())])
            }
            other => format!("{other:?}"),
        }
    }

    /// Why a write failed, as a clause.
    pub fn why_unwritten(&self, error: &store::Error) -> String {
        match error {
            store::Error::Io { cause, .. } => self.cause(cause.kind()),
            other => self.text(if other.code() == "newer-version" { "cause-newer-version" } else { "cause-damaged" }),
        }
    }

    /// Things in a sentence: `a, b and c`.
    pub fn list(&self, things: impl IntoIterator<Item = String>) -> String {
        match &things.into_iter().collect::<Vec<_>>()[..] {
            [first @ .., last] if !first.is_empty() => format!("{} {} {last}", first.join(", "), self.text("and")),
            few => few.concat(),
        }
    }

    /// What the system said, as a clause.
    pub fn cause(&self, cause: ErrorKind) -> String {
        match cause {
            ErrorKind::StorageFull | ErrorKind::FileTooLarge => self.text("cause-full"),
            ErrorKind::QuotaExceeded => self.text("cause-quota"),
            ErrorKind::Unsupported => self.text("cause-refused"),
            ErrorKind::PermissionDenied => self.text("cause-denied"),
            ErrorKind::ReadOnlyFilesystem => self.text("cause-read-only"),
            ErrorKind::NotFound => self.text("cause-missing"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => self.text("cause-not-a-folder"),
            ErrorKind::IsADirectory => self.text("cause-is-a-folder"),
            ErrorKind::InvalidInput => self.text("cause-not-a-file"),
            ErrorKind::TimedOut => self.text("cause-locked"),
            other => self.with("cause-other", &[("detail", other.to_string().into())]),
        }
    }
}
