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
//!
//! A text that this refuses may still be a maze in an unusual `pair` of symbols.

pub(super) mod blocks;
mod body;
mod counts;
mod found;
mod labels;
mod look;
mod margins;
mod matrix;
mod moving_ai;
mod outside;
mod pair;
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
    found::Found,
    look::{LineKind, Look},
    rows::{Row, Table},
};
use super::{alphabet::Alphabet, raw::RawMaze};
use crate::{Advice, ReadError, ReadOptions};

/// Reads `text[part]`. Errors and notes count their lines in all of `text`.
pub(super) fn read(
    text: &str,
    part: Range<usize>,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    Found::in_text(text, part.clone(), options)
        .and_then(Found::read)
        .or_else(|error| pair::read(text, part, options, error))
}

/// The notes on a text that stands beside a maze of this size, after `earlier` lines. `None`
/// unless each of its lines is a remark whatever the family.
pub(super) fn remarks(
    text: &str,
    earlier: usize,
    size: [usize; 2],
    options: &ReadOptions,
) -> Option<Vec<Advice>> {
    let mut table = Table::of_lines(text, 0..text.len(), options);
    let has_header = MapHeader::take(&mut table).ok()?.is_some();
    let filled = || table.rows.iter().filter(|row| !row.is_blank());
    let is_remark = |row: &Row<'_>, it: &Alphabet| {
        Look::of(&row.cells, it).judge(row, it, size) == LineKind::Remark
    };
    let alphabets = Alphabet::candidates(options);
    (!has_header && filled().all(|row| alphabets.iter().all(|it| is_remark(row, it))))
        .then(|| Vec::from_iter(body::skipped(&table, filled(), earlier)))
}
