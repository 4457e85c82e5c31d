//! `perft` and `engine`.

mod engine;
mod request;
mod worker;

use clap::Subcommand;
use serde_json::json;
use solitaire_core::Control;
use solitaire_core::checkers::{CaptureRule, Level, Position};

use crate::failure::Result;
use crate::output::Output;
use crate::values::one_of;

#[derive(Subcommand)]
pub enum Command {
    /// Count the checkers move sequences of a given length
    ///
    /// It counts on one thread, with no hash table, and ignores the repetition and no-progress endings.
    #[command(after_help = "Examples:
  solitaire perft 5
  solitaire perft 3 --position W:Wc1:Bb2,d2,b4,d4 --optional-capture")]
    Perft {
        /// How many moves each sequence has
        depth: u8,
        /// Count from this FEN, not from the start
        #[arg(long, value_name = "P")]
        position: Option<String>,
        /// Make both jumps a free choice
        #[arg(long)]
        optional_capture: bool,
    },
    /// Run the checkers engine on standard input and output
    ///
    /// It speaks UCI, with this game's moves and FEN:
    ///   uci, isready, ucinewgame, stop, quit
    ///   setoption name CompulsoryCapture value true|false
    ///   position startpos|fen FEN [moves MOVE...]
    ///   go [movetime MS | depth N | nodes N | infinite | perft N]
    #[command(verbatim_doc_comment)]
    #[command(after_help = "Examples:
  echo go movetime 100 | solitaire engine
  printf 'position startpos moves b2-c3\\ngo\\n' | solitaire engine --level easy --seed 7")]
    Engine {
        /// The level of a bare `go`; with a limit the engine plays at full strength
        #[arg(long, value_name = "L", default_value = Level::default().name(), ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
        level: Level,
        /// Fix the machine's choices
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

impl Command {
    pub fn run(self, out: &Output) -> Result {
        match self {
            Self::Perft { depth, position, optional_capture } => {
                let position = position.map_or(Ok(Position::START), |fen| fen.parse())?;
                let rule = CaptureRule::optional_if(optional_capture);
                let nodes = position.with_rule(rule).perft(depth, &Control::new()).expect("nothing stops the count");
                out.result(&json!({ "nodes": nodes }), nodes)
            }
            Self::Engine { level, seed } => engine::serve(level, seed, *out),
        }
    }
}
