//! The blank space around and between the rows of a maze of blocks.

use super::rows::{Row, Table};
use crate::{
    ReadError, Tile,
    read::{alphabet::Alphabet, meaning::Meaning},
};

/// Takes the space off, and says whether a space is the floor, with which short rows are filled.
pub(super) fn trim(table: &mut Table<'_>, alphabet: &Alphabet) -> Result<bool, ReadError> {
    let is_padded = alphabet.space_is_floor() && has_blank_floor(&table.rows, alphabet);
    close_up(table, alphabet, is_padded)?;
    if !is_padded {
        table.rows.iter_mut().for_each(Row::trim);
        return Ok(false);
    }
    align_first_row(table, alphabet);
    strip_indent(table);
    let width =
        table.rows.iter().map(|row| row.cells.trim_end().chars().count()).max().unwrap_or(0);
    let mut short = table.rows.iter().filter(|row| row.cells.chars().count() < width);
    if let Some(first) = short.next() {
        let (line, others) = (table.line_of(first), short.count());
        let (more, are) = match others {
            0 => (String::new(), "is"),
            _ => (format!(" and {others} more"), "are"),
        };
        let note = format!(
            "line {line}{more} {are} shorter than the longest row, and {are} filled up with floor"
        );
        table.notes.push(note.into());
    }
    table.rows.iter_mut().for_each(|row| row.keep(0..row.cells.trim_end().len()));
    Ok(true)
}

/// A stray space among dots is no reason to accept rows of any length.
pub(super) fn has_blank_floor(rows: &[Row<'_>], alphabet: &Alphabet) -> bool {
    let symbols = rows.iter().flat_map(|row| row.cells.trim().chars());
    let (mut spaces, mut visible, mut has_tiles) = (0, 0, false);
    for symbol in symbols {
        match alphabet.meaning(symbol) {
            Some(Meaning::Floor) if symbol == ' ' => spaces += 1,
            Some(Meaning::Floor | Meaning::Tile(Tile::Cost(_))) => visible += 1,
            Some(Meaning::Tile(_)) => has_tiles = true,
            _ => {}
        }
    }
    spaces >= visible.max(usize::from(has_tiles))
}

/// Takes off the white space with which all rows begin.
pub(super) fn strip_indent(table: &mut Table<'_>) {
    let indents =
        table.rows.iter().filter(|row| !row.is_blank()).map(|row| &row.cells[..row.indent()]);
    let common = indents.reduce(|a, b| {
        let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
        &a[..shared.map(|(symbol, _)| symbol.len_utf8()).sum()]
    });
    let common = common.unwrap_or_default().to_owned();
    for row in &mut table.rows {
        let end = row.cells.len();
        row.keep(if row.cells.starts_with(&common) { common.len() } else { end }..end);
    }
}

/// Whether a row could be the top or the bottom of a walled maze.
pub(super) fn is_border(row: &Row<'_>, alphabet: &Alphabet) -> bool {
    let cells = || row.cells.trim().chars();
    let walls = cells().filter(|&symbol| alphabet.meaning(symbol) == Some(Meaning::Wall)).count();
    walls >= 4 && 5 * walls >= 4 * cells().count()
}

/// Blank lines between rows are floor, double spacing, or the gap before a second maze.
fn close_up(table: &mut Table<'_>, alphabet: &Alphabet, is_padded: bool) -> Result<(), ReadError> {
    let rows = &table.rows;
    let is_gap = |row: &Row<'_>| if is_padded { row.source.is_empty() } else { row.is_blank() };
    let are_borders = |a: usize, b: usize| {
        !is_padded || is_border(&rows[a], alphabet) && is_border(&rows[b], alphabet)
    };
    let alternates = rows.iter().enumerate().all(|(y, row)| is_gap(row) == (y % 2 == 1));
    if rows.len() >= 5 && alternates && are_borders(0, rows.len() - 1) {
        table.rows.retain(|row| !is_gap(row));
        table.notes.push("skipped the empty line after each row".into());
        return Ok(());
    }
    let filled: Vec<_> = (0..rows.len()).filter(|&y| !is_gap(&rows[y])).collect();
    match filled.windows(2).find(|pair| pair[1] > pair[0] + 1 && are_borders(pair[0], pair[1])) {
        Some(pair) => {
            let error = ReadError::malformed("more rows follow after an empty line")
                .advise("keep one maze in a file, with no empty line inside it");
            Err(table.point(error, 0, pair[1]))
        }
        None => Ok(()),
    }
}

/// Copying from the first wall on leaves the first row without the indentation of the others.
fn align_first_row(table: &mut Table<'_>, alphabet: &Alphabet) {
    let [first, others @ .., last] = &table.rows[..] else { return };
    let has_lost_indent = first.indent() == 0
        && last.indent() > 0
        && !others.is_empty()
        && others.iter().all(|row| row.cells.starts_with(&last.cells[..last.indent()]))
        && first.cells.chars().count() == last.cells.trim().chars().count()
        && is_border(first, alphabet);
    if has_lost_indent {
        let aligned = format!("{}{}", &last.cells[..last.indent()], first.cells);
        table.notes.push(
            format!("line {} is read as if it were indented like the others", table.line_of(first))
                .into(),
        );
        table.rows[0].cells = aligned.into();
    }
}
