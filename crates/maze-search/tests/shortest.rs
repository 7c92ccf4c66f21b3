//! Every algorithm against the plain reference, under every rule set.

use std::ops::ControlFlow;

use maze_core::{Maze, Rules, State};
use maze_search::{Algorithm, Event, Outcome, Search, Solver, Stopped};
use maze_testing::{Rng, mazes, reference};

const EXACT: [Algorithm; 4] =
    [Algorithm::Auto, Algorithm::Bfs, Algorithm::AStar, Algorithm::Dijkstra];

fn search(maze: &Maze, algorithm: Algorithm) -> Search {
    Solver::new().algorithm(algorithm).search(maze, &mut ())
}

fn check_all_algorithms(maze: &Maze) {
    for algorithm in EXACT {
        reference::assert_shortest(maze, search(maze, algorithm).route(), algorithm.name());
    }
}

#[test]
fn every_tiny_maze() {
    for &rules in Rules::ALL {
        for (width, height) in [(3, 3), (4, 2), (1, 5), (5, 1)] {
            mazes::every(width, height, rules).for_each(|maze| check_all_algorithms(&maze));
        }
    }
}

#[test]
fn random_mazes() {
    let rng = &mut Rng::with_seed(1);
    for &rules in Rules::ALL {
        (0..1000).for_each(|_| check_all_algorithms(&mazes::small(rng, 20, rules)));
        (0..150).for_each(|_| check_all_algorithms(&mazes::awkward(rng, rules)));
    }
}

#[test]
fn from_the_middle_of_a_game() {
    let rng = &mut Rng::with_seed(2);
    for &rules in Rules::ALL {
        for _ in 0..200 {
            let maze = mazes::small(rng, 7, rules);
            for state in maze.grid().positions().filter_map(|cell| State::new(&maze, cell)) {
                let expected = reference::shortest_from(&maze, state.position());
                for algorithm in EXACT {
                    let search = Solver::new().algorithm(algorithm).search(state, &mut ());
                    let found = search.route().map(|route| route.moves());
                    assert_eq!(found, expected.map(|(moves, _)| moves), "{algorithm} on\n{state}");
                }
            }
        }
    }
}

#[test]
fn bfs_prefers_up_down_left_right() {
    let rng = &mut Rng::with_seed(3);
    for &rules in Rules::ALL {
        for _ in 0..300 {
            let maze = mazes::small(rng, 4, rules);
            // The reference lists routes in that order, and `min_by_key` keeps the first.
            let expected = reference::all_routes(&maze).into_iter().min_by_key(Vec::len);
            let found = search(&maze, Algorithm::Bfs).route().map(|it| it.positions().collect());
            assert_eq!(found, expected, "{rules} on\n{maze}");
        }
    }
}

#[test]
fn astar_crosses_an_open_field_directly_and_bfs_floods_it() {
    let maze = mazes::open_field(50, 30);
    assert_eq!(search(&maze, Algorithm::AStar).expanded(), 49 + 29);
    assert_eq!(search(&maze, Algorithm::Bfs).expanded(), 50 * 30 - 1);
}

#[test]
fn a_stopped_search_is_not_called_unsolvable() {
    let maze = mazes::open_field(200_000, 2);
    for &algorithm in Algorithm::ALL {
        let mut impatient = |event| match event {
            Event::Progress(_) => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        let search = Solver::new().algorithm(algorithm).search(&maze, &mut impatient);
        assert_eq!(search.outcome(), &Outcome::Stopped(Stopped::ByObserver), "{algorithm}");
    }
}
