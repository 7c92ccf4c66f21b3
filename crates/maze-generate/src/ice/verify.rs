//! The last word on a puzzle belongs to `maze-search`, which shares no code with the generator.

use maze_core::{Maze, Route};
use maze_search::{Outcome, Solver};

use super::terms::Terms;
use crate::{GenerateError, meter::Meter};

/// Panics if the maze does not meet the terms, which would be a bug in this crate.
pub(super) fn finish(maze: Maze, terms: &Terms, meter: &mut Meter) -> Result<Maze, GenerateError> {
    let verdict = meets(&maze, terms, meter).ok_or(GenerateError::Stopped(meter.progress))?;
    assert!(verdict, "the solver rejects a generated puzzle for {terms:?}");
    Ok(maze)
}

/// `None` if the caller stops the work.
fn meets(maze: &Maze, terms: &Terms, meter: &mut Meter) -> Option<bool> {
    let observer = &mut meter.observer();
    let rocks = terms.frame.area() - maze.grid().blocks().count_ones();
    let has_rocks = terms.rocks.is_none_or(|ordered| ordered == rocks);
    let has_moves = |route: &Route| (terms.least..=terms.most).contains(&route.moves());
    if !terms.unique && !terms.no_traps {
        return match Solver::new().search(maze, observer).outcome() {
            Outcome::Found(route) => Some(has_rocks && has_moves(route)),
            Outcome::Unsolvable => Some(false),
            Outcome::Stopped(_) => None,
        };
    }
    let report = maze_search::analyze_with(maze, observer).ok()?;
    Some(
        has_rocks
            && report.route().is_some_and(has_moves)
            && (!terms.unique || report.shortest_routes().to_u64() == Some(1))
            && (!terms.no_traps || report.traps().is_empty()),
    )
}

#[test]
fn a_puzzle_that_breaks_any_one_condition_is_rejected() {
    use std::ops::ControlFlow::Continue;

    use super::order::IceOrder;

    // Two routes take two moves. A move up enters the top row, which has no way out.
    let maze = "...
0.0
0S.
0.F"
    .parse()
    .unwrap();
    let order = || IceOrder::new(3, 4).moves(2).rocks(4);
    let verdict =
        |order| meets(&maze, &Terms::of(&order).unwrap(), &mut Meter::new(&mut |_| Continue(())));
    assert_eq!(verdict(order()), Some(true));
    for wrong in [order().moves(3), order().rocks(2), order().unique(true), order().no_traps(true)]
    {
        assert_eq!(verdict(wrong), Some(false));
    }
}
