mod mazes;
mod trial;

use std::{io::Write, path::PathBuf};

use maze_app::{
    json,
    report::trial::{Mark, Summary},
};
use maze_core::Layout;

use self::{
    mazes::{MazeArgs, Mazes},
    trial::Trial,
};
use crate::{
    answer::MarkingArgs,
    budget::TimeArgs,
    failure::{Exit, Failure, Status},
    input::InputArgs,
    output::{Stdout, file, layout},
    program::ProgramArgs,
};

/// The input flags that would be wrong for the mazes that are made.
const ABOUT_FILES: &[&str] = &[
    "start",
    "goal",
    "wall",
    "floor",
    "start_mark",
    "goal_mark",
    "tile",
    "costs",
    "cells",
    "bits",
];

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum TrialFormat {
    Text,
    Json,
    Gradescope,
}

#[derive(clap::Args)]
#[command(
    mut_arg("timeout", |it| it.help("Stop a run of the solver after this long [default: 10]")),
    mut_arg("command", |it| it.required_unless_present("save_mazes")),
    mut_args(|it| if ABOUT_FILES.contains(&it.get_id().as_str()) { it.requires("own") } else { it }),
    after_help = r"Examples:
  maze test -- python3 solver.py {}                  it takes the maze's file as an argument
  maze test --kind walk -- ./solver                  it reads the maze from standard input
  maze test --as input/maze.txt -- java Solver       it always opens that file
  maze test --input '1\n{}\n' -- python3 menu.py     it asks
  maze test --like maze1.txt --coords rc0 -- ./solver {}"
)]
pub(crate) struct Args {
    #[command(flatten)]
    program: ProgramArgs,

    #[command(flatten)]
    mazes: MazeArgs,

    #[command(flatten)]
    marking: MarkingArgs,

    /// Try every maze, and give the score
    #[arg(long)]
    keep_going: bool,

    /// The failing maze and its routes, one JSON object, or Gradescope's results.json
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: TrialFormat,

    /// Save the failing maze to this file
    #[arg(short, long, value_name = "FILE", requires = "command", help_heading = "Output")]
    output: Option<PathBuf>,

    /// Write the mazes into this folder; no solver is needed
    #[arg(long, value_name = "FOLDER", conflicts_with = "mazes", help_heading = "Output")]
    save_mazes: Option<PathBuf>,

    #[command(flatten)]
    time: TimeArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let path = file::named(args.output.as_deref());
    let mazes = Mazes::new(&args.mazes, &args.input)?;
    if let Some(path) = path.filter(|it| !mazes.may_be_called(it)) {
        layout::check_extension(path, Layout::Blocks)?;
    }
    if let Some(folder) = &args.save_mazes {
        mazes.save(folder)?;
    }
    if args.program.command.is_empty() {
        return Ok(Status::Yes);
    }
    let trial = Trial::new(args, &mazes)?;
    let kept_going = args.keep_going || args.format == TrialFormat::Gradescope;
    let (marks, failure) = trial.run(kept_going)?;
    let status = Status::yes_if(failure.is_none());

    // An autograder has little time, and its results have no place for a smaller maze.
    let failure = failure.filter(|_| args.format != TrialFormat::Gradescope || path.is_some());
    let finding = failure.map(|(case, attempt)| trial.investigate(case, attempt)).transpose()?;
    let failure = finding.as_ref().map(|it| Ok::<_, Failure>((it, trial.examiner(&it.case)?)));
    let summary = Summary { marks: &marks, kept_going, failure: failure.transpose()? };
    match args.format {
        TrialFormat::Text => write!(out, "{summary}")?,
        TrialFormat::Json => json::write_line(out, &summary.json())?,
        TrialFormat::Gradescope => json::write_line(out, &Mark::gradescope(&marks))?,
    }
    out.flush()?;
    if let Some((path, finding)) = path.zip(finding.as_ref()) {
        let solver = args.program.command.iter().cloned().map(From::from);
        let inputs: Vec<_> = solver.chain(mazes.sources.iter().cloned()).collect();
        file::write(path, &inputs, |to| to.write_all(finding.case.bytes()))?;
    }
    Ok(status)
}
