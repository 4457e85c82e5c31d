//! What the player has done with each day's peg puzzle. It outlasts the puzzle's screen.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use solitaire_core::{Game, coach};

use crate::context::Context;
use crate::screen::SavedGame;

/// Each day has a key of its own, so that two windows do not undo each other's days.
const KEY_PREFIX: &str = "daily/";
/// So many days are kept: the one being played, and the latest others.
const MOST_KEPT: usize = 31;

/// One day's puzzle.
pub struct Attempt {
    pub day: NaiveDate,
    /// It becomes practice with the first help, and stays so.
    pub game: Game,
    /// The day's result, which later tries do not change.
    pub first_win: Option<Game>,
}

#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    game: SavedGame,
    first_win: Option<SavedGame>,
}

impl Attempt {
    /// The puzzle of `day` as it was left, or from its start.
    pub fn load(day: NaiveDate, cx: &Context) -> Self {
        let setup = coach::daily_puzzle(day);
        let saved = cx.kept::<SavedAttempt>(&key_of(day));
        let load = |saved: &SavedGame| saved.load().filter(|game| game.setup() == setup);
        let game = saved.as_ref().and_then(|saved| load(&saved.game));
        Self {
            day,
            game: game.unwrap_or_else(|| Game::new(setup, cx.session.settings().player.clone())),
            first_win: saved.and_then(|saved| load(&saved.first_win?)),
        }
    }

    pub fn keep(&self, cx: &mut Context) {
        let key = key_of(self.day);
        let first_win = self.first_win.as_ref().map(SavedGame::new);
        cx.keep(&key, &SavedAttempt { game: SavedGame::new(&self.game), first_win });
        let others = cx.session.kept_keys().filter(|other| other.starts_with(KEY_PREFIX) && *other != key);
        let others: Vec<String> = others.map(str::to_owned).collect();
        for earlier in others.iter().rev().skip(MOST_KEPT - 1) {
            cx.session.keep(earlier, None);
        }
    }

    /// The game whose result is shared, once there is one.
    pub fn result(&self) -> Option<&Game> {
        self.first_win.as_ref().or(self.game.is_over().then_some(&self.game))
    }
}

/// Notes that `studied` has been reviewed or analysed. If it starts as a daily puzzle does that is not yet solved, the
/// attempt at that puzzle becomes practice.
pub fn note_study(studied: &Game, cx: &mut Context) {
    let day = coach::day_of(studied.setup()).unwrap_or(cx.today());
    let mut attempt = Attempt::load(day, cx);
    if attempt.game.setup().start() == studied.setup().start() && attempt.first_win.is_none() {
        attempt.game.make_practice();
        attempt.keep(cx);
    }
}

fn key_of(day: NaiveDate) -> String {
    format!("{KEY_PREFIX}{:04}-{:02}-{:02}", day.year(), day.month(), day.day())
}
