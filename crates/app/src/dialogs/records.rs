//! The ten best games of a level, and the way to the other levels.

use serde::{Deserialize, Serialize};
use solitaire_assets::sentences::{game_name, level_name};
use solitaire_assets::{Message, Sprite, msg, tr};
use solitaire_core::checkers::Side;
use solitaire_core::{Game, Kind, Level};

use super::filter::{Filter, SavedFilter};
use crate::activities::study::Replay;
use crate::context::Context;
use crate::intent::ScreenIntent;
use crate::screen::{Card, Controls, Dialog, Restorable, Screen, Transition};
use crate::view::summary::statistics;
use crate::view::theme::*;
use crate::view::widgets::{badge, caption, clipped, empty_note, figure_cell, icon, text};
use crate::view::{Element, Flow, Look, Ui};

const PLACE_WIDTH: f32 = 22.0;
const CHEVRON_WIDTH: f32 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub enum RecordsIntent {
    Game(Kind),
    Level(Level),
    /// Opens or closes a row.
    Expand(usize),
    Watch(usize),
}

impl ScreenIntent for RecordsIntent {}

pub struct RecordsDialog {
    filter: Filter,
    expanded: Option<usize>,
}

/// The measures of the table, in pixels.
struct Columns {
    gap: f32,
    result: f32,
    seconds: f32,
}

impl Columns {
    fn of(ui: &Ui) -> Self {
        if is_narrow(ui) {
            Self { gap: 6.0, result: 62.0, seconds: 68.0 }
        } else {
            Self { gap: M, result: 104.0, seconds: 72.0 }
        }
    }
}

impl RecordsDialog {
    /// The records of the live game's level.
    pub fn new(cx: &mut Context) -> Self {
        cx.session.reload_all();
        let setup = cx.session.game().setup();
        Self { filter: Filter { kind: setup.kind(), level: setup.level() }, expanded: None }
    }

    fn top_ten(&self, ui: &Ui, cx: &Context, level: Level) -> Element {
        let top = cx.session.records().top(level);
        if top.is_empty() {
            return empty_note(tr!(ui.words, "records-none", game = level.kind()));
        }
        let label = |message: Message| text(CAPTION, ui.words.text(&message)).coloured(MUTED);
        let result = match level.kind() {
            Kind::Peg if is_narrow(ui) => msg!("records-pegs"),
            Kind::Peg => msg!("stat-pieces"),
            Kind::Checkers => msg!("records-captures"),
        };
        let columns = Columns::of(ui);
        let headings = [
            Element::default().width(PLACE_WIDTH),
            label(msg!("records-name")).grow(),
            figure_cell(label(result), columns.result),
            figure_cell(label(msg!("records-seconds")), columns.seconds),
            Element::default().width(CHEVRON_WIDTH),
        ];
        let mut rows = vec![Element::row(columns.gap, headings).padded(10.0, XS)];
        let newest = cx.session.records().newest(level);
        for (row, &record) in top.iter().enumerate() {
            let is_expanded = self.expanded == Some(row);
            let line = line(ui, row, record, Some(record) == newest, is_expanded);
            rows.push(Element::column(2.0, [line].into_iter().chain(is_expanded.then(|| details(ui, row, record)))));
        }
        Element::column(2.0, rows)
    }
}

fn line(ui: &Ui, row: usize, record: &Game, is_newest: bool, is_expanded: bool) -> Element {
    let words = ui.words;
    let name = record.player().as_str();
    let seconds = record.duration().as_secs().to_string();
    let result = match record.kind() {
        Kind::Peg => record.pieces_left().to_string(),
        Kind::Checkers => format!("{} – {}", record.captured_by(Side::Red), record.captured_by(Side::Black)),
    };
    let most_characters = match (is_narrow(ui), is_newest) {
        (true, _) => 11,
        (false, true) => 18,
        (false, false) => 26,
    };
    let mut notes = Vec::new();
    let mut who = vec![clipped(BODY, name, most_characters)];
    let mut figures = vec![text(BODY, result.clone())];
    if record.is_perfect() {
        notes.push(tr!(words, "perfect"));
        figures.insert(0, icon(Sprite::IconStar, 16.0).coloured(ACCENT));
    }
    if is_newest {
        let newest = tr!(words, "records-newest");
        notes.push(newest.clone());
        who.push(if is_narrow(ui) { icon(Sprite::IconHistory, 16.0).coloured(ACCENT) } else { badge(newest) });
    }
    let spoken = format!("{}. {name}, {result}, {seconds} s {}", row + 1, words.list(notes));
    let columns = Columns::of(ui);
    let cells = [
        figure_cell(text(BODY, (row + 1).to_string()).coloured(MUTED), PLACE_WIDTH),
        Element::row(S, who).grow(),
        figure_cell(Element::row(XS, figures), columns.result),
        figure_cell(text(BODY, seconds), columns.seconds),
        icon(if is_expanded { Sprite::IconUp } else { Sprite::IconDown }, CHEVRON_WIDTH).coloured(MUTED),
    ];
    let face = Element::row(columns.gap, cells).height(CONTROL_HEIGHT).padded(S, 0.0);
    let look = if is_newest { Look::Raised } else { Look::Quiet };
    Element { is_on: Some(is_expanded), ..ui.control(face, look, spoken, RecordsIntent::Expand(row)) }
}

