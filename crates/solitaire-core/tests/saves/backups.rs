//! A backup gives back all that it was given, and damage to it costs only the part that is hit.

use solitaire_core::format::save::{self, Backup, Error, Part};
use solitaire_core::format::{self, FileKind};

use crate::by_hand::sealed;
use crate::scripted::*;

fn backup() -> Backup {
    let mut backup = Backup::default();
    backup.settings = Some(solitaire_core::Settings::new(name("Ana")));
    backup.progress.finish_step("three");
    backup.current = vec![cross("Ana", "d5-f5 d3-d5", 50, 70), after(fresh(HARD), "c2-d3")];
    backup.past = (0..3).map(|start| cross("Eva", CROSS_SOLVED, start, 70)).collect();
    backup.kept.insert("draft/peg".into(), "o".repeat(300));
    backup
}

fn decode(bytes: &[u8]) -> Result<Backup, Error> {
    Backup::decode(bytes).unwrap()
}

fn parts_in(backup: &Backup) -> usize {
    let singles = [backup.settings.is_some(), !backup.progress.is_empty()];
    backup.current.len() + backup.past.len() + backup.kept.len() + singles.into_iter().filter(|&is| is).count()
}

fn parts_left_out(backup: &Backup) -> Vec<Part> {
    backup.left_out.iter().map(|left_out| left_out.part).collect()
}

#[test]
fn a_backup_comes_back_whole() {
    assert_eq!(decode(&backup().encode().unwrap()), Ok(backup()));
}

#[test]
fn any_damaged_byte_costs_one_part_at_most_and_is_told() {
    let whole = backup();
    let file = whole.encode().unwrap();
    // The first five bytes say that it is a backup.
    for place in 5..file.len() {
        let mut damaged = file.clone();
        damaged[place] ^= 0x10;
        let read = decode(&damaged).unwrap();
        assert!(parts_in(&read) + 1 >= parts_in(&whole) && !read.left_out.is_empty(), "byte {place}");
        let games = [whole.current.clone(), whole.past.clone()].concat();
        assert!(read.current.iter().chain(&read.past).all(|game| games.contains(game)), "byte {place}");
    }
}

#[test]
fn a_damaged_game_is_named_whether_or_not_the_backups_own_checksum_shows_it() {
    let whole = backup();
    let mut file = whole.encode().unwrap();
    let game = save::encode(&whole.past[1]);
    let place = file.windows(game.len()).position(|bytes| bytes == game).unwrap();
    file[place + 20] ^= 1;
    for file in [sealed(&file[..file.len() - 4]), file] {
        let read = decode(&file).unwrap();
        assert_eq!(parts_left_out(&read), [Part::Game]);
        assert_eq!(
            (read.current, read.past),
            (whole.current.clone(), vec![whole.past[0].clone(), whole.past[2].clone()])
        );
    }
}

#[test]
fn a_backup_that_is_cut_short_gives_what_came_before_and_says_so() {
    let file = backup().encode().unwrap();
    let mut parts = 0;
    for length in 5..file.len() {
        match decode(&file[..length]) {
            Ok(read) => {
                assert!(parts_in(&read) >= parts && !read.left_out.is_empty(), "cut at {length}");
                parts = parts_in(&read);
            }
            Err(error) => assert_eq!((error.code(), parts), ("damaged", 0)),
        }
    }
    assert_eq!(parts, parts_in(&backup()));
}

#[test]
fn a_key_that_is_no_plain_name_is_not_written() {
    let mut backup = backup();
    backup.kept.insert("../settings".into(), String::new());
    assert_eq!(backup.encode().unwrap_err().code(), "damaged");
}

#[test]
fn a_backup_of_more_than_64_mebibytes_opens_and_one_above_the_limit_is_not_written() {
    let mut backup = Backup::default();
    backup.kept.insert("large".into(), "x".repeat(65 << 20));
    assert!(decode(&backup.encode().unwrap()).unwrap() == backup);
    backup.kept.insert("large".into(), "x".repeat(Backup::SIZE_LIMIT));
    assert_eq!(backup.encode().err(), Some(Error::TooLarge));
}

#[test]
fn the_reader_of_any_file_gives_a_backups_games_and_names_its_damage() {
    let mut backup = backup();
    backup.kept.insert("large".into(), "x".repeat(2 << 20));
    let mut file = backup.encode().unwrap();
    let games = format::read_from(&file[..], "my.backup".as_ref()).unwrap();
    assert_eq!(games.file_kind(), FileKind::Backup);
    assert_eq!(games.collect::<Result<Vec<_>, _>>(), Ok([backup.current, backup.past].concat()));

    file[40] ^= 1;
    let codes: Vec<_> = format::read(&file).map(|game| game.err().map(|error| error.code())).collect();
    assert_eq!(codes, [Some("damaged"), None, None, None, None]);
}
