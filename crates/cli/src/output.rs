//! Standard output for results and JSON; standard error for messages and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use solitaire_core::format::json;
use solitaire_core::{Game, printable};

use crate::failure::{Failure, Result};
use crate::view::{self, BAD, ENGLISH, STRONG};

/// Where a command prints. Colour is dropped unless it goes to a terminal that wants it.
#[derive(Clone, Copy)]
pub struct Output {
    json: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json }
    }

    /// Whether `--json` was given.
    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Prints one result: `json` on one line with `--json`, and otherwise `text`.
    pub fn result(&self, json: &impl Serialize, text: impl Display) -> Result {
        if self.json { self.json(json) } else { self.text(text) }
    }

    /// Prints a line of JSON.
    pub fn json(&self, value: &impl Serialize) -> Result {
        self.bytes(json::line(value).map_err(unwritable)?.as_bytes())
    }

    /// Prints a line of JSON about a game, with its `index` if it is one of several.
    pub fn json_of_game(&self, index: Option<usize>, value: &impl Serialize) -> Result {
        self.bytes(indexed_line(index, value)?.as_bytes())
    }

    /// Prints the line above a game that is one of several.
    pub fn game_heading(&self, index: Option<usize>) -> Result {
        match index {
            Some(index) => {
                self.text(format_args!("{}{STRONG}Game {index}{STRONG:#}", if index > 1 { "\n" } else { "" }))
            }
            None => Ok(()),
        }
    }

    /// Prints a game's state: as JSON, or as a board with its statistics.
    pub fn game(&self, game: &Game) -> Result {
        if self.json { self.json(&json::State::from(game)) } else { self.text(view::game(game, &ENGLISH)) }
    }

    /// Prints text and a line end.
    pub fn text(&self, text: impl Display) -> Result {
        let text = format!("{text}\n");
        match anstream::AutoStream::choice(&io::stdout()) {
            // The stream would strip the colours too, but with a write for each line.
            anstream::ColorChoice::Never => self.bytes(anstream::adapter::strip_str(&text).to_string().as_bytes()),
            _ => anstream::stdout().write_all(text.as_bytes()).map_err(unwritable),
        }
    }

    /// Prints exactly these bytes.
    pub fn bytes(&self, bytes: &[u8]) -> Result {
        let mut stdout = io::stdout().lock();
        stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(unwritable)
    }

    /// Whether standard output is a terminal that can move its cursor.
    pub fn can_redraw(&self) -> bool {
        io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
    }

    /// Says something on standard error.
    pub fn note(&self, text: impl Display) {
        note(text);
    }

    /// Says why a command failed, and gives its exit status.
    pub fn report(&self, failure: &Failure) -> ExitCode {
        #[derive(Serialize)]
        struct Report<'a> {
            error: &'a Failure,
        }
        if failure.has_message() && (!self.json || self.json(&Report { error: failure }).is_err()) {
            self.note(format_args!("{BAD}error:{BAD:#} {failure}"));
        }
        failure.status().into()
    }

    /// A bar of `steps` steps on standard error. It is drawn only on a terminal, and vanishes when it is dropped.
    pub fn progress(&self, steps: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{bar:32} {percent:>3}% {msg}").expect("the template is well formed");
        ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear)
    }
}

/// Says something on standard error.
pub fn note(text: impl Display) {
    anstream::stderr().write_all(format!("{text}\n").as_bytes()).ok();
}

/// A line of JSON about a game, with its `index` if it is one of several.
pub fn indexed_line(index: Option<usize>, value: &impl Serialize) -> Result<String> {
    #[derive(Serialize)]
    struct Line<T> {
        #[serde(skip_serializing_if = "Option::is_none")]
        index: Option<usize>,
        #[serde(flatten)]
        value: T,
    }
    json::line(&Line { index, value }).map_err(unwritable)
}

/// A closed pipe ends the command quietly.
fn unwritable(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::told(0),
        _ => Failure::io("standard output", &error),
    }
}

/// Foreign text, such as a file's name, with nothing left in it that would steer a terminal.
pub fn safe(text: impl Display) -> String {
    printable(&text.to_string())
}
