//! The moves so far.

use solitaire_assets::tr;
use solitaire_core::coach::Mark;
use solitaire_core::{Game, Kind, peg};

use super::element::{Element, Flow, Justify, Length, Role};
use super::theme::*;
use super::ui::{Look, Ui};
use super::widgets::{caption, scrolling, text};
use crate::intent::Intent;

/// The lines are listed in stretches of this many, three stretches at a time. No ordinary game fills one.
const STRETCH: usize = 100;

/// A game's moves: two to a line in checkers, and a sweep to a line in peg solitaire.
/// A move is known by its ply, which counts from 1.
pub struct MoveList<'a> {
    pub game: &'a Game,
    /// The ply that a replay is at. Without one, the last move is the current one.
    pub chosen: Option<usize>,
    /// A review's marks, each with the index of its move.
    pub marks: &'a [(usize, Mark)],
    /// What pressing a move asks for, where moves can be pressed.
    pub on_press: Option<fn(usize) -> Intent>,
}

impl<'a> MoveList<'a> {
    /// A list that only shows the moves.
    pub fn of(game: &'a Game) -> Self {
        Self { game, chosen: None, marks: &[], on_press: None }
    }

    pub fn element(&self, ui: &Ui) -> Element {
        well(ui, (!self.game.moves().is_empty()).then(|| self.lines(ui)))
    }

    fn current(&self) -> usize {
        self.chosen.unwrap_or(self.game.moves().len())
    }

    fn lines(&self, ui: &Ui) -> Vec<Element> {
        if self.game.kind() == Kind::Peg {
            return self.sweeps(ui);
        }
        // Where Black begins, the first pair lacks Red's move.
        let missing = usize::from(self.game.move_number(2) == 2);
        let first_line = (self.current() / 2 / STRETCH).saturating_sub(1) * STRETCH;
        let line_count = (self.game.moves().len() + missing).div_ceil(2);
        let line = |line: usize| {
            let plies = [1, 2].map(|column| 2 * line + column - missing);
            let number = self.number(self.game.move_number(plies[0]));
            Element::row(2.0, [number].into_iter().chain(plies.map(|ply| self.entry(ui, ply))))
        };
        (first_line..line_count).take(3 * STRETCH).map(line).collect()
    }

    /// One line for each sweep. It has the number of its first jump, as a review counts; in a game with a goal, the
    /// number of the sweep.
    fn sweeps(&self, ui: &Ui) -> Vec<Element> {
        let counts_sweeps = self.game.setup().goal().is_some();
        // The jumps of a sweep read as one word, unless a finger has to tell them apart.
        let shape: fn(Element) -> Element = if ui.layout.is_compact && self.on_press.is_some() {
            |entry| entry.padded(XS, 0.0).justified(Justify::Centre).style(|style| style.min_width = Length::Px(FINGER))
        } else {
            |entry| entry
        };
        let mut lines = Vec::new();
        let mut first = 1;
        for sweep in peg::sweeps(self.game.moves()) {
            let number = self.number(if counts_sweeps { lines.len() + 1 } else { first });
            let jumps = (first..).zip(sweep).map(|(ply, jump)| {
                let label = if ply == first { jump.to_string() } else { format!("-{}", jump.to()) };
                self.labelled_entry(ui, ply, label, shape)
            });
            lines.push(Element::row(S, [number, Element::flowing(Flow::WrappingRow, 0.0, jumps).grow()]));
            first += sweep.len();
        }
        lines
    }

    fn number(&self, number: usize) -> Element {
        let digits = self.game.move_count().max(10).ilog10() + 1;
        let number = text(CAPTION, format!("{number}.")).coloured(MUTED);
        Element::row(0.0, [number]).width(9.0 * digits as f32 + 5.0).justified(Justify::End)
    }

    fn entry(&self, ui: &Ui, ply: usize) -> Element {
        let Some(played) = ply.checked_sub(1).and_then(|index| self.game.moves().get(index)) else {
            return Element::spacer();
        };
        self.labelled_entry(ui, ply, played.to_string(), |entry| entry.grow().padded(XS, 0.0))
    }

    fn labelled_entry(&self, ui: &Ui, ply: usize, label: String, shape: fn(Element) -> Element) -> Element {
        let played = self.game.moves()[ply - 1];
        let mut parts = vec![text(14.0, label).coloured(if ply == self.current() { ACCENT } else { TEXT })];
        if let Some(&(_, mark)) = self.marks.iter().find(|&&(index, _)| index + 1 == ply) {
            parts.push(text(14.0, symbol(mark)).bold().coloured(WARNING));
        }
        let mut entry = shape(Element::row(XS, parts).height(24.0));
        if let Some(on_press) = self.on_press {
            let look = Look::chosen_if(self.chosen == Some(ply), Look::Quiet);
            entry = ui.control(entry, look, String::new(), on_press(ply));
        }
        Element { is_revealed: ply == self.current().max(1), ..entry.named(Role::ListItem, played.to_string()) }
    }
}

/// The box in which the rows of a list of moves scroll. Without any, it says so.
pub fn well(ui: &Ui, rows: Option<Vec<Element>>) -> Element {
    let list = match rows {
        Some(rows) => {
            // The area that scrolls can take the keyboard, so for a screen reader it must not lie within the list.
            let rows = Element::column(0.0, rows).named(Role::List, tr!(ui.words, "stat-moves"));
            // Outside the flow, so that a long game asks for no more room than a short one.
            Element::column(0.0, [scrolling(0.0, [rows]).covering(0.0, 1.0)]).grow()
        }
        None => caption(tr!(ui.words, "no-moves-yet")),
    };
    let well = Element::column(0.0, [list]).padded(10.0, 6.0).filled(WELL, RADIUS).clipping();
    if ui.layout.is_compact {
        well.height(4.0 * FINGER)
    } else {
        well.height(2.0 * CONTROL_HEIGHT).style(|style| style.grows = true)
    }
}

fn symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::Blunder => "??",
        Mark::Mistake => "?",
        _ => "?!",
    }
}
