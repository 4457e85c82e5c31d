//! Whole games, by each means of input.

use solitaire_core::checkers::Winner;
use solitaire_core::{Game, Kind, Move, Position, Square};

use crate::desktop::{Desktop, wait_until};
use crate::folder::{Folder, checkers_from, good_move, level, new_game, written};
use crate::screen::is_accent;
use crate::window::{Window, command};

/// Plays good moves through `enter` until the game has ended, checking that each arrives in the save.
fn play_out(folder: &Folder, mut game: Game, mut enter: impl FnMut(Move)) -> Game {
    while let Some(chosen) = good_move(&game) {
        let ply = game.moves().len();
        enter(chosen);
        game = folder.wait_for(game.kind(), "the move", |saved| saved.moves().len() > ply && !saved.is_machines_turn());
        assert_eq!(game.moves()[ply], chosen);
    }
    game
}

#[test]
fn a_peg_game_is_won_by_clicks_and_enters_the_records() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let window = Window::open(&desktop, folder.path());
    let game = play_out(&folder, new_game(Kind::Peg, "classic"), |jump| window.click_cells(Kind::Peg, jump.path()));
    window.wait_for("Perfect!");
    wait_until("one marble", || desktop.screen().marbles().eq([Square::CENTRE]));
    assert_eq!(folder.records().top(level(Kind::Peg, "classic")), [&game]);

    window.keys("ctrl+r");
    window.wait_for("Records · Classic");
    wait_until("the newest record's badge", || desktop.screen().count((440, 250), (140, 45), is_accent) > 20);
    window.keys("Escape");
    window.wait_for("Perfect!");
    window.keys("Return");
    wait_until("a fresh board", || desktop.screen().marbles().len() == 32);
    window.quit();
    assert_eq!(folder.store().past_games(Kind::Peg).count(), 1);
}

#[test]
fn a_peg_game_is_won_by_dragging_and_by_the_cursor() {
    let Some(desktop) = Desktop::new() else { return };
    let start = new_game(Kind::Peg, "fireplace");
    let folder = Folder::left_on(&start);
    let window = Window::open(&desktop, folder.path());
    play_out(&folder, start.clone(), |jump| window.drag(Kind::Peg, jump));
    window.wait_for("Perfect!");
    window.keys("Return");
    folder.wait_for_moves(Kind::Peg, "");
    let mut cursor = Square::CENTRE;
    play_out(&folder, start, |jump| window.steer(&mut cursor, jump));
    window.wait_for("Perfect!");
    assert_eq!(folder.records().top(level(Kind::Peg, "fireplace")).len(), 2);
    window.quit();
}

fn checkers_to_the_end(mut enter: impl FnMut(&Window, Move)) {
    let Some(desktop) = Desktop::new() else { return };
    let start = new_game(Kind::Checkers, "beginner");
    let folder = Folder::left_on(&start);
    folder.set(|settings| settings.reduced_motion = true);
    let window = Window::open(&desktop, folder.path());
    let game = play_out(&folder, start.clone(), |chosen| enter(&window, chosen));
    assert_eq!(game.winner(), Some(Winner::Red));
    window.wait_for("You win!");
    assert_eq!(folder.records().place(&game), Some(1));
    window.keys("Return");
    assert_eq!(folder.wait_for_moves(Kind::Checkers, "").setup(), start.setup());
    window.wait_for("Checkers");
    window.quit();
}

#[test]
fn checkers_is_played_to_its_end_by_dragging_and_the_next_game_begins() {
    checkers_to_the_end(|window, chosen| window.drag(Kind::Checkers, chosen));
}

#[test]
fn checkers_is_played_to_its_end_by_keys_and_the_next_game_begins() {
    let mut cursor = Square::CENTRE;
    checkers_to_the_end(|window, chosen| window.steer(&mut cursor, chosen));
}

#[test]
fn either_of_two_double_jumps_with_the_same_ends_can_be_chosen() {
    let Some(desktop) = Desktop::new() else { return };
    let start = checkers_from("W:Wc1:Bb2,d2,b4,d4,g7");
    for (index, double) in start.legal_moves().into_iter().enumerate() {
        let folder = Folder::left_on(&start);
        let window = Window::open(&desktop, folder.path());
        // Its ends alone are ambiguous: they play nothing, and the piece stays in hand.
        window.type_moves("c1-c5");
        if index == 0 {
            window.click_cells(Kind::Checkers, double.path().skip(1))
        } else {
            window.drag(Kind::Checkers, double)
        }
        let game = folder.wait_for(Kind::Checkers, "the capture", |game| !game.moves().is_empty());
        assert_eq!(game.moves()[0].to_string(), ["c1xa3xc5", "c1xe3xc5"][index]);
        window.quit();
    }
}

#[test]
fn undo_works_once_also_across_a_kill() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let window = Window::open(&desktop, folder.path());
    window.type_moves("d2-d4 d5-d3 b4-d4");
    window.keys("ctrl+z ctrl+z F1");
    window.wait_for("Instructions");
    let left = folder.wait_for_moves(Kind::Peg, "d2-d4 d5-d3");
    drop(window);

    let window = Window::start(&desktop, &mut command(&desktop, folder.path()));
    window.wait_for("Instructions");
    window.keys("Escape");
    let Position::Peg(position) = left.position() else { unreachable!() };
    wait_until("the board as it was left", || desktop.screen().marbles() == position.pegs());
    window.keys("ctrl+z");
    window.type_moves("f4-d4");
    let resumed = folder.wait_for(Kind::Peg, "the next move", |game| game.moves() != left.moves());
    assert_eq!((written(&resumed).as_str(), resumed.started()), ("d2-d4 d5-d3 f4-d4", left.started()));
    window.quit();
}

#[test]
fn a_name_is_typed_with_dead_keys_and_triggers_no_shortcut() {
    let Some(desktop) = Desktop::new() else { return };
    assert!(desktop.command("setxkbmap").arg("es").status().unwrap().success());
    let folder = Folder::new();
    let window = Window::open(&desktop, folder.path());
    window.click((900, 100));
    window.keys("ctrl+a B e g o ntilde a space N dead_acute u ntilde e z space h d 2 d 4 at Return");
    window.type_moves("d6-d4");
    let game = folder.wait_for_moves(Kind::Peg, "d6-d4");
    assert_eq!((game.player().as_str(), game.is_ranked()), ("Begoña Núñez hd2d4@", true));
    window.quit();
    assert_eq!(&folder.store().settings().player, game.player());
}
