//! The rows of a whole class, added up and laid out.

use std::{
    fmt,
    io::{self, Write},
};

use maze_core::internal::plural;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Row;
use crate::{printable, spreadsheet::write_row};

/// How the grid shows an answer that passes, and each verdict that does not.
const PASSED: char = '.';
const MARKS: [(&str, char); 8] = [
    ("longer", 'L'),
    ("unfinished", 'U'),
    ("illegal", 'X'),
    ("unreadable", '?'),
    ("missing", '-'),
    ("unbuilt", 'B'),
    ("crashed", 'C'),
    ("timeout", 'T'),
];

/// It displays as a line for each row, a grid of students and mazes, and a total.
#[derive(Debug)]
pub struct Gradebook {
    rows: Vec<Row>,
}

/// One student's result. It serializes as the object of `grade --totals`.
#[derive(Debug, Serialize)]
pub struct Total<'b> {
    student: &'b str,
    passed: usize,
    total: usize,
}

/// Every student's result. It displays as a line for each.
#[derive(Debug)]
pub struct Totals<'b>(pub Vec<Total<'b>>);

impl Gradebook {
    /// The rows must be in the order of the students, and then of the mazes.
    pub fn new(rows: Vec<Row>) -> Self {
        Self { rows }
    }

    /// A row for each answer that was owed.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether no row fails.
    pub fn all_pass(&self) -> bool {
        self.rows.iter().all(|row| row.passed)
    }

    /// The mazes that are owed by nobody in particular, and have no answer.
    pub fn unclaimed(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().filter(|row| row.student.is_none()).map(|row| row.maze.as_str())
    }

    /// How many of their answers each student passed.
    pub fn totals(&self) -> Totals<'_> {
        let total = |(student, rows): (_, &[Row])| Total {
            student,
            passed: passed(rows),
            total: rows.len(),
        };
        Totals(self.students().map(total).collect())
    }

    fn students(&self) -> impl Iterator<Item = (&str, &[Row])> {
        let runs = self.rows.chunk_by(|a, b| a.student == b.student);
        runs.filter_map(|rows| Some((rows[0].student.as_deref()?, rows)))
    }

    fn write_rows(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let students = column(self.rows.iter().map(|row| row.student.as_deref().unwrap_or("-")));
        let mazes = column(self.rows.iter().map(|row| row.maze.as_str()));
        let mut lines = students.iter().zip(&mazes).zip(&self.rows);
        lines.try_for_each(|((student, maze), row)| {
            writeln!(f, "{student}  {maze}  {}", printable(&row.message))
        })
    }

    /// The students who owe several mazes each.
    fn write_grid(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let students = Vec::from_iter(self.students().filter(|(_, rows)| rows.len() > 1));
        let Some(&(_, mazes)) = students.first() else { return Ok(()) };
        let names = column([""].into_iter().chain(students.iter().map(|&(name, _)| name)));
        let width = mazes.len().to_string().len();
        // The numbers read downward, so that thirty mazes fit a screen.
        let numbers: Vec<_> = (1..=mazes.len()).map(|number| format!("{number:>width$}")).collect();
        for digit in 0..width {
            write!(f, "\n{} ", names[0])?;
            numbers.iter().try_for_each(|number| write!(f, " {}", &number[digit..=digit]))?;
        }
        for (name, &(_, rows)) in names[1..].iter().zip(&students) {
            write!(f, "\n{name} ")?;
            rows.iter().try_for_each(|row| write!(f, " {}", mark(row)))?;
            write!(f, "  {:>width$} of {}", passed(rows), rows.len())?;
        }
        write!(f, "\nLegend:  {PASSED} passed")?;
        let is_used = |symbol| self.rows.iter().any(|row| mark(row) == symbol);
        let mut used = MARKS.iter().filter(|&&(_, symbol)| is_used(symbol));
        used.try_for_each(|(verdict, symbol)| write!(f, "  {symbol} {verdict}"))?;
        writeln!(f, "\n")?;
        for (place, maze) in column(mazes.iter().map(|row| row.maze.as_str())).iter().enumerate() {
            let passes = passed(students.iter().map(|(_, rows)| &rows[place]));
            writeln!(f, "{:>width$}  {maze}  passed by {passes} of {}", place + 1, students.len())?;
        }
        Ok(())
    }
}

impl fmt::Display for Gradebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(f)?;
        self.write_grid(f)?;
        writeln!(f, "\n{} of {} passed", passed(&self.rows), plural(self.rows.len(), "answer"))
    }
}

impl Totals<'_> {
    /// Writes a header and a line for each student.
    pub fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        write_row(out, ["student", "passed", "total"])?;
        self.0.iter().try_for_each(|it| {
            write_row(out, [it.student, &it.passed.to_string(), &it.total.to_string()])
        })
    }
}

impl fmt::Display for Totals<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = column(self.0.iter().map(|it| it.student)).into_iter().zip(&self.0);
        lines.try_for_each(|(name, it)| writeln!(f, "{name}  {} of {}", it.passed, it.total))
    }
}

fn passed<'r>(rows: impl IntoIterator<Item = &'r Row>) -> usize {
    rows.into_iter().filter(|row| row.passed).count()
}

fn mark(row: &Row) -> char {
    let failure = MARKS.iter().find(|&&(verdict, _)| !row.passed && verdict == row.verdict);
    failure.map_or(PASSED, |&(_, symbol)| symbol)
}

/// Printable texts, all as wide on a terminal as the widest.
fn column<'t>(texts: impl Iterator<Item = &'t str>) -> Vec<String> {
    let texts: Vec<_> = texts.map(printable).collect();
    let width = texts.iter().map(|text| text.width()).max().unwrap_or(0);
    texts.iter().map(|text| format!("{text}{}", " ".repeat(width - text.width()))).collect()
}
