//! JSON as input.

use crate::{assert_all_give, games, only_game, summary, utf16};

fn peg_with(field: &str) -> String {
    format!(r#"{{"game":"peg","moves":["d2-d4"],{field}}}"#)
}

#[test]
fn the_game_and_its_moves_are_enough() {
    let pretty = "\u{feff}\r\n{\r\n  \"moves\": [\"D2 → D4\"],\r\n  \"game\": \"peg\"\r\n}\r\n";
    assert_all_give("d2-d4", &[pretty, &peg_with(r#""rank":1,"pegs":31.0,"player":null,"more":[{}]"#)]);
    assert_eq!(summary(only_game(utf16(pretty, u16::to_le_bytes))), "d2-d4");
}

#[test]
fn a_comment_is_not_json() {
    assert_all_give("d2-d4", &["{a start} d2-d4", "{\"a\" start} d2-d4", "{} d2-d4"]);
}

#[test]
fn an_imported_game_is_never_ranked() {
    assert!(!only_game(peg_with(r#""ranked":true"#)).unwrap().is_ranked());
}

#[test]
fn what_is_stated_must_follow_from_the_moves() {
    let fields = [
        r#""status":"solved""#,
        r#""pegs":30"#,
        r#""puzzle":"7""#,
        r#""optional_capture":true"#,
        r#""position":"ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo/ooo""#,
        r#""ended":"2026-12-25T09:30:00Z""#,
    ];
    assert_all_give("inconsistent", &fields.map(peg_with).each_ref().map(String::as_str));
    for field in [r#""winner":"black""#, r#""turn":"red""#, r#""captured":{"red":0,"black":1}"#] {
        assert_all_give(
            "inconsistent",
            &[&format!(r#"{{"game":"checkers","start":"W:Wc3:Bd4","moves":["c3xe5"],{field}}}"#)],
        );
    }
}

#[test]
fn what_is_not_a_game_is_refused() {
    let texts = [
        r#"{"game":"peg"}"#,
        r#"{"game":"chess","moves":[]}"#,
        r#"{"game":"peg","moves":"d2-d4"}"#,
        r#"{"game":"peg","moves":[""]}"#,
        r#"{"game":"peg","moves":["d2-d4""#,
        &peg_with(r#""duration_ms":-1"#),
        &peg_with(r#""pegs":31.5"#),
        &peg_with(r#""moves":[]"#),
    ];
    assert_all_give("syntax", &texts);
    let long = format!(r#"{{"game":"peg","moves":[{}"d2-d4"]}}"#, r#""d2-d4","#.repeat(10_000));
    assert_all_give("too-large", &[&long, &peg_with(&format!(r#""player":"{}""#, "a".repeat(1001)))]);
}

#[test]
fn each_line_may_be_a_game_and_a_bad_one_hides_none() {
    let good = peg_with(r#""pegs":31"#);
    let read = games(format!("{good}\n{{\"game\":7}}\n{{\"game\":\"peg\",\"moves\":[\"d2-d3\"]}}\n{good}\n"));
    assert_eq!(read[1].as_ref().unwrap_err().line, Some(2));
    assert_eq!(read.into_iter().map(summary).collect::<Vec<_>>(), ["d2-d4", "syntax", "occupied", "d2-d4"]);
}

#[test]
fn a_broken_line_is_blamed_itself_and_hides_no_later_one() {
    let good = peg_with(r#""pegs":31"#);
    let broken = [&good[..good.len() - 1], &good[..12], r#"{"game":"peg","moves":["#, r#"{"game":"peg","x":"#, "oops"];
    for line in broken {
        for text in [format!("{good}\n{line}\n{good}\n"), format!("[ {good},\r\n  {line}\r\n  {good}\r\n]")] {
            let read = games(&text);
            assert_eq!(read[1].as_ref().unwrap_err().line, Some(2), "{text}");
            assert_eq!(read.into_iter().map(summary).collect::<Vec<_>>(), ["d2-d4", "syntax", "d2-d4"], "{text}");
        }
    }
    let illegal = games(format!("{good}\n\n{}", good.replace("d4", "d3")));
    assert_eq!(illegal[1].as_ref().unwrap_err().line, Some(3));
}

#[test]
fn a_state_tells_what_the_last_move_did() {
    let last = |text| {
        let state = solitaire_core::format::json::write(&only_game(text).unwrap());
        serde_json::from_str::<serde_json::Value>(&state).unwrap()["last"].to_string()
    };
    assert_eq!(last("[Variant \"peg\"]"), "null");
    assert_eq!(last("d2-d4"), r#"{"crowned":false,"move":"d2-d4","removed":["d3"]}"#);
    assert_eq!(last("B:Wd4,b2,g1:Be5 e5xc3xa1"), r#"{"crowned":true,"move":"e5xc3xa1","removed":["d4","b2"]}"#);
    assert_eq!(last("W:WKa6:Bg7 a6-a7"), r#"{"crowned":false,"move":"a6-a7","removed":[]}"#);
}

#[test]
fn a_list_holds_games_as_lines_do() {
    let good = peg_with(r#""pegs":31"#);
    let summaries = |text: String| games(text).into_iter().map(summary).collect::<Vec<_>>();
    assert_all_give("d2-d4", &[&format!("[{good}]"), &format!("\r\n[\r\n  {good}\r\n]\r\n")]);
    assert_eq!(summaries(format!("[{good}, {{\"game\":7}},\n{good}]")), ["d2-d4", "syntax", "d2-d4"]);
    for broken in [format!("[{good}"), format!("[{good}, 7]"), format!("[{good}]]"), format!("{good}, {good}")] {
        assert_eq!(summaries(broken), ["d2-d4", "syntax"]);
    }
}

#[test]
fn counts_may_be_written_as_floats() {
    let text = r#"{"game":"checkers","start":"W:Wc3:Bd4","moves":["c3xe5"],"captured":{"red":1.0,"black":0.0}}"#;
    assert_all_give("c3xe5", &[text]);
}

#[test]
fn a_code_fence_is_no_part_of_a_game() {
    let fenced = |language: &str, game: &str| format!("```{language}\r\n{game}\r\n```\r\n");
    let json = peg_with(r#""pegs":31"#);
    let texts = [fenced("json", &json), fenced("", &json), fenced("", "d2-d4"), fenced("pdn", "[A \"\"] 1. d2-d4 *")];
    assert_all_give("d2-d4", &texts.each_ref().map(String::as_str));
    assert_all_give("d6-d4 b5-d5", &["My notes\n```\nex\n```\n```text\nhj\n```"]);
}

#[test]
fn text_above_json_is_named_as_the_cause() {
    let error = only_game(format!("// my game\n{}", peg_with(r#""pegs":31"#))).unwrap_err();
    assert!(error.to_string().contains("remove the text above it"), "{error}");
}
