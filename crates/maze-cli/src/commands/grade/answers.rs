//! Grading a student who hands in what their program printed.

use std::path::Path;

use maze_app::report::{grades::Row, verdict::no_answer};
use maze_check::class::{Assignment, Submission, is_archive};

use super::{Args, Exercise, Graded, class::Work};
use crate::{failure::Failure, input::Source};

pub(super) fn grade(
    args: &Args,
    exercises: &[&'static Exercise],
    assignment: &Assignment,
    submission: &Submission,
    work: &Work,
) -> Graded {
    let (mut graded, mut files) = (Graded::default(), vec![Vec::new(); exercises.len()]);
    let members = work.members.iter().filter(|(it, _)| it.path.is_file() && !is_archive(&it.name));
    for (member, shown) in members {
        let whole = args.answers.join(shown);
        match assignment.maze_of(&member.name) {
            _ if !assignment.may_be_answer(&member.name) => graded.skipped.push(whole),
            Ok(maze) => files[maze].push((&*member.path, &**shown)),
            Err(why) => graded.notes.push(format!("{} {why}, and is not graded", whole.display())),
        }
    }
    let owed = (0..exercises.len()).filter(|&maze| submission.maze.is_none_or(|it| it == maze));
    let has_no_text = graded.notes.is_empty() && files.iter().all(Vec::is_empty);
    let row = |maze: usize| {
        let (exercise, row) = (exercises[maze], exercises[maze].missing(submission));
        match (&files[maze][..], &work.damage) {
            ([], Some(damage)) => row.failed("unreadable", damage),
            ([], None) if has_no_text && !graded.skipped.is_empty() => {
                row.failed("missing", "nothing that was handed in is an answer in plain text")
            }
            ([], None) => row,
            (files, _) => review(args, exercise, files, row),
        }
    };
    let rows = owed.map(row).collect();
    Graded { rows, ..graded }
}

/// Reviews some files as one answer. Each has its path, and the name by which the teacher knows it.
fn review(args: &Args, exercise: &'static Exercise, files: &[(&Path, &Path)], row: Row) -> Row {
    let examiner = &exercise.examiner;
    let sources = Vec::from_iter(files.iter().map(|&(path, _)| Source::File(path.to_owned())));
    let result = args.budget.start().within(move |mut budget| {
        // The files share one limit. One that is past it, or is a compiled program, is passed over.
        let (mut bytes_left, mut refusal) = (examiner.most_bytes(), None);
        let texts = Vec::from_iter(sources.iter().enumerate().map(|(place, source)| {
            let text =
                source.text(bytes_left, "an answer to this maze").unwrap_or_else(|failure| {
                    refusal.get_or_insert((
                        place,
                        failure.to_string().replace(&(source.name() + ": "), ""),
                    ));
                    String::new()
                });
            let text = if text.contains('\0') { String::new() } else { text };
            bytes_left = bytes_left.saturating_sub(text.len() as u64);
            text
        }));
        let review = examiner.review_all(&texts, &mut budget).map_err(|why| budget.failure(why))?;
        Ok(review.map_err(|reason| refusal.unwrap_or_else(|| (0, no_answer(reason)))))
    });
    let name = |place: usize| files[place].1.display().to_string();
    match result.unwrap_or_else(|failure: Failure| Err((0, failure.to_string()))) {
        Ok(review) => row.reviewed(&review, examiner).decided_by(name(review.text()), files.len()),
        Err((place, reason)) => {
            row.failed("unreadable", &reason).decided_by(name(place), files.len())
        }
    }
}
