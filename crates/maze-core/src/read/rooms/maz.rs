//! A binary micromouse `.maz` file: a byte for each room, column by column from the bottom left.

use super::list::{self, Room};
use crate::{
    Position, ReadError, ReadOptions,
    read::{ends::MICROMOUSE, raw::RawMaze},
};

/// The length of the smallest file, and all that [`begins`] looks at.
pub(in crate::read) const HEAD: usize = 16 * 16;
const NORTH: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const WEST: u8 = 8;

/// Whether these are rooms, with a wall along the first column. Empty lines would pass for that.
pub(in crate::read) fn begins(bytes: &[u8]) -> bool {
    bytes.get(..HEAD).is_some_and(|head| {
        head.iter().all(|&room| room < 16)
            && head[..16].iter().all(|room| room & WEST != 0)
            && !head.iter().all(u8::is_ascii_whitespace)
    })
}

pub(in crate::read) fn read(bytes: &[u8], options: &ReadOptions) -> Result<RawMaze, ReadError> {
    let side = bytes.len().isqrt();
    if side * side != bytes.len() || bytes.iter().any(|&room| room >= 16) {
        let message = format!("these {} bytes are no square of micromouse rooms", bytes.len());
        return Err(ReadError::malformed(message)
            .advise("a .maz file has one byte below 16 for each room, such as 256 for 16x16"));
    }
    let rooms = bytes.iter().enumerate().map(|(index, walls)| Room {
        at: Position::new(index / side, side - 1 - index % side),
        sides: [NORTH, SOUTH, WEST, EAST].map(|bit| walls & bit != 0),
        offset: None,
    });
    let raw = list::into_raw(rooms.collect(), Some(true), "", options)?;
    Ok(RawMaze { custom: Some(MICROMOUSE), ..raw })
}
