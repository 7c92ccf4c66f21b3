mod mazes;
mod solver;

use std::{
    ffi::OsString,
    io::Write,
    num::NonZero,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

use maze_app::{
    json,
    report::{trial::Summary, verdict::Examiner},
};
use maze_check::trial::{Case, Fault, Finding, Shrinker};
use maze_core::Layout;
use rayon::prelude::*;

use self::mazes::{MazeArgs, Mazes};
use crate::{
    answer::MarkingArgs,
    budget::TimeArgs,
    failure::{Exit, Failure, Status},
    flags::Format,
    input::InputArgs,
    output::{Stdout, file, layout},
    progress::ProgressLine,
    threads,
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
    let (cases, finding) = threads::pool(args.jobs)?.install(|| {
        Ok::<_, Failure>(match first_failure(args, &mazes)? {
            None => (mazes.len(), None),
            Some((place, case, fault)) => (place + 1, Some(shrink(args, case, fault)?)),
        })
    })?;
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
fn first_failure(args: &Args, mazes: &Mazes) -> Result<Option<(usize, Case, Fault)>, Failure> {
    let (end, line) = (AtomicUsize::new(mazes.len()), Mutex::new(ProgressLine::new()));
    let is_wanted = |place| place < end.load(Ordering::Relaxed);
    let try_one = |place| {
        let case = mazes.case(place)?;
        let fault = try_solver(args, &case, &|| {
            if let Ok(mut line) = line.try_lock() {
                line.update(|| format!("testing: maze {} of {}", place + 1, mazes.len()));
            }
            is_wanted(place)
        })?;
        Ok(fault.map(|fault| (place, case, fault)))
    };
    let places = (0..).take_while(|&place| is_wanted(place)).par_bridge();
    let failures = places.filter_map(|place| Some((place, try_one(place).transpose()?)));
    let failures = failures.inspect(|&(place, _)| _ = end.fetch_min(place, Ordering::Relaxed));
    failures.min_by_key(|&(place, _)| place).map(|(_, failure)| failure).transpose()
}

fn shrink(args: &Args, case: Case, fault: Fault) -> Result<Finding, Failure> {
    let mut line = ProgressLine::new();
    let options = &args.input.options()?;
    Shrinker { options, at_once: rayon::current_num_threads() }.shrink(case, fault, |cases| {
        let [width, height] = cases[0].size();
        line.update(|| format!("shrinking a maze that fails: trying {width}x{height}"));
        cases.par_iter().map(|case| try_solver(args, case, &|| true)).collect()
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
