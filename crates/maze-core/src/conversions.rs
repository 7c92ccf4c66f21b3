//! Positions and directions to and from the types that other code has.

use std::{error::Error, fmt};

use crate::{Diagonals, Direction, Position, UnknownName, direction::LETTERS, named::place_of};

/// `(x, y)`.
impl From<(usize, usize)> for Position {
    fn from((x, y): (usize, usize)) -> Self {
        Self::new(x, y)
    }
}

/// `[x, y]`.
impl From<[usize; 2]> for Position {
    fn from([x, y]: [usize; 2]) -> Self {
        Self::new(x, y)
    }
}

/// `(x, y)`.
impl From<Position> for (usize, usize) {
    fn from(position: Position) -> Self {
        (position.x(), position.y())
    }
}

/// `[x, y]`.
impl From<Position> for [usize; 2] {
    fn from(position: Position) -> Self {
        [position.x(), position.y()]
    }
}

/// Its [`offset`](Direction::offset).
impl From<Direction> for (isize, isize) {
    fn from(direction: Direction) -> Self {
        direction.offset()
    }
}

/// The direction with this [`offset`](Direction::offset).
impl TryFrom<(isize, isize)> for Direction {
    type Error = NotAStep;

    fn try_from(offset: (isize, isize)) -> Result<Self, NotAStep> {
        Self::ALL.iter().copied().find(|way| way.offset() == offset).ok_or(NotAStep(offset))
    }
}

/// An offset that does not lead to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAStep((isize, isize));

impl fmt::Display for NotAStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not one step in any direction", self.0)
    }
}

impl Error for NotAStep {}

impl Direction {
    /// Reads moves as a [`Route`](crate::Route) displays them, in either case. `DR` is two moves without
    /// diagonals, and one with them.
    ///
    /// ```
    /// use maze_core::{Direction, Maze};
    ///
    /// let maze: Maze = "S.#\n#.F".parse()?;
    /// let route = maze.replay(Direction::parse_moves("RDR", maze.diagonals())?)?;
    /// assert_eq!(route.to_string(), "RDR");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At the first thing that is no move.
    pub fn parse_moves(text: &str, diagonals: Diagonals) -> Result<Vec<Self>, UnknownName> {
        let parse = |word, known| place_of(word, known).map(|place| Self::ALL[place]);
        if diagonals == Diagonals::None {
            let letters = text.matches(|symbol: char| !symbol.is_whitespace());
            letters.map(|letter| parse(letter, &LETTERS[..4])).collect()
        } else {
            text.split_whitespace().map(|word| parse(word, LETTERS)).collect()
        }
    }
}
