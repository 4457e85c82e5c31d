//! The ways in which people write the same game.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use solitaire_core::format::MoveList;
use solitaire_core::{Game, Kind, Level, Name, Setup, Square, peg};

use crate::{assert_all_give, games, only_game, seeded, summary, utf16};

const TITLES: &[&str] = &[
    "",
    "Mi solución",
    "Game 1: peg solitaire, 33 holes (1-33)",
    "# Damas 7x7 v2",
    "[My best game]",
    "2026-05-17",
    "25-12-2026",
    "12-17-2026",
    "25-12-26",
    "The d4-vacancy problem",
    "25/12/2026 10:17",
    "10:30",
    "7x7",
    "example",
    "Ex. 1",
    "e-mail from Ana",
    "*** 1. A fine game! ***",
    "-----",
    "A4",
    "*****\n*****\n*****\n*****\n*****",
    "3 of 5",
    "1 to 33",
    "p. 5-7",
    "5/17/26",
    "31 jumps, 18 moves",
    "Level: easy",
];
const SIGNS: &[&str] = &["-", "–", "×", ":", "*", "->", "→", " - ", " -> ", " → ", " * ", " : ", "\u{a0}–\u{a0}", " "];
const SEPARATORS: &[&str] =
    &[" ", ",", ", ", ";", " ; ", " >> ", ">>", "\t", "\n", "\n\n", ",\n", " {so} ", "!? ", " $1 "];
const NUMBERS: &[&str] = &["", "#. ", "#.", "#... ", "#) ", "#)", "#: ", "#.- "];

fn cell_name(style: usize, cell: Square) -> String {
    let before = |hole: &Square| (6 - hole.rank(), hole.file()) < (6 - cell.rank(), cell.file());
    let index = peg::HOLES.filter(before).count();
    match style {
        0 => cell.to_string(),
        1 => cell.to_string().to_uppercase(),
        2 => (index + 1).to_string(),
        3 => index.to_string(),
        4 => format!("{}{}", cell.file() + 1, cell.rank() + 1),
        _ => "abcdefghijklmnopxPONMLKJIHGFEDCBA"[index..=index].to_owned(),
    }
}

