//! All the shortest routes of a graph at once: one of them, their number, and their moves.

mod cheapest;
mod fewest;

use maze_core::Route;
use num_bigint::BigUint;

use self::cheapest::Cheapest;
use crate::{
    Stopped,
    graph::{Distances, Graph, Ways},
    memory::Memory,
    watch::Watch,
};

pub(crate) enum Shortest<'g> {
    /// Every move costs the same, so the distances from the start tell all.
    Fewest(&'g Graph<'g>, Distances),
    Cheapest(Cheapest<'g>),
}

impl<'g> Shortest<'g> {
    pub(crate) fn new(
        graph: &'g Graph<'g>,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        Ok(match graph.maze.has_equal_moves() {
            true => Self::Fewest(graph, graph.distances_from_start(memory, watch)?),
            false => Self::Cheapest(Cheapest::new(graph, memory, watch)?),
        })
    }

    pub(crate) fn route(&self) -> Option<Route> {
        match self {
            Self::Fewest(graph, from_start) => {
                graph.quickest_route(from_start, graph.goals.iter().copied())
            }
            Self::Cheapest(cheapest) => cheapest.route(),
        }
    }

    pub(crate) fn count(&self, memory: Memory, watch: &mut Watch<'_>) -> Result<BigUint, Stopped> {
        match self {
            Self::Fewest(graph, from_start) => fewest::count(graph, from_start, memory, watch),
            Self::Cheapest(cheapest) => cheapest.count(memory, watch),
        }
    }

    /// For each node, the moves that shortest routes make from it.
    pub(crate) fn into_ways(
        self,
        memory: Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Vec<Ways>, Stopped> {
        match self {
            Self::Fewest(graph, from_start) => fewest::ways(graph, &from_start, memory, watch),
            Self::Cheapest(cheapest) => Ok(cheapest.ways),
        }
    }

    /// The fewest moves from the start to each node, which may be known already.
    pub(crate) fn into_distances(
        self,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Distances, Stopped> {
        match self {
            Self::Fewest(_, from_start) => Ok(from_start),
            Self::Cheapest(Cheapest { graph, ways, nodes }) => {
                memory.release(ways);
                memory.release(nodes);
                graph.distances_from_start(memory, watch)
            }
        }
    }
}
