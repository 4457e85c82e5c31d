//! How far the player has come: all that the progress page shows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;

use super::{Course, Problem, Streak, day_of};
use crate::checkers::{self, Strength, Winner};
use crate::play::{FIRST_STEPS, FIRST_STRENGTH};
use crate::{Game, Kind, Level, Opponent, Progress, Records, Timestamp, peg};

/// The player's [`Progress`], with all that their ended games add to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// The daily streak.
    pub streak: Streak,
    /// The days that have something solved.
    pub days: BTreeMap<NaiveDate, Day>,
    /// Every level of both games, with the best that was done there outside practice.
    pub levels: Vec<(Level, Option<Feat>)>,
    /// The steps of the peg course.
    pub course: Tally,
    /// The exercises of the checkers primer.
    pub primer: Tally,
    /// The problems that were solved with no wrong move and no help.
    pub problems: Tally,
    /// The grade of problem that suits the player.
    pub grade: u8,
    /// For each level that was played, the most played first: when each game ended, and with how many pegs.
    pub pegs_left: Vec<(peg::Level, Vec<(Timestamp, u8)>)>,
    /// After each game against the machine, the strength that the player would be a match for, from 1 to 20.
    pub strength: Vec<(Timestamp, f32)>,
}

/// What is solved of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Day {
    /// Its peg puzzle.
    pub puzzle: bool,
    /// Its checkers problem.
    pub problem: bool,
}

/// What was done at a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Feat {
    /// One peg was left, or the machine was beaten.
    Solved,
    /// The last peg stood in the centre.
    Perfect,
}

/// How much of something is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    /// So many,
    pub done: usize,
    /// out of so many.
    pub of: usize,
}

impl Progress {
    /// How many of a course's steps are done.
    pub fn tally(&self, course: Course) -> Tally {
        let steps = course.steps();
        Tally { done: steps.iter().filter(|step| self.has_finished(step.id)).count(), of: steps.len() }
    }

    /// Notes the day of `game`, if it is a daily puzzle and solved.
    pub fn note_game(&mut self, game: &Game) {
        if let Some(ended) = game.ended().filter(|_| game.is_won())
            && let Some(day) = day_of(game.setup())
        {
            self.note_daily(Kind::Peg, day, ended);
        }
    }
}

impl Overview {
    /// The records still mark their levels where the games have been cleared away.
    pub(crate) fn new(
        mut progress: Progress,
        games: impl Iterator<Item = Game>,
        records: &Records,
        now: Timestamp,
    ) -> Self {
        let mut history = History::default();
        records.games.iter().for_each(|record| history.mark(record));
        for game in games {
            progress.note_game(&game);
            history.add(&game);
        }
        let [puzzles, problems] = &progress.days;
        let solved: BTreeMap<_, _> = problems.iter().chain(puzzles).map(|(&day, &when)| (day, when)).collect();
        let day = |day| Day { puzzle: puzzles.contains_key(day), problem: problems.contains_key(day) };
        let levels = Kind::ALL.into_iter().flat_map(Kind::levels);
        let done = progress.problems.range(..=Problem::COUNT).filter(|(_, tries)| tries.is_solved).count();
        Self {
            days: solved.keys().map(|date| (*date, day(date))).collect(),
            streak: Streak::of(solved, now),
            levels: levels.map(|level| (level, history.feats.get(&level).copied())).collect(),
            course: progress.tally(Course::Pegs),
            primer: progress.tally(Course::Checkers),
            problems: Tally { done, of: Problem::COUNT.into() },
            grade: progress.grade(),
            pegs_left: history.pegs_left(),
            strength: history.strength(),
        }
    }
}

/// What is kept of the games that ended without help, from a level's own position.
#[derive(Default)]
struct History {
    feats: HashMap<Level, Feat>,
    finishes: Vec<(Timestamp, peg::Level, u8)>,
    /// The machine's strength, and the player's share of the point.
    duels: Vec<(Timestamp, f32, f32)>,
}

impl History {
    fn add(&mut self, game: &Game) {
        let Some(ended) = game.ended().filter(|_| !game.is_practice() && game.setup().has_usual_start()) else {
            return;
        };
        self.mark(game);
        if let Some(Level::Peg(level)) = game.setup().level() {
            self.finishes.push((ended, level, game.pieces_left() as u8));
        } else if let Some(met) = game.setup().opponent().and_then(strength_of) {
            let share = if game.winner() == Some(Winner::Draw) { 0.5 } else { game.is_won().into() };
            self.duels.push((ended, met, share));
        }
    }

    fn mark(&mut self, game: &Game) {
        if let Some(level) = game.setup().level().filter(|_| game.is_won()) {
            let feat = self.feats.entry(level).or_insert(Feat::Solved);
            *feat = if game.is_perfect() { Feat::Perfect } else { *feat };
        }
    }

    fn pegs_left(&mut self) -> Vec<(peg::Level, Vec<(Timestamp, u8)>)> {
        self.finishes.sort_by_key(|&(ended, ..)| ended);
        let at = |level| self.finishes.iter().filter(move |it| it.1 == level).map(|&(ended, _, pegs)| (ended, pegs));
        let mut series: Vec<(_, Vec<_>)> = peg::Level::ALL.iter().map(|&level| (level, at(level).collect())).collect();
        series.retain(|(_, finishes)| !finishes.is_empty());
        series.sort_by_key(|(_, finishes)| Reverse(finishes.len()));
        series
    }

    /// An Elo rating whose unit is a strength: one more doubles the odds. Against an equal it moves as the adaptive
    /// level does.
    fn strength(&mut self) -> Vec<(Timestamp, f32)> {
        self.duels.sort_by_key(|&(ended, ..)| ended);
        let steps = FIRST_STEPS.into_iter().chain(std::iter::repeat(1));
        let rate = |rating: &mut f32, (&(ended, met, share), step): (&(Timestamp, f32, f32), u8)| {
            let surprise = share - 1.0 / (1.0 + (met - *rating).exp2());
            let moved = *rating + 2.0 * f32::from(step) * surprise;
            *rating = moved.clamp(Strength::MIN.get().into(), Strength::MAX.get().into());
            Some((ended, *rating))
        };
        self.duels.iter().zip(steps).scan(FIRST_STRENGTH.get().into(), rate).collect()
    }
}

/// A named level counts as the strength whose style is nearest, and the two above them all as the highest.
fn strength_of(opponent: Opponent) -> Option<f32> {
    match opponent {
        Opponent::Level(checkers::Level::Beginner) => Some(2.0),
        Opponent::Level(checkers::Level::Easy) => Some(9.5),
        Opponent::Level(checkers::Level::Medium) => Some(14.5),
        Opponent::Level(checkers::Level::Hard | checkers::Level::Master) => Some(Strength::MAX.get().into()),
        other => other.strength().map(|strength| strength.get().into()),
    }
}
