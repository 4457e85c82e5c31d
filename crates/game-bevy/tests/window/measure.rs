//! The window's speed and its use of processor and memory: `cargo xtask measure-window`. It prints figures, and
//! asserts nothing about them.

use std::fs;
use std::time::{Duration, Instant};

use solitaire_core::{Kind, format};

use crate::desktop::{Desktop, pause, wait_until};
use crate::folder::{Folder, QUICK_LOSS, after, new_game};
use crate::window::{Window, command};

const IDLE_PERIOD: Duration = Duration::from_secs(10);

/// The processor time of all the game's threads.
fn busy_time(window: &Window) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", window.process.id())).unwrap().flatten();
    let nanos = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
    };
    Duration::from_nanos(threads.filter_map(nanos).sum())
}

fn resident_megabytes(window: &Window) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", window.process.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// How long the game's own part of each frame took, in microseconds, from its log.
fn frames(window: &Window) -> Vec<u64> {
    window
        .terminal()
        .lines()
        .filter_map(|line| line.split_once("frame took ")?.1.split(' ').next()?.parse().ok())
        .collect()
}

fn open_with_log<'a>(desktop: &'a Desktop, folder: &Folder) -> Window<'a> {
    let window = Window::start(desktop, command(desktop, folder.path()).env("RUST_LOG", "off,solitaire_game=debug"));
    pause(3000);
    window
}

fn measure_idle(window: &Window, what: &str) {
    let time = busy_time(window);
    let count = frames(window).len();
    std::thread::sleep(IDLE_PERIOD);
    let share = 100.0 * busy_time(window).saturating_sub(time).div_duration_f64(IDLE_PERIOD);
    println!(
        "{what}: {share:.2}% of a core, {:.1} frames a second",
        (frames(window).len() - count) as f64 / IDLE_PERIOD.as_secs_f64()
    );
}

fn start(desktop: &Desktop) {
    let mut times: Vec<Duration> = (0..5)
        .map(|_| {
            let folder = Folder::new();
            let began = Instant::now();
            let mut game = command(desktop, folder.path()).spawn().unwrap();
            wait_until("the board", || desktop.screen().shows_a_board());
            let time = began.elapsed();
            game.kill().and_then(|()| game.wait()).unwrap();
            wait_until("an empty screen", || !desktop.screen().shows_a_board());
            time
        })
        .collect();
    times.sort();
    println!("board drawn after: median {:.2?}, worst {:.2?} of 5 starts", times[2], times[4]);
}

fn idling_and_restarts(desktop: &Desktop) {
    let folder = Folder::new();
    let window = open_with_log(desktop, &folder);
    measure_idle(&window, "still, clock stopped");
    window.type_moves("d2-d4");
    pause(7000);
    measure_idle(&window, "still, clock running");
    for restarts in 1..=60 {
        window.keys("ctrl+n");
        window.wait_for("Leave this game?");
        window.keys("Return");
        folder.wait_for_moves(Kind::Peg, "");
        window.type_moves("d2-d4");
        folder.wait_for_moves(Kind::Peg, "d2-d4");
        if restarts % 20 == 0 {
            println!("memory after {restarts} restarts: {:.1} MiB", resident_megabytes(&window));
        }
    }
}

fn searching(desktop: &Desktop) {
    let folder = Folder::left_on(&new_game(Kind::Checkers, "master"));
    let mut window = open_with_log(desktop, &folder);
    let before = frames(&window).len();
    window.type_moves("c2-d3");
    pause(700);
    assert!(folder.game(Kind::Checkers).unwrap().is_machines_turn(), "the search is still running");
    let began = Instant::now();
    window.keys("ctrl+q");
    window.wait_for_exit();
    println!("exit during a master search: {:.0?}", began.elapsed());
    let during = frames(&window).split_off(before);
    println!(
        "the game's part of a frame, during the search and its save: worst {} µs of {} frames",
        during.iter().max().unwrap(),
        during.len()
    );
}

fn past_games(desktop: &Desktop) {
    let folder = Folder::new();
    let bytes = format::save::encode(&after(new_game(Kind::Peg, "classic"), QUICK_LOSS));
    folder.archive(&format::save::decode(&bytes).unwrap());
    for number in 1..10_000 {
        fs::write(folder.path().join(format!("games/{number:05}.save")), &bytes).unwrap();
    }
    let window = open_with_log(desktop, &folder);
    let began = Instant::now();
    window.keys("ctrl+g");
    // Only a full page makes the card this tall.
    wait_until("the list", || desktop.screen().colour((512, 696)) == [0x20, 0x27, 0x2e]);
    println!("10,000 past games listed after {:.0?}", began.elapsed());
}

#[test]
#[ignore = "a benchmark, for an idle machine"]
fn figures() {
    let desktop = Desktop::new().unwrap();
    let binary = command(&desktop, "".as_ref()).get_program().to_owned();
    println!("binary: {:.1} MB", fs::metadata(binary).unwrap().len() as f64 / 1e6);
    for measure in [start, idling_and_restarts, searching, past_games] {
        measure(&desktop);
    }
}
