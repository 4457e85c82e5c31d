//! The progress page: the streak and its calendar, the levels' marks, what has been learnt, and two charts.

use accesskit::Role;
use chrono::{Datelike, NaiveDate};
use solitaire_assets::Sprite;
use solitaire_core::checkers::Strength;
use solitaire_core::coach::{Achievement, Overview, Problem, Tally};
use solitaire_core::{Kind, Level, Timestamp};

use super::empty_note;
use crate::model::Intent;
use crate::view::theme::*;
use crate::view::widgets::{Look, heading, icon, pair, paragraph, text};
use crate::view::{Element, Flow, Justify, View};

/// A chart has a bar for each of so many games, the latest ones.
const MOST_BARS: usize = 40;
const CHART_HEIGHT: f32 = 64.0;

impl View<'_> {
    pub(super) fn progress(&self, day: NaiveDate) -> Vec<Element> {
        let Some(overview) = &self.model.overview else {
            return vec![empty_note(self.words.text("past-games-loading"))];
        };
        let section =
            |key, parts: Vec<Element>| Element::column(S, [heading(self.words.text(key))].into_iter().chain(parts));
        let pegs = overview.pegs_left.first().map(|(level, games)| {
            let title = self.words.with("chart-pegs-left", &[("level", self.words.level(Level::Peg(*level)).into())]);
            let series: Vec<_> = games.iter().map(|&(ended, pegs)| (ended, f32::from(pegs))).collect();
            self.history_chart(title, &series, 4.0)
        });
        let strength = Some(&overview.strength).filter(|games| !games.is_empty());
        let strength = strength
            .map(|games| self.history_chart(self.words.text("chart-strength"), games, Strength::MAX.get().into()));
        let mut charts: Vec<Element> = pegs.into_iter().chain(strength).collect();
        charts.extend(charts.is_empty().then(|| paragraph(CAPTION, self.words.text("charts-none")).coloured(MUTED)));
        let columns = [
            [
                section("dailies", vec![self.streak(), self.calendar(overview, day), self.dailies(day)]),
                section("learnt", self.learnt(overview)),
            ],
            [
                section("levels", Kind::ALL.map(|kind| self.achievements(overview, kind)).into()),
                section("over-time", charts),
            ],
        ];
        vec![Element::flowing(
            Flow::Grid(if self.layout.size.x < 740.0 { 1 } else { 2 }),
            XL,
            columns.map(|column| Element::column(L, column)),
        )]
    }

    /// The month of `picked`, in weeks from Monday. A solved day has a dot for its puzzle and a square for its problem.
    fn calendar(&self, overview: &Overview, picked: NaiveDate) -> Element {
        let words = self.words;
        let first = picked.with_day(1).unwrap_or(picked);
        let month = words.with("month", &[("month", first.month().into()), ("year", first.year().to_string().into())]);
        let top = [
            self.icon_button(Sprite::IconPrevious, "month-previous", Look::Raised, Intent::TurnMonth(-1)),
            paragraph(BODY, month).bold().wrapped(true).grow(),
            self.icon_button(Sprite::IconNext, "month-next", Look::Raised, Intent::TurnMonth(1)),
        ];
        let centred = |part: Element| Element::row(0.0, [part]).justified(Justify::Centre);
        let weekdays = words.text("weekdays");
        let weekdays = weekdays.split(' ').map(|name| centred(text(CAPTION, name).coloured(MUTED)));
        let blanks = (0..first.weekday().num_days_from_monday()).map(|_| Element::default());
        let days = first.iter_days().take_while(|day| day.month() == first.month()).map(|day| {
            let (puzzle, problem) =
                overview.days.get(&day).map_or((false, false), |solved| (solved.puzzle, solved.problem));
            let look = Look::chosen_if(day == picked, if puzzle || problem { Look::Raised } else { Look::Quiet });
            let marks = [(puzzle, 3.0), (problem, 0.0)].into_iter().filter(|&(is_solved, _)| is_solved);
            let marks = marks.map(|(_, radius)| Element::default().width(6.0).height(6.0).filled(ACCENT, radius));
            let parts = [
                centred(text(14.0, day.day().to_string()).coloured(if day == picked { ACCENT } else { TEXT })),
                Element::row(3.0, marks).height(6.0).justified(Justify::Centre),
            ];
            let name = words.with(
                "calendar-day",
                &[("day", words.day(day).into()), ("solved", (u8::from(puzzle) + u8::from(problem)).into())],
            );
            let control = self.control(
                Element::column(0.0, parts).height(34.0).justified(Justify::Centre),
                look,
                name,
                Intent::PickDay(day),
            );
            Element { border: if control.is_enabled { control.border } else { CLEAR }, ..control }
                .toggled(Role::RadioButton, day == picked)
        });
        let grid = Element::flowing(Flow::Grid(7), 1.0, blanks.chain(days));
        Element::column(XS, [Element::row(S, top), Element::flowing(Flow::Grid(7), 1.0, weekdays), grid])
    }

    fn learnt(&self, overview: &Overview) -> Vec<Element> {
        let words = self.words;
        let tally = |key, Tally { done, of }| {
            pair(words.text(key), words.with("done-of", &[("done", done.into()), ("total", of.into())]))
        };
        let grade = words.with("done-of", &[("done", overview.grade.into()), ("total", Problem::GRADES.into())]);
        let tallies =
            [tally("course", overview.course), tally("primer", overview.primer), tally("problems", overview.problems)];
        vec![Element::column(XS, tallies.into_iter().chain([pair(words.text("problems-grade"), grade)]))]
    }

    fn achievements(&self, overview: &Overview, kind: Kind) -> Element {
        let tile = |&(level, achievement): &(Level, Option<Achievement>)| {
            let name = self.words.level(level);
            let spoken = self
                .words
                .with("level-feat", &[("level", name.clone().into()), ("feat", achievement_name(achievement).into())]);
            let label = text(CAPTION, name).coloured(if achievement.is_some() { TEXT } else { MUTED });
            let face = Element::row(2.0, [label, Element::spacer()].into_iter().chain(achievement_mark(achievement)));
            face.height(28.0).padded(6.0, 0.0).filled(WELL, RADIUS).named(Role::Group, spoken)
        };
        let tiles = overview.levels.iter().filter(|(level, _)| level.kind() == kind).map(tile);
        let tiles = Element::flowing(Flow::Grid(if self.is_narrow() { 2 } else { 3 }), XS, tiles);
        Element::column(XS, [text(CAPTION, self.words.game(kind)).coloured(MUTED), tiles])
    }

    /// The tallest bar reaches the top, unless it is below `least_top`. The last one has its figure.
    fn history_chart(&self, title: String, games: &[(Timestamp, f32)], least_top: f32) -> Element {
        let games = &games[games.len().saturating_sub(MOST_BARS)..];
        let top = games.iter().map(|&(_, value)| value).fold(least_top, f32::max);
        let bars = games.iter().enumerate().map(|(nth, &(_, value))| {
            let bar = Element::default().filled(if nth + 1 == games.len() { ACCENT } else { EDGE }, 1.0);
            Element::column(0.0, [bar.covering(1.0 - value / top, value / top)]).grow().height(CHART_HEIGHT)
        });
        let room = (games.len()..MOST_BARS / 2).map(|_| Element::spacer());
        let plot = Element::row(2.0, bars.chain(room)).padded(6.0, 6.0).filled(WELL, RADIUS);
        let latest = games.last().map(|(_, value)| format!("{value:.0}")).unwrap_or_default();
        let [since, until] = [games.first(), games.last()].map(|game| {
            text(CAPTION, game.map(|(ended, _)| self.words.day(ended.date_naive())).unwrap_or_default()).coloured(MUTED)
        });
        let top = Element::row(S, [paragraph(CAPTION, title).grow(), text(BODY, latest).bold().coloured(ACCENT)]);
        Element::column(2.0, [top, plot, Element::row(S, [since, Element::spacer(), until])])
    }
}

/// A tick for a level that has been solved or won, and a star for a perfect finish.
fn achievement_mark(achievement: Option<Achievement>) -> Option<Element> {
    achievement.map(|achievement| {
        icon(if achievement == Achievement::Perfect { Sprite::IconStar } else { Sprite::IconCheck }, 15.0)
            .coloured(ACCENT)
    })
}

fn achievement_name(achievement: Option<Achievement>) -> &'static str {
    achievement.map_or("none", |achievement| if achievement == Achievement::Perfect { "perfect" } else { "solved" })
}
