//! A review as a table, as JSON and as annotated PDN.

use serde_json::{Value, json};
use solitaire_assets::coaching;
use solitaire_core::checkers::{Analysis, Side, Winner};
use solitaire_core::coach::{Fault, Judged, Mark, Review, Standing};
use solitaire_core::format::pdn::{self, Variation};
use solitaire_core::{Game, peg};

use super::wording::grouped;
use crate::view::{self, ENGLISH, aside};

/// A row for each move, and a summary.
pub fn table(game: &Game, review: &Review) -> String {
    let (heading, summary) = match review.start {
        Standing::Peg { .. } => {
            let is_english = game.position().cells() == peg::HOLES;
            let ways = if is_english { "Ways to the centre" } else { "Ways to one peg" };
            (columns("Best", ways), peg_summary(game, review))
        }
        Standing::Checkers { .. } => (columns("Score", "Red's chances"), checkers_summary(game, review)),
    };
    let mut lines = vec![
        format!("{}{:7}{:<8}{heading}", view::preamble(game, false), "", "Move"),
        format!("{:7}{:<8}{}", "", "start", figures(review.start)),
    ];
    for (index, judged) in review.moves.iter().enumerate() {
        lines.push(row(judged, review.fault(index), &number(game, judged.side, index)));
    }
    format!("{}\n\n{summary}", lines.join("\n"))
}

/// An object for each move.
pub fn objects(review: &Review) -> impl Iterator<Item = Value> {
    review.moves.iter().enumerate().map(|(index, judged)| to_json(review, judged, index))
}

/// The game with each fault's mark, the reason as a comment, and the better line as a variation.
pub fn annotated_pdn(game: &Game, review: &Review) -> String {
    let mut annotated = game.clone();
    let mut variations = Vec::new();
    for (index, judged) in review.moves.iter().enumerate() {
        let ply = index + 1;
        let (Some(mark), Some(better)) = (judged.mark, judged.better) else { continue };
        let (sign, number) = match mark {
            Mark::Inaccuracy => ("?!", "$6"),
            Mark::Blunder => ("??", "$4"),
            _ => ("?", "$2"),
        };
        // A move has room for one sign, so beside the author's own the review's is written as its number.
        let is_marked = game.marks_after(ply).any(|own| own == sign || own == number);
        if !is_marked && !pdn::add_note(&mut annotated, ply, sign, "") {
            pdn::add_note(&mut annotated, ply, number, "");
        }
        let verdict = coaching::verdict(&ENGLISH, game, review, ply).unwrap_or_default();
        if !game.comment_after(ply).is_some_and(|own| own.contains(&verdict)) {
            pdn::add_note(&mut annotated, ply, "", &verdict);
        }
        let moves = review.fault(index).map_or_else(|| vec![better], |fault| fault.line.clone());
        variations.push(Variation { index, moves });
    }
    pdn::write_with_variations(&annotated, &variations)
}

fn to_json(review: &Review, judged: &Judged, index: usize) -> Value {
    let fault = review.fault(index);
    let mut json = match judged.after {
        Standing::Peg { best, exact, ways, .. } => json!({
            "best": best,
            "exact": exact,
            "solutions": ways.map(|ways| ways.to_string()),
            "suspect": review.suspects.contains(&index),
        }),
        Standing::Checkers { score, red_chances, result, .. } => json!({
            "score": score,
            "red_chances": (f64::from(red_chances) * 1000.0).round() / 1000.0,
            "winner": result.map(Winner::name),
            "turning_point": fault.is_some_and(|fault| fault.is_turning_point),
            "reason": fault.map(|fault| fault.reason.name()),
            "cost": fault.map(|fault| fault.cost),
            "cells": fault.map(|fault| fault.cells.map(|cell| cell.to_string()).collect::<Vec<_>>()),
            "why": fault.map(|fault| coaching::why_marked(&ENGLISH, fault)),
            "line": fault.map(|fault| view::names(&fault.line)),
            "punishment": fault.map(|fault| view::names(&fault.punishment)),
        }),
    };
    json["ply"] = (index + 1).into();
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

/// A move's number as PDN writes it: `12.`, or for Black's move, `12...`.
fn number(game: &Game, side: Option<Side>, index: usize) -> String {
    format!("{:>3}{}", game.move_number(index + 1), if side == Some(Side::Black) { "..." } else { "." })
}

fn row(judged: &Judged, fault: Option<&Fault>, number: &str) -> String {
    let verdict = judged.mark.zip(judged.better).map(|(mark, better)| format!("{}; better {better}", mark.name()));
    let explanation = fault.map(|fault| {
        let [punishment, line] = [&fault.punishment, &fault.line].map(|moves| view::list(moves));
        let why = coaching::why_marked(&ENGLISH, fault);
        format!("\n{:8}{}", "", aside(format!("{why}\n{0:9}Punished: {punishment}\n{0:9}Better:   {line}", "")))
    });
    let notes =
        verdict.map(|verdict| format!("  {}", aside(verdict))).unwrap_or_default() + &explanation.unwrap_or_default();
    format!("{number:7}{:<8}{}{notes}", judged.played.to_string(), figures(judged.after))
}

fn peg_summary(game: &Game, review: &Review) -> String {
    let first_slip = || (1..=review.moves.len()).find_map(|ply| coaching::verdict(&ENGLISH, game, review, ply));
    let loss = coaching::suspects(&ENGLISH, review).or_else(first_slip).map(aside);
    if game.setup().goal().is_some() {
        return loss.unwrap_or_else(|| coaching::tally(&ENGLISH, game, review));
    }
    if review.standings().any(|standing| matches!(standing, Standing::Peg { exact: false, .. })) {
        let doubt = "A finish with ≤ is the best that was found. A jump is marked only where its fault is proved.";
        return loss.map_or(doubt.into(), |loss| format!("{loss}\n{doubt}"));
    }
    loss.unwrap_or("No jump worsened the best finish.".into())
}

fn checkers_summary(game: &Game, review: &Review) -> String {
    let tally = |side: Side| {
        let count =
            |mark| review.moves.iter().filter(|judged| (judged.side, judged.mark) == (Some(side), Some(mark))).count();
        let [inaccuracies, mistakes, blunders] = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder].map(count);
        format!("inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}")
    };
    let turning_points = review.faults.iter().filter(|fault| fault.is_turning_point);
    let name =
        |fault: &Fault| format!("{} {}", number(game, Some(fault.side), fault.index).trim(), fault.punishment[0]);
    let named: Vec<_> = turning_points.map(name).collect();
    let turned = if named.is_empty() {
        String::new()
    } else {
        aside(format!("The game turned on {}.", named.join(", "))) + "\n"
    };
    format!("{turned}Red:   {}\nBlack: {}", tally(Side::Red), tally(Side::Black))
}
