//! An answer once it has been read, whatever its spelling was.

use std::fmt;

use maze_core::{Coords, Cost, Direction, Position};

/// A position as it was written: two numbers, unless it is unreadable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair(pub(super) Option<[i32; 2]>);

impl Pair {
    /// Something like `(7.2)`. It is no cell of any maze, so it is wrong wherever it stands.
    pub(super) const UNREADABLE: Self = Self(None);

    pub(super) fn swapped(self) -> Self {
        Self(self.0.map(|[a, b]| [b, a]))
    }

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

/// How far a move is said to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Cells {
    #[default]
    Unstated,
    Stated(u32),
    /// Something like `-1` or `1.5`.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Said {
    /// The player is here, with no move made to get here.
    From(Pair),
    Go(Direction, Cells),
    /// A position: after a direction, where that move ends, and otherwise a move of its own.
    At(Pair),
    /// A move whose direction cannot be read.
    Garbled,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Statement {
    pub(super) said: Said,
    pub(super) line: u32,
}

#[derive(Debug)]
pub(super) struct Answer {
    pub(super) content: Content,
    /// The coords that the answer names itself.
    pub(super) coords: Option<Coords>,
    pub(super) text: usize,
    pub(super) line: usize,
}

impl Answer {
    pub(super) fn new(content: Content, line: usize) -> Self {
        Self { content, coords: None, text: 0, line }
    }

    /// Whether it tells no more than `Start: (1,1)` does.
    pub(super) fn is_one_position(&self) -> bool {
        let Content::Moves(statements) = &self.content else { return false };
        matches!(statements[..], [Statement { said: Said::From(_) | Said::At(_), .. }])
    }
}

#[derive(Debug)]
pub(super) enum Content {
    Moves(Vec<Statement>),
    /// A route drawn on the maze.
    Marks(Vec<Mark>),
    Length(Length),
    NoSolution,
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
