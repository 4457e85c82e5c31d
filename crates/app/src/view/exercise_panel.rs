//! The panel and the status line of an exercise.

use solitaire_assets::{Sprite, Translator, prose};
use solitaire_core::Kind;
use solitaire_core::coach::{Guide, Problem};

use super::status::Tone;
use super::theme::*;
use super::widgets::{Look, button_row, paragraph, progress_bar};
use super::{Element, View};
use crate::model::{Drill, Exercise, Intent, Phase};

pub(super) fn title(words: &Translator, drill: &Drill) -> String {
    match *drill {
        _ if let Some(step) = drill.step() => words.text(&format!("step-{}-title", step.id)),
        Drill::Daily(kind, day) => words.with(&format!("daily-{}-of", kind.name()), &[("day", words.day(day).into())]),
        _ => words.with("problem-title", &[("number", drill.problem().map_or(0, |problem| problem.id()).into())]),
    }
}

impl View<'_> {
    pub(super) fn exercise_panel(&self, exercise: &Exercise) -> Element {
        let (words, drill) = (self.words, &exercise.drill);
        let (place, task) = match (drill, drill.step(), drill.problem()) {
            (&Drill::Step(course, index), Some(step), _) => {
                let count = [("number", (index + 1).into()), ("total", course.steps().len().into())];
                (words.with("step-count", &count), words.text(&format!("step-{}", step.id)))
            }
            (.., Some(problem)) => {
                let grade = [("grade", problem.grade().into()), ("grades", Problem::GRADES.into())];
                let moves = problem.solution().len().div_ceil(2);
                (words.with("problem-grade", &grade), words.with("problem-task", &[("moves", moves.into())]))
            }
            _ => (String::new(), words.text("daily-peg-task")),
        };
        let (title, task) = (title(words, drill), paragraph(BODY, task));
        let place = Element::or_placeholder((!place.is_empty()).then(|| paragraph(CAPTION, place).coloured(MUTED)));
        let close = self.icon_button(Sprite::IconClose, "back-to-game", Look::Raised, Intent::BackToGame);
        let (steps, actions) = (self.neighbours(drill), self.exercise_buttons(exercise));
        if self.layout.is_compact {
            // Beside the steps' buttons there is room for one more.
            let (is_stuck, has_steps) = (exercise.game.is_over() && exercise.phase == Phase::Asking, !steps.is_empty());
            let steps = steps.into_iter().filter(|_| !is_stuck);
            let buttons = button_row(
                steps.chain(actions.into_iter().take(if has_steps && !is_stuck { 1 } else { 2 })).chain([close]),
            );
            let top = Element::row(S, [paragraph(BODY, title).bold().grow(), place]);
            let panel = self.compact_panel([buttons.style(|style| style.gap = XS), Element::column(2.0, [top, task])]);
            return self.with_room(panel, if drill.step().is_some() { 190.0 } else { 156.0 });
        }
        let top = Element::row(S, [paragraph(HEADING, title.clone()).bold().grow(), close]);
        let place = match *drill {
            Drill::Step(course, index) => {
                let bar = progress_bar((index + 1) as f32 / course.steps().len() as f32, title);
                Element::row(S, [Element::column(XS, [place, bar]).grow()].into_iter().chain(steps))
            }
            _ => place,
        };
        self.panel(vec![top, place, task], vec![self.move_list(&exercise.game, None), button_row(actions)])
    }

    /// The buttons for the steps before and after this one.
    fn neighbours(&self, drill: &Drill) -> Vec<Element> {
        let button = |(picture, key, by)| self.icon_button(picture, key, Look::Raised, Intent::TurnStep(by));
        let both = [(Sprite::IconPrevious, "step-previous", -1), (Sprite::IconNext, "step-skip", 1)];
        both.into_iter().filter(|_| drill.step().is_some()).map(button).collect()
    }

    /// The most useful first.
    fn exercise_buttons(&self, exercise: &Exercise) -> Vec<Element> {
        let restart = self.button("restart", Look::Raised, Intent::Restart);
        let first = match (exercise.phase, &exercise.drill) {
            (Phase::Done, drill) => {
                let key = if drill.problem().is_some() { "problem-next" } else { "step-next" };
                self.button(key, Look::Primary, Intent::NextGame)
            }
            (Phase::Refuted, _) => self.button("retry", Look::Primary, Intent::Undo),
            (_, drill) if drill.is_free() => self.button("undo", Look::Raised, Intent::Undo),
            _ => self.button("hint", Look::Raised, Intent::Hint),
        };
        vec![first, restart]
    }

    /// The status line's sentence.
    pub(super) fn tuition(&self, exercise: &Exercise) -> (String, Tone) {
        let (words, model, step) = (self.words, self.model, exercise.drill.step());
        let is_peg = exercise.game.kind() == Kind::Peg;
        if let Some(hint) = self.hint() {
            return (hint, Tone::Teaching);
        } else if let Some(slip) = exercise.slip.filter(|_| model.entry.is_none()) {
            let key = match step.map(|step| step.guide) {
                Some(Guide::Memory) if is_peg => "wrong-plan",
                _ if is_peg => "wrong-jump",
                _ => "wrong-move",
            };
            let why = exercise.refutation.as_ref().map(|fault| words.why_marked(fault));
            let wrong = words.with(key, &[("move", slip.to_string().into())]);
            return (prose(wrong, why), Tone::Warning);
        }
        if matches!(exercise.phase, Phase::Finishing | Phase::Done) {
            return (self.praise(exercise), Tone::Success);
        }
        let arrow = exercise.right.filter(|_| step.is_some_and(|step| step.guide == Guide::Arrows));
        let key = match exercise.phase {
            Phase::Replying => return (words.text("problem-right"), Tone::Success),
            _ if exercise.game.is_over() => "step-blocked",
            _ if model.is_between_jumps() => "status-jump-again",
            _ if model.entry.is_some() && !model.is_chained => "status-choose-target",
            _ if arrow.is_some() => "step-follow",
            _ if let Some((number, _)) = exercise.blocks_ahead().next() => {
                return (words.with("step-clear-numbered", &[("block", number.into())]), Tone::Plain);
            }
            _ if exercise.block().is_some() => "step-clear",
            _ if is_peg => "status-peg",
            _ => "status-your-move",
        };
        (words.with(key, &[("move", arrow.map(|jump| jump.to_string()).unwrap_or_default().into())]), Tone::Plain)
    }

    fn praise(&self, exercise: &Exercise) -> String {
        match (exercise.drill.step(), exercise.drill.problem()) {
            (_, Some(problem)) => self.words.with("problem-solved", &[("count", problem.gain().into())]),
            (Some(step), _) if exercise.game.kind() == Kind::Checkers => {
                self.words.text(&format!("step-{}-done", step.id))
            }
            (Some(step), _) if step.guide >= Guide::Block && (step.plan().is_empty() || !exercise.game.is_won()) => {
                self.words.text("step-cleared")
            }
            _ => self.words.text("step-solved"),
        }
    }
}
