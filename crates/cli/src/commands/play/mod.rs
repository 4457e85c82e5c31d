//! `play`: a game in the terminal, on the data folder.

mod keyboard;
mod order;
mod study;
mod table;

use std::time::Instant;

use clap::Args;
use solitaire_app::session::Session;
use solitaire_assets::{Translator, system_language};
use solitaire_core::store::Store;
use solitaire_core::{Language, Name, Opponent};

use crate::failure::Result;
use crate::output::Output;
use crate::values::{Against, Choice, Seed, one_of};
use keyboard::Keyboard;
use table::Table;

/// Play in the terminal, a move a line, on the game that the window shows too
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire play peg
  solitaire play checkers --level easy --player Ana --lang es
  solitaire play checkers --level adaptive
  solitaire play checkers --opponent Luis

Type a move such as d2-d4, or undo, redo, hint, resign, draw, review, learn, analyze, new, help or quit. The game is \
saved after every move, and goes on where it was left. Without --level that is at the last level played.")]
pub struct Play {
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    against: Against,
    /// The player's name, which is remembered
    #[arg(long, value_name = "NAME", value_parser = Name::new)]
    player: Option<Name>,
    /// The language [default: the window's, else the system's]
    #[arg(long, ignore_case = true, value_parser = one_of(Language::ALL, Language::code))]
    lang: Option<Language>,
    #[command(flatten)]
    seed: Seed,
}

impl Play {
    pub fn run(self, mut store: Store, out: &Output) -> Result {
        let level = if self.choice.is_adaptive() { None } else { self.choice.level()? };
        let opponent = self.against.opponent(self.choice.kind)?;
        // From here on, a signal saves before it ends the program.
        let keyboard = Keyboard::listen()?;
        let mut session = Session::open(&mut store, self.seed.get(), Instant::now());
        let words = Translator::new(self.lang.or(session.settings().language).unwrap_or_else(system_language));
        session.show(self.choice.kind);
        self.player.into_iter().for_each(|player| session.rename(player));
        let settings = session.settings();
        let opponent = opponent.or(self.choice.is_adaptive().then(|| Opponent::Adaptive(settings.adaptive_strength())));
        let wanted = opponent.map(|it| settings.new_game_against(it)).or(level.map(|level| settings.new_game(level)));
        Table::new(session, store, keyboard, out, &words).play(wanted, self.against.second_player)
    }
}
