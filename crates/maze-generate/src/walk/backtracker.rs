//! The recursive backtracker: walk into rooms that are still closed for as long as there is one,
//! then back up to the last room that has another.
//!
//! The way back is kept in a list, since real recursion would overflow on a large maze.

use super::rooms::Rooms;
use crate::{GenerateError, random::Random};

pub(super) fn carve(rooms: &mut Rooms, random: &mut Random) -> Result<(), GenerateError> {
    let mut room = rooms.any(random);
    let mut way_back = Vec::new();
    loop {
        if let Some(side) = rooms.any_wall(room, random, |next| rooms.passages(next) == 0) {
            room = rooms.open(room, side)?;
            way_back.push(side.opposite());
        } else if let Some(side) = way_back.pop() {
            room = rooms.beyond(room, side);
        } else {
            return Ok(());
        }
    }
}
