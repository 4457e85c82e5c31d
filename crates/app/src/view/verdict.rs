//! The review in words.

use solitaire_assets::{BoardGeometry, prose};
use solitaire_core::coach::Standing;

use super::View;
use super::status::Tone;
use crate::model::Viewer;

impl View<'_> {
    /// What there is to say about the move under the eye.
    pub(super) fn verdict(&self, viewer: &Viewer) -> (String, Tone) {
        let (words, ply, has_friend) = (self.words, viewer.ply, viewer.game.second_player().is_some());
        let review = viewer.fault().and(viewer.review.as_ref());
        if let Some(verdict) = review.and_then(|review| words.verdict(&viewer.game, review, ply)) {
            return (verdict, Tone::Warning);
        }
        let place = match ply.checked_sub(1).map(|index| viewer.game.moves()[index]) {
            Some(played) => {
                let counts = [("number", ply), ("total", viewer.game.moves().len())]
                    .map(|(name, ply)| (name, viewer.game.move_number(ply).into()));
                words.with("viewer-move", &[&counts[..], &[("move", played.to_string().into())]].concat())
            }
            None => words.text("viewer-start"),
        };
        let outlook = match viewer.review.as_ref().and_then(|review| review.standings().nth(ply)) {
            _ if viewer.shown().is_over() => words.outcome(viewer.shown()).map(|(_, reason)| reason),
            Some(Standing::Peg { ways: Some(ways @ 1..), .. }) => {
                let key = match (ways, self.model.geometry()) {
                    (1, BoardGeometry::English) => "viewer-one-way",
                    (_, BoardGeometry::English) => "viewer-ways",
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
            None if viewer.solution_from.is_some() => {
                let next = viewer.game.moves().get(ply).map(ToString::to_string).unwrap_or_default();
                Some(words.with("solution-next", &[("move", next.into())]))
            }
            None => None,
        };
        (prose(place, outlook), Tone::Plain)
    }
}
