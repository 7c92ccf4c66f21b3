//! How far one can go in a straight line: along a row, 64 cells at a time.

use maze_core::{Direction, Position};

use super::Task;

/// The number of cells from `cell` to the last one before a wall.
#[inline(always)]
pub(super) fn reach(task: Task<'_>, cell: Position, direction: Direction) -> usize {
    let (open, block) = (task.open(), task.maze.grid().block_of(cell));
    let index = open.index(block.x(), block.y());
    let blocks = match direction {
        Direction::Right => run(|done| open.window(index + 1 + done).trailing_ones()),
        Direction::Left => run(|done| open.window(index - 64 - done).leading_ones()),
        _ => {
            let step = direction.offset().1 * open.stride() as isize;
            (1..).take_while(|n| open.bit(index.wrapping_add_signed(n * step))).count()
        }
    };
    // Rounding down also keeps the player out of a gap in a thin outer wall.
    blocks >> (task.blocks_per_cell() - 1)
}

/// Adds up counts of ones for as long as they fill a word.
#[inline(always)]
pub(super) fn run(ones_after: impl Fn(usize) -> u32) -> usize {
    let mut length = 0;
    loop {
        let ones = ones_after(length);
        length += ones as usize;
        if ones < 64 {
            return length;
        }
    }
}

/// The nearest goal within `cells` of `from` in a straight line.
pub(super) fn first_goal(
    task: Task<'_>,
    from: Position,
    direction: Direction,
    cells: usize,
) -> Option<Position> {
    let goals = task.maze.goals().iter().copied();
    let ahead = goals.filter(|&goal| Direction::between(from, goal) == Some(direction));
    let distance = |goal: &Position| goal.manhattan_distance(from);
    ahead.min_by_key(distance).filter(|goal| distance(goal) <= cells)
}
