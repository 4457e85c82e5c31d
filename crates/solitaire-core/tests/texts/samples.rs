//! The files in `data/`: games as people type them.

use std::path::PathBuf;
use std::{env, fs};

use crate::{only_game, summary};

/// Each sample's name and bytes, and the moves or the error that it must give.
pub fn all() -> Vec<(&'static str, Vec<u8>, &'static str)> {
    let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("tests/texts/data/texts");
    let sample = |row: &'static str| {
        let [file, error, moves] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {row}") };
        (file, fs::read(folder.join(file)).unwrap(), if error == "-" { moves } else { error })
    };
    include_str!("data/texts.tsv").lines().skip(1).map(sample).collect()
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
