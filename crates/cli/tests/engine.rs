//! `solitaire engine` and `solitaire perft`, as scripts use them.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::Value;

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
    for wrong in [&["--level", "classic"][..], &["--strength", "21"], &["--strength", "3", "--level", "easy"]] {
        assert_eq!(run(&[&["engine"], wrong].concat(), "").status.code(), Some(2), "{wrong:?}");
    }
}

#[test]
fn it_greets_also_through_a_mark_blank_lines_and_windows_line_ends() {
    let lines = engine("\u{feff}uci\r\n\r\n  ucinewgame \r\nisready");
    assert!(lines[0].starts_with("id name "));
    let rest = [
        "option name CompulsoryCapture type check default true",
        "option name Threads type spin default 1 min 1 max 64",
        "option name Hash type spin default 16 min 1 max 2048",
        "option name MultiPV type spin default 1 min 1 max 256",
        "option name Ponder type check default false",
        "option name ScoreMate type check default false",
        "uciok",
        "readyok",
    ];
    assert_eq!(lines[2..], rest);
}

#[test]
fn a_search_reports_its_passes_and_its_move() {
    let text = String::from_utf8(run(&["engine"], "position startpos moves b2-c3\ngo depth 4\n").stdout).unwrap();
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    let ["info", "depth", "4", "score", "cp", score, "nodes", nodes, "nps", nps, "time", time, "pv", first, ..] =
        lines[3][..]
    else {
        panic!("{text}");
    };
    assert!([score, nodes, nps, time].iter().all(|number| number.parse::<i64>().is_ok()), "{text}");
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
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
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

/// An engine whose input stays open.
struct Conversation {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Conversation {
    fn new(args: &[&str]) -> Self {
        let mut child = spawn(args);
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Says `input`, and returns the answers up to the first that begins with `awaited`.
    fn ask(&mut self, input: &str, awaited: &str) -> Vec<String> {
        writeln!(self.child.stdin.as_ref().unwrap(), "{input}").unwrap();
        let mut answers = Vec::new();
        for line in self.lines.by_ref().map(Result::unwrap) {
            assert!(awaited.starts_with("bestmove") || !line.starts_with("bestmove"), "{line} came before {awaited}");
            answers.push(line.clone());
            if line.starts_with(awaited) {
                return answers;
            }
        }
        panic!("the engine ended after {answers:?}");
    }

    /// Gives the engine time for a `bestmove` that it must not send.
    fn assert_waits(&mut self) {
        std::thread::sleep(std::time::Duration::from_millis(100));
        self.ask("isready", "readyok");
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn in_an_ended_game_too_a_search_waits_to_be_told() {
    let mut engine = Conversation::new(&["engine"]);
    for (go, end) in [("go infinite", "stop"), ("go ponder", "stop"), ("go ponder movetime 1", "ponderhit")] {
        engine.ask(&format!("position fen W:Wc3:Bd4 moves c3xe5\n{go}\nisready"), "readyok");
        engine.assert_waits();
        assert_eq!(engine.ask(end, "bestmove"), ["bestmove none"]);
    }
}

#[test]
fn pondering_spends_no_time_until_ponderhit() {
    let mut engine = Conversation::new(&["engine"]);
    // With no time at all, an ordinary search would end at depth 1.
    for limits in ["wtime 0 btime 0", "movetime 0"] {
        engine.ask(&format!("go ponder {limits}"), "info depth 8 ");
        engine.assert_waits();
        engine.ask("ponderhit", "bestmove");
    }
}

#[test]
fn after_ponderhit_the_search_goes_on() {
    let mut engine = Conversation::new(&["engine"]);
    for limits in ["wtime 999999999 btime 0", "infinite"] {
        engine.ask(&format!("ucinewgame\ngo ponder {limits}\nponderhit"), "info depth 10 ");
        engine.ask("stop", "bestmove");
    }
}

#[test]
fn pondering_keeps_the_level_and_holds_back_its_move() {
    let args = ["engine", "--strength", "1", "--seed", "5"];
    let clock = "wtime 999999999 btime 999999999";
    let mut engine = Conversation::new(&args);
    let mut said = engine.ask(&format!("go ponder {clock}"), "info depth 1 ");
    engine.assert_waits();
    said.extend(engine.ask("ponderhit", "bestmove"));
    assert_eq!(said.last(), answers(&args, format!("go {clock}\n")).last());
}

#[test]
fn with_the_option_ponder_a_move_names_the_expected_reply() {
    let input = "setoption name Ponder value true\ngo depth 4\nposition fen W:Wc3:Bd4\ngo depth 4\n";
    let expected = &passes(&["engine"], input)[3];
    let [played, reply] = [1, 2].map(|index| expected.iter().skip_while(|&word| word != "pv").nth(index).unwrap());
    assert_eq!(engine(input), [&format!("bestmove {played} ponder {reply}"), "bestmove c3xe5"]);
}

const MATE_IN_TWO: &str = "W:WKc3,Kb2,Kd3,Ka4:BKf3";

#[test]
fn a_forced_end_is_a_mate_only_with_the_option() {
    for (position, centi, mate) in
        [("W:Wc3:Bd4", "9999", "1"), (MATE_IN_TWO, "9997", "2"), (&format!("{MATE_IN_TWO} moves d3-e3"), "-9998", "-1")]
    {
        let last = |option: bool| {
            let input = format!("setoption name ScoreMate value {option}\nposition fen {position}\ngo depth 8\n");
            passes(&["engine"], &input).pop().unwrap()
        };
        assert_eq!((after(&last(false), "cp"), after(&last(true), "mate")), (centi, mate), "{position}");
    }
    assert_eq!(after(&passes(&["engine"], "setoption name ScoreMate value true\ngo depth 1\n")[0], "score"), "cp");
}

#[test]
fn go_mate_ends_at_the_first_win_that_is_short_enough_or_gives_up() {
    let search =
        |position: &str, go: &str| passes(&["engine", "--strength", "1"], &format!("position {position}\ngo {go}\n"));
    let found = search(&format!("fen {MATE_IN_TWO}"), "mate 2");
    assert_eq!(found.iter().position(|pass| after(pass, "cp") == "9997"), Some(found.len() - 1), "{found:?}");
    assert_eq!(after(search("startpos", "mate 1").last().unwrap(), "depth"), "8");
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
    let cases: [(&[u8], &str); 13] = [
        (b"hello", "unknown command"),
        (b"\xff\x1b[2J", "unknown command"),
        (&long, "longer than"),
        (b"position", "expected: position"),
        (b"position startpos b2-c3", "expected: position"),
        (b"position fen W:Wa9:Bg7", "bad-position"),
        (b"position startpos moves b2-c3 c3-d4", "move 2, \"c3-d4\", is refused: not-yours"),
        (b"position startpos moves what", "syntax"),
        (b"setoption name CompulsoryCapture value maybe", "expected: setoption"),
        (b"setoption name OwnBook value true", "expected: setoption"),
        (b"setoption name Hash value 0", "Hash needs a whole number from 1 to 2048"),
        (b"setoption name threads value 65", "Threads needs a whole number from 1 to 64"),
        (b"go perft 999", "up to 255"),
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

/// The reports of the passes, as words.
fn passes(args: &[&str], input: &str) -> Vec<Vec<String>> {
    let text = String::from_utf8(run(args, input).stdout).unwrap();
    let reports = text.lines().filter(|line| line.starts_with("info depth"));
    reports.map(|line| line.split(' ').map(str::to_owned).collect()).collect()
}

fn after<'a>(words: &'a [String], keyword: &str) -> &'a str {
    words.iter().skip_while(|&word| word != keyword).nth(1).unwrap()
}

#[test]
fn unknown_words_are_skipped_and_named() {
    let lines = engine("well isready now\ndebug on\nposition new startpos please moves b2-c3\ngo quickly perft 1\n");
    let skipped = |what| format!("info string skipped the unknown word {what}");
    let expected = [
        &skipped("\"well\" and 1 more"),
        "readyok",
        &skipped("\"new\" and 1 more"),
        &skipped("\"quickly\""),
        "nodes 12",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn every_go_ends_in_one_move() {
    for limits in [
        "wtime 1000 btime 1000",
        "wtime 0 btime 0 winc 0 binc 0 movestogo 0",
        "wtime -20 btime 99999999 winc 99999999999999999999999",
        "btime 1",
        "movetime -1",
        "depth 0",
        "depth nodes 100",
        "nodes 100 depth",
        "mate 2",
        "sideways",
        "searchmoves",
        "searchmoves a7-b6 depth 2",
        "ponder wtime 1000\nponderhit",
        "ponder wtime 1000",
        "mate 0",
    ] {
        let mut lines = answers(&["engine", "--level", "easy"], format!("go {limits}\n"));
        lines.retain(|line| !line.starts_with("info string "));
        assert!(lines.len() == 1 && lines[0].starts_with("bestmove ") && lines[0].contains('-'), "{limits}: {lines:?}");
    }
}

#[test]
fn the_clock_of_the_side_to_move_counts() {
    for input in ["go wtime 0 btime 999999999\n", "position startpos moves b2-c3\ngo wtime 999999999 btime 0\n"] {
        assert_eq!(after(passes(&["engine"], input).last().unwrap(), "depth"), "1");
    }
}

#[test]
fn a_strength_plays_a_bare_go_and_a_clock_but_no_limit() {
    let depth = |limits: &str| {
        let passes = passes(&["engine", "--strength", "1"], &format!("go {limits}\n"));
        after(passes.last().unwrap(), "depth").parse::<u8>().unwrap()
    };
    assert!(depth("") <= 2 && depth("wtime 999999999 btime 999999999") <= 2);
    assert_eq!(depth("depth 5"), 5);
}

#[test]
fn searchmoves_narrows_the_choice() {
    let lines = engine("position fen W:Wb1,g1,c3:Ba2,g7,f7\ngo searchmoves b1-c2 c3-c4 depth 4\n");
    assert!(lines[0].starts_with("info string \"c3-c4\" is skipped: "), "{lines:?}");
    assert_eq!(lines[1..], ["bestmove b1-c2"]);
}

#[test]
fn multipv_reports_so_many_different_moves_the_best_first() {
    let passes = passes(&["engine"], "setoption name MultiPV value 3\ngo depth 5\n");
    let last = &passes[passes.len() - 3..];
    assert_eq!(last.iter().map(|pass| after(pass, "multipv")).collect::<Vec<_>>(), ["1", "2", "3"]);
    assert_eq!(last.iter().map(|pass| after(pass, "pv")).collect::<HashSet<_>>().len(), 3);
    assert!(last.is_sorted_by_key(|pass| -after(pass, "cp").parse::<i32>().unwrap()), "{last:?}");
}

#[test]
fn threads_and_a_small_table_find_the_win_and_leave_a_level_as_it_is() {
    let options = "setoption name Threads value 3\nsetoption name Hash value 1\n";
    assert_eq!(engine(format!("{options}position fen W:Wa1,e3,g1:Bb2,d4\ngo depth 9\n")), ["bestmove a1xc3xe5"]);
    let medium = |options: &str| {
        let last = passes(&["engine", "--level", "medium", "--seed", "4"], &format!("{options}go\n")).pop().unwrap();
        ["cp", "nodes", "pv"].map(|keyword| after(&last, keyword).to_owned())
    };
    assert_eq!(medium("setoption name Threads value 3\nsetoption name MultiPV value 3\n"), medium(""));
}

#[test]
fn a_hint_gives_the_result_for_the_side_to_move_where_it_is_certain() {
    let result = |position| {
        let answer: Value = serde_json::from_str(&answers(&["hint", "--json", "--position", position], "")[0]).unwrap();
        answer.get("result").map(|result| result.as_str().unwrap().to_owned())
    };
    assert_eq!(result("B:WKg4:BKa4,f7").as_deref(), Some("win"));
    assert_eq!(result("W:WKa1:BKg7,Kf7").as_deref(), Some("loss"));
    assert_eq!(result("W:Wc5,c6:BKd4,Kf7").as_deref(), Some("draw"));
    assert_eq!(result("W:Wc3:Bd4").as_deref(), Some("win"));
    assert_eq!(result("W:Wa1,c1,e1:Ba7,c7,e7"), None);
}

/// Other systems do not enforce the limit.
#[cfg(target_os = "linux")]
#[test]
fn without_memory_for_the_machine_there_is_an_error() {
    for command in ["hint -", "analyze -"] {
        let capped = |mib: u32| {
            let script = format!(r#"ulimit -v {} && echo b2-c3 b6-c5 | "$0" {command} --json"#, 1024 * mib);
            Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_solitaire")]).output().unwrap()
        };
        // How much is too little depends on the build, but the first failure must be an error and no abort.
        let output = [32, 24, 16].into_iter().map(capped).find(|output| !output.status.success()).unwrap();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{command}: {output:?}"));
        assert_eq!((output.status.code(), answer["error"]["code"].as_str()), (Some(1), Some("too-large")), "{command}");
    }
}
