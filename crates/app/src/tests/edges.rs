//! Nothing is lost to a doubled key, a slow store or a failed search.

use std::io::ErrorKind;

use solitaire_core::{Kind, Language};

use super::*;

fn saved_moves(rig: &Rig) -> usize {
    rig.stored().resume(Kind::Peg, rig.model().settings()).moves().len()
}

#[test]
fn a_doubled_enter_never_answers_the_question_that_it_opens() {
    for (control, gap) in [PlayIntent::Restart, PlayIntent::Hint]
        .into_iter()
        .flat_map(|it| [0, 30, 200, 900].map(|gap| (it.clone(), gap)))
    {
        let mut rig = Rig::new(&[]);
        rig.play("d2-d4");
        rig.model_mut().cx.focus = Some(control.into());
        // The longest gap is a slow frame, during which the second key came.
        for millis in [0, gap] {
            rig.tap(Key::Enter);
            rig.frame(millis);
        }
        rig.settle();
        assert!(rig.is_asking(), "{gap} ms");
        rig.tap(Key::Enter);
        rig.settle();
        assert!(rig.game().moves().is_empty() || rig.game().is_practice());
    }
}

#[test]
fn exit_behind_a_held_lock_says_what_would_be_lost_and_leaves_once_it_is_saved() {
    let mut rig = Rig::new(&[]);
    rig.until(|rig| rig.model().session().is_settled());
    rig.is_store_held = true;
    rig.play("d2-d4 d5-d3");
    rig.tap_chord("q");
    rig.until(|rig| rig.is_asking());
    assert!(
        rig.texts().iter().any(|text| text.contains("your latest moves in peg solitaire")) && !rig.model().has_left()
    );
    rig.is_store_held = false;
    rig.until(|rig| rig.model().has_left());
    assert_eq!(saved_moves(&rig), 2);
}

#[test]
fn exit_with_a_game_that_cannot_be_saved_can_be_cancelled_or_confirmed() {
    let mut rig = Rig::new(&[]);
    rig.until(|rig| rig.model().session().is_settled());
    rig.memory.refuse_writes(Some(ErrorKind::StorageFull));
    rig.play("d2-d4");
    for (answer, has_left) in [(Intent::Back, false), (Answer::Yes.into(), true)] {
        rig.ask(Intent::Exit);
        rig.until(Rig::is_asking);
        rig.settle();
        rig.ask(answer);
        (0..20).for_each(|_| rig.frame(250));
        assert_eq!((rig.model().has_left(), saved_moves(&rig)), (has_left, 0));
    }
}

#[test]
fn a_search_that_fails_is_told_of_and_can_be_tried_again() {
    let mut rig = Rig::new(&[]);
    rig.are_engines_broken = true;
    rig.ask(Intent::Show(Kind::Checkers));
    rig.tap_text("c2d3");
    rig.until(|rig| rig.shows(&["The search could not be finished.", "Try again"]));
    rig.model_mut().apply(PlayIntent::Retry);
    assert_eq!(rig.status(), "The machine is thinking…");
    rig.until(|rig| rig.offers(PlayIntent::Retry));
}

#[test]
fn a_language_that_this_version_does_not_speak_stays_in_the_settings() {
    let unknown = Language::from_code("qab-ZZ").unwrap();
    let mut rig = Rig::new(&[]);
    rig.set(Setting::Language(unknown));
    assert_eq!(rig.model().words().language(), Language::English);

    let mut rig = rig.reloaded();
    rig.set(Setting::Volume(25));
    let mut store = rig.reloaded().stored();
    let settings = store.settings();
    assert_eq!((settings.language, settings.volume), (Some(unknown), 25));
    assert!(store.take_notices().is_empty());
}
