//! The checkers problems.

use solitaire_core::Kind;
use solitaire_core::coach::{Problem, ProblemGoal};

use super::*;

fn board(rig: &Rig) -> &ProblemBoard {
    rig.model().front().unwrap()
}

fn on_problem(id: u16) -> Rig {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Open(Page::Learn));
    rig.ask(LearnIntent::Problem);
    rig.ask(ProblemIntent::Choose(ProblemChoice::Numbered(id)));
    rig
}

fn solve(rig: &mut Rig) {
    while board(rig).phase() != ProblemPhase::Done {
        rig.ask(Intent::Move(board(rig).problem().solution()[rig.shown().moves().len()]));
    }
}

#[test]
fn a_problem_refutes_a_wrong_move_and_answers_the_right_ones() {
    let mut rig = on_problem(1);
    let problem = Problem::new(1).unwrap();
    let wrong = rig.shown().legal_moves().into_iter().find(|&legal| legal != problem.solution()[0]).unwrap();
    rig.ask(Intent::Move(wrong));
    assert_eq!(rig.status(), format!("{wrong} is not it. Black has a defence against it."));
    assert!(rig.shown().moves().len() > 1 && rig.offers(ProblemIntent::Retry));
    rig.ask(ProblemIntent::Retry);
    solve(&mut rig);
    assert_eq!(rig.shown().moves(), problem.solution());
    assert!(Kind::ALL.iter().all(|&kind| rig.model().session().game_of(kind).is_untouched()));
}

#[test]
fn another_way_to_the_goal_is_followed_also_after_a_reload_and_is_no_miss() {
    let mut clean = on_problem(214);
    solve(&mut clean);

    let mut rig = on_problem(214);
    rig.ask(Intent::Move("c2-d1".parse().unwrap()));
    let moves = rig.shown().moves().to_vec();
    assert_eq!((board(&rig).phase(), moves.len()), (ProblemPhase::Asking, 2));
    let mut rig = rig.reloaded();
    assert_eq!(rig.shown().moves(), moves);
    solve(&mut rig);
    assert!(rig.status().starts_with("Solved! You come out"), "{}", rig.status());
    assert_eq!(rig.model().session().progress(), clean.model().session().progress());
}

#[test]
fn the_goals_come_in_turn_until_the_player_picks_one() {
    let mut rig = on_problem(1);
    for (goal, praise) in ProblemGoal::ALL.into_iter().zip(["ahead", "first king", "no move", "held the draw"]) {
        assert_eq!(board(&rig).problem().goal(), goal);
        solve(&mut rig);
        assert!(rig.status().contains(praise), "{}", rig.status());
        rig.tap(Key::Enter);
        rig.settle();
    }
    rig.ask(ProblemIntent::Choose(ProblemChoice::Goal(Some(ProblemGoal::Block))));
    solve(&mut rig);
    rig.ask(Intent::Back);
    let mut rig = rig.reloaded();
    rig.ask(LearnIntent::Problem);
    assert!(board(&rig).problem().goal() == ProblemGoal::Block && rig.says("leave Black with no move"));
}

#[test]
fn the_daily_problem_joins_the_streak() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Open(Page::Learn));
    rig.ask(LearnIntent::Daily(Kind::Checkers));
    assert_eq!(board(&rig).problem(), &Problem::daily(rig.today()));
    solve(&mut rig);
    rig.ask(Intent::Back);
    assert!(rig.says("Your streak: 1 day."), "{:?}", rig.texts());
}

#[test]
fn escape_drops_the_piece_before_it_leaves_and_a_restart_does_not_undo_a_miss() {
    let mut rig = on_problem(1);
    rig.play(&board(&rig).problem().solution()[0].from().to_string());
    rig.ask(Intent::Back);
    assert!(rig.entry().is_none() && rig.is_on::<ProblemBoard>());

    rig.ask(ProblemIntent::Hint);
    let missed = rig.model().session().progress().clone();
    rig.ask(ProblemIntent::Restart);
    solve(&mut rig);
    assert_eq!(rig.model().session().progress(), &missed);
    rig.ask(Intent::Back);
    assert!(rig.is_on::<Learn>());
}
