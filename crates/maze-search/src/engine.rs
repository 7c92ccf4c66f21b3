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
#[cfg(test)]
mod tests;
mod waves;

use maze_core::{Direction, Maze, Position, Route, Rules, State, internal::Bitmap};

use crate::{Observer, Stopped, observer};
use corridors::Rooms;
use waves::{Attempt, Patience};

/// The engines report so seldom that one copy of them can serve every observer.
pub(crate) type Watch<'o> = observer::Watch<'o, dyn Observer + 'o>;

pub(crate) fn search(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    if task.maze.is_goal(task.origin) {
        Ok(Some(Route::new(task.origin)))
    } else if task.maze.goals().is_empty() {
        Ok(None)
    } else if task.is_line() {
        Ok(line::search(task))
    } else if task.maze.slides() {
        lanes::search(task, watch)
    } else {
        walk(task, watch)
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

/// A plain maze as the engines see it, in blocks. When one is called, the origin is no goal, and
/// there is a goal.
#[derive(Clone, Copy)]
pub(crate) struct Task<'m> {
    maze: &'m Maze,
    origin: Position,
}

impl<'m> Task<'m> {
    /// The only way in to the engines: `None` for a search that they cannot do.
    pub(crate) fn new(from: State<'m>) -> Option<Self> {
        let task = Self { maze: from.maze(), origin: from.position() };
        // They take no notice of the start as a place to stop, which is right only for a route
        // that begins there.
        let may_cross_start = task.halts_on_ends() && task.origin != task.maze.start();
        let fits = !task.maze.slides() || task.is_line() || lanes::suits(task);
        (task.maze.is_plain() && !may_cross_start && fits).then_some(task)
    }

    fn is_line(self) -> bool {
        self.maze.grid().width() == 1 || self.maze.grid().height() == 1
    }

    /// Whether a slide ends on the start and the goals, with no wall behind them.
    fn halts_on_ends(self) -> bool {
        self.maze.rules() == Rules::Slide
    }

    fn open(self) -> &'m Bitmap {
        self.maze.grid().blocks()
    }

    fn start_block(self) -> Position {
        self.maze.grid().block_of(self.origin)
    }

    fn goal_blocks(self) -> impl ExactSizeIterator<Item = Position> + Clone {
        self.maze.goals().iter().map(move |&goal| self.maze.grid().block_of(goal))
    }

    /// The nearest goal within `cells` of `from` in a straight line.
    fn first_goal(self, from: Position, direction: Direction, cells: usize) -> Option<Position> {
        let goals = self.maze.goals().iter().copied();
        let ahead = goals.filter(|&goal| Direction::between(from, goal) == Some(direction));
        let distance = |goal: &Position| goal.manhattan_distance(from);
        ahead.min_by_key(distance).filter(|goal| distance(goal) <= cells)
    }

    /// The route that takes these steps of one block from the start to `end`.
    fn walked(self, mut steps: Vec<Direction>, mut end: Position) -> Route {
        if self.maze.grid().has_thin_walls() {
            steps = steps.into_iter().step_by(2).collect();
            end = Position::new(end.x() / 2, end.y() / 2);
        }
        Route::vouched(self.origin, steps, Vec::new(), end)
    }
}
