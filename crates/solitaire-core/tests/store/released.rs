//! A whole data folder, as the command line of format 1's release left it.

use std::fs;
use std::path::Path;

use solitaire_core::{Kind, Level, UndoError, checkers};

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
fn it_opens_whole_and_saving_it_all_again_changes_no_name_and_no_byte() {
    let released = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/golden/1"));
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
    assert_eq!((files_in(&folder.path("")), store.take_notices()), (released, vec![]));
}
