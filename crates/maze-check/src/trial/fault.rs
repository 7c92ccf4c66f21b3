//! What is wrong with one run of a solver.

use std::time::Duration;

use crate::{Checker, NoAnswer, Review};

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
    /// What is wrong with it.
    pub cause: Cause,
    /// The run itself.
    pub run: Run,
}

/// Why a run does not pass.
#[derive(Clone, Debug)]
pub enum Cause {
    /// It gave this answer.
    Answer(Box<Review>),
    /// It ended well, and gave no answer.
    NoAnswer(NoAnswer),
    /// It crashed, or had to be stopped.
    Ending,
}

impl Fault {
    /// `None` if the run passes.
    pub fn find(checker: &Checker<'_>, run: Run) -> Option<Self> {
        let Ending::Exited(code) = run.ending else {
            return Some(Self { cause: Cause::Ending, run });
        };
        // Many solvers say with their exit code too that there is no solution.
        let counts =
            |it: &Review| code == 0 || it.route().is_none() && it.stated_length().is_none();
        let cause = match checker.check(&run.output) {
            Ok(review) if counts(&review) && checker.passes(review.verdict()) => return None,
            Ok(review) if counts(&review) => Cause::Answer(Box::new(review)),
            Err(reason) if code == 0 => Cause::NoAnswer(reason),
            _ => Cause::Ending,
        };
        Some(Self { cause, run })
    }

    /// The word for it.
    pub fn verdict(&self) -> &'static str {
        match (&self.cause, &self.run.ending) {
            (Cause::Answer(review), _) => review.verdict().name(),
            (Cause::NoAnswer(_), _) | (_, Ending::Flooded(_)) => "unreadable",
            (_, Ending::Late(_)) => "timeout",
            (_, Ending::Exited(_) | Ending::Killed(_)) => "crashed",
        }
    }

    /// Whether both may have one cause. One bug gives wrong answers of several sorts, but a crash
    /// on a maze that was cut down tells nothing about a wrong answer.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.verdict() == other.verdict()
            || matches!((&self.cause, &other.cause), (Cause::Answer(_), Cause::Answer(_)))
    }
}
