//! The header of a Moving AI map: `type octile`, `height 32`, `width 32`, `map`.

use super::passage::{Origin, Passage};
use crate::{Grid, ReadError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::read) struct MapHeader {
    pub(in crate::read) width: usize,
    pub(in crate::read) height: usize,
    /// Where its sizes begin.
    pub(super) offset: usize,
    /// Whether more than its type stands above them.
    pub(super) has_title: bool,
}

impl MapHeader {
    /// Reads the lines after the type, in which the height and the width may swap places.
    pub(in crate::read) fn parse(lines: [&str; 3]) -> Option<Self> {
        let is_between = |it: char| it.is_whitespace() || ",;\"".contains(it);
        let squeezed = |line: &str| line.replace(is_between, "").to_lowercase();
        if !lines[2].trim_matches(is_between).eq_ignore_ascii_case("map") {
            return None;
        }
        let number = |name| {
            let digits = lines[..2]
                .iter()
                .find_map(|line| Some(squeezed(line).strip_prefix(name)?.to_owned()))?;
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(usize::MAX))
        };
        Some(Self {
            width: number("width")?,
            height: number("height")?,
            offset: 0,
            has_title: false,
        })
    }

    /// The lines below a header, if there is one.
    pub(super) fn find(text: &str, plain: &Passage) -> Result<Option<Passage>, ReadError> {
        let line = |y: usize| &text[plain.lines[y].clone()];
        let filled =
            Vec::from_iter((0..plain.lines.len()).filter(|&y| !line(y).trim().is_empty()).take(32));
        let mut windows = filled.windows(3).enumerate();
        let found = windows
            .find_map(|(above, ys)| Some((above, Self::parse([0, 1, 2].map(|it| line(ys[it])))?)));
        let Some((above, header)) = found else { return Ok(None) };
        let header =
            Self { offset: plain.lines[filled[above]].start, has_title: above > 1, ..header };
        header.check().map_err(|error| error.at(text, header.offset))?;
        let lines = plain.lines[filled[above + 2] + 1..].to_vec();
        Ok(Some(Passage { lines, origin: Origin::Map(header) }))
    }

    pub(in crate::read) fn check(self) -> Result<(), ReadError> {
        ReadError::check_size(self.width, self.height)
    }

    pub(super) fn check_grid(self, grid: &Grid) -> Result<(), ReadError> {
        let (Self { width, height, .. }, found) = (self, (grid.width(), grid.height()));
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
