mod mazes;
mod solver;

use std::{
    ffi::OsString,
    io::Write,
    num::NonZero,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use maze_app::{
    json,
    report::{trial::Summary, verdict::Examiner},
};
use maze_check::trial::{Case, Fault, Finding, Shrinker};
use maze_core::Layout;

use self::mazes::{MazeArgs, Mazes};
use crate::{
    answer::MarkingArgs,
    budget::TimeArgs,
    failure::{Exit, Failure, Status},
    flags::Format,
    input::InputArgs,
    output::{Stdout, file, layout},
    parallel,
    progress::ProgressLine,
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

#[derive(clap::Args)]
#[command(
    mut_arg("timeout", |it| it.default_value("10").help("Stop a run of the solver after this long")),
    mut_args(|it| if ABOUT_FILES.contains(&it.get_id().as_str()) { it.requires("mazes") } else { it }),
    after_help = "Examples:
  maze test -- python3 solver.py {}           {} stands for the maze's file
  maze test --kind walk -- ./solver           without it, the maze goes to standard input
  maze test --mazes puzzles/ --coords rc0 -o failing.txt -- java Solver {}"
)]
pub(crate) struct Args {
    /// The solver and its arguments; no shell is involved
    #[arg(last = true, required = true, value_hint = clap::ValueHint::AnyPath)]
    command: Vec<OsString>,

    #[command(flatten)]
    mazes: MazeArgs,

    #[command(flatten)]
    marking: MarkingArgs,

    /// The failing maze and its routes, or one JSON object
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: Format,

    /// Save the failing maze to this file
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// Run this many solvers at a time [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    jobs: Option<NonZero<usize>>,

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
    let jobs = args.jobs.map_or_else(parallel::cores, NonZero::get);
    let (cases, finding) = match first_failure(args, &mazes, jobs)? {
        None => (mazes.len(), None),
        Some((place, case, fault)) => (place + 1, Some(shrink(args, case, fault, jobs)?)),
    };
    let failure =
        finding.as_ref().map(|it| examiner(args, &it.case).map(|examiner| (it, examiner)));
    let summary = Summary { cases, failure: failure.transpose()? };
    match args.format {
        Format::Text => write!(out, "{summary}")?,
        Format::Json => json::write_line(out, &summary.json())?,
    }
    out.flush()?;
    if let Some((path, finding)) = path.zip(finding.as_ref()) {
        let solver = args.command.iter().cloned().map(From::from);
        let inputs: Vec<_> = solver.chain(mazes.sources().iter().cloned()).collect();
        file::write(path, &inputs, |to| to.write_all(finding.case.bytes()))?;
    }
    Ok(Status::yes_if(finding.is_none()))
}

/// The mazes are handed out in order, and those behind a failure are called off.
fn first_failure(
    args: &Args,
    mazes: &Mazes,
    jobs: usize,
) -> Result<Option<(usize, Case, Fault)>, Failure> {
    let (is_over, line) = (AtomicBool::new(false), Mutex::new(ProgressLine::new()));
    let try_one = |place| {
        let case = mazes.case(place)?;
        let fault = try_solver(args, &case, &|| {
            if let Ok(mut line) = line.try_lock() {
                line.update(|| format!("testing: maze {} of {}", place + 1, mazes.len()));
            }
            !is_over.load(Ordering::Relaxed)
        })?;
        Ok(fault.map(|fault| (place, case, fault)))
    };
    parallel::in_order(0..mazes.len(), jobs, try_one, |results| {
        let failure = results.find_map(Result::transpose);
        is_over.store(true, Ordering::Relaxed);
        failure.transpose()
    })
}

fn shrink(args: &Args, case: Case, fault: Fault, jobs: usize) -> Result<Finding, Failure> {
    let mut line = ProgressLine::new();
    let options = &args.input.options()?;
    Shrinker { options, at_once: jobs }.shrink(case, fault, |cases| {
        let [width, height] = cases[0].size();
        line.update(|| format!("shrinking a maze that fails: trying {width}x{height}"));
        parallel::in_order(cases, jobs, |case| try_solver(args, case, &|| true), |it| it.collect())
    })
}

/// `is_wanted` is asked often, and can call the run off.
fn try_solver(
    args: &Args,
    case: &Case,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Option<Fault>, Failure> {
    let examiner = examiner(args, case)?;
    let limits = solver::Limits {
        time: args.time.timeout.unwrap_or_default(),
        bytes: examiner.most_bytes(),
        is_wanted,
    };
    Ok(solver::run(&args.command, case, &limits)?
        .and_then(|run| Fault::find(examiner.checker(), run)))
}

fn examiner<'c>(args: &Args, case: &'c Case) -> Result<Examiner<'c>, Failure> {
    let examiner = Examiner::new(case.maze(), args.input.coords, &mut ())
        .map_err(|why| Failure::OutOfBudget(format!("{}: {why}", case.file_name())))?;
    Ok(args.marking.apply(examiner))
}
