//! The CSV of the Python package pyamaze: a header, then `"(row, column)",E,W,N,S` for each room.
//! Rows and columns count from 1, and 1 is a gap.

use super::list::{self, Room};
use crate::{
    Position, ReadError, ReadOptions,
    read::{Endpoint, ends::Custom, lines, raw::RawMaze},
};

const SEPARATORS: &[char] = &[',', ';', '"', '(', ')'];
/// The file holds no endpoints. These are the ones that pyamaze takes unless it is told others.
const CUSTOM: Custom =
    Custom { whose: "as usual in pyamaze", start: Endpoint::BottomRight, goal: Endpoint::TopLeft };
/// How far down the header is looked for.
const MOST_TITLE_LINES: usize = 8;

pub(super) fn read(text: &str, options: &ReadOptions) -> Option<Result<RawMaze, ReadError>> {
    let mut lines = lines::split(text).filter(|(_, line)| words(line).next().is_some());
    let titles = lines.by_ref().take(MOST_TITLE_LINES).position(|(_, line)| {
        words(line).map(str::to_ascii_lowercase).eq(["cell", "e", "w", "n", "s"])
    })?;
    Some(read_rooms(lines, text, options).map(|mut raw| {
        if titles > 0 {
            raw.notes.push("what stands above the header is skipped".into());
        }
        RawMaze { custom: Some(CUSTOM), ..raw }
    }))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| it.is_whitespace() || SEPARATORS.contains(&it))
        .filter(|word| !word.is_empty())
}

fn read_rooms<'t>(
    lines: impl Iterator<Item = (usize, &'t str)>,
    text: &str,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    let mut rooms = Vec::new();
    for (offset, line) in lines {
        let Some(([row, column], [east, west, north, south])) =
            list::parse_line(line, SEPARATORS).filter(|(place, _)| !place.contains(&0))
        else {
            return Err(ReadError::malformed("this line is no room of a pyamaze file")
                .advise("a room is \"(row, column)\" from 1, and 0 or 1 for each of E, W, N and S")
                .at(text, offset));
        };
        ReadError::check_size(column, row)?;
        let (at, sides) = (Position::new(column - 1, row - 1), [north, south, west, east]);
        rooms.push(Room { at, sides, offset: Some(offset) });
    }
    list::into_raw(rooms, Some(false), text, options)
}
