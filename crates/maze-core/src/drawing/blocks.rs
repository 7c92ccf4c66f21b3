//! One character a cell.

use std::{fmt, str};

use super::marks::Marks;
use crate::{
    Symbols,
    bitmap::{Bitmap, spread},
};

/// How much text is gathered for one write.
const CHUNK: usize = 1 << 16;

/// For each byte, a word whose bytes are its bits.
const SPREAD: [u64; 256] = spread(1);

pub(super) fn draw(
    open: &Bitmap,
    symbols: Symbols,
    marks: &Marks<'_>,
    out: &mut impl fmt::Write,
) -> fmt::Result {
    let (wall, floor) = (symbols.wall(), symbols.floor());
    let mut text = Vec::new();
    for y in 0..open.height() {
        let marks = marks.of_row(y);
        if wall.is_ascii() && floor.is_ascii() && marks.iter().all(|(_, mark)| mark.is_ascii()) {
            let row = push_ascii_row(&mut text, open, y, wall as u8, floor as u8);
            marks.iter().for_each(|&(x, mark)| row[x] = mark as u8);
        } else {
            let symbol = |x| if open.get(x, y) { floor } else { wall };
            let mut row: Vec<char> = (0..open.width()).map(symbol).collect();
            marks.iter().for_each(|&(x, mark)| row[x] = mark);
            text.extend_from_slice(String::from_iter(row).as_bytes());
        }
        text.push(b'\n');
        if text.len() >= CHUNK || y + 1 == open.height() {
            out.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)?;
            text.clear();
        }
    }
    Ok(())
}

/// Writes eight cells at a time, and returns the row.
fn push_ascii_row<'t>(
    text: &'t mut Vec<u8>,
    open: &Bitmap,
    y: usize,
    wall: u8,
    floor: u8,
) -> &'t mut [u8] {
    let (walls, difference) = (u64::from_le_bytes([wall; 8]), u64::from(wall ^ floor));
    let eight_cells = |bits: u8| (walls ^ (SPREAD[usize::from(bits)] * difference)).to_le_bytes();
    let begin = text.len();
    for word in open.row(y) {
        text.extend_from_slice(word.to_le_bytes().map(eight_cells).as_flattened());
    }
    text.truncate(begin + open.width());
    &mut text[begin..]
}
