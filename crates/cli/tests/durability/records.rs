//! What does and does not enter the records, and where.

use std::fs;
use std::time::Duration;

use serde_json::json;
use solitaire_core::store::Store;
use solitaire_core::{Game, Level, Name, Setup, Timestamp, peg};

use crate::player::Player;
use crate::sandbox::{SOLITAIRE, SOLUTION, Sandbox};

/// Leaves a ranked game of the cross in the folder, one jump from its end, with so much on its clock.
fn leave_nearly_won(sandbox: &Sandbox, number: u64, duration: Duration) {
    let mut game = Game::new(Setup::standard(Level::Peg(peg::Level::Cross)), Name::truncated(&number.to_string()));
    let now = "2026-12-25T09:30:00Z".parse::<Timestamp>().unwrap() + Duration::from_secs(number);
    for jump in SOLUTION[..4].iter() {
        game.play(game.resolve(&jump.parse().unwrap()).unwrap(), now).unwrap();
    }
    game.spend(duration);
    Store::new(sandbox.data()).save(&game).unwrap();
}

/// Live play cannot hit a given millisecond, but a clock at its very end stands there.
#[test]
fn ties_go_to_the_older_game_and_the_new_row_is_the_one_named() {
    let sandbox = Sandbox::new();
    let finish = |number, duration| {
        leave_nearly_won(&sandbox, number, duration);
        let mut player = Player::start(sandbox.command(SOLITAIRE), &[]);
        player.enter(&SOLUTION[4..]);
        player
    };
    for number in 1..=10 {
        finish(number, Duration::MAX).await_words(&format!("Number {number} in the records"));
    }
    finish(11, Duration::MAX).quit();
    assert_eq!(sandbox.record_holders().join(" "), "1 2 3 4 5 6 7 8 9 10");
    finish(12, Duration::ZERO).await_words("Number 1 in the records");
    assert_eq!((sandbox.record_holders().join(" ").as_str(), sandbox.past_games()), ("12 1 2 3 4 5 6 7 8 9", 12));
}

#[test]
fn quitting_restarting_and_changing_level_leave_no_record_and_carry_nothing_over() {
    let sandbox = Sandbox::new();
    let assert_fresh = |player: &Player, level: &str| {
        let fields = ["level", "moves", "started", "duration_ms", "can_undo", "ranked"];
        assert_eq!(json!(fields.map(|field| &player.state[field])), json!([level, [], null, 0, false, true]));
    };
    leave_nearly_won(&sandbox, 1, Duration::from_secs(60));
    Player::new(&sandbox, "Ana").quit();

    let mut player = Player::new(&sandbox, "Ana");
    player.enter(&["undo", "new"]);
    assert_fresh(&player, "cross");
    player.enter(&[SOLUTION[0], "undo", SOLUTION[0]]);
    player.quit();

    let player = Player::answering(sandbox.command(SOLITAIRE), &["--level", "plus"], "y\n");
    assert_fresh(&player, "plus");
    player.quit();
    assert_eq!((sandbox.record_holders().len(), sandbox.past_games(), sandbox.litter().len()), (0, 0, 0));
}

#[test]
fn a_game_played_by_a_script_is_kept_but_is_no_record() {
    let sandbox = Sandbox::new();
    let script = sandbox.root().join("script");
    fs::write(&script, SOLUTION.join("\n")).unwrap();
    let played = sandbox.solitaire("play peg --level cross").stdin(fs::File::open(script).unwrap()).output().unwrap();
    assert!(played.status.success());

    leave_nearly_won(&sandbox, 1, Duration::ZERO);
    sandbox.run(&format!("move data/peg.save {}", SOLUTION[4]));
    assert_eq!((sandbox.record_holders().len(), sandbox.past_games()), (0, 2));
}
