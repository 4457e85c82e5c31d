//! What the player's results add to their [`Progress`], and which problem comes next.

use super::problem::Problem;
use super::puzzle::day_of;
use crate::play::{Attempt, Attempts, Game, Kind, Progress};

/// The points that a grade spans. A first try wins one or loses two, so a player settles where two in three are solved.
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
/// left; else the one that was seen longest ago.
pub fn next_problem(progress: &Progress) -> Problem {
    let grade = player_grade(progress);
    let now = last_turn(progress);
    let order = |&id: &u16| match progress.problems.get(&id).map(|tries| tries.last) {
        Some(Attempt { turn, is_clean: false }) if now.saturating_sub(turn) >= PAUSE => (0, turn),
        None => (1, Problem::grade_of(id).abs_diff(grade).into()),
        Some(last) => (2, last.turn),
    };
    (1..=Problem::COUNT).min_by_key(order).and_then(Problem::new).expect("there are problems")
}

/// The number of the latest try at any problem.
fn last_turn(progress: &Progress) -> u32 {
    progress.problems.values().map(|tries| tries.last.turn).max().unwrap_or_default()
}
