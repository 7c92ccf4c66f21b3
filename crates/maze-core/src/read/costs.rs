//! A shortcut for a clean grid of costs: rows of one length, with nothing in them but numbers,
//! `S`, `F` and one kind of separator. The tolerant reader reads the same, ten times slower.

use super::{alphabet::Alphabet, markers::Markers, meaning::Meaning, raw::RawMaze};
use crate::{Grid, Position, ReadOptions, Tile, bitmap::Bitmap};

/// `None` leaves the text, and whatever is wrong with it, to the tolerant reader.
pub(super) fn read(text: &[u8], options: &ReadOptions) -> Option<RawMaze> {
    if !options.legend.has_only_costs() {
        return None;
    }
    let text = str::from_utf8(text).ok()?.trim_end_matches(['\r', '\n']);
    let separator = text.lines().next()?.bytes().find(|byte| b", ;\t".contains(byte));
    let mut cells = Cells::default();
    let (mut width, mut height) = (0, 0);
    for line in text.lines() {
        match separator {
            Some(separator) => cells.push_separated(line.as_bytes(), separator)?,
            None => cells.push_packed(line.as_bytes())?,
        }
        height += 1;
        if height == 1 {
            width = cells.costs.len();
            cells.costs.reserve(width * (text.len() / (line.len() + 1)));
        }
        if cells.costs.len() != width * height {
            return None;
        }
    }
    let Cells { costs, markers: marked } = cells;
    // A first row that counts may be a heading, and the spaces beside one column are a margin.
    if (costs.starts_with(&[0, 1]) || width == 1) && separator.is_some()
        || Grid::check_size(width, height).is_err()
    {
        return None;
    }
    let open = Bitmap::from_rows(width, height, |x, y| {
        let cells = costs[y * width + x..(y + 1) * width].iter().take(64);
        cells.rev().fold(0, |word, &cost| word << 1 | u64::from(cost > 0))
    });
    let mut markers = Markers::default();
    for (index, symbol) in marked {
        let meaning = if symbol == b'S' { Meaning::Start } else { Meaning::Goal };
        markers.add(meaning, Position::new(index % width, index / width), symbol.into());
    }
    let (grid, alphabet) = (Grid::from_blocks(open).ok()?, Alphabet::candidates(options).pop()?);
    let raw = markers.into_raw(grid, &alphabet, None, options, |error, _| error).ok()?;
    Some(RawMaze { costs: Some(costs), ..raw })
}

#[derive(Default)]
struct Cells {
    costs: Vec<u32>,
    /// Each with the index of its cell.
    markers: Vec<(usize, u8)>,
}

impl Cells {
    fn push_packed(&mut self, line: &[u8]) -> Option<()> {
        let first = self.costs.len();
        self.costs.extend(line.iter().map(|byte| u32::from(byte.wrapping_sub(b'0'))));
        // Without a way out of the loop, this becomes vector code.
        if !line.iter().fold(true, |all, byte| all & byte.is_ascii_digit()) {
            for (index, &byte) in (first..).zip(line).filter(|(_, byte)| !byte.is_ascii_digit()) {
                self.costs[index] = self.mark(index, byte)?;
            }
        }
        Some(())
    }

    fn push_separated(&mut self, line: &[u8], separator: u8) -> Option<()> {
        let mut rest = line.strip_suffix(b" ").unwrap_or(line);
        loop {
            while let [b' ', after @ ..] = rest {
                rest = after;
            }
            let (mut cost, mut length) = (0, 0);
            while let Some(digit @ b'0'..=b'9') = rest.get(length)
                && cost <= Tile::MAX_COST
            {
                (cost, length) = (10 * cost + u32::from(digit - b'0'), length + 1);
            }
            if length == 0 {
                (cost, length) = (self.mark(self.costs.len(), *rest.first()?)?, 1);
            }
            self.costs.push(Some(cost).filter(|&cost| cost <= Tile::MAX_COST)?);
            match &rest[length..] {
                [] => return Some(()),
                [byte, after @ ..] if *byte == separator => rest = after,
                _ => return None,
            }
        }
    }

    /// The cost of a cell that is no number, if it is a marker.
    fn mark(&mut self, index: usize, byte: u8) -> Option<u32> {
        self.markers.push((index, byte));
        matches!(byte, b'S' | b'F').then_some(1)
    }
}
