//! `tactic` and `progress`.

use serde_json::json;

use crate::CROSS;
use crate::desk::Desk;

#[test]
fn a_script_can_play_a_problems_solution_and_a_person_is_not_told_it() {
    let desk = Desk::new();
    let problem = desk.json("tactic 7");
    assert_eq!((&problem["id"], &problem["difficulty"]), (&json!(7), &json!(5)));
    let moves: Vec<&str> = problem["solution"].as_array().unwrap().iter().filter_map(|it| it.as_str()).collect();
    desk.json(&format!("new checkers p.save --position {}", problem["position"].as_str().unwrap()));
    let captured = desk.json(&format!("move p.save {}", moves.join(" ")))["captured"].take();
    assert!(captured["red"].as_u64() > captured["black"].as_u64());
    assert_eq!(["tactic 7", "tactic 7 --solution"].map(|line| desk.run(line).out.contains(moves[0])), [false, true]);
}

#[test]
fn there_is_a_problem_for_today_and_for_every_id_up_to_the_count() {
    let desk = Desk::new();
    let today = desk.json("tactic");
    assert_eq!(desk.json(&format!("tactic {}", today["id"])), today);
    let count = today["of"].as_u64().unwrap();
    assert_eq!(desk.json(&format!("tactic {count}"))["id"], count);
    for id in ["0", &(count + 1).to_string(), "99999999999", "seven"] {
        let error = desk.fails(&format!("tactic {id}"), 2, "usage");
        assert!(error["message"].as_str().unwrap().ends_with(&format!("from 1 to {count}")), "{error}");
    }
}

#[test]
fn a_problem_names_its_goal_and_can_be_picked_by_it() {
    let desk = Desk::new();
    let goals = [1050, 1051, 1052, 1053].map(|id| desk.json(&format!("tactic {id}"))["goal"].take());
    assert_eq!(json!(goals), json!(["material", "crown", "block", "hold"]));
    assert_eq!(desk.json("tactic --goal block")["goal"], "block");
    desk.fails("tactic --goal win", 2, "usage");
}

#[test]
fn progress_counts_a_game_that_was_played_and_writes_nothing_before() {
    let desk = Desk::new();
    assert_eq!(desk.json("progress")["streak"], json!({ "current": 0, "best": 0 }));
    assert!(!desk.path("data").exists());
    desk.feed("play peg --level cross", CROSS);
    let progress = desk.json("progress");
    assert_eq!(progress["levels"][1], json!({ "game": "peg", "level": "cross", "mark": "perfect" }));
    assert_eq!((&progress["levels"][0]["mark"], &progress["pegs_left"]["cross"][0]["pegs"]), (&json!(null), &json!(1)));
    assert!(desk.run("progress").out.contains("  Cross      perfect  pegs left ▁ 1\n"));
}
