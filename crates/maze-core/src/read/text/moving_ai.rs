//! The header of a Moving AI map: `type octile`, `height 32`, `width 32`, `map`.

use super::rows::Table;
use crate::{Grid, ReadError};

#[derive(Clone, Copy)]
pub(in crate::read) struct MapHeader {
    pub(in crate::read) width: usize,
    pub(in crate::read) height: usize,
}

impl MapHeader {
    /// Reads the lines after the type, in which the height and the width may swap places.
    pub(in crate::read) fn parse(lines: [&str; 3]) -> Option<Self> {
        let squeezed = |line: &str| line.split_whitespace().collect::<String>().to_lowercase();
        if lines[2].len() > 32 || squeezed(lines[2]) != "map" {
            return None;
        }
        let number = |name| {
            let digits = lines[..2]
                .iter()
                .find_map(|line| Some(squeezed(line).strip_prefix(name)?.to_owned()))?;
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(usize::MAX))
        };
        Some(Self { width: number("width")?, height: number("height")? })
    }

    /// Removes a header and all above it, and gives the offset at which its sizes begin.
    pub(super) fn take(table: &mut Table<'_>) -> Result<Option<(Self, usize)>, ReadError> {
        let filled = (0..table.rows.len()).filter(|&y| !table.rows[y].is_blank());
        let filled: Vec<_> = filled.take(32).collect();
        let found = filled.windows(3).enumerate().find_map(|(above, ys)| {
            Some((above, Self::parse([0, 1, 2].map(|index| &*table.rows[ys[index]].cells))?))
        });
        let Some((above, header)) = found else { return Ok(None) };
        let at = table.rows[filled[above]].at;
        header.check().map_err(|error| error.at(table.text, at))?;
        if above > 1 {
            table.notes.push("skipped the lines above the map's header".into());
        }
        table.rows.drain(..=filled[above + 2]);
        Ok(Some((header, at)))
    }

    pub(in crate::read) fn check(self) -> Result<(), ReadError> {
        ReadError::check_size(self.width, self.height)
    }

    pub(super) fn check_grid(self, grid: &Grid) -> Result<(), ReadError> {
        let (Self { width, height }, found) = (self, (grid.width(), grid.height()));
        if (width, height) == found {
            return Ok(());
        }
        let message = format!(
            "the header promises {height} rows of {width} cells, but the map has {} rows of {}",
            found.1, found.0
        );
        Err(ReadError::malformed(message)
            .advise("see whether the file is complete, or correct the header"))
    }
}
