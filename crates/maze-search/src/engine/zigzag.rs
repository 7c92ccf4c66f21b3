//! Breadth-first search over lanes, one at a time, for ice that allows only a narrow way.
//!
//! With a lane or two in each level there is nothing to do side by side, and the batches of
//! `lanes.rs` only cost time. Here each cell is a byte, and a slide goes from one to the next. It
//! marks its lane as done, and the cell by which that was entered:
//!
//! ```text
//!   S ─ ─ e 0
//!   0 . 0 │ .      e: an entry. It is an end of the lane that crosses it,
//!   . F ─ e .         and along that lane lies the entry before
//!   0 . . 0 .
//! ```

use std::collections::VecDeque;

use maze_core::{Direction, Position, Route, internal::spread};

use super::{Task, WAYS};
use crate::{Stopped, watch::Watch};

const ICE: u8 = 1;
const GOAL: u8 = 1 << 1;
/// For the lane along the column, and for that along the row.
const DONE: [u8; 2] = [1 << 2, 1 << 3];
const ENTRY: [u8; 2] = [1 << 4, 1 << 5];

/// Not for thin walls, since a slide must not end in a gap of the outer one.
pub(super) fn search(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    const ONE_BIT_EACH: [u64; 256] = spread(1);
    let open = task.open();
    let spread = |bits: u8| ONE_BIT_EACH[usize::from(bits)].to_le_bytes();
    let words: Vec<_> = open.words().iter().map(|word| word.to_le_bytes().map(spread)).collect();
    let cells = &mut words.into_flattened().into_flattened()[..];
    task.goal_blocks().for_each(|goal| cells[open.index(goal.x(), goal.y())] |= GOAL);

    let (start, strides) = (open.index(task.origin.x(), task.origin.y()), [open.stride(), 1]);
    let halts_on = if task.halts_on_ends() { GOAL } else { 0 };
    let mut queue = VecDeque::from([(start, 0), (start, 1)]);
    while let Some((entry, axis)) = queue.pop_front() {
        if cells[entry] & DONE[axis] != 0 {
            continue;
        }
        cells[entry] |= DONE[axis] | ENTRY[axis];
        for step in [-(strides[axis] as isize), strides[axis] as isize] {
            let mut end = entry;
            while cells[end.wrapping_add_signed(step)] & ICE != 0 && cells[end] & halts_on == 0 {
                end = end.wrapping_add_signed(step);
                cells[end] |= DONE[axis];
            }
            if cells[end] & GOAL != 0 {
                return Ok(Some(route(task, cells, end, axis, usize::from(step > 0))));
            }
            if cells[end] & DONE[1 - axis] == 0 {
                queue.push_back((end, 1 - axis));
            }
        }
        watch.tick(1)?;
    }
    Ok(None)
}

/// Goes back from a goal that was reached along `axis`, in the first or the second of its ways.
fn route(task: Task<'_>, cells: &[u8], mut cell: usize, mut axis: usize, mut way: usize) -> Route {
    let (open, (x, y)) = (task.open(), task.open().locate(cell));
    let (start, strides) = (open.index(task.origin.x(), task.origin.y()), [open.stride(), 1]);
    let (mut moves, mut lengths): (Vec<Direction>, _) = (Vec::new(), Vec::new());
    while cell != start {
        let (back, mut length) = ([1, -1][way] * strides[axis] as isize, 0);
        while cells[cell] & ENTRY[axis] == 0 {
            (cell, length) = (cell.wrapping_add_signed(back), length + 1);
        }
        moves.push(WAYS[axis][way]);
        lengths.push(length);
        axis = 1 - axis;
        way = usize::from(cells[cell - strides[axis]] & ICE);
    }
    moves.reverse();
    lengths.reverse();
    Route::vouched(task.origin, moves, lengths, Position::new(x, y))
}
