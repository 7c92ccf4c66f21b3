//! One run of a solver, and what it is worth.

use std::time::Duration;

use crate::{Checker, NoAnswer, Review};

/// Of the output of a run that has been judged, so much of the end is kept.
const KEPT_BYTES: usize = 1 << 14;
/// A line with one of these may tell how long a run took, which differs each time.
const CLOCK_WORDS: [&str; 7] = ["time", "elapsed", "took", "sec", "ms", "µs", " ns"];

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
    /// It did not begin, for this reason.
    Unstarted(String),
}

impl Run {
    /// The line of a compiler or a runtime that best tells what went wrong.
    pub fn complaint(&self) -> Option<&str> {
        let text = if self.errors.trim().is_empty() { &self.output } else { &self.errors };
        // Indented lines quote the source, or list the calls.
        let mut lines =
            text.lines().filter(|line| line.starts_with(|it: char| !it.is_whitespace()));
        let is_error = |line: &&str| ["rror", "xception"].iter().any(|it| line.contains(it));
        lines.clone().find(is_error).or(lines.next_back().filter(|_| *text == self.errors))
    }

    /// Whether both ended by themselves and printed the same, but for the time that they took.
    pub fn repeats(&self, other: &Self) -> bool {
        matches!(self.ending, Ending::Exited(_))
            && self.ending == other.ending
            && self.timeless_lines().eq(other.timeless_lines())
    }

    fn timeless_lines(&self) -> impl Iterator<Item = String> {
        self.output.lines().chain(self.errors.lines()).map(str::to_lowercase).map(|mut line| {
            if CLOCK_WORDS.iter().any(|word| line.contains(word)) {
                line.retain(|it| !it.is_ascii_digit());
            }
            line
        })
    }
}

/// A run that has been judged.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// What it said of the maze.
    pub reply: Reply,
    /// Whether that is good enough.
    pub passed: bool,
    /// The run, with only the end of a long output.
    pub run: Run,
    /// The line of that, from 0, on which the answer begins.
    pub answer_line: Option<usize>,
}

/// What a solver said of a maze.
#[derive(Clone, Debug)]
pub enum Reply {
    /// It gave this answer.
    Answer(Box<Review>),
    /// It ended well, and gave no answer.
    NoAnswer(NoAnswer),
    /// Nothing that counts, since it crashed or had to be stopped.
    Breakdown,
}

impl Attempt {
    /// Judges a run on the checker's maze.
    pub fn new(checker: &Checker<'_>, mut run: Run) -> Self {
        // Many solvers say that there is no solution with an exit code, or with an exception.
        let is_claim = |it: &Review| it.route().is_none() && it.stated_length().is_none();
        let claim = || checker.check_claim(&run.errors).map(Box::new).map(Reply::Answer);
        let reply = match run.ending {
            Ending::Exited(code) => match checker.check(&run.output) {
                Ok(review) if code == 0 || is_claim(&review) => Some(Reply::Answer(review.into())),
                Err(reason) if code == 0 => claim().or(Some(Reply::NoAnswer(reason))),
                _ => claim(),
            },
            // An exception that nothing catches aborts a program in C++.
            Ending::Killed(_) => claim(),
            _ => None,
        };
        let reply = reply.unwrap_or(Reply::Breakdown);
        let passed = matches!(&reply, Reply::Answer(review) if checker.passes(review.verdict()));
        let start = run.output.len().saturating_sub(KEPT_BYTES);
        let kept = (start..).find_map(|it| run.output.get(it..)).unwrap_or_default();
        let lines_lost = run.output[..run.output.len() - kept.len()].matches('\n').count();
        let line = if let Reply::Answer(review) = &reply { review.line() } else { 0 };
        let answer_line = line.checked_sub(lines_lost + 1);
        run.output = kept.to_owned();
        Self { reply, passed, run, answer_line }
    }

    /// The word for it.
    pub fn verdict(&self) -> &'static str {
        match (&self.reply, &self.run.ending) {
            (Reply::Answer(review), _) => review.verdict().name(),
            (Reply::NoAnswer(_), _) | (_, Ending::Flooded(_)) => "unreadable",
            (_, Ending::Late(_)) => "timeout",
            (_, Ending::Exited(_) | Ending::Killed(_) | Ending::Unstarted(_)) => "crashed",
        }
    }

    /// Whether both fail, and may have one cause. One bug gives wrong answers of several sorts, but
    /// a crash on a maze that was cut down tells nothing about a wrong answer.
    pub(super) fn fails_like(&self, other: &Self) -> bool {
        let are_answers =
            matches!((&self.reply, &other.reply), (Reply::Answer(_), Reply::Answer(_)));
        !self.passed && !other.passed && (are_answers || self.verdict() == other.verdict())
    }
}
