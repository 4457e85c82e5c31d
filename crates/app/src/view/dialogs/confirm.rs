//! A question before something that cannot be taken back.

use solitaire_assets::prose;
use solitaire_core::{Kind, Opponent};

use crate::model::{Intent, Question};
use crate::view::View;
use crate::view::theme::*;
use crate::view::widgets::{Look, paragraph};
use crate::view::{Element, Flow, Justify};

/// How the question's messages begin.
pub(super) fn key(question: &Question) -> &'static str {
    match question {
        Question::Replace(_) => "confirm-replace",
        Question::Practise(_) => "confirm-practice",
        Question::Leave => "confirm-leave",
        Question::Resign => "confirm-resign",
        Question::Draw => "confirm-draw",
    }
}

impl View<'_> {
    pub(super) fn question(&self, question: &Question) -> Vec<Element> {
        let sentence = match question {
            Question::Replace(game) => {
                let left = self.model.session.game_of(game.kind());
                let is_loss = matches!(left.setup().opponent(), Some(Opponent::Adaptive(_))) && !left.is_practice();
                let more = [("confirm-adaptive", is_loss), ("confirm-or-resign", game.kind() == Kind::Checkers)];
                let more = more.into_iter().filter(|&(_, applies)| applies).map(|(key, _)| self.words.text(key));
                let lost = self.words.with("confirm-replace", &[("game", game.kind().name().into())]);
                prose(lost, more)
            }
            Question::Resign => {
                let game = self.model.game();
                let side = game.second_player().and(game.line()).map_or("player", |line| line.position().turn().name());
                self.words.with("confirm-resign", &[("side", side.into())])
            }
            Question::Draw => self.words.text("confirm-draw"),
            Question::Practise(_) => self.words.text("confirm-practice"),
            Question::Leave => crate::session::Loss::describe_all(&self.model.unsaved(), self.words),
        };
        vec![paragraph(BODY, sentence).coloured(MUTED)]
    }

    pub(super) fn answers(&self, question: &Question) -> Element {
        let yes = format!("{}-yes", key(question));
        let may_resign = matches!(question, Question::Replace(game) if game.kind() == Kind::Checkers);
        let resign = may_resign.then(|| self.button("resign", Look::Raised, Intent::Resign));
        let [no, yes] =
            [self.button("cancel", Look::Raised, Intent::Back), self.button(&yes, Look::Primary, Intent::Confirm)];
        Element::flowing(Flow::WrappingRow, S, [no].into_iter().chain(resign).chain([yes])).justified(Justify::End)
    }
}
