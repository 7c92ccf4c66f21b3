//! Where a longer route went wrong.

use maze_core::{Cost, Maze, Route};
use maze_search::Stopped;

use super::job::Job;

/// The first move of a route after which no shortest route is possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detour {
    step: usize,
    shortest: Route,
}

impl Detour {
    /// The number of that move, from 1.
    pub fn step(&self) -> usize {
        self.step
    }

    /// A shortest route that makes the same moves until then.
    pub fn shortest(&self) -> &Route {
        &self.shortest
    }

    /// What is lost is never won back, so the move is found by halving.
    pub(super) fn find(
        maze: &Maze,
        route: &Route,
        best: &Route,
        job: &mut Job,
    ) -> Result<Self, Stopped> {
        let mut spent = Cost::ZERO;
        let mut state = maze.initial_state();
        let affordable = route.directions().map_while(|way| {
            let made = state.step(way)?;
            (state, spent) = (made.to(), spent + made.cost());
            (spent <= best.cost()).then_some(())
        });
        let (mut good, mut bad, mut shortest) = (0, affordable.count() + 1, best.clone());
        while bad - good > 1 {
            let middle = good.midpoint(bad);
            let so_far = route.directions().take(middle);
            let (begun, state) =
                maze.initial_state().replay(so_far.clone()).expect("it was replayed");
            match job.solve(state)? {
                Some(rest) if begun.cost() + rest.cost() == best.cost() => {
                    shortest =
                        maze.replay(so_far.chain(rest.directions())).expect("both parts are legal");
                    good = middle;
                }
                _ => bad = middle,
            }
        }
        Ok(Self { step: bad, shortest })
    }
}
