//! A question before something that cannot be taken back.

use crate::model::{Intent, Question};
use crate::ui::Element;
use crate::view::View;
use crate::view::theme::*;
use crate::view::widgets::{Look, paragraph};

impl View<'_> {
    pub(super) fn question(&self, question: &Question) -> Vec<Element> {
        let sentence = match question {
            Question::Replace(game) => self.words.with("confirm-replace", &[("game", game.kind().name().into())]),
            Question::Practise(_) => self.words.text("confirm-practice"),
        };
        vec![paragraph(BODY, sentence).coloured(MUTED)]
    }

    pub(super) fn answers(&self, question: &Question) -> Element {
        let yes = if matches!(question, Question::Replace(_)) { "confirm-replace-yes" } else { "confirm-practice-yes" };
        Element::row(
            S,
            [
                Element::spacer(),
                self.button("cancel", Look::Raised, Intent::Back),
                self.button(yes, Look::Primary, Intent::Confirm),
            ],
        )
    }
}
