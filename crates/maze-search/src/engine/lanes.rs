//! Breadth-first search on ice, over lanes in place of cells.
//!
//! A *lane* is a whole run of ice in one row or column. Wherever the player enters it, the only
//! moves along it go to its two ends, and each end lies in one crossing lane:
//!
//! ```text
//!       │           │
//!     0 a . . p . . b 0      from p, the lane a─b leads to the lanes through a and through b
//!       │           │
//! ```
//!
//! So each lane is expanded once and has two successors, and the search is linear however long
//! the slides are. An expanded lane is erased from the ice, which serves as the visited set.
//!
//! No predecessors are kept either. For each lane in queue order, two bits say which of its ends
//! joined the queue. The n-th set bit belongs to the n-th lane that joined, so its place names
//! that lane's parent and the way the player went.

mod goals;
mod ice;
mod transpose;

use fearless_simd::{Level, dispatch};
use maze_core::{Direction, Route, Rules};

use super::{
    Task,
    reach::{first_goal, reach},
};
use crate::{Observer, Stopped, observer::Watch};
use goals::GoalLanes;
use ice::{Entry, Ice};

/// The lanes whose history fills one word.
const BATCH: usize = 32;
/// The start's column and row are queued first, and have no parent.
const ROOTS: usize = 2;

pub(super) fn search(
    task: Task<'_>,
    watch: &mut Watch<'_, impl Observer + ?Sized>,
) -> Result<Option<Route>, Stopped> {
    let mut ice = Ice::new(task);
    let goals = GoalLanes::new(task, &ice);
    let mut history = Vec::new();
    let roots = ice.entries(task.start_block());
    let found =
        dispatch!(Level::new(), _ => explore(&mut ice, &goals, roots, &mut history, watch))?;
    drop(ice);
    Ok(found.map(|last| route(task, &history, last)))
}

/// The first lane that leads to a goal.
struct Arrival {
    place_in_queue: usize,
    /// Whether the goal lies down or to the right of where the lane was entered.
    is_forward: bool,
}

#[inline(always)]
fn explore(
    ice: &mut Ice,
    goals: &GoalLanes,
    roots: [Entry; ROOTS],
    history: &mut Vec<u64>,
    watch: &mut Watch<'_, impl Observer + ?Sized>,
) -> Result<Option<Arrival>, Stopped> {
    let mut queue = roots.to_vec();
    let (mut head, mut tail) = (0, ROOTS);
    loop {
        if tail + 2 * BATCH > queue.len() {
            queue.copy_within(head..tail, 0);
            (head, tail) = (0, tail - head);
            queue.resize(queue.len().max(2 * tail + 8 * BATCH), Entry::default());
        }
        let (queue, mut sheet) = (queue.as_mut_slice(), ice.sheet());
        let mut joined = 0;
        for turn in 0..BATCH {
            if head == tail {
                watch.tick(turn)?;
                return Ok(None);
            }
            let entry = queue[head];
            head += 1;
            let ends = sheet.take_lane(entry);
            if let Some(goal) = goals.in_lane(ends[0].across) {
                let place_in_queue = history.len() * BATCH + turn;
                history.push(joined);
                watch.tick(turn + 1)?;
                return Ok(Some(Arrival { place_in_queue, is_forward: goal > entry.along }));
            }
            // Whether an end is new is a coin toss, so write it anyway and let the tail decide.
            for (side, end) in ends.into_iter().enumerate() {
                let is_new = sheet.is_ice(end.along);
                queue[tail] = end;
                tail += usize::from(is_new);
                joined |= u64::from(is_new) << (2 * turn + side);
            }
        }
        history.push(joined);
        watch.tick(BATCH)?;
    }
}

/// Reads the turns out of the history, backward, and then plays them from the start.
fn route(task: Task<'_>, history: &[u64], last: Arrival) -> Route {
    let mut forward = vec![last.is_forward];
    let mut lane = last.place_in_queue;
    // `bits` holds what is not yet passed of word `word`; `queued` lanes joined up to its end.
    let (mut word, mut bits) = (history.len(), 0u64);
    let mut queued = ROOTS + history.iter().map(|it| it.count_ones() as usize).sum::<usize>();
    while lane >= ROOTS {
        while bits == 0 {
            word -= 1;
            bits = history[word];
            if queued - bits.count_ones() as usize > lane {
                queued -= bits.count_ones() as usize;
                bits = 0;
            }
        }
        let bit = bits.ilog2() as usize;
        bits ^= 1 << bit;
        queued -= 1;
        if queued == lane {
            forward.push(bit % 2 == 1);
            lane = word * BATCH + bit / 2;
        }
    }

    let ways = [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];
    let mut route = Route::new(task.origin);
    for (turn, &is_forward) in forward.iter().rev().enumerate() {
        let (from, way) = (route.end(), ways[(lane + turn) % 2][usize::from(is_forward)]);
        let cells = reach(task, from, way);
        let may_stop = turn + 1 == forward.len() && task.maze.rules() == Rules::Slide;
        let goal = may_stop.then(|| first_goal(task, from, way, cells)).flatten();
        route.push(way, goal.unwrap_or(from.shifted(way, cells)));
    }
    route
}
