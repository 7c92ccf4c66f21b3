//! Counting routes without listing them.
//!
//! | routes | method | file |
//! | --- | --- | --- |
//! | the shortest | sums over the levels of a breadth-first search | `shortest/fewest.rs` |
//! | the shortest, where moves differ in cost | sums in the order of cost | `shortest/cheapest.rs` |
//! | all, on ice or with tiles | pruned backtracking | here |
//! | all, walking | a product over the blocks between the cells that every route passes | `blocks.rs` |
//! | in a block that is nearly a tree | a frontier program over a hash table | `sparse.rs` |
//! | in a block of open ground | a frontier program over a perfect hash | `dense.rs` |

mod blocks;
mod dense;
mod number;
mod sparse;

use maze_core::{Maze, Order};
use num_bigint::BigUint;

use self::blocks::Block;
pub use self::number::Count;
use crate::{
    Observer, Stopped,
    backtrack::{Action, Backtracker, Decision},
    graph::Graph,
    memory::Memory,
    observer::{ByRef, DEFAULT_MAX_MEMORY},
    routes::PartialRoute,
    shortest::Shortest,
    watch::Watch,
};

/// The number of [`routes`](crate::routes), found without listing them.
///
/// On a large open maze this is hopeless: use a [`Counter`] to watch it and stop it.
///
/// # Errors
/// If it would take more memory than [`Counter::DEFAULT_MAX_MEMORY`], or than any machine has.
pub fn count(maze: &Maze) -> Result<Count, Stopped> {
    Counter::new().count(maze, &mut ())
}

/// A count of routes, with options and an observer.
///
/// ```
/// use maze_search::Counter;
///
/// let maze = "S..\n...\n.#F".parse()?;
/// assert_eq!(Counter::new().shortest(true).count(&maze, &mut ())?.to_string(), "3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Counter {
    only_shortest: bool,
    max_memory: usize,
}

impl Default for Counter {
    fn default() -> Self {
        Self { only_shortest: false, max_memory: Self::DEFAULT_MAX_MEMORY }
    }
}

impl Counter {
    /// The bytes that a count may take unless told otherwise: 2048 MB.
    pub const DEFAULT_MAX_MEMORY: usize = DEFAULT_MAX_MEMORY;

    /// A counter of all routes that are in no state twice.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets whether only the shortest routes are counted, which is quick at any size.
    #[must_use]
    pub fn shortest(mut self, only_shortest: bool) -> Self {
        self.only_shortest = only_shortest;
        self
    }

    /// Sets how many bytes the count may allocate.
    #[must_use]
    pub fn max_memory(mut self, bytes: usize) -> Self {
        self.max_memory = bytes;
        self
    }

    /// Counts. The observer is told only of [`Event::Progress`](crate::Event::Progress).
    ///
    /// # Errors
    /// If the observer stops the count, if it would pass the memory limit, or if the maze is too
    /// wide to count.
    pub fn count(
        &self,
        maze: &Maze,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Count, Stopped> {
        self.total(maze, &mut Watch::new(&mut ByRef(observer)))
    }

    fn total(&self, maze: &Maze, watch: &mut Watch<'_>) -> Result<Count, Stopped> {
        let mut memory = Memory(self.max_memory);
        let graph = Graph::new(maze, &mut memory, watch)?;
        let total = if self.only_shortest {
            Shortest::new(&graph, &mut memory, watch)?.count(memory, watch)?
        } else if graph.is_walk() {
            blocks::multiply(&graph, memory, watch, count_block)?
        } else {
            by_backtracking(graph, memory, watch)?.into()
        };
        Ok(Count(total))
    }
}

/// Takes whichever frontier program promises to be quicker.
fn count_block(block: &Block, memory: Memory, watch: &mut Watch<'_>) -> Result<BigUint, Stopped> {
    /// Below this many nanoseconds, a second plan costs more than it can save.
    const TRIFLE: f64 = 1e5;

    let mut sparse = sparse::Plan::new(block, memory, watch)?;
    if sparse.nanoseconds() > TRIFLE {
        let dense = dense::Plan::new(block, sparse.memory_left());
        sparse.improve(dense.as_ref().map_or(f64::INFINITY, dense::Plan::nanoseconds), watch)?;
        if let Some(dense) = dense.filter(|it| it.nanoseconds() < sparse.nanoseconds()) {
            return dense.count(watch);
        }
    }
    sparse.count(watch)
}

fn by_backtracking(
    graph: Graph<'_>,
    memory: Memory,
    watch: &mut Watch<'_>,
) -> Result<u64, Stopped> {
    /// A status, and a place on four stacks that may have doubled.
    const BYTES_A_NODE: usize = 24;

    let memory = memory.without(graph.len() * BYTES_A_NODE)?;
    let mut partial = PartialRoute::new(graph, Order::default());
    partial.prune(memory, watch)?;
    let (mut search, mut found) = (Backtracker::new(partial), 0);
    while let Some(action) = search.step() {
        found += u64::from(action == Action::Examined(Decision::Accept));
        watch.tick(1)?;
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use maze_core::Rules;
    use maze_testing::{Rng, mazes, reference};

    use super::*;

    type Method = fn(&Block, Memory, &mut Watch<'_>) -> Result<BigUint, Stopped>;

    const SPARSE: Method =
        |block, memory, watch| sparse::Plan::new(block, memory, watch)?.count(watch);
    const DENSE: Method =
        |block, memory, watch| dense::Plan::new(block, memory).unwrap().count(watch);

    fn count_by(method: Method, maze: &Maze) -> BigUint {
        let (mut observer, mut memory) = ((), Memory::UNLIMITED);
        let watch = &mut Watch::new(&mut observer);
        let graph = Graph::new(maze, &mut memory, watch).unwrap();
        blocks::multiply(&graph, memory, watch, method).unwrap()
    }

    #[test]
    fn each_frontier_program_agrees_with_the_reference() {
        let rng = &mut Rng::with_seed(1);
        for _ in 0..600 {
            let maze = mazes::small(rng, 5, Rules::Walk);
            let expected = BigUint::from(reference::all_routes(&maze).len());
            assert_eq!(count_by(SPARSE, &maze), expected, "sparse on\n{maze}");
            assert_eq!(count_by(DENSE, &maze), expected, "dense on\n{maze}");
        }
    }

    #[test]
    fn the_frontier_programs_agree_where_listing_is_hopeless() {
        let rng = &mut Rng::with_seed(2);
        for _ in 0..120 {
            let (width, height) = (rng.usize(5..9), rng.usize(5..24));
            let maze = mazes::random(rng, width, height, Rules::Walk);
            assert_eq!(count_by(SPARSE, &maze), count_by(DENSE, &maze), "on\n{maze}");
        }
    }
}
