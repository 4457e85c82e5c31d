//! `play`: a game in the terminal, on the data folder.

mod autosave;
mod keyboard;
mod order;
mod table;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use solitaire_assets::{Translator, system_language};
use solitaire_core::store::Store;
use solitaire_core::{Language, Name};

use crate::failure::Result;
use crate::output::Output;
use crate::values::{Choice, Seed};
use autosave::Autosave;
use keyboard::Keyboard;
use table::Table;

/// Play in the terminal, a move a line, on the game that the window shows too
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire play peg
  solitaire play checkers --level easy --player Ana --lang es

Type a move such as d2-d4, or undo, redo, new, help or quit. The game is saved after every move, and goes on where it \
was left. Without --level that is at the last level played.")]
pub struct Play {
    #[command(flatten)]
    choice: Choice,
    /// The player's name, which is remembered
    #[arg(long, value_name = "NAME", value_parser = Name::new)]
    player: Option<Name>,
    /// The language [default: the window's, else the system's]
    #[arg(long, ignore_case = true, value_parser = languages())]
    lang: Option<Language>,
    #[command(flatten)]
    seed: Seed,
}

fn languages() -> impl TypedValueParser<Value = Language> {
    let codes = PossibleValuesParser::new(Language::ALL.iter().map(|language| language.code()));
    codes.try_map(|code| Language::from_locale(&code).ok_or("no such language"))
}

impl Play {
    pub fn run(self, mut store: Store, out: &Output) -> Result {
        let level = self.choice.level()?;
        // From here on, a signal saves before it ends the program.
        let keyboard = Keyboard::listen()?;
        let mut settings = store.settings();
        let words = Translator::new(self.lang.or(settings.language).unwrap_or_else(system_language));
        let mut game = store.resume(self.choice.kind, &settings);
        if let Some(player) = self.player {
            game.set_player(player.clone());
            settings.player = player;
        }
        let autosave = Autosave::new(store, settings, out, &words);
        Table::new(game, autosave, keyboard, solitaire_core::checkers::Machine::new(self.seed.get()), out, &words)
            .play(level)
    }
}
