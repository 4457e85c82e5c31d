//! `show`, `replay` and `convert`.

use serde_json::json;

use crate::CROSS;
use crate::desk::Desk;

#[test]
fn show_goes_back_to_any_move() {
    let desk = Desk::new();
    desk.write("g", format!("[Level \"cross\"] {CROSS}"));
    assert!(desk.run("show g").out.contains("Perfect!"));
    let state = desk.json("show g --at 1");
    assert_eq!((&state["moves"], &state["status"]), (&json!(["d5-b5"]), &json!("playing")));
    desk.fails("show g --at 6", 2, "usage");
}

#[test]
fn replay_gives_the_start_and_each_move() {
    let desk = Desk::new();
    let states = desk.feed("replay - --json", "d2-d4 d5-d3\n").objects();
    assert_eq!(states.iter().map(|state| state["pegs"].clone()).collect::<Vec<_>>(), [32, 31, 30]);
    // Off a terminal there is nothing to animate, so this does not wait an hour.
    let text = desk.feed("replay - --delay 3600000", "d2-d4 d5-d3\n").out;
    assert_eq!(text.matches("a  b  c  d  e  f  g").count(), 3);
    assert!(text.contains("Move 2 of 2: d5-d3") && !text.contains('\x1b'));
}

#[test]
fn one_of_several_games_is_chosen_by_its_index() {
    let desk = Desk::new();
    desk.write("g.pdn", "d2-d9 *\nb2-c3 *\n");
    assert!(desk.fails("replay g.pdn", 2, "usage")["message"].as_str().unwrap().contains("--index"));
    desk.fails("show g.pdn --index 1", 1, "off-board");
    assert_eq!(desk.json("show g.pdn --index 2")["game"], "checkers");
    desk.fails("show g.pdn --index 3", 2, "usage");
    assert!(desk.fails("show g.pdn --index 0", 2, "usage")["message"].as_str().unwrap().contains("counted from 1"));
    desk.write("g.pdn", "d2-d4 *\nand so on");
    assert_eq!(desk.json("show g.pdn")["passed_over"], json!([2]));
}

#[test]
fn what_is_left_out_is_told_in_the_state_or_on_standard_error() {
    let desk = Desk::new();
    desk.write("g.txt", format!("Title\n[White \"{}\"] [Level \"cross\"]\nd5-b5", "a".repeat(41)));
    for line in ["show g.txt", "convert g.txt g.save --force", "validate g.txt"] {
        let state = desk.json(line);
        assert_eq!((&state["passed_over"], &state["shortened_a_name"]), (&json!([1, 2]), &json!(true)), "{line}");
    }
    for line in ["show g.txt", "validate g.txt", "replay g.txt", "convert g.txt - --to pdn --json", "hint g.txt --json"]
    {
        let note =
            "note: g.txt: Something on each of lines 1, 2 was passed over. A name was shortened to 40 characters.\n";
        assert_eq!(desk.run(line).err, note, "{line}");
    }
    assert_eq!((desk.json("show g.save").get("passed_over"), desk.run("show g.save").err.as_str()), (None, ""));
}

#[test]
fn what_is_assumed_is_told_in_the_state_or_on_standard_error() {
    let desk = Desk::new();
    desk.write("g.txt", CROSS);
    let sentence = "It was assumed that the game starts on the English board, as the level Cross does.";
    for line in ["show g.txt", "validate g.txt", "convert g.txt g.pdn"] {
        assert_eq!(desk.json(line)["assumed"], json!([sentence]), "{line}");
    }
    for line in ["show g.txt", "validate g.txt", "replay g.txt", "analyze g.txt --json"] {
        assert_eq!(desk.run(line).err, format!("note: g.txt: {sentence}\n"), "{line}");
    }
    assert_eq!(desk.json("show g.pdn").get("assumed"), None);

    desk.write("g.txt", "f4-d4, f2-f4, d2-f2, d4-d2");
    let message = desk.fails("show g.txt", 1, "off-board")["message"].to_string();
    assert!(message.contains("the European board") && message.contains("[PegPosition"), "{message}");
}

