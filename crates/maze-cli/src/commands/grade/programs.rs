//! Grading a student who hands in a program.

use std::{ffi::OsString, path::Path};

use maze_app::report::trial::{REPEATS, breakdown};
use maze_check::{
    class::{Submission, working_folder},
    trial::Ending,
};

use super::{Args, Exercise, Graded, class::Work};
use crate::{
    failure::Failure,
    program::{
        self, confine,
        workspace::{Allowance, Trust, Workspace},
    },
};

#[derive(clap::Args)]
pub(super) struct BuildArgs {
    /// Run this line of the shell first, once for each student, such as 'javac *.java'
    #[arg(long, value_name = "LINE", requires = "command", help_heading = "Programs")]
    build: Option<String>,

    /// Let the programs write anywhere and use the network; needed on all but Linux 6.7 and later
    #[arg(long, requires = "command", help_heading = "Programs")]
    unconfined: bool,
}

/// The build and the command as one text. What could not run for anybody is refused.
pub(super) fn command_line(args: &Args) -> Result<String, Failure> {
    args.program.check_installed()?;
    if !args.build.unconfined && !confine::is_possible() {
        return Err(Failure::Bad(
            "this system cannot keep the students' programs from your files, which needs Landlock \
             and Linux 6.7; to run them all the same, best in a virtual machine, add --unconfined"
                .into(),
        ));
    }
    Ok(format!(
        "{} {}",
        args.build.build.as_deref().unwrap_or_default(),
        joined(&args.program.command)
    ))
}

fn joined(words: &[OsString]) -> String {
    words.join(" ".as_ref()).to_string_lossy().into_owned()
}

pub(super) fn grade(
    args: &Args,
    exercises: &[&Exercise],
    submission: &Submission,
    work: &Work,
    show_progress: &dyn Fn(),
) -> Result<Graded, Failure> {
    let trust = if args.build.unconfined { Trust::Unconfined } else { Trust::Confined };
    let mut workspace = Workspace::new(trust)?;
    let is_wanted = || {
        show_progress();
        true
    };
    let rows = exercises.iter().map(|exercise| exercise.missing(submission));
    if let Err((verdict, reason)) = prepare(args, work, &mut workspace, &is_wanted) {
        let rows = rows.map(|row| row.failed(verdict, &reason)).collect();
        return Ok(Graded { rows, ..Graded::default() });
    }
    let attempts = Vec::from_iter(exercises.iter().map(|Exercise { case, examiner }| {
        args.program.attempt(&workspace, (case, examiner), args.budget.time.timeout, &is_wanted)
    }));
    let rows = rows.zip(&attempts).zip(exercises);
    let rows = rows.map(|((row, attempt), exercise)| row.attempted(attempt, &exercise.examiner));

    let mut graded = Graded { rows: rows.collect(), ..Graded::default() };
    let runs = || attempts.iter().map(|it| &it.run);
    if attempts.len() > 1
        && attempts.iter().any(|it| !it.passed)
        && runs().all(|run| run.ending == Ending::Exited(0) && run.repeats(&attempts[0].run))
    {
        let student = submission.student.as_deref().unwrap_or_default();
        graded.notes.push(format!("{student}'s program: {REPEATS}; see --as and --input"));
    }
    Ok(graded)
}

/// Copies and builds the student's work, or gives the verdict on that and its reason.
fn prepare(
    args: &Args,
    work: &Work,
    workspace: &mut Workspace,
    is_wanted: &dyn Fn() -> bool,
) -> Result<(), (&'static str, String)> {
    work.damage.clone().map_or(Ok(()), |damage| Err(("unreadable", damage)))?;
    let uncopied = |error| ("unreadable", format!("the work cannot be copied: {error}"));
    // To copy what a link leads to would show a program what only this process may read.
    let members = work.members.iter().map(|(it, _)| it.clone()).filter(|it| !it.path.is_symlink());
    let members = Allowance::ONE_PROGRAM.admit(members).map_err(uncopied)?;
    let files: Vec<&Path> =
        members.iter().filter(|it| it.path.is_file()).map(|it| &*it.name).collect();
    if files.is_empty() {
        return Err(("missing", "nothing was handed in".to_owned()));
    }
    // What the command names may not exist before the build.
    let line = args.build.build.clone().unwrap_or_else(|| joined(&args.program.command));
    workspace
        .copy(&members, &working_folder(&files, &line), args.program.climb())
        .map_err(uncopied)?;

    let Some(line) = &args.build.build else { return Ok(()) };
    let run = program::build(line, workspace, args.budget.time.timeout, is_wanted);
    if run.ending == Ending::Exited(0) { Ok(()) } else { Err(("unbuilt", breakdown(&run))) }
}
