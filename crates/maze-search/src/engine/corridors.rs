//! Breadth-first search without branches, for mazes of narrow corridors.
//!
//! Which way a corridor turns cannot be predicted, and textbook BFS spends most of its time on
//! wrong guesses. Here each room is a byte that lists its exits. The byte and the way in pick a
//! row of a table, which says what to append to the queue:
//!
//! ```text
//!     # . #
//!   ▶ . r #      exits up, down and left; entered going right  ──▶  append 2: above and below
//!     # . #
//! ```
//!
//! Nobody asks whether a neighbour has been seen. Expanding a room replaces its exits by the way
//! in, so a room that is queued again appends nothing, and the ways in lead back to the start.

mod lattice;
mod rooms;

use std::hint::select_unpredictable;

use maze_core::{Direction, Route};

use super::Task;
use crate::{Stopped, bits::ones, watch::Watch};
pub(super) use lattice::find as find_lattice;
pub(super) use rooms::Rooms;

/// In a room's byte and in a queue entry: the number of the direction in which it was entered.
/// The rest of a queue entry is the room's index.
const WAY_IN: u8 = 0b11;
/// In a room's byte: a bit for each direction, until the room is expanded.
const EXITS: u8 = 0b1111 << EXITS_SHIFT;
const EXITS_SHIFT: usize = 2;
const GOAL: u8 = 1 << 6;
const START: u8 = 1 << 7;
/// The least space that is made in the queue at a time.
const BATCH: usize = 2048;
/// Rooms are read this many at a time before their successors are written. A write whose place is
/// not yet known would hold up the reads after it.
const GROUP: usize = 4;

/// What a room adds to its own queue entry to get those of its successors.
#[derive(Clone, Copy, Default)]
struct Successors {
    offsets: [isize; 3],
    count: usize,
}

pub(super) fn search(
    task: Task<'_>,
    mut rooms: Rooms,
    watch: &mut Watch<'_>,
) -> Result<Option<Route>, Stopped> {
    let steps = rooms.steps();
    // These rooms are goals themselves, in rising order. Others only lie beside a goal on a link.
    let mut goal_rooms = Vec::new();
    for goal in task.goal_blocks() {
        for (room, link) in rooms.at(task.open(), goal) {
            rooms.bytes[room] |= GOAL;
            goal_rooms.extend(link.is_none().then_some(room));
        }
    }
    let (mut queue, mut arrivals) = (Vec::new(), Vec::new());
    for (room, _) in rooms.at(task.open(), task.start_block()) {
        let byte = std::mem::replace(&mut rooms.bytes[room], START);
        arrivals.extend((byte & GOAL != 0).then_some(room));
        queue.extend(exits(byte).map(|way| room.wrapping_add_signed(steps[way]) << 2 | way));
    }
    if arrivals.is_empty()
        && let [first, waiting @ ..] = &explore(&mut rooms.bytes, steps, queue, watch)?[..]
    {
        arrivals.push(first >> 2);
        // A goal on a link is a step further than its room, so one that waits may yet be nearer.
        let is_goal = |entry: usize| goal_rooms.binary_search(&(entry >> 2)).is_ok();
        let rival = waiting.iter().copied().find(|&entry| is_goal(entry));
        if let Some(entry) = rival.filter(|_| !is_goal(*first)) {
            rooms.bytes[entry >> 2] = entry as u8 & WAY_IN;
            arrivals.push(entry >> 2);
        }
    }
    Ok(arrivals.into_iter().map(|room| route(task, &rooms, room)).min_by_key(Route::moves))
}

fn exits(byte: u8) -> impl Iterator<Item = usize> {
    ones(((byte & EXITS) >> EXITS_SHIFT).into())
}

fn successor_table(steps: [isize; 4]) -> [Successors; 64] {
    std::array::from_fn(|key| {
        let way_in = key & usize::from(WAY_IN);
        let mut successors = Successors::default();
        for way in exits(key as u8 & !(1 << EXITS_SHIFT << (way_in ^ 1))) {
            successors.offsets[successors.count] = 4 * steps[way] + way as isize - way_in as isize;
            successors.count += 1;
        }
        successors
    })
}

