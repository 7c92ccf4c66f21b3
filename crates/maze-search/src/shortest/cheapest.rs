//! The shortest routes where moves differ in cost.
//!
//! Dijkstra's algorithm gives each node its least cost. A move is *tight* if it costs exactly the
//! difference between its ends, and the shortest routes are those that make only tight moves.

use std::mem;

use maze_core::{Cost, Route};
use num_bigint::BigUint;

use crate::{
    Stopped,
    graph::{Graph, Node, Ways},
    memory::Memory,
    open_list::{Entry, OpenList},
    watch::Watch,
};

pub(crate) struct Cheapest<'g> {
    pub(super) graph: &'g Graph<'g>,
    /// For each node, the moves that shortest routes make from it.
    pub(super) ways: Vec<Ways>,
    /// The nodes of those routes, the cheapest first.
    pub(super) nodes: Vec<Node>,
}

impl<'g> Cheapest<'g> {
    pub(super) fn new(
        graph: &'g Graph<'g>,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        let mut costs: Vec<Option<Cost>> = memory.table(graph.len())?;
        let entry = |cost, here| Entry { promise: cost, so_far: cost, here };
        let (mut open, mut nodes, mut best) =
            (OpenList::of(entry(Cost::ZERO, graph.start)), vec![], None);
        costs[graph.start as usize] = Some(Cost::ZERO);
        while let Some(Entry { so_far, here, .. }) = open.pop()
            && best.is_none_or(|best| so_far == best)
        {
            if costs[here as usize] != Some(so_far) {
                continue;
            }
            best = best.or(graph.is_goal(here).then_some(so_far));
            memory.push(&mut nodes, here)?;
            for way in graph.ways(here) {
                let (there, cost) = (graph.after(here, way), so_far + graph.cost(here, way));
                if costs[there as usize].is_none_or(|known| cost < known) {
                    costs[there as usize] = Some(cost);
                    open.push(entry(cost, there));
                }
            }
            watch.tick(4)?;
        }

        let mut ways: Vec<Ways> = memory.table(graph.len())?;
        let is_on_a_route = |ways: &[Ways], node: Node| {
            !ways[node as usize].is_empty() || graph.is_goal(node) && costs[node as usize] == best
        };
        for &here in nodes.iter().rev() {
            let tight = graph.ways(here).filter(|&way| {
                let there = graph.after(here, way);
                let cost = costs[here as usize].map(|so_far| so_far + graph.cost(here, way));
                costs[there as usize] == cost && is_on_a_route(&ways, there)
            });
            ways[here as usize] = tight.collect();
            watch.tick(1)?;
        }
        nodes.retain(|&node| is_on_a_route(&ways, node));
        memory.release(costs);
        Ok(Self { graph, ways, nodes })
    }

    /// The first of them.
    pub(super) fn route(&self) -> Option<Route> {
        let (mut rests, mut ways) = (vec![*self.nodes.first()?], Vec::new());
        while let Some(way) = { self.ways[rests[ways.len()] as usize] }.next() {
            rests.push(self.graph.after(rests[ways.len()], way));
            ways.push(way);
        }
        Some(self.graph.route(&rests, ways))
    }

    /// How many there are. Each node hands its number on, and forgets it.
    pub(super) fn count(
        &self,
        mut memory: Memory,
        watch: &mut Watch<'_>,
    ) -> Result<BigUint, Stopped> {
        let mut counts: Vec<BigUint> = memory.table(self.graph.len())?;
        let mut total = BigUint::ZERO;
        counts[self.graph.start as usize] = BigUint::ONE;
        for &here in &self.nodes {
            let count = mem::take(&mut counts[here as usize]);
            for way in self.ways[here as usize] {
                counts[self.graph.after(here, way) as usize] += &count;
            }
            watch.tick(1 + count.bits() as usize / 64)?;
            if self.graph.is_goal(here) {
                total += count;
            }
        }
        Ok(total)
    }
}
