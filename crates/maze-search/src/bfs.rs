//! Breadth-first search.
//!
//! Nodes wait in a queue, first in and first out. So every node that is one move away is expanded
//! before any that is two moves away, and so on, like a ripple:
//!
//! ```text
//!   2 1 2 3 4
//!   1 S # 4 5      each number is the fewest moves from S
//!   2 1 # 5 F
//! ```
//!
//! The first way found to a node therefore has the fewest moves, and no node needs a second look.
//! That way is the shortest only if every move costs the same, however many cells it covers.

use std::collections::VecDeque;

use crate::{
    Stopped,
    numbering::Numbering,
    space::{PathIn, Space},
    trail::Trail,
    watch::Watch,
};

/// The `trail` gives each node a number, and remembers from where it was reached. The `watch` only
/// tells an observer what happens, and lets it stop the search.
pub(crate) fn search<S: Space>(
    space: &S,
    trail: &mut Trail<impl Numbering<S::Node>>,
    watch: &mut Watch<'_>,
) -> Result<Option<PathIn<S>>, Stopped> {
    let mut queue = VecDeque::from([trail.origin()]);

    while let Some(here) = queue.pop_front() {
        let node = trail.node(here);
        if space.is_goal(&node) {
            return Ok(Some(trail.path_to(space, here)));
        }
        watch.expand(space, &node)?;
        for (_, next, _) in space.moves(&node) {
            let there = trail.number(&next);
            // A node is marked when it joins the queue, not when it leaves, or it could join twice.
            if !trail.has_reached(there) {
                trail.record(here, there);
                queue.push_back(there);
                watch.discover(space, &next)?;
            }
        }
    }
    Ok(None)
}
