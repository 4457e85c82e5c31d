//! Which exercise it is.

use solitaire_core::Progress;
use solitaire_core::coach::{Course, Guide, Step};

/// A step of a course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExerciseId {
    course: Course,
    /// Always that of one of the course's steps.
    index: usize,
}

impl ExerciseId {
    /// `None` if the course has no step at this index.
    pub fn new(course: Course, index: usize) -> Option<Self> {
        (index < course.steps().len()).then_some(Self { course, index })
    }

    /// The first step that is not done; in a finished course, the first of all.
    pub fn next_step(course: Course, progress: &Progress) -> Self {
        Self { course, index: course.steps().iter().position(|step| !step.is_finished(progress)).unwrap_or(0) }
    }

    pub fn step(self) -> &'static Step {
        &self.course.steps()[self.index]
    }

    /// Its number from 1, and how many steps its course has.
    pub fn place(self) -> (usize, usize) {
        (self.index + 1, self.course.steps().len())
    }

    /// The step so many after this one, if the course has it.
    pub fn neighbour(self, by: isize) -> Option<Self> {
        Self::new(self.course, self.index.checked_add_signed(by)?)
    }

    /// Whether no move is wrong, and the player takes moves back at will.
    pub fn is_free(self) -> bool {
        self.step().guide == Guide::None
    }

    /// The step that has this id, which does not change when a course is reordered.
    pub fn find(id: &str) -> Option<Self> {
        let in_course = |course: Course| Self::new(course, course.steps().iter().position(|step| step.id == id)?);
        Course::ALL.into_iter().find_map(in_course)
    }
}
