//! Why a command failed, as a message, as JSON and as an exit status.

use std::fmt::{self, Display};
use std::io;

use serde::Serialize;
use solitaire_app::task;
use solitaire_assets::{reading, sentences};
use solitaire_core::coach::Unanswered;
use solitaire_core::format::{self, Cause, Refused};
use solitaire_core::{ConcedeError, GoalError, PositionError, Refusal, UndoError, printable, store};

use crate::view::{self, ENGLISH};

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// The exit status for a game that is invalid.
pub const INVALID: u8 = 1;
/// The exit status for wrong usage, and for a file that cannot be read or written.
pub const TROUBLE: u8 = 2;

/// What ends a command early, or makes a game invalid.
#[derive(Debug, Serialize)]
pub struct Failure {
    code: &'static str,
    message: String,
    #[serde(flatten, serialize_with = "refused_fields")]
    refused: Option<Box<Refused>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip)]
    status: u8,
}

impl Failure {
    /// A game or a position is at fault.
    pub fn invalid(code: &'static str, message: impl Display) -> Self {
        Self { code, message: printable(&message.to_string()), refused: None, line: None, status: INVALID }
    }

    /// The command line is at fault.
    pub fn usage(message: impl Display) -> Self {
        Self { status: TROUBLE, ..Self::invalid("usage", message) }
    }

    /// The system would not read or write `what`.
    pub fn io(what: impl Display, cause: &io::Error) -> Self {
        let remedy = if cause.kind() == io::ErrorKind::AlreadyExists { "; --force replaces it" } else { "" };
        Self { status: TROUBLE, ..Self::invalid("io", format_args!("{what}: {cause}{remedy}")) }
    }

    /// The game in `file`, or a move for it, is at fault.
    pub fn in_game(file: impl Display, error: format::Error) -> Self {
        let code = error.code();
        let line = error.line;
        let status = if matches!(error.cause, Cause::Io(_)) { TROUBLE } else { INVALID };
        let place = line.map_or_else(|| file.to_string(), |line| format!("{file}, line {line}"));
        let (mut reason, refused) = match error.cause {
            Cause::Refused(refused) => {
                let why = reading::why_illegal(&ENGLISH, &refused);
                (format!("move {}, {}, is illegal. {why}", refused.move_number(), refused.written), Some(refused))
            }
            other if error.alternatives.is_empty() => (other.to_string(), None),
            other => (format!("{other}."), None),
        };
        for alternative in &error.alternatives {
            reason += &format!(" {alternative}");
        }
        Self { line, refused, status, ..Self::invalid(code, format_args!("{place}: {reason}")) }
    }

    /// Only an exit status, with nothing more to say.
    pub fn told(status: u8) -> Self {
        Self { status, ..Self::invalid("", "") }
    }

    pub fn status(&self) -> u8 {
        self.status
    }

    /// The same fault, where it is the data folder's and not that of a game which the user named.
    pub fn into_trouble(self) -> Self {
        Self { status: TROUBLE, ..self }
    }

    /// Whether there is more to say than the status.
    pub fn has_message(&self) -> bool {
        !self.code.is_empty()
    }
}

/// The message and, for a refused move, the board and the moves that could be played.
impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        let Some(refused) = &self.refused else { return Ok(()) };
        write!(f, "\n\n{}", view::board(refused.game.position(), refused.game.moves().last().copied()))?;
        view::nearest(refused, &ENGLISH).map_or(Ok(()), |nearest| write!(f, "\n\n{nearest}"))
    }
}

fn refused_fields<S: serde::Serializer>(refused: &Option<Box<Refused>>, to: S) -> std::result::Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Fields<'a> {
        ply: usize,
        r#move: &'a str,
        nearest: Vec<String>,
    }
    let fields = refused.as_ref().map(|refused| Fields {
        ply: refused.ply(),
        r#move: &refused.written,
        nearest: view::names(&refused.nearest),
    });
    fields.serialize(to)
}

impl From<PositionError> for Failure {
    fn from(error: PositionError) -> Self {
        Self::invalid("bad-position", format_args!("bad position: {error}"))
    }
}

impl From<GoalError> for Failure {
    fn from(error: GoalError) -> Self {
        Self::invalid("bad-position", error)
    }
}

/// Nothing stops a command's search, so only memory can be lacking.
impl From<Unanswered> for Failure {
    fn from(error: Unanswered) -> Self {
        Self::invalid("too-large", error)
    }
}

impl From<UndoError> for Failure {
    fn from(error: UndoError) -> Self {
        Self::invalid("cannot-undo", ENGLISH.text(&sentences::undo_refusal(error)))
    }
}

impl From<ConcedeError> for Failure {
    fn from(error: ConcedeError) -> Self {
        Self::invalid(if error == ConcedeError::GameOver { Refusal::GameOver.code() } else { "cannot-concede" }, error)
    }
}

impl From<task::Failure> for Failure {
    fn from(failure: task::Failure) -> Self {
        Self::invalid(if failure == task::Failure::TooLarge { "too-large" } else { "failed" }, failure)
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
