//! The tuned engines behind `Algorithm::Auto`, and the choice between them.
//!
//! ```text
//!   slide, roll ──▶ lanes
//!   walk ─────────▶ waves along the straight line ──▶ waves ──▶ corridors
//!                   each hands over when it finds that the maze does not suit it
//! ```
//!
//! Each engine is exact by itself, so the choice changes only the time. They work on the grid's
//! blocks, in which a thin wall is a cell like any other. `tests.rs` forces each one, and holds it
//! to the plain reference.

mod corridors;
mod lanes;
#[cfg(test)]
mod tests;
mod waves;

use maze_core::{Direction, Grid, Position, Route, Rules, State, internal::Bitmap};

use crate::{Stopped, watch::Watch};
use corridors::Rooms;
use waves::{Attempt, Patience};

pub(crate) fn search(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    if task.goals.binary_search(&task.origin).is_ok() {
        Ok(Some(Route::new(task.origin)))
    } else if task.goals.is_empty() {
        Ok(None)
    } else if task.slides() {
        lanes::search(task, watch)
    } else {
        walk(task, watch)
    }
}

/// The fewest steps from an open cell to any of the goals.
pub(crate) fn walk_between(
    grid: &Grid,
    origin: Position,
    goals: &[Position],
    watch: &mut Watch<'_>,
) -> Result<Option<Route>, Stopped> {
    let mut goals = Vec::from_iter(goals.iter().copied().filter(|&goal| grid.is_open(goal)));
    goals.sort_unstable();
    goals.dedup();
    search(Task { grid, rules: Rules::Walk, goals: &goals, origin }, watch)
}

fn walk(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    let lattice = corridors::find_lattice(task.open());
    if waves::suits(task, lattice.is_some()) {
        // Waves go on while they close cells faster than the corridor search would.
        let cells_per_sweep = if lattice.is_some() { 128 } else { 48 };
        for patience in [Patience::StraightLine, Patience::WhileGaining { cells_per_sweep }] {
            if let Attempt::Finished(route) = waves::search(task, patience, watch)? {
                return Ok(route);
            }
        }
    }
    corridors::search(task, Rooms::new(task.open(), lattice), watch)
}

/// A plain maze as the engines see it, in blocks. An engine may assume that there is a goal, and
/// that the origin is not one.
#[derive(Clone, Copy)]
pub(crate) struct Task<'m> {
    grid: &'m Grid,
    rules: Rules,
    /// Open cells, in reading order.
    goals: &'m [Position],
    origin: Position,
}

impl<'m> Task<'m> {
    /// `None` for a search that the engines cannot do.
    pub(crate) fn new(from: State<'m>) -> Option<Self> {
        let (maze, origin) = (from.maze(), from.position());
        let task = Self { grid: maze.grid(), rules: maze.rules(), goals: maze.goals(), origin };
        // A slide stops on the maze's start, which the engines ignore. That does no harm to a route
        // that begins there, since a shortest one never comes back.
        let may_cross_start = task.halts_on_ends() && task.origin != maze.start();
        let fits = !task.slides() || lanes::suits(task);
        (maze.is_plain() && !may_cross_start && fits).then_some(task)
    }

    fn slides(self) -> bool {
        self.rules != Rules::Walk
    }

    /// Whether a slide ends on the start and the goals, with no wall behind them.
    fn halts_on_ends(self) -> bool {
        self.rules == Rules::Slide
    }

    fn open(self) -> &'m Bitmap {
        self.grid.blocks()
    }

    fn start_block(self) -> Position {
        self.grid.block_of(self.origin)
    }

    fn cell_of(self, block: Position) -> Position {
        let shift = u8::from(self.grid.has_thin_walls());
        Position::new(block.x() >> shift, block.y() >> shift)
    }

    fn goal_blocks(self) -> impl ExactSizeIterator<Item = Position> + Clone {
        self.goals.iter().map(move |&goal| self.grid.block_of(goal))
    }

    /// The route that takes these steps of one block from the start to `end`.
    fn walked(self, mut steps: Vec<Direction>, end: Position) -> Route {
        if self.grid.has_thin_walls() {
            steps = steps.into_iter().step_by(2).collect();
        }
        Route::vouched(self.origin, steps, Vec::new(), self.cell_of(end))
    }
}
