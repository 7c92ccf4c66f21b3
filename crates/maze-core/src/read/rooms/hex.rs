//! The files of the exercise A-Maze-ing: a hex digit for each room, whose bits are its walls. The
//! way in and the way out follow as `x,y` from 0, and then perhaps a route.
//!
//! ```text
//!   D3       north 1, east 2, south 4, west 8
//!   D6
//!
//!   0,0
//!   0,1
//!   ESW
//! ```

use super::list::{self, MOST_TITLE_LINES, Room};
use crate::{
    Position, ReadError, ReadOptions,
    read::{lines, raw::RawMaze},
};

/// A line and its offset.
type Line<'t> = (usize, &'t str);

pub(super) fn read(text: &str, options: &ReadOptions) -> Option<Result<RawMaze, ReadError>> {
    // A walled corner that is not sealed. No other family has one at both ends.
    let is_corner = |digit: char, corners: &str| corners.contains(digit.to_ascii_uppercase());
    let is_row = |(_, line): &&Line| line.bytes().all(|it| it.is_ascii_hexdigit());
    let lines = lines::split(text).map(|(offset, line)| (offset, line.trim_end()));
    let lines = lines.filter(|(_, line)| !line.is_empty());
    let is_first = |line: Line| is_row(&&line) && line.1.starts_with(|it| is_corner(it, "9BD"));
    let titles = lines.clone().take(MOST_TITLE_LINES).position(is_first)?;
    let lines = Vec::from_iter(lines.skip(titles));
    let (rows, [start, goal, rest @ ..]) = lines.split_at(lines.iter().take_while(is_row).count())
    else {
        return None;
    };
    let ends = [position(start.1)?, position(goal.1)?];
    let is_one = rest.len() <= 1 && rows.last()?.1.ends_with(|it| is_corner(it, "67E"));
    is_one.then(|| read_rows(rows, ends, text, options).map(|it| list::below(titles, it)))
}

fn position(line: &str) -> Option<Position> {
    let (x, y) = line.split_once(',')?;
    Some(Position::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}

fn read_rows(
    rows: &[Line],
    [start, goal]: [Position; 2],
    text: &str,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    let mut rooms = Vec::new();
    for (y, &(offset, row)) in rows.iter().enumerate() {
        for (x, walls) in row.chars().filter_map(|it| it.to_digit(16)).enumerate() {
            let sides = [1, 4, 8, 2].map(|bit| walls & bit != 0);
            rooms.push(Room { at: Position::new(x, y), sides, offset: Some(offset + x) });
        }
    }
    let mut raw = list::into_raw(rooms, Some(true), text, options)?;
    (raw.start, raw.goals) = (Some(start), Some(vec![goal]));
    Ok(raw)
}
