//! A* on memory that is kept from one query to the next. An [`Expander`] says where a node leads.
//!
//! ```text
//!   heap ──▶ node ──▶ expander ──▶ successors ──▶ ledger: better than before? ──▶ heap
//! ```

use super::{
    goals::Goals,
    ledger::Ledger,
    prices::{Length, Prices},
    spot::Spot,
};
use crate::{
    Stopped,
    heap::{Entry, Heap},
    watch::Watch,
};

pub(super) trait Expander {
    /// Calls `reach` with each successor and the last step to it, and tells how much work that was.
    /// Diagonal steps and then straight ones must lead there. At the start, `arrival` is no step.
    fn expand(
        &self,
        at: Spot,
        arrival: Spot,
        goals: &Goals,
        reach: impl FnMut(Spot, Spot),
    ) -> usize;
}

#[derive(Clone, Copy, Debug)]
struct Node {
    at: Spot,
    arrival: [i8; 2],
    parent: u32,
}

#[derive(Debug)]
pub(super) struct BestFirst {
    pub(super) goals: Goals,
    ledger: Ledger,
    nodes: Vec<Node>,
    /// The node on which the last search ended.
    end: u32,
}

impl BestFirst {
    /// Leaves room for the successors of one more node.
    pub(super) const MOST_NODES: usize = u32::MAX as usize / 2;

    pub(super) fn new(width: usize, height: usize) -> Self {
        let ledger = Ledger::new(width, height);
        Self { goals: Goals::default(), ledger, nodes: Vec::new(), end: 0 }
    }

    /// The length of a shortest route to one of the `goals`, unless it takes too many nodes.
    pub(super) fn search(
        &mut self,
        start: Spot,
        expander: &impl Expander,
        prices: Prices,
        most_nodes: usize,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Length>, Stopped> {
        let Self { goals, ledger, nodes, end } = self;
        if goals.is_empty() {
            return Ok(None);
        }
        ledger.clear();
        *ledger.entry(start) = 0;
        nodes.clear();
        nodes.push(Node { at: start, arrival: [0, 0], parent: 0 });
        let mut heap = Heap::of(Entry { promise: goals.bound(start, prices), so_far: 0, here: 0 });

        while let Some(Entry { so_far, here, .. }) = heap.pop() {
            let Node { at, arrival: [x, y], .. } = nodes[here as usize];
            if *ledger.entry(at) < so_far {
                continue;
            } else if goals.contains(at) {
                *end = here;
                return Ok(Some(so_far));
            } else if nodes.len() > most_nodes {
                return Err(Stopped::MemoryLimit);
            }
            let work = expander.expand(at, Spot::new(x.into(), y.into()), goals, |next, step| {
                let (so_far, best) = (so_far + prices.of(next - at), ledger.entry(next));
                if so_far < *best {
                    *best = so_far;
                    let promise = so_far + goals.bound(next, prices);
                    heap.push(Entry { promise, so_far, here: nodes.len() as u32 });
                    let arrival = [step.x as i8, step.y as i8];
                    nodes.push(Node { at: next, arrival, parent: here });
                }
            });
            watch.tick(work)?;
        }
        Ok(None)
    }

    /// The nodes of the route that the last search found.
    pub(super) fn waypoints(&self) -> Vec<Spot> {
        let back = |&node: &u32| (node != 0).then(|| self.nodes[node as usize].parent);
        let nodes = std::iter::successors(Some(self.end), back);
        let mut waypoints: Vec<_> = nodes.map(|node| self.nodes[node as usize].at).collect();
        waypoints.reverse();
        waypoints
    }
}
