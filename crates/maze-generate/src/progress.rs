//! Watching the work, and stopping it.

use std::{fmt, ops::ControlFlow};

use maze_core::internal::plural;

use crate::GenerateError;

/// How far the work on an order has come. It displays as a phrase for the user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    steps: u64,
    pub(crate) best_moves: Option<usize>,
    /// The steps that the work will take, where that is known.
    pub(crate) planned_steps: Option<u64>,
}

impl Progress {
    /// The work done so far. It is the same on every machine.
    pub fn steps(self) -> u64 {
        self.steps
    }

    /// The moves of the best ice puzzle so far that meets all the other conditions.
    pub fn best_moves(self) -> Option<usize> {
        self.best_moves
    }

    /// The share of the work that is done, from 0 to 1, where it is known.
    pub fn fraction(self) -> Option<f64> {
        let planned = self.planned_steps.filter(|&planned| self.steps < planned)?;
        Some(self.steps as f64 / planned as f64)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fraction() {
            Some(fraction) => write!(f, "{}% done", (100.0 * fraction).floor())?,
            None => write!(f, "{} steps done", self.steps)?,
        }
        match self.best_moves {
            Some(moves) => write!(f, ", and the best puzzle so far has {}", plural(moves, "move")),
            None if self.planned_steps.is_none() => f.write_str(", and no puzzle found so far"),
            None => Ok(()),
        }
    }
}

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

    pub(crate) fn report(&mut self) -> Result<(), GenerateError> {
        self.next_report = self.progress.steps + Self::STEPS_BETWEEN_REPORTS;
        match (self.callback)(self.progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(GenerateError::Stopped(self.progress)),
        }
    }
}
