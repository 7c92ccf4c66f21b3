//! The result of a trial, in words and as JSON.

use std::fmt;

use maze_check::trial::{Attempt, Ending, Finding, Reply, Run, Shrinking};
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
/// Of what the solver printed, so many lines are shown, and their beginnings.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 160;

/// What is said of a solver whose runs [repeat](Run::repeats) each other.
pub const REPEATS: &str = "it prints the same for different mazes, so it may not be reading them";

/// The verdict on a run and its reason, in one line.
pub fn message(attempt: &Attempt, examiner: &Examiner<'_>) -> String {
    let reason = match &attempt.reply {
        Reply::Answer(review) => return examiner.line(review),
        Reply::NoAnswer(reason) => no_answer(*reason),
        Reply::Breakdown => breakdown(&attempt.run),
    };
    format!("{}: {reason}", attempt.verdict())
}

/// How a run ended that did not end well.
pub fn breakdown(run: &Run) -> String {
    let complaint = run.complaint().map(|it| format!(": {}", shortened(it))).unwrap_or_default();
    match &run.ending {
        Ending::Late(time) => format!("no end after {} s", time.as_secs_f64()),
        Ending::Flooded(bytes) => format!("it was stopped after {} MB of output", bytes >> 20),
        Ending::Killed(signal) => format!("it was ended by {signal}{complaint}"),
        Ending::Exited(code) => format!("it ended with exit code {code}{complaint}"),
        Ending::Unstarted(reason) => reason.clone(),
    }
}

/// The last word on a failure. A wrong route is not explained if it was for another maze.
fn conclusion(finding: &Finding, examiner: &Examiner<'_>) -> String {
    let attempt = &finding.attempt;
    match (&finding.shrinking, &attempt.reply) {
        (Shrinking::Pointless, Reply::Answer(_)) => format!("{}: {REPEATS}", attempt.verdict()),
        (Shrinking::Pointless, _) => format!("{}; {REPEATS}", message(attempt, examiner)),
        _ => message(attempt, examiner),
    }
}

/// How else a solver can be given its maze.
fn advice(finding: &Finding) -> &'static [&'static str] {
    match finding.shrinking {
        Shrinking::Pointless => &[
            "If it opens a file of a fixed name, give that with --as PATH.",
            "If it asks questions, type the answers with --input 'TEXT', where {} is the maze's file.",
            "If it expects other symbols or a header, give one of its mazes with --like SAMPLE.",
        ],
        _ => &[],
    }
}

fn size(finding: &Finding) -> String {
    let ([width, height], [first_width, first_height]) = (finding.case.size(), finding.first_size);
    let size = match finding.case.size() == finding.first_size {
        true => format!("The maze is {width}x{height}"),
        false => format!("Shrunk from {first_width}x{first_height} to {width}x{height}"),
    };
    size + match finding.shrinking {
        Shrinking::Done | Shrinking::Pointless => "",
        Shrinking::CutShort => ", when the runs for shrinking were used up",
        Shrinking::Impossible => "; a file of this kind cannot be shrunk",
    }
}

/// The solver's route and the right one, each under its heading.
fn panels(finding: &Finding, examiner: &Examiner<'_>) -> Vec<Vec<String>> {
    let (theirs, best) = match &finding.attempt.reply {
        _ if matches!(finding.shrinking, Shrinking::Pointless) => (None, None),
        Reply::Answer(review) => (examiner.scene(review), examiner.better_scene(review)),
        _ => (None, examiner.best().map(|route| Scene::new(finding.case.maze()).route(route))),
    };
    let (theirs, best) = (Some("Its route").zip(theirs), Some("A shortest route").zip(best));
    let lines = |(heading, scene)| format!("{heading}:\n{scene}").lines().map(From::from).collect();
    theirs.into_iter().chain(best).map(lines).collect()
}

