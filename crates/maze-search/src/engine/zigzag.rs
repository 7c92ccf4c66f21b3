//! Breadth-first search over lanes, one at a time, for ice that allows only a narrow way.
//!
//! With a lane or two in each level there is nothing to do side by side, and the batches of
//! `lanes.rs` only cost time. Here each cell is a byte, and a slide goes from one to the next. It
//! marks its lane as done. The queue is kept whole, so that it also tells the way back:
//!
//! ```text
//!   S ─ ─ a 0
//!   0 . 0 │ .      the queue:  S ◀── a ◀── b
//!   . F ─ b .      each stop knows the one from which it was reached
//!   0 . . 0 .
//! ```

use maze_core::{Position, Route, internal::spread};

use super::{Task, WAYS};
use crate::{Stopped, watch::Watch};

const ICE: u8 = 1;
const GOAL: u8 = 1 << 1;
/// For the lane along the column, and for that along the row.
const DONE: [u8; 2] = [1 << 2, 1 << 3];
const LANES_A_TICK: usize = 256;

#[derive(Clone, Copy)]
struct Stop {
    cell: u32,
    /// The place in the queue of the stop before.
    before: u32,
    /// Whether the next slide is along the row.
    turns_to_row: bool,
}

struct Field {
    cells: Vec<u8>,
    halts_on: u8,
    queue: Vec<Stop>,
}

/// Not for thin walls, since a slide must not end in a gap of the outer one.
pub(super) fn search(task: Task<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    const ONE_BIT_EACH: [u64; 256] = spread(1);
    let open = task.open();
    let spread = |bits: u8| ONE_BIT_EACH[usize::from(bits)].to_le_bytes();
    let words: Vec<_> = open.words().iter().map(|word| word.to_le_bytes().map(spread)).collect();
    let mut cells = words.into_flattened().into_flattened();
    task.goal_blocks().for_each(|goal| cells[open.index(goal.x(), goal.y())] |= GOAL);

    let cell = open.index(task.origin.x(), task.origin.y()) as u32;
    let queue = [false, true].map(|turns_to_row| Stop { cell, before: 0, turns_to_row }).into();
    let mut field = Field { cells, halts_on: if task.halts_on_ends() { GOAL } else { 0 }, queue };
    let mut head = 0;
    while let Some(stop) = field.queue.get(head) {
        let arrival = match stop.turns_to_row {
            false => field.slide::<0>(head, open.stride()),
            true => field.slide::<1>(head, 1),
        };
        if let Some(goal) = arrival {
            return Ok(Some(route(task, &field.queue, goal)));
        }
        head += 1;
        if head % LANES_A_TICK == 0 {
            watch.tick(LANES_A_TICK)?;
        }
    }
    Ok(None)
}

impl Field {
    /// Slides both ways from a stop of the queue. Returns the stop on a goal, if one is reached.
    #[inline(always)]
    fn slide<const AXIS: usize>(&mut self, from: usize, stride: usize) -> Option<Stop> {
        let (cells, entry) = (&mut self.cells[..], self.queue[from].cell as usize);
        if cells[entry] & DONE[AXIS] != 0 {
            return None;
        }
        cells[entry] |= DONE[AXIS];
        for step in [-(stride as isize), stride as isize] {
            let mut end = entry;
            while cells[end.wrapping_add_signed(step)] & ICE != 0 && cells[end] & self.halts_on == 0
            {
                end = end.wrapping_add_signed(step);
                cells[end] |= DONE[AXIS];
            }
            let stop = Stop { cell: end as u32, before: from as u32, turns_to_row: AXIS == 0 };
            if cells[end] & GOAL != 0 {
                return Some(stop);
            }
            if cells[end] & DONE[1 - AXIS] == 0 {
                self.queue.push(stop);
            }
        }
        None
    }
}

fn route(task: Task<'_>, queue: &[Stop], goal: Stop) -> Route {
    let (stride, (x, y)) = (task.open().stride() as u32, task.open().locate(goal.cell as usize));
    // A narrow way uses most of the stops.
    let (mut moves, mut lengths) =
        (Vec::with_capacity(queue.len()), Vec::with_capacity(queue.len()));
    let mut to = goal;
    while to.cell != queue[0].cell {
        let from = queue[to.before as usize];
        let apart = to.cell.abs_diff(from.cell);
        moves.push(WAYS[usize::from(from.turns_to_row)][usize::from(to.cell > from.cell)]);
        lengths.push(if from.turns_to_row { apart } else { apart / stride });
        to = from;
    }
    moves.reverse();
    lengths.reverse();
    Route::vouched(task.origin, moves, lengths, Position::new(x, y))
}
