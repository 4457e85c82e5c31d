//! What is refused, and how the refusal says where and why.

use std::io::{self, Read};
use std::path::Path;

use solitaire_core::format::{Cause, Input, Limit, MoveList, Syntax};

use crate::{assert_all_give, games, only_game, summary, utf16};

#[test]
fn nothing_among_the_moves_is_skipped() {
    let words = ["oops", "17", "d5", "-", "d5-", "}", "$", "5-17", "#", "\0", "* x"];
    for word in words {
        let error = only_game(format!("Title\r\n\rd2-d4\n{word}\nf3-d3")).unwrap_err();
        assert_eq!((error.code(), error.line), ("syntax", Some(4)), "{word:?}");
    }
    assert_all_give(
        "syntax",
        &["d2-d4 oops d5-d3", "d2-d4 d5\nd5-d3", "5-17 b5-d5", "e-x or h-j", "[Level \"cross\"]\nhello"],
    );
}

#[test]
fn a_text_without_a_move_is_no_game() {
    for text in ["", " \n", "\u{feff}", "Just a title", "*", "{d2-d4}", "% d2-d4", "[Event \"?\"]", "[Event \"?\"] *"] {
        assert_eq!(only_game(text).unwrap_err().cause, Cause::Syntax(Syntax::NoMoves), "{text:?}");
    }
}

#[test]
fn a_table_of_numbers_that_are_no_jumps_is_named_so() {
    let error = only_game("from,to\n5,18\n8,11").unwrap_err();
    assert_eq!((error.cause, error.line), (Cause::Syntax(Syntax::UnknownNumbering("5,18".to_owned())), Some(2)));
}

#[test]
fn what_is_never_closed_is_blamed_where_it_opens() {
    for (text, what) in
        [("\nd2-d4 {a\nb", "comment"), ("[A \"\"]\nd2-d4 (a\nb", "variation"), ("\n[White \"Ana]\nd2-d4", "tag")]
    {
        let error = only_game(text).unwrap_err();
        assert_eq!((error.cause, error.line), (Cause::Syntax(Syntax::Unclosed(what)), Some(2)));
    }
}

#[test]
fn a_wrong_first_move_is_no_title() {
    assert_all_give("off-board", &["d2-d9\nd2-d4", "z1-z3\nd2-d4", "d2d10", "5-17 8-34", "46-44 28-26", "e-x q-j"]);
    assert_all_give(
        "syntax",
        &["5-18\n5-17", "Move 1: 5-18\n5-17", "5-18 5-17 8-10", "a-c\ne-x", "[Level \"cross\"] 5-17"],
    );
    assert_all_give("no-piece", &["c3-d4"]);
    for slip in ["1. c2-d", "dd2-d4", "1. d2-4", "2-d4", "[Variant \"peg\"] 1. D2->D"] {
        let error = only_game(format!("{slip}\n2. d2-d4")).unwrap_err();
        assert_eq!((error.code(), error.line), ("syntax", Some(1)), "{slip}");
    }
}

#[test]
fn a_refused_move_comes_with_its_place_and_the_nearest_legal_ones() {
    let error = only_game("d6-d4 b5-d5 c7-c5\ne7 → c7 → c5").unwrap_err();
    let Cause::Refused(refused) = &error.cause else { panic!("{error}") };
    assert_eq!((error.code(), error.line, refused.ply(), refused.written.as_str()), ("occupied", Some(2), 5, "c7-c5"));

    let Cause::Refused(refused) = only_game("G2 - G3").unwrap_err().cause else { panic!("it is a move") };
    assert_eq!((refused.written.as_str(), refused.nearest[0].to_string()), ("G2 - G3", "g2-f3".to_owned()));
}

#[test]
fn other_draughts_are_refused_as_such() {
    let texts = [
        "1. 32-28 19-23",
        "1. 11-15 23-19",
        "1. 11-16 24-20",
        "1. 21-17 9-13",
        "1. c3-d4 f6-e5",
        "1. g3-h4 b6-a5",
        "[GameType \"20\"]\n1. 32-28 *",
        "[GameType \"25\"]\n1. c3-d4 *",
        "[FEN \"W:W31-50:B1-20\"]",
        "[FEN \"W:Wa1,c3,h2:BKb8,e7.\"]",
        "[Event \"Final\"]\n[Result \"2-0\"]\n1. 33-29 19-23 2-0",
    ];
    for text in texts {
        assert_eq!(only_game(text).unwrap_err().cause, Cause::Syntax(Syntax::OtherDraughts), "{text}");
    }
}

