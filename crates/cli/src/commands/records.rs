//! `records`.

use clap::Args;
use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;
use solitaire_assets::sentences::{game_name, level_name};
use solitaire_core::checkers::Side;
use solitaire_core::format::json::State;
use solitaire_core::store::Store;
use solitaire_core::{Game, Kind};

use crate::data_folder::consult;
use crate::failure::Result;
use crate::output::Output;
use crate::values::Choice;
use crate::view::{self, ENGLISH, STRONG};

/// List the ten best games of a level
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire records peg\n  solitaire records checkers --level easy --details")]
pub struct Records {
    #[command(flatten)]
    choice: Choice,
    /// Show each game's board, statistics and moves
    #[arg(long)]
    details: bool,
}

#[derive(Serialize)]
struct Ranked {
    rank: usize,
    perfect: bool,
    #[serde(flatten)]
    state: State,
}

impl Records {
    pub fn run(self, mut store: Store, out: &Output) -> Result {
        let kind = self.choice.kind;
        let level = self.choice.level_or_default()?;
        let records = consult(&mut store, out, Store::records)?;
        let top = records.top(level);
        if out.is_json() {
            for (rank, game) in (1..).zip(top) {
                out.json(&Ranked { rank, perfect: game.is_perfect(), state: game.into() })?;
            }
            return Ok(());
        }
        out.text(format_args!(
            "{STRONG}{}{STRONG:#} · {}\n",
            ENGLISH.text(&game_name(kind)),
            ENGLISH.text(&level_name(level))
        ))?;
        if top.is_empty() {
            let command = format!("solitaire play {} --level {}", kind.name(), level.name());
            return out.text(format_args!("No records yet. Set one in the window, or with `{command}`."));
        }
        out.text(table(kind, &top, records.newest(level)).trim_fmt())?;
        if self.details {
            for (rank, game) in (1..).zip(top) {
                let preamble = view::preamble(game, false);
                let moves = view::list(game.moves());
                out.text(format_args!("\nRecord {rank}\n{preamble}Moves: {moves}\n\n{}", view::game(game, &ENGLISH)))?;
            }
        }
        Ok(())
    }
}

fn table(kind: Kind, top: &[&Game], newest: Option<&Game>) -> Table {
    let mut table = Table::new();
    let score = if kind == Kind::Peg { "Pegs left" } else { "Captures" };
    table.load_style(presets::NOTHING).set_header(["#", "Player", score, "Seconds", "Ended", ""]);
    for (rank, game) in (1..).zip(top) {
        let score = match kind {
            Kind::Peg => game.pieces_left().to_string(),
            Kind::Checkers => format!("{}–{}", game.captured_by(Side::Red), game.captured_by(Side::Black)),
        };
        let seconds = format!("{:.1}", game.duration().as_secs_f64());
        let marks = [game.is_perfect().then_some("perfect"), (newest == Some(game)).then_some("newest")];
        let mark = marks.into_iter().flatten().collect::<Vec<_>>().join(", ");
        table.add_row([format!("{rank}"), game.player().to_string(), score, seconds, ENGLISH.date(game.ended()), mark]);
    }
    for (column, is_number) in table.column_iter_mut().zip([true, false, true, true, false]) {
        column.set_cell_alignment(if is_number { CellAlignment::Right } else { CellAlignment::Left });
    }
    table
}
