//! A way over the whole board, tile by tile, that keeps a growing route from walling itself in.
//!
//! ```text
//!   0 → 1 → 2
//!           ↓
//!   5 ← 4 ← 3
//! ```

use std::ops::Range;

use super::frame::{AXES, Axis, View};
use crate::random::Random;

pub(super) struct Tour {
    view: View,
    /// The number of tiles on each axis of the view.
    tiles: [usize; 2],
}

impl Tour {
    /// Tiles that are at least `side` cells a side, where the board allows.
    pub(super) fn new(view: View, side: usize) -> Self {
        Self { view, tiles: view.size().map(|cells| (cells / side).max(1)) }
    }

    pub(super) fn len(&self) -> usize {
        self.tiles[0] * self.tiles[1]
    }

    /// Any cell of the first tile.
    pub(super) fn any_start(&self, random: &mut Random) -> usize {
        self.view.cell(AXES.map(|axis| random.below(self.span(0, axis).end)))
    }

    /// The columns plus the rows between a cell and a tile.
    pub(super) fn distance(&self, cell: usize, tile: usize) -> usize {
        let at = self.view.locate(cell);
        let along = |axis| {
            let span = self.span(tile, axis);
            at[axis].abs_diff(at[axis].clamp(span.start, span.end - 1))
        };
        along(0) + along(1)
    }

    fn span(&self, tile: usize, axis: Axis) -> Range<usize> {
        let (row, place) = (tile / self.tiles[0], tile % self.tiles[0]);
        let column = if row % 2 == 0 { place } else { self.tiles[0] - 1 - place };
        let (cells, tiles) = (self.view.size()[axis] as u64, self.tiles[axis] as u64);
        let edge = |index: usize| (index as u64 * cells / tiles) as usize;
        let index = [column, row][axis];
        edge(index)..edge(index + 1)
    }
}
