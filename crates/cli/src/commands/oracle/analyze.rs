//! `analyze`: every move of a game, judged.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use clap::Args;
use solitaire_core::Control;
use solitaire_core::coach::{self, Review};

use super::review_report;
use super::waiting::wait_for;
use crate::collection::Tracker;
use crate::destination::{Destination, Format};
use crate::failure::{Failure, Result};
use crate::input::{Loaded, Pick, is_standard};
use crate::output::Output;

/// How many games wait for each thread, so that a long game at the head of the queue leaves no thread idle.
const GAMES_PER_THREAD: usize = 8;

#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire analyze game.save
  solitaire analyze games.pdn --out annotated.pdn
  echo 'd2-d4 d5-d3 b4-d4 d3-d5' | solitaire analyze - --json")]
pub struct Analyze {
    /// A game, ended or not, or a file of many; - is standard input
    file: PathBuf,
    /// Also write PDN with the marks, their reasons and the better lines; - prints only that
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace the file of --out if it exists
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    pick: Pick,
}

type Reviewed = Result<(Loaded, Review)>;

impl Analyze {
    pub fn run(self, out: &Output) -> Result {
        let selection = self.pick.select(&self.file)?;
        let mut destination = self.out.as_deref().map(|path| self.destination(path, out)).transpose()?;
        let prints_reviews = !self.out.as_deref().is_some_and(is_standard);
        let mut tracker = Tracker::new(&selection, Output::new(out.is_json() && prints_reviews));
        let reviews: Box<dyn Iterator<Item = Reviewed>> = if selection.is_collection {
            Box::new(review_in_parallel(selection.games))
        } else {
            Box::new(selection.games.map(|loaded| review_with_progress(loaded?, out)))
        };
        for reviewed in reviews {
            let Some((place, (Loaded { game, report }, review))) = tracker.next(reviewed)? else { continue };
            report.print_note(&place.name);
            if let Some(destination) = &mut destination {
                destination.add(review_report::annotated_pdn(&game, &review).as_bytes())?;
            }
            if prints_reviews && out.is_json() {
                for object in review_report::objects(&review) {
                    out.json_of_game(place.index, &object)?;
                }
            } else if prints_reviews {
                out.game_heading(place.index)?;
                out.text(review_report::table(&game, &review))?;
            }
        }
        match destination {
            Some(destination) => destination.finish_collection(&self.file, tracker),
            None => tracker.finish(),
        }
    }

    fn destination<'a>(&self, path: &'a Path, out: &Output) -> Result<Destination<'a>> {
        if Format::of(path).is_some_and(|named| named != Format::Pdn) {
            return Err(Failure::usage("--out writes PDN, so its name cannot end in .save or .json"));
        }
        Destination::new(path, Format::Pdn, self.force, out)
    }
}

fn review_with_progress(loaded: Loaded, out: &Output) -> Reviewed {
    let review = wait_for(out, "judging", |control| coach::review(&loaded.game, control))?;
    Ok((loaded, review))
}

/// Reviews games on every core, and gives them in their own order. Only a few are in memory at a time.
fn review_in_parallel(mut games: impl Iterator<Item = Result<Loaded>>) -> impl Iterator<Item = Reviewed> {
    let review = |loaded: Loaded| -> Reviewed {
        let review = coach::review(&loaded.game, &Control::new())?;
        Ok((loaded, review))
    };
    let mut under_way = VecDeque::new();
    std::iter::from_fn(move || {
        while under_way.len() < GAMES_PER_THREAD * rayon::current_num_threads()
            && let Some(loaded) = games.next()
        {
            let (sender, receiver) = mpsc::channel();
            // Nobody waits for the answer once the command has failed.
            rayon::spawn_fifo(move || drop(sender.send(loaded.and_then(review))));
            under_way.push_back(receiver);
        }
        under_way.pop_front()?.recv().ok()
    })
}
