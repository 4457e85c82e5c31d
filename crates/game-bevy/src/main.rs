//! Solitario y Damas in a window.

mod app;
mod art;
mod desktop;
mod input;
#[cfg(target_os = "linux")]
mod mesa;
mod model;
mod screen_reader;
mod speaker;
mod start_failure;
mod table;
#[cfg(test)]
mod tests;
mod ui;
mod view;
mod visibility;
mod workers;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use bevy::app::AppExit;
use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use solitaire_core::{Kind, Language, store};

/// Peg solitaire and checkers on a 7 × 7 grid.
#[derive(Parser)]
#[command(name = "solitaire-game", version, after_help = EXAMPLES)]
struct Arguments {
    /// A game to open in the replay viewer: a save, PDN or JSON
    file: Option<PathBuf>,
    /// The game to open on, in place of the one that was left
    #[arg(long, ignore_case = true, value_parser = named(Kind::ALL.map(Kind::name), Kind::from_name))]
    game: Option<Kind>,
    /// The language, for this run only
    #[arg(long, ignore_case = true, value_parser = named(Language::ALL.iter().map(|language| language.code()), Language::from_locale))]
    lang: Option<Language>,
    /// Where games, records and settings are kept [default: SOLITAIRE_DATA_DIR, else the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Fixes the machine's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

const EXAMPLES: &str = "\
Examples:
  solitaire-game                            Go on where you left off
  solitaire-game --game checkers --lang es  Checkers, in Spanish
  solitaire-game solution.pdn               Watch a game";

fn named<T: Clone + Send + Sync + 'static>(
    names: impl IntoIterator<Item = &'static str>,
    parse: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |name| parse(&name).ok_or("unknown name"))
}

fn main() -> AppExit {
    let arguments = Arguments::parse();
    #[cfg(target_os = "linux")]
    mesa::hush();
    start_failure::explain_in(arguments.lang.unwrap_or_else(solitaire_assets::system_language));
    desktop::run(model::Options {
        data_dir: store::data_dir(arguments.data_dir),
        game: arguments.game,
        language: arguments.lang,
        file: arguments.file,
        seed: arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
    })
}
