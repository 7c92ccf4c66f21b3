//! What a text may mean as its answer, whatever the spelling was.

use std::fmt;

use maze_core::{Coords, Cost, Direction, Position};

#[derive(Clone, Copy, Debug)]
pub(super) struct Proposal<'a> {
    pub(super) content: Content<'a>,
    pub(super) standing: Standing,
    /// The coords that it names itself.
    pub(super) coords: Option<Coords>,
    /// Where it begins.
    pub(super) line: usize,
}

impl<'a> Proposal<'a> {
    pub(super) fn new(content: Content<'a>, line: usize) -> Self {
        Self { content, standing: Standing::Plain, coords: None, line }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Content<'a> {
    Moves(&'a [Statement]),
    /// A route drawn on the maze.
    Marks(&'a [Mark]),
    Length(Length),
    NoSolution,
}

/// How plainly the text offers some moves as its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// They may well be something else: `SEEN`, `7 6`, `up, down, left, right`.
    Doubtful,
    Plain,
    /// `Path: RRDD`.
    Labelled,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Statement {
    pub(super) said: Said,
    pub(super) line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Said {
    /// The player is here, with no move made to get here.
    From(Pair),
    /// A direction, and the number of cells if one is stated.
    Go(Direction, Option<u32>),
    /// A position: after a direction, where that move ends, and otherwise a move of its own.
    At(Pair),
    Garbled(Blot),
}

impl Said {
    pub(super) fn is_position(self) -> bool {
        matches!(self, Self::From(_) | Self::At(_) | Self::Garbled(Blot::Position))
    }
}

/// A part of a route that cannot be understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blot {
    /// `to (7.2)`.
    Position,
    /// `right 1.5`.
    Cells,
    /// `dwon`.
    Direction,
    /// Marks that touch each other in too many ways to try them all.
    Tangle,
}

/// The two numbers of a position, as they were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair(pub(super) [i32; 2]);

impl Pair {
    pub(super) fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    pub(super) fn position(self, coords: Coords) -> Option<Position> {
        let [a, b] = self.0.map(|number| usize::try_from(number).ok());
        coords.position([a?, b?])
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.0[0], self.0[1])
    }
}

/// A cell of a drawing that shows something other than its own symbol.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub(super) cell: Position,
    pub(super) symbol: char,
    pub(super) arrow: Option<Direction>,
    pub(super) line: u32,
}

/// The length of a route, as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Length {
    pub(super) value: f64,
    pub(super) decimals: usize,
}

/// It is made of digits, and so is never NaN.
impl Eq for Length {}

impl Length {
    /// A whole cost must be met exactly, and another to the decimals given, from two to six.
    pub(super) fn is(self, cost: Cost) -> bool {
        let slack = if cost.diagonal() == 0 {
            1e-6
        } else {
            0.1_f64.powi(self.decimals.clamp(2, 6) as i32)
        };
        (self.value - cost.to_f64()).abs() < slack
    }
}
