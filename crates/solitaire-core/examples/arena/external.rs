//! An engine in a process of its own, spoken to in the engine protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use solitaire_core::Move;
use solitaire_core::checkers::CaptureRule;

use crate::game::Game;

pub struct External {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    limit: String,
}

impl External {
    /// `command` is split at spaces. `limit` follows each `go`.
    pub fn start(command: &str, limit: &str) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().context("the engine's command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {command}"))?;
        let input = process.stdin.take().context("the engine has no input")?;
        let output = process.stdout.take().context("the engine has no output")?;
        let mut engine = Self { process, input, output: BufReader::new(output), limit: limit.to_owned() };
        engine.ask("uci", "uciok")?;
        Ok(engine)
    }

    pub fn begin(&mut self, rule: CaptureRule) -> Result<()> {
        let option = format!("setoption name CompulsoryCapture value {}", rule == CaptureRule::Compulsory);
        self.ask(&format!("{option}\nucinewgame\nisready"), "readyok")?;
        Ok(())
    }

    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        let answer =
            self.ask(&format!("position startpos moves {}\ngo {}", game.notation(), self.limit), "bestmove")?;
        let legal = game.line.position().legal_moves().into_iter().find(|legal| legal.to_string() == answer);
        legal.with_context(|| format!("the engine played {answer:?} after {}", game.notation()))
    }

    /// Sends `lines`, and returns the word after `keyword` in the answer.
    fn ask(&mut self, lines: &str, keyword: &str) -> Result<String> {
        self.input.write_all(format!("{lines}\n").as_bytes()).context("the engine has ended")?;
        for reply in (&mut self.output).lines() {
            if let Some(rest) = reply?.strip_prefix(keyword) {
                return Ok(rest.split_whitespace().next().unwrap_or_default().to_owned());
            }
        }
        bail!("the engine ended without {keyword}")
    }
}

impl Drop for External {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
