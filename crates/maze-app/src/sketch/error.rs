//! Why an edit is not made, and why a sketch is no maze yet.

use std::{error::Error, fmt};

use maze_core::MazeError;

use super::size::BadSize;

/// Why an edit is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    /// No sketch can have that size.
    Size(BadSize),
    /// It would wipe out this thing, such as "the goal".
    Taken(&'static str),
    /// Nobody can stand on that cell.
    NoFooting,
    /// At that size, no cell is left for the start or a goal.
    NoRoom,
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => size.fmt(f),
            Self::Taken(thing) => write!(f, "{thing} is on that cell. Move it first"),
            Self::NoFooting => f.write_str("nobody can stand there. Point at the floor"),
            Self::NoRoom => f.write_str("at that size there is no room for the start and the goal"),
        }
    }
}

impl Error for EditError {}

impl From<BadSize> for EditError {
    fn from(size: BadSize) -> Self {
        Self::Size(size)
    }
}

/// Why a sketch is no maze yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SketchError {
    /// It was opened without a start, and none has been placed.
    NoStart,
    /// The core refuses it.
    Invalid(MazeError),
}

impl fmt::Display for SketchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoStart => f.write_str("this maze has no start yet"),
            Self::Invalid(MazeError::UnpairedPortal { symbol, count: 1 }) => {
                write!(f, "portal {symbol} has no partner yet")
            }
            Self::Invalid(error) => error.fmt(f),
        }
    }
}

impl Error for SketchError {}

impl From<MazeError> for SketchError {
    fn from(error: MazeError) -> Self {
        Self::Invalid(error)
    }
}
