//! Sets of cells, one bit each.

use std::fmt;

use maze_core::{Grid, Position, internal::Bitmap};

use crate::bits::ones;

/// Some cells of a maze, such as its [traps](crate::Analysis::traps).
#[derive(Clone, PartialEq, Eq)]
pub struct CellSet {
    members: Bitmap,
}

impl CellSet {
    pub(crate) fn of(grid: &Grid, cells: impl IntoIterator<Item = Position>) -> Self {
        let mut members = Bitmap::new(grid.width(), grid.height());
        cells.into_iter().for_each(|cell| members.set(cell.x(), cell.y(), true));
        Self { members }
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.members.count_ones()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// Whether a cell is among them.
    pub fn contains(&self, cell: Position) -> bool {
        self.members.get(cell.x(), cell.y())
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Position> + Clone {
        let set_bits = |(index, &word): (usize, &u64)| ones(word).map(move |bit| 64 * index + bit);
        let bits = self.members.words().iter().enumerate().flat_map(set_bits);
        bits.map(|bit| self.members.locate(bit)).map(|(x, y)| Position::new(x, y))
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
