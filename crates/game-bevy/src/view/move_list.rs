//! The moves so far.

use accesskit::Role;
use solitaire_core::Game;
use solitaire_core::coach::Mark;

use super::View;
use super::theme::*;
use super::widgets::{Look, paragraph, scrolling, text};
use crate::model::{Intent, Transport, Viewer};
use crate::view::Element;

/// The lines are listed in stretches of this many, three stretches at a time. No ordinary game fills one.
const STRETCH: usize = 100;

impl View<'_> {
    /// Two moves a line. In a viewer each can be pressed, and carries the review's mark.
    pub(super) fn move_list(&self, game: &Game, viewer: Option<&Viewer>) -> Element {
        let (count, current) = (game.moves().len(), viewer.map_or(game.moves().len(), |viewer| viewer.ply));
        let first_line = (current / 2 / STRETCH).saturating_sub(1) * STRETCH;
        let cell = |ply| if ply <= count { self.listed_move(game, ply, current, viewer) } else { Element::spacer() };
        let lines = (first_line..count.div_ceil(2))
            .take(3 * STRETCH)
            .map(|line| Element::row(2.0, [2 * line + 1, 2 * line + 2].map(cell)));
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

    fn listed_move(&self, game: &Game, ply: usize, current: usize, viewer: Option<&Viewer>) -> Element {
        let played = game.moves()[ply - 1].to_string();
        let mark = viewer.and_then(|viewer| viewer.judged(ply)?.mark).map(|mark| match mark {
            Mark::Blunder => "??",
            Mark::Mistake => "?",
            _ => "?!",
        });
        let written = text(14.0, played.clone()).coloured(if ply == current { ACCENT } else { TEXT });
        let mark = mark.map(|mark| text(14.0, mark).bold().coloured(WARNING));
        let cell = Element::row(XS, [number(ply), written].into_iter().chain(mark)).grow().height(24.0).padded(XS, 0.0);
        let cell = match viewer {
            Some(_) => self.control(
                cell,
                Look::chosen_if(ply == current, Look::Quiet),
                String::new(),
                Intent::Viewer(Transport::To(ply)),
            ),
            None => cell,
        };
        Element { is_revealed: ply == current.max(1), ..cell.named(Role::ListItem, played) }
    }
}

fn number(number: usize) -> Element {
    text(CAPTION, format!("{number}.")).coloured(MUTED).width(if number < 100 { 23.0 } else { 32.0 })
}
