//! `generate_ice` and `generate_walk`. An order and a seed give the maze that the command would.
#![expect(clippy::too_many_arguments, reason = "they are Python's keywords")]

use maze_generate::{GenerateError, IceOrder, Shape, WalkOrder};
use pyo3::{prelude::*, types::PyMapping};

use crate::{
    arguments::{bad, named},
    maze::Maze,
    work::{self, Effort, Supervisor},
};

/// An ice puzzle of shape=(rows, columns), by default (10, 10).
///
/// Its shortest route has so many moves, or at least min_moves, or with hardest the most that can
/// be found. With unique only one route is shortest, and with no_traps the goal always stays in
/// reach. tiles tells how many there are of each kind, as in {"snow": 2, "gem": 3}.
///
/// An order that is too hard goes on until Ctrl-C.
#[pyfunction]
#[pyo3(signature = (
    shape = [10, 10], *, moves = None, min_moves = None, hardest = false, rocks = None,
    tiles = None, unique = false, no_traps = false, rules = "slide", seed = None,
))]
pub(crate) fn generate_ice(
    py: Python<'_>,
    shape: [i64; 2],
    moves: Option<i64>,
    min_moves: Option<i64>,
    hardest: bool,
    rocks: Option<i64>,
    tiles: Option<&Bound<'_, PyMapping>>,
    unique: bool,
    no_traps: bool,
    rules: &str,
    seed: Option<i128>,
) -> PyResult<Maze> {
    let mut order = IceOrder::new(natural("shape", shape[1])?, natural("shape", shape[0])?)
        .rules(named("rules", rules)?)
        .hardest(hardest)
        .unique(unique)
        .no_traps(no_traps);
    if let Some(moves) = moves {
        order = order.moves(natural("moves", moves)?);
    }
    if let Some(moves) = min_moves {
        order = order.min_moves(natural("min_moves", moves)?);
    }
    if let Some(rocks) = rocks {
        order = order.rocks(natural("rocks", rocks)?);
    }
    if let Some(tiles) = tiles {
        for (tile, count) in tiles.items()?.extract::<Vec<(String, i64)>>()? {
            order = order.tiles(named("tiles", &tile)?, natural("tiles", count)?);
        }
    }
    generate(py, seed, move |seed, supervisor| order.generate_with(seed, |_| supervisor.flow()))
}

/// A walking maze of shape=(rows, columns) rooms, by default (10, 20). Unless thin_walls is set,
/// its walls are cells too, so that (5, 7) rooms make (11, 15) cells.
///
/// method is how the passages are carved. braid is the percentage of the dead ends that are removed,
/// which makes loops. openings adds a way in and a way out. mask is "circle", "diamond", "heart" or
/// "star", and ends is "corners", "farthest" or "centre".
#[pyfunction]
#[pyo3(signature = (
    shape = [10, 20], *, method = "backtracker", braid = 0, min_moves = 0, openings = false,
    thin_walls = false, mask = None, ends = None, seed = None,
))]
pub(crate) fn generate_walk(
    py: Python<'_>,
    shape: [i64; 2],
    method: &str,
    braid: i64,
    min_moves: i64,
    openings: bool,
    thin_walls: bool,
    mask: Option<&str>,
    ends: Option<&str>,
    seed: Option<i128>,
) -> PyResult<Maze> {
    let mut order = WalkOrder::new(natural("shape", shape[1])?, natural("shape", shape[0])?)
        .method(named("method", method)?)
        .braid(natural("braid", braid)?)
        .min_moves(natural("min_moves", min_moves)?)
        .openings(openings)
        .thin_walls(thin_walls);
    if let Some(mask) = mask {
        order = order.mask(named::<Shape>("mask", mask)?);
    }
    if let Some(ends) = ends {
        order = order.ends(named("ends", ends)?);
    }
    generate(py, seed, move |seed, supervisor| order.generate_with(seed, |_| supervisor.flow()))
}

fn generate(
    py: Python<'_>,
    seed: Option<i128>,
    make: impl Fn(u64, &Supervisor) -> Result<maze_core::Maze, GenerateError> + Send + 'static,
) -> PyResult<Maze> {
    let seed = match seed {
        Some(seed) => natural("seed", seed)?,
        None => py.import("random")?.call_method1("getrandbits", (64,))?.extract()?,
    };
    match work::run(py, Effort::Long, move |supervisor| Ok(make(seed, supervisor)))? {
        Ok(maze) => Ok(Maze(maze.into())),
        Err(GenerateError::TooThin([columns, rows])) => Err(bad(format!(
            "the mask is too thin for so few rooms; shape=({rows}, {columns}) works"
        ))),
        Err(error) => Err(bad(error)),
    }
}

/// PyO3's own error for a negative number is no `MazeError`, and names no keyword.
fn natural<T: TryFrom<i128>>(keyword: &str, number: impl Into<i128>) -> PyResult<T> {
    let number = number.into();
    T::try_from(number).map_err(|_| bad(format!("{keyword} cannot be {number}")))
}
