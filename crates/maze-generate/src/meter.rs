//! Counting the work, and stopping it.

use std::ops::ControlFlow;

use maze_search::{Event, Observer};

use crate::{GenerateError, Progress};

/// Counts the steps, and now and then asks the caller whether to go on.
pub(crate) struct Meter<'c> {
    pub(crate) progress: Progress,
    next_report: u64,
    callback: &'c mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'c> Meter<'c> {
    /// A step takes some tens of nanoseconds, so this is about a millisecond at most.
    const STEPS_BETWEEN_REPORTS: u64 = 1 << 14;

    pub(crate) fn new(callback: &'c mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self { progress: Progress::default(), next_report: Self::STEPS_BETWEEN_REPORTS, callback }
    }

    #[inline]
    pub(crate) fn tick(&mut self, steps: usize) -> Result<(), GenerateError> {
        self.progress.steps += steps as u64;
        if self.progress.steps < self.next_report { Ok(()) } else { self.report() }
    }

    /// Lets the caller stop a search too, whose work is not counted.
    pub(crate) fn observer(&mut self) -> impl Observer {
        |event| match event {
            Event::Progress(_) if self.report().is_err() => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }

    /// Now and then lets the caller stop a long loop that makes no steps.
    #[inline]
    pub(crate) fn poll(&mut self, round: usize) -> Result<(), GenerateError> {
        if (round as u64 + 1).is_multiple_of(Self::STEPS_BETWEEN_REPORTS) {
            self.report()
        } else {
            Ok(())
        }
    }

    pub(crate) fn report(&mut self) -> Result<(), GenerateError> {
        self.next_report = self.progress.steps + Self::STEPS_BETWEEN_REPORTS;
        match (self.callback)(self.progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(GenerateError::Stopped(self.progress)),
        }
    }
}
