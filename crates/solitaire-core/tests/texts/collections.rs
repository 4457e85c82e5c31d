//! Files of many games, which are read a part at a time.

use std::io::{self, Read};
use std::path::Path;

use solitaire_core::format::{self, Cause, Syntax};
use solitaire_core::{Game, Kind};

use crate::{games, summary, utf16};

/// Enough bytes for the reader to come back for more several times.
const LARGE: usize = 600_000;

#[test]
fn a_large_file_reads_as_its_games_do_alone() {
    let pdn = "[White \"Begoña\"]\r\n\r\n1. b2-c3 {sólido} b6-c5 *\r\n[White \"x\"]\r\nd2-d9 *\r\n";
    let json = "{\"game\":\"checkers\",\"player\":\"Begoña\",\"moves\":[\"b2-c3\"]}\r\n\r\n\r\n\r\n{\"game\":\r\n";
    for pair in [pdn, json] {
        let count = LARGE / pair.len();
        let text = pair.repeat(count);
        let windows = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        for bytes in [text.clone().into_bytes(), windows, utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)] {
            let read = games(bytes);
            assert_eq!(read.len(), 2 * count);
            for (index, both) in read.chunks(2).enumerate() {
                assert_eq!((&both[0], read[0].as_ref().unwrap().player().as_str()), (&read[0], "Begoña"));
                assert_eq!(both[1].as_ref().unwrap_err().line, Some(5 * index + 5));
            }
        }
    }
}

#[test]
fn the_encoding_is_told_however_late_it_shows() {
    for padding in [65_526, 65_527, 65_528, LARGE] {
        let text = format!("{}[White \"ñu\"] d2-d4", " ".repeat(padding));
        for bytes in [text.as_bytes(), &encoding_rs::WINDOWS_1252.encode(&text).0] {
            assert_eq!(format::read_one(bytes).unwrap().player().as_str(), "ñu", "{padding}");
        }
    }
}

#[test]
fn a_game_is_given_before_the_rest_of_its_source_is_read() {
    let text = "d2-d4 *\n".repeat(LARGE);
    let mut source = text.as_bytes();
    let first = format::read_from(&mut source, Path::new("-")).unwrap().next().unwrap();
    assert_eq!(summary(first), "d2-d4");
    assert!(text.len() - source.len() < LARGE);
}

#[test]
fn a_source_that_fails_or_never_ends_gives_an_error() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let last = |source: &mut dyn Read| summary(format::read_from(source, Path::new("-")).unwrap().last().unwrap());
    assert_eq!(last(&mut "d2-d4 *\n".repeat(LARGE / 8).as_bytes().chain(Failing)), "io");
    assert_eq!(last(&mut io::repeat(b' ')), "too-large");
}

#[test]
fn one_game_is_read_only_from_a_text_of_one() {
    assert_eq!("d2-d4 d5-d3".parse::<Game>().unwrap().moves().len(), 2);
    assert_eq!("d2-d4 * d6-d4 *".parse::<Game>().unwrap_err().cause, Cause::Syntax(Syntax::SeveralGames));
}

#[test]
fn a_slip_in_the_first_move_is_judged_by_the_game_that_was_meant() {
    let texts = [
        ("1. d2-d3 e6-d5 2. b2-c3", Kind::Checkers),
        ("1. d2-d4 e6-d5 2. b2-c3", Kind::Checkers),
        ("1. b2-c3 *\n1. d2-d3 *", Kind::Checkers),
        ("1. d2-d3 *\n1. b2-c3 *", Kind::Checkers),
        ("[GameType \"49,W,7,7,A0,0\"] 1. d2-d3", Kind::Checkers),
        ("1. d2-e4 2. d5-d3", Kind::Peg),
        ("1. b2-c3 *\n1. d2-d3 2. d5-d3 *", Kind::Peg),
    ];
    for (text, kind) in texts {
        let error = games(text).into_iter().find_map(Result::err).unwrap();
        let Cause::Refused(refused) = error.cause else { panic!("{text}: {error}") };
        assert_eq!((refused.game.kind(), refused.ply()), (kind, 1), "{text}");
    }
}
