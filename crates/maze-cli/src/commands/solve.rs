use std::{
    io::Write,
    slice,
    time::{Duration, Instant},
};

use maze_core::{Coords, Maze, Route};
use maze_render::{Scene, Steps};
use maze_search::{Algorithm, Search};
use serde::Serialize;

use crate::{
    batch::{self, Framing},
    budget::BudgetArgs,
    cli::one_of,
    failure::{Exit, Failure, Status},
    input::{self, InputArgs, Source},
    output::{RouteFormat, Stdout, image::ImageArgs, json, messages, scene},
};

pub(crate) const NAME: &str = "solve";
pub(super) const NO_SOLUTION: &str = "No solution: no goal can be reached from the start.";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze puzzle.txt
  maze solve --draw --algorithm astar --start 2,2 --goal 19,20 agent.txt
  maze solve --image route.svg puzzle.txt
  maze solve --format json puzzles/")]
pub(crate) struct Args {
    /// Mazes or folders of them, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<Source>,

    /// All are exact; auto is the fastest
    #[arg(long, default_value = "auto", value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Algorithm,

    /// The maze and numbered steps, one JSON object a file, or one line of letters a file
    #[arg(long, default_value = "text")]
    format: RouteFormat,

    /// Print only the steps
    #[arg(long)]
    no_maze: bool,

    /// Draw the route on the maze
    #[arg(long, conflicts_with = "no_maze")]
    draw: bool,

    #[command(flatten)]
    image: ImageArgs,

    /// Tell the size, the work done and the times on stderr
    #[arg(long)]
    stats: bool,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

struct Solved {
    maze: Maze,
    search: Search,
    reading: Duration,
    searching: Duration,
}

impl Solved {
    fn scene(&self) -> Scene<'_> {
        self.search.route().into_iter().fold(Scene::new(&self.maze), Scene::route)
    }
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let sources = match args.files.as_slice() {
        [] => vec![Source::piped().unwrap_or(Source::Example)],
        files => input::expand(files),
    };
    args.image.check(&sources)?;
    let framing = match args.format {
        RouteFormat::Text => Framing::Headings,
        RouteFormat::Json => Framing::Json,
        RouteFormat::Moves => Framing::Lines,
    };
    batch::run(
        &sources,
        framing,
        out,
        |it| solve(args, it),
        |it, solved, out| print(args, it, &solved, out),
    )
}

fn solve(args: &Args, source: &Source) -> Result<Solved, Failure> {
    let began = Instant::now();
    let mut budget = args.budget.start();
    let maze = args.input.read(source)?;
    let reading = began.elapsed();
    let search = budget.search(&maze, args.algorithm)?;
    Ok(Solved { maze, search, reading, searching: began.elapsed() - reading })
}

fn print(args: &Args, source: &Source, solved: &Solved, out: &mut Stdout) -> Exit {
    let (route, coords) = (solved.search.route(), args.input.coords);
    InputArgs::tell_notes(source, &solved.maze, out)?;
    if args.image.is_wanted() {
        args.image.write(&solved.scene(), slice::from_ref(source))?;
    }
    match args.format {
        RouteFormat::Text if args.draw => scene::print(out, &solved.scene())?,
        RouteFormat::Text if !args.no_maze => scene::print_maze(out, &solved.maze)?,
        _ => {}
    }
    match (args.format, route) {
        (RouteFormat::Json, _) => json::write_line(out, &Json::new(source, solved, coords))?,
        (RouteFormat::Text, Some(route)) => write!(out, "{}", Steps::new(route).coords(coords))?,
        (RouteFormat::Moves, Some(route)) => writeln!(out, "{route}")?,
        (_, None) => writeln!(out, "{NO_SOLUTION}")?,
    }
    if args.stats {
        out.flush()?;
        messages::line(stats(solved, args.algorithm));
    }
    if *source == Source::Example {
        out.flush()?;
        messages::note("this is the built-in example; `maze --help` tells how to solve your own");
    }
    Ok(Status::yes_if(route.is_some()))
}

fn stats(solved: &Solved, algorithm: Algorithm) -> String {
    let Solved { maze, search, reading, searching } = solved;
    let result = match search.route() {
        Some(route) => format!("{} moves over {} cells", route.moves(), route.distance()),
        None => "no solution".to_owned(),
    };
    format!(
        "{}x{} under {}: {result}; {algorithm} expanded {}; read in {reading:.2?}, searched in {searching:.2?}",
        maze.grid().width(),
        maze.grid().height(),
        maze.rules(),
        search.expanded(),
    )
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    heading: json::Heading,
    start: [usize; 2],
    solved: bool,
    moves: Option<usize>,
    distance: Option<u64>,
    route: Option<json::Steps<'a>>,
    expanded: u64,
    notes: &'a [String],
}

impl<'a> Json<'a> {
    fn new(source: &Source, Solved { maze, search, .. }: &'a Solved, coords: Coords) -> Self {
        let route = search.route();
        Self {
            heading: json::Heading::new(source, maze, coords),
            start: coords.pair(maze.start()),
            solved: route.is_some(),
            moves: route.map(Route::moves),
            distance: route.map(Route::distance),
            route: route.map(|route| json::Steps(route, coords)),
            expanded: search.expanded(),
            notes: maze.notes(),
        }
    }
}