/// Returns the queue from the first goal room on, or nothing if none is reached.
fn explore(
    bytes: &mut [u8],
    steps: [isize; 4],
    mut queue: Vec<usize>,
    watch: &mut Watch<'_>,
) -> Result<Vec<usize>, Stopped> {
    let table = successor_table(steps);
    let (mut head, mut tail) = (0, queue.len());
    let spare = BATCH.min(bytes.len()) + 4 * GROUP;
    while head < tail {
        queue.copy_within(head..tail, 0);
        (head, tail) = (0, tail - head);
        queue.resize(queue.len().max(4 * tail + spare), 0);
        let queue = queue.as_mut_slice();
        if tail == 1 {
            watch.tick(run_alone(bytes, &table, &mut queue[0]))?;
        }
        while head < tail && tail + 3 * GROUP <= queue.len() {
            // A short group is filled up with room 0, which is a wall.
            let waiting = tail - head;
            let (mut group, mut goals) = ([(0, 0); GROUP], 0);
            for (place, &entry) in queue[head..head + GROUP].iter().enumerate() {
                let entry = select_unpredictable(place < waiting, entry, 0);
                let (room, way_in) = (entry >> 2, entry as u8 & WAY_IN);
                let byte = bytes[room];
                bytes[room] = select_unpredictable(byte & EXITS != 0, way_in, byte);
                goals |= usize::from(byte & GOAL) << place;
                group[place] = (entry, usize::from(byte & EXITS | way_in));
            }

            let mut appended = [([0; 3], 0); GROUP];
            for (appended, (entry, key)) in appended.iter_mut().zip(group) {
                let Successors { offsets: [a, b, c], count } = table[key];
                let add = |offset| entry.wrapping_add_signed(offset);
                *appended = ([add(a), add(b), add(c)], count);
            }
            for (entries, count) in appended {
                *queue[tail..].first_chunk_mut().expect("space for the whole group") = entries;
                tail += count;
            }
            if goals != 0 {
                watch.tick(head)?;
                let place = (goals / usize::from(GOAL)).trailing_zeros() as usize;
                return Ok(queue[head + place..tail].to_vec());
            }
            head += waiting.min(GROUP);
        }
        watch.tick(head)?;
    }
    Ok(Vec::new())
}

/// Follows a lone corridor, and returns its length. With one room in the queue, each step would
/// wait for the one before; a branch that expects the corridor to go on as it did need not.
fn run_alone(bytes: &mut [u8], table: &[Successors; 64], entry: &mut usize) -> usize {
    let mut length = 0;
    loop {
        let (byte, way_in) = (bytes[*entry >> 2], *entry as u8 & WAY_IN);
        let Successors { offsets: [offset, ..], count } = table[usize::from(byte & EXITS | way_in)];
        if count != 1 || byte & GOAL != 0 || length >= 64 * BATCH {
            return length;
        }
        while bytes[*entry >> 2] == byte && *entry as u8 & WAY_IN == way_in {
            bytes[*entry >> 2] = way_in;
            *entry = entry.wrapping_add_signed(offset);
            length += 1;
        }
    }
}

/// Follows the ways in from a goal room back to the start.
fn route(task: Task<'_>, rooms: &Rooms, mut room: usize) -> Route {
    let link = |block, room| rooms.at(task.open(), block).find(|&(it, _)| it == room);
    let (goal, last_step) = task
        .goal_blocks()
        .filter_map(|goal| Some((goal, link(goal, room)?.1)))
        .min_by_key(|(_, step)| step.is_some())
        .expect("the room was marked for one of the goals");

    let steps = rooms.steps();
    let mut backward = Vec::new();
    while rooms.bytes[room] != START {
        let way = usize::from(rooms.bytes[room] & WAY_IN);
        backward.push(Direction::ORTHOGONAL[way]);
        room = room.wrapping_add_signed(-steps[way]);
    }

    let first_step = link(task.start_block(), room).and_then(|(_, step)| step);
    backward.reverse();
    let mut ways = match rooms.pitch() {
        1 => backward,
        _ => Vec::from_iter(backward.into_iter().map(|way| [way; 2])).into_flattened(),
    };
    ways.splice(..0, first_step);
    ways.extend(last_step.map(Direction::opposite));
    task.walked(ways, goal)
}
