//! Wilson's method: from a room not yet joined, walk at random until the maze is met. Erase the
//! walk's loops, and add what is left. Every perfect maze is equally likely.
//!
//! Each room remembers only the side by which the walk last left it, which erases the loops:
//!
//! ```text
//!   a → b → c          the walk a b c e d b f leaves b last for f,
//!       ↑   ↓          so the passage is a b f
//!       d ← e
//! ```

use maze_core::Direction;

use super::rooms::Rooms;
use crate::{GenerateError, random::Random};

/// A walk can be long, so the caller is asked now and then whether to go on.
const MOVES_BETWEEN_REPORTS: u64 = 1 << 16;

pub(super) fn carve(rooms: &mut Rooms, random: &mut Random) -> Result<(), GenerateError> {
    let mut is_joined = vec![false; rooms.count()];
    // Any first room is as fair as any other, and walks find the middle soonest.
    is_joined[rooms.nearest_middle(|_| true)] = true;
    let mut last_exit = vec![Direction::Up; rooms.count()];
    let mut moves = 0u64;
    for origin in 0..rooms.count() {
        if !rooms.is_inside(origin) {
            continue;
        }
        let mut room = origin;
        while !is_joined[room] {
            let side = random.pick(&Direction::ORTHOGONAL);
            if rooms.has_neighbour(room, side) {
                last_exit[room] = side;
                room = rooms.beyond(room, side);
            }
            moves += 1;
            if moves.is_multiple_of(MOVES_BETWEEN_REPORTS) {
                rooms.meter.report()?;
            }
        }
        room = origin;
        while !is_joined[room] {
            is_joined[room] = true;
            room = rooms.open(room, last_exit[room])?;
        }
    }
    Ok(())
}
