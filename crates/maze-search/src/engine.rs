//! The tuned engines behind `Algorithm::Auto`, and the choice between them.
//!
//! ```text
//!   one row or column ──▶ line
//!   slide, roll ────────▶ lanes
//!   any other walk ─────▶ waves along the straight line ──▶ waves ──▶ corridors
//!                         each hands over when it finds that the maze does not suit it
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

use maze_core::{Direction, Grid, Position, Route, Rules, State, internal::Bitmap};

use crate::{Stopped, watch::Watch};
use corridors::Rooms;
use waves::{Attempt, Patience};

/// The two ways along a column and along a row.
const WAYS: [[Direction; 2]; 2] =
    [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];

/// With more goals than this, a route of one move is looked for before any table of them is made.
const MANY_GOALS: usize = 256;

pub(crate) fn search(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    if task.is_goal(task.origin) {
        Ok(Some(Route::new(task.origin)))
    } else if task.goals.is_empty() {
        Ok(None)
    } else if task.is_line() {
        Ok(line::search(task))
    } else if task.goals.len() > MANY_GOALS
        && let Some(route) = line::search(task).filter(|route| route.moves() == 1)
    {
        Ok(Some(route))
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

/// A plain maze as the engines see it, in blocks. When one is called, the origin is no goal, and
/// there is a goal.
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
        // They take no notice of the start as a place to stop, which is right only for a route
        // that begins there.
        let may_cross_start = task.halts_on_ends() && task.origin != maze.start();
        let fits = !task.slides() || task.is_line() || lanes::suits(task);
        (maze.is_plain() && !may_cross_start && fits).then_some(task)
    }

    fn slides(self) -> bool {
        self.rules != Rules::Walk
    }

    fn is_goal(self, cell: Position) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    fn is_line(self) -> bool {
        self.grid.width() == 1 || self.grid.height() == 1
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

    /// The goals that would be at most `steps` away if there were no walls, as blocks, each after
    /// that distance. Goals in other rows cost no time.
    fn goals_within(self, steps: usize) -> impl Iterator<Item = (usize, Position)> {
        let (start, goals) = (self.start_block(), self.goals);
        let block = move |goal: &Position| self.grid.block_of(*goal);
        let first = goals.partition_point(|goal| block(goal).y() < start.y().saturating_sub(steps));
        let end = goals.partition_point(|goal| block(goal).y() <= start.y().saturating_add(steps));
        let goals = goals[first..end].iter().map(block);
        goals
            .map(move |goal| (goal.manhattan_distance(start), goal))
            .filter(move |it| it.0 <= steps)
    }

    /// The nearest goal within `cells` of `from` in a straight line.
    fn first_goal(self, from: Position, direction: Direction, cells: usize) -> Option<Position> {
        let goals = self.goals;
        if cells < goals.len() {
            let mut ahead = (1..=cells).map(|cells| from.shifted(direction, cells));
            return ahead.find(|&cell| self.is_goal(cell));
        }
        let is_ahead = |goal: &Position| Direction::between(from, *goal) == Some(direction);
        let distance = |goal: &Position| goal.manhattan_distance(from);
        let nearest = goals.iter().copied().filter(is_ahead).min_by_key(distance);
        nearest.filter(|goal| distance(goal) <= cells)
    }

    /// The route that takes these steps of one block from the start to `end`.
    fn walked(self, mut steps: Vec<Direction>, end: Position) -> Route {
        if self.grid.has_thin_walls() {
            steps = steps.into_iter().step_by(2).collect();
        }
        Route::vouched(self.origin, steps, Vec::new(), self.cell_of(end))
    }
}
