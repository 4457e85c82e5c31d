//! What Learn and the progress page share: the overview of the player's games, the streak, and a day's two exercises.

use chrono::NaiveDate;
use solitaire_assets::{Sprite, msg, tr};
use solitaire_core::Kind;
use solitaire_core::coach::Overview;

use crate::activities::exercise::DailyPuzzle;
use crate::activities::problem::{ProblemBoard, ProblemChoice};
use crate::context::Context;
use crate::intent::Intent;
use crate::screen::Transition;
use crate::task::TaskHandle;
use crate::view::widgets::{button_row, caption};
use crate::view::{Element, Look, Ui};

/// Reads the [`Overview`] from the store. The last one stays while the next is read.
#[derive(Default)]
pub struct OverviewReader {
    pub overview: Option<Overview>,
    is_asked_for: bool,
    reading: Option<TaskHandle<Overview>>,
}

impl OverviewReader {
    /// One that shows `overview` until it has read its own.
    pub fn starting_from(overview: Option<Overview>) -> Self {
        Self { overview, ..Self::default() }
    }

    pub fn update(&mut self, cx: &mut Context) {
        if !self.is_asked_for {
            self.is_asked_for = true;
            cx.session.reload_all();
            let progress = cx.session.progress().clone();
            let now = cx.now.date;
            self.reading = Some(cx.host.with_store(move |store| store.overview(&progress, now)));
        }
        if let Some(overview) = TaskHandle::finish(&mut self.reading) {
            self.overview = Some(overview);
        }
    }

    /// Has the next update read it afresh.
    pub fn outdate(&mut self) {
        self.is_asked_for = false;
    }

    pub fn is_reading(&self) -> bool {
        !self.is_asked_for || self.reading.is_some()
    }

    pub fn streak(&self, ui: &Ui) -> Element {
        caption(match &self.overview {
            Some(overview) => tr!(ui.words, "streak", days = overview.streak.current, best = overview.streak.best),
            None => tr!(ui.words, "past-games-loading"),
        })
    }

    /// The day's puzzle and its problem, each ticked once it is solved.
    pub fn dailies(&self, ui: &Ui, day: NaiveDate, intent: fn(Kind) -> Intent) -> Element {
        let solved = self.overview.as_ref().and_then(|overview| overview.days.get(&day));
        let button = |label, is_solved: bool, kind| {
            let button = ui.button_with(is_solved.then_some(Sprite::IconCheck), label, Look::Raised, intent(kind));
            Element { is_on: is_solved.then_some(true), ..button }
        };
        button_row([
            button(msg!("daily-peg"), solved.is_some_and(|solved| solved.puzzle), Kind::Peg),
            button(msg!("daily-checkers"), solved.is_some_and(|solved| solved.problem), Kind::Checkers),
        ])
    }
}

/// Opens the peg puzzle or the checkers problem of `day`.
pub fn open_daily(kind: Kind, day: NaiveDate, cx: &mut Context) -> Transition {
    match kind {
        Kind::Peg => Transition::open(DailyPuzzle::new(day, cx)),
        Kind::Checkers => ProblemBoard::open(ProblemChoice::Daily(day), cx),
    }
}
