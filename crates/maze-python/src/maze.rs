//! `Maze`: a grid with its rules, a start and goals.

use std::{path::PathBuf, sync::Arc};

use maze_app::report::verdict::Examiner;
use maze_search::{Counter, Observer, Solver, Stopped};
use numpy::PyArray2;
use pyo3::{prelude::*, types::PyInt};

use crate::{
    arguments::{bad, named, open_cell, pair, pairs, row_and_column, warn},
    arrays::{self, Cells},
    pictures::Figure,
    remedies,
    route::{Backdrop, Route},
    routes::Routes,
    save,
    work::{self, Effort, Supervisor},
};

/// A grid with its rules, a start and goals. str() draws it as text.
///
/// floor is an array of bool that is true where a cell is open. The rules are "walk", for one cell
/// a move, or on ice "slide" and "roll". A slide stops on the start and the goals, and a roll
/// passes over them.
#[pyclass(frozen, module = "gridmaze")]
pub(crate) struct Maze(pub(crate) Arc<maze_core::Maze>);

/// What a search of this maze may take.
pub(crate) fn effort(maze: &maze_core::Maze) -> Effort {
    if maze.items().is_empty() { linear_effort(maze) } else { Effort::Exponential }
}

fn linear_effort(maze: &maze_core::Maze) -> Effort {
    Effort::of(maze.grid().width() * maze.grid().height())
}

impl Maze {
    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        effort: Effort,
        question: impl Fn(&maze_core::Maze, &mut Supervisor) -> Result<T, Stopped> + Send + 'static,
    ) -> PyResult<T> {
        let maze = Arc::clone(&self.0);
        work::run(py, effort, move |supervisor| question(&maze, supervisor))
    }

    fn figure(&self) -> Figure {
        Figure { backdrop: Backdrop::Maze(Arc::clone(&self.0)), route: None }
    }
}

#[pymethods]
impl Maze {
    #[new]
    #[pyo3(signature = (floor, start, goals, rules = "walk"))]
    fn new(
        floor: &Bound<'_, PyAny>,
        start: &Bound<'_, PyAny>,
        goals: &Bound<'_, PyAny>,
        rules: &str,
    ) -> PyResult<Self> {
        let cells = Cells::new(floor)?;
        if !cells.are_bool() {
            return Err(bad(
                "floor must be an array of bool, since a number could mean a wall or \
                floor; give array == 0 or array == 1, whichever is floor",
            ));
        }
        let grid = cells.floor()?;
        let shape = [grid.height(), grid.width()];
        let cell = |what, pair| open_cell(what, pair, shape, |cell| grid.is_open(cell));
        let start = cell("the start", pair("the start", start)?)?;
        let goals = pairs("the goal", goals)?.into_iter().map(|goal| cell("the goal", goal));
        let goals = goals.collect::<PyResult<Vec<_>>>()?;
        let maze = maze_core::Maze::new(grid, named("rules", rules)?, start, goals);
        Ok(Self(maze.map_err(bad)?.into()))
    }

    /// A new array of bool that is true where a cell is open.
    #[getter]
    fn floor<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        if self.0.grid().has_thin_walls() {
            warn(
                py,
                "the walls of this maze stand between its cells, so floor does not show them",
            )?;
        }
        let cells = self.ask(py, linear_effort(&self.0), |maze, _| {
            Ok(maze.grid().positions().map(|cell| maze.grid().is_open(cell)).collect())
        })?;
        Ok(arrays::table(py, self.0.grid().width(), cells))
    }

    /// Where the player begins, as (row, column).
    #[getter]
    fn start(&self) -> (usize, usize) {
        row_and_column(self.0.start())
    }

    /// The cells on which a route may end, in reading order.
    #[getter]
    fn goals(&self) -> PyResult<Vec<(usize, usize)>> {
        work::reserve(size_of_val(self.0.goals()) * 2)?;
        Ok(self.0.goals().iter().copied().map(row_and_column).collect())
    }

    /// A route to a goal, or None if there is none.
    ///
    /// "auto", "astar" and "dijkstra" find a shortest one, and so does "bfs" if every move costs
    /// the same. "greedy", "dfs" and "backtracking" need not.
    #[pyo3(signature = (algorithm = "auto"))]
    fn solve(&self, py: Python<'_>, algorithm: &str) -> PyResult<Option<Route>> {
        let solver = Solver::new().algorithm(named("algorithm", algorithm)?);
        let route = self.ask(py, effort(&self.0), move |maze, supervisor| {
            solver.search(maze, supervisor).into_result()
        })?;
        Ok(route.map(|route| Route::through(&self.0, route)))
    }

    /// An iterator over every route that never comes back to where it has been. Each is found only
    /// when it is asked for.
    fn routes(&self) -> Routes {
        Routes::new(&self.0)
    }

    /// The number of routes(), found without listing them.
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let count = self.ask(py, Effort::Exponential, |maze, supervisor| {
            Counter::new().max_memory(supervisor.max_memory()).count(maze, supervisor)
        })?;
        // Python refuses to read a decimal number of more than 4,300 digits.
        py.get_type::<PyInt>().call1((format!("{count:x}"), 16))
    }

    /// Judges what a solver printed: moves, positions, or a claim that there is no solution.
    /// coords is how the text spells positions, as in Route.steps().
    #[pyo3(signature = (text, coords = "xy1"))]
    fn check(&self, py: Python<'_>, text: &str, coords: &str) -> PyResult<Review> {
        work::reserve(text.len())?;
        let (text, coords) = (text.to_owned(), named("coords", coords)?);
        let effort = if self.0.items().is_empty() { Effort::Long } else { Effort::Exponential };
        self.ask(py, effort, move |maze, supervisor| {
            let examiner = Examiner::new(maze, coords, supervisor)?;
            Ok(match examiner.review_with(&text, supervisor)? {
                Ok(it) => Review {
                    verdict: it.verdict().name(),
                    reasons: remedies::of_reasons(&examiner.line(&it)),
                },
                Err(why) => Review { verdict: "unreadable", reasons: format!("unreadable: {why}") },
            })
        })
    }

    /// Writes the maze, whole or not at all, in the format that the extension names.
    ///
    /// .toml loses nothing. .txt, .ice, .blocks, .matrix, .thin and .png can be read again, and a
    /// warning tells what they leave out. .svg and .pdf are drawings.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        save::save(py, &self.0, &path)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, linear_effort(&self.0), |maze, _| Ok(maze.to_string()))
    }

    fn __repr__(&self) -> String {
        let (grid, rules) = (self.0.grid(), self.0.rules());
        format!("<Maze of shape ({}, {}), rules=\"{rules}\">", grid.height(), grid.width())
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.figure().svg(py)
    }

    fn _repr_png_(&self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        self.figure().png(py)
    }
}

/// What Maze.check() makes of an answer. str() gives the verdict with its reasons.
#[pyclass(frozen, module = "gridmaze")]
pub(crate) struct Review {
    /// "shortest", "longer", "unfinished", "illegal", "unsolvable" or "unreadable".
    #[pyo3(get)]
    verdict: &'static str,
    reasons: String,
}

#[pymethods]
impl Review {
    fn __str__(&self) -> &str {
        &self.reasons
    }

    fn __repr__(&self) -> String {
        format!("<Review {}>", self.reasons)
    }
}
