//! The steps of the tolerant reader, in their order.

use std::ops::Range;

use super::{
    blocks, body, labels, margins, moving_ai::MapHeader, recognise, rows::Table, separators,
    source, spacing, thin,
};
use crate::{
    ReadError, ReadErrorKind, ReadOptions,
    read::{alphabet::Alphabet, family::MOVING_AI, raw::RawMaze},
};

/// The rows of the maze and nothing else, and what their symbols mean.
pub(super) struct Found<'t> {
    pub(super) table: Table<'t>,
    pub(super) alphabet: Alphabet,
    header: Option<(MapHeader, usize)>,
}

impl<'t> Found<'t> {
    pub(super) fn in_text(
        text: &'t str,
        part: Range<usize>,
        options: &'t ReadOptions,
    ) -> Result<Self, ReadError> {
        let mut table = Table::of_lines(text, part.clone(), options);
        source::unwrap(&mut table, part)?;
        labels::remove(&mut table);
        separators::remove(&mut table);
        if options.legend.has_words() && !table.rows.iter().any(|row| row.is_split) {
            let message = "a symbol is one character here, since the cells are not separated";
            return Err(ReadError::new(ReadErrorKind::Options, message)
                .advise("name each symbol by itself; one may be longer between commas or spaces"));
        }
        let header = MapHeader::take(&mut table)?;
        let mut alphabet = match header {
            Some(_) => Alphabet::new(&MOVING_AI, options),
            None => recognise::alphabet(&table)?,
        };
        spacing::remove(&mut table, &alphabet);
        // The first choice served to find the rows. They alone decide the family.
        if body::drop_remarks(&mut table, &alphabet)? && header.is_none() {
            alphabet = recognise::alphabet(&table)?;
        }
        Ok(Self { table, alphabet, header })
    }

    pub(super) fn read(self) -> Result<RawMaze, ReadError> {
        let Self { mut table, alphabet, header } = self;
        let text = table.text;
        let raw = if alphabet.is_thin() {
            margins::strip_indent(&mut table);
            thin::read(table, &alphabet, None)?
        } else {
            let is_padded = margins::trim(&mut table, &alphabet)?;
            blocks::read(table, &alphabet, is_padded)?
        };
        header.map_or(Ok(()), |(header, at)| {
            header.check_grid(&raw.grid).map_err(|it| it.at(text, at))
        })?;
        Ok(raw)
    }
}
