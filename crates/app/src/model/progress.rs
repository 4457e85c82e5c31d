//! What Learn and the progress page need: the day, what comes next, and the history's overview.

use chrono::{Months, NaiveDate};
use solitaire_core::coach::{Course, Step};

use super::{Dialog, Drill, Model, TaskHandle};

impl Model {
    pub(crate) fn today(&self) -> NaiveDate {
        self.timing.date.date_naive()
    }

    /// The first step that is not done; in a finished course, the first of all.
    pub(crate) fn next_step(&self, course: Course) -> Drill {
        let is_open = |step: &Step| !self.session.progress().has_finished(step.id);
        Drill::Step(course, course.steps().iter().position(is_open).unwrap_or(0))
    }

    /// Has the overview read afresh. The last one stays meanwhile.
    pub(super) fn survey(&mut self) {
        self.session.refresh(true);
        let (progress, now) = (self.session.progress().clone(), self.timing.date);
        self.survey = Some(self.host.visit(move |store| store.overview(&progress, now)));
    }

    pub(super) fn attend_to_survey(&mut self) {
        self.overview = TaskHandle::finish(&mut self.survey).or(self.overview.take());
    }

    /// No day after today can be picked.
    pub(super) fn pick_day(&mut self, pick: impl FnOnce(NaiveDate) -> Option<NaiveDate>) {
        let today = self.today();
        if let Some(Dialog::Progress(day)) = &mut self.dialog {
            *day = pick(*day).unwrap_or(*day).min(today);
        }
    }

    pub(super) fn turn_month(&mut self, by: i8) {
        let months = Months::new(by.unsigned_abs().into());
        self.pick_day(|day| if by < 0 { day.checked_sub_months(months) } else { day.checked_add_months(months) });
    }
}
