//! Many questions about one map: the list of them, and the answers.

mod list;

use std::{
    io::{self, Write},
    iter,
};

use maze_core::{
    Coords, Cost, Diagonals, Grid, Maze, Meaning, Metric, Position, ReadOptions, Route, State,
};
use maze_search::{CostGrid, Observer, Pathfinder, Solver, Stopped};
use serde::Serialize;

use crate::json;
pub use list::{Fault, Query, QueryList};

/// What stands for the length or the moves of a route that does not exist.
const NONE: &str = "none";
/// Published lengths have six digits, and some were added up in single precision.
const TOLERANCE: f64 = 0.006;

/// The water of a Moving AI map as a maze of its own, if a query needs it. `land` was read from
/// `map` with these options, and has its water as walls.
pub fn water(list: &QueryList, land: &Maze, map: &[u8], options: ReadOptions) -> Option<Maze> {
    let options = options.without_endpoints().tile("W", Meaning::Floor);
    let both = list.starts_in_a_wall(land).then(|| Maze::read_with(map, &options))?.ok()?;
    let is_water = |cell| both.grid().is_open(cell) && !land.grid().is_open(cell);
    let grid = Grid::from_fn(land.grid().width(), land.grid().height(), is_water).ok()?;
    let start = grid.positions().find(|&cell| grid.is_open(cell))?;
    let water = Maze::new(grid, land.rules(), start, []).ok()?.with_edge(land.edge());
    Some(water.with_diagonals(land.diagonals()).with_metric(land.metric()))
}

/// Answers queries, each on the ground on which it begins.
#[derive(Debug)]
pub struct QuerySolver<'m> {
    /// The land, and perhaps the water.
    grounds: Vec<(&'m Maze, Engine<'m>)>,
    is_held_to_lengths: bool,
}

#[derive(Debug)]
enum Engine<'m> {
    Walls(Pathfinder<&'m Grid>),
    Costs(Pathfinder<CostGrid>),
    /// The maze is solved anew for each query.
    Solver,
}

impl<'m> QuerySolver<'m> {
    /// Prepares the map if that will pay for these queries, which must [fit](QueryList::check) it.
    ///
    /// # Errors
    /// If the observer says to stop.
    pub fn new(
        land: &'m Maze,
        water: Option<&'m Maze>,
        queries: &[Query],
        observer: &mut impl Observer,
    ) -> Result<Self, Stopped> {
        let mut grounds = Vec::new();
        for maze in iter::once(land).chain(water) {
            let engine = if let Some(mut finder) = Pathfinder::for_maze(maze) {
                let its_own = queries.iter().filter(|query| maze.grid().is_open(query.start));
                finder.prepare_for(
                    &Vec::from_iter(its_own.map(|it| (it.start, it.goal))),
                    observer,
                )?;
                Engine::Walls(finder)
            } else {
                Pathfinder::for_terrain(maze).map_or(Engine::Solver, Engine::Costs)
            };
            grounds.push((maze, engine));
        }
        let is_held_to_lengths = matches!(grounds[0].1, Engine::Walls(_))
            && land.diagonals() == Diagonals::Clear
            && land.metric() != Metric::Moves;
        Ok(Self { grounds, is_held_to_lengths })
    }

    /// Whether the player moves as the lengths in a scenario suppose.
    pub fn follows_scenarios(&self) -> bool {
        self.is_held_to_lengths
    }

    /// The answer to each query, in order. Any number of threads may ask at once.
    pub fn answers<'q>(
        &self,
        queries: &'q [Query],
        wants_routes: bool,
    ) -> impl Iterator<Item = Result<Answer<'q>, Stopped>> {
        let mut copies = [None, None];
        queries.iter().map(move |query @ &Query { start, goal, .. }| {
            let ground = |cell| self.grounds.iter().position(|it| it.0.grid().is_open(cell));
            let mut answer = Answer {
                query,
                cost: None,
                route: None,
                published: query.published.filter(|_| self.is_held_to_lengths),
                in_a_wall: None,
            };
            match [start, goal].map(ground) {
                [None, _] => answer.in_a_wall = Some(("start", start)),
                [_, None] => answer.in_a_wall = Some(("goal", goal)),
                [Some(own), Some(other)] if own == other => {
                    (answer.cost, answer.route) = match &self.grounds[own] {
                        (_, Engine::Walls(it)) if !wants_routes => (it.length(start, goal), None),
                        (maze, engine) => {
                            let route = engine.route(maze, query, &mut copies[own])?;
                            (route.as_ref().map(Route::cost), route)
                        }
                    }
                }
                _ => {}
            }
            Ok(answer)
        })
    }
}

impl Engine<'_> {
    /// `copy` keeps a maze whose ends can be moved, from one query to the next.
    fn route(
        &self,
        maze: &Maze,
        &Query { start, goal, .. }: &Query,
        copy: &mut Option<Maze>,
    ) -> Result<Option<Route>, Stopped> {
        match self {
            Self::Walls(finder) => Ok(finder.route(start, goal)),
            Self::Costs(finder) => Ok(finder.route(start, goal).and_then(|found| {
                Some(State::new(maze, start)?.replay(found.walk().directions()).ok()?.0)
            })),
            Self::Solver => {
                let maze = copy.take().unwrap_or_else(|| maze.clone());
                let maze = maze.with_endpoints(start, [goal]).expect("the query was checked");
                Solver::new().search(&*copy.insert(maze), &mut ()).into_result()
            }
        }
    }
}

/// What was found for one query.
#[derive(Debug)]
pub struct Answer<'q> {
    query: &'q Query,
    cost: Option<Cost>,
    route: Option<Route>,
    /// The length that it is held to.
    published: Option<f64>,
    in_a_wall: Option<(&'static str, Position)>,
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
        let Query { start, goal, line, .. } = *self.query;
        if let Some((name, cell)) = self.in_a_wall {
            let message = format!("the {name} {} is in a wall", Coords::Xy0.display(cell));
            return Some(Fault { line, message });
        }
        let published = Some(self.published?).filter(|&length| length != 0.0 || start == goal);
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
