//! Why a file gave no game, put into words.

use solitaire_core::format::{self, Cause};
use solitaire_core::printable;

use crate::Translator;

impl Translator {
    /// What is wrong with a file, as a clause that ends its sentence.
    pub fn why_unread(&self, error: &format::Error) -> String {
        let cause = match &error.cause {
            Cause::Refused(refused) => {
                let reason = self.refusal(&refused.refusal, refused.game.kind());
                let written = printable(&refused.written);
                self.with(
                    "open-refused",
                    &[("number", refused.ply().into()), ("move", written.into()), ("reason", reason.into())],
                )
            }
            _ => self.with("open-invalid", &[("code", error.code().into())]),
        };
        match error.line {
            Some(line) => self.with("open-at-line", &[("line", line.into()), ("cause", cause.into())]),
            None => cause,
        }
    }
}
