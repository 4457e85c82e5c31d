//! What the releases themselves left: a data folder of format 1, and a browser's database and a backup of format 2.

use std::fs;
use std::path::Path;

use solitaire_core::format::save::Backup;
use solitaire_core::store::{Memory, Store};
use solitaire_core::{Kind, Level, Opponent, Score, Theme, UndoError, checkers};

use crate::folder::{Folder, save};
use crate::scripted::*;

fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = ["", "games/"]
        .into_iter()
        .flat_map(|inner| fs::read_dir(folder.join(inner)).unwrap().map(move |entry| (inner, entry.unwrap())));
    let files = entries.filter(|(_, entry)| entry.path().is_file());
    let mut files: Vec<_> = files
        .map(|(inner, entry)| (format!("{inner}{}", entry.file_name().display()), fs::read(entry.path()).unwrap()))
        .collect();
    files.sort();
    files
}

#[test]
fn it_opens_whole_and_saving_it_all_again_rewrites_no_other_file() {
    let mut released = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/golden/1"));
    let folder = Folder::new();
    fs::create_dir(folder.path("games")).unwrap();
    for (name, bytes) in &released {
        folder.write(name, bytes);
    }

    let mut store = folder.store();
    let settings = store.settings();
    let [peg, checkers] = Kind::ALL.map(|kind| store.resume(kind, &settings));
    assert_eq!(
        (settings.player.as_str(), settings.level(Kind::Checkers)),
        ("Ana", Level::Checkers(checkers::Level::Easy))
    );
    assert_eq!((written(peg.moves()), peg.check_undo()), ("d2-d4 d5-d3".into(), Err(UndoError::AlreadyUndone)));
    assert_eq!((written(checkers.moves()), checkers.is_ranked()), ("c2-d3 a6-b5".into(), true));
    let past = folder.past_games();
    assert_eq!((folder.record_holders().as_str(), past.len()), ("Begoña Ana", 3));

    for game in past.iter().chain([&peg, &checkers]) {
        save(&mut store, game);
    }
    store.save_settings(&settings).unwrap();
    let mut now = files_in(&folder.path(""));
    assert_eq!((folder.record_holders().as_str(), folder.open().1), ("Begoña Ana", peg));
    // The records have gained the results, and the past games have gone through the peg game's save.
    for files in [&mut now, &mut released] {
        files.retain(|(name, _)| name != "records.dat" && name != "peg.save");
    }
    assert_eq!((now, store.take_notices()), (released, vec![]));
}

fn database_of_release_2() -> Memory {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/golden/2"));
    let memory = Memory::default();
    memory.load(files.into_iter().map(|(name, bytes)| (name.into(), bytes)));
    memory
}

/// The strength, and Ana's wins over Luis. She had lost one adaptive game and left another, which is not stored.
fn standing(store: &mut Store) -> (u8, u32) {
    let results = store.results();
    let Score { red, black: 0, drawn: 0 } = results.score(&name("Ana"), &name("Luis")) else { panic!("{results:?}") };
    (results.adaptive_strength().get(), red)
}

#[test]
fn a_browser_of_release_2_keeps_its_games_strength_and_score_and_goes_on_from_them() {
    let memory = database_of_release_2();
    let mut store = Store::in_memory(&memory);
    let mut settings = store.settings();
    assert_eq!((settings.player.as_str(), settings.friend().as_str(), settings.theme), ("Ana", "Luis", Theme::Light));
    let [peg, mut friends] = Kind::ALL.map(|kind| store.resume(kind, &settings));
    assert_eq!([written(peg.moves()), written(friends.moves())], ["d6-d4", "c2-d3"]);
    assert_eq!(Kind::ALL.map(|kind| store.past_games(kind).count()), [1, 3]);
    assert_eq!((players(&store.records().top(CLASSIC)), standing(&mut store)), ("Ana".into(), (1, 2)));

    // The counters outlive their file, and stay with the names that they had.
    settings.set_friend(name("Marta"));
    store.save_settings(&settings).unwrap();
    assert_eq!(standing(&mut Store::in_memory(&memory)), (1, 2));

    let later = friends.started().unwrap() + chrono::TimeDelta::hours(1);
    friends.resign(later).unwrap();
    save(&mut store, &friends);
    let mut won = settings.new_game_against(Opponent::Adaptive(checkers::Strength::MIN));
    play_at(&mut won, CHECKERS_WON, later);
    save(&mut store, &won);
    assert_eq!((standing(&mut Store::in_memory(&memory)), store.take_notices()), ((4, 3), vec![]));
}

#[test]
fn a_backup_of_release_2_has_the_same_and_counts_once_on_top_of_its_own_browser() {
    let backup = Backup::decode(include_bytes!("golden/2.backup")).unwrap().unwrap();
    assert_eq!((backup.current.len(), backup.past.len(), backup.left_out.len()), (2, 4, 0));
    assert_eq!(backup.settings.as_ref().unwrap().theme, Theme::Light);
    for memory in [Memory::default(), database_of_release_2()] {
        let mut store = Store::in_memory(&memory);
        store.import_games(&backup.past).unwrap();
        store.save_progress(&backup.progress).unwrap();
        assert_eq!(Kind::ALL.map(|kind| store.past_games(kind).count()), [1, 3]);
        assert_eq!(standing(&mut store), (1, 2));
    }
}
