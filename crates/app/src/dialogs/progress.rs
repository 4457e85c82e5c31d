//! The progress page: the streak and its calendar, the levels' marks, what has been learnt, and two charts.

use chrono::{Datelike, Months, NaiveDate};
use solitaire_assets::sentences::{game_name, level_name};
use solitaire_assets::{Message, Sprite, Translator, msg, tr};
use solitaire_core::checkers::Strength;
use solitaire_core::coach::{Achievement, Overview, Problem, Tally};
use solitaire_core::{Kind, Level, Timestamp};

use super::overview::{OverviewReader, open_daily};
use crate::context::Context;
use crate::intent::ScreenIntent;
use crate::screen::{Card, Controls, Dialog, Restorable, Screen, Transition};
use crate::view::theme::*;
use crate::view::widgets::{caption, empty_note, heading, icon, pair, paragraph, text};
use crate::view::{Element, Flow, Justify, Look, Role, Ui};

/// A chart has a bar for each of so many games, the latest ones.
const MOST_BARS: usize = 40;
const CHART_HEIGHT: f32 = 64.0;

#[derive(Clone, Debug, PartialEq)]
pub enum ProgressIntent {
    PickDay(NaiveDate),
    PreviousMonth,
    NextMonth,
    /// Opens the picked day's puzzle or problem.
    Daily(Kind),
}

impl ScreenIntent for ProgressIntent {}

pub struct ProgressPage {
    /// The day that the calendar is on.
    picked: NaiveDate,
    reader: OverviewReader,
}

impl ProgressPage {
    /// It shows `overview` until it has read its own.
    pub fn new(picked: NaiveDate, overview: Option<Overview>) -> Self {
        Self { picked, reader: OverviewReader::starting_from(overview) }
    }

    /// The picked day's month, in weeks from Monday.
    fn calendar(&self, ui: &Ui, overview: &Overview) -> Element {
        let first = self.picked.with_day(1).unwrap_or(self.picked);
        let month = tr!(ui.words, "month", month = first.month(), year = first.year().to_string());
        let top = [
            ui.icon_button(Sprite::IconPrevious, msg!("month-previous"), Look::Raised, ProgressIntent::PreviousMonth),
            paragraph(BODY, month).bold().wrapped(true).grow(),
            ui.icon_button(Sprite::IconNext, msg!("month-next"), Look::Raised, ProgressIntent::NextMonth),
        ];
        let weekdays = tr!(ui.words, "weekdays");
        let weekdays = weekdays.split(' ').map(|name| centred(text(CAPTION, name).coloured(MUTED)));
        let blanks = (0..first.weekday().num_days_from_monday()).map(|_| Element::default());
        let days = first.iter_days().take_while(|day| day.month() == first.month());
        let grid = Element::flowing(Flow::Grid(7), 1.0, blanks.chain(days.map(|day| self.day(ui, overview, day))));
        Element::column(XS, [Element::row(S, top), Element::flowing(Flow::Grid(7), 1.0, weekdays), grid])
    }

    /// A solved day has a dot for its puzzle and a square for its problem.
    fn day(&self, ui: &Ui, overview: &Overview, day: NaiveDate) -> Element {
        let solved = overview.days.get(&day);
        let mark = |radius| Element::default().width(6.0).height(6.0).filled(ACCENT, radius);
        let mut marks = Vec::new();
        if solved.is_some_and(|solved| solved.puzzle) {
            marks.push(mark(3.0));
        }
        if solved.is_some_and(|solved| solved.problem) {
            marks.push(mark(0.0));
        }
        let is_picked = day == self.picked;
        let look = Look::chosen_if(is_picked, if marks.is_empty() { Look::Quiet } else { Look::Raised });
        let name = tr!(ui.words, "calendar-day", day = ui.words.day(day), solved = marks.len());
        let number = centred(text(14.0, day.day().to_string()).coloured(if is_picked { ACCENT } else { TEXT }));
        let marks = Element::row(3.0, marks).height(6.0).justified(Justify::Centre);
        let face = Element::column(0.0, [number, marks]).height(34.0).justified(Justify::Centre);
        let mut control = ui.control(face, look, name, ProgressIntent::PickDay(day));
        if !control.is_enabled {
            control.border = CLEAR;
        }
        control.is_revealed |= is_picked;
        control.toggled(Role::RadioButton, is_picked)
    }
}

fn centred(part: Element) -> Element {
    Element::row(0.0, [part]).justified(Justify::Centre)
}

fn learnt(words: &Translator, overview: &Overview) -> Element {
    let line =
        |label: Message, Tally { done, of }| pair(words.text(&label), tr!(words, "done-of", done = done, total = of));
    let lines = [
        line(msg!("course"), overview.course),
        line(msg!("challenges"), overview.challenges),
        line(msg!("challenge-stars"), overview.stars),
        line(msg!("primer"), overview.primer),
        line(msg!("problems"), overview.problems),
        line(msg!("problems-grade"), Tally { done: overview.grade.into(), of: Problem::GRADES.into() }),
    ];
    Element::column(XS, lines)
}

