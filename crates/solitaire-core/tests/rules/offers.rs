//! The player's offer of a draw, and the machine's offer to resign.

use solitaire_core::checkers::{Level, Machine, Winner};
use solitaire_core::format::{json, pdn, save};
use solitaire_core::{ConcedeError, Control, Game, Opponent, Records, Results, Settings};

use crate::scripted::*;

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

/// A game from the usual start, on the player's turn, in which the machine has offered to resign.
fn with_offer(game: Game) -> Game {
    let mut game = after(game, "c2-d3 a6-b5");
    game.offer_machines_resignation();
    game
}

#[test]
fn a_draw_is_accepted_only_at_equal_captures_and_without_hope_of_more() {
    let mut machine = Machine::new(0);
    for (position, accepts) in [
        ("W:WKa1,Kb1:BKf7,Kg7", true),
        ("B:WKa1,Kb1:BKf7,Kg7", true),
        ("W:WKa1,Kb1,Kc1:BKe7,Kf7,Kg7", true),
        // The machine is about to lose, or to win, by force.
        ("W:Wc3:Bd4", true),
        ("B:Wc3:Bd4", false),
        // Its kings are an advantage, and the opening is too early to tell.
        ("W:Wa2,c2,e2:BKa5,Kd5,Kg5", false),
        ("[Variant \"checkers-7x7\"]", false),
        ("W:WKa1,Kb1:BKg7", false),
    ] {
        assert_eq!(game(position).machine_accepts_draw(&mut machine, &Control::new()), accepts, "{position}");
    }
    assert_eq!(game("W:WKa1,Kb1:BKg7").agree_draw_with_machine(time(0)), Err(ConcedeError::Unequal));
    assert_eq!(fresh(CROSS).check_draw_offer(), Err(ConcedeError::NoOpponent));
}

#[test]
fn only_a_lost_machine_would_resign_and_only_once() {
    let mut machine = Machine::new(0);
    let mut would_resign = |game: &Game| game.machine_would_resign(&mut machine, &Control::new());
    for (position, is_lost) in [
        ("W:WKa1,Kb1:BKg7", true),
        ("W:Wa1,b1,c1,d1,e1,f1,g1,a2,b2,c2:Bc7,d7,e7", true),
        ("W:WKa1,Kb1:BKf7,Kg7", false),
        ("W:Wa1,b1,c1,d1,e1,f1,g1,a2:Ba7,b7,c7,d7,e7,f7,g7", false),
        ("[Black \"Luis\"] W:WKa1,Kb1:BKg7", false),
    ] {
        assert_eq!(would_resign(&game(position)), is_lost, "{position}");
    }
    let mut lost = game("W:WKa1,Kb1:BKg7");
    lost.offer_machines_resignation();
    let mut lost = save::decode(&save::encode(&after(lost, "a1-a2 g7-g6"))).unwrap();
    assert!(!would_resign(&lost));
    lost.offer_machines_resignation();
    assert_eq!(lost.accept_resignation(time(9)), Err(ConcedeError::NoOffer));
}

#[test]
fn weighing_an_offer_does_not_change_the_machines_moves() {
    let play = |weighs: bool| {
        let mut game = game("[Strength \"17\"] W:Wa1,b1,c1,d1:Bd7,e7,f7,g7");
        let mut machine = Machine::new(3);
        for _ in 0..8 {
            if weighs {
                game.machine_accepts_draw(&mut machine, &Control::new());
            }
            game.push(game.machine_move(&mut machine, &Control::new()).unwrap()).unwrap();
        }
        game
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn an_accepted_resignation_is_a_ranked_win_in_every_format() {
    let offered = with_offer(Game::standard(Level::Easy));
    let mut won = save::decode(&save::encode(&offered)).unwrap();
    won.accept_resignation(time(9)).unwrap();
    assert_eq!(save::decode(&save::encode(&won)).as_ref(), Ok(&won));
    assert_eq!(Records::default().offer(&won), Some(1));
    for text in [pdn::write(&won), json::write(&won)] {
        assert_eq!((game(&text).status(), game(&text).winner()), ("resigned", Some(Winner::Red)), "{text}");
    }

    let mut drawn = offered;
    drawn.agree_draw_with_machine(time(9)).unwrap();
    assert_eq!(save::decode(&save::encode(&drawn)).as_ref(), Ok(&drawn));
    assert_eq!((Records::default().offer(&drawn), game(&pdn::write(&drawn)).status()), (None, "agreed"));
}

#[test]
fn the_adaptive_strength_rises_after_a_resignation_and_stays_after_a_draw() {
    let strength_after = |end: fn(&mut Game, _) -> Result<(), ConcedeError>| {
        let mut results = Results::default();
        let opponent = Opponent::Adaptive(results.adaptive_strength());
        let mut game = with_offer(Settings::new(name("Ana")).new_game_against(opponent));
        end(&mut game, time(9)).unwrap();
        results.add(&game);
        results.adaptive_strength().get()
    };
    assert_eq!([strength_after(Game::accept_resignation), strength_after(Game::agree_draw_with_machine)], [12, 8]);
}

#[test]
fn undoing_an_acceptance_brings_the_offer_back_and_undoing_a_move_ends_it() {
    let mut game = with_offer(practice(fresh(HARD)));
    game.accept_resignation(time(9)).unwrap();
    game.undo().unwrap();
    assert!(game.machine_offers_to_resign());
    game.undo().unwrap();
    game.redo(time(10)).unwrap();
    assert!(!game.machine_offers_to_resign());
}

#[test]
fn king_steps_are_counted_once_only_kings_are_left_or_ten_have_passed() {
    assert_eq!(game("W:WKa1:BKg7 a1-a2").king_steps_left(), Some(39));
    let walk = game("W:WKa1,g1:BKa7 a1-b1 a7-b7 b1-c1 b7-c7 c1-d1 c7-d7 d1-e1 d7-e7 e1-f1 e7-f7");
    assert_eq!([walk.at(9).king_steps_left(), walk.king_steps_left()], [None, Some(30)]);
}
