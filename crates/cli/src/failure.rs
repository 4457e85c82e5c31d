//! Why a command failed, as a message, as JSON and as an exit status.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use serde::Serialize;
use solitaire_core::{PositionError, store};

use crate::output::{Output, safe};

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// The exit status for a game that is invalid.
pub const INVALID: u8 = 1;
/// The exit status for wrong usage, and for a file that cannot be read or written.
pub const TROUBLE: u8 = 2;

/// What ends a command early.
#[derive(Debug, Serialize)]
pub struct Failure {
    code: &'static str,
    message: String,
    #[serde(skip)]
    status: u8,
}

impl Failure {
    /// A game or a position is at fault.
    pub fn invalid(code: &'static str, message: impl Display) -> Self {
        Self { code, message: safe(message), status: INVALID }
    }

    /// The command line is at fault.
    pub fn usage(message: impl Display) -> Self {
        Self { status: TROUBLE, ..Self::invalid("usage", message) }
    }

    /// The system would not read or write `what`.
    pub fn io(what: impl Display, cause: &io::Error) -> Self {
        Self { status: TROUBLE, ..Self::invalid("io", format_args!("{what}: {cause}")) }
    }

    /// Only an exit status, with nothing more to say.
    pub fn told(status: u8) -> Self {
        Self { status, ..Self::invalid("", "") }
    }

    pub fn report(&self, out: &Output) -> ExitCode {
        if !self.code.is_empty() {
            if out.is_json() {
                out.json(&serde_json::json!({ "error": self })).ok();
            } else {
                out.note(format_args!("error: {}", self.message));
            }
        }
        self.status.into()
    }
}

impl From<clap::Error> for Failure {
    fn from(_: clap::Error) -> Self {
        Self::told(TROUBLE)
    }
}

impl From<PositionError> for Failure {
    fn from(error: PositionError) -> Self {
        Self::invalid("bad-position", format_args!("bad position: {error}"))
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        match &error {
            store::Error::Io { path, cause } => Self::io(path.display(), cause),
            _ => Self::invalid(error.code(), &error),
        }
    }
}
