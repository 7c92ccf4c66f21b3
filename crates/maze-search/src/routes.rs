//! Every route through a maze, one at a time. The search itself is in `routes/partial.rs`.

mod partial;

use std::iter::FusedIterator;

use maze_core::{Maze, Order, Route};

pub(crate) use self::partial::PartialRoute;
use crate::{
    Event, Observer, Stopped,
    backtrack::{Action, Backtracker, Decision, Problem},
    graph::Graph,
    memory::Memory,
    observer::{ByRef, NoLimit},
    watch::Watch,
};

/// Every route to a goal that is in no [state](maze_core::State) twice, trying up, down, left,
/// right, and then the diagonals.
///
/// The wait for each route is at most linear in the number of states, and the memory does not grow
/// with the number of routes.
///
/// ```
/// let maze = "S..\n.#.\n..F".parse()?;
/// let all: Vec<_> = maze_search::routes(&maze).map(|route| route.to_string()).collect();
/// assert_eq!(all, ["DDRR", "RRDD"]);
/// # Ok::<(), maze_core::ReadError>(())
/// ```
pub fn routes(maze: &Maze) -> Routes<'_> {
    let order = Order::default();
    Routes { maze, order, only_shortest: false, search: None, pruning: Pruning::Early, work: 0 }
}

/// Those of the [`routes`] that are shortest, in the same order.
pub fn shortest_routes(maze: &Maze) -> Routes<'_> {
    Routes { only_shortest: true, pruning: Pruning::Done, ..routes(maze) }
}

/// The iterator that [`routes`] and [`shortest_routes`] return.
#[derive(Debug)]
pub struct Routes<'m> {
    maze: &'m Maze,
    order: Order,
    only_shortest: bool,
    /// Set up when the first route is asked for, since that takes time which an observer may limit.
    search: Option<Backtracker<PartialRoute<'m>>>,
    pruning: Pruning,
    work: u64,
}

/// Cutting away the useless parts of a maze costs as much as looking into each of them once. So
/// it pays from the second route on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pruning {
    Early,
    Due,
    Done,
}

impl<'m> Routes<'m> {
    /// The same routes from the first, with the four directions tried in another order.
    #[must_use]
    pub fn order(self, order: Order) -> Self {
        let fresh = if self.only_shortest { shortest_routes(self.maze) } else { routes(self.maze) };
        Self { order, ..fresh }
    }

    /// The next route, found while an observer watches. It is told [`Event::Advanced`] and
    /// [`Event::Retreated`] for each change to the partial route.
    ///
    /// # Errors
    /// If the observer stops the search, which can be taken up again, or if gems and keys make more
    /// states than [it allows](Observer::max_memory).
    pub fn next_with(
        &mut self,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Option<Route>, Stopped> {
        self.advance(&mut ByRef(observer))
    }

    fn advance(&mut self, observer: &mut dyn Observer) -> Result<Option<Route>, Stopped> {
        let mut memory = Memory::for_states_of(self.maze, observer);
        let mut watch = Watch::resume(observer, self.work);
        let found =
            self.prepare(&mut memory, &mut watch).and_then(|search| next_route(search, &mut watch));
        self.work = watch.work();
        if self.pruning == Pruning::Early && matches!(found, Ok(Some(_))) {
            self.pruning = Pruning::Due;
        }
        found
    }

    fn prepare(
        &mut self,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<&mut Backtracker<PartialRoute<'m>>, Stopped> {
        let search = match &mut self.search {
            Some(search) => search,
            unset => {
                let mut partial =
                    PartialRoute::new(Graph::new(self.maze, memory, watch)?, self.order);
                if self.only_shortest {
                    partial.keep_to_shortest(*memory, watch)?;
                }
                unset.insert(Backtracker::new(partial))
            }
        };
        if self.pruning == Pruning::Due {
            search.problem_mut().prune(*memory, watch)?;
            self.pruning = Pruning::Done;
        }
        Ok(search)
    }
}

fn next_route(
    search: &mut Backtracker<PartialRoute<'_>>,
    watch: &mut Watch<'_>,
) -> Result<Option<Route>, Stopped> {
    loop {
        let before = search.problem().end();
        let action = search.step();
        let partial = search.problem();
        match action {
            None => return Ok(None),
            Some(Action::Retracted) => {
                watch.tell_of(Event::Retreated, || Some(partial.position(before)))?
            }
            Some(Action::Examined(decision)) => {
                let told = watch.tell_of(Event::Advanced, || Some(partial.position(partial.end())));
                if decision == Decision::Accept {
                    // Stopping here would lose the route.
                    return Ok(Some(partial.solution()));
                }
                told?;
            }
        }
        watch.tick(1)?;
    }
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.advance(&mut NoLimit).expect("nothing limits the search")
    }
}

impl FusedIterator for Routes<'_> {}
