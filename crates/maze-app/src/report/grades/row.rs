//! What one owed answer is worth.

use std::{
    io::{self, Write},
    path::Path,
};

use maze_check::{Review, Verdict, class::Debt};
use maze_core::Route;
use serde::Serialize;

use crate::{
    json::Number,
    report::verdict::Examiner,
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
    /// Grades a debt on the maze of that name. `review` reads a file, or says why it cannot.
    ///
    /// Of several files, those with no answer in them are passed over, and the worst of the others
    /// decides, as the worst route in one file does.
    pub fn new(
        debt: &Debt,
        maze: &str,
        examiner: &Examiner<'_>,
        review: impl Fn(&Path) -> Result<Review, String>,
    ) -> Self {
        let reviews = debt.files.iter().map(|file| (file, review(file)));
        let worst =
            reviews.rev().max_by_key(|(_, it)| it.as_ref().ok().map(|it| badness(it.verdict())));
        let (verdict, mut message) = match &worst {
            None => ("missing", "missing: no file is named after this maze".to_owned()),
            Some((_, Err(reason))) => ("unreadable", format!("unreadable: {reason}")),
            Some((_, Ok(review))) => (review.verdict().name(), examiner.line(review)),
        };
        let answer = worst.as_ref().map(|(file, _)| file.display().to_string());
        if let Some(file) = answer.as_ref().filter(|_| debt.files.len() > 1) {
            message += &format!("; this is {file}, of {} files", debt.files.len());
        }
        let review = worst.and_then(|(_, review)| review.ok());
        Self {
            student: debt.student.clone(),
            maze: maze.to_owned(),
            verdict,
            passed: review.as_ref().is_some_and(|it| examiner.passes(it.verdict())),
            moves: review.as_ref().and_then(Review::moves),
            shortest: examiner.best().map(Route::moves),
            cost: review.as_ref().and_then(Review::cost).map(Number),
            best_cost: examiner.best().map(|route| Number(route.cost())),
            message,
            answer,
        }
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

fn badness(verdict: Verdict) -> usize {
    let failures = [Verdict::Longer, Verdict::Unfinished, Verdict::Illegal];
    failures.iter().position(|&it| it == verdict).map_or(0, |place| place + 1)
}
