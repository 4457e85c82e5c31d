//! While files cannot be written play goes on, and afterwards saving catches up.

use std::fs;

use solitaire_core::Kind;
use solitaire_core::store::{Notice, Store};

use crate::folder::{Folder, save, settings};
use crate::scripted::*;

#[test]
fn games_that_end_meanwhile_are_shown_at_once_and_filed_later() {
    let folder = Folder::new();
    let begun = cross("Ana", "d5-f5 d3-d5", 0, 70);
    let mut store = folder.store();
    save(&mut store, &begun);
    folder.unwritable(|| {
        for ended in [cross("Ana", CROSS_SOLVED, 0, 70), cross("Eva", CROSS_SOLVED, 9, 70)] {
            assert_eq!(store.save(&ended).unwrap_err().code(), "io");
        }
        assert_eq!(players(&store.records().top(CROSS)), "Ana Eva");
        assert_eq!(folder.load("peg.save"), begun);
    });
    save(&mut store, &fresh(CROSS));
    assert_eq!((folder.past_games().len(), folder.listing().as_str()), (2, "games peg.save records.dat"));
    assert_eq!(folder.record_holders(), "Ana Eva");
}

#[test]
fn a_name_given_meanwhile_reaches_the_record() {
    let folder = Folder::new();
    let mut ended = cross("Ana", CROSS_SOLVED, 0, 70);
    let mut store = folder.store();
    save(&mut store, &ended);
    ended.set_player(name("Eva"));
    assert!(folder.unwritable(|| store.save(&ended)).is_err());
    save(&mut store, &fresh(CROSS));
    assert_eq!((folder.record_holders().as_str(), folder.past_games()), ("Eva", vec![ended]));
}

#[test]
fn a_folder_that_cannot_be_made_is_made_when_it_can() {
    let folder = Folder::new();
    folder.write("data", b"a file is in the way");
    let mut store = Store::new(folder.path("data/inner"));
    assert_eq!((store.resume(Kind::Peg, &settings()), store.take_notices()), (fresh(CLASSIC), vec![]));
    assert!(store.save(&cross("Eva", CROSS_SOLVED, 0, 70)).is_err());
    fs::remove_file(folder.path("data")).unwrap();
    save(&mut store, &fresh(CROSS));
    assert_eq!(players(&Store::new(folder.path("data/inner")).records().top(CROSS)), "Eva");
}

#[test]
fn a_game_that_ends_while_the_records_cannot_be_read_enters_them_later() {
    let folder = Folder::new();
    save(&mut folder.store(), &cross("Ana", CROSS_SOLVED, 0, 70));
    folder.obstructing("records.dat", || {
        let (mut store, _) = folder.open();
        save(&mut store, &cross("Eva", CROSS_SOLVED, 9, 70));
        save(&mut store, &fresh(CROSS));
    });
    assert_eq!(folder.record_holders(), "Ana Eva");
    assert_eq!(folder.listing(), "games peg.save records.dat");
}

#[test]
fn read_only_records_stop_no_saving_and_lose_no_record() {
    let folder = Folder::new();
    let mut store = folder.store();
    save(&mut store, &cross("Ana", CROSS_SOLVED, 0, 70));
    let records = folder.path("records.dat");
    let before = folder.read("records.dat");
    let mut permissions = fs::metadata(&records).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&records, permissions).unwrap();
    save(&mut store, &cross("Eva", CROSS_SOLVED, 9, 70));
    save(&mut store, &fresh(CLASSIC));
    assert_eq!((folder.open().1, folder.record_holders().as_str()), (fresh(CLASSIC), "Ana Eva"));
    assert_eq!(folder.read("records.dat"), before);
}

#[test]
fn while_games_cannot_be_filed_the_game_in_progress_is_saved_and_filing_catches_up() {
    let folder = Folder::new();
    let ended = cross("Eva", CROSS_SOLVED, 0, 70);
    let begun = cross("Eva", "d5-f5 d3-d5", 9, 70);
    folder.write("games", b"a file is in the way");
    let mut store = folder.store();
    for game in [&ended, &begun] {
        save(&mut store, game);
    }
    assert!(store.take_notices().iter().any(|notice| matches!(notice, Notice::Unfiled { .. })));
    assert_eq!(
        (folder.open().1, folder.past_games(), folder.record_holders()),
        (begun, vec![ended.clone()], "Eva".into())
    );
    fs::remove_file(folder.path("games")).unwrap();
    folder.store().records();
    assert_eq!((folder.past_games(), folder.listing().as_str()), (vec![ended], "games peg.save records.dat"));
}

#[cfg(target_os = "linux")]
#[test]
fn games_may_be_a_link_to_another_file_system() {
    let folder = Folder::new();
    let elsewhere = tempfile::tempdir_in("/dev/shm").unwrap();
    std::os::unix::fs::symlink(elsewhere.path(), folder.path("games")).unwrap();
    let mut store = folder.store();
    for game in &[cross("Eva", CROSS_SOLVED, 0, 70), fresh(CROSS)] {
        save(&mut store, game);
    }
    assert_eq!((fs::read_dir(&elsewhere).unwrap().count(), store.take_notices()), (1, vec![]));
}
