//! `new`, `move`, `undo` and `redo`.

use serde_json::json;

use crate::CROSS;
use crate::desk::Desk;

#[test]
fn a_peg_game_has_the_documented_state() {
    let desk = Desk::new();
    assert_eq!(desk.json("new peg g.save")["ranked"], true);
    let mut state = desk.json("move g.save d2-d4");
    assert!(state["started"].take().is_string());
    let expected = json!({
        "game": "peg", "level": "classic", "player": "Ana", "position": "ooo/ooo/ooooooo/ooooooo/ooo.ooo/o.o/ooo",
        "start": "ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo/ooo", "moves": ["d2-d4"], "legal": ["b3-d3", "d5-d3", "f3-d3"],
        "status": "playing", "pegs": 31, "sweeps": 1, "can_undo": true, "practice": false, "ranked": false,
        "started": null, "ended": null, "duration_ms": 0,
        "last": {"move": "d2-d4", "removed": ["d3"], "crowned": false},
    });
    assert_eq!(state, expected);
}

#[test]
fn a_game_of_checkers_ends_with_its_winner_and_time() {
    let desk = Desk::new();
    desk.json("new checkers g.save --position W:Wc3:Bd4 --level easy --optional-capture --player Bea");
    let state = desk.json("move g.save c3-e5");
    let expected = json!({
        "level": "easy", "player": "Bea", "moves": ["c3xe5"], "legal": [], "status": "no-pieces", "turn": "black",
        "optional_capture": true, "captured": {"red": 1, "black": 0}, "winner": "red", "ended": state["started"],
    });
    for (field, value) in expected.as_object().unwrap().iter() {
        assert_eq!(&state[field], value, "{field}");
    }
    desk.fails("move g.save e5-f6", 1, "game-over");
}

#[test]
fn new_replaces_a_file_only_by_force() {
    let desk = Desk::new();
    desk.write("g.save", "precious");
    assert!(desk.fails("new peg g.save", 2, "io")["message"].as_str().unwrap().contains("--force"));
    assert_eq!(desk.read("g.save"), b"precious");
    assert_eq!(desk.json("new peg g.save --force --level CROSS")["pegs"], 6);
}

#[test]
fn new_refuses_what_makes_no_game() {
    let desk = Desk::new();
    let long_name = format!("peg g --player {}", "a".repeat(41));
    let misuses = ["peg g --level hard", "peg g --optional-capture", "checkers g --puzzle 1", "peg g --pegs 9", "go g"];
    for line in misuses.into_iter().chain(["peg g --puzzle 1 --pegs 25", &long_name]) {
        desk.fails(&format!("new {line}"), 2, "usage");
    }
    for line in ["checkers g --position W:Wa7:Bb2", "peg g --position W:Wa1:Bg7"] {
        desk.fails(&format!("new {line}"), 1, "bad-position");
    }
    assert!(!desk.path("g").exists());
}

#[test]
fn a_puzzle_follows_from_its_seed() {
    let desk = Desk::new();
    let [first, again, other] = [7, 7, 8].map(|seed| desk.json(&format!("new peg - --puzzle {seed} --pegs 9")));
    assert_eq!((&first["pegs"], &first["level"], &first["ranked"]), (&json!(9), &json!("custom"), &json!(false)));
    assert_eq!(first, again);
    assert_ne!(first["start"], other["start"]);
}

#[test]
fn moves_are_played_all_or_none() {
    let desk = Desk::new();
    desk.json("new peg g.save");
    let before = desk.read("g.save");
    let error = desk.fails("move g.save d2-d4 b3-b5", 1, "occupied");
    assert_eq!((&error["ply"], &error["move"], error.get("line")), (&json!(2), &json!("b3-b5"), None));
    desk.fails("move g.save d2-d4 oops", 1, "syntax");
    assert_eq!(desk.read("g.save"), before);
    assert_eq!(desk.json("move g.save 5-17, 8-10")["moves"], json!(["d6-d4", "b5-d5"]));
    assert_eq!(desk.json("move g.save C7 → C5")["pegs"], 29);
}

#[test]
fn the_machine_replies_as_its_seed_says() {
    let desk = Desk::new();
    let reply = |seed: u32| {
        desk.json("new checkers g.save --level beginner --force");
        let state = desk.json(&format!("move g.save a2-b3 g2-f3 --reply --seed {seed}"));
        assert_eq!((state["moves"].as_array().unwrap().len(), &state["turn"]), (4, &json!("red")));
        state["moves"].clone()
    };
    let first = reply(1);
    assert_eq!(reply(1), first);
    assert!((2..12).any(|seed| reply(seed) != first));
}

#[test]
fn undo_and_redo_keep_to_the_rules() {
    let desk = Desk::new();
    desk.json("new peg g.save");
    desk.json("move g.save d2-d4 d5-d3");
    assert_eq!(desk.json("undo g.save")["moves"], json!(["d2-d4"]));
    desk.fails("undo g.save", 1, "cannot-undo");
    desk.fails("redo g.save", 1, "cannot-undo");

    desk.json("new peg p.save --level cross --practice");
    desk.json(&format!("move p.save {CROSS}"));
    assert_eq!([desk.json("undo p.save"), desk.json("undo p.save")].map(|state| state["pegs"].clone()), [2, 3]);
    assert_eq!(desk.json("redo p.save")["pegs"], 2);
}

