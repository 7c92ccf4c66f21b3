//! Contraction (Geisberger and others): take the nodes out of a graph one by one, and keep all
//! distances between the rest by adding shortcuts.
//!
//! ```text
//!   a ──2── v ──3── b     ──▶     a ──5── b      unless a witness, a way of one or two
//!                                                edges that avoids v, is as short
//! ```
//!
//! A node's rank is its place in that order. Any two nodes are then joined by a shortest route that
//! first only climbs in rank and then only falls, so each node keeps just its upward edges.
//!
//! The next to go is the node with the least sum of degree and level. Few edges make few shortcuts.
//! The level, which is the longest climb to a node, spreads the work evenly and keeps climbs short.

use std::{hint::select_unpredictable, mem};

use super::{bends::DirectionMask, bucket_queue::BucketQueue, prices::Length};
use crate::{Stopped, watch::Watch};

/// More than any shortest route of a map that is prepared. Three of them can be added.
pub(super) const FAR: Length = 1 << 62;
const CORE_NODES_AN_EDGE: usize = 45;

#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
pub(super) struct Edge {
    pub(super) to: u32,
    /// The node that a shortcut skips, or [`Edge::DIRECT`].
    pub(super) via: u32,
    pub(super) length: Length,
    /// How it leaves this end, and the other.
    pub(super) directions: [DirectionMask; 2],
}

impl Edge {
    pub(super) const DIRECT: u32 = u32::MAX;
}

/// The upward edges of each node. Nodes are named by their rank.
#[derive(Debug)]
pub(super) struct Upward {
    /// The lowest rank of the core.
    pub(super) core: usize,
    starts: Vec<usize>,
    edges: Vec<Edge>,
}

impl Upward {
    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    pub(super) fn from(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node]..self.starts[node + 1]]
    }

    pub(super) fn between(&self, one: usize, other: usize) -> Option<&Edge> {
        self.from(one.min(other)).iter().find(|edge| edge.to as usize == one.max(other))
    }
}

/// Takes each node's edges, and gives the rank of each node too. It leaves a core of up to
/// `most_left` nodes, which have the highest ranks and keep all their edges to each other.
pub(super) fn contract(
    edges: Vec<Vec<Edge>>,
    open: &[DirectionMask],
    most_left: usize,
    watch: &mut Watch<'_>,
) -> Result<(Upward, Vec<u32>), Stopped> {
    let count = edges.len();
    let mut graph = Graph { edges, near: vec![FAR; count] };
    let mut upward = Upward { core: count, starts: vec![0], edges: Vec::with_capacity(4 * count) };
    let (mut ranks, mut levels) = (vec![0; count], vec![0; count]);
    let mut queue = BucketQueue::new(count);
    for node in 0..count {
        queue.put(node, graph.edges[node].len());
    }
    while let Some(node) = queue.take() {
        ranks[node] = upward.len() as u32;
        let mut edges = mem::take(&mut graph.edges[node]);
        // The more edges the nodes have, the sooner a table of all distances is the cheaper.
        if count - upward.len() <= most_left.min(CORE_NODES_AN_EDGE * edges.len()) {
            upward.core = upward.core.min(upward.len());
        }
        if upward.len() < upward.core {
            watch.part = Some((upward.len() as u64, count as u64));
            let (needed, work) = graph.detach(node as u32, &mut edges);
            watch.tick(work + graph.bypass(node as u32, &edges[..needed], open[node]))?;
            for next in edges.iter().map(|edge| edge.to as usize) {
                levels[next] = usize::max(levels[next], levels[node] + 1);
                queue.put(next, graph.edges[next].len() + levels[next]);
            }
            edges.truncate(needed);
        }
        upward.edges.extend(edges);
        upward.starts.push(upward.edges.len());
    }
    watch.part = None;
    for edge in &mut upward.edges {
        edge.to = ranks[edge.to as usize];
        edge.via = ranks.get(edge.via as usize).copied().unwrap_or(Edge::DIRECT);
    }
    Ok((upward, ranks))
}

/// The nodes that are left.
struct Graph {
    edges: Vec<Vec<Edge>>,
    /// The length of the edge from one node to each other. Between uses, all are [`FAR`].
    near: Vec<Length>,
}

impl Graph {
    /// Takes out a node that had these edges. Those that are needed, since no way through another
    /// neighbour is as short, go to the front. It tells their number, and how much work that was.
    fn detach(&mut self, node: u32, spokes: &mut [Edge]) -> (usize, usize) {
        let Self { edges, near } = self;
        let (mut needed, mut looked_at) = (0, 0);
        spokes.iter().for_each(|spoke| near[spoke.to as usize] = spoke.length);
        for spoke in &*spokes {
            let (onward, mut back) = (&mut edges[spoke.to as usize], 0);
            for (place, edge) in onward.iter().enumerate() {
                back = select_unpredictable(edge.to == node, place, back);
                let direct = &mut near[edge.to as usize];
                *direct = select_unpredictable(spoke.length + edge.length <= *direct, FAR, *direct);
            }
            onward.swap_remove(back);
            looked_at += onward.len();
        }
        for spoke in 0..spokes.len() {
            let is_needed = mem::replace(&mut near[spokes[spoke].to as usize], FAR) != FAR;
            spokes.swap(needed, spoke);
            needed += usize::from(is_needed);
        }
        (needed, looked_at / 8)
    }

    /// Adds the shortcuts over a node that had these edges, and tells how much work that was.
    fn bypass(&mut self, node: u32, spokes: &[Edge], open: DirectionMask) -> usize {
        let Self { edges, near } = self;
        let mut looked_at = 0;
        for (done, spoke) in spokes.iter().enumerate() {
            let one = spoke.to as usize;
            let too_sharp = spoke.directions[0].too_sharp(open);
            let mut others =
                spokes[..done].iter().filter(|it| !it.directions[0].meets(too_sharp)).peekable();
            if others.peek().is_none() {
                continue;
            }
            edges[one].iter().for_each(|edge| near[edge.to as usize] = edge.length);
            for other_spoke in others {
                let (other, length) = (other_spoke.to as usize, spoke.length + other_spoke.length);
                if near[other] <= length {
                    continue;
                }
                looked_at += edges[other].len();
                if edges[other].iter().any(|edge| near[edge.to as usize] + edge.length <= length) {
                    continue;
                }
                for (from, to) in [(spoke, other_spoke), (other_spoke, spoke)] {
                    let directions = [from.directions[1], to.directions[1]];
                    let (from, shortcut) =
                        (from.to as usize, Edge { to: to.to, via: node, length, directions });
                    let is_new = near[other] == FAR;
                    let mut old = edges[from].iter_mut().filter(|edge| edge.to == shortcut.to);
                    match if is_new { None } else { old.next() } {
                        Some(longer) => *longer = shortcut,
                        None => edges[from].push(shortcut),
                    }
                }
                near[other] = length;
            }
            edges[one].iter().for_each(|edge| near[edge.to as usize] = FAR);
            looked_at += 2 * edges[one].len();
        }
        4 + looked_at / 16
    }
}
