//! Runs of days whose puzzles are solved.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use crate::Timestamp;

/// How many days in a row have their peg puzzle or their checkers problem solved, on the day or later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Streak {
    /// The run that today's puzzle belongs to, or would extend.
    pub current: usize,
    /// The longest run.
    pub best: usize,
}

/// A day, and when its puzzle was solved.
type Solved = (NaiveDate, Timestamp);

impl Streak {
    /// The streak is computed afresh from the solved days, so a wrong clock takes nothing away.
    pub(super) fn of(days: BTreeMap<NaiveDate, Timestamp>, now: Timestamp) -> Self {
        let days: Vec<Solved> = days.into_iter().collect();
        let runs: Vec<&[Solved]> = days.chunk_by(|&last, &(day, when)| is_next(last, day, when)).collect();
        let reaches_today = |run: &[Solved]| run.last().is_some_and(|&last| is_next(last, now.date_naive(), now));
        Self {
            current: runs.iter().find(|run| reaches_today(run)).map_or(0, |run| run.len()),
            best: runs.iter().map(|run| run.len()).max().unwrap_or(0),
        }
    }
}

/// Whether no day is missed between the last one and `day`, at the time `when`. Travelling east can skip a date, so the
/// day after next also counts while it has not begun in the time zone where the last was solved.
fn is_next((last, solved): Solved, day: NaiveDate, when: Timestamp) -> bool {
    let since = |date: NaiveDate| (date - last).num_days();
    since(day) <= 1 || since(day) == 2 && since(when.with_timezone(solved.offset()).date_naive()) == 1
}
