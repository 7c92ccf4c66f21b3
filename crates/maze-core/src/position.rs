use std::fmt;

/// A cell, counted from 0 at the top left. Positions sort in reading order.
///
/// This is the only form that a position has inside the library. [`Coords`](crate::Coords) turns
/// it into the spellings that people type and read. It displays as `(x,y)` from 0, and with the
/// feature `serde` it is stored as `[x, y]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[usize; 2]", into = "[usize; 2]"))]
pub struct Position {
    // The row comes first, since the order is derived.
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

    /// The cell that this is where the grid repeats every so many columns and rows.
    pub(crate) fn wrapped(self, [width, height]: [u32; 2]) -> Self {
        let wrap = |at: usize, side: u32| (at as isize).rem_euclid(side as isize) as usize;
        Self::new(wrap(self.x, width), wrap(self.y, height))
    }

    /// The number of columns plus the number of rows between two positions.
    #[inline]
    pub const fn manhattan_distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position").field("x", &self.x).field("y", &self.y).finish()
    }
}
