//! The end of a game. It takes over the panel, or on a phone the status line, so that the final board stays in sight.

use accesskit::Role;
use solitaire_assets::Sprite;
use solitaire_core::checkers::Winner;
use solitaire_core::{Opponent, coach};

use super::View;
use super::theme::*;
use super::widgets::{Look, button_row, icon, paragraph, text};
use crate::model::{Copied, Intent};
use crate::view::Element;

impl View<'_> {
    pub(super) fn announcement(&self) -> Element {
        let game = self.model.game();
        let (headline, reason) = self.words.outcome(game).unwrap_or_default();
        let record = match self.model.records().place(game) {
            Some(place) => {
                let place = text(BODY, self.words.with("record-place", &[("place", place.into())])).bold();
                Some(Element::row(6.0, [icon(Sprite::IconStar, 18.0).coloured(ACCENT), place]))
            }
            None if game.second_player().is_some() => {
                Some(text(BODY, self.words.score(self.model.settings().score())).bold())
            }
            None if matches!(game.setup().opponent(), Some(Opponent::Adaptive(_))) => {
                let strength = self.model.settings().adaptive_strength().get();
                Some(text(BODY, self.words.with("adaptive-now", &[("strength", strength.into())])).bold())
            }
            None if game.is_ranked() => None,
            None => Some(paragraph(CAPTION, self.words.text("end-unranked")).coloured(MUTED)),
        };
        let spoken = format!("{headline} {reason}");
        let lines = [
            paragraph(HEADLINE, headline).bold().coloured(if game.is_won() { ACCENT } else { TEXT }),
            paragraph(BODY, reason),
        ];
        Element::column(XS, lines.into_iter().chain(record)).named(Role::Alert, spoken)
    }

    pub(super) fn announcement_buttons(&self) -> Element {
        let undo = self.model.game().check_undo().is_ok().then(|| self.button("undo", Look::Raised, Intent::Undo));
        let is_puzzle = self.model.game().setup().puzzle_seed().is_some();
        let buttons = [
            self.button(if is_puzzle { "puzzle-another" } else { "new-game" }, Look::Primary, Intent::NextGame),
            self.button("review", Look::Raised, Intent::Review),
        ];
        let usual = match (undo, buttons) {
            (Some(undo), [new_game, review]) if !self.layout.is_compact => {
                Element::column(S, [new_game, button_row([review, undo])])
            }
            (undo, buttons) => button_row(buttons.into_iter().chain(undo)),
        };
        let game = self.model.game();
        let is_fixed = matches!(game.setup().opponent(), Some(Opponent::Level(_) | Opponent::Strength(_)));
        let adaptive = Intent::Oppose(Opponent::Adaptive(self.model.settings().adaptive_strength()));
        let offer = (is_fixed && game.winner() == Some(Winner::Black))
            .then(|| self.button("try-adaptive", Look::Raised, adaptive));
        let result = coach::is_daily(game.setup())
            .then(|| self.button("copy-result", Look::Raised, Intent::Copy(Copied::Result)));
        let again = is_puzzle.then(|| self.button("puzzle-again", Look::Raised, Intent::Restart));
        let mut later =
            game.kind().levels().into_iter().skip_while(|&level| Some(level) != game.setup().level()).skip(1);
        let next = later
            .next()
            .filter(|_| game.is_won())
            .map(|next| self.button("next-level", Look::Raised, Intent::Choose(next)));
        let more: Vec<Element> = again.into_iter().chain(next).chain(offer).chain(result).collect();
        Element::column(S, [usual].into_iter().chain((!more.is_empty()).then(|| button_row(more))))
    }
}
