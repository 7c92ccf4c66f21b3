mod map_args;
mod spread;

use std::io::{self, Write};

use maze_app::query::{Fault, Query, QueryList, QuerySolver};
use maze_core::{Coords, Diagonals, Metric};
use maze_search::Stopped;

use self::map_args::MapArgs;
use crate::{
    budget::TimeArgs,
    failure::{Exit, Failure, Status},
    flags::RouteFormat,
    input::{self, Source},
    messages,
    output::Stdout,
    progress,
};

/// Tens of millions of queries. Input that is longer may well be endless.
const MOST_BYTES: u64 = 1 << 29;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze query arena.map arena.map.scen       a Moving AI scenario, held to its lengths
  echo 2 2 19 20 | maze query --format moves maze.txt -
  maze query --diagonals clear --metric distance --coords xy0 level.png pairs.txt")]
pub(crate) struct Args {
    /// The map, or - for standard input. Its own start and goals are floor
    maze: Source,

    /// A Moving AI scenario, or a start and a goal as four numbers a line; - for standard input
    queries: Source,

    /// One line a query: the number under the metric, a JSON object, or the moves
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: RouteFormat,

    #[command(flatten)]
    time: TimeArgs,

    #[command(flatten)]
    input: MapArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let MapArgs { input, has_coords, endpoint } = &args.input;
    if let Some(flag) = endpoint {
        let why = "since each query has its own start and goal";
        return Err(Failure::Bad(format!("--{flag} does not go with query, {why}")));
    }
    input::check_stdin_once([&args.maze, &args.queries])?;
    let mut budget = args.time.start();
    let _alarm = budget.alarm();
    let placed =
        |fault: Fault| format!("{}:{}: {}", args.queries.name(), fault.line, fault.message);

    let list = QueryList::parse(&args.queries.text(MOST_BYTES, "a list of queries")?, input.coords);
    let list = list.map_err(|fault| Failure::Bad(placed(fault)))?;
    let mut maze = input.read_map(&args.maze)?;
    let mut coords = input.coords;
    if list.is_scenario() {
        maze = maze.with_diagonals(input.diagonals.unwrap_or(Diagonals::Clear));
        maze = maze.with_metric(input.metric.unwrap_or(Metric::Distance));
        coords = if *has_coords { coords } else { Coords::Xy0 };
    }
    args.maze.tell_notes(maze.notes(), out)?;
    args.queries.tell_notes(list.note(&maze).as_slice(), out)?;
    list.check(&maze).map_err(|fault| Failure::Bad(placed(fault)))?;

    let solver =
        QuerySolver::new(&maze, list.queries(), &mut progress::showing("preparing", &mut budget));
    let solver = solver.map_err(|reason| budget.failure(reason))?;
    if list.is_scenario() && !solver.follows_scenarios() {
        let note = "its lengths are for other rules of motion, so no answer is held to them";
        args.queries.tell_notes(&[note.to_owned()], out)?;
    }
    let mut status = Status::Yes;
    let answer = |queries: &[Query]| Printout::new(&solver, queries, args.format, coords);
    spread::in_order(list.queries(), answer, |printout| {
        let printout = printout?;
        out.write_all(&printout.text)?;
        out.flush()?;
        for fault in printout.disagreements {
            messages::error(placed(fault));
            status = Status::No;
        }
        printout.stopped.map_or(Ok(()), |reason| Err(budget.failure(reason)))
    })?;
    Ok(status)
}

/// The answers to some queries, ready to print.
#[derive(Default)]
struct Printout {
    text: Vec<u8>,
    disagreements: Vec<Fault>,
    /// Why it ends before the last query.
    stopped: Option<Stopped>,
}

impl Printout {
    fn new(
        solver: &QuerySolver<'_>,
        queries: &[Query],
        format: RouteFormat,
        coords: Coords,
    ) -> io::Result<Self> {
        let mut printout = Self::default();
        for answer in solver.answers(queries, format != RouteFormat::Text) {
            let Ok(answer) = answer else { return Ok(Self { stopped: answer.err(), ..printout }) };
            match format {
                RouteFormat::Text => answer.write_cost(&mut printout.text)?,
                RouteFormat::Moves => answer.write_moves(&mut printout.text)?,
                RouteFormat::Json => answer.write_json(&mut printout.text, coords)?,
            }
            if solver.follows_scenarios() {
                printout.disagreements.extend(answer.disagreement());
            }
        }
        Ok(printout)
    }
}
