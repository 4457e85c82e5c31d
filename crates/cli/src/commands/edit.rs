//! `move`, `undo`, `redo`, `resign` and `draw`, which rewrite a file of one game.

use std::path::{Path, PathBuf};

use clap::Args;
use solitaire_core::format::{FileKind, MoveList};
use solitaire_core::{ConcedeError, Control, Game, Kind, store};

use crate::destination::Format;
use crate::failure::{Failure, Result};
use crate::input::{Loaded, Source, is_standard};
use crate::output::Output;
use crate::values::{Seed, new_machine, now, play_now};

/// Play moves in a game, for either side: all of them, or none
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire move game.save d2-d4 d5-d3
  solitaire move checkers.pdn b2-c3 --reply --seed 1

A game that has had a move played so does not enter the records.")]
pub struct Move {
    /// A save, or PDN or JSON of one game; `-` reads standard input and writes standard output
    file: PathBuf,
    /// Such as d2-d4, c3xe5 or c1xa3xc5
    #[arg(value_name = "MOVE", required_unless_present = "reply")]
    moves: Vec<String>,
    /// Checkers: let the machine answer each move; with no move, let it play one
    #[arg(long)]
    reply: bool,
    #[command(flatten)]
    seed: Seed,
}

impl Move {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, name| {
            game.unrank();
            let replies = self.reply && game.kind() == Kind::Checkers;
            let mut machine = replies.then(|| new_machine(self.seed.get())).transpose()?;
            let mut answer = |game: &mut Game| {
                let answer = machine.as_mut().and_then(|machine| game.machine_move(machine, &Control::new()));
                answer.map(|answer| play_now(game, answer))
            };
            if self.moves.is_empty() {
                return answer(game).ok_or_else(|| Failure::usage("the machine has no move in this game"));
            }
            // A `%` remark ends with its argument, as it would with its line.
            let ended = |word: &String| format!("{word}{}", if word.contains('%') { '\n' } else { ' ' });
            let text: String = self.moves.iter().map(ended).collect();
            let mut list = MoveList::default().followed_by(&text);
            while let Some(played) = list.next_move(game).map_err(|error| Failure::in_game(name, error))? {
                play_now(game, played);
                answer(game);
            }
            Ok(())
        })
    }
}

/// Take back the last move of a game: once in peg solitaire, and freely in practice
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire undo game.save")]
pub struct Undo {
    /// A save, or PDN or JSON of one game; `-` reads standard input and writes standard output
    file: PathBuf,
}

impl Undo {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, name| {
            let variations = game.variations().count();
            game.undo()?;
            if game.variations().count() < variations {
                return Err(Failure::usage(format_args!(
                    "{name} is not rewritten: the last move's variations would be lost"
                )));
            }
            Ok(())
        })
    }
}

/// Play again what was undone in a practice game
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire redo game.save")]
pub struct Redo {
    /// A save, or PDN or JSON of one game; `-` reads standard input and writes standard output
    file: PathBuf,
}

impl Redo {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, _| Ok(game.redo(now())?))
    }
}

/// Give up a game of checkers: for the player or, between two people, for the side to move
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire resign game.save")]
pub struct Resign {
    /// A save, or PDN or JSON of one game; `-` reads standard input and writes standard output
    file: PathBuf,
}

impl Resign {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, _| Ok(game.resign(now())?))
    }
}

/// Offer the machine a draw, or agree one between two people
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire draw game.save

The machine accepts if neither side is ahead, and it knows that it cannot win or sees no advantage with few pieces left.
If it declines, the file stays as it is and the exit status is 1.")]
pub struct Draw {
    /// A save, or PDN or JSON of one game; `-` reads standard input and writes standard output
    file: PathBuf,
}

impl Draw {
    pub fn run(self, out: &Output) -> Result {
        rewrite(&self.file, out, |game, _| {
            if game.second_player().is_some() {
                return Ok(game.agree_draw(now())?);
            }
            game.check_draw_offer()?;
            if !game.machine_accepts_draw(&mut new_machine(0)?, &Control::new()) {
                return Err(ConcedeError::Declined.into());
            }
            Ok(game.agree_draw_with_machine(now())?)
        })
    }
}

/// Lets `change` alter the game of a file, which it is given with the file's name, and shows the result.
fn rewrite(path: &Path, out: &Output, mut change: impl FnMut(&mut Game, &str) -> Result) -> Result {
    let mut changed = |mut source: Source| {
        let (format, mut loaded) = only_game(&mut source, path)?;
        change(&mut loaded.game, &source.name)?;
        Ok::<_, Failure>((format, source.name, loaded))
    };
    let (format, name, Loaded { game, report }) = if is_standard(path) {
        changed(Source::open(path)?)?
    } else {
        store::rewrite(path, |bytes| {
            let (format, name, loaded) = changed(Source::new(bytes, path)?)?;
            Ok::<_, Failure>((format.encode(&loaded.game), (format, name, loaded)))
        })?
    };
    if !out.is_json() {
        report.print_note(&name);
    }
    if is_standard(path) && !out.is_json() { format.print(&game, out) } else { report.print_state(&game, None, out) }
}

/// The format of a file, and its game, if writing that game in that format loses nothing.
fn only_game(source: &mut Source, path: &Path) -> Result<(Format, Loaded)> {
    let name = source.name.clone();
    let refuse = |why: &str| Err(Failure::usage(format_args!("{name} is not rewritten: {why}")));
    let format = match source.file_kind() {
        FileKind::Save => Some(Format::Save),
        FileKind::Json => Some(Format::Json),
        FileKind::Pdn => Some(Format::Pdn),
        _ => Format::of(path).filter(|&named| named == Format::Pdn),
    };
    let first = source.game_at(1);
    if source.next().is_some() {
        return refuse("it holds several games. `solitaire convert --index N` takes one out");
    }
    let loaded = first?;
    match (format, loaded.report.loss()) {
        (None, _) => refuse("it is not a save, PDN or JSON. `solitaire convert` makes one of it"),
        (_, Some(loss)) => refuse(&format!("a part would be lost. {loss} `solitaire convert` makes a copy without it")),
        (Some(format), None) => Ok((format, loaded)),
    }
}
