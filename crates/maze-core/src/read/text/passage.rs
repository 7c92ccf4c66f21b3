//! The pieces of a text that may be the rows of a maze.

use std::ops::Range;

use super::{code, labels, moving_ai::MapHeader};
use crate::{ReadError, ReadOptions, read::lines};

/// A sample has three stretches of rows, each at least this many lines and bytes long.
const STRETCH: (usize, usize) = (8, 4 << 10);

/// Ranges of the text, in its order: the rows of a maze, and perhaps remarks around them.
pub(super) struct Passage {
    pub(super) lines: Vec<Range<usize>>,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// The lines of the text.
    Lines,
    /// The lines without their numbers, and without the heading above them if there is one.
    Labelled { has_heading: bool },
    /// The lists or the strings that one pair of brackets holds.
    Code,
    /// The lines below this header.
    Map(MapHeader),
}

impl Passage {
    pub(super) fn of_lines(text: &str, part: Range<usize>) -> Self {
        let line = |(at, line): (usize, &str)| part.start + at..part.start + at + line.len();
        Self { lines: lines::split(&text[part.clone()]).map(line).collect(), origin: Origin::Lines }
    }

    /// Of two that score alike, the first wins.
    pub(super) fn all(
        text: &str,
        part: Range<usize>,
        options: &ReadOptions,
    ) -> Result<Vec<Self>, ReadError> {
        let plain = Self::of_lines(text, part.clone());
        if let Some(map) = MapHeader::find(text, &plain)? {
            return Ok(vec![map]);
        }
        let mut all = match labels::remove(text, &plain, &options.legend) {
            _ if is_json(&text[part.clone()]) => Vec::new(),
            Some((labelled, true)) => vec![labelled],
            Some((labelled, false)) => vec![plain, labelled],
            None => vec![plain],
        };
        all.extend(code::tables(text, part)?);
        Ok(all)
    }

    pub(super) fn bytes(&self) -> usize {
        self.lines.iter().map(|line| line.len() + 1).sum()
    }

    /// The first, the middle and the last lines, unless those are most of them.
    pub(super) fn sample(&self) -> Option<Self> {
        let all = self.lines.len();
        let count = STRETCH.0.max(all.saturating_mul(STRETCH.1) / self.bytes().max(1));
        (count < all / 6).then(|| {
            let stretches =
                [0, all / 2, all - count].map(|first| &self.lines[first..first + count]);
            Self { lines: stretches.concat(), origin: self.origin }
        })
    }
}

/// Whether a text is JSON with an object in it.
pub(super) fn is_json(text: &str) -> bool {
    let inside = text.trim_start_matches(|it: char| it == '[' || it.is_whitespace());
    inside
        .strip_prefix('{')
        .is_some_and(|it| it.trim_start().starts_with('"') && it.contains("\":"))
}
