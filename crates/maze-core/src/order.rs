use std::{error::Error, fmt, str::FromStr};

use crate::Direction;

/// The order in which a search tries the four directions. It is written as their initials.
///
/// ```
/// use maze_core::{Direction, Order};
///
/// let clockwise: Order = "URDL".parse()?;
/// assert_eq!(clockwise.directions()[1], Direction::Right);
/// assert_eq!(Order::default().to_string(), "UDLR");
/// # Ok::<(), maze_core::InvalidOrder>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

impl Order {
    /// The directions, the first to be tried first.
    pub const fn directions(self) -> [Direction; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ORTHOGONAL)
    }
}

impl TryFrom<[Direction; 4]> for Order {
    type Error = InvalidOrder;

    fn try_from(directions: [Direction; 4]) -> Result<Self, InvalidOrder> {
        let is_whole = Direction::ORTHOGONAL.iter().all(|it| directions.contains(it));
        is_whole.then_some(Self(directions)).ok_or(InvalidOrder(()))
    }
}

impl FromStr for Order {
    type Err = InvalidOrder;

    fn from_str(text: &str) -> Result<Self, InvalidOrder> {
        let direction = |letter: u8| {
            Direction::ORTHOGONAL.into_iter().find(|it| it.letter() == letter.to_ascii_uppercase())
        };
        let directions: Option<Vec<_>> = text.bytes().map(direction).collect();
        let four: Option<[_; 4]> = directions.and_then(|it| it.try_into().ok());
        four.ok_or(InvalidOrder(()))?.try_into()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0.map(|it| char::from(it.letter()))))
    }
}

/// An [`Order`] that does not have each of the four directions once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidOrder(());

impl fmt::Display for InvalidOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an order has each of U, D, L and R once, as in URDL")
    }
}

impl Error for InvalidOrder {}
