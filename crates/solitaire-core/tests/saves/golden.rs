//! Files of formats 1 and 3, which every later release must read. They were written by another encoder; never regenerate
//! them.

use std::fs;
use std::time::Duration;

use solitaire_core::checkers::{self, CaptureRule};
use solitaire_core::format::save;
use solitaire_core::store::Store;
use solitaire_core::{Game, Kind, Language, Lesson, Level, Settings, Setup};

use crate::scripted::*;

pub const SAVES: [&[u8]; 4] = [PEG[0], PEG[1], CHECKERS[0], CHECKERS[1]];
pub const RECORDS: Versions = [include_bytes!("golden/1/records.dat"), include_bytes!("golden/3/records.dat")];
pub const SETTINGS: Versions = [include_bytes!("golden/1/settings.dat"), include_bytes!("golden/3/settings.dat")];
const PEG: Versions = [include_bytes!("golden/1/peg.save"), include_bytes!("golden/3/peg.save")];
const CHECKERS: Versions = [include_bytes!("golden/1/checkers.save"), include_bytes!("golden/3/checkers.save")];

/// The same content in an older format, and in the one that is written.
pub type Versions = [&'static [u8]; 2];

pub fn assert_is_saved_as(game: &Game, files: Versions) {
    for file in files {
        assert_eq!(save::decode(file).as_ref(), Ok(game));
    }
    assert_eq!(save::encode(game), files[1]);
}

/// Checks that a store reads either of `files`, under `name`, as `wanted`, and that `write` makes the newer.
fn assert_is_stored_as<T>(wanted: &T, name: &str, files: Versions, read: fn(&mut Store) -> T, write: fn(&mut Store, &T))
where
    T: PartialEq + std::fmt::Debug,
{
    for bytes in files {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
        assert_eq!(&read(&mut Store::new(folder.path().to_owned())), wanted);
    }
    let folder = tempfile::tempdir().unwrap();
    write(&mut Store::new(folder.path().to_owned()), wanted);
    assert_eq!(fs::read(folder.path().join(name)).unwrap(), files[1]);
}

#[test]
fn a_ranked_peg_game_after_an_undo() {
    let mut game = cross("Ana", "d5-f5 d3-d5", 0, 5200);
    game.undo().unwrap();
    assert_is_saved_as(&game, PEG);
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
    assert_is_saved_as(&game, CHECKERS);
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
