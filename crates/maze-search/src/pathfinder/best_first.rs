//! A* on memory that is kept from one query to the next. An [`Expander`] says where a node leads.
//!
//! ```text
//!   open list ──▶ node ──▶ expander ──▶ successors ──▶ a better g-score? ──▶ open list
//! ```
//!
//! This is the loop of `astar.rs` again, because a jump depends on the step by which its node was
//! reached, and because a `Space` makes a short query 1.6 to 4 times as slow.

use super::{
    goals::Goals,
    prices::{Length, Prices},
    spot::Spot,
};
use crate::{
    Stopped,
    numbering::Number,
    open_list::{Entry, OpenList},
    paged_table::PagedTable,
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
    width: usize,
    /// With their bits flipped, so that a cell which was never reached has the highest.
    g_scores: PagedTable<Length>,
    nodes: Vec<Node>,
    /// The node on which the last search ended.
    end: u32,
}

impl BestFirst {
    /// Leaves room for the successors of one more node.
    pub(super) const MOST_NODES: usize = u32::MAX as usize / 2;

    pub(super) fn new(width: usize, height: usize) -> Self {
        let g_scores = PagedTable::new(width.next_multiple_of(8) * height.next_multiple_of(8));
        Self { goals: Goals::default(), width, g_scores, nodes: Vec::new(), end: 0 }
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
        let Self { goals, width, g_scores, nodes, end } = self;
        let number = |spot| number_by_squares(spot, *width);
        if goals.is_empty() {
            return Ok(None);
        }
        g_scores.clear();
        g_scores.set(number(start), !0);
        nodes.clear();
        nodes.push(Node { at: start, arrival: [0, 0], parent: 0 });
        let mut open =
            OpenList::of(Entry { promise: goals.bound(start, prices), so_far: 0, here: 0 });

        while let Some(Entry { so_far, here, .. }) = open.pop() {
            let Node { at, arrival: [x, y], .. } = nodes[here as usize];
            if !g_scores.get(number(at)) < so_far {
                continue;
            } else if goals.contains(at) {
                *end = here;
                return Ok(Some(so_far));
            } else if nodes.len() > most_nodes {
                return Err(Stopped::MemoryLimit);
            }
            let work = expander.expand(at, Spot::new(x.into(), y.into()), goals, |next, step| {
                let (so_far, best) =
                    (so_far + prices.of(next - at), g_scores.get_mut(number(next)));
                if so_far < !*best {
                    *best = !so_far;
                    let promise = so_far + goals.bound(next, prices);
                    open.push(Entry { promise, so_far, here: nodes.len() as u32 });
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

/// Numbers the cells square by square, so that a page of the table holds 8 by 8 neighbours.
#[inline(always)]
fn number_by_squares(spot: Spot, width: usize) -> Number {
    let (x, y) = (spot.x as Number, spot.y as Number);
    (y / 8 * width.div_ceil(8) as Number + x / 8) * 64 + y % 8 * 8 + x % 8
}
