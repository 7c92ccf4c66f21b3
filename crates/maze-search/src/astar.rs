//! A* search, and its two halves: Dijkstra's algorithm and greedy search.
//!
//! BFS spreads evenly in all directions. A* expands first the node that promises the cheapest
//! whole path: the cost so far (g), plus a lower bound on the cost still to come (h).
//!
//! ```text
//!   7 5 5 5 5 7
//!   5 S # # F 7      each number is moves so far + Manhattan distance to F
//!   7 5 5 # 7 9      the best route has 5 moves, so no cell that promises more is expanded
//! ```
//!
//! The bound never overestimates, so when a goal is the most promising node, no other can lead to
//! a cheaper path. The bounds of mazes are in `bound.rs`: that for ice is not the Manhattan distance.

use crate::{
    Stopped,
    numbering::Numbering,
    open_list::{Entry, OpenList},
    paged_table::PagedTable,
    space::{PathIn, Space},
    trail::Trail,
    watch::Watch,
};

/// What makes a node promising. It is all that the three searches differ in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    /// g: exact, but blind to where the goal lies.
    Dijkstra,
    /// h: quick, but it forgets what the way has cost, so it is not exact.
    Greedy,
    /// g + h: exact, and drawn toward the goal.
    AStar,
}

/// `trail` and `watch` are as in `bfs.rs`.
pub(crate) fn search<S: Space>(
    key: Key,
    space: &S,
    trail: &mut Trail<impl Numbering<S::Node>>,
    watch: &mut Watch<'_>,
) -> Result<Option<PathIn<S>>, Stopped> {
    let promise = |node: &S::Node, so_far| match key {
        Key::Dijkstra => so_far,
        Key::Greedy => space.bound(node),
        Key::AStar => so_far + space.bound(node),
    };
    let (zero, here) = (S::Cost::default(), trail.origin());
    let mut open = OpenList::of(Entry { promise: zero, so_far: zero, here });
    // For each node that has been reached, the least g that is known.
    let mut g_scores = PagedTable::new(trail.len());

    while let Some(Entry { so_far, here, .. }) = open.pop() {
        if so_far > g_scores.get(here) {
            continue; // A cheaper way to this node was found while it waited.
        }
        let node = trail.node(here);
        if space.is_goal(&node) {
            return Ok(Some(trail.path_to(space, here)));
        }
        watch.expand(space, &node)?;
        for (_, next, cost) in space.moves(&node) {
            let (there, so_far) = (trail.number(&next), so_far + cost);
            // Greedy search does not care what a way costs, so it keeps the first that it finds.
            if !trail.has_reached(there) || (key != Key::Greedy && so_far < g_scores.get(there)) {
                g_scores.set(there, so_far);
                trail.record(here, there);
                open.push(Entry { promise: promise(&next, so_far), so_far, here: there });
                watch.discover(space, &next)?;
            }
        }
    }
    Ok(None)
}
