//! Which exercise it is.

use chrono::NaiveDate;
use solitaire_core::coach::{Course, Guide, Problem, Step};
use solitaire_core::{Position, Progress};

/// An exercise in which there is a right move to find.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExerciseId {
    /// The step of a course at this index.
    Step(Course, usize),
    Problem(u16),
    DailyProblem(NaiveDate),
}

impl ExerciseId {
    /// The first step that is not done; in a finished course, the first of all.
    pub fn next_step(course: Course, progress: &Progress) -> Self {
        Self::Step(course, course.steps().iter().position(|step| !step.is_finished(progress)).unwrap_or(0))
    }

    pub fn step(self) -> Option<&'static Step> {
        if let Self::Step(course, index) = self { course.steps().get(index) } else { None }
    }

    pub fn problem(self) -> Option<Problem> {
        match self {
            Self::Step(..) => None,
            Self::Problem(id) => Problem::new(id),
            Self::DailyProblem(day) => Some(Problem::daily(day)),
        }
    }

    pub fn start(self) -> Option<Position> {
        self.step().map(Step::start).or_else(|| Some(Position::Checkers(self.problem()?.position())))
    }

    /// The step so many after this one, if the course has it.
    pub fn neighbour(self, by: isize) -> Option<Self> {
        let Self::Step(course, index) = self else { return None };
        let neighbour = Self::Step(course, index.checked_add_signed(by)?);
        neighbour.step().is_some().then_some(neighbour)
    }

    /// Whether no move is wrong, and the player takes moves back at will.
    pub fn is_free(self) -> bool {
        self.step().is_some_and(|step| step.guide == Guide::None)
    }

    /// Its name where it is stored, which does not change when a course is reordered.
    pub fn stored_name(self) -> String {
        match self {
            Self::Step(..) => format!("step/{}", self.step().map_or("", |step| step.id)),
            Self::Problem(id) => format!("problem/{id}"),
            Self::DailyProblem(day) => format!("daily-problem/{day}"),
        }
    }

    pub fn from_stored_name(name: &str) -> Option<Self> {
        match name.split_once('/')? {
            ("step", id) => Course::ALL
                .into_iter()
                .find_map(|course| Some(Self::Step(course, course.steps().iter().position(|step| step.id == id)?))),
            ("problem", id) => id.parse().ok().map(Self::Problem),
            ("daily-problem", day) => day.parse().ok().map(Self::DailyProblem),
            _ => None,
        }
    }
}
