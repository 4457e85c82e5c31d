//! Damaged files are set aside, newer ones are left alone, and neither locks the player out.

use std::fs;

use solitaire_core::Kind;
use solitaire_core::format::save::{SIZE_LIMIT, encode};
use solitaire_core::store::Notice;

use crate::folder::{Folder, save, settings};
use crate::scripted::*;

fn damaged(folder: &Folder, name: &str, number: u8) -> Notice {
    Notice::Damaged { file: folder.path(name), kept_as: Some(folder.path(&format!("{name}.damaged-{number}"))) }
}

fn newer_file() -> Vec<u8> {
    let sealed = b"\x89SYDG\xff\0from the future";
    [&sealed[..], &crc32fast::hash(sealed).to_le_bytes()].concat()
}

#[test]
fn each_damaged_save_is_kept_under_a_name_of_its_own() {
    let folder = Folder::new();
    let cut_short = encode(&fresh(CROSS))[..20].to_vec();
    for (number, bytes) in (1..).zip([cut_short, Vec::new(), encode(&fresh(HARD)), vec![0; SIZE_LIMIT + 1]]) {
        folder.write("peg.save", &bytes);
        let (mut store, game) = folder.open();
        assert_eq!((&game, store.take_notices()), (&fresh(CLASSIC), vec![damaged(&folder, "peg.save", number)]));
        save(&mut store, &game);
        assert_eq!((folder.read(&format!("peg.save.damaged-{number}")), store.take_notices()), (bytes, vec![]));
    }
}

#[test]
fn a_file_damaged_during_play_is_not_overwritten() {
    let folder = Folder::new();
    let (mut store, game) = folder.open();
    folder.write("peg.save", b"one");
    folder.write("settings.dat", b"two");
    save(&mut store, &game);
    store.save_settings(&settings()).unwrap();
    assert_eq!(store.take_notices(), ["peg.save", "settings.dat"].map(|name| damaged(&folder, name, 1)));
    assert_eq!([folder.read("peg.save.damaged-1"), folder.read("settings.dat.damaged-1")], [b"one", b"two"]);
    assert_eq!(folder.store().settings(), settings());
}

#[test]
fn a_damaged_past_game_is_set_aside_before_it_is_filed_again() {
    let folder = Folder::new();
    let ended = cross("Eva", CROSS_SOLVED, 0, 70);
    save(&mut folder.store(), &ended);
    let file = folder.latest_past_file();
    fs::write(&file, b"scribble").unwrap();
    folder.open();
    assert_eq!(fs::read(file.with_added_extension("damaged-1")).unwrap(), b"scribble");
    assert_eq!(folder.past_games(), [ended]);
}

#[test]
fn damaged_or_missing_records_are_rebuilt_with_their_ties() {
    let folder = Folder::new();
    for number in 0..12 {
        save(&mut folder.store(), &cross(&number.to_string(), CROSS_SOLVED, number, if number == 11 { 1 } else { 70 }));
    }
    save(&mut folder.store(), &practice(cross("practice", CROSS_SOLVED, 20, 0)));
    folder.write("games/unreadable.save", b"scribble");
    let whole = folder.read("records.dat");

    folder.write("records.dat", &whole[..whole.len() / 2]);
    let mut store = folder.store();
    assert_eq!(players(&store.records().top(CROSS)), "11 0 1 2 3 4 5 6 7 8");
    assert_eq!(
        store.take_notices(),
        [damaged(&folder, "records.dat", 1), Notice::RecordsIncomplete { games: Some(1) }]
    );
    assert_eq!(folder.read("records.dat"), whole);

    fs::remove_file(folder.path("records.dat")).unwrap();
    folder.store().records();
    assert_eq!(folder.read("records.dat"), whole);
}

