//! The courses, the puzzle loop and the progress page.

use chrono::Days;
use solitaire_assets::Sprite;
use solitaire_core::coach::Course;
use solitaire_core::{Kind, Language};

use super::*;

fn exercise(rig: &Rig) -> &Exercise {
    rig.model().front().unwrap()
}

fn play_until(rig: &mut Rig, played: &str, phase: Phase) {
    rig.play(played);
    rig.until(|rig| exercise(rig).phase == phase);
    rig.settle();
}

#[test]
fn both_courses_are_played_through_in_both_languages_and_the_game_in_progress_stays() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    rig.set(Setting::ReducedMotion);
    for course in Course::ALL {
        rig.learn(ExerciseId::next_step(course, rig.model().session().progress()));
        for (index, step) in course.steps().iter().enumerate() {
            assert_eq!(exercise(&rig).id, ExerciseId::new(course, index).unwrap());
            // The last step has no right move, and is played as the one before it.
            let guide = if exercise(&rig).id.is_free() { &course.steps()[index - 1] } else { step };
            while exercise(&rig).phase == Phase::Asking {
                let right = guide.right_moves(rig.shown())[0];
                rig.model_mut().apply(Intent::Move(right));
            }
            rig.model_mut().apply(ExerciseIntent::Hint);
            rig.until(|rig| exercise(rig).phase == Phase::Done);
            assert!(
                !rig.status().starts_with("Hint") && !rig.status().starts_with("Pista"),
                "a late hint hides the praise"
            );
            for &language in Language::ALL {
                rig.set(Setting::Language(language));
                assert!(rig.texts().iter().all(|text| !text.starts_with("step-")), "{:?}", rig.texts());
            }
            assert!(rig.model().session().progress().has_finished(step.id));
            rig.tap(Key::Enter);
            rig.frame(0);
        }
        assert!(rig.is_on::<Learn>());
    }
    assert!(rig.shows(&["Curso de solitario", "24 de 24"]), "{:?}", rig.texts());
    rig.ask(Intent::Show(rig.game().kind()));
    assert!(written(rig.shown().moves()) == "d2-d4" && rig.game().is_ranked());
}

#[test]
fn a_block_is_shown_moving_with_its_spare_marked_and_then_it_is_the_players_turn() {
    let mut rig = Rig::new(&[]);
    rig.learn(ExerciseId::new(Course::Pegs, 2).unwrap());
    let mut seen = Vec::new();
    while !rig.status().starts_with("Your turn") {
        rig.settle();
        seen.push((written(rig.shown().moves()), rig.count_of(Sprite::Spare), rig.status()));
        rig.frame(500);
    }
    seen.dedup();
    let expected = [
        ("", 1, "Watch: the spare (★) leaves its hole."),
        ("f4-d4", 2, "Watch: a peg of the block jumps."),
        ("f4-d4 e2-e4", 2, "Watch: the spare (★) returns to its hole."),
        ("f4-d4 e2-e4 d4-f4", 1, "The block is gone, and the rest is as it was."),
    ];
    assert_eq!(seen, expected.map(|(moves, stars, status)| (moves.to_owned(), stars, status.to_owned())));
    assert!(rig.shown().moves().is_empty() && !rig.model().session().progress().has_finished("three"));
}

#[test]
fn watching_again_keeps_the_players_jumps_and_a_touch_ends_it() {
    let mut rig = Rig::new(&[]);
    rig.learn(ExerciseId::new(Course::Pegs, 2).unwrap());
    rig.play("f4-d4");
    let mut rig = rig.reloaded();
    assert_eq!(rig.status(), "Your turn: choose the peg on e2, then the hole on e4.");
    rig.ask(ExerciseIntent::Watch);
    rig.until(|rig| rig.shown().moves().len() == 2);
    rig.play("e2");
    assert_eq!((written(rig.shown().moves()).as_str(), rig.entry()), ("f4-d4", None));
    play_until(&mut rig, "e2-e4 d4-f4", Phase::Done);
}

#[test]
fn a_wrong_jump_is_shown_and_taken_back_and_a_hint_names_the_right_one() {
    let mut rig = Rig::new(&[]);
    rig.learn(ExerciseId::new(Course::Pegs, 15).unwrap());
    rig.tap_text("d2d4");
    rig.until(|rig| written(rig.shown().moves()) == "d2-d4");
    rig.until(|rig| rig.shown().moves().is_empty());
    assert_eq!(rig.status(), "After d2-d4 the block cannot be cleared cleanly, so that jump is taken back.");
    (0..2).for_each(|_| rig.ask(ExerciseIntent::Hint));
    assert_eq!(rig.status(), "Hint: play f4-d4.");
}

#[test]
fn a_wrong_answer_in_the_primer_is_punished() {
    let mut rig = Rig::new(&[]);
    rig.learn(ExerciseId::new(Course::Checkers, 2).unwrap());
    play_until(&mut rig, "a1xc3xe5", Phase::Refuted);
    assert_eq!(written(rig.shown().moves()), "a1xc3xe5 f6xd4");
    rig.tap(Key::Enter);
    play_until(&mut rig, "a1xc3xa5", Phase::Done);
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_joins_the_streak() {
    let mut rig = Rig::new(&[]);
    rig.play("d2-d4");
    let today = rig.today();
    rig.ask(Intent::Open(Page::Learn));
    rig.ask(LearnIntent::Progress);
    for day in [today, today - Days::new(1)] {
        rig.ask(ProgressIntent::PickDay(day));
        assert!(rig.offers(ProgressIntent::Daily(Kind::Peg)));
        rig.ask(ProgressIntent::Daily(Kind::Peg));
        rig.solve();
        rig.ask(Intent::Back);
    }
    rig.until(|rig| rig.shows(&["Your streak: 2 days. Best: 2."]));
    assert!(!rig.offers(ProgressIntent::PickDay(today + Days::new(1))));
    assert_eq!(rig.game().moves().len(), 1);
}

#[test]
fn after_a_puzzle_comes_the_same_again_or_another() {
    let mut rig = Rig::new(&[]);
    rig.choose(LevelsIntent::Puzzle { pegs: 8 });
    let first = rig.game().setup();
    for (intent, is_same) in [(PlayIntent::Restart, true), (PlayIntent::NextGame, false)] {
        rig.solve();
        assert!(rig.offers(intent.clone()));
        rig.ask(intent);
        let next = rig.game().setup();
        assert!(next.puzzle_seed().is_some() && next.start().occupied().len() == 8 && (next == first) == is_same);
    }
}

#[test]
fn the_course_goes_on_after_the_steps_that_a_finished_one_includes() {
    let mut progress = solitaire_core::Progress::default();
    progress.finish_step("three");
    let next = ExerciseId::next_step(Course::Pegs, &progress);
    assert!(next.place().0 > 1 && !next.step().is_finished(&progress));
}
