//! How far the player has come: all that the progress page shows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;

use super::challenge::{Challenge, Chapter};
use super::course::{Course, Tally};
use super::problem::Problem;
use super::streak::Streak;
use super::training::{note_daily_puzzle, player_grade};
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
    pub levels: Vec<(Level, Option<Achievement>)>,
    /// The steps of the peg course.
    pub course: Tally,
    /// The exercises of the checkers primer.
    pub primer: Tally,
    /// The peg challenges whose goals were reached.
    pub challenges: Tally,
    /// The stars that they have earned.
    pub stars: Tally,
    /// The same stars, by chapter.
    pub chapters: Vec<(Chapter, Tally)>,
    /// The challenge to play next.
    pub next_challenge: Challenge,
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

/// The best that the player has done at a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Achievement {
    /// One peg was left, or the machine was beaten.
    Solved,
    /// The last peg stood in the centre.
    Perfect,
}

impl Overview {
    /// `records` still count for their levels where the games themselves have been deleted.
    pub(crate) fn new(
        mut progress: Progress,
        games: impl Iterator<Item = Game>,
        records: &Records,
        now: Timestamp,
    ) -> Self {
        let mut history = History::default();
        for record in &records.games {
            history.note_achievement(record);
        }
        for game in games {
            note_daily_puzzle(&mut progress, &game);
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
            levels: levels.map(|level| (level, history.achievements.get(&level).copied())).collect(),
            course: Course::Pegs.tally(&progress),
            primer: Course::Checkers.tally(&progress),
            challenges: Challenge::solved(&progress),
            stars: Challenge::all_stars(&progress),
            chapters: Chapter::ALL.iter().map(|&chapter| (chapter, chapter.stars(&progress))).collect(),
            next_challenge: Challenge::next_for(&progress),
            problems: Tally { done, of: Problem::COUNT.into() },
            grade: player_grade(&progress),
            pegs_left: history.pegs_left(),
            strength: history.strength(),
        }
    }
}

/// How one peg game ended.
struct PegResult {
    ended: Timestamp,
    level: peg::Level,
    pegs_left: u8,
}

/// How one game against the machine ended.
struct MachineResult {
    ended: Timestamp,
    machine_strength: f32,
    /// 1 for the player's win, ½ for a draw and 0 for a loss.
    points: f32,
}

/// The results of the games that ended without help, from a level's own position.
#[derive(Default)]
struct History {
    achievements: HashMap<Level, Achievement>,
    peg_results: Vec<PegResult>,
    machine_results: Vec<MachineResult>,
}

impl History {
    fn add(&mut self, game: &Game) {
        let Some(ended) = game.ended() else { return };
        if game.is_practice() || !game.setup().has_usual_start() {
            return;
        }
        self.note_achievement(game);
        if let Some(Level::Peg(level)) = game.setup().level() {
            self.peg_results.push(PegResult { ended, level, pegs_left: game.pieces_left() as u8 });
        } else if let Some(machine_strength) = game.setup().opponent().and_then(strength_of) {
            let points = if game.winner() == Some(Winner::Draw) { 0.5 } else { game.is_won().into() };
            self.machine_results.push(MachineResult { ended, machine_strength, points });
        }
    }

    fn note_achievement(&mut self, game: &Game) {
        if game.is_won()
            && let Some(level) = game.setup().level()
        {
            let best = self.achievements.entry(level).or_insert(Achievement::Solved);
            if game.is_perfect() {
                *best = Achievement::Perfect;
            }
        }
    }

    fn pegs_left(&mut self) -> Vec<(peg::Level, Vec<(Timestamp, u8)>)> {
        self.peg_results.sort_by_key(|result| result.ended);
        let mut series = Vec::new();
        for &level in peg::Level::ALL {
            let results = self.peg_results.iter().filter(|result| result.level == level);
            let points: Vec<_> = results.map(|result| (result.ended, result.pegs_left)).collect();
            if !points.is_empty() {
                series.push((level, points));
            }
        }
        series.sort_by_key(|(_, points)| Reverse(points.len()));
        series
    }

    /// The player's strength after each game, as an Elo rating in which one point more doubles the odds of winning.
    /// Against an equal opponent it moves as the adaptive level does.
    fn strength(&mut self) -> Vec<(Timestamp, f32)> {
        self.machine_results.sort_by_key(|result| result.ended);
        let steps = FIRST_STEPS.into_iter().chain(std::iter::repeat(1));
        let mut rating = f32::from(FIRST_STRENGTH.get());
        let mut series = Vec::new();
        for (result, step) in self.machine_results.iter().zip(steps) {
            let expected = 1.0 / (1.0 + (result.machine_strength - rating).exp2());
            rating += 2.0 * f32::from(step) * (result.points - expected);
            rating = rating.clamp(Strength::MIN.get().into(), Strength::MAX.get().into());
            series.push((result.ended, rating));
        }
        series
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
