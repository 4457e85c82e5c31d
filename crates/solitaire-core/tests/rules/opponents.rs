//! Resigning, and two people at one board.

use solitaire_core::checkers::{self, Machine, Winner};
use solitaire_core::{ConcedeError, Control, Game, Opponent, Records, Refusal, Settings, Setup, UndoError};

use crate::scripted::*;

fn friends(moves: &str) -> Game {
    let mut game = Game::new(Setup::against(Opponent::Friend, checkers::Position::START), name("Ana"));
    game.set_second_player(name("Luis"));
    after(game, moves)
}

#[test]
fn the_player_who_resigns_loses_whatever_the_captures_and_whoever_is_to_move() {
    let mut game = after(fresh(HARD), "c2-d3 a6-b5 a2-b3 b5-c4 b3xd5");
    game.resign(time(9)).unwrap();
    assert_eq!((game.status(), game.winner(), game.ended()), ("resigned", Some(Winner::Black), Some(time(9))));
    assert_eq!((game.is_machines_turn(), game.machine_move(&mut Machine::new(0), &Control::new())), (false, None));
    assert_eq!(
        (game.resolve(&"e6xc4".parse().unwrap()), Records::default().offer(&game)),
        (Err(Refusal::GameOver), None)
    );
    assert_eq!((game.resign(time(10)), game.undo()), (Err(ConcedeError::GameOver), Err(UndoError::PracticeOnly)));
    assert!(!game.at(4).is_over() && !game.practice_from(5).is_over());
}

#[test]
fn in_practice_undo_takes_back_the_resignation_alone() {
    let mut game = practice(after(fresh(HARD), "c2-d3 a6-b5"));
    game.resign(time(9)).unwrap();
    game.undo().unwrap();
    assert_eq!((game.status(), game.moves().len(), game.ended()), ("playing", 2, None));
}

#[test]
fn only_checkers_is_resigned_and_the_machine_has_to_be_asked_for_a_draw() {
    assert_eq!(fresh(CROSS).resign(time(0)), Err(ConcedeError::NoOpponent));
    assert_eq!(fresh(HARD).agree_draw(time(0)), Err(ConcedeError::AgainstMachine));
    let mut resigned = friends("c2-d3");
    let mut drawn = friends("c2-d3");
    resigned.resign(time(9)).and(drawn.agree_draw(time(9))).unwrap();
    assert_eq!([resigned.winner(), drawn.winner()], [Some(Winner::Red), Some(Winner::Draw)]);
}

#[test]
fn two_people_both_move_take_back_one_move_at_a_time_and_meet_again() {
    let mut game = friends("c2-d3 a6-b5 a2-b3");
    assert!(game.clock_runs() && !game.is_machines_turn() && !game.is_ranked());
    for _ in 0..2 {
        game.undo().unwrap();
    }
    assert_eq!(written(game.moves()), "c2-d3");
    assert_eq!(Settings::new(name("Ana")).restart(&game), friends(""));
}
