//! Reading games that are not in progress.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use solitaire_core::checkers::{Side, Winner};
use solitaire_core::store::Store;
use solitaire_core::{Control, Game, Kind, Name, Setup, Timestamp, format};

/// Why a file gave no game.
pub enum OpenFailure {
    Unreadable(io::ErrorKind),
    Invalid(format::Error),
}

/// The first game in a save, text or JSON file, and whether more follow it.
pub fn open_game(path: &Path) -> Result<(Game, bool), OpenFailure> {
    let input = File::open(path).and_then(|file| format::Input::new(file, path));
    let input = input.map_err(|error| OpenFailure::Unreadable(error.kind()))?;
    let mut games = input.games();
    let first = games.next().ok_or(OpenFailure::Unreadable(io::ErrorKind::UnexpectedEof))?;
    Ok((first.map_err(OpenFailure::Invalid)?, games.next().is_some()))
}

/// What the list of past games shows of one.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub path: PathBuf,
    pub setup: Setup,
    pub player: Name,
    pub ended: Option<Timestamp>,
    pub duration: Duration,
    pub is_practice: bool,
    pub is_won: bool,
    pub pieces_left: usize,
    /// By the player, and by the machine.
    pub captures: [usize; 2],
    pub winner: Option<Winner>,
}

/// The `limit` latest ended games of a kind, the newest first. A file that will not load is `validate`'s to report.
pub fn past_games(data_dir: &Path, kind: Kind, limit: usize, control: &Control) -> Vec<PastGame> {
    let summarise = |(path, game): (PathBuf, Game)| PastGame {
        path,
        setup: game.setup(),
        player: game.player().clone(),
        ended: game.ended(),
        duration: game.duration(),
        is_practice: game.is_practice(),
        is_won: game.is_won(),
        pieces_left: game.pieces_left(),
        captures: [Side::Red, Side::Black].map(|side| game.captured_by(side)),
        winner: game.winner(),
    };
    let stored = Store::new(data_dir.to_owned()).past_games(kind).take_while(|_| !control.is_stopped());
    let mut games: Vec<PastGame> = stored.map(summarise).take(limit).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.ended));
    games
}
