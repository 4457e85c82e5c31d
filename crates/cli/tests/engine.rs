//! `solitaire engine` and `solitaire perft`, as scripts use them.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_solitaire"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut child = spawn(args);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    child.wait_with_output().unwrap()
}

/// What a command that succeeds prints, without the reports of a search's passes.
fn answers(args: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(args, input);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().filter(|line| !line.starts_with("info depth")).map(str::to_owned).collect()
}

fn engine(input: impl AsRef<[u8]>) -> Vec<String> {
    answers(&["engine"], input)
}

#[test]
fn perft_counts_as_text_and_as_json() {
    assert_eq!(answers(&["perft", "5"], ""), ["302990"]);
    assert_eq!(answers(&["perft", "5", "--json"], ""), [r#"{"nodes":302990}"#]);
    assert_eq!(answers(&["perft", "1", "--position", "W:Wc1:Bb2,d2,b4,d4"], ""), ["2"]);
    assert_eq!(answers(&["perft", "1", "--position", "W:Wc1:Bb2,d2,b4,d4", "--optional-capture"], ""), ["4"]);
}

#[test]
fn bad_arguments_have_their_exit_status() {
    let output = run(&["perft", "1", "--position", "W:Wa1,a1:Bg7", "--json"], "");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).contains(r#""code":"bad-position""#));
    assert_eq!(run(&["perft", "deep"], "").status.code(), Some(2));
    assert_eq!(run(&["engine", "--level", "classic"], "").status.code(), Some(2));
}

#[test]
fn it_greets_also_through_a_mark_blank_lines_and_windows_line_ends() {
    let lines = engine("\u{feff}uci\r\n\r\n  ucinewgame \r\nisready");
    assert!(lines[0].starts_with("id name "));
    assert_eq!(lines[2..], ["option name CompulsoryCapture type check default true", "uciok", "readyok"]);
}

#[test]
fn a_search_reports_its_passes_and_its_move() {
    let text = String::from_utf8(run(&["engine"], "position startpos moves b2-c3\ngo depth 4\n").stdout).unwrap();
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    let ["info", "depth", "4", "score", "cp", score, "nodes", nodes, "nps", nps, "pv", first, ..] = lines[3][..] else {
        panic!("{text}");
    };
    assert!([score, nodes, nps].iter().all(|number| number.parse::<i64>().is_ok()), "{text}");
    assert_eq!(lines[4..], [["bestmove", first]]);
}

#[test]
fn the_end_of_input_lets_bounded_searches_finish_in_order() {
    let lines = engine(
        "go perft 6\nposition fen W:Wc3:Bd4\ngo movetime 20\nposition fen W:Wb1,g1:Ba2\ngo nodes 500\n\
         position fen W:Wc3:Bd4 moves c3xe5\ngo\ngo infinite\n",
    );
    assert_eq!(lines, ["nodes 3715954", "bestmove c3xe5", "bestmove g1-f2", "bestmove none", "bestmove none"]);
}

#[test]
fn endless_work_is_ended_with_an_answer() {
    for input in
        ["go infinite\n", "go depth 60\nquit\nuci\n", "go movetime 9999999\nstop\n", "go nodes 1\nstop\nstop\n"]
    {
        let lines = engine(input);
        assert!(lines.len() == 1 && lines[0].starts_with("bestmove ") && lines[0].contains('-'), "{input}: {lines:?}");
    }
    assert_eq!(engine("go perft 40\nstop\n"), ["info string the count was stopped"]);
    assert_eq!(engine("go perft 40\nquit\n"), ["info string the count was stopped"]);
    assert_eq!(engine("go perft 5\nquit\n"), ["nodes 302990"]);
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    let mut child = spawn(&["engine"]);
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let mut lines = output.lines().map(Result::unwrap);
    // This search has nothing left to find after its second pass.
    writeln!(input, "position fen W:Wc3:Bd4\ngo infinite").unwrap();
    assert!(lines.nth(1).unwrap().starts_with("info depth 2 score cp 9999 "));
    for (command, answer) in [("isready", "readyok"), ("isready", "readyok"), ("stop", "bestmove c3xe5")] {
        writeln!(input, "{command}").unwrap();
        assert_eq!(lines.next().unwrap(), answer);
    }
    writeln!(input, "quit").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_capture_rule_holds_for_the_current_position_and_later_games() {
    let lines = engine(
        "position fen W:Wc1:Bb2,d2,b4,d4\ngo perft 1\nsetoption name CompulsoryCapture value false\ngo perft 1\n\
         ucinewgame\ngo perft 1\nposition fen W:Wc3,a1:Bd4 moves a1-b2\ngo perft 1\n",
    );
    assert_eq!(lines, ["nodes 2", "nodes 4", "nodes 12", "nodes 1"]);
}

#[test]
fn the_moves_of_a_position_count_towards_repetition() {
    let position = "position fen W:WKa1:BKg7 moves a1-a2 g7-g6 a2-a1 g6-g7 a1-a2 g7-g6 a2-a1 g6-g7";
    assert_eq!(engine(format!("{position}\ngo depth 1\n")), ["bestmove none"]);
}

#[test]
fn bad_input_is_explained_and_changes_nothing() {
    let long = vec![b'x'; 3 << 20];
    let cases: [(&[u8], &str); 15] = [
        (b"hello", "unknown command"),
        (b"\xff\x1b[2J", "unknown command"),
        (&long, "longer than"),
        (b"ucinewgame now", "takes nothing"),
        (b"position", "expected: position"),
        (b"position startpos b2-c3", "expected: position"),
        (b"position fen W:Wa9:Bg7", "bad-position"),
        (b"position startpos moves b2-c3 c3-d4", "move 2, \"c3-d4\", is refused: not-yours"),
        (b"position startpos moves what", "syntax"),
        (b"setoption name CompulsoryCapture value maybe", "expected: setoption"),
        (b"setoption name Hash value 1", "expected: setoption"),
        (b"go depth", "depth needs a whole number"),
        (b"go movetime -1", "movetime needs a whole number"),
        (b"go perft 999", "up to 255"),
        (b"go sideways", "unknown limit"),
    ];
    for (bad, reason) in cases {
        let lines = engine([b"position fen W:Wc1:Bb2,d2,b4,d4\n", bad, b"\ngo perft 1\n"].concat());
        assert!(lines[0].starts_with("info string ") && lines[0].contains(reason), "{reason}: {lines:?}");
        assert!(!lines[0].contains(char::is_control), "{lines:?}");
        assert_eq!(lines[1..], ["nodes 2"]);
    }
}

#[test]
fn a_seed_fixes_the_choice_of_a_bare_go() {
    let choice =
        |seed: u8| answers(&["engine", "--level", "easy", "--seed", &seed.to_string()], "go\nucinewgame\ngo\n");
    let choices: Vec<_> = (0..8).map(choice).collect();
    assert!(choices.iter().all(|twice| twice[0] == twice[1]), "{choices:?}");
    assert_eq!(choice(3), choices[3]);
    assert!(choices.iter().collect::<HashSet<_>>().len() > 1, "{choices:?}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn(&["engine"]);
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), "go depth 60").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
