//! A table with a number for each room, which is the sum of a bit for each side.

use super::list::{self, Room};
use crate::{
    Position, ReadError, ReadOptions, RoomBits,
    read::{lines, raw::RawMaze},
};

pub(super) fn read(
    text: &str,
    bits: RoomBits,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    let (mut rooms, mut width) = (Vec::new(), None);
    let rows = rows(text).map(|row| words(row).collect::<Vec<_>>()).filter(|it| !it.is_empty());
    for (y, row) in rows.enumerate() {
        let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        for (x, word) in row.iter().enumerate() {
            let sides = word.parse().ok().and_then(|it| bits.sides(it)).ok_or_else(|| {
                ReadError::malformed(format!("this is no sum of the bits {bits}"))
                    .at(text, offset(word))
            })?;
            rooms.push(Room { at: Position::new(x, y), sides, offset: Some(offset(word)) });
        }
        let (found, first) = (row.len(), *width.get_or_insert(row.len()));
        if found != first {
            let message = format!("this row has {found} rooms, and the first has {first}");
            return Err(ReadError::malformed(message).at(text, offset(row[0])));
        }
    }
    list::into_raw(rooms, None, text, options)
}

/// The innermost lists of source code, or else the lines.
fn rows(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    match text.contains(['[', '{']) {
        true => Box::new(text.split(['[', '{']).skip(1).filter_map(|it| {
            it.split_once([']', '}']).map(|(row, _)| row).or((!is_blank(it)).then_some(it))
        })),
        false => Box::new(lines::split(text).map(|(_, line)| line)),
    }
}

/// Whether there is no number in what stands before a nested list, such as the key `"maze":`.
fn is_blank(text: &str) -> bool {
    text.contains(':') || words(text).next().is_none()
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|it: char| it.is_whitespace() || ",;\"".contains(it)).filter(|it| !it.is_empty())
}
