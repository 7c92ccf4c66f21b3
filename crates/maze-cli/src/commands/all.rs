use std::{
    io::{self, Write},
    ops::ControlFlow,
    time::{Duration, Instant},
};

use maze_app::{json, no_solution, report::listing::Entry};
use maze_core::Route;
use maze_search::{Event, Observer, Routes, Stopped};

use crate::{
    budget::{Budget, BudgetArgs},
    failure::{Exit, Failure, Status},
    flags::{OrderArgs, RouteFormat},
    input::{InputArgs, Source},
    messages,
    output::Stdout,
};

/// The longest that a route waits in the buffer while the next one is looked for.
const BETWEEN_FLUSHES: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze all maze.txt                       every route, as numbered steps
  maze all --shortest --format moves maze.txt
  maze all --limit 10 --format json puzzle.txt")]
pub(crate) struct Args {
    /// The maze, or - for standard input
    file: Source,

    /// Stop after this many routes
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,

    /// List only the shortest routes
    #[arg(long)]
    shortest: bool,

    #[command(flatten)]
    order: OrderArgs,

    /// Numbered steps, one JSON object a route, or one line of letters a route
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: RouteFormat,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let budget = args.budget.start();
    let alarm = budget.alarm();
    let maze = args.input.load(&args.file, out)?;
    // From here on the list ends by itself, and so with a whole route.
    drop(alarm);
    let list = if args.shortest { maze_search::shortest_routes } else { maze_search::routes };
    let mut routes = list(&maze).order(args.order.order);
    let mut listing = Listing { out, budget, flushed: Instant::now(), broken: None, printed: 0 };
    while Some(listing.printed) != args.limit
        && let Some(route) = listing.next(&mut routes)?
    {
        listing.printed += 1;
        let entry = Entry {
            number: listing.printed,
            maze: &maze,
            route: &route,
            coords: args.input.coords,
        };
        match args.format {
            RouteFormat::Text => write!(listing.out, "{entry}")?,
            RouteFormat::Json => json::write_line(listing.out, &entry.json())?,
            RouteFormat::Moves => writeln!(listing.out, "{route}")?,
        }
    }
    let any = listing.printed > 0;
    match args.format {
        _ if any => {}
        RouteFormat::Text => writeln!(out, "{}", no_solution(&maze))?,
        // One line of output is one route, so that the lines can be counted.
        _ => messages::line(no_solution(&maze)),
    }
    Ok(Status::yes_if(any))
}

/// Watches the search, to keep to the budget and to let out the routes found so far.
struct Listing<'o> {
    out: &'o mut Stdout,
    budget: Budget,
    flushed: Instant,
    broken: Option<io::Error>,
    printed: u64,
}

impl Listing<'_> {
    fn next(&mut self, routes: &mut Routes<'_>) -> Result<Option<Route>, Failure> {
        // Printing long routes takes time of which the search knows nothing.
        let next = if self.budget.is_overdue() {
            Err(Stopped::ByObserver)
        } else {
            routes.next_with(self)
        };
        next.map_err(|reason| match (self.broken.take(), self.printed) {
            (Some(error), _) => Failure::Stdout(error),
            (None, 0) => self.budget.failure(reason),
            (None, printed) if reason != Stopped::ByObserver => Failure::OutOfBudget(format!(
                "the list is not complete: after route {printed}, {reason}"
            )),
            (None, printed) => Failure::OutOfBudget(format!(
                "time ran out after route {printed}, so the list is not complete; \
                 allow more with --timeout"
            )),
        })
    }
}

impl Observer for Listing<'_> {
    #[inline]
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        if matches!(event, Event::Progress(_)) && self.flushed.elapsed() >= BETWEEN_FLUSHES {
            self.flushed = Instant::now();
            if let Err(error) = self.out.flush() {
                self.broken = Some(error);
                return ControlFlow::Break(());
            }
        }
        self.budget.observe(event)
    }

    fn wants_cells(&self) -> bool {
        false
    }

    fn max_memory(&self) -> usize {
        self.budget.max_memory()
    }
}
