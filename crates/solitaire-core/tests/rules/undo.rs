//! Undo, redo and practice.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use solitaire_core::format::save;
use solitaire_core::strategy::any_game;
use solitaire_core::{Game, Kind, UndoError, coach};

use crate::scripted::*;

#[test]
fn a_ranked_peg_game_takes_back_one_jump_and_keeps_its_clock() {
    let mut game = cross("Ana", "d5-f5 d3-d5", 0, 1500);
    assert_eq!(game.undo(), Ok(()));
    assert_eq!((written(game.moves()).as_str(), game.pieces_left()), ("d5-f5", 5));
    assert_eq!((game.started(), game.duration()), (Some(time(0)), Duration::from_millis(1500)));
    assert!(game.is_ranked());
    assert_eq!(game.redo(time(9)), Err(UndoError::PracticeOnly));
}

#[test]
fn a_second_undo_is_refused_until_another_jump_also_after_reopening() {
    let mut game = after(fresh(CROSS), "d5-f5 d3-d5");
    game.undo().unwrap();
    let mut reopened = save::decode(&save::encode(&game)).unwrap();
    assert_eq!(reopened.undo(), Err(UndoError::AlreadyUndone));
    assert_eq!(reopened, game);
    assert_eq!(after(reopened, "d4-d2").check_undo(), Err(UndoError::GameOver));
    assert_eq!(after(game, "d3-d5").check_undo(), Ok(()));
}

#[test]
fn undo_is_refused_with_the_reason() {
    assert_eq!(fresh(CROSS).undo(), Err(UndoError::NoMove));
    assert_eq!(after(fresh(CROSS), CROSS_SOLVED).undo(), Err(UndoError::GameOver));
    assert_eq!(after(fresh(HARD), "d2-c3 d6-e5").undo(), Err(UndoError::PracticeOnly));
    assert_eq!(after(practice(game_from("B:Wa1:Bg7")), "g7-f6").undo(), Err(UndoError::NoMove));
    assert_eq!(practice(fresh(CROSS)).redo(time(0)), Err(UndoError::NothingToRedo));
}

#[test]
fn practice_goes_back_from_the_end_and_forward_again() {
    let mut game = after(practice(fresh(CROSS)), CROSS_SOLVED);
    for _ in 0..5 {
        game.undo().unwrap();
    }
    assert_eq!((game.position(), game.ended()), (fresh(CROSS).position(), None));
    for _ in 0..5 {
        game.redo(time(60)).unwrap();
    }
    assert_eq!(written(game.moves()), CROSS_SOLVED);
    assert_eq!((game.started(), game.ended()), (Some(time(0)), Some(time(60))));
    assert!(game.is_practice() && !game.is_ranked());
}

#[test]
fn only_a_different_move_forgets_what_could_be_redone() {
    let mut game = after(practice(fresh(CROSS)), "d5-f5 d3-d5");
    for _ in 0..2 {
        game.undo().unwrap();
    }
    assert_eq!(after(game.clone(), "d5-f5").check_redo(), Ok(()));
    assert_eq!(after(game, "d5-b5").check_redo(), Err(UndoError::NothingToRedo));
}

#[test]
fn in_checkers_the_machines_reply_goes_and_comes_with_the_move() {
    let mut game = after(practice(fresh(HARD)), "d2-c3 d6-e5 a2-b3");
    game.undo().unwrap();
    assert_eq!(written(game.moves()), "d2-c3 d6-e5");
    game.undo().unwrap();
    assert_eq!(written(game.moves()), "");
    game.redo(time(0)).unwrap();
    assert_eq!(written(game.moves()), "d2-c3 d6-e5");
    game.redo(time(0)).unwrap();
    assert!(game.is_machines_turn());
}

#[test]
fn trying_again_copies_a_game_into_practice_with_a_new_clock() {
    let ended = cross("Eva", CROSS_SOLVED, 0, 4000);
    let again = ended.practice_from(2);
    assert_eq!((written(again.moves()).as_str(), again.player()), ("d5-f5 d3-d5", &name("Eva")));
    assert_eq!((again.started(), again.ended(), again.duration()), (None, None, Duration::ZERO));
    assert!(again.is_practice() && !again.is_ranked() && !again.is_same_play(&ended.at(2)));
}

#[test]
fn an_earlier_stage_has_no_end_and_nothing_to_redo() {
    let ended = after(fresh(CROSS), CROSS_SOLVED);
    assert_eq!((ended.at(4).ended(), ended.at(5), ended.at(99)), (None, ended.clone(), ended.clone()));
    let mut undone = practice(ended);
    undone.undo().unwrap();
    assert_eq!(undone.at(3).check_redo(), Err(UndoError::NothingToRedo));
    assert_eq!(undone.practice_from(4).check_redo(), Err(UndoError::NothingToRedo));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn undo_restores_the_board_and_redo_the_game(game in any_game(), choices in any::<[Index; 2]>()) {
        let before = practice(game);
        prop_assume!(!before.is_over() && !before.is_machines_turn());
        let mut game = before.clone();
        for choice in &choices[..if game.kind() == Kind::Peg { 1 } else { 2 }] {
            if !game.is_over() {
                game.play(*choice.get(&game.legal_moves()), time(0))?;
            }
        }
        let played = game.clone();
        let board = |game: &Game| (game.position(), game.line().cloned(), game.moves().to_vec(), game.duration());
        game.undo()?;
        prop_assert_eq!(board(&game), board(&before));
        game.redo(time(0))?;
        prop_assert_eq!(game, played);
    }
}

#[test]
fn only_a_ranked_game_in_progress_forbids_its_own_review() {
    let live = cross("Ana", "d5-f5 d3-d5", 0, 1);
    let ended = cross("Ana", CROSS_SOLVED, 0, 1);
    assert!(live.forbids_review_of(&live) && live.forbids_review_of(&live.at(1)));
    let allowed = [(&live, &cross("Ana", "d5-f5 d3-d5", 9, 1)), (&practice(live.clone()), &live), (&ended, &live)];
    assert!(!allowed.into_iter().any(|(game, other)| game.forbids_review_of(other)));
    assert!(!live.forbids_review_of(&ended) && !fresh(CROSS).forbids_review_of(&fresh(CROSS)));
}

#[test]
fn a_move_taken_back_has_still_touched_the_game() {
    let mut undone = after(fresh(CROSS), "d5-f5");
    undone.undo().unwrap();
    assert_eq!([fresh(CROSS), undone, practice(fresh(CROSS))].map(|game| game.is_untouched()), [true, false, false]);
}

#[test]
fn a_puzzle_is_undone_from_its_end_to_its_start_through_any_save() {
    let mut game = Game::new(coach::puzzle(7, 10).unwrap(), name("Ana"));
    while let Some(&jump) = game.legal_moves().first() {
        game.play(jump, time(0)).unwrap();
    }
    assert!(game.moves().len() > 2);
    for _ in 0..game.moves().len() {
        game.undo().unwrap();
        game = save::decode(&save::encode(&game)).unwrap();
    }
    assert_eq!((game.position(), game.ended(), game.is_practice()), (game.setup().start(), None, false));
    assert_eq!((game.check_undo(), game.check_redo()), (Err(UndoError::NoMove), Err(UndoError::PracticeOnly)));
}
