//! Kruskal's method: take the walls in random order, and open each one that stands between rooms
//! that are not yet connected.

use maze_core::Direction::{Down, Right};

use super::{rooms::Rooms, sets::Sets};
use crate::{GenerateError, random::Random};

pub(super) fn carve(rooms: &mut Rooms, random: &mut Random) -> Result<(), GenerateError> {
    let mut walls = Vec::with_capacity(2 * rooms.count());
    for room in 0..rooms.count() {
        let sides = [Down, Right].into_iter().filter(|&side| rooms.has_neighbour(room, side));
        walls.extend(sides.map(|side| (room as u32, side)));
        rooms.meter.poll(room)?;
    }
    let mut connected = Sets::new(rooms.count());
    while let Some((room, side)) = random.take(&mut walls) {
        rooms.meter.poll(walls.len())?;
        let room = room as usize;
        if connected.join(room, rooms.beyond(room, side)) {
            rooms.open(room, side)?;
        }
    }
    Ok(())
}
