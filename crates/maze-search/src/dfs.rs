//! Depth-first search.
//!
//! Nodes wait on a stack, last in and first out. So the search follows its newest way for as long
//! as that goes on, and looks at an older one only when it is stuck:
//!
//! ```text
//!   S → → ↓      right is pushed last, so it is tried first:
//!   ↓ ← ← ←      8 moves, where 2 would do
//!   F . . .
//! ```
//!
//! It finds a path if there is one, but seldom a short one.

use crate::{
    Stopped,
    numbering::Numbering,
    paged_table::PagedTable,
    space::{PathIn, Space},
    trail::Trail,
    watch::Watch,
};

/// `trail` and `watch` are as in `bfs.rs`.
pub(crate) fn search<S: Space>(
    space: &S,
    trail: &mut Trail<impl Numbering<S::Node>>,
    watch: &mut Watch<'_>,
) -> Result<Option<PathIn<S>>, Stopped> {
    let mut stack = vec![trail.origin()];
    let mut is_expanded = PagedTable::new(trail.len());

    while let Some(here) = stack.pop() {
        // A node is marked when it leaves the stack, not when it joins, so it may stand there
        // several times. The newest counts: that is what makes the search go deep.
        if is_expanded.get(here) {
            continue;
        }
        is_expanded.set(here, true);
        let node = trail.node(here);
        if space.is_goal(&node) {
            return Ok(Some(trail.path_to(space, here)));
        }
        watch.expand(space, &node)?;
        for (_, next, _) in space.moves(&node) {
            let there = trail.number(&next);
            if !is_expanded.get(there) {
                trail.record(here, there);
                stack.push(there);
                watch.discover(space, &next)?;
            }
        }
    }
    Ok(None)
}
