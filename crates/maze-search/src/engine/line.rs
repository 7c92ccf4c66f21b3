//! A maze of one row or one column needs no search: the route goes one way or the other.
//!
//! ```text
//!   F # . . S . . F .      look each way as far as the wall
//!       ◀───┴───────▶
//! ```
//!
//! The other engines work on squares of cells, and would spend their time on padding here.

use maze_core::{Direction, Route};

use super::Task;

/// In any other maze, this is the shortest of the routes that never turn.
pub(super) fn search(task: Task<'_>) -> Option<Route> {
    let (start, slides) = (task.origin, task.slides());
    let arrival = |way: Direction| {
        let cells = task.grid.reach(start, way);
        let goal = match slides && !task.halts_on_ends() {
            true => Some(start.shifted(way, cells)).filter(|&end| task.is_goal(end)),
            false => task.first_goal(start, way, cells),
        }?;
        Some((start.manhattan_distance(goal), way, goal))
    };
    let (cells, way, goal) = Direction::ORTHOGONAL.into_iter().filter_map(arrival).min()?;
    Some(match slides {
        true => Route::vouched(start, vec![way], vec![cells as u32], goal),
        false => Route::vouched(start, vec![way; cells], Vec::new(), goal),
    })
}
