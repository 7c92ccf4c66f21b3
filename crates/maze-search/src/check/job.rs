//! What every part of one check shares.

use std::ops::ControlFlow;

use maze_core::{Route, State};

use crate::{Observer, Outcome, Solver, Stopped, observer::Watch};

pub(super) struct Job<'o> {
    pub(super) watch: Watch<'o, dyn Observer + 'o>,
    /// How many moves of a route are kept. `R99999 L99999` stands for far more than it takes.
    pub(super) most_moves_kept: usize,
}

impl Job<'_> {
    /// Lends the observer to a search.
    pub(super) fn observer(&mut self) -> impl Observer {
        |event| match self.watch.tell(event) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }

    /// A shortest route from a state, if there is one.
    pub(super) fn solve(&mut self, from: State<'_>) -> Result<Option<Route>, Stopped> {
        let search = Solver::new().search(from, &mut self.observer());
        match search.outcome() {
            Outcome::Stopped(reason) => Err(*reason),
            _ => Ok(search.into_route()),
        }
    }
}

/// For what only explains a verdict: where the memory does not do for it, the verdict still stands.
pub(super) fn if_affordable<T>(result: Result<Option<T>, Stopped>) -> Result<Option<T>, Stopped> {
    match result {
        Err(Stopped::MemoryLimit) => Ok(None),
        result => result,
    }
}
