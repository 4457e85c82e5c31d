//! The ten best games of a level, and the way to the other levels.

use solitaire_assets::Sprite;
use solitaire_core::checkers::Side;
use solitaire_core::{Game, Kind, Level};

use super::{empty_note, figure_cell};
use crate::model::Intent;
use crate::view::View;
use crate::view::statistics::statistics;
use crate::view::theme::*;
use crate::view::widgets::{Look, badge, clipped, icon, paragraph, text};
use crate::view::{Element, Flow};

const PLACE: f32 = 22.0;
const CHEVRON: f32 = 16.0;

impl View<'_> {
    pub(super) fn records(&self, expanded: Option<usize>) -> Vec<Element> {
        let (kind, shown) = self.model.browsed;
        let choice = |level: Level| {
            self.choice(self.words.level(level), Some(level) == shown, Intent::Browse(kind, Some(level)))
        };
        let columns = if self.is_narrow() { 3 } else { 5 };
        let levels = kind.levels().into_iter().map(|level| choice(level).padded(0.0, 0.0));
        let levels = Element::flowing(Flow::Grid(columns), XS, levels);
        let list = shown
            .map_or_else(|| empty_note(self.words.text("records-no-level")), |level| self.top_ten(level, expanded));
        vec![list, Element::column(S, [self.game_picker(), levels])]
    }

    fn top_ten(&self, level: Level, expanded: Option<usize>) -> Element {
        let words = self.words;
        let (top, newest) = (self.model.records().top(level), self.model.records().newest(level));
        if top.is_empty() {
            return empty_note(words.with("records-none", &[("game", level.kind().name().into())]));
        }
        let label = |key| text(CAPTION, words.text(key)).coloured(MUTED);
        let result = if level.kind() == Kind::Peg {
            if self.is_narrow() { "records-pegs" } else { "stat-pieces" }
        } else {
            "records-captures"
        };
        let [gap, result_width, seconds_width] = self.record_columns();
        let columns = [
            Element::default().width(PLACE),
            label("records-name").grow(),
            figure_cell(label(result), result_width),
            figure_cell(label("records-seconds"), seconds_width),
            Element::default().width(CHEVRON),
        ];
        let rows = top
            .iter()
            .enumerate()
            .map(|(row, &record)| self.record(row, record, Some(record) == newest, expanded == Some(row)));
        Element::column(2.0, [Element::row(gap, columns).padded(10.0, XS)].into_iter().chain(rows))
    }

    /// The gap between the columns, and the widths of the result and the seconds.
    fn record_columns(&self) -> [f32; 3] {
        if self.is_narrow() { [6.0, 62.0, 68.0] } else { [M, 104.0, 72.0] }
    }

    fn record(&self, row: usize, record: &Game, is_newest: bool, is_expanded: bool) -> Element {
        let (words, name) = (self.words, record.player().to_string());
        let result = match record.kind() {
            Kind::Peg => record.pieces_left().to_string(),
            Kind::Checkers => format!("{} – {}", record.captured_by(Side::Red), record.captured_by(Side::Black)),
        };
        let seconds = record.duration().as_secs().to_string();
        let newest = is_newest.then(|| words.text("records-newest"));
        let star = record.is_perfect().then(|| icon(Sprite::IconStar, 16.0).coloured(ACCENT));
        let notes = record.is_perfect().then(|| words.text("perfect")).into_iter().chain(newest.clone());
        let spoken = format!("{}. {name}, {result}, {seconds} s {}", row + 1, words.list(notes));
        let (most_characters, mark) = match self.is_narrow() {
            true => (11, newest.map(|_| icon(Sprite::IconHistory, 16.0).coloured(ACCENT))),
            false => (if is_newest { 18 } else { 26 }, newest.map(badge)),
        };
        let who = Element::row(S, [clipped(BODY, &name, most_characters)].into_iter().chain(mark)).grow();
        let [gap, result_width, seconds_width] = self.record_columns();
        let cells = [
            figure_cell(text(BODY, (row + 1).to_string()).coloured(MUTED), PLACE),
            who,
            figure_cell(Element::row(XS, star.into_iter().chain([text(BODY, result)])), result_width),
            figure_cell(text(BODY, seconds), seconds_width),
            icon(if is_expanded { Sprite::IconUp } else { Sprite::IconDown }, CHEVRON).coloured(MUTED),
        ];
        let line = Element::row(gap, cells).height(CONTROL_HEIGHT).padded(S, 0.0);
        let line = self.control(line, if is_newest { Look::Raised } else { Look::Quiet }, spoken, Intent::Expand(row));
        let details = is_expanded.then(|| {
            let replay = self.labelled_button(
                Some(Sprite::IconPlay),
                words.text("watch"),
                Look::Raised,
                Intent::ViewRecord(row),
            );
            let parts = [
                statistics(words, record),
                Element::row(
                    M,
                    [
                        paragraph(CAPTION, format!("{}: {name}", words.text("stat-player"))).coloured(MUTED).grow(),
                        replay,
                    ],
                ),
            ];
            Element { is_revealed: true, ..Element::column(S, parts) }.padded(L, M).filled(WELL, RADIUS)
        });
        Element::column(2.0, [Element { is_on: Some(is_expanded), ..line }].into_iter().chain(details))
    }
}
