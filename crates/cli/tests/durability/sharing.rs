//! Several processes on one folder, or on one file.

use std::process::{Child, Stdio};

use solitaire_core::store;

use crate::player::Player;
use crate::sandbox::{PAIR_JUMPS, PAIRS, SOLITAIRE, SOLUTION, Sandbox, moves_of};

fn with_pairs() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("new peg data/peg.save --position {PAIRS}"));
    sandbox
}

/// Starts a `move` for each jump at once, and counts those that succeed.
fn race(sandbox: &Sandbox, jumps: &[&str]) -> usize {
    let start = |jump| {
        sandbox.solitaire("move data/peg.save").arg(jump).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let racers: Vec<Child> = jumps.iter().map(start).collect();
    racers.into_iter().map(|mut racer| racer.wait().unwrap()).filter(|status| status.success()).count()
}

#[test]
fn concurrent_moves_on_one_file_lose_none() {
    for _ in 0..5 {
        let sandbox = with_pairs();
        assert_eq!(race(&sandbox, &PAIR_JUMPS), 10);
        let mut played = moves_of(&sandbox.saved_game());
        played.sort();
        assert_eq!((played, sandbox.litter()), (PAIR_JUMPS.map(String::from).to_vec(), vec![]));
    }
}

#[test]
fn of_the_same_move_made_at_once_only_one_is_played() {
    assert_eq!(race(&with_pairs(), &[PAIR_JUMPS[0]; 10]), 1);
}

#[test]
fn an_open_game_follows_a_move_made_from_outside() {
    let sandbox = with_pairs();
    let mut player = Player::start(sandbox.command(SOLITAIRE), &[]);
    player.enter(&["a3-c3"]);
    sandbox.run("move data/peg.save a4-c4");
    player.await_board();
    player.await_words("went on in another");
    player.enter(&["a5-c5"]);
    sandbox.run("move data/peg.save c1-e1");
    player.quit();
    assert_eq!(moves_of(&sandbox.saved_game()), PAIR_JUMPS[..4]);
}

#[test]
fn of_two_moves_typed_at_once_none_that_was_shown_is_lost() {
    for _ in 0..5 {
        let sandbox = with_pairs();
        let mut players = [(); 2].map(|()| Player::start(sandbox.command(SOLITAIRE), &[]));
        for (player, jump) in players.iter().zip(PAIR_JUMPS) {
            player.press(&format!("{jump}\n"));
        }
        for player in &mut players {
            player.await_board();
        }
        let shown = players.each_ref().map(Player::moves);
        for player in players {
            player.quit();
        }

        let files = sandbox.litter().into_iter().chain(["peg.save".to_owned()]);
        let kept: Vec<_> = files.map(|name| moves_of(&store::load(&sandbox.file(&name)).unwrap())).collect();
        for moves in shown {
            assert!(!moves.is_empty() && kept.iter().any(|game| game.starts_with(&moves)), "{moves:?} {kept:?}");
        }
    }
}

#[test]
fn two_players_on_one_folder_both_get_their_record() {
    let sandbox = Sandbox::new();
    let mut players = ["Ana", "Eva"].map(|name| Player::new(&sandbox, name));
    players[0].enter(&SOLUTION[..1]);
    // Eva's board follows Ana's game to its end, and is then a fresh one.
    players[1].await_board();
    players[0].enter(&SOLUTION[1..]);
    while !players[1].moves().is_empty() {
        players[1].await_board();
    }
    players[1].solve();
    for player in players {
        player.quit();
    }
    let mut holders = sandbox.record_holders();
    holders.sort();
    assert_eq!((holders.join(" ").as_str(), sandbox.past_games()), ("Ana Eva", 2));
}
