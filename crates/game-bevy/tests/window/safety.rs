//! Nothing that happens to the process or its files loses a game.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use solitaire_core::{Kind, store};

use crate::desktop::{Desktop, pause, wait_until};
use crate::folder::{Folder, QUICK_LOSS, after, level, new_game, written};
use crate::screen::is_accent;
use crate::window::{Window, command};

#[test]
fn signals_save_the_clock_and_a_suspension_adds_nothing_to_it() {
    let Some(desktop) = Desktop::new() else { return };
    for signal in ["TERM", "INT"] {
        let folder = Folder::new();
        let mut window = Window::open(&desktop, folder.path());
        let began = Instant::now();
        window.type_moves("d2-d4");
        folder.wait_for_moves(Kind::Peg, "d2-d4");
        pause(1500);
        window.signal("STOP");
        pause(4000);
        window.signal("CONT");
        window.signal(signal);
        assert!(window.wait_for_exit().success());
        let duration = folder.game(Kind::Peg).unwrap().duration();
        assert!(
            duration > Duration::from_millis(500) && duration < began.elapsed() - Duration::from_secs(4),
            "{duration:?}"
        );
    }
}

#[test]
fn a_running_clock_is_saved_and_stands_while_the_window_is_hidden() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let mut window = Window::open(&desktop, folder.path());
    window.type_moves("d2-d4");
    let first = folder.wait_for(Kind::Peg, "the clock in the save", |game| !game.duration().is_zero()).duration();
    assert!(first < Duration::from_secs(10), "a kill would have lost {first:?}");

    desktop.xdotool(&format!("windowunmap --sync {}", window.id));
    pause(2000);
    let hidden = folder.game(Kind::Peg).unwrap().duration();
    pause(2000);
    window.signal("TERM");
    assert!(window.wait_for_exit().success());
    assert_eq!(folder.game(Kind::Peg).unwrap().duration(), hidden);
}

#[test]
fn damaged_files_are_kept_and_lock_nobody_out() {
    let Some(desktop) = Desktop::new() else { return };
    let record = after(new_game(Kind::Peg, "classic"), QUICK_LOSS);
    let folder = Folder::left_on(&record);
    let names = ["peg.save", "records.dat", "settings.dat"];
    for name in &names {
        fs::write(folder.path().join(name), name).unwrap();
    }

    let window = Window::start(&desktop, &mut command(&desktop, folder.path()));
    wait_until("the warning", || desktop.screen().shows_a_warning());
    window.type_moves("d2-d4");
    folder.wait_for_moves(Kind::Peg, "d2-d4");
    window.quit();
    for name in names {
        assert_eq!(fs::read_to_string(folder.path().join(format!("{name}.damaged-1"))).unwrap(), name);
    }
    assert_eq!(folder.records().top(level(Kind::Peg, "classic")), [&record]);
}

#[test]
fn play_goes_on_without_a_folder_and_saving_resumes() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    // Permissions do not stop root; a file in the folder's place stops everyone.
    fs::remove_dir(folder.path()).unwrap();
    fs::write(folder.path(), "in the way").unwrap();
    let window = Window::start(&desktop, &mut command(&desktop, folder.path()));
    wait_until("the warning", || desktop.screen().shows_a_warning());
    window.type_moves(QUICK_LOSS);
    window.wait_for("Blocked");
    window.keys("Return");
    window.type_moves("d6-d4");

    fs::remove_file(folder.path()).unwrap();
    folder.wait_for_moves(Kind::Peg, "d6-d4");
    wait_until("the warning to go", || !desktop.screen().shows_a_warning());
    window.quit();
    let records = folder.records();
    assert_eq!(records.top(level(Kind::Peg, "classic")).into_iter().map(written).collect::<Vec<_>>(), [QUICK_LOSS]);
}

