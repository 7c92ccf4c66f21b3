//! A micromouse `.num` file: a line `x y N E S W` for each room, with y counting upwards from 0.

use super::list::{self, Room};
use crate::{
    Position, ReadError, ReadOptions,
    read::{ends::MICROMOUSE, lines, raw::RawMaze},
};

pub(super) fn read(text: &str, options: &ReadOptions) -> Option<Result<RawMaze, ReadError>> {
    let lines = || lines::split(text).filter(|(_, line)| !line.trim().is_empty());
    // No matrix of six columns begins by counting.
    let places =
        Vec::from_iter(lines().take(5).map_while(|(_, line)| Some(list::parse_line(line, 0)?.0)));
    let counts = |places: &[[usize; 2]]| {
        matches!(places, [[0, 0], [0, 1], [0, 2], ..] | [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0]])
    };
    let transposed = Vec::from_iter(places.iter().map(|&[x, y]| [y, x]));
    (counts(&places) || counts(&transposed)).then(|| read_lines(lines(), text, options))
}

fn read_lines<'t>(
    lines: impl Iterator<Item = (usize, &'t str)>,
    text: &str,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    let mut rooms = Vec::new();
    for (offset, line) in lines {
        let ([x, y], [north, east, south, west]) = list::parse_line(line, 0).ok_or_else(|| {
            ReadError::malformed("this line is no room of a micromouse file")
                .advise("a room is x, y, and 0 or 1 for each of north, east, south and west")
                .at(text, offset)
        })?;
        ReadError::check_size(x.saturating_add(1), y.saturating_add(1))?;
        let sides = [north, south, west, east];
        rooms.push(Room { at: Position::new(x, y), sides, offset: Some(offset) });
    }
    let top = rooms.iter().map(|room| room.at.y()).max().unwrap_or(0);
    rooms.iter_mut().for_each(|room| room.at = Position::new(room.at.x(), top - room.at.y()));
    let raw = list::into_raw(rooms, Some(true), text, options)?;
    Ok(RawMaze { custom: Some(MICROMOUSE), ..raw })
}
