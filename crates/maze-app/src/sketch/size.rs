//! How large a sketch can be.

use std::{error::Error, fmt};

use maze_core::Grid;

/// A cell takes four bytes, and every step that can be undone keeps a copy.
pub const MOST_CELLS: usize = 1 << 24;

/// A size that no sketch can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadSize(pub(super) usize, pub(super) usize);

impl fmt::Display for BadSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(width, height) = *self;
        match Grid::check_size(width, height) {
            Err(error) => error.fmt(f),
            Ok(()) => write!(
                f,
                "{width}x{height} is more than the {MOST_CELLS} cells that the page can hold; \
                 the maze command takes far larger ones"
            ),
        }
    }
}

impl Error for BadSize {}

/// Tells whether a sketch can have this size, before any memory is spent on it.
pub fn check_size(width: usize, height: usize) -> Result<(), BadSize> {
    let fits = Grid::check_size(width, height).is_ok() && width * height <= MOST_CELLS;
    fits.then_some(()).ok_or(BadSize(width, height))
}
