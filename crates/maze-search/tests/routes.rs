//! Listing routes: all of them, in order, and without wandering.

use std::ops::ControlFlow;

use maze_core::{Grid, Maze, Position, Route, Rules};
use maze_search::{Event, Routes, Stopped, routes, shortest_routes};
use maze_testing::{Rng, mazes, reference};

fn positions(routes: Routes<'_>) -> Vec<Vec<Position>> {
    routes.map(|route| route.positions().collect()).collect()
}

fn check(maze: &Maze) {
    let mut expected = reference::all_routes(maze);
    assert_eq!(positions(routes(maze)), expected, "{} on\n{maze}", maze.rules());
    let fewest = expected.iter().map(Vec::len).min();
    expected.retain(|route| Some(route.len()) == fewest);
    assert_eq!(positions(shortest_routes(maze)), expected, "{} on\n{maze}", maze.rules());
}

/// The next route, and how often the search advanced to find it.
fn next_with_effort(routes: &mut Routes<'_>) -> (Option<Route>, usize) {
    let mut advances = 0;
    let route = routes.next_with(&mut |event| {
        advances += usize::from(matches!(event, Event::Advanced(_)));
        ControlFlow::Continue(())
    });
    (route.unwrap(), advances)
}

#[test]
fn the_routes_are_those_of_the_reference_in_its_order() {
    let rng = &mut Rng::with_seed(1);
    for &rules in Rules::ALL {
        mazes::every(3, 3, rules).for_each(|maze| check(&maze));
        let side = if rules == Rules::Walk { 5 } else { 8 };
        (0..500).for_each(|_| check(&mazes::small(rng, side, rules)));
    }
}

#[test]
fn a_maze_without_goals_has_no_routes() {
    for &rules in Rules::ALL {
        let grid = Grid::from_fn(30, 20, |_| true).unwrap();
        let maze = Maze::new(grid, rules, Position::new(3, 4), []).unwrap();
        assert_eq!((routes(&maze).next(), shortest_routes(&maze).next()), (None, None));
    }
}

#[test]
fn the_wait_for_each_route_is_linear_and_each_is_legal() {
    let rng = &mut Rng::with_seed(2);
    for &rules in Rules::ALL {
        for _ in 0..60 {
            let maze = mazes::small(rng, 40, rules);
            let mut routes = routes(&maze);
            for _ in 0..50 {
                let (route, advances) = next_with_effort(&mut routes);
                assert!(advances <= 8 * maze.grid().positions().count(), "{rules} on\n{maze}");
                let Some(route) = route else { break };
                assert_eq!(maze.replay(route.directions()), Ok(route));
            }
        }
    }
}

#[test]
fn a_room_that_leads_nowhere_is_looked_into_once() {
    // An open 4x4 field, with a door at (4,1) to a room of 45x50.
    let is_open = |it: Position| it.x() > 4 || it == Position::new(4, 1) || it.x().max(it.y()) < 4;
    let grid = Grid::from_fn(50, 50, is_open).unwrap();
    let maze = Maze::new(grid, Rules::Walk, Position::new(0, 0), [Position::new(3, 3)]).unwrap();
    let mut routes = routes(&maze);
    let efforts: Vec<_> = (0..184).map(|_| next_with_effort(&mut routes)).collect();
    assert!(efforts[1..].iter().all(|(route, advances)| route.is_some() && *advances < 50));
    assert_eq!(routes.next(), None);
}

#[test]
fn the_events_retrace_the_route_and_a_stopped_search_goes_on() {
    let rng = &mut Rng::with_seed(3);
    for &rules in Rules::ALL {
        for _ in 0..100 {
            let maze = mazes::small(rng, 4, rules);
            let (mut routes, mut trail, mut found) = (routes(&maze), Vec::new(), Vec::new());
            loop {
                let next = routes.next_with(&mut |event| {
                    match event {
                        Event::Advanced(cell) => trail.push(cell),
                        Event::Retreated(cell) => assert_eq!(trail.pop(), Some(cell)),
                        _ => {}
                    }
                    ControlFlow::Break(())
                });
                match next {
                    Ok(Some(_)) => found.push(trail.clone()),
                    Ok(None) => break,
                    Err(reason) => assert_eq!(reason, Stopped::ByObserver),
                }
            }
            assert_eq!(found, reference::all_routes(&maze));
        }
    }
}

#[test]
fn progress_is_reported_even_if_every_route_comes_at_once() {
    let maze = mazes::open_field(6, 6);
    let mut routes = routes(&maze);
    let mut results = (0..100_000).map(|_| routes.next_with(&mut stop_at_progress));
    assert!(results.any(|result| result == Err(Stopped::ByObserver)));
}

fn stop_at_progress(event: Event) -> ControlFlow<()> {
    if matches!(event, Event::Progress(_)) {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}
