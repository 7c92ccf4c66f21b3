mod panels;

use std::{io::Write, slice, time::Instant};

use maze_app::{comparison::Comparison, json};
use maze_core::Maze;
use maze_render::internal::Panels;
use maze_search::{Outcome, Stopped};

use crate::{
    batch::{self, Framing},
    budget::BudgetArgs,
    failure::{Exit, Status},
    flags::{OrderArgs, TableFormat},
    input::{self, InputArgs, Source},
    output::{Stdout, image::ImageArgs},
    progress,
};

#[derive(clap::Args)]
#[command(after_help = "--timeout is for each algorithm.

Examples:
  maze compare puzzle.txt
  maze compare --image searches.png puzzle.txt
  maze compare --format csv --timeout 10 puzzles/")]
pub(crate) struct Args {
    /// Mazes or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<Source>,

    /// A table for each maze, or one line for each algorithm and maze
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: TableFormat,

    /// Print only the table
    #[arg(long, help_heading = "Output")]
    no_maze: bool,

    #[command(flatten)]
    order: OrderArgs,

    #[command(flatten)]
    image: ImageArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &'static Args, out: &mut Stdout) -> Exit {
    let sources = input::expand(&args.files);
    args.image.check(&sources)?;
    let framing = match args.format {
        TableFormat::Text => Framing::Headings,
        TableFormat::Json if sources.len() > 1 => Framing::Json,
        _ => Framing::Lines,
    };
    let mut needs_header = args.format == TableFormat::Csv;
    // Work on other threads would disturb the times.
    batch::run_in_turn(&sources, framing, out, |source, out| {
        let maze = args.input.load_within(args.budget.start(), source, out)?;
        if std::mem::take(&mut needs_header) {
            Comparison::write_csv_header(out)?;
        }
        let (comparison, stopped) = compare(args, source, &maze);
        print(args, source, &comparison, stopped, out)
    })
}

/// Also gives the reason for which the last search that did not end was stopped.
fn compare<'m>(args: &Args, source: &Source, maze: &'m Maze) -> (Comparison<'m>, Stopped) {
    let mut stopped = Stopped::ByObserver;
    let comparison =
        Comparison::run(&source.name(), maze, args.order.order, |algorithm, solver| {
            let mut budget = args.budget.start();
            let mut observer = progress::showing(algorithm.name(), &mut budget);
            let began = Instant::now();
            let search = solver.search(maze, &mut observer);
            if let Outcome::Stopped(reason) = *search.outcome() {
                stopped = reason;
            }
            (search, began.elapsed())
        });
    (comparison, stopped)
}

fn print(
    args: &Args,
    source: &Source,
    comparison: &Comparison,
    stopped: Stopped,
    out: &mut Stdout,
) -> Exit {
    match args.format {
        TableFormat::Text => write!(out, "{comparison}")?,
        TableFormat::Csv => comparison.write_csv(out)?,
        TableFormat::Json => {
            comparison.rows().iter().try_for_each(|it| json::write_line(out, it))?
        }
    }
    if args.format == TableFormat::Text && !args.no_maze {
        panels::print(out, comparison)?;
    }
    out.flush()?;
    let out_of_budget = || args.budget.start().failure(stopped);
    if args.image.is_wanted() {
        let _alarm = args.budget.start().alarm();
        let scenes: Vec<_> = comparison.scenes().map(|(row, it)| (row.caption(), it)).collect();
        let panels = Panels::new(scenes.iter().map(|(caption, scene)| (caption.as_str(), scene)));
        args.image.write(panels.ok_or_else(out_of_budget)?, slice::from_ref(source))?;
    }
    comparison.is_solved().map(Status::yes_if).ok_or_else(out_of_budget)
}
