//! `validate`.

use serde_json::json;

use crate::CROSS;
use crate::desk::Desk;

#[test]
fn folders_are_searched_in_order_and_past_bad_games() {
    let desk = Desk::new();
    desk.write("f/b/two.PDN", format!("d2-d9 *\n[Level \"cross\"] {CROSS}"));
    desk.write("f/a.save", "damaged");
    desk.write("f/c.json", r#"{"game":"checkers","moves":[]}"#);
    desk.write("f/notes.md", "not a game");
    let run = desk.run("validate f --json");
    let lines = run.objects();
    assert_eq!((run.status, lines.len(), run.err.as_str()), (1, 4, "4 games: 2 valid, 2 invalid\n"));
    assert_eq!((&lines[0]["valid"], &lines[0]["error"]["code"]), (&json!(false), &json!("damaged")));
    assert_eq!((&lines[1]["error"]["move"], &lines[1]["error"]["line"]), (&json!("d2-d9"), &json!(1)));
    let file = std::path::Path::new("f").join("b").join("two.PDN");
    assert_eq!(
        lines[2],
        json!({"file": file, "index": 2, "valid": true, "game": "peg", "status": "solved", "plies": 5})
    );
    assert_eq!(lines[3]["game"], "checkers");
}

#[test]
fn the_order_is_stable_across_batches_and_large_files() {
    let desk = Desk::new();
    let games_in = |file: usize| if file % 300 == 7 { 250 } else { 1 };
    for file in 0..700 {
        desk.write(&format!("f/{file:03}.txt"), "d2-d4 *\n".repeat(games_in(file)));
    }
    let run = desk.run("validate f --json");
    let place = |line: &serde_json::Value| format!("{} {}", &line["file"].as_str().unwrap()[2..], line["index"]);
    let expected = (0..700).flat_map(|file| (1..=games_in(file)).map(move |index| format!("{file:03}.txt {index}")));
    assert_eq!(run.objects().iter().map(place).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    assert_eq!(run.status, 0);
}

#[test]
fn an_unreadable_file_outweighs_an_invalid_game() {
    let desk = Desk::new();
    desk.write("bad.txt", "d2-d4 1-0");
    let run = desk.feed("validate missing.save bad.txt - --json", "b2-c3");
    let codes: Vec<_> = run.objects().iter().map(|line| line["error"]["code"].clone()).collect();
    assert_eq!((run.status, json!(codes)), (2, json!(["io", "inconsistent", null])));
}

#[test]
fn oversized_files_are_invalid() {
    let desk = Desk::new();
    for (name, size) in [("g.save", 1 << 20), ("g.txt", 64 << 20)] {
        std::fs::File::create(desk.path(name)).unwrap().set_len(size + 1).unwrap();
        desk.fails(&format!("show {name}"), 1, "too-large");
    }
}

#[test]
fn a_backup_is_checked_game_by_game() {
    let desk = Desk::new();
    let mut backup = include_bytes!("../../../solitaire-core/tests/store/golden/2.backup").to_vec();
    desk.write("good.backup", &backup);
    let run = desk.run("validate good.backup");
    assert_eq!((run.status, run.out.lines().last()), (0, Some("6 games: 6 valid, 0 invalid")));
    backup[40] ^= 1;
    desk.write("bad.backup", &backup);
    let run = desk.run("validate bad.backup");
    assert_eq!((run.status, run.out.lines().last()), (1, Some("6 games: 5 valid, 1 invalid")));
}

#[test]
fn the_data_folder_is_clean() {
    let desk = Desk::new();
    desk.feed("play peg --level cross", CROSS);
    let run = desk.run("validate data");
    assert_eq!((run.status, run.out.lines().last()), (0, Some("2 games: 2 valid, 0 invalid")));
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_not_in_circles() {
    let desk = Desk::new();
    desk.write("elsewhere/g.txt", "d2-d4");
    desk.write("f/g.txt", "d2-d4");
    for (target, link) in [("../elsewhere", "f/out"), (".", "f/circle"), ("gone", "f/dead")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    assert_eq!(desk.run("validate f").out.lines().last(), Some("2 games: 2 valid, 0 invalid"));
}
