//! `--timeout`: a deadline, and the observer that stops a search at it.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use maze_search::{Event, Observer, Outcome, Search, Stopped};

use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct BudgetArgs {
    /// Give up after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, display_order = 800)]
    pub(crate) timeout: Option<Duration>,
}

impl BudgetArgs {
    /// Starts the clock.
    pub(crate) fn start(&self) -> Budget {
        Budget { began: Instant::now(), timeout: self.timeout }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    began: Instant,
    timeout: Option<Duration>,
}

impl Budget {
    /// Whether work may go on.
    pub(crate) fn check(&self) -> ControlFlow<()> {
        match self.timeout {
            Some(timeout) if self.began.elapsed() >= timeout => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }

    /// The failure to report for work that was stopped under this budget.
    pub(crate) fn failure(&self, reason: Stopped) -> Failure {
        Failure::OutOfBudget(match (reason, self.timeout) {
            (Stopped::ByObserver, Some(timeout)) => {
                format!("no answer after {} s; allow more with --timeout", timeout.as_secs_f64())
            }
            _ => reason.to_string(),
        })
    }

    /// A search that ran to its end, so that no route means that there is none.
    pub(crate) fn finished(&self, search: Search) -> Result<Search, Failure> {
        match search.outcome() {
            Outcome::Stopped(reason) => Err(self.failure(*reason)),
            _ => Ok(search),
        }
    }
}

impl Observer for Budget {
    #[inline]
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        if matches!(event, Event::Progress(_)) { self.check() } else { ControlFlow::Continue(()) }
    }
}
