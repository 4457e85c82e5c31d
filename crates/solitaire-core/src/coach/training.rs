//! What the player's results add to their [`Progress`], and which problem comes next.

use super::problem::{Problem, ProblemGoal};
use super::puzzle::day_of;
use crate::play::{Attempt, Attempts, Game, Kind, Progress};

/// The player's grade rises with every so many points. A first try at a problem wins one point or loses two, so a
/// player settles at the grade where they solve two in three.
const POINTS_PER_GRADE: u8 = 5;
const COST_OF_A_MISS: u8 = 2;
/// A missed problem comes back after this many others.
const PAUSE: u32 = 4;

/// Notes the day of `game` as solved, if it is a daily puzzle and won.
pub fn note_daily_puzzle(progress: &mut Progress, game: &Game) {
    if game.is_won()
        && let Some(ended) = game.ended()
        && let Some(day) = day_of(game.setup())
    {
        progress.note_daily(Kind::Peg, day, ended);
    }
}

/// Notes one try at `problem`. It is clean if it was solved with no wrong move and no help.
pub fn note_attempt(progress: &mut Progress, problem: &Problem, is_clean: bool) {
    let attempt = Attempt { turn: last_turn(progress).saturating_add(1), is_clean };
    progress.add_attempts(problem.id(), Attempts { first: attempt, last: attempt, is_solved: is_clean });
}

/// The grade of problem that suits the player, by their first try at each. Solving one below it earns nothing, and
/// missing one above it costs nothing.
pub fn player_grade(progress: &Progress) -> u8 {
    let grade_at = |points: u8| 1 + points / POINTS_PER_GRADE;
    let mut first_tries: Vec<(Attempt, u16)> = progress.problems.iter().map(|(&id, tries)| (tries.first, id)).collect();
    first_tries.sort();
    let mut points = 0;
    for (attempt, id) in first_tries {
        let grade = Problem::grade_of(id);
        if attempt.is_clean && grade >= grade_at(points) {
            points = (points + 1).min(Problem::GRADES * POINTS_PER_GRADE - 1);
        } else if !attempt.is_clean && grade <= grade_at(points) {
            points = points.saturating_sub(COST_OF_A_MISS);
        }
    }
    grade_at(points)
}

/// The problem to show next: a missed one whose pause is over; else a new one, as near the player's grade as any is
/// left, with the goal that was tried longest ago; else the one that was seen longest ago.
pub fn next_problem(progress: &Progress) -> Problem {
    next_among(progress, 1..=Problem::COUNT)
}

/// Like [`next_problem`], among the problems that have this goal.
pub fn next_problem_with(progress: &Progress, goal: ProblemGoal) -> Problem {
    next_among(progress, (1..=Problem::COUNT).filter(|&id| Problem::goal_of(id) == goal))
}

fn next_among(progress: &Progress, ids: impl Iterator<Item = u16>) -> Problem {
    let grade = player_grade(progress);
    let now = last_turn(progress);
    let mut goals_last_turn = [0; ProblemGoal::ALL.len()];
    for (&id, tries) in &progress.problems {
        let turn = &mut goals_last_turn[Problem::goal_of(id) as usize];
        *turn = tries.last.turn.max(*turn);
    }
    let order = |&id: &u16| match progress.problems.get(&id).map(|tries| tries.last) {
        Some(Attempt { turn, is_clean: false }) if now.saturating_sub(turn) >= PAUSE => (0, 0, turn),
        None => (1, Problem::grade_of(id).abs_diff(grade), goals_last_turn[Problem::goal_of(id) as usize]),
        Some(last) => (2, 0, last.turn),
    };
    ids.min_by_key(order).and_then(Problem::new).expect("every goal has problems")
}

/// The number of the latest try at any problem.
fn last_turn(progress: &Progress) -> u32 {
    progress.problems.values().map(|tries| tries.last.turn).max().unwrap_or_default()
}
