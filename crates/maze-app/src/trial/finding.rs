//! The result of a trial, in words and as JSON.

use std::fmt;

use maze_core::{Coords, internal::plural};
use maze_render::Scene;
use serde::Serialize;

use super::{case::Case, fault::Fault};
use crate::{printable, report::verdict::Examiner};

/// A maze with a longer side is not shown.
const MOST_SIDE: usize = 100;
/// Drawings that together are wider stand one below the other.
const PAGE_COLUMNS: usize = 80;
const GAP: usize = 4;
/// Of what the solver printed, the last lines are shown, and their beginnings.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 160;

/// A maze on which the solver fails.
#[derive(Debug)]
pub struct Finding {
    pub(super) case: Case,
    pub(super) fault: Fault,
    /// The size of the maze on which it failed at first.
    pub(super) first_size: [usize; 2],
    pub(super) shrinking: Shrinking,
}

#[derive(Debug)]
pub(super) enum Shrinking {
    Done,
    CutShort,
    Impossible,
}

impl Finding {
    /// The smallest maze that was found.
    pub fn case(&self) -> &Case {
        &self.case
    }

    fn size(&self) -> String {
        let ([width, height], [first_width, first_height]) = (self.case.size(), self.first_size);
        let size = match self.case.size() == self.first_size {
            true => format!("The maze is {width}x{height}"),
            false => format!("Shrunk from {first_width}x{first_height} to {width}x{height}"),
        };
        size + match self.shrinking {
            Shrinking::Done => "",
            Shrinking::CutShort => ", when the runs for shrinking were used up",
            Shrinking::Impossible => "; a file of this kind cannot be shrunk",
        }
    }

    /// The solver's route and the right one, each under its heading.
    fn panels(&self, examiner: &Examiner<'_>) -> Vec<Vec<String>> {
        let (theirs, best) = match &self.fault.review {
            Some(review) => (examiner.scene(review), examiner.better_scene(review)),
            None => (None, examiner.best().map(|route| Scene::new(self.case.maze()).route(route))),
        };
        let (theirs, best) = (Some("Its route").zip(theirs), Some("A shortest route").zip(best));
        let lines =
            |(heading, scene)| format!("{heading}:\n{scene}").lines().map(From::from).collect();
        theirs.into_iter().chain(best).map(lines).collect()
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The maze has been solved before, so this cannot fail.
        let examiner = Examiner::new(self.case.maze(), Coords::default(), &mut ());
        let examiner = examiner.map_err(|_| fmt::Error)?;
        if self.case.size().iter().any(|&side| side > MOST_SIDE) {
            writeln!(f, "{}. It is too large to show.\n", self.size())?;
        } else {
            writeln!(f, "{}:\n", self.size())?;
            self.case.text().lines().try_for_each(|line| writeln!(f, "{}", printable(line)))?;
            writeln!(f)?;
            side_by_side(f, &self.panels(&examiner))?;
        }
        excerpt(f, "It printed:", &self.fault.run.output)?;
        excerpt(f, "On stderr it printed:", &self.fault.run.errors)?;
        match examiner.best() {
            Some(route) => writeln!(f, "A right answer: {}", shortened(&route.to_string()))?,
            None => writeln!(f, "The right answer: No solution")?,
        }
        writeln!(f, "{}", printable(&self.fault.message))
    }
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
pub struct Summary {
    /// How many mazes were tried, up to and including the first that failed.
    pub cases: usize,
    /// What is left of that maze, if there was one.
    pub finding: Option<Finding>,
}

impl Summary {
    /// The object of `test`.
    pub fn json(&self) -> impl Serialize {
        let fault = self.finding.as_ref().map(|it| &it.fault);
        Json {
            passed: fault.is_none(),
            cases: self.cases,
            maze: self.finding.as_ref().map(|it| it.case.text()),
            verdict: fault.map(|it| it.verdict),
            message: fault.map(|it| it.message.as_str()),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(finding) = &self.finding else {
            return writeln!(f, "The solver passed {}.", plural(self.cases, "maze"));
        };
        let label = printable(&finding.case.label);
        write!(f, "The solver failed on maze {} ({label}).\n{finding}", self.cases)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    passed: bool,
    cases: usize,
    maze: Option<String>,
    verdict: Option<&'static str>,
    message: Option<&'a str>,
}
