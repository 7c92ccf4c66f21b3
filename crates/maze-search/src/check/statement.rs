//! An answer once it has been read, whatever its spelling was.

use std::{fmt, num::NonZero};

use maze_core::{Coords, Direction, Position};

/// A position as it was written: two numbers, unless it is unreadable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair(pub(super) Option<[i32; 2]>);

impl Pair {
    /// Something like `(7.2)`. It is no cell of any maze, so it is wrong wherever it stands.
    pub(super) const UNREADABLE: Self = Self(None);

    pub(super) fn position(self, coords: Coords) -> Option<Position> {
        let [a, b] = self.0?.map(|number| usize::try_from(number).ok());
        coords.position([a?, b?])
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some([a, b]) => write!(f, "({a},{b})"),
            None => f.write_str("(?,?)"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Said {
    /// The player is here, with no move made to get here.
    From(Pair),
    /// A direction, and perhaps a number of cells.
    Go(Direction, Option<NonZero<u32>>),
    /// A position: after a direction, where that move ends, and otherwise a move of its own.
    At(Pair),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Statement {
    pub(super) said: Said,
    pub(super) line: u32,
}

#[derive(Debug)]
pub(super) struct Answer {
    /// `None` is the claim that there is no solution.
    pub(super) route: Option<Vec<Statement>>,
    /// The coords that the answer names itself.
    pub(super) coords: Option<Coords>,
    pub(super) line: usize,
}
