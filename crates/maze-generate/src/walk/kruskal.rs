//! Kruskal's method: take the walls in random order, and open each one that stands between rooms
//! that are not yet connected.

use maze_core::Direction::{Down, Right};

use super::{rooms::Rooms, sets::Sets};
use crate::{GenerateError, random::Random};

pub(super) fn carve(rooms: &mut Rooms, random: &mut Random) -> Result<(), GenerateError> {
    let mut walls: Vec<_> = (0..rooms.count() as u32)
        .flat_map(|room| [(room, Down), (room, Right)])
        .filter(|&(room, side)| rooms.has_neighbour(room as usize, side))
        .collect();
    let mut connected = Sets::new(rooms.count());
    while let Some((room, side)) = random.take(&mut walls) {
        let room = room as usize;
        if connected.join(room, rooms.beyond(room, side)) {
            rooms.open(room, side)?;
        }
    }
    Ok(())
}
