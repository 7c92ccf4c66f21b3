//! `Pathfinder`: many questions about one array.

use std::sync::{Arc, Mutex, PoisonError};

use maze_core::{Diagonals, Grid, Maze, MazeError, Metric, Position, Rules, Tile};
use maze_search::{CostGrid, Stopped};
use numpy::{IntoPyArray, PyArray1, PyArray2};
use pyo3::prelude::*;

use crate::{
    arguments::{self, Pair, bad, named, pair, pairs},
    arrays::{self, Cells},
    route::{Backdrop, Route},
    work::{self, Effort, Supervisor},
};

pub(crate) enum Map {
    /// Every open cell has this cost.
    Walls(Arc<Grid>, f64, maze_search::Pathfinder<Arc<Grid>>),
    Costs(maze_search::Pathfinder<CostGrid>),
}

impl Map {
    fn of_walls(grid: Arc<Grid>, cost: f64, diagonals: Diagonals) -> Self {
        Self::Walls(Arc::clone(&grid), cost, walker(grid, diagonals))
    }

    pub(crate) fn shape(&self) -> [usize; 2] {
        match self {
            Self::Walls(grid, ..) => [grid.height(), grid.width()],
            Self::Costs(finder) => [finder.costs().height(), finder.costs().width()],
        }
    }

    fn is_open(&self, cell: Position) -> bool {
        match self {
            Self::Walls(grid, ..) => grid.is_open(cell),
            Self::Costs(finder) => finder.costs().cost(cell).is_some(),
        }
    }

    fn cell(&self, what: &str, pair: Pair) -> PyResult<Position> {
        arguments::open_cell(what, pair, self.shape(), |cell| self.is_open(cell))
    }

    fn cells(&self, what: &str, values: &Bound<'_, PyAny>) -> PyResult<Vec<Position>> {
        pairs(what, values)?.into_iter().map(|pair| self.cell(what, pair)).collect()
    }

    /// The map as a maze, to be drawn. Its costs must be whole, so others are shown as multiples
    /// of the cheapest.
    pub(crate) fn to_maze(&self, start: Position, goal: Position) -> Result<Maze, MazeError> {
        let [rows, columns] = self.shape();
        let grid = Grid::from_fn(columns, rows, |cell| self.is_open(cell))?;
        let (cells, maze) = (grid.positions(), Maze::new(grid, Rules::Walk, start, [goal])?);
        let Self::Costs(finder) = self else { return Ok(maze) };
        let costs = Vec::from_iter(cells.map(|cell| finder.costs().cost(cell)));
        let are_whole = costs.iter().flatten().all(|cost| cost.fract() == 0.0);
        let cheapest = costs.iter().flatten().copied().fold(f64::INFINITY, f64::min);
        let unit = if are_whole { 1.0 } else { cheapest };
        let whole = |cost: f64| ((cost / unit).round() as u32).min(Tile::MAX_COST);
        maze.with_costs(costs.into_iter().map(|cost| cost.map_or(1, whole)).collect())
    }
}

fn walker(grid: Arc<Grid>, diagonals: Diagonals) -> maze_search::Pathfinder<Arc<Grid>> {
    maze_search::Pathfinder::new(grid).diagonals(diagonals).metric(Metric::Distance)
}

/// Cheapest routes between the cells of an array of two dimensions, which it copies.
///
/// An array of bool is true on floor. Any other holds what each cell costs to enter, where 0 and
/// inf are walls. A diagonal step costs √2 times that. It needs both cells beside it open with
/// diagonals="clear", one with "corner", and neither with "any".
///
/// Any number of threads may ask at once.
#[pyclass(frozen, module = "gridmaze")]
pub(crate) struct Pathfinder {
    /// It is replaced by a prepared one, so that no query ever waits for a lock.
    map: Mutex<Arc<Map>>,
    diagonals: Diagonals,
}

