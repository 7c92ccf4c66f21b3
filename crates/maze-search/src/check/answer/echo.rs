//! The maze itself, printed above an answer. A row such as `S   E` must not be taken for moves.

use std::{iter, ops::Range};

/// How many lines of banner may come first.
const MOST_LINES_ABOVE: usize = 200;

/// The lines that show the drawing, plain or with a route on it. The range is empty if none do.
pub(super) fn find(lines: &[&str], drawing: &str, floor: char) -> Range<usize> {
    let rows: Vec<_> = drawing.lines().collect();
    let is_echo = |block: &[&str]| block.iter().zip(&rows).all(|(it, row)| shows(it, row, floor));
    let first = lines.windows(rows.len()).take(MOST_LINES_ABOVE).position(is_echo);
    first.map_or(0..0, |first| first..first + rows.len())
}

fn shows(line: &str, row: &str, floor: char) -> bool {
    let (line, row) = (line.trim_end(), row.trim_end());
    let is_mark = |it: char| "vSF".contains(it) || !(it.is_alphanumeric() || it.is_whitespace());
    let padded = |text| str::chars(text).chain(iter::repeat(' '));
    let length = || line.chars().count().max(row.chars().count());
    let is_alike = |(shown, own)| shown == own || own == floor && is_mark(shown);
    line == row || padded(line).zip(padded(row)).take(length()).all(is_alike)
}
