//! JSON with an object for each room, which names its four sides.
//!
//! The rooms stand in rows, or say where they are. Other keys are passed over.

use serde_json::Value;

use super::list::{self, Room};
use crate::{
    Position, ReadError, ReadOptions,
    read::{ends::check_open, lines, raw::RawMaze},
};

const SIDES: [[&str; 4]; 2] =
    [["north", "south", "west", "east"], ["top", "bottom", "left", "right"]];
const PLACES: [[&str; 2]; 3] = [["col", "row"], ["column", "row"], ["x", "y"]];

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<RawMaze, ReadError> {
    let file: Value = serde_json::from_str(text).map_err(|error| invalid(&error, text))?;
    let rows = match lists_of_rooms(&file)[..] {
        [only] => only,
        [] => return Err(not_rooms("this JSON has no list of rooms")),
        _ => return Err(ReadError::malformed("this JSON has more than one list of rooms")),
    };
    let mut rooms = rooms(rows)?;
    // Some count from 1.
    let first = rooms.iter().map(|room| room.at.x().min(room.at.y())).min().unwrap_or(0).min(1);
    let from_zero =
        |at: Position| Some(Position::new(at.x().checked_sub(first)?, at.y().checked_sub(first)?));
    rooms.iter_mut().for_each(|room| room.at = from_zero(room.at).unwrap_or(room.at));
    let mut raw = list::into_raw(rooms, None, text, options)?;
    let end = |names: &[&str]| {
        let at = names.iter().find_map(|name| from_zero(place(field(&file, name)?)?));
        let what = format!("the {}", names[0]);
        at.map(|at| check_open(&raw.grid, what, at, options.coords).map(|()| at)).transpose()
    };
    let start = if options.start.is_none() { end(&["start"])? } else { None };
    let goal = if options.goals.is_empty() { end(&["goal", "end", "finish"])? } else { None };
    (raw.start, raw.goals) = (start, goal.map(|goal| vec![goal]));
    Ok(raw)
}

/// The arrays that begin with a room, or with a row of rooms.
fn lists_of_rooms(value: &Value) -> Vec<&[Value]> {
    match value {
        Value::Array(items) if sides(&value[0]).or(sides(&value[0][0])).is_some() => vec![items],
        Value::Array(items) => items.iter().flat_map(lists_of_rooms).collect(),
        Value::Object(fields) => fields.values().flat_map(lists_of_rooms).collect(),
        _ => Vec::new(),
    }
}

fn rooms(rows: &[Value]) -> Result<Vec<Room>, ReadError> {
    let mut rooms = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let items = row.as_array().map_or(std::slice::from_ref(row), Vec::as_slice);
        for (x, room) in items.iter().enumerate() {
            let fault = |what| not_rooms(&format!("room {} of the list {what}", rooms.len() + 1));
            let sides = sides(room).ok_or_else(|| fault("does not tell its four sides"))?;
            let at = place(room).or(row.is_array().then(|| Position::new(x, y)));
            let at = at.ok_or_else(|| fault("stands in no row, and does not tell its place"))?;
            rooms.push(Room { at, sides, offset: None });
        }
    }
    Ok(rooms)
}

fn field<'v>(object: &'v Value, name: &str) -> Option<&'v Value> {
    object.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|it| it.1)
}

fn sides(room: &Value) -> Option<[bool; 4]> {
    let walls = field(room, "walls").filter(|it| it.is_object()).unwrap_or(room);
    let side = |name| match field(walls, name)? {
        Value::Bool(value) => Some(*value),
        other => other.as_u64().filter(|&it| it <= 1).map(|it| it == 1),
    };
    SIDES.into_iter().find_map(|[a, b, c, d]| Some([side(a)?, side(b)?, side(c)?, side(d)?]))
}

/// Only named numbers are a place: a bare pair may be in either order.
fn place(object: &Value) -> Option<Position> {
    let number = |name| u32::try_from(field(object, name)?.as_u64()?).ok().map(|it| it as usize);
    PLACES.into_iter().find_map(|[x, y]| Some(Position::new(number(x)?, number(y)?)))
}

fn not_rooms(message: &str) -> ReadError {
    ReadError::malformed(message).advise(
        "rooms stand in rows, and each has true or false for north, east, south and west, or for \
         top, right, bottom and left",
    )
}

fn invalid(error: &serde_json::Error, text: &str) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line").map_or(&*message, |(cause, _)| cause);
    let line = lines::split(text).nth(error.line().saturating_sub(1));
    let offset = line.map_or(0, |(begin, _)| begin) + error.column().saturating_sub(1);
    ReadError::malformed(format!("this is no valid JSON: {cause}")).at(text, offset)
}
