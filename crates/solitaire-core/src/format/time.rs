//! Times and dates as files hold them.

use chrono::{DateTime, Datelike, NaiveDate, SecondsFormat, Utc};

use crate::play::Timestamp;

/// How the months' names begin, in English and in Spanish.
const MONTHS: [[&str; 2]; 12] = [
    ["jan", "ene"],
    ["feb", "feb"],
    ["mar", "mar"],
    ["apr", "abr"],
    ["may", "may"],
    ["jun", "jun"],
    ["jul", "jul"],
    ["aug", "ago"],
    ["sep", "sep"],
    ["oct", "oct"],
    ["nov", "nov"],
    ["dec", "dic"],
];

/// Far beyond these years, adding a time zone's offset would overflow.
pub(super) fn is_storable(time: &DateTime<Utc>) -> bool {
    time.year().abs() < 200_000
}

/// The notation has no seconds in an offset, and rounding them away would change the instant.
pub(super) fn writable(time: Timestamp) -> Timestamp {
    if time.offset().local_minus_utc() % 60 == 0 { time } else { time.to_utc().fixed_offset() }
}

pub(super) fn write_time(time: Timestamp) -> String {
    writable(time).to_rfc3339_opts(SecondsFormat::Secs, false)
}

/// A date as PDN 3.0 requires it.
pub(super) struct PdnDate {
    /// `2026.12.31`, with question marks for what is not certain.
    pub text: String,
    /// Whether it says all that the typed date did.
    pub is_complete: bool,
}

impl PdnDate {
    /// From a date as people type it. In `01/02/2026` only the year is certain.
    pub fn from_typed(typed: &str) -> Self {
        if is_pdn_date(typed) {
            return Self { text: typed.to_owned(), is_complete: true };
        }
        let lower_case = typed.to_lowercase();
        let parts: Vec<&str> = lower_case
            .split(|sign: char| !sign.is_alphanumeric())
            .filter(|part| !["", "de", "del", "of"].contains(part))
            .collect();
        let is_year = |part: &&str| part.len() == 4 && part.bytes().all(|digit| digit.is_ascii_digit());
        let Some(year_index) = parts.iter().position(is_year) else {
            return Self { text: "????.??.??".to_owned(), is_complete: parts.is_empty() };
        };
        let year = parts[year_index];
        let on_day = |month: &str, day: &str| {
            let day = day.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']).parse().ok()?;
            let date = NaiveDate::from_ymd_opt(year.parse().ok()?, month_number(month)?, day)?;
            Some(date.format("%m.%d").to_string())
        };
        let (month_and_day, parts_used) = match (year_index, &parts[..]) {
            (0, [_]) => (Some("??.??".to_owned()), 1),
            (0, [_, month]) | (1, [month, _]) => (month_number(month).map(|month| format!("{month:02}.??")), 2),
            (0, [_, month, day, ..]) => (on_day(month, day), 3),
            (2, [first, second, ..]) => match (on_day(first, second), on_day(second, first)) {
                (Some(one), Some(other)) if one != other => (None, 0),
                (one, other) => (one.or(other), 3),
            },
            _ => (None, 0),
        };
        let is_complete = month_and_day.is_some() && parts_used == parts.len();
        Self { text: format!("{year}.{}", month_and_day.as_deref().unwrap_or("??.??")), is_complete }
    }
}

fn is_pdn_date(text: &str) -> bool {
    let is_part = |part: &str, length: usize, largest: u32| {
        let is_number = part.bytes().all(|digit| digit.is_ascii_digit());
        let is_in_range = is_number && part.parse().is_ok_and(|number| (1..=largest).contains(&number));
        part.len() == length && (is_in_range || part.bytes().all(|sign| sign == b'?'))
    };
    match text.split('.').collect::<Vec<_>>()[..] {
        [year, month, day] => is_part(year, 4, 9999) && is_part(month, 2, 12) && is_part(day, 2, 31),
        _ => false,
    }
}

fn month_number(month: &str) -> Option<u32> {
    let named = (1..).zip(MONTHS).find(|(_, names)| names.iter().any(|name| month.starts_with(name)));
    named.map(|(number, _)| number).or(month.parse().ok().filter(|number| (1..=12).contains(number)))
}
