//! Coming back to a game, and filing an ended one exactly once.

use std::fs;

use solitaire_core::Kind;
use solitaire_core::format::save::encode;
use solitaire_core::store::Store;

use crate::folder::{Folder, save, settings};
use crate::scripted::*;

#[test]
fn both_games_come_back_as_they_were_left() {
    let folder = Folder::new();
    let mut games = [cross("Eva", "d5-f5 d3-d5", 0, 1234), after(fresh(HARD), "d2-c3")];
    games[0].undo().unwrap();
    for game in &games {
        save(&mut folder.store(), game);
    }
    assert_eq!(Kind::ALL.map(|kind| folder.store().resume(kind, &settings())), games);
    assert_eq!(folder.listing(), "checkers.save peg.save");
}

#[test]
fn reading_makes_no_folder_and_the_first_write_does() {
    let folder = Folder::new();
    let mut store = Store::new(folder.path("deep/data"));
    assert_eq!(store.resume(Kind::Peg, &settings()), fresh(CLASSIC));
    assert_eq!((store.settings().game, store.records().newest(CLASSIC)), (Kind::Peg, None));
    assert_eq!((folder.listing().as_str(), store.take_notices()), ("", vec![]));
    save(&mut store, &fresh(CROSS));
    assert_eq!(folder.load("deep/data/peg.save"), fresh(CROSS));
}

#[test]
fn an_ended_game_is_filed_once_and_followed_by_a_fresh_board() {
    let folder = Folder::new();
    let ended = cross("Eva", CROSS_SOLVED, 0, 1234);
    let mut store = folder.store();
    for _ in 0..2 {
        save(&mut store, &ended);
    }
    assert_eq!(folder.listing(), "games peg.save records.dat");
    assert_eq!((folder.open().1, folder.record_holders().as_str()), (fresh(CROSS), "Eva"));
    assert_eq!(folder.past_games(), [ended]);
}

/// If it changed, the next release would file the last game of this one a second time.
#[test]
fn the_name_of_a_past_game_is_stable_and_free_of_the_players_text() {
    let folder = Folder::new();
    save(&mut folder.store(), &cross("../../x", CROSS_SOLVED, 0, 1234));
    assert_eq!(folder.latest_past_file(), folder.path("games/20261225-153000-peg-f76f6393.save"));
}

#[test]
fn a_crash_at_any_step_of_filing_is_made_good_by_whoever_comes_next() {
    let ended = cross("Eva", CROSS_SOLVED, 9, 1234);
    let other = cross("Luz", "d5-d7 d3-d5", 20, 1);
    let newcomers: [&dyn Fn(&Folder); 3] =
        [&|folder| drop(folder.open()), &|folder| drop(folder.store().records()), &|folder| {
            save(&mut folder.store(), &other)
        }];
    for (newcomer, has_record) in newcomers.iter().flat_map(|newcomer| [(newcomer, false), (newcomer, true)]) {
        let folder = Folder::new();
        save(&mut folder.store(), &cross("Ana", CROSS_SOLVED, 0, 1000));
        let records_before = folder.read("records.dat");
        save(&mut folder.store(), &ended);
        fs::remove_file(folder.latest_past_file()).unwrap();
        if !has_record {
            folder.write("records.dat", &records_before);
        }
        // The write that was cut short.
        folder.write(if has_record { "games/.solitaire.tmp" } else { ".solitaire.tmp" }, &encode(&ended)[..20]);

        newcomer(&folder);
        fs::remove_file(folder.path("peg.save")).unwrap();
        assert_eq!((folder.past_games().len(), folder.listing().as_str()), (2, "games records.dat"));
        assert_eq!(
            (folder.record_holders().as_str(), fs::read_dir(folder.path("games")).unwrap().count()),
            ("Ana Eva", 2)
        );
    }
}

#[test]
fn renaming_an_ended_game_renames_its_record_and_its_file() {
    let folder = Folder::new();
    let mut ended = cross("Eva", CROSS_SOLVED, 0, 1234);
    let mut store = folder.store();
    save(&mut store, &ended);
    ended.set_player(name("Eva Luna"));
    save(&mut store, &ended);
    assert_eq!((folder.record_holders().as_str(), folder.past_games()), ("Eva Luna", vec![ended]));
}

#[test]
fn restarting_or_changing_level_leaves_nothing_behind() {
    let folder = Folder::new();
    let (mut store, _) = folder.open();
    for level in [CROSS, CLASSIC] {
        let mut abandoned = cross("Ana", "d5-f5 d3-d5", 0, 9000);
        abandoned.undo().unwrap();
        save(&mut store, &abandoned);
        save(&mut store, &settings().new_game(level));
        assert_eq!((folder.open().1, folder.listing().as_str()), (fresh(level), "peg.save"));
    }
}

#[test]
fn every_ended_game_is_kept_but_only_ten_ranked_ones_are_records() {
    let folder = Folder::new();
    let mut store = folder.store();
    for number in 0..11 {
        // The system's clock goes backwards meanwhile.
        save(&mut store, &cross(&number.to_string(), CROSS_SOLVED, -number, 70));
    }
    save(&mut store, &practice(cross("practice", CROSS_SOLVED, 5, 1)));
    assert_eq!(folder.record_holders(), "0 1 2 3 4 5 6 7 8 9");
    assert_eq!(players(&folder.past_games().iter().collect::<Vec<_>>()), "practice 0 1 2 3 4 5 6 7 8 9 10");
}

#[test]
fn each_choice_is_remembered_by_itself() {
    let folder = Folder::new();
    for only in 0..4 {
        let mut chosen = settings();
        chosen.sound = only == 0;
        chosen.reduced_motion = only == 1;
        chosen.optional_capture = only == 2;
        chosen.mark_jumps = only == 3;
        folder.store().save_settings(&chosen).unwrap();
        assert_eq!(folder.store().settings(), chosen);
    }
}
