//! `Routes`: every route of a maze, one at a time.

use std::sync::{Arc, Mutex, PoisonError};

use maze_core::Maze;
use maze_search::Routes as Listing;
use pyo3::prelude::*;

use crate::{maze, route::Route, work};

self_cell::self_cell! {
    struct Search {
        owner: Arc<Maze>,
        #[not_covariant]
        dependent: Listing,
    }
}

/// The iterator of Maze.routes(). Like a generator, it ends once it has raised an exception.
#[pyclass(module = "gridmaze")]
pub(crate) struct Routes {
    maze: Arc<Maze>,
    search: Option<Arc<Mutex<Search>>>,
}

impl Routes {
    pub(crate) fn new(maze: &Arc<Maze>) -> Self {
        let search = Search::new(Arc::clone(maze), |maze| maze_search::routes(maze));
        Self { maze: Arc::clone(maze), search: Some(Mutex::new(search).into()) }
    }
}

#[pymethods]
impl Routes {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Route>> {
        let Some(search) = self.search.take() else { return Ok(None) };
        let shared = Arc::clone(&search);
        let route = work::run(py, maze::effort(&self.maze), move |supervisor| {
            let mut search = shared.lock().unwrap_or_else(PoisonError::into_inner);
            search.with_dependent_mut(|_, listing| listing.next_with(supervisor))
        })?;
        self.search = route.is_some().then_some(search);
        Ok(route.map(|route| Route::through(&self.maze, route)))
    }
}
