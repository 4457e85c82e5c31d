//! `play`, fed by a script.

use serde_json::json;

use crate::CROSS;
use crate::desk::Desk;

#[test]
fn a_game_goes_on_where_it_was_left() {
    let desk = Desk::new();
    let run =
        desk.feed("play peg --player Bea --lang en", "\u{feff}d2-d4\r\n\nd2-d4\nwhat\nD5 D3\nundo\nquit\nd5-d3\n");
    assert_eq!(run.status, 0);
    assert!(run.err.contains("no peg in that hole") && run.err.contains("“what”"), "{}", run.err);
    assert!(desk.feed("play peg --lang en", "undo\n").err.contains("already taken it back"));
    let state = desk.json("show data/peg.save");
    assert_eq!(
        (&state["moves"], &state["player"], &state["ranked"]),
        (&json!(["d2-d4"]), &json!("Bea"), &json!(false))
    );
    desk.feed("play peg", "new\n");
    let state = desk.json("show data/peg.save");
    assert_eq!((&state["moves"], &state["player"]), (&json!([]), &json!("Bea")));
}

#[test]
fn another_level_asks_before_it_drops_a_game() {
    let desk = Desk::new();
    desk.feed("play peg", "d2-d4\n");
    for (answer, level) in [("", "classic"), ("n\n", "classic"), ("d5-b5\n", "classic"), ("y\n", "cross")] {
        assert!(desk.feed("play peg --level cross --lang en", answer).out.contains("Drop it"));
        assert_eq!(desk.json("show data/peg.save")["level"], level, "{answer:?}");
    }
    std::fs::remove_file(desk.path("data/peg.save")).unwrap();
    assert_eq!(desk.run("play peg --json").objects()[0]["level"], "cross");
}

#[test]
fn a_scripted_game_ends_but_sets_no_record() {
    let desk = Desk::new();
    let run = desk.feed("play peg --level cross --lang es", CROSS.replace(' ', "\n") + "\nayuda\nd4-d2\n");
    assert!(run.out.contains("1 de 6") && run.out.contains("deshacer   "), "{}", run.out);
    assert_eq!(desk.json("show data/peg.save")["status"], "solved");
    assert_eq!(desk.run("records peg --level cross --json").out, "");
    assert!(desk.run("records peg --level cross").out.contains("No records yet"));
}

#[test]
fn the_machine_moves_whenever_it_is_its_turn() {
    let desk = Desk::new();
    desk.feed("play checkers --level beginner --seed 1", "a2-b3\n");
    assert_eq!(desk.json("move data/checkers.save g2-f3")["turn"], "black");
    assert!(desk.run("play checkers --lang en").out.contains("The machine plays"));
    assert_eq!(desk.json("show data/checkers.save")["moves"].as_array().unwrap().len(), 4);
}

#[test]
fn the_flag_for_the_data_folder_outweighs_the_variable() {
    let desk = Desk::new();
    desk.feed("play peg --data-dir other", "d2-d4\n");
    assert!(desk.path("other/peg.save").exists() && !desk.path("data").exists());
}

#[test]
fn play_goes_on_when_it_cannot_save() {
    let desk = Desk::new();
    desk.write("data", "a file, where the folder should be");
    let run = desk.feed("play peg --lang en", "d2-d4\nd5-d3\n");
    assert_eq!(run.err.matches("cannot be saved").count(), 1, "{}", run.err);
    assert!(run.out.contains("30 of 32"));
}

#[test]
fn any_line_end_ends_a_line() {
    let desk = Desk::new();
    let run = desk.feed("play peg", "d2-d4\rd5-d3\rundo\rquit\r");
    assert_eq!((run.err.as_str(), &desk.json("show data/peg.save")["moves"]), ("", &json!(["d2-d4"])));
}

#[test]
fn a_data_folder_that_is_a_file_is_named_as_such() {
    let desk = Desk::new();
    desk.write("data", "notes");
    assert!(desk.fails("records peg", 2, "io")["message"].as_str().unwrap().ends_with("not a directory"));
    let run = desk.feed("play peg", "d2-d4\n");
    assert!(run.status == 2 && run.err.ends_with("not a directory\n"), "{}", run.err);
}

#[test]
fn two_people_take_back_draw_and_resign_and_keep_a_score() {
    let desk = Desk::new();
    let run =
        desk.feed("play checkers --opponent Luis --lang en", "draw\nb2-c3\na6-b5\nundo\ntablas\nnew\nb2-c3\nresign\n");
    assert!(run.err.contains("No move has been played") && run.out.contains("Score 1 – 0, 1 drawn"), "{}", run.out);
    let state = desk.json("show data/checkers.save");
    assert_eq!(
        (&state["status"], &state["opponent"], &state["winner"]),
        (&json!("resigned"), &json!("Luis"), &json!("red"))
    );
}

#[test]
fn the_adaptive_level_falls_after_a_loss_and_a_hint_makes_practice() {
    let desk = Desk::new();
    let run = desk.feed("play checkers --level adaptive --lang en", "b2-c3\nabandonar\nnew\npista\n");
    assert!(run.out.contains("You resigned.") && run.out.contains("Hint: play "), "{}", run.out);
    let state = desk.json("show data/checkers.save");
    assert_eq!(
        (&state["level"], &state["strength"], &state["practice"]),
        (&json!("adaptive"), &json!(4), &json!(true))
    );
}

#[test]
fn a_set_up_game_shows_and_names_the_pieces_that_decide_it() {
    let run = Desk::new().feed("show -", "[FEN \"W:WKa1:BKg7,Kg5\"]\na1-a2 g7-f7 a2-a1 f7-g7 a1-a2 g7-f7 a2-a1 f7-g7");
    assert!(run.out.contains("so the pieces left decide") && run.out.contains("Machine’s pieces"), "{}", run.out);
    assert!(!run.out.contains("captures"), "{}", run.out);
}

