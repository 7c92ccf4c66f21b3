//! The result of a trial, in words and as JSON.

use std::fmt;

use maze_check::trial::{Cause, Ending, Fault, Finding, Shrinking};
use maze_core::internal::plural;
use maze_render::Scene;
use serde::Serialize;

use super::verdict::{Examiner, no_answer};
use crate::printable;

/// A maze with a longer side is not shown.
const MOST_SIDE: usize = 100;
/// Drawings that together are wider stand one below the other.
const PAGE_COLUMNS: usize = 80;
const GAP: usize = 4;
/// Of what the solver printed, the last lines are shown, and their beginnings.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 160;

/// The verdict on a run that does not pass, and its reason, in one line.
pub fn message(fault: &Fault, examiner: &Examiner<'_>) -> String {
    let reason = match (&fault.cause, &fault.run.ending) {
        (Cause::Answer(review), _) => return examiner.line(review),
        (Cause::NoAnswer(reason), _) => no_answer(*reason),
        (_, Ending::Late(time)) => format!("no end after {} s", time.as_secs_f64()),
        (_, Ending::Flooded(bytes)) => format!("it was stopped after {} MB of output", bytes >> 20),
        (_, Ending::Killed(signal)) => format!("it was ended by {signal}"),
        (_, Ending::Exited(code)) => format!("it ended with exit code {code}"),
    };
    format!("{}: {reason}", fault.verdict())
}

fn size(finding: &Finding) -> String {
    let ([width, height], [first_width, first_height]) = (finding.case.size(), finding.first_size);
    let size = match finding.case.size() == finding.first_size {
        true => format!("The maze is {width}x{height}"),
        false => format!("Shrunk from {first_width}x{first_height} to {width}x{height}"),
    };
    size + match finding.shrinking {
        Shrinking::Done => "",
        Shrinking::CutShort => ", when the runs for shrinking were used up",
        Shrinking::Impossible => "; a file of this kind cannot be shrunk",
    }
}

/// The solver's route and the right one, each under its heading.
fn panels(finding: &Finding, examiner: &Examiner<'_>) -> Vec<Vec<String>> {
    let (theirs, best) = match &finding.fault.cause {
        Cause::Answer(review) => (examiner.scene(review), examiner.better_scene(review)),
        _ => (None, examiner.best().map(|route| Scene::new(finding.case.maze()).route(route))),
    };
    let (theirs, best) = (Some("Its route").zip(theirs), Some("A shortest route").zip(best));
    let lines = |(heading, scene)| format!("{heading}:\n{scene}").lines().map(From::from).collect();
    theirs.into_iter().chain(best).map(lines).collect()
}

fn describe(f: &mut fmt::Formatter<'_>, finding: &Finding, examiner: &Examiner<'_>) -> fmt::Result {
    let Finding { case, fault, .. } = finding;
    if case.size().iter().any(|&side| side > MOST_SIDE) {
        writeln!(f, "{}. It is too large to show.\n", size(finding))?;
    } else {
        writeln!(f, "{}:\n", size(finding))?;
        case.text().lines().try_for_each(|line| writeln!(f, "{}", printable(line)))?;
        writeln!(f)?;
        side_by_side(f, &panels(finding, examiner))?;
    }
    excerpt(f, "It printed:", &fault.run.output)?;
    excerpt(f, "On stderr it printed:", &fault.run.errors)?;
    match examiner.best() {
        Some(route) => writeln!(f, "A right answer: {}", shortened(&route.to_string()))?,
        None => writeln!(f, "The right answer: No solution")?,
    }
    writeln!(f, "{}", printable(&message(fault, examiner)))
}

fn side_by_side(f: &mut fmt::Formatter<'_>, panels: &[Vec<String>]) -> fmt::Result {
    let width = GAP + panels.iter().flatten().map(|it| it.chars().count()).max().unwrap_or(0);
    for row in panels.chunks((PAGE_COLUMNS / width).max(1)) {
        for line in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = row.iter().map(|it| format!("{:width$}", it.get(line).map_or("", |it| it)));
            writeln!(f, "{}", String::from_iter(parts).trim_end())?;
        }
        writeln!(f)?;
    }
    Ok(())
}

fn excerpt(f: &mut fmt::Formatter<'_>, heading: &str, text: &str) -> fmt::Result {
    let mut last: Vec<_> = text
        .trim_end()
        .trim_start_matches(['\r', '\n'])
        .lines()
        .rev()
        .take(MOST_LINES + 1)
        .collect();
    if last.is_empty() {
        return Ok(());
    }
    if let Some(earlier) = last.get_mut(MOST_LINES) {
        *earlier = "...";
    }
    writeln!(f, "{heading}")?;
    let shown = |line: &str| printable(&shortened(line).replace('\t', "    "));
    last.iter()
        .rev()
        .try_for_each(|line| writeln!(f, "{}", format!("  {}", shown(line)).trim_end()))?;
    writeln!(f)
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}

/// How a whole trial went.
#[derive(Debug)]
pub struct Summary<'f> {
    /// How many mazes were tried, up to and including the first that failed.
    pub cases: usize,
    /// What is left of that maze, if there was one, and its examiner.
    pub failure: Option<(&'f Finding, Examiner<'f>)>,
}

impl Summary<'_> {
    /// The object of `test`.
    pub fn json(&self) -> impl Serialize {
        let failure = self.failure.as_ref();
        Json {
            passed: failure.is_none(),
            cases: self.cases,
            maze: failure.map(|(it, _)| it.case.text()),
            verdict: failure.map(|(it, _)| it.fault.verdict()),
            message: failure.map(|(it, examiner)| message(&it.fault, examiner)),
        }
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((finding, examiner)) = &self.failure else {
            return writeln!(f, "The solver passed {}.", plural(self.cases, "maze"));
        };
        let label = printable(finding.case.label());
        writeln!(f, "The solver failed on maze {} ({label}).", self.cases)?;
        describe(f, finding, examiner)
    }
}

#[derive(Serialize)]
struct Json {
    passed: bool,
    cases: usize,
    maze: Option<String>,
    verdict: Option<&'static str>,
    message: Option<String>,
}
