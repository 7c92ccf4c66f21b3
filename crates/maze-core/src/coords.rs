use std::fmt;

use crate::Position;

/// A way to spell a [`Position`] as two numbers. The origin is always top left.
///
/// ```
/// use maze_core::{Coords, Position};
///
/// let position = Position::new(9, 0);
/// assert_eq!(Coords::Xy1.display(position).to_string(), "(10,1)");
/// assert_eq!(Coords::Rc0.pair(position), [0, 9]);
/// assert_eq!(Coords::Rc1.position([1, 10]), Some(position));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coords {
    /// (column,row) from 1.
    #[default]
    Xy1,
    /// (column,row) from 0.
    Xy0,
    /// (row,column) from 0.
    Rc0,
    /// (row,column) from 1.
    Rc1,
}

crate::named!(Coords { Xy1 => "xy1", Xy0 => "xy0", Rc0 => "rc0", Rc1 => "rc1" });

impl Coords {
    /// The two numbers that spell a position.
    #[inline]
    pub fn pair(self, position: Position) -> [usize; 2] {
        self.ordered([position.x(), position.y()]).map(|n| n.saturating_add(self.first()))
    }

    /// The position that two numbers spell, or `None` for a 0 where counting starts at 1.
    pub fn position(self, pair: [usize; 2]) -> Option<Position> {
        let [x, y] = self.ordered(pair).map(|n| n.checked_sub(self.first()));
        Some(Position::new(x?, y?))
    }

    /// Shows a position as `(10,1)`.
    pub fn display(self, position: Position) -> impl fmt::Display {
        Position::from(self.pair(position))
    }

    fn first(self) -> usize {
        usize::from(matches!(self, Self::Xy1 | Self::Rc1))
    }

    fn ordered(self, [a, b]: [usize; 2]) -> [usize; 2] {
        if matches!(self, Self::Rc0 | Self::Rc1) { [b, a] } else { [a, b] }
    }
}
