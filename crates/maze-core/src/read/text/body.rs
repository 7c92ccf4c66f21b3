//! Finds the maze between its titles, sizes and remarks.

use std::ops::Range;

use super::{
    look::{LineKind, Look},
    outside,
    table::Table,
};
use crate::read::alphabet::Alphabet;

/// The lines from the first row to the last, so that a remark between rows becomes an error.
pub(super) fn find(
    table: &Table<'_>,
    looks: &[Look],
    alphabet: &Alphabet,
    size: [usize; 2],
) -> Option<Range<usize>> {
    let mut kinds =
        Vec::from_iter((0..looks.len()).map(|y| looks[y].kind(table, y, alphabet, size)));
    let may_have_blank_rows = alphabet.space_is_floor() && !alphabet.is_thin();
    if may_have_blank_rows {
        outside::skip_remarks(table, alphabet, &mut kinds, size[0]);
    }
    // With no certain row, as in `S F`, those of the right width must do.
    let certain = if kinds.contains(&LineKind::Row) { LineKind::Row } else { LineKind::Doubtful };
    let is_row = |&y: &usize| {
        kinds[y] == certain && (certain == LineKind::Row || looks[y].length == size[0])
    };
    let (first, last) = ((0..kinds.len()).find(is_row)?, (0..kinds.len()).rfind(is_row)?);
    let touches = |&y: &usize| {
        kinds[y] == LineKind::Doubtful || kinds[y] == LineKind::Blank && may_have_blank_rows
    };
    let is_filled = |&y: &usize| kinds[y] != LineKind::Blank;
    let top = (0..first).rev().take_while(touches).filter(is_filled).last().unwrap_or(first);
    let bottom =
        (last + 1..kinds.len()).take_while(touches).filter(is_filled).last().unwrap_or(last);
    Some(top..bottom + 1)
}
