//! The tolerant reader: text as people save it.
//!
//! ```text
//!  Week 3                 rows       lines, or the lists and strings of source code
//!  1, 1, 1, 1             separators commas and the like go, and so do labels
//!  1, S, 0, F     ──▶     recognise  the family that explains the most symbols
//!  1, 1, 1, 1             spacing    spaces go, unless they are floor
//!  due on Friday          body       titles and remarks go, and the rows are recognised again
//!                         blocks or thin
//! ```

pub(super) mod blocks;
mod body;
mod census;
mod labels;
mod look;
mod margins;
mod matrix;
mod moving_ai;
mod outside;
mod recognise;
pub(super) mod rows;
mod separators;
mod source;
mod spacing;
pub(super) mod thin;
mod unknown;

use std::ops::Range;

pub(super) use moving_ai::MapHeader;

use self::{
    look::{Look, Verdict},
    rows::{Row, Sheet},
};
use super::{alphabet::Alphabet, draft::Draft, family::MOVING_AI};
use crate::{Advice, ReadError, ReadErrorKind, ReadOptions};

/// Reads `text[part]`. Errors and notes count their lines in all of `text`.
pub(super) fn read(
    text: &str,
    part: Range<usize>,
    options: &ReadOptions,
) -> Result<Draft, ReadError> {
    let mut sheet = Sheet::of_lines(text, part.clone(), options);
    source::unwrap(&mut sheet, part)?;
    labels::remove(&mut sheet);
    separators::remove(&mut sheet);
    if options.legend.has_words() && !sheet.rows.iter().any(|row| row.is_split) {
        let message = "a symbol is one character here, since the cells are not separated";
        return Err(ReadError::new(ReadErrorKind::Options, message)
            .advise("name each symbol by itself; one may be longer between commas or spaces"));
    }
    let header = MapHeader::take(&mut sheet)?;
    let mut alphabet = match header {
        Some(_) => Alphabet::new(&MOVING_AI, options),
        None => recognise::alphabet(&sheet)?,
    };
    spacing::remove(&mut sheet, &alphabet);
    // The first choice served to find the rows. They alone decide the family.
    if body::drop_remarks(&mut sheet, &alphabet)? && header.is_none() {
        alphabet = recognise::alphabet(&sheet)?;
    }
    let draft = if alphabet.is_thin() {
        margins::strip_indent(&mut sheet);
        thin::read(sheet, &alphabet, None)?
    } else {
        let is_padded = margins::trim(&mut sheet, &alphabet)?;
        blocks::read(sheet, &alphabet, is_padded)?
    };
    header.map_or(Ok(()), |(header, at)| {
        header.check_grid(&draft.grid).map_err(|it| it.at(text, at))
    })?;
    Ok(draft)
}

/// The notes on a text that stands beside a maze of this size, after `earlier` lines. `None`
/// unless each of its lines is a remark whatever the family.
pub(super) fn remarks(
    text: &str,
    earlier: usize,
    size: [usize; 2],
    options: &ReadOptions,
) -> Option<Vec<Advice>> {
    let mut sheet = Sheet::of_lines(text, 0..text.len(), options);
    let has_header = MapHeader::take(&mut sheet).ok()?.is_some();
    let filled = || sheet.rows.iter().filter(|row| !row.is_blank());
    let is_remark = |row: &Row<'_>, it: &Alphabet| {
        Look::of(&row.cells, it).judge(row, it, size) == Verdict::Remark
    };
    let alphabets = Alphabet::candidates(options);
    (!has_header && filled().all(|row| alphabets.iter().all(|it| is_remark(row, it))))
        .then(|| Vec::from_iter(body::skipped(&sheet, filled(), earlier)))
}
