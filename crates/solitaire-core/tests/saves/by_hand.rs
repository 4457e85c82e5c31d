//! Saves assembled byte by byte from `docs/formats.md`, which may say what no game would.

use solitaire_core::coach;
use solitaire_core::format::save::{self, Error};

use crate::scripted::*;

/// Header and payload, with their checksum.
pub fn sealed(bytes: &[u8]) -> Vec<u8> {
    [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat()
}

fn number(value: u64) -> Vec<u8> {
    if value < 251 { vec![value as u8] } else { [&[253], &value.to_le_bytes()[..]].concat() }
}

fn text(text: &str) -> Vec<u8> {
    [&number(text.len() as u64), text.as_bytes()].concat()
}

/// A time that is present, at or after 1970 and not west of Greenwich.
fn some_time(seconds: u64, east: u32) -> Vec<u8> {
    [&[1], &number(2 * seconds)[..], &[252], &(2 * east).to_le_bytes()].concat()
}

fn pegs(bits: u64) -> Vec<u8> {
    [vec![0], number(bits), vec![0]].concat()
}

fn checkers(level: &str, red: u64, black: u64) -> Vec<u8> {
    [vec![1], text(level), number(red), number(black), vec![0, 0, 0]].concat()
}

const HEADER: usize = 0;
const START: usize = 1;
const MOVES: usize = 2;
const UNDONE: usize = 3;
const PLAYER: usize = 4;
const STARTED: usize = 6;
const ENDED: usize = 7;
const FLAGS: usize = 9;

/// Loads a fresh game of the cross with some of its fields replaced.
fn load_with(changes: &[(usize, Vec<u8>)]) -> Result<solitaire_core::Game, Error> {
    let mut fields = vec![vec![0]; 10];
    fields[HEADER] = b"\x89SYDG\x01\0".to_vec();
    fields[START] = pegs(0x081c_0808_0000);
    fields[PLAYER] = text("Ana");
    fields[FLAGS] = vec![0, 1, 0];
    for (field, bytes) in changes {
        fields[*field].clone_from(bytes);
    }
    save::decode(&sealed(&fields.concat()))
}

#[test]
fn the_documented_bytes_load() {
    assert_eq!(load_with(&[]), Ok(fresh(CROSS)));
    let game = load_with(&[(MOVES, vec![1, 35, 37, 37]), (STARTED, some_time(60, 3600))]).unwrap();
    assert_eq!(written(game.moves()), "d5-f5");
    assert_eq!(game.started().unwrap().to_rfc3339(), "1970-01-01T01:01:00+01:00");
}

#[test]
fn a_puzzle_keeps_its_seed_and_is_no_level() {
    let puzzle = coach::puzzle(42, 6).unwrap();
    let pegs = puzzle.start().occupied().map(|peg| 1 << (8 * peg.rank() + peg.file())).sum();
    let load = |seed| load_with(&[(START, [vec![0], number(pegs), vec![1, seed]].concat()), (FLAGS, vec![0, 0, 0])]);
    let setup = load(42).unwrap().setup();
    assert_eq!((setup, setup.puzzle_seed(), setup.level()), (puzzle, Some(42), None));
    assert_eq!(load(43).unwrap_err().code(), "inconsistent");
}

#[test]
fn a_whole_file_that_says_the_impossible_is_refused() {
    let unranked = (FLAGS, vec![0, 0, 0]);
    let double = (START, checkers("hard", 1, 1 << 9 | 1 << 27 | 1 << 48));
    assert!(load_with(&[double.clone(), (MOVES, vec![1, 0, 18, 36]), unranked.clone()]).is_ok());
    for (changes, cause) in [
        (vec![(HEADER, b"\x89SYDG\0\0".to_vec())], "no format version"),
        (vec![(HEADER, b"\x89SYDS\x01\0".to_vec())], "another kind of data"),
        (vec![(HEADER, b"\x89PNGG\x01\0".to_vec())], "does not begin as a save"),
        (vec![(FLAGS, vec![0, 1, 0, 0])], "cannot be decoded"),
        (vec![(FLAGS, vec![0, 2, 0])], "cannot be decoded"),
        (vec![(MOVES, number(u64::MAX))], "cannot be decoded"),
        (vec![(PLAYER, number(1 << 40))], "cannot be decoded"),
        (vec![(START, pegs(0))], "starting position"),
        (vec![(START, pegs(1))], "starting position"),
        (vec![(START, checkers("hard", 1 << 7, 1 << 48))], "starting position"),
        (vec![(START, checkers("hard", 1 << 20, 1 << 20))], "starting position"),
        (vec![(START, checkers("classic", 1, 1 << 48))], "name"),
        (vec![(PLAYER, text(&"a".repeat(41)))], "name"),
        (vec![(MOVES, vec![1, 35, 36, 36])], "illegal move"),
        (vec![(MOVES, vec![1, 255, 255, 255])], "illegal move"),
        (vec![(UNDONE, vec![1, 35, 36, 36]), (FLAGS, vec![1, 0, 0])], "illegal move"),
        (vec![double, (MOVES, vec![1, 0, 36, 36]), unranked], "illegal move"),
        (vec![(STARTED, some_time(8_000_000_000_000, 0))], "impossible date"),
        (vec![(STARTED, some_time(0, 86_400))], "impossible date"),
    ] {
        let error = load_with(&changes).unwrap_err();
        assert!(error.code() == "damaged" && error.to_string().contains(cause), "{changes:?}: {error}");
    }
}

#[test]
fn a_file_that_contradicts_its_moves_is_inconsistent() {
    for change in [
        (ENDED, some_time(60, 0)),
        (FLAGS, vec![1, 1, 0]),
        (START, pegs(0x081c_0800_0000)),
        (UNDONE, vec![1, 35, 37, 37]),
    ] {
        assert_eq!(load_with(&[change]).unwrap_err().code(), "inconsistent");
    }
}

#[test]
fn a_later_format_is_named_whatever_it_holds() {
    let error = save::decode(&sealed(b"\x89SYDX\x02\x01anything")).unwrap_err();
    assert_eq!((error.code(), &error), ("newer-version", &Error::NewerVersion(258)));
}
