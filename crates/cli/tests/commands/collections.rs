//! `show`, `convert` and `analyze` on files of many games.

use serde_json::{Value, json};

use crate::desk::Desk;

/// The second game is bad, and the third loses with its last jump.
const GAMES: &str = "[Site \"Puebla\"]\n1. b2-c3 {solid} *\n\n1. d2-d3 *\n\n[Level \"cross\"]\nd5-b5! d3-d5 d6-d4? *\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("games.pdn", GAMES);
    desk
}

fn field(objects: &[Value], name: &str) -> Value {
    objects.iter().map(|object| object[name].clone()).collect()
}

#[test]
fn each_game_has_its_index_and_a_bad_one_stops_no_other() {
    let desk = desk();
    let commands = [
        ("show games.pdn", json!([1, 2, 3])),
        ("convert games.pdn copy.pdn", json!([1, 2, 3])),
        ("convert games.pdn - --to json", json!([1, 2, 3])),
        ("analyze games.pdn", json!([1, 2, 3, 3, 3])),
    ];
    for (line, indices) in commands {
        let run = desk.run(&format!("{line} --json"));
        let objects = run.objects();
        assert_eq!((run.status, field(&objects, "index")), (1, indices), "{line}");
        assert_eq!((&objects[1]["error"]["code"], &objects[1]["error"]["line"]), (&json!("bad-path"), &json!(4)));
    }
    for line in ["show games.pdn", "analyze games.pdn"] {
        let run = desk.run(line);
        assert!(run.out.starts_with("Game 1\n") && run.out.contains("\nGame 3\n"), "{}", run.out);
        assert!(run.status == 1 && run.err.starts_with("error: game 2 of games.pdn, line 4: "), "{}", run.err);
    }
}

#[test]
fn a_collection_survives_json_and_pdn() {
    let desk = desk();
    assert_eq!(desk.run("convert games.pdn good.pdn").status, 1);
    for line in ["convert good.pdn good.json", "convert good.json again.pdn"] {
        let run = desk.run(line);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{line}");
    }
    assert_eq!(desk.read("again.pdn"), desk.read("good.pdn"));
    assert_eq!(field(&desk.run("show again.pdn --json").objects(), "level"), json!(["hard", "cross"]));
    assert_eq!(desk.run("convert games.pdn - --to pdn --json").bytes, desk.read("good.pdn"));
    desk.fails("convert good.pdn one.save", 2, "usage");
}

#[test]
fn bad_games_are_never_written_away() {
    let desk = desk();
    for line in ["convert games.pdn ./games.pdn --force", "analyze games.pdn --out games.pdn --force"] {
        assert_eq!(desk.run(line).status, 1);
        assert_eq!(desk.read("games.pdn"), GAMES.as_bytes(), "{line}");
    }
    desk.write("bad.pdn", "d2-d9 * d2-d9 *");
    assert_eq!(desk.run("convert bad.pdn games.pdn --force").status, 1);
    assert_eq!(desk.read("games.pdn"), GAMES.as_bytes());
}

#[test]
fn reviews_come_in_the_order_of_their_games_and_as_they_do_alone() {
    let desk = Desk::new();
    let games = ["[Level plus] d5-d7 d3-d5", "[Level cross] d5-b5", "[Level triangle] 4-1 6-4"];
    let alone = games.map(|game| desk.feed("analyze - --json", game).objects());
    let mut together = desk.feed("analyze - --json", (games.join(" *\n") + " *\n").repeat(7)).objects();
    for object in &mut together {
        object.as_object_mut().unwrap().remove("index");
    }
    assert_eq!(together, vec![alone.concat(); 7].concat());
}

#[test]
fn a_review_is_written_as_pdn_that_reads_back() {
    let desk = Desk::new();
    desk.write("games.pdn", "[Level cross] d5-b5 d3-d5 d6-d4! {sure} *\n[FEN \"W:Wc3:Be5\"] c3-d4 *");
    assert_eq!(desk.run("analyze games.pdn --out marked.pdn").status, 0);
    let text = String::from_utf8(desk.read("marked.pdn")).unwrap().replace('\n', " ");
    assert!(text.contains("d6-d4! $4 {sure ") && text.contains(" (3. "), "{text}");
    assert!(text.contains("1. c3-d4?") && text.contains(" (1. "), "{text}");

    let states = |file: &str| desk.run(&format!("show {file} --json")).objects();
    assert_eq!(field(&states("marked.pdn"), "moves"), field(&states("games.pdn"), "moves"));
    assert_eq!(desk.run("analyze marked.pdn --out -").bytes, desk.read("marked.pdn"));
    desk.fails("analyze games.pdn --out marked.pdn", 2, "io");
    desk.fails("analyze games.pdn --out marked.save", 2, "usage");
}
