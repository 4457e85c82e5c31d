//! The checkers problems, and the order in which a player gets them.

use std::collections::HashSet;

use chrono::NaiveDate;
use solitaire_core::checkers::{Limit, Line, Machine, Position, Side};
use solitaire_core::coach::{self, Problem, Response};
use solitaire_core::{Control, Move, Progress};

use crate::scripted::*;

fn all() -> impl Iterator<Item = Problem> {
    (1..=Problem::COUNT).map(|id| Problem::new(id).unwrap())
}

fn lead(position: Position) -> isize {
    position.pieces(Side::Red).len() as isize - position.pieces(Side::Black).len() as isize
}

/// Each of Red's moves, with its index in the solution and the position before it.
fn red_turns(problem: &Problem) -> Vec<(usize, Position, Move)> {
    let mut position = problem.position();
    let mut turns = Vec::new();
    for (ply, &played) in problem.solution().iter().enumerate() {
        if position.turn() == Side::Red {
            turns.push((ply, position, played));
        }
        position = position.play(played).unwrap();
    }
    turns
}

#[test]
fn every_problem_is_a_choice_that_wins_material_in_two_to_five_moves() {
    for problem in all() {
        let id = problem.id();
        let start = problem.position();
        let mut game = game_from(&problem.position().to_string());
        assert!(start.turn() == Side::Red && start.legal_moves().len() >= 4 && lead(start) == 0, "{id}");
        assert!([3, 5, 7, 9].contains(&problem.solution().len()), "{id}");
        for &played in problem.solution() {
            game.play(played, time(0)).unwrap();
        }
        let end = game.line().unwrap().position();
        assert!(lead(end) > 0 && lead(end) == problem.gain() as isize && end.capturers().is_empty(), "{id}");
    }
}

/// Scripts and stored progress know a problem by its id alone.
#[test]
fn no_id_has_changed_its_problem() {
    let listing: String = all().map(|it| format!("{} {}\n", it.position(), written(it.solution()))).collect();
    assert_eq!((Problem::COUNT, crc32fast::hash(listing.as_bytes())), (1050, 0x7a0a8d7a));
}

#[test]
fn no_two_are_the_same_or_mirror_images() {
    let mut seen = HashSet::new();
    for problem in all() {
        assert!(!seen.contains(&problem.position().mirrored()) && seen.insert(problem.position()), "{}", problem.id());
    }
}

#[test]
fn most_of_the_easy_ones_give_a_piece_to_force_a_double_jump() {
    for grade in [1, 2] {
        let is_shot = |moves: &[Move]| moves[1].is_jump() && moves.iter().step_by(2).any(|red| red.is_double());
        let (shots, others): (Vec<_>, _) =
            all().filter(|it| it.grade() == grade).partition(|it| is_shot(it.solution()));
        assert!(shots.len() > others.len(), "grade {grade}: {} against {}", shots.len(), others.len());
    }
}

/// Red's lead in half men, where a king is three.
fn material(position: Position) -> isize {
    let kings = |side| (position.pieces(side) & position.kings()).len() as isize;
    2 * lead(position) + kings(Side::Red) - kings(Side::Black)
}

/// Whether Red can force a material lead of `goal` in `depth` moves, and the captures that follow them.
fn can_force(position: Position, depth: u8, goal: isize) -> bool {
    let moves = position.legal_moves();
    let succeeds = |played| can_force(position.play(played).unwrap(), depth.saturating_sub(1), goal);
    if moves.is_empty() {
        return lead(position) > 0;
    }
    if depth == 0 && position.capturers().is_empty() {
        return material(position) >= goal;
    }
    match position.turn() {
        Side::Red => moves.into_iter().any(succeeds),
        Side::Black => moves.into_iter().all(succeeds),
    }
}