fn random_game(kind: Kind, choices: &[Index]) -> Game {
    let mut game = Game::new(Setup::standard(Level::default_for(kind)), Name::default());
    for choice in choices {
        let legal = game.legal_moves();
        if !legal.is_empty() {
            game.play(*choice.get(&legal), Default::default()).unwrap();
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_mix_of_habits_reads_as_the_game_that_was_meant(
        (kind, style) in prop_oneof![(Just(Kind::Peg), 0..6usize), (Just(Kind::Checkers), 0..2usize)],
        choices in prop::collection::vec(any::<Index>(), 1..70),
        (title, sign, separator, number) in (select(TITLES), select(SIGNS), select(SEPARATORS), select(NUMBERS)),
        (line_end, encoding) in (select(&["\n", "\r\n", "\r"]), 0..5),
        (chains, bare, ending) in (any::<bool>(), 0..8, select(&["", "\n", " *", "\n*\n", "."])),
    ) {
        let sign = match (bare, style) {
            (0, 0 | 1 | 4 | 5) => "",
            (1, 0..=4) => "x",
            _ => sign,
        };
        let game = random_game(kind, &choices);
        let mut text = format!("{title}\n");
        let mut last = None;
        for (index, played) in game.moves().iter().enumerate() {
            let mut cells: Vec<String> = played.path().map(|cell| cell_name(style, cell)).collect();
            if chains && kind == Kind::Peg && last == Some(played.from()) {
                cells[0].clear();
            } else {
                text += if index > 0 { separator } else { "" };
                text += &number.replace('#', &(index + 1).to_string());
            }
            text += &cells.join(sign);
            last = Some(played.to());
        }
        let text = (text + ending).replace('\n', line_end);
        let bytes = match (encoding, encoding_rs::WINDOWS_1252.encode(&text)) {
            (0, _) => format!("\u{feff}{text}").into_bytes(),
            (1, _) => utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            (2, _) => utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            (3, (bytes, _, false)) => bytes.into_owned(),
            _ => text.clone().into_bytes(),
        };
        prop_assert_eq!(summary(only_game(bytes)), summary(Ok(game)), "{}", text);
    }
}

#[test]
fn parentheses_may_hold_moves_or_their_numbers() {
    assert_all_give("d2-d4 d5-d3", &["(d2-d4) (d5-d3)", "(1) d2-d4 (2) d5-d3", "((29-17) 10-24)", "(4244 4543)"]);
    assert_all_give("d2-d4", &["[Event \"?\"]\nd2-d4 (d6-d4 {:)} (b4-d4 % )\n)) *", "[Event \"?\"] (d6-d4) d2-d4"]);
}

#[test]
fn the_sign_carries_no_meaning() {
    let start = "[FEN \"W:Wc1:Bb2,b4,g7\"]";
    let texts = ["c1-a3-c5", "c1a3c5", "c1 a3 c5", "C1XA3XC5", "c1-c5", "c1 c5"].map(|text| format!("{start}{text}"));
    assert_all_give("c1xa3xc5", &texts.each_ref().map(String::as_str));
}

#[test]
fn tags_are_read_as_they_are_typed() {
    let cross =
        ["[level \"Cross\"]", "[ Level  \"cross\" ]", "[Level cross]", "[Level “cross”]", "Title [Level \"cross\"]"];
    assert_all_give("d5-b5", &cross.map(|tag| format!("{tag}\nd5-b5")).each_ref().map(String::as_str));
    let name = |tag: &str| only_game(format!("{tag} d2-d4")).unwrap().player().as_str().to_owned();
    assert_eq!(name(r#"[White "Ana "la Rápida" B"]"#), "Ana \"la Rápida\" B");
    assert_eq!(name(r#"[White "C:\games \"x\"] \\"]"#), r#"C:\games "x"] \"#);
}

#[test]
fn tags_alone_are_a_game_without_moves() {
    assert_all_give("", &["[Variant \"peg\"]", "[Variant \"checkers-7x7\"]\n\n*\n", "[Level \"easy\"] * {to come}"]);
}

#[test]
fn games_follow_each_other_and_a_bad_one_hides_none() {
    let text = "d2-d4 *\nb2-c3 oops b6-a5 *\n[Variant \"peg\"]\nd2-d4 (d6-d4\n[Level \"cross\"]\nd5-b5\n\
        \u{feff}[FEN \"W:Wc3:Bd4\"] c3xe5 1-0 *\n[FEN \"W:Wz9:B\"] a1-b2 *\nAnother\n5-17 *\n{the end}\n";
    let read: Vec<String> = games(text).into_iter().map(summary).collect();
    assert_eq!(read, ["d2-d4", "syntax", "syntax", "d5-b5", "c3xe5", "bad-position", "d6-d4"]);
}

#[test]
fn a_numbering_is_found_in_mid_game_only_where_one_fits() {
    let game = only_game("d6-d4").unwrap();
    let first = |list: &MoveList, text| list.followed_by(text).next_move(&game).map(|read| read.unwrap().to_string());
    for text in ["8-10", "7-9", "25-45", "h-j"] {
        assert_eq!(first(&MoveList::default(), text).unwrap(), "b5-d5");
    }
    assert_eq!(first(&MoveList::default(), "1-2").unwrap_err().code(), "occupied");

    let game = only_game("d6-d4 b5-d5").unwrap();
    let fresh = only_game("[Variant \"peg\"]").unwrap();
    let mut from_one = MoveList::default().followed_by("5-17");
    assert_eq!(MoveList::default().followed_by("22-8").next_move(&game).unwrap_err().code(), "ambiguous");
    from_one.next_move(&fresh).unwrap();
    assert_eq!(from_one.followed_by("22-8").next_move(&game).unwrap().unwrap().to_string(), "b3-b5");
    assert_eq!(from_one.followed_by("46-44").next_move(&fresh).unwrap().unwrap().to_string(), "d6-d4");
}
