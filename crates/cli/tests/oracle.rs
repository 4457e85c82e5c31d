//! `solve`, `census`, `hint` and `analyze`, as a script and as a person sees them.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const CROSS: &str = ".../.o./..ooo../...o.../...o.../.../...";

/// A folder with two games as text: `lost.txt`, the quickest loss at pegs, and `checkers.txt`, a piece given away.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("lost.txt"), "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5").unwrap();
        let checkers = "[Variant \"checkers-7x7\"]\n[FEN \"W:Wb2:Bd4\"]\n\n1. b2-c3 d4xb2";
        fs::write(folder.path().join("checkers.txt"), checkers).unwrap();
        Self(folder)
    }

    /// The exit status, standard output and standard error.
    fn run(&self, line: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_solitaire"));
        command.args(line.split(' ')).current_dir(self.0.path()).env("SOLITAIRE_DATA_DIR", self.0.path());
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), stdout, stderr)
    }

    /// The output of a command that succeeds. With no terminal it shows no progress.
    fn text(&self, line: &str) -> String {
        let (status, stdout, stderr) = self.run(line);
        assert_eq!((status, stderr.as_str()), (0, ""), "{line}");
        stdout
    }

    fn json(&self, line: &str) -> Vec<Value> {
        self.text(&format!("{line} --json")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn solve_gives_the_finish_the_jumps_and_the_solutions() {
    let desk = Desk::new();
    let expected = json!({
        "best": 1,
        "exact": true,
        "in_centre": true,
        "line": ["d5-f5", "d3-d5", "c5-e5", "f5-d5", "d6-d4"],
        "jumps": { "d4-d2": 4, "d5-b5": 1, "d5-d7": 3, "d5-f5": 1 },
        "solutions": "2",
    });
    for source in ["--level cross".to_owned(), format!("--position {CROSS}")] {
        assert_eq!(desk.json(&format!("solve {source} --jumps --solutions"))[0], expected);
    }
    assert_eq!(
        desk.json("solve lost.txt --jumps"),
        [json!({ "best": 26, "exact": true, "in_centre": false, "line": [], "jumps": {} })]
    );
    assert_eq!(desk.json("solve")[0]["line"].as_array().unwrap().len(), 31);

    let text = desk.text("solve --level pyramid --solutions");
    assert!(text.contains("Best finish: 1 peg, in the centre") && text.contains("centre: 5,071,224"), "{text}");
}

#[test]
fn solve_takes_every_board() {
    let desk = Desk::new();
    let triangle = &desk.json("solve --position ./oo/ooo/oooo/ooooo --jumps --solutions")[0];
    assert_eq!(
        [&triangle["best"], &triangle["exact"], &triangle["solutions"]],
        [&json!(1), &json!(true), &json!("29760")]
    );
    assert_eq!(triangle["jumps"], json!({ "a3-a5": 1, "c3-a5": 1 }));
    let text = desk.text("solve --position ooo/ooooo/ooooooo/ooo.ooo/ooooooo/ooooo/ooo");
    assert!(text.contains("Best finish: 2 pegs\n"), "{text}");
}

#[test]
fn hints_solve_a_generated_board() {
    let desk = Desk::new();
    desk.text("new peg shape.save --puzzle 7 --board small");
    while let (0, hint, _) = desk.run("hint shape.save") {
        desk.text(&format!("move shape.save {}", hint.trim()));
    }
    let state = &desk.json("show shape.save")[0];
    assert_eq!([&state["status"], &state["puzzle"]], ["solved", "7"]);
}

#[test]
fn census_counts_by_pegs() {
    let desk = Desk::new();
    let census = &desk.json("census --threads 2")[0];
    assert_eq!([&census["winning"], &census["by_pegs"]["32"], &census["by_pegs"]["17"]], [1_679_072, 1, 230_230]);
    assert!(desk.text("census --level cross").contains("\n6 positions of cross"));
}

#[test]
fn hints_finish_a_puzzle_in_the_centre_and_leave_its_file_alone() {
    let desk = Desk::new();
    desk.text("new peg puzzle.save --puzzle 7 --pegs 8");
    let bytes = || fs::read(desk.0.path().join("puzzle.save")).unwrap();
    for _ in 1..8 {
        let before = bytes();
        let hint = desk.text("hint puzzle.save");
        assert_eq!(bytes(), before);
        desk.text(&format!("move puzzle.save {}", hint.trim()));
    }
    assert_eq!(desk.json("show puzzle.save")[0]["position"], ".../.../......./...o.../......./.../...");
}

#[test]
fn hint_takes_a_position_of_either_game() {
    let desk = Desk::new();
    assert_eq!(desk.json(&format!("hint --position {CROSS}")), [json!({ "move": "d5-f5" })]);
    assert_eq!(desk.text("hint --position W:Wa1,e3:Bb2,d4 --seed 3"), "a1xc3xe5\n");
}

#[test]
fn analyze_blames_the_move_that_lost() {
    let desk = Desk::new();
    let jumps = desk.json("analyze lost.txt");
    assert_eq!(jumps.len(), 6);
    assert_eq!([&jumps[4]["mark"], &jumps[4]["better"], &jumps[4]["best"]], [&Value::Null, &Value::Null, &json!(1)]);
    assert_eq!(
        [&jumps[5]["ply"], &jumps[5]["move"], &jumps[5]["mark"]],
        [&json!(6), &json!("d7-d5"), &json!("blunder")]
    );
    let summary =
        format!("{{Jump 6 lost it: {} would still have left one peg.}}\n", jumps[5]["better"].as_str().unwrap());
    assert!(desk.text("analyze lost.txt").ends_with(&summary));

    let moves = desk.json("analyze checkers.txt");
    assert_eq!([&moves[0]["mark"], &moves[0]["better"]], ["blunder", "b2-a3"]);
    assert_eq!([&moves[0]["turning_point"], &moves[1]["turning_point"]], [true, false]);
    assert_eq!((&moves[0]["line"][0], &moves[0]["punishment"]), (&json!("b2-a3"), &json!(["b2-c3", "d4xb2"])));
    assert_eq!(moves[1]["score"], -10_000);
    let tally = "Red:   inaccuracies 0, mistakes 0, blunders 1\nBlack: inaccuracies 0, mistakes 0, blunders 0\n";
    assert!(desk.text("analyze checkers.txt").ends_with(tally));
}

#[test]
fn a_failure_has_its_status_and_its_code() {
    let desk = Desk::new();
    for (line, status, code) in [
        ("solve --position ooo", 1, "bad-position"),
        ("solve --position .../.../......./......./......./.../...", 1, "bad-position"),
        ("solve checkers.txt", 2, "usage"),
        ("solve missing.save", 2, "io"),
        ("solve lost.txt --level cross", 2, "usage"),
        ("solve --level hard", 2, "usage"),
        ("census --threads 0", 2, "usage"),
        ("hint", 2, "usage"),
        ("hint lost.txt", 1, "game-over"),
        ("hint --position W:Wa1,a1:Bg7", 1, "bad-position"),
        ("analyze missing.save", 2, "io"),
    ] {
        let (exit, stdout, stderr) = desk.run(line);
        assert!(exit == status && stdout.is_empty() && stderr.starts_with("error"), "{line}: {exit} {stderr}");
        let (exit, stdout, _) = desk.run(&format!("{line} --json"));
        let printed: Value = serde_json::from_str(&stdout).unwrap();
        assert_eq!((exit, printed["error"]["code"].as_str()), (status, Some(code)), "{line}");
    }
}

/// Other systems do not enforce the limit.
#[cfg(target_os = "linux")]
#[test]
fn without_the_memory_there_is_an_error_and_no_guess() {
    // Only a table proves that this position leaves two pegs.
    const HARD: &str = "ooo/oo./oo.o..o/ooooo.o/o.ooooo/..o/..o";
    let desk = Desk::new();
    let limits = (24..=36).step_by(4).map(|megabytes| megabytes * 1024);
    let questions = ["solve --solutions".into(), format!("solve --jumps --position {HARD}"), "analyze lost.txt".into()];
    for (limit, question) in limits.flat_map(|limit| questions.iter().map(move |question| (limit, question))) {
        let script = format!(r#"ulimit -v {limit} && exec "$0" {question} --json"#);
        let mut shell = Command::new("sh");
        let output =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_solitaire")]).current_dir(&desk.0).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(answer["error"]["code"], "too-large", "{script}");
    }
}
