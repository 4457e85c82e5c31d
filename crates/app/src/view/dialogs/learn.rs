//! The choice of what to learn.

use chrono::NaiveDate;
use solitaire_assets::Sprite;
use solitaire_core::Kind;
use solitaire_core::coach::{self, Course, Problem, Tally};

use crate::model::{Dialog, Drill, Intent};
use crate::view::theme::*;
use crate::view::widgets::{Look, button_row, paragraph, progress_bar, text};
use crate::view::{Element, View};

impl View<'_> {
    pub(super) fn learn(&self) -> Vec<Element> {
        let (model, words, progress) = (self.model, self.words, self.model.session.progress());
        let course = |key, course: Course| {
            let Tally { done, of } = course.tally(progress);
            let bar = (done > 0).then(|| progress_bar(done as f32 / of as f32, words.text(key)));
            let standing = words.with("done-of", &[("done", done.into()), ("total", of.into())]);
            self.subject(key, standing, bar, Intent::Learn(model.next_step(course)))
        };
        let grade = words.with(
            "problem-grade",
            &[("grade", coach::player_grade(progress).into()), ("grades", Problem::GRADES.into())],
        );
        let subjects = [
            course("course", Course::Pegs),
            course("primer", Course::Checkers),
            self.subject("problems", grade, None, Intent::Learn(Drill::Problem(coach::next_problem(progress).id()))),
        ];
        let page = Intent::Open(Dialog::Progress(model.today()));
        let page = self.labelled_button(Some(Sprite::IconProgress), words.text("progress"), Look::Raised, page);
        vec![Element::column(S, subjects), Element::column(S, [self.streak(), self.dailies(model.today()), page])]
    }

    pub(super) fn streak(&self) -> Element {
        let streak = self.model.overview.as_ref().map(|overview| {
            self.words
                .with("streak", &[("days", overview.streak.current.into()), ("best", overview.streak.best.into())])
        });
        paragraph(CAPTION, streak.unwrap_or_else(|| self.words.text("past-games-loading"))).coloured(MUTED)
    }

    /// The day's puzzle and its problem, each ticked once it is solved.
    pub(super) fn dailies(&self, day: NaiveDate) -> Element {
        let solved = self.model.overview.as_ref().and_then(|overview| overview.days.get(&day));
        button_row(Kind::ALL.map(|kind| {
            let is_solved = solved.is_some_and(|solved| if kind == Kind::Peg { solved.puzzle } else { solved.problem });
            let (label, intent) =
                (self.words.text(&format!("daily-{}", kind.name())), Intent::Learn(Drill::Daily(kind, day)));
            let button = self.labelled_button(is_solved.then_some(Sprite::IconCheck), label, Look::Raised, intent);
            Element { is_on: is_solved.then_some(true), ..button }
        }))
    }

    fn subject(&self, key: &str, standing: String, bar: Option<Element>, intent: Intent) -> Element {
        let (name, about) = (self.words.text(key), self.words.text(&format!("{key}-about")));
        let spoken = format!("{name}: {standing}");
        let top = Element::row(S, [paragraph(BODY, name).bold().grow(), text(CAPTION, standing).coloured(ACCENT)]);
        let face = Element::column(XS, [top, paragraph(CAPTION, about).coloured(MUTED)].into_iter().chain(bar));
        self.control(face.padded(M, S), Look::Raised, spoken, intent)
    }
}
