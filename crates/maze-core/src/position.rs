use crate::Direction;

/// A cell, counted from 0 at the top left. Positions sort in reading order.
///
/// This is the only form that a position has inside the library. [`Coords`](crate::Coords) turns
/// it into the spellings that people type and read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    y: usize,
    x: usize,
}

impl Position {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The column, from 0.
    #[inline]
    pub const fn x(self) -> usize {
        self.x
    }

    /// The row, from 0.
    #[inline]
    pub const fn y(self) -> usize {
        self.y
    }

    /// The position `cells` away. One past the top or left edge lies in no grid.
    #[must_use]
    #[inline]
    pub const fn shifted(self, direction: Direction, cells: usize) -> Self {
        let (dx, dy) = direction.offset();
        Self {
            x: self.x.wrapping_add_signed(dx * cells as isize),
            y: self.y.wrapping_add_signed(dy * cells as isize),
        }
    }

    /// The number of columns plus the number of rows between two positions.
    #[inline]
    pub const fn manhattan_distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}
