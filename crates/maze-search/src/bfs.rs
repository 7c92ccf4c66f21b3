//! Breadth-first search.
//!
//! Cells wait in a queue, first in and first out. So every cell that is one move away is expanded
//! before any that is two moves away, and so on, like a ripple:
//!
//! ```text
//!   2 1 2 3 4
//!   1 S # 4 5      each number is the fewest moves from S
//!   2 1 # 5 F
//! ```
//!
//! The first way found to a cell is therefore a shortest one, and no cell needs a second look.
//! This rests on every move counting the same, however many cells it covers.

use std::collections::VecDeque;

use maze_core::Route;

use crate::{Event, Observer, Stopped, observer::Watch, space::Space, trail::Trail};

pub(crate) fn search(
    space: Space<'_>,
    watch: &mut Watch<'_, impl Observer + ?Sized>,
) -> Result<Option<Route>, Stopped> {
    let mut trail = Trail::new(space);
    let mut frontier = VecDeque::from([space.origin]);
    watch.tell(Event::Discovered(space.origin))?;

    while let Some(cell) = frontier.pop_front() {
        if space.is_goal(cell) {
            return Ok(Some(trail.route_to(cell)));
        }
        watch.expand(cell)?;
        for next in space.successors(cell) {
            // A cell is marked when it joins the queue, not when it leaves, or it could join twice.
            if !trail.has_reached(next) {
                trail.record(cell, next);
                frontier.push_back(next);
                watch.tell(Event::Discovered(next))?;
            }
        }
    }
    Ok(None)
}
