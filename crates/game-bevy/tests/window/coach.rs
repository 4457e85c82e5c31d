//! Review, hints and the replay viewer.

use solitaire_core::{Kind, Square};

use crate::desktop::{Desktop, wait_for, wait_until};
use crate::folder::{Folder, QUICK_LOSS, after, level, new_game, played_on};
use crate::window::Window;

/// Asks for a hint twice, and reads its piece and then its landing off the screen.
fn read_hint(window: &Window) -> [Square; 2] {
    let screen = || window.desktop.screen();
    window.keys("h");
    let from = wait_for("the hinted piece", || screen().hinted_piece());
    window.keys("h");
    let landings = [(2, 0), (-2, 0), (0, 2), (0, -2)].map(|(files, ranks)| from.offset(files, ranks));
    let to =
        wait_for("the arrow's head", || landings.into_iter().flatten().find(|&hole| screen().shows_arrow_on(hole)));
    [from, to]
}

#[test]
fn a_lost_game_is_reviewed_tried_again_and_won_on_hints() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    folder.set(|settings| settings.reduced_motion = true);
    let window = Window::open(&desktop, folder.path());
    window.type_moves(QUICK_LOSS);
    window.wait_for("Blocked");
    window.keys("r");
    window.wait_for("Review");

    // The review opens on the jump that it blames. One peg could still be left until the sixth, which blocks the game.
    window.keys("t");
    let mut game = folder.wait_for_moves(Kind::Peg, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4");
    assert!(game.is_practice());
    while !game.is_over() {
        wait_until("the board", || desktop.screen().marbles() == game.position().occupied());
        window.click_cells(Kind::Peg, read_hint(&window));
        game = folder.wait_for(Kind::Peg, "the hinted jump", |saved| saved.moves().len() > game.moves().len());
    }
    window.wait_for("Perfect!");
    assert_eq!(folder.records().top(level(Kind::Peg, "classic"))[0].pieces_left(), 26, "practice leaves no record");
    window.quit();
}

#[test]
fn a_record_is_replayed_to_its_end_while_the_game_in_progress_waits() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::left_on(&played_on(new_game(Kind::Peg, "cross"), 5));
    let in_progress = after(new_game(Kind::Peg, "cross"), "d5-b5");
    folder.write_save("peg.save", &in_progress);
    let window = Window::open(&desktop, folder.path());
    window.keys("ctrl+r shift+Tab Return Tab Return");
    window.wait_for("Replay");
    let waiting = folder.game(Kind::Peg).unwrap();
    wait_until("the start", || desktop.screen().marbles().len() == 6);
    window.keys("space");
    wait_until("the end", || desktop.screen().marbles().eq([Square::CENTRE]));
    window.quit();
    assert!(waiting.is_same_play(&in_progress));
    assert_eq!(folder.game(Kind::Peg), Some(waiting));
}
