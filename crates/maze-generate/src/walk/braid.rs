//! Braiding: a dead end gets a second passage, which makes a loop.

use super::rooms::Rooms;
use crate::{GenerateError, random::Random};

/// Removes this share of the dead ends, rounded up. The tip of a shape does not count, if it has
/// no wall that could be opened.
pub(super) fn remove_dead_ends(
    rooms: &mut Rooms,
    percent: u8,
    random: &mut Random,
) -> Result<(), GenerateError> {
    let is_dead_end = |&room: &usize| rooms.passages(room) == 1 && rooms.neighbours(room) > 1;
    let mut dead_ends: Vec<_> = (0..rooms.count()).filter(is_dead_end).collect();
    let mut owed = (dead_ends.len() as u64 * u64::from(percent)).div_ceil(100);
    while owed > 0
        && let Some(room) = random.take(&mut dead_ends)
    {
        if rooms.passages(room) > 1 {
            continue;
        }
        // A wall between two dead ends removes both, which is best unless only one is owed.
        let suits = |next| (rooms.passages(next) == 1) == (owed > 1);
        let side = rooms.any_wall(room, random, suits);
        let side = side.or_else(|| rooms.any_wall(room, random, |_| true));
        let other = rooms.open(room, side.expect("it has a second neighbour"))?;
        owed = owed.saturating_sub(1 + u64::from(rooms.passages(other) == 2));
    }
    Ok(())
}
