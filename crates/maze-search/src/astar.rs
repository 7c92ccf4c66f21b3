//! A* search.
//!
//! BFS spreads evenly in all directions. A* expands first the cell that promises the shortest
//! whole route: the moves made so far, plus a lower bound on the moves still to come.
//!
//! ```text
//!   7 5 5 5 5 7
//!   5 S # # F 7      each number is moves so far + Manhattan distance to F
//!   7 5 5 # 7 9      the best route has 5 moves, so no cell that promises more is expanded
//! ```
//!
//! The bound never overestimates, so when a goal is the most promising cell, no other can lead to
//! a shorter route. The bounds are in `space.rs`: the one for ice is not the Manhattan distance.

use std::{cmp::Reverse, collections::BinaryHeap};

use maze_core::{Position, Route};

use crate::{Event, Observer, Stopped, observer::Watch, space::Space, trail::Trail};

/// A cell on the frontier. The heap yields the greatest, comparing field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    promise: Reverse<usize>,
    /// Of equal promises, take the one that has come furthest. Every cell of an open field makes
    /// the same promise, and without this A* would flood it.
    moves: u32,
    cell: Position,
}

pub(crate) fn search(
    space: Space<'_>,
    watch: &mut Watch<'_, impl Observer + ?Sized>,
) -> Result<Option<Route>, Stopped> {
    let bound = space.lower_bound();
    let candidate =
        |cell, moves| Candidate { promise: Reverse(moves as usize + bound.at(cell)), moves, cell };

    let mut trail = Trail::new(space);
    let mut fewest_moves = vec![0; space.cell_count()];
    let mut frontier = BinaryHeap::from([candidate(space.origin, 0)]);
    watch.tell(Event::Discovered(space.origin))?;

    while let Some(Candidate { moves, cell, .. }) = frontier.pop() {
        if moves > fewest_moves[space.index(cell)] {
            continue; // A shorter way to this cell was found while it waited.
        }
        if space.is_goal(cell) {
            return Ok(Some(trail.route_to(cell)));
        }
        watch.expand(cell)?;
        for next in space.successors(cell) {
            let known = &mut fewest_moves[space.index(next)];
            if !trail.has_reached(next) || moves + 1 < *known {
                *known = moves + 1;
                trail.record(cell, next);
                frontier.push(candidate(next, moves + 1));
                watch.tell(Event::Discovered(next))?;
            }
        }
    }
    Ok(None)
}
