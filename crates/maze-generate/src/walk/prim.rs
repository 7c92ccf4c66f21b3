//! Prim's method: the maze spreads from one room. Each step takes any room on its fringe, and
//! joins it to a neighbour that is in the maze already.

use maze_core::Direction;

use super::rooms::Rooms;
use crate::{GenerateError, random::Random};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Outside,
    Fringe,
    Inside,
}

pub(super) fn carve(rooms: &mut Rooms, random: &mut Random) -> Result<(), GenerateError> {
    let mut places = vec![Place::Outside; rooms.count()];
    let mut fringe = vec![random.below(rooms.count())];
    while let Some(room) = random.take(&mut fringe) {
        // Only the first room has no neighbour inside.
        if let Some(side) = rooms.any_wall(room, random, |next| places[next] == Place::Inside) {
            rooms.open(room, side)?;
        }
        places[room] = Place::Inside;
        for side in Direction::ORTHOGONAL {
            let next = rooms.beyond(room, side);
            if rooms.has_neighbour(room, side) && places[next] == Place::Outside {
                places[next] = Place::Fringe;
                fringe.push(next);
            }
        }
    }
    Ok(())
}
