//! How a long answer is stopped, and how it shows its progress.

use crate::Control;

/// Why a question got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unanswered {
    /// The [`Control`] was stopped.
    #[error("stopped before the answer was known")]
    Stopped,
    /// The system refused the memory that the answer needs, or a count would need more than 512 MB.
    #[error("there is not enough memory for an exact answer: the system gives too little, or it takes over 512 MB")]
    TooLarge,
}

/// One stage's view of a [`Control`]: it fills its own share of the progress.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    control: &'a Control,
    from: usize,
    span: usize,
}

impl<'a> Watch<'a> {
    const WHOLE: usize = 1000;

    pub fn new(control: &'a Control) -> Self {
        Self { control, from: 0, span: Self::WHOLE }
    }

    /// The first `percent` of this stage, and the rest.
    pub fn split(self, percent: usize) -> (Self, Self) {
        let span = self.span * percent / 100;
        (Self { span, ..self }, Self { from: self.from + span, span: self.span - span, ..self })
    }

    pub fn check(self) -> Result<(), Unanswered> {
        if self.control.is_stopped() { Err(Unanswered::Stopped) } else { Ok(()) }
    }

    pub fn report(self, done: usize, total: usize) -> Result<(), Unanswered> {
        self.check().map(|()| self.control.report(self.from + self.span * done / total.max(1), Self::WHOLE))
    }

    pub fn finish(self) -> Result<(), Unanswered> {
        self.report(1, 1)
    }
}