#[test]
fn newer_files_are_named_and_left_untouched_while_play_goes_on() {
    let folder = Folder::new();
    let names = ["peg.save", "records.dat", "settings.dat"];
    for name in &names {
        folder.write(name, &newer_file());
    }
    let (mut store, game) = folder.open();
    assert_eq!(game, fresh(CLASSIC));
    assert_eq!(store.save(&cross("Eva", CROSS_SOLVED, 0, 70)).unwrap_err().code(), "newer-version");
    assert_eq!(store.save_settings(&settings()).unwrap_err().code(), "newer-version");
    assert_eq!(store.take_notices(), names.map(|name| Notice::NewerVersion { file: folder.path(name) }));
    assert_eq!(folder.record_holders(), "Eva");
    assert!(names.iter().all(|name| folder.read(name) == newer_file()));
}

#[test]
fn a_save_that_cannot_be_read_is_left_for_later() {
    let folder = Folder::new();
    let left = cross("Eva", "d5-f5 d3-d5", 0, 70);
    save(&mut folder.store(), &left);
    folder.obstructing("peg.save", || {
        let (mut store, game) = folder.open();
        assert_eq!(store.save(&game).unwrap_err().code(), "io");
        assert!(matches!(store.take_notices()[..], [Notice::Unreadable { .. }]));
    });
    assert_eq!(folder.open().1, left);
}

#[test]
fn records_that_were_rebuilt_without_some_games_say_so_and_take_them_in_later() {
    let folder = Folder::new();
    for (start, player) in (0..).zip(["Ana", "Eva", "Luz", "Sol"]) {
        save(&mut folder.open().0, &cross(player, CROSS_SOLVED, 10 * start, 70));
    }
    save(&mut folder.open().0, &fresh(CROSS));
    fs::remove_file(folder.path("records.dat")).unwrap();
    let files: Vec<String> = folder.store().past_games(Kind::Peg).map(|(file, _)| file.display().to_string()).collect();
    let hidden: Vec<_> = files[..3].iter().map(|file| (file, fs::read(file).unwrap())).collect();
    for (file, _) in &hidden {
        fs::write(file, "unreadable").unwrap();
    }
    let mut store = folder.store();
    assert_eq!(players(&store.records().top(CROSS)), "Ana");
    assert_eq!(store.take_notices(), [Notice::RecordsIncomplete { games: Some(3) }]);
    for (file, bytes) in &hidden {
        fs::write(file, bytes).unwrap();
    }
    assert_eq!(
        (folder.record_holders().as_str(), folder.listing().as_str()),
        ("Ana Eva Luz Sol", "games peg.save records.dat")
    );
}

#[test]
fn games_that_set_no_record_are_scanned_only_once() {
    let folder = Folder::new();
    save(&mut folder.store(), &practice(cross("Ana", CROSS_SOLVED, 0, 70)));
    save(&mut folder.open().0, &fresh(CROSS));
    // Only a scan would find this one.
    folder.write("games/stray.save", &encode(&cross("Eva", CROSS_SOLVED, 9, 70)));
    save(&mut folder.open().0, &practice(cross("Ana", CROSS_SOLVED, 20, 70)));
    assert_eq!(folder.record_holders(), "");
    fs::remove_file(folder.path("records.dat")).unwrap();
    assert_eq!(folder.record_holders(), "Eva");
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_link_is_written_through_it() {
    let folder = Folder::new();
    let elsewhere = Folder::new();
    std::os::unix::fs::symlink(elsewhere.path("kept.save"), folder.path("peg.save")).unwrap();
    for game in [fresh(CROSS), cross("Ana", "d5-f5 d3-d5", 0, 70)] {
        save(&mut folder.open().0, &game);
        assert_eq!((elsewhere.load("kept.save"), folder.path("peg.save").is_symlink()), (game, true));
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_in_the_place_of_any_file_is_unreadable_and_stays() {
    for name in ["peg.save", "records.dat", "settings.dat"] {
        let folder = Folder::new();
        assert!(std::process::Command::new("mkfifo").arg(folder.path(name)).status().unwrap().success());
        let (mut store, game) = folder.open();
        store.settings();
        store.records();
        assert!(matches!(store.take_notices()[..], [Notice::Unreadable { .. }]), "{name}");
        assert_eq!((store.save(&game).is_err(), folder.path(name).is_file()), (name == "peg.save", false));
    }
}
