//! The command line.

use std::path::PathBuf;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use solitaire_assets::{find_language, languages};
use solitaire_core::{Kind, Language};

/// Peg solitaire and checkers on a 7 × 7 grid.
#[derive(Parser)]
#[command(name = "solitaire-game", version, after_help = EXAMPLES)]
pub struct Arguments {
    /// A game to open in the replay viewer: a save, PDN or JSON. Or a backup to restore
    pub file: Option<PathBuf>,
    /// The game to open on, in place of the one that was left
    #[arg(long, ignore_case = true, value_parser = named(Kind::ALL.map(Kind::name), Kind::from_name))]
    pub game: Option<Kind>,
    /// The language, for this run only
    #[arg(long, ignore_case = true, value_parser = named(languages().iter().map(|language| language.code()), find_language))]
    pub lang: Option<Language>,
    /// Where games, records and settings are kept [default: SOLITAIRE_DATA_DIR, else the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Fixes the machine's choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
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
