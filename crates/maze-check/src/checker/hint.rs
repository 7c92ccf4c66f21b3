//! The convention under which a wrong answer would be right.

use maze_core::{Coords, Diagonals, Metric, Rules};

/// What would have to be otherwise for an answer to hold: for a route to be legal and arrive, for
/// a longer one to be shortest, or for a claim of no solution to be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) coords: Option<Coords>,
    pub(super) rules: Option<Rules>,
    pub(super) diagonals: Option<Diagonals>,
    pub(super) metric: Option<Metric>,
    pub(super) rows_from_bottom: Option<Coords>,
    pub(super) is_only_start_wrong: bool,
}

impl Hint {
    /// The coords, if they differ from those that were used.
    pub fn coords(self) -> Option<Coords> {
        self.coords
    }

    /// The rules, if they differ from the maze's.
    pub fn rules(self) -> Option<Rules> {
        self.rules
    }

    /// The diagonals, if they differ from the maze's.
    pub fn diagonals(self) -> Option<Diagonals> {
        self.diagonals
    }

    /// The metric under which the answer is shortest, if it differs from the maze's.
    pub fn metric(self) -> Option<Metric> {
        self.metric
    }

    /// The coords in which the answer holds if its rows are counted from the bottom.
    pub fn rows_from_bottom(self) -> Option<Coords> {
        self.rows_from_bottom
    }

    /// Whether the answer would hold without the position that it gives for the start.
    pub fn is_only_start_wrong(self) -> bool {
        self.is_only_start_wrong
    }
}