#[test]
fn a_stated_result_must_be_the_one_that_the_moves_give() {
    let won = "[FEN \"W:Wc3:Bd4\"] c3xe5";
    let blocked = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5";
    assert_all_give("c3xe5", &[&format!("{won} 1-0"), &format!("{won} 2–0"), &format!("[Result \"*\"] {won}")]);
    assert_all_give(blocked, &[&format!("{blocked} 0-1"), &format!("[Result \"blocked\"] {blocked}")]);
    let wrong = [
        &format!("{won} 0-1"),
        &format!("{won} 1/2-1/2"),
        &format!("[Result \"1-0\"] {won} 0-2"),
        &format!("{blocked} 1-0"),
        "d2-d4 1-0",
        "[Result \"0-1\"] b2-c3 1-0",
        "[Strength \"5\"] d2-d4",
        "[Ended \"2026-12-25T09:30:00Z\"] d2-d4",
        "[Puzzle \"7\"] d2-d4",
        "[Puzzle \"7\"] [FEN \".../.o./..ooo../...o.../...o.../.../...\"]",
        "[Puzzle \"7\"] b2-c3",
        "[Capture \"optional\"] d2-d4",
        "[Level \"classic\"] [FEN \".../.../......./....oo./......./.../...\"]",
    ];
    assert_all_give("inconsistent", &wrong);
}

#[test]
fn a_bad_tag_is_refused() {
    let tags = ["Variant \"chess\"", "Level \"expert\"", "Capture \"maybe\"", "Started \"today\"", "DurationMs \"-1\""];
    for tag in tags.into_iter().chain(["Result \"good\"", "Level \"custom\"", "White \"Bea\""]) {
        let error = only_game(format!("[White \"Ana\"]\n[{tag}]\nd2-d4")).unwrap_err();
        assert_eq!((error.code(), error.line), ("syntax", Some(2)), "{tag}");
    }
    assert_all_give(
        "bad-position",
        &["[FEN \"W:Wa1,a1:B\"]", "[FEN \"W:Wa7:Bb2\"]", "[FEN \"W:W:B\"]", "[FEN \"ooo\"]", "[FEN \"W:Wa1:Bh8\"]"],
    );
}

#[test]
fn each_limit_holds_exactly() {
    let nested = |depth: usize| format!("[A \"\"] d2-d4 {}{}", "(".repeat(depth), ")".repeat(depth));
    let named = |length: usize| format!("[White \"{}\"] d2-d4", "ñ".repeat(length));
    let padded = |length: usize| "d2-d4 %".to_owned() + &"a".repeat(length - 7);
    let chain = |jumps: usize| "d2".to_owned() + &"-d4".repeat(jumps);
    let limits = [
        (nested(32), "d2-d4", nested(33), Limit::Variations),
        (named(1000), "d2-d4", named(1001), Limit::Name),
        ("word ".repeat(100_000) + "d2-d4", "d2-d4", "word ".repeat(100_001) + "d2-d4", Limit::Words),
        (padded(64 << 20), "d2-d4", padded((64 << 20) + 1), Limit::Text),
        ("d2-d4 ".repeat(10_000), "no-piece", "d2-d4 ".repeat(10_001), Limit::Moves),
        (chain(10_000), "occupied", chain(10_001), Limit::Moves),
    ];
    for (within, gives, past, limit) in limits {
        assert_eq!(summary(only_game(within)), gives, "{limit:?}");
        assert_eq!(only_game(past).unwrap_err().cause, Cause::TooLarge(limit));
    }
    let after_a_long_game = games("d2-d4 ".repeat(20_000) + "\n[Variant \"peg\"] d6-d4");
    assert_eq!(after_a_long_game.into_iter().map(summary).collect::<Vec<_>>(), ["too-large", "d6-d4"]);
}