#[test]
fn pdn_and_json_are_rewritten_as_a_save_is() {
    let desk = Desk::new();
    desk.write("g", "[Site \"Puebla\"] [Mood \"good\"] [Black \"Luis\"] [Practice \"true\"] b2-c3! {solid}");
    let files = ["g.save", "g.pdn", "g.json"];
    for file in files {
        desk.json(&format!("convert g {file}"));
    }
    for (command, moves) in
        [("move FILE b6-c5 a2-b3", 3), ("undo FILE", 2), ("undo FILE", 1), ("redo FILE", 2), ("draw FILE", 2)]
    {
        let states = files.map(|file| {
            desk.json(&command.replace("FILE", file));
            let mut state = desk.json(&format!("show {file}"));
            for field in ["started", "ended", "passed_over"] {
                state.as_object_mut().unwrap().remove(field);
            }
            state
        });
        assert_eq!([&states[1], &states[2]], [&states[0]; 2], "{command}");
        assert_eq!(
            (states[0]["moves"].as_array().unwrap().len(), &states[0]["notes"][0]["comment"]),
            (moves, &json!("solid"))
        );
    }
    assert!(desk.read("g.pdn").starts_with(b"[Event ") && desk.read("g.json").starts_with(b"{\"game\""));
    assert!(desk.feed("move - d5-d3", "[Variant \"peg\"] d2-d4").out.ends_with("1. d2-d4 2. d5-d3 *\n"));
}

#[test]
fn a_file_is_not_rewritten_if_a_part_of_it_would_be_lost() {
    let desk = Desk::new();
    let files = [
        ("list.txt", "d2-d4", 2, "usage"),
        ("text.save", "d2-d4", 1, "damaged"),
        ("title.pdn", "My game\nd2-d4", 2, "usage"),
        ("variation.pdn", "[Variant \"peg\"] 1. d2-d4 (1. d6-d5) *", 2, "usage"),
        ("two.pdn", "d2-d4 *\nd2-d4 *", 2, "usage"),
        ("key.json", r#"{"game":"peg","moves":["d2-d4"],"mine":1}"#, 2, "usage"),
        ("illegal.pdn", "d6-d4", 1, "no-piece"),
    ];
    for (name, text, status, code) in files {
        desk.write(name, text);
        desk.fails(&format!("move {name} d5-d3"), status, code);
        assert_eq!(desk.read(name), text.as_bytes());
    }
    desk.fails("undo missing.save", 2, "io");
}

#[test]
fn a_save_goes_down_a_pipe() {
    let desk = Desk::new();
    let moved = desk.feed("move - d2-d4", desk.run("new peg -").bytes);
    assert_eq!(desk.feed("show - --json", moved.bytes).objects()[0]["moves"], json!(["d2-d4"]));
}

#[test]
fn a_remark_hides_no_later_argument() {
    let desk = Desk::new();
    desk.json("new peg g.save");
    assert_eq!(desk.json("move g.save d2-d4%first d5-d3")["moves"], json!(["d2-d4", "d5-d3"]));
}

#[test]
fn a_game_of_checkers_is_resigned_and_two_people_agree_a_draw() {
    let desk = Desk::new();
    desk.json("new checkers machine.save --strength 3");
    assert_eq!(desk.json("move machine.save c2-d3 --reply")["turn"], "red");
    desk.fails("draw machine.save", 1, "cannot-concede");
    let resigned = desk.json("resign machine.save");
    assert_eq!([&resigned["status"], &resigned["winner"]], ["resigned", "black"]);
    desk.fails("resign machine.save", 1, "game-over");

    assert_eq!(desk.json("new checkers friends.save --opponent Luis")["level"], "friend");
    assert_eq!(desk.json("draw friends.save")["status"], "agreed");
    assert!(desk.run("show friends.save").out.contains("Luis"));
    for wrong in ["peg x --opponent Luis", "checkers x --strength 21", "checkers x --strength 2 --level easy"] {
        desk.fails(&format!("new {wrong}"), 2, "usage");
    }
}

#[test]
fn the_machine_accepts_a_draw_that_it_cannot_win() {
    let desk = Desk::new();
    desk.write("kings.pdn", "[FEN \"W:WKa1,Kb1:BKf7,Kg7\"] *");
    assert_eq!(desk.json("draw kings.pdn")["status"], "agreed");
    assert_eq!(desk.json("show kings.pdn")["winner"], "draw");
    desk.fails("draw kings.pdn", 1, "game-over");
    desk.write("ahead.pdn", "[FEN \"W:WKa1:BKf7,Kg7\"] *");
    desk.fails("draw ahead.pdn", 1, "cannot-concede");
}

#[test]
fn variations_survive_converting_and_moving_and_are_not_lost_to_an_undo() {
    let desk = Desk::new();
    let moves = "1. d2-d4 (1. d6-d4 {above} 2. b5-d5 (2. f5-d5))";
    desk.write("a.pdn", format!("[Variant \"peg\"] {moves} *"));
    desk.fails("undo a.pdn", 2, "usage");
    for command in ["move a.pdn d5-d3", "convert a.pdn b.save", "convert b.save c.json"] {
        assert_eq!(desk.run(command).err, "", "{command}");
    }
    assert!(desk.run("convert c.json - --to pdn").out.ends_with(&format!("{moves} 2. d5-d3 *\n")));
}

#[test]
fn the_better_lines_of_a_review_are_kept_and_not_added_twice() {
    let desk = Desk::new();
    let once = desk.feed("analyze - --out -", "[Level \"cross\"] d5-b5 d3-d5 d6-d4").out;
    assert_eq!(once.matches("(3. ").count(), 1, "{once}");
    for command in ["analyze - --out -", "convert - - --to pdn"] {
        let again = desk.feed(command, &once);
        assert_eq!((&again.out, again.err.as_str()), (&once, ""));
    }
}
