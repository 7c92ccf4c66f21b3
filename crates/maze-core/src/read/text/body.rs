//! Finds the maze between its titles, sizes and remarks.

use std::ops::Range;

use super::{
    look::{self, LineKind, Look},
    margins, outside,
    rows::{Row, Table, is_uniform},
    unknown,
};
use crate::{
    Advice, ReadError,
    read::{alphabet::Alphabet, error::shortened, numbers::commonest},
};

/// Keeps everything from the first row to the last, so that a remark between rows is an error.
/// Says whether anything else was there.
pub(super) fn drop_remarks(table: &mut Table<'_>, alphabet: &Alphabet) -> Result<bool, ReadError> {
    let rows = &table.rows;
    let looks: Vec<_> = rows.iter().map(|row| Look::of(&row.cells, alphabet)).collect();
    let lengths = || looks.iter().filter(|look| look.is_mostly_known()).map(|look| look.length);
    let width = commonest(lengths()).unwrap_or(0);
    let is_full = |(row, look): &(&Row<'_>, &Look)| {
        row.flaw.is_none() && look.is_mostly_known() && look.length == width
    };
    let size = [width, rows.iter().zip(&looks).filter(is_full).count()];
    let mut kinds: Vec<_> =
        rows.iter().zip(&looks).map(|(row, look)| look.judge(row, alphabet, size)).collect();
    if alphabet.space_is_floor() && width >= 3 {
        skip_bare_comments(rows, &looks, &mut kinds);
    }
    skip_decorations(rows, &looks, &mut kinds, width, alphabet);
    let may_have_blank_rows = alphabet.space_is_floor() && !alphabet.is_thin();
    if may_have_blank_rows {
        outside::skip_remarks(table, alphabet, &mut kinds, width);
    }
    let is_row = |kind: &LineKind| *kind == LineKind::Row;
    let (Some(first), Some(last)) = (kinds.iter().position(is_row), kinds.iter().rposition(is_row))
    else {
        return Err(unknown::error(table));
    };
    // Digits right beside the maze are a short row, unless they are a position.
    let is_short_row = |y: usize, edge: usize| {
        kinds.get(y) == Some(&LineKind::Digits) && !is_position(table, y, edge, width)
    };
    let begin = first - usize::from(is_short_row(first.wrapping_sub(1), first));
    let end = last + 1 + usize::from(is_short_row(last + 1, last));
    let mut body = begin..end;
    if may_have_blank_rows {
        body = with_rows_of_floor(rows, body, &mut kinds, alphabet);
    }
    let notes = [0..body.start, body.end..rows.len()]
        .map(|ys| skipped(table, ys.filter(|&y| kinds[y] != LineKind::Blank).map(|y| &rows[y]), 0));
    let has_remarks = notes.iter().any(Option::is_some);
    table.notes.extend(notes.into_iter().flatten());
    table.rows.truncate(body.end);
    table.rows.drain(..body.start);
    Ok(has_remarks)
}

/// Whether the digits of line `y`, which is next to row `edge`, are a position and no short row.
fn is_position(table: &Table<'_>, y: usize, edge: usize, width: usize) -> bool {
    let rows = &table.rows;
    let numbers = |y: usize| look::few_numbers(rows.get(y)?.source);
    let is_one_of_several = numbers((2 * y).wrapping_sub(edge)).is_some();
    // A file is cut off at its end and within a line, and hardly just after a whole wall.
    let is_whole = y < edge
        || is_uniform(rows[edge].cells.trim())
        || width >= 8 && rows[y].at + rows[y].source.len() < table.text.len();
    numbers(y).is_some_and(|it| it.len() == 2) && (is_one_of_several || width >= 5 && is_whole)
}

/// Adds rows such as `"   "` and `,,` at either end of the body. Beside a visible floor they are a
/// spreadsheet's blank lines, and around a closed maze they are remarks.
fn with_rows_of_floor(
    rows: &[Row<'_>],
    body: Range<usize>,
    kinds: &mut [LineKind],
    alphabet: &Alphabet,
) -> Range<usize> {
    let is_floor = |row: &&Row<'_>| row.is_delimited && row.is_blank();
    let above = body.start - rows[..body.start].iter().rev().take_while(is_floor).count();
    let below = body.end + rows[body.end..].iter().take_while(is_floor).count();
    if body == (above..below) || !margins::has_blank_floor(&rows[body.clone()], alphabet) {
        return body;
    }
    if !outside::is_closed(&rows[body.clone()], alphabet) {
        return above..below;
    }
    (above..body.start).chain(body.end..below).for_each(|y| kinds[y] = LineKind::Remark);
    body
}

/// A `#` beside `# Week 3` is part of the comment.
fn skip_bare_comments(rows: &[Row<'_>], looks: &[Look], kinds: &mut [LineKind]) {
    for y in (0..rows.len()).filter(|&y| looks[y].length == 1 && looks[y].bulk == 1) {
        let is_comment = |other: usize| {
            kinds.get(other) == Some(&LineKind::Remark)
                && rows[other].cells.trim().starts_with(rows[y].cells.trim())
        };
        if is_comment(y.wrapping_sub(1)) || is_comment(y + 1) {
            kinds[y] = LineKind::Remark;
        }
    }
}

/// A paragraph apart from the maze may have walls around a title, or a few dots.
fn skip_decorations(
    rows: &[Row<'_>],
    looks: &[Look],
    kinds: &mut [LineKind],
    width: usize,
    alphabet: &Alphabet,
) {
    let mut end = 0;
    for paragraph in kinds.split_inclusive_mut(|kind| *kind == LineKind::Blank) {
        let ys = end..end + paragraph.len();
        end = ys.end;
        let is_decoration = |y: usize| {
            looks[y].length != width
                && (is_uniform(rows[y].cells.trim()) || 2 * looks[y].length < width)
        };
        // Where a space is floor, rows may be short and have blank rows between them.
        let may_be_rows = alphabet.space_is_floor() && !paragraph.contains(&LineKind::Remark);
        if !may_be_rows
            && ys.zip(&*paragraph).all(|(y, kind)| *kind != LineKind::Row || is_decoration(y))
        {
            paragraph
                .iter_mut()
                .filter(|it| **it == LineKind::Row)
                .for_each(|it| *it = LineKind::Remark);
        }
    }
}

/// The note on lines that are blank or remarks. `earlier` lines come before the table's text.
pub(super) fn skipped<'r>(
    table: &Table<'_>,
    mut remarks: impl DoubleEndedIterator<Item = &'r Row<'r>>,
    earlier: usize,
) -> Option<Advice> {
    let (first, last) = (remarks.next()?, remarks.next_back());
    let [from, to] = [first, last.unwrap_or(first)].map(|row| earlier + table.line_of(row));
    let lines = if from == to { format!("line {from}") } else { format!("lines {from} to {to}") };
    let (text, more) = (shortened(first.source.trim(), 32), last.map_or("", |_| " and more"));
    Some(format!("skipped {lines} as no part of the maze: {text:?}{more}").into())
}
