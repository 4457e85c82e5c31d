//! The review in words.

use solitaire_assets::Table;
use solitaire_core::Kind;
use solitaire_core::checkers::Side;
use solitaire_core::coach::{Mark, Standing};

use super::View;
use super::status::Tone;
use crate::model::Viewer;

impl View<'_> {
    /// What there is to say about the move under the eye.
    pub(super) fn verdict(&self, viewer: &Viewer) -> (String, Tone) {
        let (words, ply, has_friend) = (self.words, viewer.ply, viewer.game.second_player().is_some());
        let standing =
            |ply| viewer.judged(ply).map(|judged| judged.after).or(viewer.review.as_ref().map(|review| review.start));
        if let Some(fault) = viewer.fault() {
            let mut said = vec![
                ("number", ply.into()),
                ("move", fault.played.to_string().into()),
                ("better", fault.better.map(|better| better.to_string()).unwrap_or_default().into()),
                ("mark", fault.mark.map_or("", Mark::name).into()),
            ];
            let key = match (standing(ply - 1), fault.after) {
                (Some(Standing::Peg { best: before, .. }), Standing::Peg { best: after, .. }) => {
                    said.extend([("before", before.into()), ("after", after.into())]);
                    if before == 1 { "verdict-peg-lost" } else { "verdict-peg-worse" }
                }
                _ if has_friend && fault.side == Some(Side::Red) => "verdict-red-move",
                _ if has_friend => "verdict-black-move",
                _ if fault.side == Some(Side::Red) => "verdict-your-move",
                _ => "verdict-machines-move",
            };
            let turn = viewer.explanation().filter(|fault| fault.is_turning_point).map(|_| words.text("turning-point"));
            let why = viewer.explanation().map(|fault| format!(" {}", words.why_marked(fault)));
            said.push(("why", why.unwrap_or_default().into()));
            return (turn.into_iter().chain([words.with(key, &said)]).collect::<Vec<_>>().join(" "), Tone::Warning);
        }
        let place = match ply.checked_sub(1).map(|index| viewer.game.moves()[index]) {
            Some(played) => {
                let counts = [("number", ply.into()), ("total", viewer.game.moves().len().into())];
                words.with("viewer-move", &[&counts[..], &[("move", played.to_string().into())]].concat())
            }
            None => words.text("viewer-start"),
        };
        let outlook = match standing(ply) {
            _ if viewer.shown().is_over() => words.outcome(viewer.shown()).map(|(_, reason)| reason),
            Some(Standing::Peg { ways: Some(ways @ 1..), .. }) => {
                let key = match (ways, self.model.table()) {
                    (1, Table::English) => "viewer-one-way",
                    (_, Table::English) => "viewer-ways",
                    (1, _) => "viewer-one-way-anywhere",
                    _ => "viewer-ways-anywhere",
                };
                Some(words.with(key, &[("ways", words.count(ways).into())]))
            }
            Some(Standing::Peg { best, exact, .. }) => Some(self.best_finish(best, exact)),
            Some(Standing::Checkers { result: Some(result), .. }) => Some(words.certain_result(result)),
            Some(Standing::Checkers { red_chances, .. }) => Some(words.with(
                if has_friend { "viewer-red-chances" } else { "viewer-chances" },
                &[("percent", (100.0 * red_chances).round().into())],
            )),
            None => None,
        };
        ([place].into_iter().chain(outlook).collect::<Vec<_>>().join(" "), Tone::Plain)
    }

    /// The player's faults, counted.
    pub(super) fn tally(&self, viewer: &Viewer) -> String {
        let count = |mark| viewer.own_faults().filter(|(_, judged)| judged.mark == Some(mark)).count();
        let counted = [Mark::Blunder, Mark::Mistake, Mark::Inaccuracy].into_iter().filter(|&mark| count(mark) > 0);
        let parts: Vec<String> = counted
            .map(|mark| self.words.with(&format!("tally-{}", mark.name()), &[("count", count(mark).into())]))
            .collect();
        let mut standings = viewer.review.iter().flat_map(|review| review.moves.iter().map(|judged| judged.after));
        let has_doubt = standings.any(|standing| matches!(standing, Standing::Peg { exact: false, .. }));
        match viewer.game.kind() {
            _ if !parts.is_empty() => {
                let key = if viewer.game.second_player().is_some() { "tally-friends" } else { "tally" };
                let tally = self.words.with(key, &[("faults", parts.join(", ").into())]);
                let faults = viewer.review.iter().flat_map(|review| &review.faults);
                let turns: Vec<String> =
                    faults.filter(|it| it.is_turning_point).map(|it| (it.index + 1).to_string()).collect();
                let said = [("count", turns.len().into()), ("moves", turns.join(", ").into())];
                if turns.is_empty() { tally } else { format!("{tally} {}", self.words.with("turning-points", &said)) }
            }
            Kind::Peg if has_doubt => self.words.text("tally-peg-unproved"),
            Kind::Peg => self.words.text("tally-peg-clean"),
            Kind::Checkers => self.words.text("tally-checkers-clean"),
        }
    }
}
