mod method;
mod panels;

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use maze_app::json;
use maze_core::Maze;
use maze_search::{Outcome, Stopped};
use serde::Serialize;

pub(super) use method::Method;

use crate::{
    budget::BudgetArgs,
    failure::{Exit, Status},
    flags::Format,
    input::{InputArgs, Source},
    output::Stdout,
    progress,
};

/// A search that is quicker than this is timed again, or a cold cache would decide the table.
const QUICK: Duration = Duration::from_millis(20);
const RUNS_IF_QUICK: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "--timeout is for each algorithm.

Examples:
  maze compare puzzle.txt
  maze compare --format json --timeout 10 huge.txt")]
pub(crate) struct Args {
    /// A maze, or - for standard input
    #[arg(value_name = "FILE")]
    file: Source,

    /// A table, or one JSON object for each algorithm
    #[arg(long, default_value = "text")]
    format: Format,

    /// Print only the table
    #[arg(long)]
    no_maze: bool,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

/// One algorithm's run.
#[derive(Serialize)]
struct Row {
    file: String,
    algorithm: &'static str,
    /// Unknown if the search was stopped.
    solved: Option<bool>,
    moves: Option<usize>,
    /// Whether the algorithm promises a shortest route.
    exact: bool,
    expanded: u64,
    seconds: f64,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let maze = args.input.load(&args.file, out)?;
    let rows: Vec<_> = Method::all().map(|method| best_run(args, &maze, method)).collect();
    match args.format {
        Format::Json => rows.iter().try_for_each(|row| json::write_line(out, row))?,
        Format::Text => print_table(out, &rows)?,
    }
    if args.format == Format::Text && !args.no_maze {
        let finished = Method::all().zip(&rows).filter(|(_, row)| row.solved.is_some());
        let methods = finished.map(|(method, _)| method).filter(|it| it.can_be_watched());
        panels::print(out, &maze, &methods.collect::<Vec<_>>())?;
    }
    let solved = rows.iter().find_map(|row| row.solved);
    solved.map(Status::yes_if).ok_or_else(|| args.budget.start().failure(Stopped::ByObserver))
}

fn best_run(args: &Args, maze: &Maze, method: Method) -> Row {
    let first = measure(args, maze, method);
    let runs = if first.seconds < QUICK.as_secs_f64() { RUNS_IF_QUICK } else { 1 };
    let others = (1..runs).map(|_| measure(args, maze, method)).filter(|row| row.solved.is_some());
    others.fold(first, |best, row| if row.seconds < best.seconds { row } else { best })
}

fn measure(args: &Args, maze: &Maze, method: Method) -> Row {
    let exact = method != Method::Backtracking;
    let mut budget = args.budget.start();
    let began = Instant::now();
    let (outcome, expanded) = method.run(maze, &mut progress::showing(method.name(), &mut budget));
    let seconds = began.elapsed().as_secs_f64();
    let (solved, moves) = match outcome {
        Outcome::Found(route) => (Some(true), Some(route.moves())),
        Outcome::Unsolvable => (Some(false), None),
        Outcome::Stopped(_) => (None, None),
    };
    Row {
        file: args.file.name(),
        algorithm: method.name(),
        solved,
        moves,
        exact,
        expanded,
        seconds,
    }
}

fn print_table(out: &mut Stdout, rows: &[Row]) -> io::Result<()> {
    writeln!(out, "{:<12} {:>8} {:>10} {:>12}", "algorithm", "moves", "expanded", "time")?;
    for (method, row) in Method::all().zip(rows) {
        let (moves, remark) = match (row.solved, row.moves) {
            (None, _) => ("?".to_owned(), "stopped; see --timeout"),
            (_, None) => ("none".to_owned(), ""),
            (_, Some(moves)) if row.exact => (moves.to_string(), ""),
            (_, Some(moves)) => (moves.to_string(), "first found, maybe not shortest"),
        };
        let remark = match remark {
            "" if !method.can_be_watched() => "may expand lanes or tiles",
            remark => remark,
        };
        let time = format!("{:.3} ms", row.seconds * 1e3);
        let line = format!("{method:<12} {moves:>8} {:>10} {time:>12}  {remark}", row.expanded);
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
