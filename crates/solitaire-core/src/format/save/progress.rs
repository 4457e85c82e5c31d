//! The progress's payload: named texts, so that something new to keep needs no new format.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::error::Error;
use crate::play::{Attempt, Attempts, Kind, Progress, Timestamp};

pub(super) type Payload = BTreeMap<String, String>;

const STEP: &str = "step";
const PROBLEM: &str = "problem";
/// For each game.
const DAILY: [&str; 2] = ["daily-puzzle", "daily-problem"];
const BAD_ENTRY: Error = Error::Damaged("it holds a result that cannot be decoded");

pub(super) fn pack(progress: &Progress) -> Payload {
    let mut named = progress.unknown.clone();
    named.extend(progress.steps.iter().map(|id| (format!("{STEP}/{id}"), String::new())));
    for (id, Attempts { first, last, is_solved }) in &progress.problems {
        let numbers = [first.turn, first.is_clean.into(), last.turn, last.is_clean.into(), (*is_solved).into()];
        named.insert(format!("{PROBLEM}/{id}"), numbers.map(|number| number.to_string()).join(" "));
    }
    for (name, days) in DAILY.iter().zip(&progress.days) {
        let time = |when: &Timestamp| format!("{} {}", when.timestamp(), when.offset().local_minus_utc());
        named.extend(days.iter().map(|(day, when)| (format!("{name}/{day}"), time(when))));
    }
    named
}

pub(super) fn unpack(named: Payload) -> Result<Progress, Error> {
    let mut progress = Progress::default();
    for (key, value) in named {
        let (name, which) = key.split_once('/').unwrap_or_default();
        match (name, DAILY.iter().position(|&daily| daily == name)) {
            (STEP, _) => progress.finish_step(which),
            (PROBLEM, _) => {
                progress.add_attempts(which.parse().or(Err(BAD_ENTRY))?, attempts(&value).ok_or(BAD_ENTRY)?)
            }
            (_, Some(game)) => {
                let day: NaiveDate = which.parse().or(Err(BAD_ENTRY))?;
                progress.note_daily(Kind::ALL[game], day, time(&value).ok_or(BAD_ENTRY)?);
            }
            _ => _ = progress.unknown.insert(key, value),
        }
    }
    Ok(progress)
}

fn attempts(text: &str) -> Option<Attempts> {
    let numbers: Vec<u32> = text.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [first, first_clean @ ..=1, last, last_clean @ ..=1, solved @ ..=1] = numbers[..] else { return None };
    let attempt = |turn, clean| Attempt { turn, is_clean: clean == 1 };
    Some(Attempts { first: attempt(first, first_clean), last: attempt(last, last_clean), is_solved: solved == 1 })
}

fn time(text: &str) -> Option<Timestamp> {
    let (seconds, east) = text.split_once(' ')?;
    super::game::Time { unix_seconds: seconds.parse().ok()?, seconds_east: east.parse().ok()? }.try_into().ok()
}
