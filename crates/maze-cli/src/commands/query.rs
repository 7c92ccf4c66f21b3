mod map_args;

use std::{
    io::{self, Write},
    iter,
    sync::atomic::{AtomicUsize, Ordering},
    time::{Duration, Instant},
};

use maze_app::query::{self, Fault, Query, QueryList, QuerySolver};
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
    parallel,
    progress::{self, ProgressLine},
};

/// Tens of millions of queries. Input that is longer may well be endless.
const MOST_BYTES: u64 = 1 << 29;
/// A query may take a microsecond or a minute, so a thread takes as many at once as last a moment.
const MOMENT: Duration = Duration::from_millis(2);
const MOST_AT_ONCE: usize = 64;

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
    // A scenario's map may have to be read again, for its water.
    let map = list.is_scenario().then(|| args.maze.bytes(MOST_BYTES, "the map of a scenario"));
    let map = map.transpose()?;
    let mut maze = input.read_map(&args.maze, map.as_deref())?;
    let mut coords = input.coords;
    if list.is_scenario() {
        maze = maze.with_diagonals(input.diagonals.unwrap_or(Diagonals::Clear));
        maze = maze.with_metric(input.metric.unwrap_or(Metric::Distance));
        coords = if *has_coords { coords } else { Coords::Xy0 };
    }
    args.maze.tell_notes(&maze.notes(), out)?;
    args.queries.tell_notes(list.note(&maze).as_slice(), out)?;
    list.check(&maze).map_err(|fault| Failure::Bad(placed(fault)))?;

    let options = input.options()?;
    let water = map.and_then(|map| query::water(&list, &maze, &map, options));
    let solver = QuerySolver::new(
        &maze,
        water.as_ref(),
        list.queries(),
        &mut progress::showing("preparing", &mut budget),
    );
    let solver = solver.map_err(|reason| budget.failure(reason))?;
    if list.is_scenario() && !solver.follows_scenarios() {
        let note = "its lengths are for other rules of motion, so no answer is held to them";
        args.queries.tell_notes(&[note.to_owned()], out)?;
    }
    let (queries, at_once) = (list.queries(), AtomicUsize::new(1));
    let mut rest = queries;
    let pieces =
        iter::from_fn(|| rest.split_off(..at_once.load(Ordering::Relaxed).min(rest.len()).max(1)));
    let answer = |piece: &[Query]| {
        let began = Instant::now();
        let printout = Printout::new(&solver, piece, args.format, coords);
        let size = if began.elapsed() < MOMENT { 2 * piece.len() } else { piece.len() / 2 };
        at_once.store(size.min(MOST_AT_ONCE), Ordering::Relaxed);
        (piece.len(), printout)
    };
    parallel::in_order(pieces, parallel::cores().min(queries.len()), answer, |printouts| {
        let (mut status, mut done, mut line) = (Status::Yes, 0, ProgressLine::new());
        while let Some((count, printout)) = printouts.next() {
            let printout = printout?;
            done += count;
            out.write_all(&printout.text)?;
            if printouts.is_ready()
                && printout.disagreements.is_empty()
                && printout.stopped.is_none()
            {
                continue;
            }
            progress::erase();
            out.flush()?;
            for fault in printout.disagreements {
                messages::error(placed(fault));
                status = Status::No;
            }
            printout.stopped.map_or(Ok(()), |reason| Err(budget.failure(reason)))?;
            line.update(|| format!("answered {done} of {}", queries.len()));
        }
        Ok(status)
    })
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
            printout.disagreements.extend(answer.disagreement());
        }
        Ok(printout)
    }
}
