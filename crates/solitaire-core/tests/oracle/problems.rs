//! The checkers problems, and the order in which a player gets them.

use std::collections::HashSet;

use chrono::NaiveDate;
use solitaire_core::checkers::{Limit, Line, Machine, Position, Side, Winner};
use solitaire_core::coach::{self, Judgement, Problem, ProblemGoal, Response};
use solitaire_core::{Control, Ending, Move, Progress};

use crate::scripted::*;

fn all() -> impl Iterator<Item = Problem> {
    (1..=Problem::COUNT).map(|id| Problem::new(id).unwrap())
}

fn with_goal(goal: ProblemGoal) -> impl Iterator<Item = Problem> {
    all().filter(move |problem| problem.goal() == goal)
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
fn every_problem_is_a_choice_whose_solution_reaches_its_goal() {
    for problem in all() {
        let id = problem.id();
        let start = problem.position();
        let mut game = game_from(&problem.position().to_string());
        assert!(start.turn() == Side::Red && start.legal_moves().len() >= 4 && start.capturers().is_empty(), "{id}");
        for &played in problem.solution() {
            game.play(played, time(0)).unwrap();
        }
        let end = game.line().unwrap().position();
        let is_reached = match problem.goal() {
            ProblemGoal::Material => {
                lead(end) > 0 && lead(end) == problem.gain() as isize && end.capturers().is_empty()
            }
            ProblemGoal::Crown => {
                start.kings().is_empty() && end.kings() == problem.solution().last().unwrap().to().into()
            }
            ProblemGoal::Block => game.ending() == Some(Ending::Blocked) && game.winner() == Some(Winner::Red),
            _ => lead(start) == 0 && game.winner().is_none_or(|winner| winner == Winner::Draw),
        };
        assert!(is_reached && end.turn() == Side::Black && problem.solution().len() >= 3, "{id}");
    }
}

/// Scripts and stored progress know a problem by its id alone.
#[test]
fn no_id_has_changed_its_problem() {
    let checksum = |count: usize| {
        let listing: String = all().take(count).map(|it| format!("{} {}\n", it.position(), it.solution()[0])).collect();
        crc32fast::hash(listing.as_bytes())
    };
    assert_eq!((Problem::COUNT, checksum(1050), checksum(1512)), (1512, 0x5e643aa9, 0xaf3efa7e));
}

#[test]
fn in_a_sample_only_the_first_move_holds_the_draw_and_the_solution_keeps_it() {
    let mut machine = Machine::new(0);
    for problem in with_goal(ProblemGoal::Hold).step_by(30) {
        for (ply, position, played) in red_turns(&problem) {
            let limit = Limit::NONE.depth(1);
            let all = machine.search_best(&Line::new(position), 99.try_into().unwrap(), limit, &Control::new(), |_| ());
            let drawing: Vec<_> = all.iter().filter(|it| it.result != Some(Winner::Black)).map(|it| it.best).collect();
            assert!(drawing.contains(&played) && (ply > 0 || drawing.len() == 1), "{}", problem.id());
        }
    }
}

#[test]
fn another_move_that_reaches_the_goal_is_right() {
    let solution_with = |id, ply, played: &str| {
        let problem = Problem::new(id).unwrap();
        let played: Move = played.parse().unwrap();
        let Ok(Some(Judgement::Right(solution))) = problem.judge(ply, played, &Control::new()) else { panic!("{id}") };
        assert!(solution[ply] == played && problem.solution()[ply] != played);
        problem.with_solution(solution).unwrap()
    };
    assert!(solution_with(214, 0, "c2-d1").gain() >= 1);
    let short_capture = ["d7-e7", "e1-d2", "e7xg5"].map(|played| played.parse().unwrap()).to_vec();
    let problem = Problem::new(292).unwrap().with_solution(short_capture).unwrap();
    assert_eq!(problem.refute(2, "e7xg7xe5".parse().unwrap(), &Control::new()), Ok(None));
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
            with_goal(ProblemGoal::Material).filter(|it| it.grade() == grade).partition(|it| is_shot(it.solution()));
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
    for problem in with_goal(ProblemGoal::Material).step_by(5) {
        let depth = (1..=6).find(|&depth| can_force(problem.position(), depth, material(problem.position()) + 2));
        let expected = [1..=1, 1..=1, 2..=2, 3..=4, 5..=6][usize::from(problem.grade() - 1)].clone();
        assert!(depth.is_some_and(|depth| expected.contains(&depth)), "{}: {depth:?}", problem.id());
    }
}

#[test]
fn in_a_sample_the_machine_finds_the_first_move_clearly_best_and_no_defence_much_better() {
    let mut machine = Machine::new(0);
    let mut best = |position, count: usize, among: &[Move]| {
        let limit = Limit::NONE.nodes(100_000).among(among);
        machine.search_best(&Line::new(position), count.try_into().unwrap(), limit, &Control::new(), |_| ())
    };
    for problem in with_goal(ProblemGoal::Material).step_by(41).chain(Problem::new(7)) {
        let id = problem.id();
        let found = best(problem.position(), 2, &[]);
        assert!(found[0].best == problem.solution()[0] && found[1].score + 20 < found[0].score, "{id}: {found:?}");
        for (ply, position, played) in red_turns(&problem) {
            let Some(&reply) = problem.solution().get(ply + 1) else { continue };
            let position = position.play(played).unwrap();
            let defence = best(position, 1, &[]).remove(0);
            // The second search goes deeper, so it may rate the very same move lower.
            let shortfall = defence.score - best(position, 1, &[reply])[0].score;
            assert!(defence.best == reply || shortfall < 50, "{id}: {reply} is {shortfall} worse");
        }
    }
}

#[test]
fn right_moves_are_answered_and_a_wrong_one_is_refuted_by_legal_play() {
    for problem in all().take(4) {
        for (ply, position, right) in red_turns(&problem) {
            let expected = problem.solution().get(ply + 1).map_or(Response::Solved, |&reply| Response::Reply(reply));
            assert_eq!(
                (problem.respond(ply, right), problem.refute(ply, right, &Control::new())),
                (expected, Ok(None))
            );
            let Some(wrong) = position.legal_moves().into_iter().find(|&legal| legal != right) else { continue };
            let Some(fault) = problem.refute(ply, wrong, &Control::new()).unwrap() else {
                assert!(ply > 0, "{}: {wrong}", problem.id());
                continue;
            };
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
fn the_daily_problem_is_new_each_day_harder_through_the_week_and_stays_for_past_days() {
    let from = |year, month, day| NaiveDate::from_ymd_opt(year, month, day).unwrap().iter_days().map(Problem::daily);
    let grades: Vec<u8> = from(2026, 12, 28).take(14).map(|problem| problem.grade()).collect();
    assert_eq!(grades, [1, 1, 2, 3, 3, 4, 5].repeat(2));
    assert_eq!(from(2026, 12, 31).next().unwrap().id(), 781);

    let ids: HashSet<_> = from(2027, 1, 4).take(Problem::COUNT.into()).map(|problem| problem.id()).collect();
    assert_eq!(ids.len(), usize::from(Problem::COUNT));
    let goals: HashSet<_> = from(2027, 1, 4).take(28).map(|problem| problem.goal()).collect();
    assert_eq!(goals.len(), ProblemGoal::ALL.len());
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
