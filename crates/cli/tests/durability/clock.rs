//! The duration, through signals, suspension and changes of the date.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::player::Player;
use crate::sandbox::{SOLITAIRE, SOLUTION, Sandbox};

/// Between two ticks, and well before the periodic save, so that only a save on leaving keeps all of it.
const PAUSE: Duration = Duration::from_millis(1300);
/// What cutting to whole milliseconds, and a busy machine, may take from a duration.
const SLACK: Duration = Duration::from_millis(100);

/// Makes the first move, and gives a moment before the clock started.
fn begin(player: &mut Player) -> Instant {
    let began = Instant::now();
    player.enter(&SOLUTION[..1]);
    began
}

fn assert_duration(sandbox: &Sandbox, least: Duration, most: Duration) {
    let duration = sandbox.saved_game().duration();
    assert!(least <= duration + SLACK && duration <= most + SLACK, "{duration:?} is not from {least:?} to {most:?}");
}

#[test]
fn sigterm_a_hang_up_and_ctrl_c_save_the_clock() {
    let ends: [fn(&Player); 3] = [|p| p.signal(Signal::TERM), |p| p.signal(Signal::HUP), |p| p.press("\x03")];
    for end in ends {
        let sandbox = Sandbox::new();
        let mut player = Player::new(&sandbox, "Ana");
        let began = begin(&mut player);
        sleep(PAUSE);
        end(&player);
        player.await_exit();
        assert_duration(&sandbox, PAUSE, began.elapsed());
    }
}

#[test]
fn a_hard_kill_loses_at_most_ten_seconds() {
    let sandbox = Sandbox::new();
    let mut player = Player::new(&sandbox, "Ana");
    let began = begin(&mut player);
    sleep(Duration::from_secs(10) + 2 * SLACK);
    drop(player);
    // Nothing was typed, so only the periodic save can have stored any time.
    assert_duration(&sandbox, 2 * SLACK, began.elapsed());
}

#[test]
fn the_clock_stands_while_the_program_is_suspended_or_closed() {
    let sandbox = Sandbox::new();
    let away = Duration::from_secs(3);
    let mut player = Player::new(&sandbox, "Ana");
    let began = begin(&mut player);
    player.signal(Signal::STOP);
    sleep(away);
    player.signal(Signal::CONT);
    player.enter(&SOLUTION[1..2]);
    sleep(PAUSE);
    player.quit();
    assert_duration(&sandbox, PAUSE, began.elapsed() - away);

    let left_at = sandbox.saved_game().duration();
    sleep(PAUSE);
    let reopened = Instant::now();
    Player::new(&sandbox, "Ana").quit();
    assert_duration(&sandbox, left_at, left_at + reopened.elapsed());
}

#[test]
fn a_game_that_ends_in_another_time_zone_keeps_both_offsets_and_its_duration() {
    let sandbox = Sandbox::new();
    let began = Instant::now();
    for (zone, moves) in [("EAST-5:45", &SOLUTION[..2]), ("WEST6", &SOLUTION[2..])] {
        let mut command = sandbox.command(SOLITAIRE);
        command.env("TZ", zone);
        let mut player = Player::start(command, &["--level", "cross", "--player", "Ana"]);
        player.enter(moves);
        player.quit();
    }
    let game = sandbox.saved_game();
    assert_eq!([game.started(), game.ended()].map(|time| time.unwrap().offset().to_string()), ["+05:45", "-06:00"]);
    assert_duration(&sandbox, Duration::ZERO, began.elapsed());
    assert_eq!(sandbox.record_holders(), ["Ana"]);
}

#[cfg(target_os = "linux")]
#[test]
fn midnight_and_setting_the_system_clock_change_no_duration() {
    if std::env::var_os("SOLITAIRE_SKIP_SYSTEM_TESTS").is_some() {
        return eprintln!("skipped: changing the system clock needs faketime");
    }
    let sandbox = Sandbox::new();
    let library = sandbox.command("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output();
    let library = String::from_utf8(library.expect("faketime is installed").stdout).unwrap();
    let date = sandbox.root().join("date");
    let set_date = |to: &str| solitaire_core::store::replace(&date, to.as_bytes()).unwrap();
    let mut command = sandbox.command(SOLITAIRE);
    command.env("LD_PRELOAD", library.trim()).env("FAKETIME_TIMESTAMP_FILE", &date);
    command.envs([("FAKETIME_NO_CACHE", "1"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1"), ("TZ", "UTC0")]);

    set_date("2030-12-31 23:59:59");
    let mut player = Player::start(command, &["--level", "cross"]);
    let began = begin(&mut player);
    let dates = ["2031-01-01 00:00:00", "2031-01-01 00:00:02", "2040-06-01 12:00:00", "2001-02-03 04:05:06"];
    for (date, jump) in dates.into_iter().zip(&SOLUTION[1..]) {
        set_date(date);
        sleep(PAUSE / 4);
        player.enter(&[jump]);
    }
    assert_eq!(player.state["started"], "2030-12-31T23:59:59+00:00");
    assert_eq!(player.state["ended"], "2001-02-03T04:05:06+00:00");
    assert_duration(&sandbox, PAUSE, began.elapsed());
    player.quit();
    sandbox.run("validate data");
    assert_eq!(sandbox.record_holders().len(), 1);
}