impl Pathfinder {
    fn map(&self) -> Arc<Map> {
        Arc::clone(&self.map.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[pymethods]
impl Pathfinder {
    #[new]
    #[pyo3(signature = (array, diagonals = "none"))]
    fn new(py: Python<'_>, array: &Bound<'_, PyAny>, diagonals: &str) -> PyResult<Self> {
        let (cells, diagonals) = (Cells::new(array)?, named("diagonals", diagonals)?);
        let map = if cells.are_bool() {
            Map::of_walls(cells.floor()?.into(), 1.0, diagonals)
        } else {
            let costs = cells.costs()?;
            work::reserve(3 * costs.width() * costs.height())?;
            match py.detach(|| costs.as_uniform()) {
                Some((grid, cost)) => Map::of_walls(grid.into(), cost, diagonals),
                None => Map::Costs(maze_search::Pathfinder::with_costs(costs).diagonals(diagonals)),
            }
        };
        Ok(Self { map: Mutex::new(map.into()), diagonals })
    }

    /// A cheapest route from one cell to another, or None if there is no way.
    fn route(&self, start: &Bound<'_, PyAny>, goal: &Bound<'_, PyAny>) -> PyResult<Option<Route>> {
        let (py, map) = (start.py(), self.map());
        let start = map.cell("the start", pair("the start", start)?)?;
        let goals = [map.cell("the goal", pair("the goal", goal)?)?];
        work::run(py, Effort::Brief, move |supervisor| {
            let found = match &*map {
                Map::Walls(_, cost, finder) => finder
                    .nearest_with(start, &goals, supervisor)?
                    .map(|route| (cost * route.cost().to_f64(), route)),
                Map::Costs(finder) => finder
                    .nearest_with(start, &goals, supervisor)?
                    .map(|route| (route.cost(), route.walk().clone())),
            };
            Ok(found.map(|(cost, route)| Route::new(route, cost, Backdrop::Map(Arc::clone(&map)))))
        })
    }

    /// The cost from each start to the goal at the same place in goals, or inf where there is no
    /// way. A map of walls alone is first prepared, if that will save time.
    fn lengths<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        goals: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let (py, map, diagonals) = (starts.py(), self.map(), self.diagonals);
        let (starts, goals) = (map.cells("the start", starts)?, map.cells("the goal", goals)?);
        if starts.len() != goals.len() {
            let (starts, goals) = (starts.len(), goals.len());
            return Err(bad(format!(
                "each start needs one goal, but there are {starts} and {goals}"
            )));
        }
        let (prepared, lengths) = work::run(py, Effort::Long, move |supervisor| {
            let queries = Vec::from_iter(starts.iter().copied().zip(goals.iter().copied()));
            let prepared = prepared(&map, diagonals, &queries, supervisor)?;
            let lengths = queries.iter().map(|&(start, goal)| {
                let length = match prepared.as_ref().unwrap_or(&map) {
                    _ if supervisor.flow().is_break() => return Err(Stopped::ByObserver),
                    Map::Walls(_, cost, it) => it.length(start, goal).map(|it| cost * it.to_f64()),
                    Map::Costs(finder) => finder.length(start, goal),
                };
                Ok(length.unwrap_or(f64::INFINITY))
            });
            let lengths = lengths.collect::<Result<Vec<_>, _>>()?;
            Ok((prepared, lengths))
        })?;
        if let Some(prepared) = prepared {
            *self.map.lock().unwrap_or_else(PoisonError::into_inner) = prepared.into();
        }
        Ok(lengths.into_pyarray(py))
    }

    /// An array of the cost from each cell to its nearest goal, or inf where there is no way.
    fn distances<'py>(&self, goals: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let (py, map) = (goals.py(), self.map());
        let (goals, [rows, columns]) = (map.cells("the goal", goals)?, map.shape());
        let lengths = work::run(py, Effort::of(rows * columns), move |supervisor| match &*map {
            Map::Walls(_, cost, finder) => {
                let mut lengths = finder.distances_with(&goals, supervisor)?.into_lengths();
                if *cost != 1.0 {
                    lengths.iter_mut().for_each(|length| *length *= cost);
                }
                Ok(lengths)
            }
            Map::Costs(finder) => Ok(finder.distances_with(&goals, supervisor)?.into_lengths()),
        })?;
        Ok(arrays::table(py, columns, lengths))
    }

    fn __repr__(&self) -> String {
        let [rows, columns] = self.map().shape();
        format!("<Pathfinder of shape ({rows}, {columns}), diagonals=\"{}\">", self.diagonals)
    }
}

/// A prepared copy of the map, if one pays for these queries.
fn prepared(
    map: &Map,
    diagonals: Diagonals,
    queries: &[(Position, Position)],
    supervisor: &mut Supervisor,
) -> Result<Option<Map>, Stopped> {
    match map {
        Map::Walls(grid, cost, finder) if !finder.is_prepared() => {
            let mut copy = walker(Arc::clone(grid), diagonals);
            copy.prepare_for(queries, supervisor)?;
            Ok(copy.is_prepared().then(|| Map::Walls(Arc::clone(grid), *cost, copy)))
        }
        _ => Ok(None),
    }
}
