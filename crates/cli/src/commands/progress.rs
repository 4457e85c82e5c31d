//! `progress`.

use chrono::{Datelike, Days, NaiveDate};
use clap::Args;
use serde_json::{Map, Value, json};
use solitaire_assets::sentences::{game_name, level_name};
use solitaire_core::coach::{Achievement, Overview, Problem, Tally};
use solitaire_core::store::Store;
use solitaire_core::{Kind, Level};

use crate::data_folder::consult;
use crate::failure::Result;
use crate::output::Output;
use crate::values::now;
use crate::view::{ENGLISH, GOOD, STRONG, counted};

/// The calendar shows so many weeks, and a chart so many of the latest games.
const WEEKS: u64 = 4;
const CHART_WIDTH: usize = 40;

/// Show the daily streak, the levels solved, the course, the challenges, the problems, and results over time
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire progress\n  solitaire progress --json | jq .streak.best")]
pub struct Progress {}

impl Progress {
    pub fn run(self, mut store: Store, out: &Output) -> Result {
        let now = now();
        let overview = consult(&mut store, out, |store| store.overview(&Default::default(), now))?;
        out.result(&report(&overview), page(&overview, now.date_naive()))
    }
}

fn report(overview: &Overview) -> Value {
    let days: Map<_, _> = overview.days.iter().map(|(date, day)| (date.to_string(), json!(day))).collect();
    let levels = overview.levels.iter();
    let levels = levels
        .map(|(level, achievement)| json!({ "game": level.kind().name(), "level": level.name(), "mark": achievement }));
    let pegs_left = overview.pegs_left.iter().map(|(level, games)| {
        let games = games.iter().map(|(ended, pegs)| json!({ "ended": ended.to_rfc3339(), "pegs": pegs }));
        (level.name().to_owned(), games.collect())
    });
    let strength = overview.strength.iter().map(|&(ended, strength)| {
        json!({ "ended": ended.to_rfc3339(), "strength": (f64::from(strength) * 10.0).round() / 10.0 })
    });
    let chapters = overview.chapters.iter().map(|(chapter, stars)| (chapter.name().to_owned(), json!(stars)));
    json!({
        "streak": overview.streak,
        "days": days,
        "levels": levels.collect::<Value>(),
        "course": overview.course,
        "primer": overview.primer,
        "challenges": {
            "done": overview.challenges.done,
            "of": overview.challenges.of,
            "stars": overview.stars.done,
            "chapters": chapters.collect::<Map<_, _>>(),
        },
        "problems": { "done": overview.problems.done, "of": overview.problems.of, "grade": overview.grade },
        "pegs_left": pegs_left.collect::<Map<_, _>>(),
        "strength": strength.collect::<Value>(),
    })
}

fn page(overview: &Overview, today: NaiveDate) -> String {
    let row = |label: &str, text: String| format!("  {label:11}{text}").trim_end().to_owned();
    let tally = |Tally { done, of }| format!("{done} of {of}");
    let [current, best] = [overview.streak.current, overview.streak.best].map(|days| counted(days, "day"));
    let mut lines =
        vec![format!("{STRONG}Daily streak{STRONG:#} · {current} · best {best}"), calendar(overview, today)];

    for kind in Kind::ALL {
        lines.push(format!("\n{STRONG}{}{STRONG:#}", ENGLISH.text(&game_name(kind))));
        let levels = overview.levels.iter().filter(|(level, _)| level.kind() == kind);
        for &(level, achievement) in levels {
            lines.push(row(&ENGLISH.text(&level_name(level)), standing(overview, level, achievement)));
        }
    }
    let strengths: Vec<f32> = overview.strength.iter().map(|&(_, strength)| strength).collect();
    lines.extend(strengths.last().map(|last| row("Strength", format!("{last:<9.1}{}", chart(&strengths)))));

    let problems = format!("{} solved · grade {} of {}", tally(overview.problems), overview.grade, Problem::GRADES);
    lines.push(format!("\n{STRONG}Learn{STRONG:#}"));
    lines.extend([
        row("Course", tally(overview.course)),
        row("Challenges", format!("{} solved · {} stars", tally(overview.challenges), tally(overview.stars))),
        row("Primer", tally(overview.primer)),
        row("Problems", problems),
    ]);
    lines.join("\n")
}

/// A level's mark and, in peg solitaire, how its games have ended.
fn standing(overview: &Overview, level: Level, achievement: Option<Achievement>) -> String {
    let mark = match (achievement, level.kind()) {
        (None, _) => "–",
        (Some(Achievement::Perfect), _) => "perfect",
        (Some(Achievement::Solved), Kind::Peg) => "solved",
        (Some(Achievement::Solved), Kind::Checkers) => "won",
    };
    let games = overview.pegs_left.iter().filter(|&&(played, _)| Level::Peg(played) == level);
    let pegs: Vec<f32> = games.flat_map(|(_, games)| games).map(|&(_, pegs)| pegs.into()).collect();
    let trend = pegs.last().map(|last| format!("pegs left {} {last}", chart(&pegs)));
    format!("{mark:9}{}", trend.unwrap_or_default())
}

/// The last weeks up to today, with a star on each day that is solved.
fn calendar(overview: &Overview, today: NaiveDate) -> String {
    let first = today - Days::new(7 * (WEEKS - 1) + u64::from(today.weekday().num_days_from_monday()));
    let cell = |date: NaiveDate| {
        if overview.days.contains_key(&date) {
            format!("{GOOD}{:4}*{GOOD:#}", date.day())
        } else {
            format!("{:4} ", date.day())
        }
    };
    let cells: Vec<String> = first.iter_days().take_while(|&date| date <= today).map(cell).collect();
    let weeks: Vec<String> = cells.chunks(7).map(|week| week.concat().trim_end().to_owned()).collect();
    format!("  Mo   Tu   We   Th   Fr   Sa   Su\n{}", weeks.join("\n"))
}

/// The latest values as bars, from 1 to the highest of them.
fn chart(values: &[f32]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let latest = &values[values.len().saturating_sub(CHART_WIDTH)..];
    let step = (latest.iter().copied().fold(8.0, f32::max) - 1.0) / 7.0;
    latest.iter().map(|value| BARS[((value - 1.0) / step).round() as usize]).collect()
}
