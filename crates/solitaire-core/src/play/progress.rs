//! What the player has learnt and solved, as far as their games cannot tell.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::{CarryOver, Kind, Timestamp};

/// The steps that the player has finished, how the problems and the challenges went, and the days whose puzzles are
/// solved.
///
/// It only grows, and [merging](Self::merge) gives the same in any order, so no program can undo another's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub(crate) steps: BTreeSet<String>,
    pub(crate) problems: BTreeMap<u16, Attempts>,
    /// The most stars of each challenge that has any.
    pub(crate) challenges: BTreeMap<u16, u8>,
    /// For each game, when each day's puzzle was first solved.
    pub(crate) days: [BTreeMap<NaiveDate, Timestamp>; 2],
    /// The adaptive strength and the score that an earlier release had counted.
    pub(crate) carry_overs: BTreeSet<CarryOver>,
    /// What a later version stored, which is handed on.
    pub(crate) unknown: BTreeMap<String, String>,
}

/// One try at a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Attempt {
    /// Its place among all tries, which needs no clock.
    pub turn: u32,
    pub is_clean: bool,
}

/// All that is kept of the tries at one problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempts {
    pub first: Attempt,
    pub last: Attempt,
    /// Whether any was clean.
    pub is_solved: bool,
}

impl Progress {
    /// Whether the step of the course, or the exercise of the primer, that has this id is done.
    pub fn has_finished(&self, id: &str) -> bool {
        self.steps.contains(id)
    }

    /// Notes that a step or an exercise is done.
    pub fn finish_step(&mut self, id: &str) {
        self.steps.insert(id.to_owned());
    }

    /// Notes that the peg puzzle or the checkers problem of `day` was solved at the time `now`.
    pub fn note_daily(&mut self, kind: Kind, day: NaiveDate, now: Timestamp) {
        // Times in two zones can be equal, so the zone is compared too.
        let order = |time: &Timestamp| (time.timestamp(), time.offset().local_minus_utc());
        let now = chrono::SubsecRound::trunc_subsecs(now, 0);
        let first = self.days[kind as usize].entry(day).or_insert(now);
        *first = std::cmp::min_by_key(*first, now, order);
    }

    /// Takes in all that `other` has.
    pub fn merge(&mut self, other: &Self) {
        self.steps.extend(other.steps.iter().cloned());
        self.carry_overs.extend(other.carry_overs.iter().cloned());
        for (&id, &attempts) in &other.problems {
            self.add_attempts(id, attempts);
        }
        for (&id, &stars) in &other.challenges {
            self.add_stars(id, stars);
        }
        for kind in Kind::ALL {
            for (&day, &when) in &other.days[kind as usize] {
                self.note_daily(kind, day, when);
            }
        }
        for (key, theirs) in &other.unknown {
            let ours = self.unknown.entry(key.clone()).or_default();
            *ours = theirs.max(ours).clone();
        }
    }

    /// Whether nothing has been learnt or solved yet.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn add_stars(&mut self, challenge: u16, stars: u8) {
        if stars > 0 {
            let known = self.challenges.entry(challenge).or_default();
            *known = stars.max(*known);
        }
    }

    pub(crate) fn add_attempts(&mut self, id: u16, more: Attempts) {
        let known = self.problems.entry(id).or_insert(more);
        known.first = known.first.min(more.first);
        known.last = known.last.max(more.last);
        known.is_solved |= more.is_solved;
    }
}
