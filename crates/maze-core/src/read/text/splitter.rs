//! The ways to cut a row into cells.

use std::ops::Range;

use super::passage::Passage;
use crate::read::legend::Legend;

/// The selector that asks for a symbol to be shown as an emoji. It belongs to that symbol's cell.
pub(super) const EMOJI_STYLE: char = '\u{fe0f}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Splitter {
    /// `#S.#`
    Characters,
    /// `#,S,,#`, where an empty field is a space.
    Separator(u8),
    /// `1  0 255`, where any white space parts two cells.
    Words,
    /// `# S   #`, where a space may be a cell too. The first cell is in this column: 0 or 1.
    Alternate(usize),
}

impl Splitter {
    /// Those that could find more than one cell in a row. Of two that score alike, the first wins.
    pub(super) fn all_for(text: &str, passage: &Passage, legend: &Legend) -> Vec<Self> {
        let lines = || passage.lines.iter().map(|line| &text[line.clone()]);
        let divides = |&it: &u8| {
            !legend.knows(it.into()) && lines().any(|line| line.as_bytes().contains(&it))
        };
        let mut all = vec![Self::Characters];
        all.extend(b",;\t|".iter().copied().filter(divides).map(Self::Separator));
        if lines().any(|line| line.trim().contains(char::is_whitespace)) {
            all.extend((!legend.knows(' ')).then_some(Self::Words));
            all.extend([Self::Alternate(0), Self::Alternate(1)]);
        }
        all
    }

    /// A shortcut for the usual table, whose cells are single bytes with single bytes between.
    pub(super) fn every_other_byte(self, line: &str) -> Option<String> {
        let between = match self {
            Self::Separator(separator) => separator,
            Self::Words | Self::Alternate(0) => b' ',
            _ => return None,
        };
        let is_cell = |byte: u8| byte.is_ascii_graphic() & (byte != between);
        let (pairs, last) = line.as_bytes().as_chunks();
        // Without a way out of the loop, this becomes vector code.
        let fits = pairs
            .iter()
            .map(|&pair| u16::from_le_bytes(pair))
            .fold(true, |all, pair| all & is_cell(pair as u8) & (pair >> 8 == u16::from(between)));
        let is_whole = last.first().map_or(between == b' ', |&it| is_cell(it));
        if !(fits && is_whole) {
            return None;
        }
        let mut cells = Vec::with_capacity(pairs.len() + 1);
        cells.extend(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8));
        cells.extend(last);
        String::from_utf8(cells).ok()
    }

    /// Tells the bytes of each cell of a line in turn.
    pub(super) fn split(self, line: &str, mut cell: impl FnMut(Range<usize>)) {
        let range_of = |piece: &str| {
            let start = piece.as_ptr().addr() - line.as_ptr().addr();
            start..start + piece.len()
        };
        match self {
            Self::Characters => characters(line).for_each(|it| cell(range_of(it))),
            Self::Words => line.split_whitespace().for_each(|it| cell(range_of(unquoted(it)))),
            Self::Separator(separator) => {
                let mut start = 0;
                for length in line.as_bytes().split(|&it| it == separator).map(<[u8]>::len) {
                    let field = &line[start..start + length];
                    cell(range_of(if length == 1 { field } else { unquoted(field.trim_ascii()) }));
                    start += length + 1;
                }
            }
            Self::Alternate(first) => {
                // A symbol between two cells makes one faulty cell with the one before it.
                let mut pending: Option<Range<usize>> = None;
                for (column, character) in characters(line).enumerate() {
                    let range = range_of(character);
                    let is_blank = character.starts_with(char::is_whitespace);
                    match (column % 2 == first, &mut pending) {
                        (false, _) if is_blank => pending.take().into_iter().for_each(&mut cell),
                        (_, Some(faulty)) => faulty.end = range.end,
                        (_, None) => pending = Some(range),
                    }
                }
                pending.into_iter().for_each(cell);
            }
        }
    }
}

fn characters(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let after = &rest[rest.chars().next()?.len_utf8()..];
        let length = rest.len() - after.strip_prefix(EMOJI_STYLE).unwrap_or(after).len();
        let character;
        (character, rest) = rest.split_at(length);
        Some(character)
    })
}

#[inline]
fn unquoted(field: &str) -> &str {
    match field.as_bytes() {
        [first @ (b'"' | b'\''), .., last] if first == last => &field[1..field.len() - 1],
        _ => field,
    }
}