fn details(ui: &Ui, row: usize, record: &Game) -> Element {
    let player = caption(format!("{}: {}", tr!(ui.words, "stat-player"), record.player()));
    let watch = ui.button_with(Some(Sprite::IconPlay), msg!("watch"), Look::Raised, RecordsIntent::Watch(row));
    let details = Element::column(S, [statistics(ui.words, record), Element::row(M, [player.grow(), watch])]);
    Element { is_revealed: true, ..details }.padded(L, M).filled(WELL, RADIUS)
}

/// Whether the table has no room for all its columns. On a phone held sideways it shares the width with the choices.
fn is_narrow(ui: &Ui) -> bool {
    ui.is_narrow() || ui.layout.is_sideways()
}

impl Controls for RecordsDialog {
    type Intent = RecordsIntent;

    fn apply(&mut self, intent: RecordsIntent, cx: &mut Context) -> Transition {
        match intent {
            RecordsIntent::Game(kind) => {
                return self.apply(RecordsIntent::Level(cx.session.settings().level(kind)), cx);
            }
            RecordsIntent::Level(level) => {
                self.filter = Filter { kind: level.kind(), level: Some(level) };
                self.expanded = None;
            }
            RecordsIntent::Expand(row) => self.expanded = if self.expanded == Some(row) { None } else { Some(row) },
            RecordsIntent::Watch(row) => {
                let top = self.filter.level.map(|level| cx.session.records().top(level)).unwrap_or_default();
                if let Some(&record) = top.get(row) {
                    return Transition::open(Replay::new(record.clone()));
                }
            }
        }
        Transition::Stay
    }
}

impl Screen for RecordsDialog {
    fn title(&self, cx: &Context) -> String {
        let subject = self.filter.level.map_or_else(|| game_name(self.filter.kind), level_name);
        format!("{} · {}", tr!(cx.words, "records"), cx.words.text(&subject))
    }
}

impl Dialog for RecordsDialog {
    fn card(&self, ui: &Ui, cx: &Context) -> Card {
        let list = match self.filter.level {
            Some(level) => self.top_ten(ui, cx, level),
            None => empty_note(tr!(ui.words, "records-no-level")),
        };
        let choice =
            |level| ui.choice(level_name(level), self.filter.level == Some(level), RecordsIntent::Level(level));
        let levels = self.filter.kind.levels().into_iter().map(|level| choice(level).padded(0.0, 0.0));
        let columns = if ui.layout.is_sideways() {
            2
        } else if ui.is_narrow() {
            3
        } else {
            5
        };
        let levels = Element::flowing(Flow::Grid(columns), XS, levels);
        let games = self.filter.game_picker(ui, |kind| RecordsIntent::Game(kind).into());
        // The choices come first, so that they stay where they are when the list changes its length.
        let choices = Element::column(S, [games, levels]);
        if ui.layout.is_sideways() {
            let halves = Element::flowing(Flow::Row, M, [choices.width(220.0), Element::column(0.0, [list]).grow()]);
            return Card { is_full_height: true, ..Card::new(720.0, vec![halves]) };
        }
        Card { is_full_height: true, ..Card::new(580.0, vec![choices, list]) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedRecords {
    filter: SavedFilter,
    expanded: Option<usize>,
}

impl Restorable for RecordsDialog {
    type Saved = SavedRecords;

    fn save(&self) -> SavedRecords {
        SavedRecords { filter: self.filter.save(), expanded: self.expanded }
    }

    fn restore(saved: SavedRecords, _: &Context) -> Option<Self> {
        Some(Self { filter: Filter::restore(&saved.filter)?, expanded: saved.expanded })
    }
}
