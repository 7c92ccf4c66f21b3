use std::{
    io::Write,
    path::PathBuf,
    slice,
    time::{Duration, Instant},
};

use maze_app::{json, no_solution, report::solution::Solution};
use maze_core::Maze;
use maze_search::{Algorithm, Outcome, Solver};

use crate::{
    batch::{self, Framing},
    budget::{Budget, BudgetArgs},
    failure::{Exit, Failure, Status},
    flags::{OrderArgs, RouteFormat, one_of},
    input::{self, InputArgs, Source},
    messages,
    output::{
        Stdout, file,
        image::{ImageArgs, ending_in},
        scene,
    },
};

pub(crate) const NAME: &str = "solve";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze puzzle.txt
  maze solve --draw --algorithm astar --start 2,2 --goal 19,20 agent.txt
  maze solve --algorithm dfs --order URDL maze.txt
  maze solve --image route.svg puzzle.txt
  maze solve --overlay route.png drawing.jpg
  maze solve --format json puzzles/")]
pub(crate) struct Args {
    /// Mazes or folders of them, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<Source>,

    /// auto is the fastest; greedy, dfs and backtracking may find a longer route
    #[arg(long, default_value = "auto", value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Algorithm,

    #[command(flatten)]
    order: OrderArgs,

    /// The maze and numbered steps, one JSON object a file, or one line of letters a file
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: RouteFormat,

    /// Print only the steps
    #[arg(long, help_heading = "Output")]
    no_maze: bool,

    /// Draw the route on the maze
    #[arg(long, conflicts_with = "no_maze", help_heading = "Output")]
    draw: bool,

    #[command(flatten)]
    image: ImageArgs,

    /// Also draw the route on the picture that is read, and write that as a .png
    #[arg(long, value_name = "FILE", value_parser = ending_in(&["png"]), help_heading = "Output")]
    overlay: Option<PathBuf>,

    /// Tell the size, the work done and the times on stderr
    #[arg(long, help_heading = "Output")]
    stats: bool,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

/// How long each part took, for `--stats`.
struct Times {
    reading: Duration,
    searching: Duration,
}

pub(crate) fn run(args: &'static Args, out: &mut Stdout) -> Exit {
    let overall = args.budget.start();
    let sources = match args.files.as_slice() {
        [] => {
            let _alarm = overall.alarm();
            vec![Source::piped().unwrap_or(Source::Example)]
        }
        files => input::expand(files),
    };
    args.image.check(&sources)?;
    if let (Some(_), count @ 2..) = (&args.overlay, sources.len()) {
        return Err(Failure::Bad(format!(
            "--overlay draws on one picture, but {count} were given"
        )));
    }
    let framing = match args.format {
        RouteFormat::Text => Framing::Headings,
        RouteFormat::Json => Framing::Json,
        RouteFormat::Moves => Framing::LinesAndErrors,
    };
    let solve = |source: &Source| {
        let file = source.clone();
        let solved = args.budget.start().within(move |budget| solve(args, &file, budget));
        solved.map_err(|failure| source.blame(failure))
    };
    batch::run(&sources, framing, out, solve, |source, (solution, times, overlay), out| {
        if let Some(path) = &args.overlay {
            file::write(path, slice::from_ref(source), |out| out.write_all(&overlay))?;
        }
        if args.image.is_wanted() {
            let _alarm = overall.alarm();
            args.image.write(&solution.scene(), slice::from_ref(source))?;
        }
        print(args, source, &solution, times, out)
    })
}

/// Also gives the PNG for `--overlay`, which is empty unless it is wanted.
fn solve(
    args: &Args,
    source: &Source,
    budget: Budget,
) -> Result<(Solution, Times, Vec<u8>), Failure> {
    let (began, mut overlay) = (Instant::now(), Vec::new());
    let (solution, times) = match args.overlay {
        None => search(args, args.input.read(source)?, began, budget)?,
        Some(_) => args.input.read_picture(source, |maze, reading| {
            let (solution, times) = search(args, maze, began, budget)?;
            reading.write_overlay(solution.route(), &mut overlay)?;
            Ok((solution, times))
        })?,
    };
    Ok((solution, times, overlay))
}

fn search(
    args: &Args,
    maze: Maze,
    began: Instant,
    mut budget: Budget,
) -> Result<(Solution, Times), Failure> {
    batch::postpone_if_many_items(&maze)?;
    let reading = began.elapsed();
    let solver = Solver::new().algorithm(args.algorithm).order(args.order.order);
    let search = solver.search(&maze, &mut budget);
    let times = Times { reading, searching: began.elapsed() - reading };
    if let Outcome::Stopped(reason) = *search.outcome() {
        let is_collecting = search.is_exact() && !maze.items().is_empty();
        let advice = if is_collecting { ", or take any route with --algorithm greedy" } else { "" };
        return Err(budget.failure(reason).if_out_of_budget(|why| why + advice));
    }
    Ok((Solution::new(maze, args.algorithm, search), times))
}

fn print(
    args: &Args,
    source: &Source,
    solution: &Solution,
    times: Times,
    out: &mut Stdout,
) -> Exit {
    let (route, coords) = (solution.route(), args.input.coords);
    source.tell_notes(solution.notes(), out)?;
    match args.format {
        RouteFormat::Text if args.draw => scene::print(out, &solution.scene())?,
        RouteFormat::Text if !args.no_maze => scene::print_maze(out, solution.maze())?,
        _ => {}
    }
    match (args.format, route) {
        (RouteFormat::Json, _) => json::write_line(out, &solution.json(&source.name(), coords))?,
        (RouteFormat::Text, _) => write!(out, "{}", solution.steps(coords))?,
        (RouteFormat::Moves, Some(route)) => writeln!(out, "{route}")?,
        (RouteFormat::Moves, None) => writeln!(out, "{}", no_solution(solution.maze()))?,
    }
    if args.stats {
        out.flush()?;
        let (summary, Times { reading, searching }) = (solution.summary(), times);
        messages::line(format_args!(
            "{summary}; read in {reading:.2?}, searched in {searching:.2?}"
        ));
    }
    if *source == Source::Example {
        out.flush()?;
        messages::note("this is the built-in example; `maze --help` tells how to solve your own");
    }
    Ok(Status::yes_if(route.is_some()))
}
