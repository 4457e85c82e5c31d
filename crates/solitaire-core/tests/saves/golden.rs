//! Files of format 1, which every later release must read. They were written by another encoder; never regenerate them.

use std::fs;
use std::time::Duration;

use solitaire_core::checkers::{self, CaptureRule};
use solitaire_core::format::save;
use solitaire_core::store::Store;
use solitaire_core::{Game, Kind, Language, Lesson, Level, Settings, Setup};

use crate::scripted::*;

pub const SAVES: [&[u8]; 2] = [include_bytes!("golden/peg.save"), include_bytes!("golden/checkers.save")];
pub const RECORDS: &[u8] = include_bytes!("golden/records.dat");
pub const SETTINGS: &[u8] = include_bytes!("golden/settings.dat");

const CHECKERS_WON: &str = "c2-b3 a6-b5 e2-d3 f6-g5 b1-c2 b6-a5 b3-c4 a5-b4 c4xa6 g6-f5 f2-e3 b4-c3 d2xb4 c7-b6 b4-a5 \
    e6-d5 a5xc7 f7-g6 c7xe5xc5 e7-d6 c5xc7xe7 f5-e4 e7xc5 b7-c6 c5xc7 g5-f4 e3xg5 e4-f3 g2xe4 g7-f6 g5xe7 a7-b6 c7xa5 \
    g6-f5 e4xg6";

pub fn assert_is_saved_as(game: &Game, file: &[u8]) {
    assert_eq!(save::decode(file).as_ref(), Ok(game));
    assert_eq!(save::encode(game), file);
}

/// Checks that a store reads `bytes` in `file` as `wanted`, and that `write` makes the same file.
fn assert_is_stored_as<T>(wanted: &T, file: &str, bytes: &[u8], read: fn(&mut Store) -> T, write: fn(&mut Store, &T))
where
    T: PartialEq + std::fmt::Debug,
{
    let old = tempfile::tempdir().unwrap();
    let new = tempfile::tempdir().unwrap();
    fs::write(old.path().join(file), bytes).unwrap();
    assert_eq!(&read(&mut Store::new(old.path().to_owned())), wanted);
    write(&mut Store::new(new.path().to_owned()), wanted);
    assert_eq!(fs::read(new.path().join(file)).unwrap(), bytes);
}

#[test]
fn a_ranked_peg_game_after_an_undo() {
    let mut game = cross("Ana", "d5-f5 d3-d5", 0, 5200);
    game.undo().unwrap();
    assert_is_saved_as(&game, SAVES[0]);
}

#[test]
fn checkers_practice_from_a_set_up_with_moves_to_redo() {
    let start: checkers::Position = "B:Wc1,Kg1:Bb2,d2,b4,d4,a7,Kg7".parse().unwrap();
    let setup = Setup::checkers(checkers::Level::Easy, start.with_rule(CaptureRule::Optional));
    let mut game = practice(Game::new(setup, name("Begoña Núñez")));
    play_at(&mut game, "g7-g6", time(0) + Duration::from_millis(250));
    game.spend(Duration::from_secs(70));
    play_at(&mut game, "c1xe3xc5 a7-b6 c5xa7 g6-f6", time(70));
    game.undo().unwrap();
    assert_is_saved_as(&game, SAVES[1]);
}

#[test]
fn records_of_both_games() {
    let games = vec![
        cross("Eva", CROSS_THREE_LEFT, 0, 900),
        after(fresh(HARD), CHECKERS_WON),
        cross("Ana", CROSS_SOLVED, 60, 4000),
    ];
    let read = |store: &mut Store| {
        let records = store.records();
        [records.top(CROSS)[1], records.top(HARD)[0], records.newest(CROSS).unwrap()].map(Game::clone).to_vec()
    };
    assert_is_stored_as(&games, "records.dat", RECORDS, read, |store, games| {
        for game in games {
            store.save(game).unwrap();
        }
    });
}

#[test]
fn settings() {
    let mut settings = Settings::new(name("Begoña Núñez"));
    settings.game = Kind::Checkers;
    settings.language = Some(Language::Spanish);
    settings.sound = false;
    settings.reduced_motion = true;
    settings.mark_jumps = true;
    settings.set_level(CROSS);
    settings.set_level(Level::Checkers(checkers::Level::Easy));
    settings.learn(Lesson::MustCapture);
    settings.learn(Lesson::King);
    assert_is_stored_as(&settings, "settings.dat", SETTINGS, Store::settings, |store, settings| {
        store.save_settings(settings).unwrap();
    });
}
