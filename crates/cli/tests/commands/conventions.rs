//! What holds for every command: help, completions, the man page and closed pipes.

use std::process::Stdio;

use crate::desk::{Desk, PROGRAM};

#[test]
fn every_command_is_in_the_help_the_man_page_and_the_completions() {
    let desk = Desk::new();
    let help = desk.run("--help").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<&str> = names.filter(|name| !["", "help"].contains(name)).collect();
    assert!(commands.len() >= 18, "{commands:?}");
    let man = desk.run("man").out;
    let scripts = ["bash", "zsh", "fish"].map(|shell| desk.run(&format!("completions {shell}")).out);
    for command in commands {
        assert!(desk.run(&format!("{command} --help")).out.contains("Examples:"), "{command}");
        assert!(man.contains(&format!(".SS {command}\n")), "{command}");
        assert!(scripts.iter().all(|script| script.contains(command)), "{command}");
    }
    assert!(man.contains("optional\\-capture"));
}

#[test]
fn wrong_usage_is_told_on_standard_error() {
    let run = Desk::new().run("shwo g.save");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.err.contains("'show'"), "{}", run.err);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::new();
    desk.write("g.txt", "d2-d4 d5-d3");
    for line in
        ["show g.txt", "replay g.txt --json", "validate g.txt", "convert g.txt - --to pdn", "man", "--help", "play peg"]
    {
        let (_, closed) = std::io::pipe().unwrap();
        let output = desk.command(PROGRAM).args(line.split(' ')).stdin(Stdio::null()).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr)), (Some(0), "".into()), "{line}");
    }
}
