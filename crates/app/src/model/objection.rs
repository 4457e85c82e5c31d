//! Why a control cannot be used just now. The same reason disables it, and answers a press on it or its key.

use chrono::Datelike;
use solitaire_core::checkers::Strength;

use super::Transport::{First, Last, Next, PlayOrPause, Previous};
use super::{Dialog, Edit, Exercise, Intent, Mode, Model, PastGames, Phase, Remark, Viewer};

impl Model {
    pub(crate) fn objection_to(&self, intent: &Intent) -> Option<Remark> {
        self.objection_within(self.dialog.as_ref(), intent)
    }

    /// The same for a control of `dialog`, or without one, of the screen behind.
    pub(crate) fn objection_within(&self, dialog: Option<&Dialog>, intent: &Intent) -> Option<Remark> {
        let steps_branch = self.branch().is_some();
        let key = match (dialog, &self.mode, intent) {
            (Some(dialog), ..) => self.against_in_dialog(dialog, intent),
            (_, _, Intent::Undo | Intent::Viewer(First | Previous)) if steps_branch => return self.against_undo(),
            (_, _, Intent::Redo | Intent::Viewer(Next | Last)) if steps_branch => return self.against_redo(),
            (_, Mode::Live | Mode::Exercise(_), Intent::Undo) => return self.against_undo(),
            (_, Mode::Live, Intent::Redo) => return self.against_redo(),
            (_, _, Intent::Resign | Intent::Draw) => (!self.game().is_under_way()).then_some("why-not-begun"),
            (_, Mode::Live, _) => self.against_in_game(intent),
            (_, Mode::Viewer(viewer), _) if !steps_branch => against_in_viewer(viewer, intent),
            (_, Mode::Exercise(exercise), _) => against_in_exercise(exercise, intent),
            (
                _,
                Mode::Editor(editor),
                Intent::Edit(Edit::Play | Edit::Analyse)
                | Intent::Open(Dialog::Share)
                | Intent::Copy(_)
                | Intent::Export,
            ) => (!editor.is_playable()).then_some("why-unplayable"),
            _ => None,
        };
        key.map(|key| Remark::Objection(key, Box::new(intent.clone())))
    }

    pub(super) fn attend_to_objection(&mut self) {
        if let Some(Remark::Objection(_, intent)) = &self.remark {
            self.remark = self.objection_to(intent);
        }
    }

    fn against_undo(&self) -> Option<Remark> {
        self.shown().check_undo().err().map(Remark::CannotUndo)
    }

    fn against_redo(&self) -> Option<Remark> {
        self.shown().check_redo().err().map(Remark::CannotUndo)
    }

    fn against_in_game(&self, intent: &Intent) -> Option<&'static str> {
        Some(match intent {
            Intent::Hint | Intent::ShowSolution if self.game().is_over() => "refusal-game-over",
            Intent::Hint if self.game().is_machines_turn() => "why-machines-turn",
            Intent::Review if !self.game().is_over() => "why-not-ended",
            _ => return None,
        })
    }

    fn against_in_dialog(&self, dialog: &Dialog, intent: &Intent) -> Option<&'static str> {
        let is_last = |page: usize| (page + 1) * PastGames::PAGE >= self.past.of_level(self.browsed.1).count();
        Some(match (dialog, intent) {
            (_, Intent::StepStrength(..=-1)) if self.offered_strength() == Strength::MIN => "why-weakest",
            (_, Intent::StepStrength(1..)) if self.offered_strength() == Strength::MAX => "why-strongest",
            (Dialog::PastGames { page: 0 }, Intent::TurnPage(..=-1)) => "why-newest",
            (&Dialog::PastGames { page }, Intent::TurnPage(1..)) if is_last(page) => "why-oldest",
            (Dialog::Progress(day), Intent::TurnMonth(1..)) if day.with_day(1) >= self.today().with_day(1) => {
                "why-to-come"
            }
            (_, &Intent::PickDay(day)) if day > self.today() => "why-to-come",
            _ => return None,
        })
    }
}

fn against_in_viewer(viewer: &Viewer, intent: &Intent) -> Option<&'static str> {
    Some(match intent {
        Intent::Review | Intent::Viewer(PlayOrPause) if viewer.game.moves().is_empty() => "why-not-begun",
        Intent::Review if viewer.review_progress().is_some() => "status-reviewing",
        Intent::TryAgain if viewer.shown().is_over() => "why-nothing-to-try",
        Intent::Viewer(First | Previous) if viewer.ply == 0 => "why-at-start",
        Intent::Viewer(Next | Last) if viewer.is_at_end() => "why-at-end",
        _ => return None,
    })
}

fn against_in_exercise(exercise: &Exercise, intent: &Intent) -> Option<&'static str> {
    Some(match (intent, exercise.phase) {
        // Nothing is to take the place of the praise.
        (Intent::Hint, Phase::Finishing | Phase::Done) => return None,
        (Intent::Hint, _) if exercise.drill.is_free() => "why-no-help",
        (Intent::Hint, Phase::Replying | Phase::Refuting) => "why-machines-turn",
        (&Intent::TurnStep(by), _) if exercise.drill.beside(by).is_none() => {
            if by < 0 {
                "why-first-step"
            } else {
                "why-last-step"
            }
        }
        _ => return None,
    })
}
