use std::{
    fmt::Display,
    io::{self, Write},
    slice,
};

use maze_core::{Coords, Maze, Route, internal::plural};
use maze_render::{Highlight, Scene};
use maze_search::{Analysis, CellSet, Floor};
use serde::Serialize;

use crate::{
    batch::{self, Framing},
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    input::{self, InputArgs, Source},
    output::{Format, Stdout, image::ImageArgs, json, scene},
};

/// Of longer lists, the text gives only the beginning.
const MOST_POSITIONS: usize = 8;
const MOST_LETTERS: usize = 60;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze analyze level.txt                    the report, with traps drawn on the maze
  maze analyze --image traps.svg level.txt
  maze analyze --format json levels/")]
pub(crate) struct Args {
    /// Mazes or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<Source>,

    /// The maze and the report, or one JSON object a file
    #[arg(long, default_value = "text")]
    format: Format,

    /// Print only the report
    #[arg(long)]
    no_maze: bool,

    #[command(flatten)]
    image: ImageArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let sources = input::expand(&args.files);
    args.image.check(&sources)?;
    let framing = if args.format == Format::Json { Framing::Json } else { Framing::Headings };
    let analyze = |source: &Source| analyze(args, source);
    batch::run(&sources, framing, out, analyze, |source, (maze, report), out| {
        InputArgs::tell_notes(source, &maze, out)?;
        if args.image.is_wanted() {
            args.image.write(&draw(&maze, &report), slice::from_ref(source))?;
        }
        let coords = args.input.coords;
        if args.format == Format::Json {
            json::write_line(out, &Json::new(source, &maze, &report, coords))?;
        } else {
            if !args.no_maze {
                scene::print(out, &draw(&maze, &report))?;
            }
            print(&maze, &report, coords, out)?;
        }
        Ok(Status::yes_if(report.route().is_some()))
    })
}

fn analyze(args: &Args, source: &Source) -> Result<(Maze, Analysis), Failure> {
    let mut budget = args.budget.start();
    let maze = args.input.read(source)?;
    let report =
        maze_search::analyze_with(&maze, &mut budget).map_err(|why| budget.failure(why))?;
    Ok((maze, report))
}

fn draw<'m>(maze: &'m Maze, report: &Analysis) -> Scene<'m> {
    let is_solvable = report.route().is_some();
    let mut scene = Scene::new(maze);
    // A walker can rest on all of the floor, which tells nothing unless it ends short of the goal.
    if report.floor().is_none() || !is_solvable {
        scene = scene.highlight(Highlight::Reachable, report.reachable().iter());
    }
    if let Some(floor) = report.floor() {
        scene = scene.highlight(Highlight::DeadEnd, floor.dead_ends().iter());
        scene = scene.highlight(Highlight::Sealed, floor.sealed().iter());
    }
    match report.way_into_trap() {
        Some(way) if is_solvable => {
            scene.highlight(Highlight::Trap, report.traps().iter()).route(way)
        }
        _ => scene,
    }
}

fn print(maze: &Maze, report: &Analysis, coords: Coords, out: &mut Stdout) -> io::Result<()> {
    let mut row = |label: &str, value: &dyn Display| writeln!(out, "{label:<17}{value}");
    let grid = maze.grid();
    row("Maze:", &format_args!("{}x{} under {}", grid.width(), grid.height(), maze.rules()))?;
    row("Solvable:", &if report.route().is_some() { "yes" } else { "no" })?;
    if let Some(route) = report.route() {
        row("Fewest moves:", &format_args!("{}{}", route.moves(), letters(route)))?;
        row("Shortest routes:", report.shortest_routes())?;
    }
    row("Reachable:", &format_args!("{} to rest on", plural(report.reachable().len(), "cell")))?;
    if report.route().is_some() && report.floor().is_none() {
        row("Traps:", &listed(report.traps(), coords))?;
        if let Some(way) = report.way_into_trap() {
            let (moves, end) = (plural(way.moves(), "move"), coords.display(way.end()));
            row("Nearest trap:", &format_args!("{end}, after {moves}{}", letters(way)))?;
        }
    }
    if let Some(floor) = report.floor() {
        row("Dead ends:", &listed(floor.dead_ends(), coords))?;
        row("Loops:", &floor.loops())?;
        row("Sealed off:", &sealed(floor))?;
    }
    Ok(())
}

fn letters(route: &Route) -> String {
    if (1..=MOST_LETTERS).contains(&route.moves()) { format!(" ({route})") } else { String::new() }
}

fn listed(cells: &CellSet, coords: Coords) -> String {
    let first = cells.iter().take(MOST_POSITIONS).map(|cell| format!(" {}", coords.display(cell)));
    match cells.len() {
        0 => "none".to_owned(),
        count @ ..=MOST_POSITIONS => format!("{count}, at{}", String::from_iter(first)),
        count => format!("{count}, at{} ...", String::from_iter(first)),
    }
}

fn sealed(floor: &Floor) -> String {
    match floor.sealed_areas() {
        0 => "none".to_owned(),
        areas => format!("{} in {}", plural(floor.sealed().len(), "cell"), plural(areas, "area")),
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    heading: json::Heading,
    solved: bool,
    moves: Option<usize>,
    shortest_routes: String,
    reachable: usize,
    traps: json::Positions<'a>,
    way_into_trap: Option<json::Steps<'a>>,
    dead_ends: Option<usize>,
    loops: Option<usize>,
    sealed_areas: Option<usize>,
    sealed_cells: Option<usize>,
    notes: &'a [String],
}

impl<'a> Json<'a> {
    fn new(source: &Source, maze: &'a Maze, report: &'a Analysis, coords: Coords) -> Self {
        let floor = report.floor();
        Self {
            heading: json::Heading::new(source, maze, coords),
            solved: report.route().is_some(),
            moves: report.route().map(Route::moves),
            shortest_routes: report.shortest_routes().to_string(),
            reachable: report.reachable().len(),
            traps: json::Positions(report.traps(), coords),
            way_into_trap: report.way_into_trap().map(|way| json::Steps(way, coords)),
            dead_ends: floor.map(|floor| floor.dead_ends().len()),
            loops: floor.map(Floor::loops),
            sealed_areas: floor.map(Floor::sealed_areas),
            sealed_cells: floor.map(|floor| floor.sealed().len()),
            notes: maze.notes(),
        }
    }
}
