//! The CSV of the Python package pyamaze: a header, then `"(row, column)",E,W,N,S` for each room.
//! Rows and columns count from 1, and 1 is a gap. The header may have another order.

use super::list::{self, MOST_TITLE_LINES, Room, words};
use crate::{
    Position, ReadError, ReadOptions,
    read::{Endpoint, ends::Custom, lines, raw::RawMaze},
};

/// The file holds no endpoints. These are the ones that pyamaze takes unless it is told others.
const CUSTOM: Custom =
    Custom { whose: "as usual in pyamaze", start: Endpoint::BottomRight, goal: Endpoint::TopLeft };

pub(super) fn read(text: &str, options: &ReadOptions) -> Option<Result<RawMaze, ReadError>> {
    let mut lines = lines::split(text).filter(|(_, line)| words(line).next().is_some());
    let mut first_lines = lines.by_ref().take(MOST_TITLE_LINES).enumerate();
    let (titles, columns) =
        first_lines.find_map(|(index, (_, line))| Some((index, header(line)?)))?;
    let raw = read_rooms(lines, columns, text, options);
    Some(raw.map(|raw| RawMaze { custom: Some(CUSTOM), ..list::below(titles, raw) }))
}

/// The columns of the cell, and of its north, south, west and east.
fn header(line: &str) -> Option<[usize; 5]> {
    let names = Vec::from_iter(words(line).take(6));
    let column = |name: &str| names.iter().position(|it| it.eq_ignore_ascii_case(name));
    (names.len() == 5).then_some([
        column("cell")?,
        column("n")?,
        column("s")?,
        column("w")?,
        column("e")?,
    ])
}

fn read_rooms<'t>(
    lines: impl Iterator<Item = (usize, &'t str)>,
    [cell, sides @ ..]: [usize; 5],
    text: &str,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    let mut rooms = Vec::new();
    for (offset, line) in lines {
        let Some(([row, column], values)) =
            list::parse_line(line, cell).filter(|(place, _)| !place.contains(&0))
        else {
            return Err(ReadError::malformed("this line is no room of a pyamaze file")
                .advise("a room is \"(row, column)\" from 1, and 0 or 1 for each of E, W, N and S")
                .at(text, offset));
        };
        ReadError::check_size(column, row)?;
        let (at, sides) = (
            Position::new(column - 1, row - 1),
            sides.map(|it| values[it - usize::from(it > cell)]),
        );
        rooms.push(Room { at, sides, offset: Some(offset) });
    }
    list::into_raw(rooms, Some(false), text, options)
}
