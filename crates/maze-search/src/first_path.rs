//! The first path that backtracking finds: go on by the first move that is left, and step back
//! when there is none. `backtrack.rs` does the same for any problem, and finds every solution.
//!
//! Until a goal is found, a node that was left behind is known to lead nowhere. So no node is
//! entered twice, and this takes linear time where plain backtracking would take for ever.

use crate::{
    Event, Stopped,
    numbering::{Number, Numbering},
    space::{PathIn, Space},
    trail::Trail,
    watch::Watch,
};

/// What a recursive search would still have to do. A stack of these stands in for the recursion,
/// which a long path would overflow.
enum Pending {
    Enter { from: Number, here: Number },
    Leave(Number),
}

/// `trail` and `watch` are as in `bfs.rs`.
pub(crate) fn search<S: Space>(
    space: &S,
    trail: &mut Trail<impl Numbering<S::Node>>,
    watch: &mut Watch<'_>,
) -> Result<Option<PathIn<S>>, Stopped> {
    let origin = trail.origin();
    let mut stack = vec![Pending::Enter { from: origin, here: origin }];

    while let Some(pending) = stack.pop() {
        match pending {
            Pending::Leave(here) => {
                watch.tell_of(Event::Retreated, || space.position(&trail.node(here)))?;
            }
            // While this move waited, the search came here by another way and found nothing.
            Pending::Enter { here, .. } if here != origin && trail.has_reached(here) => {}
            Pending::Enter { from, here } => {
                trail.record(from, here);
                let node = trail.node(here);
                watch.tell_of(Event::Advanced, || space.position(&node))?;
                if space.is_goal(&node) {
                    return Ok(Some(trail.path_to(space, here)));
                }
                watch.take_room()?;
                watch.tick(1)?;
                if here != origin {
                    stack.push(Pending::Leave(here));
                }
                let first_move = stack.len();
                for (_, next, _) in space.moves(&node) {
                    let there = trail.number(&next);
                    if !trail.has_reached(there) {
                        stack.push(Pending::Enter { from: here, here: there });
                    }
                }
                // The first move must lie on top, to be tried first.
                stack[first_move..].reverse();
            }
        }
    }
    Ok(None)
}
