//! How a long answer is stopped, and how it shows its progress.

use crate::Control;
use crate::memory::OutOfMemory;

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

impl From<OutOfMemory> for Unanswered {
    fn from(_: OutOfMemory) -> Self {
        Self::TooLarge
    }
}

/// A [`Control`] as one stage of a computation sees it: the stage's progress fills only its own part of the whole.
#[derive(Clone, Copy)]
pub(crate) struct ProgressMonitor<'a> {
    control: &'a Control,
    from: usize,
    span: usize,
}

impl<'a> ProgressMonitor<'a> {
    const WHOLE: usize = 1000;

    pub fn new(control: &'a Control) -> Self {
        Self { control, from: 0, span: Self::WHOLE }
    }

    /// The first `percent` of this stage, and the rest.
    pub fn split(self, percent: usize) -> (Self, Self) {
        let span = self.span * percent / 100;
        (Self { span, ..self }, Self { from: self.from + span, span: self.span - span, ..self })
    }

    /// Fails if the computation has been stopped.
    pub fn check(self) -> Result<(), Unanswered> {
        if self.control.is_stopped() { Err(Unanswered::Stopped) } else { Ok(()) }
    }

    /// Like [`check`](Self::check), and reports this stage's progress.
    pub fn report(self, done: usize, total: usize) -> Result<(), Unanswered> {
        self.check()?;
        self.control.report(self.from + self.span * done / total.max(1), Self::WHOLE);
        Ok(())
    }

    /// Like [`check`](Self::check), and reports this stage as complete.
    pub fn finish(self) -> Result<(), Unanswered> {
        self.report(1, 1)
    }
}
