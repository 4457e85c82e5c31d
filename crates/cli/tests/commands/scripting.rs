//! The `console` examples of `docs/scripting.md`, run in order in one folder by a shell.

use std::env;
use std::path::Path;

use crate::desk::{Desk, PROGRAM};

const PAGE: &str = include_str!("../../../../docs/scripting.md");

/// Whether `text` is `pattern`, in which `…` stands for anything.
fn fits(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('…') else { return pattern == text };
    text.strip_prefix(start)
        .is_some_and(|text| (0..=text.len()).filter_map(|at| text.get(at..)).any(|end| fits(rest, end)))
}

fn trimmed(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_examples_print_what_the_page_says() {
    let desk = Desk::new();
    let inherited = env::var_os("PATH").unwrap_or_default();
    let folders = Path::new(PROGRAM).parent().map(Path::to_owned).into_iter().chain(env::split_paths(&inherited));
    let path = env::join_paths(folders).unwrap();
    let blocks = PAGE.split("```console").skip(1).map(|block| block.split_once("```").unwrap().0);
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() > 10);
    for example in examples {
        let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
        let output =
            desk.command("sh").env("PATH", &path).args(["-c", &format!("exec 2>&1; {line}")]).output().unwrap();
        let printed = trimmed(&String::from_utf8_lossy(&output.stdout));
        assert!(fits(&trimmed(expected), &printed), "`{line}` prints\n{printed}\nand not\n{expected}");
    }
}
