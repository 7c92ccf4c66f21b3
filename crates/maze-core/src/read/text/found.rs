//! The steps of the tolerant reader, in their order.

use std::ops::Range;

use super::{
    blocks, body, labels, margins, moving_ai::MapHeader, recognise, rows::Sheet, separators,
    source, spacing, thin,
};
use crate::{
    ReadError, ReadErrorKind, ReadOptions,
    read::{alphabet::Alphabet, draft::Draft, family::MOVING_AI},
};

/// The rows of the maze and nothing else, and what their symbols mean.
pub(super) struct Found<'t> {
    pub(super) sheet: Sheet<'t>,
    pub(super) alphabet: Alphabet,
    header: Option<(MapHeader, usize)>,
}

impl<'t> Found<'t> {
    pub(super) fn in_text(
        text: &'t str,
        part: Range<usize>,
        options: &'t ReadOptions,
    ) -> Result<Self, ReadError> {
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
        Ok(Self { sheet, alphabet, header })
    }

    pub(super) fn read(self) -> Result<Draft, ReadError> {
        let Self { mut sheet, alphabet, header } = self;
        let text = sheet.text;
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
}
