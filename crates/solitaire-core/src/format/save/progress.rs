//! The progress's payload: named texts, so that something new to keep needs no new format, and the carry-overs.

use std::borrow::Cow;
use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::error::Error;
use super::game::Time;
use crate::checkers::Strength;
use crate::play::{Attempt, Attempts, CarryOver, GameId, Kind, Progress, Score, Timestamp};

/// The fields, their types and their order are frozen.
#[derive(Serialize, Deserialize)]
pub(super) struct Payload<'a> {
    #[serde(borrow)]
    entries: Vec<Entry<'a>>,
    carry_overs: Vec<SavedCarryOver<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Entry<'a> {
    #[serde(borrow)]
    key: Cow<'a, str>,
    #[serde(borrow)]
    value: Cow<'a, str>,
}

#[derive(Serialize, Deserialize)]
struct SavedCarryOver<'a> {
    last_game: GameId,
    strength: u8,
    adaptive_games: u32,
    red: &'a str,
    black: &'a str,
    score: [u32; 3],
}

const STEP: &str = "step";
const CHALLENGE: &str = "challenge";
const PROBLEM: &str = "problem";
/// For each game.
const DAILY: [&str; 2] = ["daily-puzzle", "daily-problem"];
const BAD_ENTRY: Error = Error::Damaged("it holds a result that cannot be decoded");

/// Format 2 has the entries alone.
impl<'a> From<Vec<Entry<'a>>> for Payload<'a> {
    fn from(entries: Vec<Entry<'a>>) -> Self {
        Self { entries, carry_overs: Vec::new() }
    }
}

pub(super) fn pack(progress: &Progress) -> Payload<'_> {
    let entries = entries(progress).into_iter().map(|(key, value)| Entry { key: key.into(), value: value.into() });
    let carry_overs = progress.carry_overs.iter().map(|carried| SavedCarryOver {
        last_game: carried.last_game,
        strength: carried.strength.get(),
        adaptive_games: carried.adaptive_games,
        red: &carried.pair[0],
        black: &carried.pair[1],
        score: [carried.score.red, carried.score.black, carried.score.drawn],
    });
    Payload { entries: entries.collect(), carry_overs: carry_overs.collect() }
}

pub(super) fn unpack(saved: Payload) -> Result<Progress, Error> {
    let mut progress = Progress::default();
    for entry in saved.entries {
        add_entry(&mut progress, &entry.key, &entry.value).ok_or(BAD_ENTRY)?;
    }
    for carried in saved.carry_overs {
        let [red, black, drawn] = carried.score;
        progress.carry_overs.insert(CarryOver {
            last_game: carried.last_game,
            strength: Strength::new(carried.strength).ok_or(BAD_ENTRY)?,
            adaptive_games: carried.adaptive_games,
            pair: [carried.red.to_owned(), carried.black.to_owned()],
            score: Score { red, black, drawn },
        });
    }
    Ok(progress)
}

fn entries(progress: &Progress) -> BTreeMap<String, String> {
    let mut entries = progress.unknown.clone();
    entries.extend(progress.steps.iter().map(|id| (format!("{STEP}/{id}"), String::new())));
    entries.extend(progress.challenges.iter().map(|(id, stars)| (format!("{CHALLENGE}/{id}"), stars.to_string())));
    for (id, Attempts { first, last, is_solved }) in &progress.problems {
        let numbers = [first.turn, first.is_clean.into(), last.turn, last.is_clean.into(), (*is_solved).into()];
        entries.insert(format!("{PROBLEM}/{id}"), numbers.map(|number| number.to_string()).join(" "));
    }
    for (name, days) in DAILY.iter().zip(&progress.days) {
        let time = |when: &Timestamp| format!("{} {}", when.timestamp(), when.offset().local_minus_utc());
        entries.extend(days.iter().map(|(day, when)| (format!("{name}/{day}"), time(when))));
    }
    entries
}

fn add_entry(progress: &mut Progress, key: &str, value: &str) -> Option<()> {
    let (name, which) = key.split_once('/').unwrap_or_default();
    if name == STEP {
        progress.finish_step(which);
    } else if name == CHALLENGE {
        let stars = value.parse().ok().filter(|stars| (1..=3).contains(stars))?;
        progress.add_stars(which.parse().ok()?, stars);
    } else if name == PROBLEM {
        progress.add_attempts(which.parse().ok()?, attempts(value)?);
    } else if let Some(game) = DAILY.iter().position(|&daily| daily == name) {
        let day: NaiveDate = which.parse().ok()?;
        progress.note_daily(Kind::ALL[game], day, time(value)?);
    } else {
        progress.unknown.insert(key.to_owned(), value.to_owned());
    }
    Some(())
}

fn attempts(text: &str) -> Option<Attempts> {
    let numbers: Vec<u32> = text.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [first, first_clean @ ..=1, last, last_clean @ ..=1, solved @ ..=1] = numbers[..] else { return None };
    let attempt = |turn, clean| Attempt { turn, is_clean: clean == 1 };
    Some(Attempts { first: attempt(first, first_clean), last: attempt(last, last_clean), is_solved: solved == 1 })
}

fn time(text: &str) -> Option<Timestamp> {
    let (seconds, east) = text.split_once(' ')?;
    Time { unix_seconds: seconds.parse().ok()?, seconds_east: east.parse().ok()? }.try_into().ok()
}
