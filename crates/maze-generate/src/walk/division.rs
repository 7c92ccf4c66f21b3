//! Recursive division: split the area by a wall with one door in it, and do the same to both
//! halves, until each part is a single room.
//!
//! Every wall stands to begin with, so a split only has to open its door.

use std::ops::Range;

use maze_core::Direction::{Down, Right};

use super::rooms::Rooms;
use crate::{GenerateError, random::Random};

pub(super) fn carve(rooms: &mut Rooms, random: &mut Random) -> Result<(), GenerateError> {
    let mut areas = vec![(0..rooms.width, 0..rooms.height)];
    while let Some((columns, rows)) = areas.pop() {
        let (width, height) = (columns.len(), rows.len());
        if width * height == 1 {
            continue;
        }
        // Cutting across the longer side keeps the parts from turning into long strips.
        if width > height || width == height && random.one_in(2) {
            let (left, right) = split(columns, random);
            rooms.open(rooms.at(left.end - 1, rows.start + random.below(height)), Right)?;
            areas.extend([(left, rows.clone()), (right, rows)]);
        } else {
            let (upper, lower) = split(rows, random);
            rooms.open(rooms.at(columns.start + random.below(width), upper.end - 1), Down)?;
            areas.extend([(columns.clone(), upper), (columns, lower)]);
        }
    }
    Ok(())
}

fn split(range: Range<usize>, random: &mut Random) -> (Range<usize>, Range<usize>) {
    let cut = range.start + 1 + random.below(range.len() - 1);
    (range.start..cut, cut..range.end)
}