fn describe(f: &mut fmt::Formatter<'_>, finding: &Finding, examiner: &Examiner<'_>) -> fmt::Result {
    let Finding { case, attempt, .. } = finding;
    if case.size().iter().any(|&side| side > MOST_SIDE) {
        writeln!(f, "{}. It is too large to show.\n", size(finding))?;
    } else {
        writeln!(f, "{}:\n", size(finding))?;
        case.text().lines().try_for_each(|line| writeln!(f, "{}", printable(line)))?;
        writeln!(f)?;
        side_by_side(f, &panels(finding, examiner))?;
    }
    excerpt(f, "It printed:", &attempt.run.output, attempt.answer_line)?;
    excerpt(f, "On stderr it printed:", &attempt.run.errors, None)?;
    match examiner.best() {
        Some(route) => writeln!(f, "A right answer: {}", shortened(&route.to_string()))?,
        None => writeln!(f, "The right answer: No solution")?,
    }
    writeln!(f, "{}", printable(&conclusion(finding, examiner)))?;
    advice(finding).iter().try_for_each(|line| writeln!(f, "{line}"))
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

/// The last lines of a text. If a menu has pushed the answer out of those, it begins at `first`.
fn excerpt(
    f: &mut fmt::Formatter<'_>,
    heading: &str,
    text: &str,
    first: Option<usize>,
) -> fmt::Result {
    let lines = Vec::from_iter(text.trim_end().lines());
    let Some(top) = lines.iter().position(|line| !line.trim().is_empty()) else { return Ok(()) };
    let start = lines.len().saturating_sub(MOST_LINES).min(first.unwrap_or(usize::MAX)).max(top);
    let end = lines.len().min(start + MOST_LINES);
    let [above, below] = [start > top, end < lines.len()].map(|is_cut| is_cut.then_some(&"..."));
    writeln!(f, "{heading}")?;
    for line in above.into_iter().chain(&lines[start..end]).chain(below) {
        let shown = printable(&shortened(line).replace('\t', "    "));
        writeln!(f, "{}", format!("  {shown}").trim_end())?;
    }
    writeln!(f)
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}

/// The result on one maze. It serializes as one of the `results` of `test`.
#[derive(Debug, Serialize)]
pub struct Mark {
    name: String,
    verdict: &'static str,
    passed: bool,
    message: String,
}

impl Mark {
    /// The mark of an attempt on the maze of that name.
    pub fn new(name: String, attempt: &Attempt, examiner: &Examiner<'_>) -> Self {
        let (verdict, message) = (attempt.verdict(), message(attempt, examiner));
        Self { name, verdict, passed: attempt.passed, message }
    }

    /// Gradescope's `results.json`, with one point for each maze.
    pub fn gradescope(marks: &[Self]) -> impl Serialize {
        let test = |mark: &Self| {
            let (score, output) = (u8::from(mark.passed), printable(&mark.message));
            serde_json::json!({"name": mark.name, "score": score, "max_score": 1, "output": output})
        };
        let tests = Vec::from_iter(marks.iter().map(test));
        serde_json::json!({"score": passed(marks), "output": score(marks), "tests": tests})
    }
}

fn passed(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.passed).count()
}

fn score(marks: &[Mark]) -> String {
    format!("The solver passed {} of {}.", passed(marks), plural(marks.len(), "maze"))
}

/// How a whole trial went.
#[derive(Debug)]
pub struct Summary<'f> {
    /// One for each maze that was tried.
    pub marks: &'f [Mark],
    /// Whether the trial went on after a failure.
    pub kept_going: bool,
    /// What is left of the first maze that failed, if one did, and its examiner.
    pub failure: Option<(&'f Finding, Examiner<'f>)>,
}

impl Summary<'_> {
    /// The object of `test`.
    pub fn json(&self) -> impl Serialize {
        let failure = self.failure.as_ref();
        let message = |(finding, examiner): &(&Finding, _)| {
            let advice = advice(finding).join(" ");
            conclusion(finding, examiner) + if advice.is_empty() { "" } else { ". " } + &advice
        };
        Json {
            passed: failure.is_none(),
            cases: self.marks.len(),
            maze: failure.map(|(it, _)| it.case.text()),
            verdict: failure.map(|(it, _)| it.attempt.verdict()),
            message: failure.map(message),
            results: self.kept_going.then_some(self.marks),
        }
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((finding, examiner)) = &self.failure else {
            return writeln!(f, "The solver passed {}.", plural(self.marks.len(), "maze"));
        };
        let number = 1 + self.marks.iter().take_while(|mark| mark.passed).count();
        writeln!(f, "The solver failed on maze {number} ({}).", printable(finding.case.label()))?;
        describe(f, finding, examiner)?;
        if self.kept_going {
            writeln!(f, "\nIt failed on:")?;
            for Mark { name, verdict, .. } in self.marks.iter().filter(|mark| !mark.passed) {
                writeln!(f, "  {verdict:10}  {}", printable(name))?;
            }
            writeln!(f, "\n{}", score(self.marks))?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Json<'f> {
    passed: bool,
    cases: usize,
    maze: Option<String>,
    verdict: Option<&'static str>,
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    results: Option<&'f [Mark]>,
}
