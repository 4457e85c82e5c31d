//! Storing unfinished attempts, so that they outlast their screen, and preparing a challenge to be shared.

use solitaire_core::coach::{Challenge, Par};
use solitaire_core::format::pdn;
use solitaire_core::{Game, Name, Setup};

use crate::context::Context;
use crate::screen::SavedGame;

/// The tag in which a link or a file states the par.
const PAR_TAG: &str = "Par";

/// The attempt at `setup` that was left unfinished, if there is one.
pub fn load(setup: Setup, cx: &Context) -> Option<Game> {
    cx.kept::<SavedGame>(&key_of(setup))?.load().filter(|game| game.setup() == setup)
}

/// Keeps an attempt until it is won or begun again. One that has had help is kept even with no jump, to remember that.
pub fn keep(game: &Game, cx: &mut Context) {
    let key = key_of(game.setup());
    if game.is_won() || game.moves().is_empty() && !game.is_practice() {
        cx.session.keep(&key, None);
    } else {
        cx.keep(&key, &SavedGame::new(game));
    }
}

/// A challenge is known by its number, or else by its start and its goal.
fn key_of(setup: Setup) -> String {
    if let Some(challenge) = Challenge::of(setup) {
        return format!("challenge/{}", challenge.id());
    }
    let goal = setup.goal().map(|goal| goal.to_string()).unwrap_or_default();
    format!("challenge/own-{:08x}", crc32fast::hash(format!("{} {goal}", setup.start()).as_bytes()))
}

/// A challenge as it is sent: with its par, and with no jump to give anything away.
pub fn with_par(setup: Setup, par: Option<Par>) -> Game {
    let mut game = Game::new(setup, Name::default());
    if let Some(par) = par {
        pdn::add_tag(&mut game, PAR_TAG, &par.sweeps.to_string());
    }
    game
}

/// The par that the sender has stated. It is shown only until the search has its own.
pub fn stated_par(game: &Game) -> Option<u8> {
    game.tag(PAR_TAG)?.parse().ok()
}
