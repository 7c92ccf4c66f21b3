//! A table with a number for each room, which is the sum of a bit for each side.

use super::list::{self, Room};
use crate::{Placement, Position, ReadError, ReadOptions, RoomBits, read::raw::RawMaze};

pub(super) fn read(
    text: &str,
    bits: RoomBits,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    // Such a table is written just as one of costs is.
    let table = Placement::find(text, &ReadOptions::default().costs(true))?;
    let ([width, height], mut rooms) = (table.size(), Vec::new());
    for at in (0..height).flat_map(|y| (0..width).map(move |x| Position::new(x, y))) {
        let bytes = table.cell(at);
        let number = text[bytes.clone()].trim_end_matches(".0").parse().ok();
        let sides = number.and_then(|it| bits.sides(it)).ok_or_else(|| {
            ReadError::malformed(format!("this is no sum of the bits {bits}")).at(text, bytes.start)
        })?;
        rooms.push(Room { at, sides, offset: Some(bytes.start) });
    }
    let mut raw = list::into_raw(rooms, None, text, options)?;
    if [&text[..table.rows().start], &text[table.rows().end..]]
        .concat()
        .contains(char::is_alphanumeric)
    {
        raw.notes.push("what stands around the table is skipped".into());
    }
    Ok(raw)
}
