//! A question before something that cannot be taken back.

use crate::model::{Intent, Question};
use crate::view::Element;
use crate::view::View;
use crate::view::theme::*;
use crate::view::widgets::{Look, paragraph};

/// How the question's messages begin.
pub(super) fn key(question: &Question) -> &'static str {
    match question {
        Question::Replace(_) => "confirm-replace",
        Question::Practise(_) => "confirm-practice",
        Question::Leave => "confirm-leave",
    }
}

impl View<'_> {
    pub(super) fn question(&self, question: &Question) -> Vec<Element> {
        let sentence = match question {
            Question::Replace(game) => self.words.with("confirm-replace", &[("game", game.kind().name().into())]),
            Question::Practise(_) => self.words.text("confirm-practice"),
            Question::Leave => self.words.losses(&self.model.midend.at_stake()),
        };
        vec![paragraph(BODY, sentence).coloured(MUTED)]
    }

    pub(super) fn answers(&self, question: &Question) -> Element {
        let yes = format!("{}-yes", key(question));
        Element::row(
            S,
            [
                Element::spacer(),
                self.button("cancel", Look::Raised, Intent::Back),
                self.button(&yes, Look::Primary, Intent::Confirm),
            ],
        )
    }
}
