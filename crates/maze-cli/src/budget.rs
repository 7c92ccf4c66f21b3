//! `--timeout`, and the progress line of long work. Both are one observer.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use maze_core::Maze;
use maze_search::{Algorithm, Event, Observer, Outcome, Search, Solver, Stopped};

use crate::{failure::Failure, output::progress::ProgressLine};

#[derive(clap::Args)]
pub(crate) struct BudgetArgs {
    /// Give up after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, display_order = 800)]
    pub(crate) timeout: Option<Duration>,
}

impl BudgetArgs {
    /// Starts the clock.
    pub(crate) fn start(&self) -> Budget {
        Budget::new(self.timeout)
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

pub(crate) struct Budget {
    began: Instant,
    timeout: Option<Duration>,
    progress: Option<(&'static str, ProgressLine)>,
}

impl Budget {
    pub(crate) fn new(timeout: Option<Duration>) -> Self {
        Self { began: Instant::now(), timeout, progress: None }
    }

    /// Also shows, on a terminal, that `activity` goes on. The line goes when the budget is dropped.
    pub(crate) fn showing(self, activity: &'static str) -> Self {
        Self { progress: Some((activity, ProgressLine::new())), ..self }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.timeout.is_some_and(|timeout| self.began.elapsed() >= timeout)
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
    pub(crate) fn search(&mut self, maze: &Maze, algorithm: Algorithm) -> Result<Search, Failure> {
        let search = Solver::new().algorithm(algorithm).search(maze, self);
        match search.outcome() {
            Outcome::Stopped(reason) => Err(self.failure(*reason)),
            _ => Ok(search),
        }
    }
}

impl Observer for Budget {
    #[inline]
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        let Event::Progress(progress) = event else { return ControlFlow::Continue(()) };
        if let Some((activity, line)) = &mut self.progress {
            line.update(|| match progress.fraction() {
                Some(fraction) => format!("{activity}: {:.0}%", 100.0 * fraction),
                None => format!("{activity}: {} steps", progress.work()),
            });
        }
        if self.is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
