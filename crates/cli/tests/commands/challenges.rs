//! Goals, sweeps and challenges.

use serde_json::{Value, json};

use crate::desk::Desk;

fn words(list: &Value) -> String {
    list.as_array().unwrap().iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_script_makes_par_through_every_format() {
    let desk = Desk::new();
    let challenge = desk.json("challenge 40");
    assert_eq!((&challenge["id"], &challenge["of"]), (&json!(40), &json!(200)));
    let [position, goal] = ["position", "goal"].map(|field| challenge[field].as_str().unwrap());
    let route = desk.json(&format!("solve --position {position} --goal {goal} --shortest"));
    assert_eq!(
        [&route["reachable"], &route["exact"], &route["sweeps"]],
        [&json!(true), &json!(true), &challenge["par"]]
    );
    for file in ["game.save", "game.pdn", "game.json"] {
        let fresh = desk.json(&format!("new peg {file} --challenge 40"));
        assert_eq!((&fresh["goal"], &fresh["sweeps"]), (&challenge["goal"], &json!(0)));
        assert_eq!(desk.json(&format!("hint {file}"))["move"], route["line"][0]);
        assert_eq!(desk.json(&format!("solve {file} --shortest")), route);
        let ended = desk.json(&format!("move {file} {}", words(&route["line"])));
        assert_eq!([&ended["status"], &ended["sweeps"]], [&json!("solved"), &challenge["par"]]);
        desk.json(&format!("undo {file}"));
        assert_eq!(desk.json(&format!("undo {file}"))["goal"], challenge["goal"]);
    }
}

#[test]
fn solve_says_whether_a_goal_can_be_reached() {
    let desk = Desk::new();
    let reachable = |goal| desk.json(&format!("solve --level triangle --goal {goal}"))["reachable"].take();
    assert_eq!(["a5", "A5", "a4"].map(reachable), [json!(true), json!(true), json!(false)]);
    let shortest = desk.json("solve --level triangle --shortest");
    assert_eq!([&shortest["best"], &shortest["sweeps"], &shortest["exact"]], [&json!(1), &json!(10), &json!(true)]);
    assert!(desk.run("solve --level triangle --goal a4").out.contains("The goal cannot be reached."));
}

#[test]
fn a_bad_goal_or_id_is_named() {
    let desk = Desk::new();
    for goal in ["a1", "z9", "o/../.../..../.....", "ooo/ooo"] {
        desk.fails(&format!("solve --goal {goal}"), 1, "bad-position");
        desk.fails(&format!("new peg game.save --goal {goal}"), 1, "bad-position");
    }
    for line in ["challenge 0", "challenge 201", "new peg g.save --challenge x", "new checkers g.save --challenge 1"] {
        desk.fails(line, 2, "usage");
    }
    desk.json("new peg lost.save --level cross --goal c3");
    desk.fails("hint lost.save", 1, "no-line");
    desk.write("slip.pdn", "[Level \"cross\"] [Goal \"d7\"] d4-d2");
    assert!(desk.run("analyze slip.pdn").out.contains("Jump 1 lost the goal"));
    desk.write("large.pdn", "[Level \"cross\"] [Goal \"a3 a4 a5 b3 b4 b5 c3\"]");
    desk.fails("show large.pdn", 1, "inconsistent");
}

#[test]
fn the_terminal_earns_stars_and_leaves_the_game_in_progress() {
    let desk = Desk::new();
    let line = |id| words(&desk.json(&format!("challenge {id} --solution"))["solution"]);
    desk.feed("play peg", "d2-d4");
    let run = desk.feed("play peg --challenge 1", format!("{}\nnext\nhint\n{}\ndone\n", line(1), line(2)));
    assert!(run.out.contains("★★★ Par!") && run.out.contains("★ Goal reached with help"), "{}", run.out);
    assert!(run.out.contains("31 of 32"), "{}", run.out);
    let progress = desk.json("progress")["challenges"].take();
    assert_eq!([&progress["done"], &progress["stars"]], [&json!(2), &json!(4)]);
    assert_eq!(desk.json("challenge")["id"], 3);
}
