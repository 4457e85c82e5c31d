//! Which problem the player gets.

use chrono::NaiveDate;
use solitaire_core::coach::{self, Problem, ProblemGoal};

use crate::context::Context;

/// The key under which the player's choice of goal is kept.
const CHOSEN_GOAL: &str = "problem-goal";

/// A way to ask for a problem.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProblemChoice {
    /// The one that suits the player, with the goal that they have chosen.
    Next,
    /// The same, after choosing this goal from now on, or with `None`, all goals in turn.
    Goal(Option<ProblemGoal>),
    /// The one with this id.
    Numbered(u16),
    /// That of this day.
    Daily(NaiveDate),
}

impl ProblemChoice {
    /// `None` if no problem has that id.
    pub(super) fn problem(self, cx: &mut Context) -> Option<Problem> {
        match self {
            Self::Next => Some(match chosen_goal(cx) {
                Some(goal) => coach::next_problem_with(cx.session.progress(), goal),
                None => coach::next_problem(cx.session.progress()),
            }),
            Self::Goal(goal) => {
                cx.keep(CHOSEN_GOAL, &goal);
                Self::Next.problem(cx)
            }
            Self::Numbered(id) => Problem::new(id),
            Self::Daily(day) => Some(Problem::daily(day)),
        }
    }
}

/// `None` while the goals come in turn.
pub(super) fn chosen_goal(cx: &Context) -> Option<ProblemGoal> {
    cx.kept(CHOSEN_GOAL)
}
