//! `solitaire play` on a pseudo-terminal, where games are ranked.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::blocking::{self, Pty};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::sandbox::{SOLITAIRE, SOLUTION, Sandbox};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Player {
    child: Child,
    terminal: Arc<Pty>,
    lines: Receiver<String>,
    /// What the terminal has shown, as far as it has been read.
    screen: String,
    /// The game as it was last printed, which happens after it is saved.
    pub state: Value,
}

impl Player {
    /// Starts `name` on the cross.
    pub fn new(sandbox: &Sandbox, name: &str) -> Self {
        Self::start(sandbox.command(SOLITAIRE), &["--level", "cross", "--player", name])
    }

    /// Starts peg solitaire through `program`, which is the binary or ends by running it, and waits for the board.
    pub fn start(program: Command, options: &[&str]) -> Self {
        Self::answering(program, options, "")
    }

    /// The same, with `keys` typed for a question that comes before the board.
    pub fn answering(mut program: Command, options: &[&str], keys: &str) -> Self {
        program.args(["play", "peg", "--json", "--lang", "en"]).args(options);
        let (terminal, other_end) = blocking::open().unwrap();
        let child = blocking::Command::from(program).spawn(other_end).unwrap();
        let terminal = Arc::new(terminal);
        let (sender, lines) = mpsc::channel();
        let output = Arc::clone(&terminal);
        thread::spawn(move || BufReader::new(&*output).lines().map_while(Result::ok).try_for_each(|l| sender.send(l)));
        let mut player = Self { child, terminal, lines, screen: String::new(), state: Value::Null };
        player.press(keys);
        player.await_board();
        player
    }

    pub fn moves(&self) -> Vec<String> {
        serde_json::from_value(self.state["moves"].clone()).unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub fn press(&self, keys: &str) {
        (&*self.terminal).write_all(keys.as_bytes()).unwrap();
    }

    /// Types each line, and waits for the board that answers it.
    pub fn enter(&mut self, lines: &[&str]) {
        for line in lines {
            self.press(&format!("{line}\n"));
            self.await_board();
        }
    }

    pub fn solve(&mut self) {
        self.enter(&SOLUTION);
        assert_eq!(self.state["status"], "solved");
    }

    pub fn await_board(&mut self) {
        let line = std::iter::repeat_with(|| self.next_line("a board")).find(|line| line.starts_with('{'));
        self.state = serde_json::from_str(&line.unwrap()).unwrap();
    }

    /// Waits until `words` have been shown, if they have not been already.
    pub fn await_words(&mut self, words: &str) {
        while !self.screen.contains(words) {
            self.next_line(words);
        }
    }

    pub fn await_exit(&mut self) -> ExitStatus {
        let began = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            assert!(began.elapsed() < PATIENCE, "still running after:\n{}", self.screen);
            thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn quit(mut self) {
        self.press("quit\n");
        assert!(self.await_exit().success(), "{}", self.screen);
    }

    fn next_line(&mut self, awaited: &str) -> String {
        let line = self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {awaited} in:\n{}", self.screen));
        self.screen.extend([&line, "\n"]);
        line
    }
}

/// Dropping a player is a hard kill.
impl Drop for Player {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
