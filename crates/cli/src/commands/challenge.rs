//! `challenge`.

use clap::Args;
use serde::Serialize;
use solitaire_assets::challenges::chapter_words;
use solitaire_core::store::Store;
use solitaire_core::{Control, coach, peg};

use crate::data_folder::consult;
use crate::failure::Result;
use crate::output::Output;
use crate::values::{challenge, now};
use crate::view::{self, ENGLISH, STRONG, counted};

/// Peg: show a challenge, with its goal and its par
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire challenge
  solitaire challenge 7 --solution
  solitaire play peg --challenge 7
  solitaire new peg game.save --challenge 7

A sweep is a run of jumps by one peg, and par is the fewest sweeps that reach the goal.")]
pub struct Challenge {
    /// The challenge's number, from 1 [default: the first that you have not solved]
    #[arg(value_name = "ID", value_parser = challenge)]
    challenge: Option<coach::Challenge>,
    /// Also give a line that makes par
    #[arg(long)]
    solution: bool,
}

#[derive(Serialize)]
struct Report {
    id: u16,
    of: u16,
    position: String,
    goal: String,
    par: u8,
    grade: u8,
    chapter: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<String>>,
}

impl Challenge {
    pub fn run(self, store: impl FnOnce() -> Store, out: &Output) -> Result {
        let challenge = match self.challenge {
            Some(challenge) => challenge,
            None => consult(&mut store(), out, |store| store.overview(&Default::default(), now()))?.next_challenge,
        };
        let (start, goal) = (challenge.position(), challenge.goal());
        let route = self.solution.then(|| peg::shortest(start, Some(goal.pegs()), &Control::new())).transpose()?;
        let report = Report {
            id: challenge.id(),
            of: coach::Challenge::COUNT,
            position: start.to_string(),
            goal: goal.to_string(),
            par: challenge.par(),
            grade: challenge.grade(),
            chapter: challenge.chapter().name(),
            solution: route.as_ref().map(|route| view::names(&route.line)),
        };
        let Report { id, of, grade, .. } = report;
        let [chapter, _] = chapter_words(challenge.chapter()).map(|words| ENGLISH.text(&words));
        let next_step = match route {
            Some(route) => view::numbered_sweeps(&route.line),
            None => format!("`solitaire play peg --challenge {id}` plays it, and --solution here shows how."),
        };
        let text = format!(
            "{STRONG}Challenge {id} of {of}{STRONG:#} · {chapter} · Grade {grade} of {}\n\n{}\n\n\
             Turn the board on the left into the one on the right. Par is {}.\n{next_step}",
            coach::Challenge::GRADES,
            view::start_and_goal(start, goal),
            counted(report.par.into(), "sweep"),
        );
        out.result(&report, text)
    }
}
