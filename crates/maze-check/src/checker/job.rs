//! What every part of one check shares.

use maze_core::{Route, State};
use maze_search::{Solver, Stopped, internal::Watch};

pub(super) struct Job<'o> {
    pub(super) watch: Watch<'o>,
    /// How many moves of a route are kept. `R99999 L99999` stands for far more than it takes.
    pub(super) most_moves_kept: usize,
    /// Whether backtracking may look for the route in a drawing. A hint is not worth that.
    pub(super) untangles: bool,
}

impl Job<'_> {
    /// A shortest route from a state, if there is one.
    pub(super) fn solve(&mut self, from: State<'_>) -> Result<Option<Route>, Stopped> {
        Solver::new().search(from, self.watch.observer()).into_result()
    }
}
