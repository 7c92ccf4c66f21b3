//! Prim's method: the maze spreads from one room. Each step takes any room on its fringe, and
//! joins it to a neighbour that is in the maze already.

use maze_core::Direction;

use super::rooms::Rooms;
use crate::{GenerateError, random::Random};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Apart,
    Fringe,
    Joined,
}

pub(super) fn carve(rooms: &mut Rooms, random: &mut Random) -> Result<(), GenerateError> {
    let mut places = vec![Place::Apart; rooms.count()];
    let mut fringe = vec![rooms.any(random)];
    while let Some(room) = random.take(&mut fringe) {
        // Only the first room has no neighbour that is joined.
        if let Some(side) = rooms.any_wall(room, random, |next| places[next] == Place::Joined) {
            rooms.open(room, side)?;
        }
        places[room] = Place::Joined;
        for side in Direction::ORTHOGONAL {
            let next = rooms.beyond(room, side);
            if rooms.has_neighbour(room, side) && places[next] == Place::Apart {
                places[next] = Place::Fringe;
                fringe.push(next);
            }
        }
    }
    Ok(())
}
