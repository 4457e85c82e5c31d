//! `play`: a game in the terminal, on the data folder.

mod challenge;
mod host;
mod keyboard;
mod problem;
mod report;
mod study;
mod terminal_game;
mod typed_command;

use clap::Args;
use solitaire_app::{Frontend, Intent, NameField, Options};
use solitaire_assets::{languages, system_language};
use solitaire_core::coach::Challenge;
use solitaire_core::store::Store;
use solitaire_core::{Game, Kind, Language, Name, Opponent};

use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::values::{Against, Choice, Seed, challenge, one_of};
use keyboard::Keyboard;
use terminal_game::TerminalGame;

/// Play in the terminal, a move a line, on the game that the window shows too
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire play peg
  solitaire play peg --challenge 1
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
    /// Peg: play the challenge of this number, which leaves the game in progress as it is
    #[arg(long, value_name = "ID", value_parser = challenge, conflicts_with = "level")]
    challenge: Option<Challenge>,
    /// The language [default: the window's, else the system's]
    #[arg(long, ignore_case = true, value_parser = one_of(languages(), Language::code))]
    lang: Option<Language>,
    #[command(flatten)]
    seed: Seed,
}

impl Play {
    pub fn run(self, store: Store, out: &Output) -> Result {
        let level = if self.choice.is_adaptive() { None } else { self.choice.level()? };
        let opponent = self.against.opponent(self.choice.kind)?;
        if self.challenge.is_some() && self.choice.kind != Kind::Peg {
            return Err(Failure::usage("--challenge is for peg solitaire only"));
        }
        // From here on, a signal saves before it ends the program.
        let keyboard = Keyboard::listen()?;
        let options = Options {
            game: Some(self.choice.kind),
            language: self.lang,
            system_language: Some(system_language()),
            seed: self.seed.get(),
            frontend: if keyboard.is_live { Frontend::Terminal } else { Frontend::Script },
            ..Options::default()
        };
        let mut game = TerminalGame::new(store, options, keyboard, out);
        if let Some(player) = self.player {
            game.model.apply(Intent::Rename(NameField::Player, player));
        }
        let session = game.model.session();
        let wanted = match opponent {
            Some(opponent) => Some(session.settings().new_game_against(opponent)),
            None if self.choice.is_adaptive() => {
                Some(session.settings().new_game_against(Opponent::Adaptive(session.adaptive_strength())))
            }
            None => level.map(|level| session.settings().new_game(level)),
        };
        let challenge = self.challenge.map(|challenge| Game::new(challenge.setup(), session.settings().player.clone()));
        game.play(challenge.or(wanted), self.against.second_player)
    }
}
