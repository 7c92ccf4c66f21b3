//! Eller's method: one row at a time, knowing only which of its rooms are connected through the
//! rows above.
//!
//! ```text
//!   | a   a | b | c   c |     join some neighbours of different sets,
//!   +   +---+   +---+   +     then lead every set down at least once.
//!   | a | d | b | e | c |     The last row joins all that are still apart.
//! ```

use maze_core::Direction::{Down, Right};

use super::{rooms::Rooms, sets::Sets};
use crate::{GenerateError, random::Random};

pub(super) fn carve(rooms: &mut Rooms, random: &mut Random) -> Result<(), GenerateError> {
    let mut columns = Sets::new(rooms.width);
    for y in 0..rooms.height {
        let is_last = y + 1 == rooms.height;
        for x in 0..rooms.width - 1 {
            if (is_last || random.one_in(2)) && columns.join(x, x + 1) {
                rooms.open(rooms.at(x, y), Right)?;
            }
        }
        if !is_last {
            columns = lead_down(rooms, y, columns, random)?;
        }
    }
    Ok(())
}

/// Opens walls below row `y`, and returns the sets of the next row.
fn lead_down(
    rooms: &mut Rooms,
    y: usize,
    mut columns: Sets,
    random: &mut Random,
) -> Result<Sets, GenerateError> {
    // For each set, one of its columns is drawn that is sure to lead down.
    let (mut sure, mut sizes) = (vec![0; rooms.width], vec![0; rooms.width]);
    for x in 0..rooms.width {
        let set = columns.root(x);
        sizes[set] += 1;
        if random.one_in(sizes[set]) {
            sure[set] = x;
        }
    }
    let mut below = Sets::new(rooms.width);
    for x in 0..rooms.width {
        let sure = sure[columns.root(x)];
        if x == sure || random.one_in(3) {
            rooms.open(rooms.at(x, y), Down)?;
            below.join(x, sure);
        }
    }
    Ok(below)
}
