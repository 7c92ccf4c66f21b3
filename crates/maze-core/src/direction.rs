use std::cmp::Ordering::{Equal, Greater, Less};

use crate::Position;

/// Of each direction, in the order of [`Direction::ALL`].
pub(crate) const LETTERS: &[&str] = &["U", "D", "L", "R", "UL", "UR", "DL", "DR"];

/// A way to move. With the feature `serde` it is stored as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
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
    /// Up and left at once.
    UpLeft,
    /// Up and right at once.
    UpRight,
    /// Down and left at once.
    DownLeft,
    /// Down and right at once.
    DownRight,
}

crate::named!(Direction {
    Up => "up",
    Down => "down",
    Left => "left",
    Right => "right",
    UpLeft => "up-left",
    UpRight => "up-right",
    DownLeft => "down-left",
    DownRight => "down-right",
});

impl Direction {
    /// Up, down, left and right: the order in which the textbook searches try them.
    pub const ORTHOGONAL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change in column and row of one step this way.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        const OFFSETS: [(isize, isize); 8] =
            [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];
        OFFSETS[self as usize]
    }

    /// The direction that points back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ if self.is_diagonal() { 3 } else { 1 }]
    }

    /// Whether it changes both the column and the row.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as usize >= Self::ORTHOGONAL.len()
    }

    /// The vertical and the horizontal part of a diagonal, or `None` for one of the four.
    #[inline]
    pub const fn components(self) -> Option<[Self; 2]> {
        match self {
            Self::UpLeft => Some([Self::Up, Self::Left]),
            Self::UpRight => Some([Self::Up, Self::Right]),
            Self::DownLeft => Some([Self::Down, Self::Left]),
            Self::DownRight => Some([Self::Down, Self::Right]),
            _ => None,
        }
    }

    /// Its initials, such as `U` or `DR`.
    #[inline]
    pub const fn letters(self) -> &'static str {
        LETTERS[self as usize]
    }

    /// The direction from one position to another in its row or column. A diagonal gives `None`.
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

    /// The first of its letters.
    #[inline]
    pub(crate) const fn letter(self) -> u8 {
        b"UDLRUUDD"[self as usize]
    }
}

impl Position {
    /// The position so many cells away. Past the top or the left edge the numbers wrap round, to a
    /// position that no grid [contains](crate::Grid::contains).
    #[must_use]
    #[inline]
    pub const fn shifted(self, direction: Direction, cells: usize) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(
            self.x().wrapping_add_signed(dx.wrapping_mul(cells as isize)),
            self.y().wrapping_add_signed(dy.wrapping_mul(cells as isize)),
        )
    }
}
