//! `Route`: what a search gives.

use std::sync::Arc;

use maze_core::{Direction, Maze, Position, internal::plural};
use maze_render::Steps;
use numpy::PyArray2;
use pyo3::{
    prelude::*,
    types::{PyList, PyString},
};

use crate::{
    arguments::{named, row_and_column},
    arrays,
    pathfinder::Map,
    pictures::Figure,
    work::{self, Effort},
};

/// What a route leads through.
#[derive(Clone)]
pub(crate) enum Backdrop {
    Maze(Arc<Maze>),
    Map(Arc<Map>),
}

/// A start and the moves from it. str() gives a letter for each move.
#[pyclass(frozen, module = "gridmaze")]
pub(crate) struct Route {
    route: Arc<maze_core::Route>,
    /// What the moves cost together. Without costs or diagonals, that is their number.
    #[pyo3(get)]
    cost: f64,
    backdrop: Backdrop,
}

impl Route {
    pub(crate) fn new(route: maze_core::Route, cost: f64, backdrop: Backdrop) -> Self {
        Self { route: route.into(), cost, backdrop }
    }

    pub(crate) fn through(maze: &Arc<Maze>, route: maze_core::Route) -> Self {
        let cost = route.cost().to_f64();
        Self::new(route, cost, Backdrop::Maze(Arc::clone(maze)))
    }

    fn spell<T: Send + 'static>(
        &self,
        py: Python<'_>,
        spell: impl Fn(&maze_core::Route) -> T + Send + 'static,
    ) -> PyResult<T> {
        let route = Arc::clone(&self.route);
        work::run(py, Effort::of(route.moves()), move |_| Ok(spell(&route)))
    }

    fn figure(&self) -> Figure {
        Figure { backdrop: self.backdrop.clone(), route: Some(Arc::clone(&self.route)) }
    }
}

#[pymethods]
impl Route {
    /// The direction of each move, such as "down" or "up-left".
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        work::reserve(self.route.moves() * size_of::<usize>())?;
        let names = Vec::from_iter(Direction::ALL.iter().map(|it| PyString::new(py, it.name())));
        PyList::new(py, self.route.directions().map(|way| &names[way as usize]))
    }

    /// An array with the row and the column of each cell rested on, the start first.
    #[getter]
    fn positions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i32>>> {
        work::reserve((self.route.moves() + 1) * size_of::<[i32; 2]>())?;
        let pair = |cell: Position| [cell.y() as i32, cell.x() as i32];
        let (mut pairs, mut here) =
            (Vec::with_capacity(self.route.moves() + 1), self.route.start());
        pairs.push(pair(here));
        match self.backdrop {
            Backdrop::Maze(_) => pairs.extend(self.route.steps().map(|step| pair(step.to()))),
            // Every move is one step here, and this takes a third of the time.
            Backdrop::Map(_) => pairs.extend(self.route.directions().map(move |way| {
                here = here.shifted(way, 1);
                pair(here)
            })),
        }
        Ok(arrays::table(py, 2, pairs.into_flattened()))
    }

    /// The numbered steps, a line each. coords is "xy1", "xy0", "rc1" or "rc0": xy is
    /// (column,row) and rc is (row,column), counted from 1 or from 0.
    #[pyo3(signature = (coords = "xy1"))]
    fn steps(&self, py: Python<'_>, coords: &str) -> PyResult<String> {
        let coords = named("coords", coords)?;
        self.spell(py, move |route| Steps::new(route).coords(coords).to_string())
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.spell(py, ToString::to_string)
    }

    fn __repr__(&self) -> String {
        let [start, end] = [self.route.start(), self.route.end()].map(row_and_column);
        format!("<Route of {} from {start:?} to {end:?}>", plural(self.route.moves(), "move"))
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.figure().svg(py)
    }

    fn _repr_png_(&self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        self.figure().png(py)
    }
}
