//! A way over the whole board, district by district, that keeps a growing route from walling itself in.
//!
//! ```text
//!   0 → 1 → 2
//!           ↓
//!   5 ← 4 ← 3
//! ```

use std::ops::Range;

use super::frame::{AXES, Axis, Orientation};
use crate::random::Random;

pub(super) struct Tour {
    view: Orientation,
    /// The number of districts on each axis of the view.
    districts: [usize; 2],
}

impl Tour {
    /// Districts that are at least `side` cells a side, where the board allows.
    pub(super) fn new(view: Orientation, side: usize) -> Self {
        Self { view, districts: view.size().map(|cells| (cells / side).max(1)) }
    }

    pub(super) fn len(&self) -> usize {
        self.districts[0] * self.districts[1]
    }

    /// Any cell of the first district.
    pub(super) fn any_start(&self, random: &mut Random) -> usize {
        self.view.cell(AXES.map(|axis| random.below(self.span(0, axis).end)))
    }

    /// The columns plus the rows between a cell and a district.
    pub(super) fn distance(&self, cell: usize, district: usize) -> usize {
        let at = self.view.locate(cell);
        let along = |axis| {
            let span = self.span(district, axis);
            at[axis].abs_diff(at[axis].clamp(span.start, span.end - 1))
        };
        along(0) + along(1)
    }

    fn span(&self, district: usize, axis: Axis) -> Range<usize> {
        let (row, place) = (district / self.districts[0], district % self.districts[0]);
        let column = if row % 2 == 0 { place } else { self.districts[0] - 1 - place };
        let (cells, districts) = (self.view.size()[axis] as u64, self.districts[axis] as u64);
        let edge = |index: usize| (index as u64 * cells / districts) as usize;
        let index = [column, row][axis];
        edge(index)..edge(index + 1)
    }
}
