//! What a notebook shows: an SVG, or a PNG where there are too many cells for that.

use std::{io, sync::Arc};

use maze_core::Route;
use maze_render::Scene;
use pyo3::prelude::*;

use crate::{
    route::Backdrop,
    work::{self, Effort},
};

/// An SVG of more would make the notebook slow to scroll and large to save.
const MOST_CELLS_IN_SVG: usize = 10_000;

pub(crate) struct Figure {
    pub(crate) backdrop: Backdrop,
    /// A map always has one.
    pub(crate) route: Option<Arc<Route>>,
}

impl Figure {
    pub(crate) fn svg(self, py: Python<'_>) -> PyResult<Option<String>> {
        let svg = self.is_small().then(|| self.draw(py, |scene, out| scene.write_svg(out)));
        svg.map(|bytes| Ok(String::from_utf8(bytes?)?)).transpose()
    }

    pub(crate) fn png(self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        (!self.is_small()).then(|| self.draw(py, |scene, out| scene.write_png(out))).transpose()
    }

    fn is_small(&self) -> bool {
        let cells = match &self.backdrop {
            Backdrop::Maze(maze) => maze.grid().width() * maze.grid().height(),
            Backdrop::Map(map) => map.shape().iter().product(),
        };
        cells <= MOST_CELLS_IN_SVG
    }

    fn draw(
        self,
        py: Python<'_>,
        write: fn(&Scene<'_>, &mut Vec<u8>) -> io::Result<()>,
    ) -> PyResult<Vec<u8>> {
        let draw = move || {
            let maze = match (&self.backdrop, &self.route) {
                (Backdrop::Maze(maze), _) => Arc::clone(maze),
                (Backdrop::Map(map), route) => {
                    let route = route.as_ref().expect("a map is drawn only with a route");
                    map.to_maze(route.start(), route.end()).map_err(io::Error::other)?.into()
                }
            };
            let scene = self.route.as_deref().into_iter().fold(Scene::new(&maze), Scene::route);
            let mut bytes = Vec::new();
            write(&scene, &mut bytes).map(|()| bytes)
        };
        Ok(work::run(py, Effort::Long, move |_| Ok(draw()))??)
    }
}