/// A tick for each level that has been solved or won, and a star for a perfect finish.
fn levels(ui: &Ui, overview: &Overview, kind: Kind) -> Element {
    let tile = |&(level, best): &(Level, Option<Achievement>)| {
        let name = ui.words.text(&level_name(level));
        let (result, mark) = match best {
            Some(Achievement::Perfect) => ("perfect", Some(Sprite::IconStar)),
            Some(_) => ("solved", Some(Sprite::IconCheck)),
            None => ("none", None),
        };
        let spoken = tr!(ui.words, "level-achievement", level = &name, achievement = result);
        let mut parts =
            vec![text(CAPTION, name).coloured(if best.is_some() { TEXT } else { MUTED }), Element::spacer()];
        parts.extend(mark.map(|sprite| icon(sprite, 15.0).coloured(ACCENT)));
        Element::row(2.0, parts).height(28.0).padded(6.0, 0.0).filled(WELL, RADIUS).named(Role::Group, spoken)
    };
    let tiles = overview.levels.iter().filter(|(level, _)| level.kind() == kind).map(tile);
    let tiles = Element::flowing(Flow::Grid(if ui.is_narrow() { 2 } else { 3 }), XS, tiles);
    Element::column(XS, [text(CAPTION, ui.words.text(&game_name(kind))).coloured(MUTED), tiles])
}

fn charts(words: &Translator, overview: &Overview) -> Vec<Element> {
    let mut charts = Vec::new();
    if let Some((level, games)) = overview.pegs_left.first() {
        let title = tr!(words, "chart-pegs-left", level = words.text(&level_name(Level::Peg(*level))));
        let series: Vec<_> = games.iter().map(|&(ended, pegs)| (ended, f32::from(pegs))).collect();
        charts.push(chart(words, title, &series, 4.0));
    }
    if !overview.strength.is_empty() {
        charts.push(chart(words, tr!(words, "chart-strength"), &overview.strength, Strength::MAX.get().into()));
    }
    if charts.is_empty() {
        charts.push(caption(tr!(words, "charts-none")));
    }
    charts
}

/// The tallest bar reaches the top, unless it is below `least_top`. The last one has its figure.
fn chart(words: &Translator, title: String, games: &[(Timestamp, f32)], least_top: f32) -> Element {
    let games = &games[games.len().saturating_sub(MOST_BARS)..];
    let top = games.iter().map(|&(_, value)| value).fold(least_top, f32::max);
    let bars = games.iter().enumerate().map(|(index, &(_, value))| {
        let bar = Element::default().filled(if index + 1 == games.len() { ACCENT } else { EDGE }, 1.0);
        Element::column(0.0, [bar.covering(1.0 - value / top, value / top)]).grow().height(CHART_HEIGHT)
    });
    let room = (games.len()..MOST_BARS / 2).map(|_| Element::spacer());
    let plot = Element::row(2.0, bars.chain(room)).padded(6.0, 6.0).filled(WELL, RADIUS);
    let latest = games.last().map(|(_, value)| format!("{value:.0}")).unwrap_or_default();
    let date = |game: Option<&(Timestamp, f32)>| {
        text(CAPTION, game.map(|(ended, _)| words.day(ended.date_naive())).unwrap_or_default()).coloured(MUTED)
    };
    let title = Element::row(S, [paragraph(CAPTION, title).grow(), text(BODY, latest).bold().coloured(ACCENT)]);
    Element::column(2.0, [title, plot, Element::row(S, [date(games.first()), Element::spacer(), date(games.last())])])
}

impl Controls for ProgressPage {
    type Intent = ProgressIntent;

    fn apply(&mut self, intent: ProgressIntent, cx: &mut Context) -> Transition {
        let day = match intent {
            ProgressIntent::PickDay(day) => Some(day),
            ProgressIntent::PreviousMonth => self.picked.checked_sub_months(Months::new(1)),
            ProgressIntent::NextMonth => self.picked.checked_add_months(Months::new(1)),
            ProgressIntent::Daily(kind) => return open_daily(kind, self.picked, cx),
        };
        self.picked = day.unwrap_or(self.picked).min(cx.today());
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &ProgressIntent, cx: &Context) -> Option<Message> {
        let is_to_come = match *intent {
            ProgressIntent::PickDay(day) => day > cx.today(),
            ProgressIntent::NextMonth => self.picked.with_day(1) >= cx.today().with_day(1),
            _ => false,
        };
        is_to_come.then(|| msg!("why-to-come"))
    }
}

impl Screen for ProgressPage {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "progress")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.reader.update(cx);
        Transition::Stay
    }

    fn pause(&mut self, _: &mut Context) {
        self.reader.outdate();
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.reader.is_reading()
    }
}

impl Dialog for ProgressPage {
    fn card(&self, ui: &Ui, _: &Context) -> Card {
        let words = ui.words;
        let Some(overview) = &self.reader.overview else {
            return Card::new(760.0, vec![empty_note(tr!(words, "past-games-loading"))]);
        };
        let section = |title: Message, parts: Vec<Element>| {
            Element::column(S, [heading(words.text(&title))].into_iter().chain(parts))
        };
        let dailies = self.reader.dailies(ui, self.picked, |kind| ProgressIntent::Daily(kind).into());
        let left = [
            section(msg!("dailies"), vec![self.reader.streak(ui), self.calendar(ui, overview), dailies]),
            section(msg!("learnt"), vec![learnt(words, overview)]),
        ];
        let right = [
            section(msg!("levels"), Kind::ALL.map(|kind| levels(ui, overview, kind)).into()),
            section(msg!("over-time"), charts(words, overview)),
        ];
        let columns = if ui.layout.size.x < 740.0 { 1 } else { 2 };
        let halves = [Element::column(L, left), Element::column(L, right)];
        Card::new(760.0, vec![Element::flowing(Flow::Grid(columns), XL, halves)])
    }
}

impl Restorable for ProgressPage {
    /// The picked day.
    type Saved = String;

    fn save(&self) -> String {
        self.picked.to_string()
    }

    fn restore(picked: String, cx: &Context) -> Option<Self> {
        Some(Self::new(picked.parse::<NaiveDate>().ok()?.min(cx.today()), None))
    }
}
