//! Many questions about one map: the list of them, and the answers.

mod list;

use std::io::{self, Write};

use maze_core::{Coords, Cost, Diagonals, Grid, Maze, Metric, Position, Route};
use maze_search::{Observer, Pathfinder, Solver, Stopped};
use serde::Serialize;

use crate::json;
pub use list::{Fault, Query, QueryList};

/// What stands for the length or the moves of a route that does not exist.
const NONE: &str = "none";
/// Published lengths have six digits, and some were added up in single precision.
const TOLERANCE: f64 = 0.006;

/// Answers queries: by a [`Pathfinder`] where one serves, and else by solving the maze anew.
#[derive(Debug)]
pub struct QuerySolver<'m> {
    maze: &'m Maze,
    finder: Option<Pathfinder<&'m Grid>>,
}

impl<'m> QuerySolver<'m> {
    /// Prepares the map if that will pay for these queries, which must [fit](QueryList::check) it.
    ///
    /// # Errors
    /// If the observer says to stop.
    pub fn new(
        maze: &'m Maze,
        queries: &[Query],
        observer: &mut impl Observer,
    ) -> Result<Self, Stopped> {
        let mut finder = Pathfinder::for_maze(maze);
        if let Some(finder) = &mut finder {
            let pairs = Vec::from_iter(queries.iter().map(|query| (query.start, query.goal)));
            finder.prepare_for(&pairs, observer)?;
        }
        Ok(Self { maze, finder })
    }

    /// Whether the player moves as the lengths in a scenario suppose.
    pub fn follows_scenarios(&self) -> bool {
        let (diagonals, metric) = (self.maze.diagonals(), self.maze.metric());
        self.finder.is_some() && diagonals == Diagonals::Clear && metric != Metric::Moves
    }

    /// The answer to each query, in order. Any number of threads may ask at once.
    pub fn answers<'q>(
        &self,
        queries: &'q [Query],
        wants_routes: bool,
    ) -> impl Iterator<Item = Result<Answer<'q>, Stopped>> {
        let mut copy = None;
        queries.iter().map(move |query| {
            let route = match &self.finder {
                Some(finder) if wants_routes => finder.route(query.start, query.goal),
                Some(finder) => {
                    let cost = finder.length(query.start, query.goal);
                    return Ok(Answer { query, cost, route: None });
                }
                None => self.solve(query, &mut copy)?,
            };
            Ok(Answer { query, cost: route.as_ref().map(Route::cost), route })
        })
    }

    fn solve(&self, query: &Query, copy: &mut Option<Maze>) -> Result<Option<Route>, Stopped> {
        let maze = copy.take().unwrap_or_else(|| self.maze.clone());
        let maze = maze.with_endpoints(query.start, [query.goal]).expect("the query was checked");
        Solver::new().search(&*copy.insert(maze), &mut ()).into_result()
    }
}

/// What was found for one query.
#[derive(Debug)]
pub struct Answer<'q> {
    query: &'q Query,
    cost: Option<Cost>,
    route: Option<Route>,
}

impl Answer<'_> {
    /// Writes the number under the metric as a line.
    pub fn write_cost(&self, out: &mut impl Write) -> io::Result<()> {
        match self.cost {
            Some(cost) => writeln!(out, "{cost}"),
            None => writeln!(out, "{NONE}"),
        }
    }

    /// Writes the moves as a line. Routes must have been asked for.
    pub fn write_moves(&self, out: &mut impl Write) -> io::Result<()> {
        match &self.route {
            Some(route) => writeln!(out, "{route}"),
            None => writeln!(out, "{NONE}"),
        }
    }

    /// Writes the object of `query` as a line. Routes must have been asked for.
    pub fn write_json(&self, out: &mut impl Write, coords: Coords) -> io::Result<()> {
        let (route, pair) = (self.route.as_ref(), |cell: Position| coords.pair(cell));
        let object = Json {
            start: pair(self.query.start),
            goal: pair(self.query.goal),
            solved: route.is_some(),
            moves: route.map(Route::moves),
            cost: self.cost.map(json::Number),
            route: route.map(|route| json::Steps(route, coords)),
        };
        json::write_line(out, &object)
    }

    /// How the answer differs from the scenario's, if it does.
    pub fn disagreement(&self) -> Option<Fault> {
        let Query { start, goal, line, published } = *self.query;
        let published = Some(published?).filter(|&length| length != 0.0 || start == goal);
        let message = match (self.cost, published) {
            (None, None) => return None,
            (Some(cost), Some(length)) if (cost.to_f64() - length).abs() <= TOLERANCE => {
                return None;
            }
            (Some(cost), Some(length)) => {
                format!("the length is {cost}, not the published {length}")
            }
            (Some(cost), None) => format!("the length is {cost}, but 0 is published, for no route"),
            (None, Some(length)) => format!("there is no route, but {length} is published"),
        };
        Some(Fault { line, message })
    }
}

#[derive(Serialize)]
struct Json<'a> {
    start: [usize; 2],
    goal: [usize; 2],
    solved: bool,
    moves: Option<usize>,
    cost: Option<json::Number>,
    route: Option<json::Steps<'a>>,
}
