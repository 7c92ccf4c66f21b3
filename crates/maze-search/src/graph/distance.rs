//! Breadth-first search over a whole graph: from the start, or backward from the goals.

use std::mem;

use maze_core::Route;

use super::{Graph, Node};
use crate::{Stopped, memory::Memory, watch::Watch};

/// The fewest moves between each node and the place where a search began.
#[derive(Debug)]
pub(crate) struct Distances {
    /// So that zero means "not reached", and a fresh table costs nothing until it is touched.
    moves_plus_one: Vec<u32>,
}

impl Distances {
    #[inline]
    pub(crate) fn get(&self, node: Node) -> Option<u32> {
        self.moves_plus_one[node as usize].checked_sub(1)
    }

    /// Whether `near` was reached with exactly one move fewer than `far`.
    #[inline]
    pub(crate) fn is_one_less(&self, near: Node, far: Node) -> bool {
        self.get(near).is_some_and(|moves| Some(moves + 1) == self.get(far))
    }

    /// Those of `nodes` that were reached with the fewest moves.
    pub(crate) fn nearest(
        &self,
        nodes: impl Iterator<Item = Node> + Clone,
    ) -> impl Iterator<Item = Node> {
        let fewest = nodes.clone().filter_map(|node| self.get(node)).min();
        nodes.filter(move |&node| fewest.is_some() && self.get(node) == fewest)
    }

    fn search<Next: Iterator<Item = Node>>(
        nodes: usize,
        origins: &[Node],
        next_to: impl Fn(Node) -> Next,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        let mut distances = Self::unreached(nodes, memory)?;
        distances.spread(origins, next_to, *memory, watch)?;
        Ok(distances)
    }

    pub(crate) fn unreached(nodes: usize, memory: &mut Memory) -> Result<Self, Stopped> {
        Ok(Self { moves_plus_one: memory.table(nodes)? })
    }

    /// Searches on from `origins`, through the nodes that have not been reached.
    pub(crate) fn spread<Next: Iterator<Item = Node>>(
        &mut self,
        origins: &[Node],
        next_to: impl Fn(Node) -> Next,
        mut memory: Memory,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let marks = &mut self.moves_plus_one;
        let (mut level, mut next_level) = (origins.to_vec(), Vec::new());
        origins.iter().for_each(|&origin| marks[origin as usize] = 1);
        while let Some(&first) = level.first() {
            let mark = marks[first as usize] + 1;
            watch.tick(level.len())?;
            for node in level.drain(..) {
                for next in next_to(node) {
                    if marks[next as usize] == 0 {
                        marks[next as usize] = mark;
                        memory.push(&mut next_level, next)?;
                    }
                }
            }
            mem::swap(&mut level, &mut next_level);
        }
        Ok(())
    }
}

impl Graph<'_> {
    pub(crate) fn distances_from_start(
        &self,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Distances, Stopped> {
        Distances::search(self.len(), &[self.start], |node| self.successors(node), memory, watch)
    }

    pub(crate) fn distances_to_goal(
        &self,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Distances, Stopped> {
        Distances::search(self.len(), &self.goals, |node| self.predecessors(node), memory, watch)
    }

    /// A shortest route to the nearest of `targets`, if any of them can be reached.
    pub(crate) fn quickest_route(
        &self,
        from_start: &Distances,
        targets: impl Iterator<Item = Node> + Clone,
    ) -> Option<Route> {
        let mut node = from_start.nearest(targets).next()?;
        let mut rests = vec![node];
        while let Some(from) = self.predecessors(node).find(|&it| from_start.is_one_less(it, node))
        {
            rests.push(from);
            node = from;
        }
        rests.reverse();
        let way = |pair: &[Node]| self.ways(pair[0]).find(|&it| self.after(pair[0], it) == pair[1]);
        Some(self.route(&rests, rests.windows(2).map(way).collect::<Option<_>>()?))
    }
}
