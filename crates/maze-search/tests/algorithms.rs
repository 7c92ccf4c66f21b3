//! The searches that are not exact, the order of directions, frontiers, and spaces of one's own.

use std::{collections::HashSet, ops::ControlFlow};

use maze_core::{Cost, Direction, Maze, Order, Position, Rules};
use maze_search::{Algorithm, Event, Solver, Stopped, routes, space};
use maze_testing::{Rng, mazes, reference};

fn random_order(rng: &mut Rng) -> Order {
    let mut directions = Direction::ORTHOGONAL;
    rng.shuffle(&mut directions);
    directions.try_into().unwrap()
}

fn each_maze(seed: u64, side: usize, mut check: impl FnMut(&Maze, Order)) {
    let rng = &mut Rng::with_seed(seed);
    for &rules in Rules::ALL {
        (0..300).for_each(|_| check(&mazes::small(rng, side, rules), random_order(rng)));
    }
}

#[test]
fn each_finds_a_legal_route_if_there_is_one_and_knows_whether_it_is_exact() {
    each_maze(1, 12, |maze, order| {
        let fewest = reference::fewest_moves(maze);
        for &algorithm in Algorithm::ALL {
            let search = Solver::new().algorithm(algorithm).order(order).search(maze, &mut ());
            let is_loose =
                matches!(algorithm, Algorithm::Greedy | Algorithm::Dfs | Algorithm::Backtracking);
            assert_eq!(search.is_exact(), !is_loose);
            assert_eq!(search.route().is_some(), fewest.is_some(), "{algorithm} on\n{maze}");
            if let Some(route) = search.route() {
                assert_eq!(maze.replay(route.directions()).as_ref(), Ok(route));
                assert!(maze.is_goal(route.end()) && (is_loose || Some(route.moves()) == fewest));
            }
        }
    });
}

/// The moves and the expansions of the search as a lecture gives it.
fn lecture_dfs(maze: &Maze, order: Order) -> (Option<usize>, u64) {
    let (mut stack, mut expanded) = (vec![(maze.start(), 0)], HashSet::new());
    while let Some((cell, moves)) = stack.pop() {
        if maze.is_goal(cell) {
            return (Some(moves), expanded.len() as u64);
        }
        if expanded.insert(cell) {
            let ends = order.directions().into_iter().filter_map(|way| maze.after(cell, way));
            stack.extend(ends.map(|end| (end, moves + 1)));
        }
    }
    (None, expanded.len() as u64)
}

#[test]
fn dfs_is_that_of_the_lecture() {
    each_maze(2, 9, |maze, order| {
        let search = Solver::new().algorithm(Algorithm::Dfs).order(order).search(maze, &mut ());
        let found = (search.route().map(|it| it.moves()), search.expanded());
        assert_eq!(found, lecture_dfs(maze, order), "{order} on\n{maze}");
    });
}

#[test]
fn routes_come_in_the_order_given_and_backtracking_finds_the_first() {
    each_maze(3, 4, |maze, order| {
        let place = |way| order.directions().iter().position(|&it| it == way);
        let mut expected: Vec<_> = routes(maze).collect();
        expected.sort_by_key(|route| route.directions().map(place).collect::<Vec<_>>());
        assert_eq!(routes(maze).order(order).collect::<Vec<_>>(), expected);
        let solver = Solver::new().algorithm(Algorithm::Backtracking).order(order);
        assert_eq!(solver.search(maze, &mut ()).route(), expected.first(), "{order} on\n{maze}");
    });
}

#[test]
fn the_head_of_the_frontier_is_what_is_expanded_next() {
    use Algorithm::{AStar, Bfs, Dfs, Dijkstra, Greedy};
    each_maze(4, 5, |maze, order| {
        let survey = reference::survey(maze, maze.start());
        for algorithm in [Bfs, Dfs, Dijkstra, Greedy, AStar] {
            let solver = Solver::new().algorithm(algorithm).order(order);
            let (mut waiting, mut taken) = (HashSet::<Position>::new(), Vec::new());
            let search = solver.search(maze, &mut |event| {
                match event {
                    Event::Discovered(cell) => drop(waiting.insert(cell)),
                    Event::Expanded(cell) => {
                        taken.push((cell, waiting.len()));
                        waiting.remove(&cell);
                    }
                    _ => {}
                }
                ControlFlow::Continue(())
            });
            taken.extend(search.route().map(|route| (route.end(), waiting.len())));
            for (expansions, &(cell, count)) in (0..).zip(&taken) {
                let frontier = solver.frontier(maze, expansions, 1);
                assert_eq!((frontier.head()[0].position(), frontier.len()), (cell, count));
                if matches!(algorithm, Bfs | Dijkstra | AStar) {
                    assert_eq!(frontier.head()[0].so_far(), Cost::from(survey[&cell].0 as u64));
                }
            }
            assert!(solver.frontier(maze, taken.len() as u64, 1).is_empty());
        }
    });
}

#[test]
fn any_weighted_graph_against_bellman_ford() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..500 {
        let edges: Vec<_> =
            (0..25).map(|_| (rng.usize(..9), rng.usize(..9), rng.u32(..9))).collect();
        let mut to_goal = [None; 9];
        to_goal[8] = Some(0);
        for &(from, to, cost) in edges.iter().cycle().take(9 * edges.len()) {
            to_goal[from] = to_goal[from].into_iter().chain(to_goal[to].map(|it| it + cost)).min();
        }
        // Never too high, but not consistent, so that A* must open nodes again.
        let bounds = to_goal.map(|truth| rng.u32(..=truth.unwrap_or(99)));
        let moves = |&node: &usize| {
            let out = edges.iter().enumerate().filter(move |(_, edge)| edge.0 == node);
            out.map(|(name, &(_, to, cost))| (name, to, cost))
        };
        let graph = space::from_fn(moves, |&node| node == 8).with_bound(|&node| bounds[node]);
        for &algorithm in Algorithm::ALL {
            let path = algorithm.search(&graph, 0);
            assert_eq!(path.is_some(), to_goal[0].is_some());
            let Some(path) = path else { continue };
            let taken = || path.moves().iter().map(|&name| edges[name]);
            assert!(taken().map(|(from, to, _)| vec![from, to]).eq(path.nodes().windows(2)));
            assert_eq!(taken().map(|edge| edge.2).sum::<u32>(), path.cost());
            if matches!(algorithm, Algorithm::Auto | Algorithm::Dijkstra | Algorithm::AStar) {
                assert_eq!(Some(path.cost()), to_goal[0], "{algorithm} on {edges:?}");
            }
        }
    }
}

#[test]
fn an_observer_ends_the_search_of_an_endless_space() {
    let endless = space::from_fn(|&number: &u64| [((), number + 1, 1)], |_| false);
    for &algorithm in Algorithm::ALL {
        let found = algorithm.search_with(&endless, 0, &mut |_| ControlFlow::Break(()));
        assert_eq!(found, Err(Stopped::ByObserver));
    }
}
