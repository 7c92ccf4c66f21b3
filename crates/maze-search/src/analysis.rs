//! The report on a level: one search from the start, and one backward from the goals. What the
//! first reaches and the second does not is a trap.

mod floor;

use maze_core::{Maze, Route};

pub use self::floor::Floor;
use crate::{
    CellSet, Count, Observer, Stopped,
    graph::{Graph, Node},
    memory::Memory,
    observer::{ByRef, NoLimit},
    shortest::Shortest,
    watch::Watch,
};

/// Reports on a level, in time that is linear in its states but for the sums of big numbers.
///
/// ```
/// let maze = "S..0.\n\
///             ....0\n\
///             0F0..\n\
///             .0...".parse()?;
/// let report = maze_search::analyze(&maze);
/// assert!(report.route().is_none());
/// assert_eq!(report.traps(), report.reachable());
/// # Ok::<(), maze_core::ReadError>(())
/// ```
pub fn analyze(maze: &Maze) -> Analysis {
    report(maze, &mut NoLimit).expect("nothing limits the analysis")
}

/// As [`analyze`], while an observer is told of [`Event::Progress`](crate::Event::Progress).
///
/// # Errors
/// If the observer stops it, or if gems and keys make more states than
/// [it allows](Observer::max_memory).
pub fn analyze_with(
    maze: &Maze,
    observer: &mut (impl Observer + ?Sized),
) -> Result<Analysis, Stopped> {
    report(maze, &mut ByRef(observer))
}

fn report(maze: &Maze, observer: &mut dyn Observer) -> Result<Analysis, Stopped> {
    let (memory, watch) = (&mut Memory::for_states_of(maze, observer), &mut Watch::new(observer));
    let graph = Graph::new(maze, memory, watch)?;
    let floor = graph.is_walk().then(|| Floor::new(&graph, watch)).transpose()?;
    let shortest = Shortest::new(&graph, memory, watch)?;
    let (route, shortest_routes) = (shortest.route(), shortest.count(*memory, watch)?);
    let from_start = shortest.into_distances(memory, watch)?;
    let to_goal = graph.distances_to_goal(memory, watch)?;
    let reachable = (0..graph.len() as Node).filter(|&node| from_start.get(node).is_some());
    let traps = reachable.clone().filter(|&node| to_goal.get(node).is_none());
    Ok(Analysis {
        route,
        shortest_routes: Count(shortest_routes),
        way_into_trap: graph.quickest_route(&from_start, traps.clone()),
        reachable: graph.cell_set(reachable),
        traps: graph.cell_set(traps),
        floor,
    })
}

/// What [`analyze`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    route: Option<Route>,
    shortest_routes: Count,
    reachable: CellSet,
    traps: CellSet,
    way_into_trap: Option<Route>,
    floor: Option<Floor>,
}

impl Analysis {
    /// A shortest route, or `None` if the maze has no solution.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// How many routes are shortest.
    pub fn shortest_routes(&self) -> &Count {
        &self.shortest_routes
    }

    /// The cells on which the player can come to rest, start and goals included.
    pub fn reachable(&self) -> &CellSet {
        &self.reachable
    }

    /// Those cells on which the player can rest with no way left to win, be that only for what is
    /// held. If the maze has no solution, that is all that are reachable.
    pub fn traps(&self) -> &CellSet {
        &self.traps
    }

    /// A route into a trap with the fewest moves, if there is a trap.
    pub fn way_into_trap(&self) -> Option<&Route> {
        self.way_into_trap.as_ref()
    }

    /// Dead ends, loops and sealed-off areas, or `None` unless the maze is plain and walked.
    pub fn floor(&self) -> Option<&Floor> {
        self.floor.as_ref()
    }
}