#[test]
fn what_the_commands_draw_reads_back() {
    let desk = Desk::new();
    let read_back = |line: &str| {
        let printed = desk.run(line).out;
        let state = desk.feed("show - --json", &printed).objects().remove(0);
        assert!(state["error"].is_null(), "{line} gives {state} for\n{printed}");
        state
    };
    let solved = read_back("solve --level cross --jumps --solutions");
    assert_eq!((&solved["level"], &solved["status"]), (&json!("cross"), &json!("solved")));
    let games = [
        "[Level cross] d5-b5 d3-d5 d6-d4",
        "[Level triangle] 4-1 6-4",
        "[Black \"Luis\"] b2-c3 b6-a5 c3-d4 a7-b6 d4-c5",
        "[Capture optional] [FEN \"B:Wa1,Ke3:Bd4,g7\"] g7-f6 a1-b2",
    ];
    for text in games {
        desk.write("g.txt", text);
        let game = desk.json("show g.txt");
        for read in ["replay g.txt", "analyze g.txt"].map(read_back) {
            assert_eq!((&read["start"], &read["moves"]), (&game["start"], &game["moves"]), "{text}");
        }
        let shown = read_back("show g.txt");
        assert_eq!((&shown["position"], &shown["moves"]), (&game["position"], &json!([])), "{text}");
    }
    let spanish = desk.feed("play checkers --opponent Luis --lang es", "b2-c3").out;
    desk.write("g.txt", spanish.rsplit_once("puntuable").unwrap().1);
    assert_eq!(desk.json("show g.txt")["position"], desk.json("show data/checkers.save")["position"]);
}

#[test]
fn a_wrong_start_is_explained() {
    let desk = Desk::new();
    desk.write("g.txt", "d5-b5");
    let message = |error: serde_json::Value| error["message"].as_str().unwrap().to_owned();
    assert!(message(desk.fails("show g.txt", 1, "occupied")).contains("the classic level was assumed"));
    for command in ["new peg g.save", "solve", "hint"] {
        let error =
            desk.fails(&format!("{command} --position ooo/ooo/oooooo/ooo.ooo/ooooooo/ooo/ooo"), 1, "bad-position");
        assert!(message(error).contains("row 3 from the top should have 7 cells"), "{command}");
    }
}

#[test]
fn a_bad_move_is_explained() {
    let desk = Desk::new();
    desk.write("g.txt", "d2-d4\nb3-b5\n");
    let run = desk.run("show g.txt");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    for part in ["g.txt, line 2", "move 2, b3-b5", "an empty hole", "4  o  o  o [o] o  o  o", "legal moves: b3-d3"] {
        assert!(run.err.contains(part), "no {part:?} in {}", run.err);
    }
}

#[test]
fn convert_loses_nothing() {
    let desk = Desk::new();
    desk.json(
        "new checkers g.save --level easy --optional-capture --position W:Wc1:Bb2,d2,b4,d4 --player \"Ñ\\]\n\x1b",
    );
    let state = desk.json("move g.save c1xe3xc5");
    for between in ["b.pdn", "b.JSON", "b.save"] {
        assert_eq!(desk.run(&format!("convert g.save {between}")).status, 0);
        desk.json(&format!("convert {between} back.save --force"));
        assert_eq!(desk.json("show back.save"), state, "{between}");
    }
    assert_eq!(desk.run("convert g.save - --to pdn").bytes, desk.read("b.pdn"));
}

#[test]
fn convert_guesses_no_format_and_replaces_only_by_force() {
    let desk = Desk::new();
    desk.write("g.txt", "d2-d4");
    desk.write("old.pdn", "precious");
    for line in ["convert g.txt -", "convert g.txt g.doc", "convert g.txt g.save --to pdn"] {
        desk.fails(line, 2, "usage");
    }
    desk.fails("convert g.txt old.pdn", 2, "io");
    assert_eq!(desk.read("old.pdn"), b"precious");
}
