use std::cmp::Ordering::{Equal, Greater, Less};

use crate::Position;

/// A way to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
}

crate::named!(Direction { Up => "up", Down => "down", Left => "left", Right => "right" });

impl Direction {
    /// Up, down, left and right: the order in which the textbook searches try them.
    pub const ORTHOGONAL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change in column and row of one step this way.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }

    /// The direction that points back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ORTHOGONAL[self as usize ^ 1]
    }

    /// The direction of a straight line from one position to another, if there is one.
    #[inline]
    pub fn between(from: Position, to: Position) -> Option<Self> {
        match (to.x().cmp(&from.x()), to.y().cmp(&from.y())) {
            (Equal, Less) => Some(Self::Up),
            (Equal, Greater) => Some(Self::Down),
            (Less, Equal) => Some(Self::Left),
            (Greater, Equal) => Some(Self::Right),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn letter(self) -> u8 {
        b"UDLR"[self as usize]
    }
}
