//! The files in `data/`: games as people type them.

use std::path::PathBuf;
use std::{env, fs};

use solitaire_core::{Level, Setup};

use crate::{only_game, summary};

fn bytes(folder: &str, file: &str) -> Vec<u8> {
    let data = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("tests/texts/data");
    fs::read(data.join(folder).join(file)).unwrap()
}

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

/// Each typed sample's name and bytes, and the moves or the error that it must give.
pub fn all() -> Vec<(&'static str, Vec<u8>, &'static str)> {
    let sample = |[file, error, moves]: [_; 3]| (file, bytes("texts", file), if error == "-" { moves } else { error });
    rows(include_str!("data/texts.tsv")).map(sample).collect()
}

/// The texts in the styles of other programs, each with its row of the table.
pub fn outside() -> impl Iterator<Item = (Vec<u8>, [&'static str; 4])> {
    rows(include_str!("data/outside.tsv")).map(|row| (bytes("outside", row[0]), row))
}

#[test]
fn each_outside_text_gives_its_start_and_moves_or_names_its_fault() {
    assert_eq!(outside().count(), 40);
    for (bytes, [file, expect, start, moves_or_word]) in outside() {
        let read = only_game(bytes);
        if expect == "refused" {
            let error = read.unwrap_err();
            assert!(error.to_string().contains(moves_or_word), "{file}: {error}");
            continue;
        }
        let game = read.unwrap_or_else(|error| panic!("{file}: {error}"));
        let standard = Setup::standard(Level::default_for(game.kind())).start();
        assert_eq!(game.setup().start(), if start == "-" { standard } else { start.parse().unwrap() }, "{file}");
        assert_eq!(summary(Ok(game)), moves_or_word, "{file}");
    }
}

#[test]
fn each_sample_gives_its_moves_or_its_error() {
    assert_eq!(all().len(), 21);
    for (file, bytes, expected) in all() {
        assert_eq!(summary(only_game(bytes)), expected, "{file}");
    }
}

#[test]
fn a_name_survives_each_encoding() {
    for (file, bytes, _) in all().into_iter().filter(|(file, ..)| file.contains("1252") || file.contains("utf-16")) {
        assert_eq!(only_game(bytes).unwrap().player().as_str(), "Begoña Núñez", "{file}");
    }
}