/// Fails unless the parts stand in the text, in this order.
#[track_caller]
fn assert_tells(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in {text}")).1);
}

#[test]
fn the_machine_agrees_a_draw_and_offers_to_resign() {
    let desk = Desk::new();
    assert!(desk.feed("play checkers --lang en", "draw\n").err.contains("The machine declines"));
    let play_from = |position: &str, script: &str| {
        desk.write("start.txt", position);
        desk.json("convert start.txt data/checkers.save --force");
        desk.feed("play checkers --lang en", script)
    };
    assert_tells(&play_from("W:WKa1,Kb1:BKf7,Kg7", "draw\n").out, &["40 more king steps", "A draw."]);
    let run = play_from("W:WKa1,Kb1:BKg7", "accept\na1-a2\naceptar\n");
    assert_tells(&run.out, &["The machine plays", "Type accept", "The machine resigned."]);
    assert_eq!(run.err, "The machine is not offering to resign.\n");
}

#[test]
fn a_review_explains_each_mark_and_its_quiz_takes_only_a_better_move() {
    let desk = Desk::new();
    let script = "b2-c3 b6-a5 c3-d4 a7-b6 d4-c5 b6xd4\nresign\nreview\n";
    let run = desk.feed("play checkers --opponent Luis --lang en", script);
    let fault = ["Red’s d4-c5 was", "It lets Black take a piece", "Punishment: d4-c5 ", "Better line: "];
    assert_tells(&run.out, &[&fault[..], &["It turned at", "Type learn"]].concat());
    let run = desk.feed("play checkers --lang es", script.replace("review", "analizar"));
    assert_tells(&run.out, &["Eso permite que las negras", "Escribe aprender"]);

    let run =
        desk.feed("play peg --level cross --lang en", "d5-b5 d3-d5 d6-d4\nlearn\nd6-d4\nd1-d3\ne5-c5\nlearn\nhint\n");
    assert_tells(&run.err, &["d1-d3: "]);
    assert_tells(&run.out, &["d6-d4 is no better. The best finish from here is"]);
    assert_tells(&run.out, &["Mistake 1 of 1", "Here d6-d4", "Yes: e5-c5", "the last mistake", "e5-c5 was better."]);
    assert_eq!(desk.json("show data/peg.save")["moves"], json!(["d5-b5", "d3-d5", "d6-d4"]));
}

#[test]
fn a_problem_is_solved_at_the_prompt_and_the_game_stays_as_it_was() {
    let desk = Desk::new();
    let script = "d5-b5\nproblem 0\nproblem 292\na1-b2\nd7-e7\nhint\nproblem hold\nnew\ndone\nd3-d5\n";
    let run = desk.feed("play peg --level cross --lang en", script);
    assert_tells(&run.err, &["The problems run from 1 to "]);
    assert_tells(&run.out, &["a1-b2 is not it.", "Punishment: a1-b2 ", "That is the move.", "Hint: ", "hold the draw"]);
    assert_eq!(desk.json("show data/peg.save")["moves"], json!(["d5-b5", "d3-d5"]));
}

#[test]
fn on_the_analysis_board_either_side_moves_and_the_game_stays_as_it_was() {
    let desk = Desk::new();
    let script = "b2-c3\nresign\nanalyze 1\nback\ng6-f5 a2-b3\nback\nback\nback\nnext\ndone\n";
    let run = desk.feed("play checkers --level beginner --seed 1 --lang en", script);
    let boards = ["after move 1", "Black to move", "after move 2", "after move 1", "at the start", "You resigned."];
    assert_tells(&run.out, &boards);
    let best = run.out.split("for Red.\n").last().unwrap().lines().take_while(|line| !line.is_empty());
    assert_eq!((best.count(), run.err.as_str()), (3, ""));
    assert_eq!(desk.json("show data/checkers.save")["moves"].as_array().unwrap().len(), 2);

    let run = desk.feed("play peg --level cross --lang es", "d5-b5\nexplorar\natrás\nvolver\nd3-d5\n");
    assert_tells(&run.out, &["tras la jugada 1", "d3-d5  1 ", "al principio", "d5-d7  "]);
    assert_eq!(desk.json("show data/peg.save")["moves"], json!(["d5-b5", "d3-d5"]));
}

#[test]
fn the_analysis_board_keeps_its_branches_and_comments_for_the_next_time() {
    let desk = Desk::new();
    let script = "d5-b5\nanalyze 0\nd5-f5\ncomment The Other Way\nback\nd5-d7\ndelete\nnext\npromote\n";
    let run = desk.feed("play peg --level cross --lang en", script);
    assert_tells(&run.out, &["Tried here: d5-b5", "This is a branch.", "{The Other Way}", "Tried here: d5-b5 d5-f5\n"]);
    assert_tells(&run.err, &["This is the main line."]);
    let run = desk.feed("play peg --lang es", "explorar 0\nd5-f5\nascender\nárbol\n");
    assert_tells(&run.out, &["1. d5-f5 {The Other Way} (1. d5-b5) *"]);
    assert_eq!(desk.json("show data/peg.save")["moves"], json!(["d5-b5"]));
}

#[test]
fn a_ranked_game_in_progress_is_closed_to_study() {
    let run = Desk::new().feed("play peg --level cross --lang en", "review\nlearn\nanalyze\nhint\nanalyze\n");
    assert_eq!((run.err.matches("a ranked game in progress").count(), run.out.matches("Analysis").count()), (3, 1));
}