#[test]
fn a_limit_on_the_size_of_files_is_like_a_full_disk_and_exit_asks() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let mut window = Window::open(&desktop, folder.path());
    assert!(
        Command::new("prlimit")
            .args(["--fsize=0", "--pid", &window.process.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    window.type_moves("d2-d4");
    wait_until("the warning", || desktop.screen().shows_a_warning());
    window.keys("ctrl+q");
    window.wait_for("Leave without saving?");
    window.keys("Return");
    assert!(window.wait_for_exit().success());
}

#[test]
fn a_second_window_follows_the_first_and_no_record_is_lost() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let first = Window::open(&desktop, folder.path());
    let second = Window::open(&desktop, folder.path());
    for (window, records) in [(&second, 1), (&first, 2)] {
        window.focus();
        pause(500);
        window.type_moves(QUICK_LOSS);
        window.wait_for("Blocked");
        assert_eq!(folder.records().top(level(Kind::Peg, "classic")).len(), records);
    }
    first.keys("Return");
    first.type_moves("d2-d4");
    folder.wait_for_moves(Kind::Peg, "d2-d4");
    second.focus();
    second.keys("Return");
    wait_until("the first window's game", || desktop.screen().shows_a_banner(is_accent));
    second.type_moves("d5-d3");
    folder.wait_for_moves(Kind::Peg, "d2-d4 d5-d3");
    second.quit();
    first.focus();
    first.quit();
    assert_eq!(written(&folder.game(Kind::Peg).unwrap()), "d2-d4 d5-d3");
}

#[test]
fn a_game_that_another_program_saved_is_kept_when_the_window_moves() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let window = Window::open(&desktop, folder.path());
    pause(1000);
    let theirs = after(new_game(Kind::Peg, "classic"), "b4-d4");
    folder.write_save("peg.save", &theirs);
    window.type_moves("d2-d4");
    folder.wait_for_moves(Kind::Peg, "d2-d4");
    wait_until("the warning", || desktop.screen().shows_a_warning());
    assert_eq!(store::load(&folder.path().join("peg.save.displaced-1")).unwrap(), theirs);
    window.quit();
}

/// Kills the window around the moment at which it stores a game's end, `times` times.
fn survives_kills(times: u64) {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let mut ended = 0;
    let (all_but_last, last) = QUICK_LOSS.rsplit_once(' ').unwrap();
    for round in 0..times {
        folder.write_save("peg.save", &after(new_game(Kind::Peg, "classic"), all_but_last));
        let window = Window::open(&desktop, folder.path());
        window.type_moves(last);
        pause(round * 37 % 120);
        drop(window);

        let moves = written(&folder.game(Kind::Peg).expect("the save loads"));
        assert!([all_but_last, QUICK_LOSS].contains(&moves.as_str()), "{moves}");
        ended += usize::from(moves == QUICK_LOSS);
        assert_eq!(folder.records().top(level(Kind::Peg, "classic")).len(), ended.min(10));
        assert_eq!(folder.store().past_games(Kind::Peg).count(), ended);
        assert!(fs::read_dir(folder.path()).unwrap().count() <= 5, "files pile up");
        wait_until("an empty screen", || !desktop.screen().shows_a_board());
    }
    println!("{ended} of {times} kills came after the end was saved");
}

#[test]
fn a_kill_leaves_the_old_game_or_the_ended_one_filed_once() {
    survives_kills(4);
}

#[test]
#[ignore = "takes minutes"]
fn many_kills() {
    survives_kills(100);
}

#[test]
fn setting_the_system_clock_changes_no_duration() {
    let Some(desktop) = Desktop::new() else { return };
    let folder = Folder::new();
    let clock = Folder::new();
    let library = Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output().unwrap().stdout;
    let date = clock.path().join("date");
    let set_date = |to: &str| store::replace(&date, to.as_bytes()).unwrap();
    set_date("@2030-12-31 23:59:00");
    let mut game = command(&desktop, folder.path());
    game.env("LD_PRELOAD", String::from_utf8(library).unwrap().trim()).env("FAKETIME_TIMESTAMP_FILE", &date);
    game.envs([
        ("FAKETIME_NO_CACHE", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
        ("FAKETIME_FORCE_MONOTONIC_FIX", "0"),
    ]);
    let window = Window::start(&desktop, &mut game);
    let began = Instant::now();
    // The first frames can be so slow as to pass for a suspension.
    wait_until("the board", || desktop.screen().shows_a_board());
    window.type_moves("d2-d4");
    folder.wait_for_moves(Kind::Peg, "d2-d4");
    set_date("@2001-02-03 04:05:06");
    pause(1000);
    window.type_moves(&QUICK_LOSS[6..]);
    let game = folder.wait_for_moves(Kind::Peg, QUICK_LOSS);
    assert!(game.ended() < game.started(), "the clock was not set back");
    assert!(!game.duration().is_zero() && game.duration() < began.elapsed(), "{:?}", game.duration());
}
