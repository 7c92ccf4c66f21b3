//! The tuned engines behind `Algorithm::Auto`, and the choice between them.
//!
//! ```text
//!   one row or column ──────────────────────────▶ line
//!   slide, roll ────────────────────────────────▶ lanes
//!   walk ──▶ waves along the straight line ──▶ waves ──▶ corridors
//!                 each hands over when it finds that the maze does not suit it
//! ```
//!
//! Each engine is exact by itself, so the choice changes only the time. They work on the grid's
//! blocks, in which a thin wall is a cell like any other. `tests.rs` forces each one, and holds it
//! to the plain reference.

mod corridors;
mod lanes;
mod line;
mod reach;
#[cfg(test)]
mod tests;
mod waves;

use maze_core::{Direction, Maze, Position, Route, Rules, internal::Bitmap};

use crate::{Observer, Stopped, bfs, observer, space::Space};
use corridors::Rooms;
use waves::{Attempt, Patience};

/// The engines report so seldom that one copy of them can serve every observer.
pub(crate) type Watch<'o> = observer::Watch<'o, dyn Observer + 'o>;

pub(crate) fn search(space: Space<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    let maze = space.maze;
    if space.is_goal(space.origin) {
        return Ok(Some(Route::new(space.origin)));
    }
    if maze.goals().is_empty() {
        return Ok(None);
    }
    let is_line = maze.grid().width() == 1 || maze.grid().height() == 1;
    let task = Task::new(maze, space.origin);
    match maze.rules() {
        // The engines take no notice of the start as a place to stop, which is right only for a
        // route that begins there.
        Rules::Slide if space.origin != maze.start() => bfs::search(space, watch),
        Rules::Slide | Rules::Roll | Rules::Walk if is_line => Ok(line::search(task)),
        Rules::Slide | Rules::Roll if lanes::suits(task) => lanes::search(task, watch),
        Rules::Walk => walk(task, watch),
        _ => bfs::search(space, watch),
    }
}

fn walk(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    let lattice = corridors::find_lattice(task);
    if waves::suits(task) {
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

/// A maze as the engines see it, in blocks. Its origin is no goal, and it has a goal.
#[derive(Clone, Copy)]
struct Task<'m> {
    maze: &'m Maze,
    origin: Position,
}

impl<'m> Task<'m> {
    fn new(maze: &'m Maze, origin: Position) -> Self {
        Self { maze, origin }
    }

    fn open(self) -> &'m Bitmap {
        self.maze.grid().blocks()
    }

    /// How many blocks it is from one cell to the next.
    fn blocks_per_cell(self) -> usize {
        1 + usize::from(self.maze.grid().has_thin_walls())
    }

    fn start_block(self) -> Position {
        self.maze.grid().block_of(self.origin)
    }

    fn goal_blocks(self) -> impl ExactSizeIterator<Item = Position> + Clone {
        self.maze.goals().iter().map(move |&goal| self.maze.grid().block_of(goal))
    }

    /// The route that takes these steps of one block from the start to `end`.
    fn walked(self, mut steps: Vec<Direction>, mut end: Position) -> Route {
        if self.maze.grid().has_thin_walls() {
            steps = steps.into_iter().step_by(2).collect();
            end = Position::new(end.x() / 2, end.y() / 2);
        }
        Route::walked(self.origin, steps, end)
    }
}
