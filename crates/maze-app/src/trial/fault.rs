//! What is wrong with one run of a solver.

use std::time::Duration;

use maze_search::Review;

use crate::report::verdict::{Examiner, no_answer};

/// What a solver did with one maze.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
}

/// How a solver ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with this code.
    Exited(i32),
    /// By this signal.
    Killed(String),
    /// It was stopped after this long.
    Late(Duration),
    /// It was stopped when it had printed this many bytes.
    Flooded(u64),
}

/// A run that does not pass.
#[derive(Clone, Debug)]
pub struct Fault {
    pub(super) verdict: &'static str,
    pub(super) message: String,
    /// Only if it gave an answer, and that is what is wrong.
    pub(super) review: Option<Review>,
    pub(super) run: Run,
}

impl Fault {
    /// `None` if the run passes.
    pub fn find(examiner: &Examiner<'_>, run: Run) -> Option<Self> {
        let (verdict, reason) = match &run.ending {
            Ending::Late(time) => ("timeout", format!("no end after {} s", time.as_secs_f64())),
            Ending::Flooded(bytes) => {
                ("unreadable", format!("it was stopped after {} MB of output", bytes >> 20))
            }
            Ending::Killed(signal) => ("crashed", format!("it was ended by {signal}")),
            Ending::Exited(code) => match examiner.review(&run.output) {
                // Many solvers say with their exit code too that there is no solution.
                Ok(review)
                    if *code == 0
                        || review.route().is_none() && review.stated_length().is_none() =>
                {
                    let (verdict, message) = (review.verdict(), examiner.line(&review));
                    let fault =
                        Self { verdict: verdict.name(), message, review: Some(review), run };
                    return Some(fault).filter(|_| !examiner.passes(verdict));
                }
                Err(reason) if *code == 0 => ("unreadable", no_answer(reason)),
                _ => ("crashed", format!("it ended with exit code {code}")),
            },
        };
        Some(Self { verdict, message: format!("{verdict}: {reason}"), review: None, run })
    }

    /// Whether both may have one cause. One bug gives wrong answers of several sorts, but a crash
    /// on a maze that was cut down tells nothing about a wrong answer.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict || self.review.is_some() && other.review.is_some()
    }
}
