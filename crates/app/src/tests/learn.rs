//! The courses, the problems, the puzzle loop and the progress page.

use chrono::Days;
use solitaire_core::coach::{Course, Problem};
use solitaire_core::{Control, Game, Kind, Language, Move, Position, peg};

use super::rig::Rig;
use crate::input::Key;
use crate::model::{Dialog, Drill, Exercise, Intent, Phase, Puzzle, Setting};

fn exercise(rig: &Rig) -> &Exercise {
    rig.model().mode.exercise().unwrap()
}

fn play_until(rig: &mut Rig, played: &str, phase: Phase) {
    rig.play(played);
    rig.until(|rig| exercise(rig).phase == phase);
    rig.settle();
}

fn solution(game: &Game) -> String {
    let Position::Peg(position) = game.position() else { panic!("not pegs") };
    written(&peg::solve(position, &Control::new()).unwrap().line)
}

fn written(moves: &[Move]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn both_courses_are_played_through_in_both_languages_and_the_game_in_progress_stays() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    rig.ask(Intent::Set(Setting::ReducedMotion));
    for course in Course::ALL {
        rig.ask(Intent::Learn(rig.model().next_step(course)));
        for (index, step) in course.steps().iter().enumerate() {
            assert_eq!(exercise(&rig).drill, Drill::Step(course, index));
            // The last step has no right move, and is played as the one before it.
            let guide = if exercise(&rig).drill.is_free() { &course.steps()[index - 1] } else { step };
            while exercise(&rig).phase == Phase::Asking {
                let right = guide.right_moves(&exercise(&rig).game)[0];
                right.path().for_each(|cell| rig.model_mut().apply(Intent::Cell(cell)));
            }
            rig.model_mut().apply(Intent::Hint);
            rig.until(|rig| exercise(rig).phase == Phase::Done);
            assert_eq!((&rig.model().remark, rig.model().help.hint()), (&None, None), "a late hint hides the praise");
            for &language in Language::ALL {
                rig.model_mut().apply(Intent::Set(Setting::Language(language)));
                assert!(rig.texts().iter().all(|text| !text.starts_with("step-")), "{:?}", rig.texts());
            }
            assert!(rig.model().session.progress().has_finished(step.id));
            rig.tap(Key::Enter);
            rig.frame(0);
        }
        assert_eq!(rig.model().dialog, Some(Dialog::Learn));
    }
    assert!(rig.shows(&["Curso de solitario", "20 de 20"]), "{:?}", rig.texts());
    rig.ask(Intent::BackToGame);
    assert!(written(rig.model().shown().moves()) == "d2-d4" && rig.model().game().is_ranked());
}

#[test]
fn a_wrong_jump_is_shown_and_taken_back_and_a_hint_names_the_right_one() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Learn(Drill::Step(Course::Pegs, 11)));
    rig.tap_text("d2d4");
    rig.until(|rig| written(rig.model().shown().moves()) == "d2-d4");
    rig.until(|rig| rig.model().shown().moves().is_empty());
    assert_eq!(rig.status(), "After d2-d4 the block cannot be cleared cleanly, so that jump is taken back.");
    (0..2).for_each(|_| rig.ask(Intent::Hint));
    assert_eq!(rig.status(), "Hint: play f4-d4.");
}

#[test]
fn a_wrong_answer_in_the_primer_is_punished() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Learn(Drill::Step(Course::Checkers, 2)));
    play_until(&mut rig, "a1xc3xe5", Phase::Refuted);
    assert_eq!(written(rig.model().shown().moves()), "a1xc3xe5 f6xd4");
    rig.tap(Key::Enter);
    play_until(&mut rig, "a1xc3xa5", Phase::Done);
}

#[test]
fn a_problem_refutes_a_wrong_move_and_answers_the_right_ones() {
    let mut rig = Rig::new(&[]);
    let (today, problem) = (rig.model().today(), Problem::daily(rig.model().today()));
    rig.ask(Intent::Learn(Drill::Daily(Kind::Checkers, today)));
    let wrong = exercise(&rig).game.legal_moves().into_iter().find(|&legal| legal != problem.solution()[0]).unwrap();
    play_until(&mut rig, &wrong.to_string(), Phase::Refuted);
    assert!(rig.status().starts_with(&format!("{wrong} is not it. It ")), "{}", rig.status());
    rig.ask(Intent::Undo);
    for pair in problem.solution().chunks(2) {
        play_until(&mut rig, &pair[0].to_string(), if pair.len() == 2 { Phase::Asking } else { Phase::Done });
    }
    assert_eq!(rig.model().shown().moves(), problem.solution());
    rig.ask(Intent::NextGame);
    assert!(matches!(exercise(&rig).drill, Drill::Problem(_)));
    assert!(Kind::ALL.iter().all(|&kind| rig.model().session.game_of(kind).is_untouched()));
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_joins_the_streak() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    let today = rig.model().today();
    for day in [today, today - Days::new(1)] {
        rig.ask(Intent::Open(Dialog::Progress(today)));
        rig.until(|rig| rig.model().overview.is_some());
        rig.ask(Intent::PickDay(day));
        let play = Intent::Learn(Drill::Daily(Kind::Peg, day));
        assert!(rig.screen().stops().contains(&&play));
        rig.ask(play);
        let line = solution(rig.model().shown());
        play_until(&mut rig, &line, Phase::Done);
    }
    rig.ask(Intent::Open(Dialog::Progress(today)));
    rig.until(|rig| rig.shows(&["Your streak: 2 days. Best: 2."]));
    rig.ask(Intent::PickDay(today + Days::new(1)));
    assert_eq!((&rig.model().dialog, rig.model().game().moves().len()), (&Some(Dialog::Progress(today)), 1));
}

#[test]
fn after_a_puzzle_comes_the_same_again_or_another() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Puzzle(Puzzle::Random { pegs: 8 }));
    let first = rig.model().game().setup();
    for (intent, is_same) in [(Intent::Restart, true), (Intent::NextGame, false)] {
        rig.play(&solution(rig.model().game()));
        assert!(rig.screen().stops().contains(&&intent));
        rig.ask(intent);
        let next = rig.model().game().setup();
        assert!(next.puzzle_seed().is_some() && next.start().occupied().len() == 8 && (next == first) == is_same);
    }
}

#[test]
fn escape_drops_the_peg_before_it_leaves_and_a_restart_does_not_undo_a_miss() {
    let mut rig = Rig::new(&[]);
    rig.ask(Intent::Learn(Drill::Problem(1)));
    let problem = Problem::new(1).unwrap();
    rig.play(&problem.solution()[0].from().to_string());
    rig.ask(Intent::Back);
    assert!(rig.model().entry.is_none() && rig.model().mode.exercise().is_some());

    rig.ask(Intent::Hint);
    let missed = rig.model().session.progress().clone();
    rig.ask(Intent::Restart);
    for pair in problem.solution().chunks(2) {
        play_until(&mut rig, &pair[0].to_string(), if pair.len() == 2 { Phase::Asking } else { Phase::Done });
    }
    assert_eq!(rig.model().session.progress(), &missed);
    rig.ask(Intent::Back);
    assert!(rig.model().shows_live_game());
}
