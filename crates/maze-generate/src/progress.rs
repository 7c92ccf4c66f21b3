//! How far the work has come.

use std::fmt;

use maze_core::internal::plural;

/// How far the work on an order has come. It displays as a phrase for the user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub(crate) steps: u64,
    pub(crate) best_moves: Option<usize>,
    /// The steps that the work will take, where that is known.
    pub(crate) planned_steps: Option<u64>,
}

impl Progress {
    /// The work done so far. It is the same on every machine.
    pub fn steps(self) -> u64 {
        self.steps
    }

    /// The moves of the best maze so far that meets all the other conditions.
    pub fn best_moves(self) -> Option<usize> {
        self.best_moves
    }

    /// The share of the work that is done, from 0 to 1, where it is known.
    pub fn fraction(self) -> Option<f64> {
        let planned = self.planned_steps.filter(|&planned| self.steps < planned)?;
        Some(self.steps as f64 / planned as f64)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fraction() {
            Some(fraction) => write!(f, "{}% done", (100.0 * fraction).floor())?,
            None => write!(f, "{} steps done", self.steps)?,
        }
        match self.best_moves {
            Some(moves) => write!(f, ", and the best puzzle so far has {}", plural(moves, "move")),
            None if self.planned_steps.is_none() => f.write_str(", and no puzzle found so far"),
            None => Ok(()),
        }
    }
}
