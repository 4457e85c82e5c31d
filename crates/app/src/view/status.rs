//! The line under the board: whose turn it is, why a move failed, or what there is to learn.

use accesskit::Role;
use solitaire_assets::{Sprite, prose};
use solitaire_core::coach::Rating;
use solitaire_core::{Approach, Kind, printable};

use super::View;
use super::theme::*;
use super::widgets::{Look, icon, progress_bar, text};
use crate::model::{Intent, Mode, Remark};
use crate::task::Failure;
use crate::view::{Element, Justify};

#[derive(Clone, Copy)]
pub(super) enum Tone {
    Plain,
    Teaching,
    Success,
    Warning,
}

impl View<'_> {
    pub(super) fn status(&self) -> Element {
        if self.layout.is_compact && self.model.is_announcing() && self.model.remark != Some(Remark::Copied) {
            return Element { role: Role::Status, ..self.announcement() }.padded(M, S);
        }
        let (sentence, tone) = self.status_sentence();
        let (colour, picture) = match tone {
            Tone::Plain => (MUTED, None),
            Tone::Teaching => (ACCENT, Some(Sprite::IconHelp)),
            Tone::Success => (ACCENT, Some(Sprite::IconCheck)),
            Tone::Warning => (WARNING, Some(Sprite::IconWarning)),
        };
        let picture = picture.map(|sprite| icon(sprite, 20.0).coloured(colour));
        // With this hyphen a line never breaks within a move.
        let line = text(BODY, sentence.replace('-', "\u{2011}")).coloured(colour).wrapped(true).shrink();
        let wait = self.model.progress().into_iter().flat_map(|share| {
            [
                progress_bar(share, sentence.clone()).width(if self.layout.is_compact { 56.0 } else { 140.0 }),
                self.button("cancel", Look::Raised, Intent::CancelWait),
            ]
        });
        let has_no_reply =
            matches!(self.model.remark, Some(Remark::Failed(_))) && self.model.shown().is_machines_turn();
        let retry =
            (has_no_reply && self.model.is_at_board()).then(|| self.button("retry", Look::Raised, Intent::Retry));
        let solvable = self.model.help.last_solvable.filter(|_| self.model.help.hint().is_some());
        let back = solvable.map(|moves| self.button("go-back", Look::Raised, Intent::GoBack(moves)));
        let line = Element::row(S, picture.into_iter().chain([line]).chain(wait).chain(retry).chain(back));
        // Room for the usual sentences, so that the buttons below stay under the finger.
        let room = match (self.layout.is_compact, self.layout.is_tall) {
            (true, true) => FINGER + XS,
            (true, false) => 70.0,
            (false, _) => 42.0,
        };
        line.at_least(room).padded(S, 0.0).justified(Justify::Centre).named(Role::Status, sentence)
    }

    fn status_sentence(&self) -> (String, Tone) {
        let (model, words) = (self.model, self.words);
        // The pointer rests on an arrow that has led to the end, and what is said of that place must show.
        let hovered = self.hovered.as_ref().filter(|(it, _)| !matches!(it, Intent::Viewer(_) | Intent::TurnStep(_)));
        let objection = hovered.and_then(|(hovered, _)| model.objection_to(hovered));
        match (&model.remark.clone().or(objection), &model.mode) {
            (Some(Remark::Objection(key, _)), _) => (words.text(key), Tone::Plain),
            (Some(Remark::Reach(cell, pieces)), _) => {
                let said = [
                    ("game", model.shown().kind().name().into()),
                    ("cell", cell.to_string().into()),
                    ("count", pieces.len().into()),
                    ("pieces", words.list(pieces.map(|piece| piece.to_string())).into()),
                ];
                (words.with("status-reach", &said), Tone::Plain)
            }
            (Some(Remark::Refused(refusal, _)), _) => (words.refusal(refusal, model.shown().position()), Tone::Warning),
            (Some(Remark::Stuck), _) => {
                (words.with("status-stuck", &[("game", model.shown().kind().name().into())]), Tone::Plain)
            }
            (Some(Remark::CannotUndo(reason)), _) => (words.undo_refusal(*reason), Tone::Warning),
            (Some(Remark::Failed(Failure::TooLarge)), _) => (words.text("status-too-hard"), Tone::Warning),
            (Some(Remark::Failed(_)), _) => (words.text("status-failed"), Tone::Warning),
            (Some(Remark::StillRanked), _) => (words.text("status-still-ranked"), Tone::Warning),
            (Some(Remark::Copied), _) => (words.text("copied"), Tone::Success),
            (Some(Remark::SavingAgain), _) => (words.text("saving-again"), Tone::Plain),
            (Some(Remark::NoBetter(tried)), _) => {
                (words.with("quiz-wrong", &[("move", tried.to_string().into())]), Tone::Warning)
            }
            (None, _) if let Some(branch) = model.branch() => self.guidance(branch),
            (None, Mode::Viewer(_)) if model.progress().is_some() => (words.text("status-reviewing"), Tone::Plain),
            (None, Mode::Viewer(viewer)) => self.verdict(viewer),
            (None, Mode::Editor(editor)) => self.appraisal(editor),
            (None, Mode::Exercise(exercise)) => self.tuition(exercise),
            (None, Mode::Live) => self
                .hint()
                .or_else(|| self.advice())
                .map_or_else(|| (self.prompt(), Tone::Plain), |advice| (advice, Tone::Teaching)),
        }
    }

    pub(super) fn hint(&self) -> Option<String> {
        let (model, words) = (self.model, self.words);
        let (hint, is_whole) = model.help.hint()?;
        let named = [
            ("cell", hint.from().to_string().into()),
            ("move", hint.to_string().into()),
            ("game", model.shown().kind().name().into()),
        ];
        let hint = words.with(if is_whole { "hint-move" } else { "hint-piece" }, &named);
        let solution = model.help.solution.as_ref();
        if let Some(lost) = solution.filter(|solution| solution.exact && solution.best > 1) {
            let back = model.help.last_solvable.map_or(0, |moves| model.game().moves().len() - moves);
            let lost = words.with("hint-unsolvable", &[("pegs", lost.best.into()), ("jumps", back.into())]);
            return Some(if is_whole || back == 0 { format!("{lost} {hint}") } else { lost });
        }
        let doubt = solution.filter(|solution| !solution.exact).map(|_| words.text("hint-unproved"));
        let result = model.help.result.map(|result| words.certain_result(result));
        Some(prose(hint, doubt.into_iter().chain(result)))
    }

    /// An ending that is near, or a rule that is new.
    fn advice(&self) -> Option<String> {
        let (model, words) = (self.model, self.words);
        let by = ("by", if model.game().is_decided_by_pieces() { "pieces" } else { "captures" }.into());
        match (
            model.lesson(),
            model.game().approaching_ending().filter(|_| model.awaits_player() && !model.is_between_jumps()),
        ) {
            (Some(lesson), _) => Some(words.text(&format!("lesson-{}", lesson.name()))),
            (None, Some(Approach::Repetition)) => Some(words.with("approach-repetition", &[by])),
            (None, Some(Approach::NoProgress(moves_left))) => {
                Some(words.with("approach-no-progress", &[("moves", moves_left.into()), by]))
            }
            (None, _) => None,
        }
    }

    pub(super) fn best_finish(&self, pegs: u8, is_proved: bool) -> String {
        self.words.with(if is_proved { "status-best-finish" } else { "status-best-found" }, &[("pegs", pegs.into())])
    }

    /// What the game waits for.
    pub(super) fn prompt(&self) -> String {
        let (model, words, game) = (self.model, self.words, self.model.shown());
        if let Some((headline, _)) = words.outcome(game) {
            return if model.is_announcing() { words.text("status-ended") } else { headline };
        } else if let Some((best, jumps)) = model.rated_jumps() {
            let finish = |rating: &Rating| {
                let said = [("move", rating.jump.to_string().into()), ("pegs", rating.best.into())];
                words.with(if rating.exact { "status-jump-finish" } else { "status-jump-found" }, &said)
            };
            return prose(self.best_finish(best.best, best.keeps == Some(true)), jumps.iter().map(finish));
        } else if let Some(line) = game
            .line()
            .filter(|_| game.second_player().is_some() && model.entry.is_none() && model.progress().is_none())
        {
            let side = line.position().turn();
            let name =
                Some(model.name_of(side).as_str()).filter(|name| !name.is_empty() && model.mode.viewer().is_none());
            let said = [
                ("side", side.name().into()),
                ("name", name.map(|name| format!(" ({})", printable(name))).unwrap_or_default().into()),
            ];
            return words.with(
                if model.compulsory_capturers().is_empty() { "status-turn" } else { "status-turn-must-capture" },
                &said,
            );
        }
        words.text(match game.kind() {
            _ if model.progress().is_some() => "status-hinting",
            _ if game.is_machines_turn() => "status-thinking",
            _ if model.is_between_jumps() && game.setup().has_optional_capture() => "status-may-jump-again",
            _ if model.is_between_jumps() => "status-jump-again",
            _ if model.entry.is_some() && model.is_chained => "status-chain",
            _ if model.entry.is_some() => "status-choose-target",
            Kind::Peg if game.moves().is_empty() => "status-peg-start",
            Kind::Peg => "status-peg",
            Kind::Checkers if !model.compulsory_capturers().is_empty() => "status-must-capture",
            Kind::Checkers if game.moves().is_empty() => "status-checkers-start",
            Kind::Checkers => "status-your-move",
        })
    }
}