#[test]
fn in_a_sample_a_plain_search_needs_the_depth_that_the_grade_says() {
    for problem in all().step_by(5) {
        let depth = (1..=6).find(|&depth| can_force(problem.position(), depth, material(problem.position()) + 2));
        let expected = [1..=1, 1..=1, 2..=2, 3..=4, 5..=6][usize::from(problem.grade() - 1)].clone();
        assert!(depth.is_some_and(|depth| expected.contains(&depth)), "{}: {depth:?}", problem.id());
    }
}

#[test]
fn in_a_sample_the_machine_that_ships_finds_each_move_clearly_best() {
    let mut machine = Machine::new(0);
    for problem in all().step_by(41) {
        for (ply, position, played) in red_turns(&problem) {
            let line = Line::new(position);
            let limit = Limit::NONE.nodes(100_000);
            let found = machine.search_best(&line, 2.try_into().unwrap(), limit, &Control::new(), |_| ());
            let is_clear = found.get(1).is_none_or(|second| second.score + 20 < found[0].score);
            assert!(found[0].best == played && is_clear, "{} after {ply}: {found:?}", problem.id());
        }
    }
}

#[test]
fn right_moves_are_answered_and_a_wrong_one_is_refuted_by_legal_play() {
    for problem in all().take(7) {
        for (ply, position, right) in red_turns(&problem) {
            let expected = problem.solution().get(ply + 1).map_or(Response::Solved, |&reply| Response::Reply(reply));
            assert_eq!(
                (problem.respond(ply, right), problem.refute(ply, right, &Control::new())),
                (expected, Ok(None))
            );
            let Some(wrong) = position.legal_moves().into_iter().find(|&legal| legal != right) else { continue };
            let fault = problem.refute(ply, wrong, &Control::new()).unwrap().unwrap();
            assert_eq!(
                (problem.respond(ply, wrong), fault.punishment[0], fault.line[0]),
                (Response::Wrong, wrong, right)
            );
            let end = fault.punishment.iter().try_fold(position, |position, &played| position.play(played));
            assert!(end.is_some_and(|end| lead(end) < problem.gain() as isize), "{}: {fault:?}", problem.id());
        }
    }
}

#[test]
fn the_daily_problem_is_new_each_day_and_harder_through_the_week() {
    let days = || NaiveDate::from_ymd_opt(2026, 12, 21).unwrap().iter_days().map(Problem::daily);
    assert_eq!(days().take(7).map(|problem| problem.grade()).collect::<Vec<_>>(), [1, 1, 2, 3, 3, 4, 5]);
    assert_eq!(
        days().take(Problem::COUNT.into()).map(|it| it.id()).collect::<HashSet<_>>().len(),
        usize::from(Problem::COUNT)
    );
}

/// Tries the next problems with these results, `+` or `-`.
fn attempt(progress: &mut Progress, results: &str) -> Vec<Problem> {
    let try_next = |result| {
        let problem = coach::next_problem(progress);
        coach::note_attempt(progress, &problem, result == '+');
        problem
    };
    results.chars().map(try_next).collect()
}

#[test]
fn the_grade_rises_with_five_solved_and_falls_with_a_miss() {
    let grades: Vec<u8> = attempt(&mut Progress::default(), "++++++++++-+").iter().map(Problem::grade).collect();
    assert_eq!(grades, [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 2]);
}

#[test]
fn a_missed_problem_comes_back_after_four_others_until_it_is_solved() {
    let problems = attempt(&mut Progress::default(), "-++++-++++++++++++");
    let showings: Vec<usize> = (0..problems.len()).filter(|&turn| problems[turn] == problems[0]).collect();
    assert_eq!(showings, [0, 5, 10]);
}

#[test]
fn every_problem_comes_before_a_solved_one_comes_again() {
    let ids: Vec<u16> = attempt(&mut Progress::default(), &"+".repeat(usize::from(Problem::COUNT) + 1))
        .iter()
        .map(Problem::id)
        .collect();
    assert_eq!((ids.iter().collect::<HashSet<_>>().len(), ids.last()), (usize::from(Problem::COUNT), ids.first()));
}
