//! The moves so far.

use accesskit::Role;
use solitaire_core::coach::Mark;
use solitaire_core::{Game, Kind};

use super::View;
use super::theme::*;
use super::widgets::{Look, paragraph, scrolling, text};
use crate::model::{Intent, Transport, Viewer};
use crate::view::{Element, Justify};

/// The lines are listed in stretches of this many, three stretches at a time. No ordinary game fills one.
const STRETCH: usize = 100;

impl View<'_> {
    /// Two moves a line. Pressing one looks back at it. In a viewer it carries the review's mark.
    pub(super) fn move_list(&self, game: &Game, viewer: Option<&Viewer>) -> Element {
        let (count, current) = (game.moves().len(), viewer.map_or(game.moves().len(), |viewer| viewer.ply));
        let first_line = (current / 2 / STRETCH).saturating_sub(1) * STRETCH;
        // Where Black begins, the first pair lacks Red's move.
        let (skipped, digits) = (
            usize::from(game.move_number(2) == 2 && game.kind() == Kind::Checkers),
            game.move_number(count).max(10).ilog10() + 1,
        );
        let number = |ply| {
            let number = text(CAPTION, format!("{}.", game.move_number(ply))).coloured(MUTED);
            Element::row(0.0, [number]).width(9.0 * digits as f32 + 5.0).justified(Justify::End)
        };
        let cell = |ply| match ply {
            _ if ply == 0 || ply > count => Element::spacer(),
            _ => self.listed_move(game, ply, (game.kind() == Kind::Peg).then(|| number(ply)), current, viewer),
        };
        let line = |line: usize| {
            let plies = [1, 2].map(|nth| 2 * line + nth - skipped);
            let pair = (game.kind() == Kind::Checkers).then(|| number(plies[0]));
            Element::row(2.0, pair.into_iter().chain(plies.map(cell)))
        };
        let lines = (first_line..(count + skipped).div_ceil(2)).take(3 * STRETCH).map(line);
        let list = match count {
            0 => paragraph(CAPTION, self.words.text("no-moves-yet")).coloured(MUTED),
            // Outside the flow, so that a long game asks for no more room than a short one.
            _ => Element::column(0.0, [scrolling(0.0, lines).covering(0.0, 1.0)]).grow(),
        };
        let well = Element::column(0.0, [list]).padded(10.0, 6.0).filled(WELL, RADIUS).clipping();
        let well = if self.layout.is_compact {
            well.height(4.0 * FINGER)
        } else {
            well.height(2.0 * CONTROL_HEIGHT).style(|style| style.grows = true)
        };
        well.named(Role::List, self.words.text("stat-moves"))
    }

    fn listed_move(
        &self,
        game: &Game,
        ply: usize,
        number: Option<Element>,
        current: usize,
        viewer: Option<&Viewer>,
    ) -> Element {
        let played = game.moves()[ply - 1].to_string();
        let mark = viewer.and_then(|viewer| viewer.judged(ply)?.mark).map(|mark| match mark {
            Mark::Blunder => "??",
            Mark::Mistake => "?",
            _ => "?!",
        });
        let written = text(14.0, played.clone()).coloured(if ply == current { ACCENT } else { TEXT });
        let mark = mark.map(|mark| text(14.0, mark).bold().coloured(WARNING));
        let cell =
            Element::row(XS, number.into_iter().chain([written]).chain(mark)).grow().height(24.0).padded(XS, 0.0);
        let cell = match viewer {
            Some(_) => {
                let look = Look::chosen_if(ply == current, Look::Quiet);
                self.control(cell, look, String::new(), Intent::Viewer(Transport::To(ply)))
            }
            None if self.model.shows_live_game() => {
                self.control(cell, Look::Quiet, String::new(), Intent::LookBack(ply))
            }
            None => cell,
        };
        Element { is_revealed: ply == current.max(1), ..cell.named(Role::ListItem, played) }
    }
}
