//! The choice of what to learn.

use solitaire_assets::{Message, Sprite, msg, tr};
use solitaire_core::Kind;
use solitaire_core::coach::{self, Challenge, Course, Problem};

use super::challenges::ChallengeList;
use super::overview::{OverviewReader, open_daily};
use super::progress::ProgressPage;
use crate::activities::exercise::{Exercise, ExerciseId};
use crate::activities::problem::{ProblemBoard, ProblemChoice};
use crate::context::Context;
use crate::intent::ScreenIntent;
use crate::screen::{Card, Controls, Dialog, Restorable, Screen, Transition};
use crate::view::theme::*;
use crate::view::widgets::{caption, paragraph, progress_bar, text};
use crate::view::{Element, Look, Ui};

#[derive(Clone, Debug, PartialEq)]
pub enum LearnIntent {
    Exercise(ExerciseId),
    Challenges,
    Problem,
    Daily(Kind),
    Progress,
}

impl ScreenIntent for LearnIntent {}

#[derive(Default)]
pub struct Learn {
    reader: OverviewReader,
}

/// Something that can be learnt, as a large button.
struct Subject {
    name: Message,
    about: Message,
    standing: Message,
    /// How much of it is done, from 0 to 1, once it has been begun.
    share: Option<f32>,
    opens: LearnIntent,
}

impl Subject {
    fn course(name: Message, about: Message, course: Course, cx: &Context) -> Self {
        let progress = cx.session.progress();
        let tally = course.tally(progress);
        Self {
            name,
            about,
            standing: msg!("done-of", done = tally.done, total = tally.of),
            share: (tally.done > 0).then(|| tally.done as f32 / tally.of as f32),
            opens: LearnIntent::Exercise(ExerciseId::next_step(course, progress)),
        }
    }

    fn challenges(cx: &Context) -> Self {
        let stars = Challenge::all_stars(cx.session.progress());
        Self {
            name: msg!("challenges"),
            about: msg!("challenges-about"),
            standing: msg!("stars-of", done = stars.done, total = stars.of),
            share: (stars.done > 0).then(|| stars.done as f32 / stars.of as f32),
            opens: LearnIntent::Challenges,
        }
    }

    fn problems(cx: &Context) -> Self {
        let progress = cx.session.progress();
        Self {
            name: msg!("problems"),
            about: msg!("problems-about"),
            standing: msg!("problem-grade", grade = coach::player_grade(progress), grades = Problem::GRADES),
            share: None,
            opens: LearnIntent::Problem,
        }
    }

    fn button(self, ui: &Ui) -> Element {
        let name = ui.words.text(&self.name);
        let standing = ui.words.text(&self.standing);
        let spoken = format!("{name}: {standing}");
        let bar = self.share.map(|share| progress_bar(share, name.clone()));
        let top = Element::row(S, [paragraph(BODY, name).bold().grow(), text(CAPTION, standing).coloured(ACCENT)]);
        let face = Element::column(XS, [top, caption(ui.words.text(&self.about))].into_iter().chain(bar));
        ui.control(face.padded(M, S), Look::Raised, spoken, self.opens)
    }
}

impl Controls for Learn {
    type Intent = LearnIntent;

    fn apply(&mut self, intent: LearnIntent, cx: &mut Context) -> Transition {
        match intent {
            LearnIntent::Exercise(id) => Transition::open(Exercise::new(id)),
            LearnIntent::Problem => ProblemBoard::open(ProblemChoice::Next, cx),
            LearnIntent::Challenges => Transition::dialog(ChallengeList::new(cx)),
            LearnIntent::Daily(kind) => open_daily(kind, cx.today(), cx),
            LearnIntent::Progress => Transition::dialog(ProgressPage::new(cx.today(), self.reader.overview.clone())),
        }
    }
}

impl Screen for Learn {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "learn")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.reader.update(cx);
        Transition::Stay
    }

    fn pause(&mut self, _: &mut Context) {
        self.reader.outdate();
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.reader.is_reading()
    }
}

impl Dialog for Learn {
    fn card(&self, ui: &Ui, cx: &Context) -> Card {
        let subjects = [
            Subject::course(msg!("course"), msg!("course-about"), Course::Pegs, cx),
            Subject::challenges(cx),
            Subject::course(msg!("primer"), msg!("primer-about"), Course::Checkers, cx),
            Subject::problems(cx),
        ];
        let every_day = [
            self.reader.streak(ui),
            self.reader.dailies(ui, cx.today(), |kind| LearnIntent::Daily(kind).into()),
            ui.button_with(Some(Sprite::IconProgress), msg!("progress"), Look::Raised, LearnIntent::Progress),
        ];
        Card::new(
            520.0,
            vec![Element::column(S, subjects.map(|subject| subject.button(ui))), Element::column(S, every_day)],
        )
    }
}

impl Restorable for Learn {
    type Saved = ();

    fn save(&self) {}

    fn restore((): (), _: &Context) -> Option<Self> {
        Some(Self::default())
    }
}