#[test]
fn an_endless_input_is_cut_off_just_past_its_limit() {
    for (name, limit) in [("endless.save", 1 << 20), ("endless.txt", 64 << 20)] {
        let mut endless = io::repeat(b' ').take(u64::MAX);
        let input = Input::new(&mut endless, Path::new(name)).unwrap();
        assert_eq!(u64::MAX - endless.limit(), limit + 1);
        assert_eq!(summary(input.games().next().unwrap()), "too-large");
    }
}

#[test]
fn a_file_named_as_a_save_is_never_text() {
    let read = |name| summary(Input::new(&b"d2-d4"[..], Path::new(name)).unwrap().games().next().unwrap());
    assert_eq!(["a.save", "A.SAVE", "a.save.txt", "-"].map(read), ["damaged", "damaged", "d2-d4", "d2-d4"]);
}

#[test]
fn typed_moves_hold_nothing_but_moves() {
    let game = only_game("[Variant \"peg\"]").unwrap();
    for text in ["", "1-0", "[Level \"cross\"] d2-d4", "Title\nd2-d4", "undo"] {
        assert_eq!(MoveList::default().followed_by(text).next_move(&game).unwrap_err().code(), "syntax", "{text:?}");
    }
}

#[test]
fn a_first_move_in_words_is_no_title() {
    let moves = ["1. b2 to c3", "b2,c3", "b2 / c3", "b2.c3", "b2 >> c3", "1. b2 a c3", "[b2 c3]", "b2 takes c3"];
    assert_all_give("b2-c3 a6-b5", &moves.map(|first| format!("{first}\na6-b5")).each_ref().map(String::as_str));
}

#[test]
fn bytes_that_are_no_text_are_named_so() {
    for bytes in [utf16("d2-d4 d5-d3", u16::to_le_bytes), b"PK\x03\x04\x14\0\x06\0".to_vec()] {
        assert_eq!(only_game(bytes).unwrap_err().cause, Cause::Syntax(Syntax::NotText));
    }
}

#[test]
fn cells_times_results_and_brackets_may_stand_in_a_title() {
    let about_cells = ["From d4 to d4", "Vacate d4, finish at d2", "Files a1 to g7"];
    let bracketed = ["[Practice game]", "[Result of Monday]", "[Level 1]", "[Puzzle 3]"];
    for title in about_cells.into_iter().chain(bracketed).chain(["12:17", "09:44", "Ana against the machine\n1-0"]) {
        assert_all_give("d2-d4", &[&format!("{title}\nd2-d4")]);
    }
    let bare = only_game("[Level cross]\n[Practice yes]\n[Result *]\nd5-f5").unwrap();
    assert_eq!((bare.setup().level_name(), bare.is_practice()), ("cross", true));
}

#[test]
fn an_unfinished_game_swallows_none_that_follows() {
    let summaries = |text: &str| games(text).into_iter().map(summary).collect::<Vec<_>>();
    for next in ["d6-d4 {x} *", "d6-d4 *"] {
        assert_eq!(summaries(&format!("[Event \"a\"] d2-d4 {{oops\n*\n\n[Event \"b\"]\n{next}")), ["syntax", "d6-d4"]);
    }
    assert_eq!(summaries("[Event \"a\"]\n[Level \"easy\"]\n\n[Event \"b\"]\nd6-d4"), ["", "d6-d4"]);
    assert_eq!(summaries("d2-d4 {as in\n[Event \"b\"]\n} d5-d3"), ["d2-d4 d5-d3"]);
}

#[test]
fn a_numbered_jump_in_mid_game_is_judged_by_the_rules() {
    let typed = |moves: &str, text| {
        let next = MoveList::default().followed_by(text).next_move(&only_game(moves).unwrap());
        next.map_or_else(|error| error.code().to_owned(), |jump| jump.unwrap().to_string())
    };
    assert_eq!(["2-0", "2 - 0"].map(|text| typed("4-16 7-9 0-8", text)), ["e7-c7", "e7-c7"]);
    let refusals = ["1-9", "3 11", "46-44", "a-i", "40-41"].map(|text| typed("5-17", text));
    assert_eq!(refusals, ["occupied", "occupied", "no-piece", "occupied", "off-board"]);
}
