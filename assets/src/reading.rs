//! Why a file gave no game, and what was left out of one that it gave or assumed in it, put into words.

use solitaire_core::format::{self, Alternative, Assumption, Cause, Limit, Refused, Syntax};
use solitaire_core::peg::Board;
use solitaire_core::{Kind, PositionError, Refusal, printable};

use crate::sentences::{level_name, prose, refusal};
use crate::{Translator, tr};

/// How many of the lines that were passed over are named.
const NAMED_LINES: usize = 8;

/// What is wrong with a file, as a clause that ends its sentence.
pub fn why_unread(words: &Translator, error: &format::Error) -> String {
    let cause = match &error.cause {
        Cause::Refused(refused) => {
            let written = printable(&refused.written);
            tr!(words, "open-refused", number = refused.move_number(), move = written, reason = why_illegal(words, refused))
        }
        Cause::Syntax(syntax) => why_not_understood(words, syntax),
        Cause::Position(error) => why_no_position(words, error),
        Cause::TooLarge(limit) => {
            let limit = match limit {
                Limit::Text => "text",
                Limit::Moves => "moves",
                Limit::Variations => "variations",
                Limit::Words => "words",
                _ => "value",
            };
            tr!(words, "open-too-large", limit = limit)
        }
        Cause::Inconsistent { what, stated, .. } => {
            tr!(words, "open-inconsistent", what = what.replace(' ', "-"), text = printable(stated))
        }
        _ => tr!(words, "open-invalid", code = error.code()),
    };
    let cause = prose(cause, error.alternatives.iter().map(|alternative| how_to_ask_for(words, alternative)));
    match error.line {
        Some(line) => tr!(words, "open-at-line", line = line, cause = cause),
        None => cause,
    }
}

/// Why a move of a file is illegal; for the first, also which start was assumed and how to name another.
pub fn why_illegal(words: &Translator, refused: &Refused) -> String {
    if let Refusal::Ambiguous(jumps) = &refused.refusal
        && refused.game.kind() == Kind::Peg
    {
        return tr!(words, "open-ambiguous-jump", moves = words.list(jumps.iter().map(ToString::to_string)));
    }
    let reason = words.text(&refusal(&refused.refusal, refused.game.position()));
    let assumed = refused.start_was_assumed.then(|| tr!(words, "open-assumed", game = refused.game.kind()));
    prose(reason, assumed)
}

/// What is wrong with a written position, as a clause that ends its sentence.
pub fn why_no_position(words: &Translator, error: &PositionError) -> String {
    let (fault, text, [row, found, expected]) = match *error {
        PositionError::NotFen => ("not-fen", String::new(), [0; 3]),
        PositionError::OffBoard(ref cell) => ("off-board", printable(cell), [0; 3]),
        PositionError::Twice(cell) => ("twice", cell.to_string(), [0; 3]),
        PositionError::Uncrowned(cell) => ("uncrowned", cell.to_string(), [0; 3]),
        PositionError::TooMany => ("too-many", String::new(), [0; 3]),
        PositionError::Empty => ("empty", String::new(), [0; 3]),
        PositionError::RowCount(found) => ("row-count", String::new(), [0, found, 0]),
        PositionError::RowLength { row, found, expected, .. } => ("row-length", String::new(), [row, found, expected]),
        PositionError::RowMark { row, mark, .. } => ("row-mark", printable(&mark.to_string()), [row, 0, 0]),
        _ => ("not-rows", String::new(), [0; 3]),
    };
    tr!(words, "open-position", fault = fault, text = text, row = row, found = found, expected = expected)
}

/// What was left out of a game that was read, if anything was. [`format::Games`] gives both arguments.
pub fn what_was_left_out(words: &Translator, passed_over: &[usize], shortened_a_name: bool) -> Option<String> {
    let mut sentences = Vec::new();
    if !passed_over.is_empty() {
        let mut lines: Vec<_> = passed_over.iter().take(NAMED_LINES).map(usize::to_string).collect();
        if passed_over.len() > NAMED_LINES {
            lines.push("…".to_owned());
        }
        sentences.push(tr!(words, "open-passed-over", count = passed_over.len(), lines = lines.join(", ")));
    }
    if shortened_a_name {
        sentences.push(tr!(words, "open-shortened"));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// What the reader took a text to mean, as a sentence. [`format::Games::assumed`] gives the assumptions.
pub fn what_was_assumed(words: &Translator, assumption: &Assumption) -> String {
    tr!(words, "open-was-assumed", clause = clause(words, assumption))
}

/// Another way to read a text that was refused, and the tags that ask for it, as a sentence.
fn how_to_ask_for(words: &Translator, alternative: &Alternative) -> String {
    let clauses = words.list(alternative.assumed.iter().map(|assumption| clause(words, assumption)));
    tr!(words, "open-alternative", clause = clauses, tags = alternative.tags.as_str())
}

fn clause(words: &Translator, assumption: &Assumption) -> String {
    match *assumption {
        Assumption::PegSign(sign) => tr!(words, "assumed-peg-sign", sign = printable(&sign.to_string())),
        Assumption::RedSign(sign) => tr!(words, "assumed-red-sign", sign = printable(&sign.to_string())),
        Assumption::BlankHole => tr!(words, "assumed-blank-hole"),
        Assumption::RedToMove => tr!(words, "assumed-red-to-move"),
        Assumption::Board(board) => tr!(words, "assumed-board", board = board_name(words, board)),
        Assumption::Start(start) => {
            let board = board_name(words, start.position.board());
            let level = words.text(&level_name(start.level.into()));
            match start.other_hole {
                Some(hole) => tr!(words, "assumed-hole", board = board, level = level, hole = hole.to_string()),
                None => tr!(words, "assumed-level", board = board, level = level),
            }
        }
        Assumption::Numbering(notation) => tr!(words, "assumed-numbering", name = notation.name()),
        other => other.to_string(),
    }
}

fn board_name(words: &Translator, board: Board) -> String {
    let name = match board {
        Board::ENGLISH => "english",
        Board::EUROPEAN => "european",
        Board::TRIANGLE => "triangle",
        _ => "other",
    };
    tr!(words, "assumed-board-name", name = name, holes = board.holes().len())
}

fn why_not_understood(words: &Translator, syntax: &Syntax) -> String {
    let (fault, text, field) = match syntax {
        Syntax::Stray(text) => ("stray", text.as_str(), ""),
        Syntax::MixedNotation(text) => ("mixed", text.as_str(), ""),
        Syntax::UnknownNumbering(text) => ("numbering", text.as_str(), ""),
        Syntax::Unclosed(what) => return tr!(words, "open-unclosed", what = *what),
        Syntax::BadValue { field, value, .. } => ("bad-value", value.as_str(), *field),
        Syntax::RepeatedTag(field) => ("repeated", "", *field),
        Syntax::OtherDraughts => ("draughts", "", ""),
        Syntax::Chess => ("chess", "", ""),
        Syntax::Json(_) => ("json", "", ""),
        Syntax::Drawing => ("drawing", "", ""),
        Syntax::SecondSetup => ("second-setup", "", ""),
        Syntax::SeveralGames => ("several-games", "", ""),
        Syntax::NotText => ("not-text", "", ""),
        _ => ("no-moves", "", ""),
    };
    tr!(words, "open-syntax", fault = fault, text = printable(text), field = field)
}
