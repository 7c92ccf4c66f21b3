//! What one owed answer is worth.

use std::io::{self, Write};

use maze_check::{
    Review,
    trial::{Attempt, Reply},
};
use maze_core::Route;
use serde::Serialize;

use crate::{
    json::Number,
    report::{trial, verdict::Examiner},
    spreadsheet::{or_blank, write_row},
};

/// A line of the gradebook. It serializes as the object of `grade`.
#[derive(Debug, Serialize)]
pub struct Row {
    pub(super) student: Option<String>,
    pub(super) maze: String,
    pub(super) verdict: &'static str,
    pub(super) passed: bool,
    moves: Option<usize>,
    shortest: Option<usize>,
    cost: Option<Number>,
    best_cost: Option<Number>,
    pub(super) message: String,
    answer: Option<String>,
}

impl Row {
    /// The row of a student who has not answered the maze of that name.
    pub fn missing(student: Option<&str>, maze: &str, examiner: &Examiner<'_>) -> Self {
        Self {
            student: student.map(str::to_owned),
            maze: maze.to_owned(),
            verdict: "missing",
            passed: false,
            moves: None,
            shortest: examiner.best().map(Route::moves),
            cost: None,
            best_cost: examiner.best().map(|route| Number(route.cost())),
            message: "missing: no file is named after this maze".to_owned(),
            answer: None,
        }
    }

    /// The same row, with a verdict that does not pass.
    #[must_use]
    pub fn failed(self, verdict: &'static str, reason: &str) -> Self {
        Self { verdict, message: format!("{verdict}: {reason}"), ..self }
    }

    /// The same row, with the verdict on an answer.
    #[must_use]
    pub fn reviewed(self, review: &Review, examiner: &Examiner<'_>) -> Self {
        Self {
            verdict: review.verdict().name(),
            passed: examiner.passes(review.verdict()),
            moves: review.moves(),
            cost: review.cost().map(Number),
            message: examiner.line(review),
            ..self
        }
    }

    /// The same row, with the verdict on a run of a program.
    #[must_use]
    pub fn attempted(self, attempt: &Attempt, examiner: &Examiner<'_>) -> Self {
        match &attempt.reply {
            Reply::Answer(review) => self.reviewed(review, examiner),
            _ => Self {
                verdict: attempt.verdict(),
                message: trial::message(attempt, examiner),
                ..self
            },
        }
    }

    /// Names the file that decided, of so many that answer the maze.
    #[must_use]
    pub fn decided_by(mut self, file: String, files: usize) -> Self {
        if files > 1 {
            self.message += &format!("; this is {file}, of {files} files");
        }
        Self { answer: Some(file), ..self }
    }

    /// Writes a header and the rows.
    pub fn write_csv(rows: &[Self], out: &mut impl Write) -> io::Result<()> {
        write_row(out, ["student", "maze", "verdict", "passed", "moves", "shortest", "message"])?;
        rows.iter().try_for_each(|row| {
            let (student, passed) = (or_blank(row.student.as_ref()), row.passed.to_string());
            let [moves, shortest] = [row.moves, row.shortest].map(or_blank);
            write_row(
                out,
                [&student, &row.maze, row.verdict, &passed, &moves, &shortest, &row.message],
            )
        })
    }
}
