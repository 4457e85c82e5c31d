//! `analyze`: every move of a game, judged.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use solitaire_assets::coaching;
use solitaire_core::checkers::{Analysis, Side, Winner};
use solitaire_core::coach::{self, Fault, Judged, Mark, Review, Standing};
use solitaire_core::peg;

use super::waiting::wait_for;
use super::{grouped, pegs};
use crate::failure::Result;
use crate::input::Pick;
use crate::output::Output;
use crate::view::{self, ENGLISH, aside};

#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire analyze game.save
  echo 'd2-d4 d5-d3 b4-d4 d3-d5' | solitaire analyze - --json")]
pub struct Analyze {
    /// A game, ended or not; - is standard input
    file: PathBuf,
    #[command(flatten)]
    pick: Pick,
}

impl Analyze {
    pub fn run(self, out: &Output) -> Result {
        let game = self.pick.read(&self.file)?;
        let review = wait_for(out, "judging", |control| coach::review(&game, control))?;
        if out.is_json() {
            return review
                .moves
                .iter()
                .zip(1..)
                .try_for_each(|(judged, ply)| out.json(&to_json(judged, review.fault(ply - 1), ply)));
        }
        let (heading, summary) = match review.start {
            Standing::Peg { .. } => {
                let is_english = game.position().cells() == peg::HOLES;
                (
                    columns("Best", if is_english { "Ways to the centre" } else { "Ways to one peg" }),
                    peg_summary(&review),
                )
            }
            Standing::Checkers { .. } => (columns("Score", "Red's chances"), checkers_summary(&review)),
        };
        let preamble = view::preamble(&game, false);
        out.text(format_args!(
            "{preamble}{:5}{:<8}{heading}\n{:5}{:<8}{}",
            "",
            "Move",
            "",
            "start",
            figures(review.start)
        ))?;
        review.moves.iter().zip(1..).try_for_each(|(judged, ply)| out.text(row(judged, review.fault(ply - 1), ply)))?;
        out.text(format_args!("\n{summary}"))
    }
}

fn to_json(judged: &Judged, fault: Option<&Fault>, ply: usize) -> Value {
    let mut json = match judged.after {
        Standing::Peg { best, exact, ways, .. } => {
            json!({ "best": best, "exact": exact, "solutions": ways.map(|ways| ways.to_string()) })
        }
        Standing::Checkers { score, red_chances, result, .. } => json!({
            "score": score,
            "red_chances": (f64::from(red_chances) * 1000.0).round() / 1000.0,
            "winner": result.map(Winner::name),
            "turning_point": fault.is_some_and(|fault| fault.is_turning_point),
            "why": fault.map(|fault| coaching::why_marked(&ENGLISH, fault)),
            "line": fault.map(|fault| view::names(&fault.line)),
            "punishment": fault.map(|fault| view::names(&fault.punishment)),
        }),
    };
    json["ply"] = ply.into();
    json["move"] = judged.played.to_string().into();
    json["mark"] = judged.mark.map(Mark::name).into();
    json["better"] = judged.better.map(|better| better.to_string()).into();
    json
}

fn columns(first: &str, second: &str) -> String {
    format!("{first:>11}{second:>24}")
}

fn figures(standing: Standing) -> String {
    match standing {
        Standing::Peg { best, exact, ways, .. } => {
            columns(&format!("{}{best}", if exact { "" } else { "≤" }), &ways.map_or("?".into(), grouped))
        }
        Standing::Checkers { score, red_chances, result, .. } => {
            let lead = match score {
                _ if result == Some(Winner::Draw) => "drawn".into(),
                _ if result.is_none() && score.abs() <= Analysis::DECIDED => {
                    format!("{:+.2}", f64::from(score) / 100.0)
                }
                0.. => "red wins".into(),
                _ => "black wins".into(),
            };
            columns(&lead, &format!("{:.0}%", red_chances * 100.0))
        }
    }
}

fn row(judged: &Judged, fault: Option<&Fault>, ply: usize) -> String {
    let verdict = judged.mark.zip(judged.better).map(|(mark, better)| format!("{}; better {better}", mark.name()));
    let explanation = fault.map(|fault| {
        let [punishment, line] = [&fault.punishment, &fault.line].map(|moves| view::list(moves));
        let why = coaching::why_marked(&ENGLISH, fault);
        format!("\n{:6}{}", "", aside(format!("{why}\n{0:7}Punished: {punishment}\n{0:7}Better:   {line}", "")))
    });
    let notes =
        verdict.map(|verdict| format!("  {}", aside(verdict))).unwrap_or_default() + &explanation.unwrap_or_default();
    format!("{ply:>3}. {:<8}{}{notes}", judged.played.to_string(), figures(judged.after))
}

fn peg_summary(review: &Review) -> String {
    let slip = |((judged, before), ply): ((&Judged, Standing), usize)| {
        let (better, Standing::Peg { best, .. }) = (judged.better?, before) else { return None };
        Some(aside(format!("Jump {ply} lost it: {better} would still have left {}.", pegs(best))))
    };
    let first_slip = review.moves.iter().zip(review.standings()).zip(1..).find_map(slip);
    if review.standings().any(|standing| matches!(standing, Standing::Peg { exact: false, .. })) {
        let doubt = "A finish with ≤ is the best that was found. A jump is marked only where its fault is proved.";
        return first_slip.map_or(doubt.into(), |slip| format!("{slip}\n{doubt}"));
    }
    first_slip.unwrap_or("No jump worsened the best finish.".into())
}

fn checkers_summary(review: &Review) -> String {
    let tally = |side: Side| {
        let count =
            |mark| review.moves.iter().filter(|judged| (judged.side, judged.mark) == (Some(side), Some(mark))).count();
        let [inaccuracies, mistakes, blunders] = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder].map(count);
        format!("inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}")
    };
    let turning_points = review.faults.iter().filter(|fault| fault.is_turning_point);
    let named: Vec<_> = turning_points.map(|fault| format!("{}. {}", fault.index + 1, fault.punishment[0])).collect();
    let turned = if named.is_empty() {
        String::new()
    } else {
        aside(format!("The game turned on {}.", named.join(", "))) + "\n"
    };
    format!("{turned}Red:   {}\nBlack: {}", tally(Side::Red), tally(Side::Black))
}
