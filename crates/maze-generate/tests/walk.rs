//! Walking mazes, measured through the public `Grid` alone.

use std::{collections::BTreeMap, ops::ControlFlow};

use maze_core::{Grid, Maze, Position, Rules};
use maze_generate::{GenerateError, Method, WalkOrder};
use maze_testing::{Rng, reference};

/// For each open cell, the number of its open neighbours.
fn degrees(grid: &Grid) -> Vec<usize> {
    let open = grid.positions().filter(|&cell| grid.is_open(cell));
    open.map(|cell| grid.open_neighbours(cell).count()).collect()
}

fn dead_ends(maze: &Maze) -> usize {
    degrees(maze.grid()).into_iter().filter(|&degree| degree == 1).count()
}

fn reachable(maze: &Maze) -> usize {
    let without_goal = Maze::new(maze.grid().clone(), Rules::Walk, maze.start(), []).unwrap();
    reference::survey(&without_goal, maze.start()).len()
}

#[test]
fn every_method_makes_a_tree_inside_a_closed_border() {
    let mut rng = Rng::with_seed(1);
    let small = (1..=6).flat_map(|width| (1..=6).map(move |height| (width, height))).skip(1);
    for (width, height) in small.chain([(65, 2), (3, 70), (40, 33)]) {
        for &method in Method::ALL {
            let maze = WalkOrder::new(width, height).method(method).generate(rng.u64(..)).unwrap();
            let (grid, cells) = (maze.grid(), 2 * width * height - 1);
            assert_eq!((grid.width(), grid.height()), (2 * width + 1, 2 * height + 1));
            let degrees = degrees(grid);
            let found = (degrees.len(), reachable(&maze), degrees.iter().sum::<usize>() / 2);
            assert_eq!(found, (cells, cells, cells - 1), "{method}\n{maze}");
            assert!(!grid.positions().any(|cell| grid.is_exit(cell)), "{method}\n{maze}");
            assert_eq!(maze.goals(), [Position::new(2 * width - 1, 2 * height - 1)]);
        }
    }
}

#[test]
fn thin_walls_hold_the_same_passages() {
    let order = WalkOrder::new(9, 5).braid(30);
    let (blocks, thin) = (order.generate(4).unwrap(), order.thin_walls(true).generate(4).unwrap());
    assert_eq!((thin.grid().width(), thin.grid().height()), (9, 5));
    assert_eq!(thin.grid().blocks(), blocks.grid().blocks());
    assert_eq!(reference::fewest_moves(&blocks), reference::fewest_moves(&thin).map(|it| 2 * it));
}

#[test]
fn braiding_removes_its_share_of_the_dead_ends() {
    let mut rng = Rng::with_seed(2);
    for &method in Method::ALL {
        for percent in [1, 25, 50, 99, 100, 100] {
            let (width, height, seed) = (rng.usize(2..25), rng.usize(2..25), rng.u64(..));
            let order = WalkOrder::new(width, height).method(method).thin_walls(true);
            let before = dead_ends(&order.generate(seed).unwrap());
            let braided = order.braid(percent).generate(seed).unwrap();
            let share = (before * usize::from(percent)).div_ceil(100);
            // The last wall may have a dead end on both of its sides.
            assert!((share..=share + 1).contains(&(before - dead_ends(&braided))), "{braided}");
            assert_eq!(reachable(&braided), width * height);
        }
    }
}

/// Pearson's statistic for the 192 spanning trees of the 3x3 grid (OEIS A007341).
fn chi_square(method: Method) -> f64 {
    const TREES: usize = 192;
    const EACH: usize = 100;
    let order = WalkOrder::new(3, 3).method(method);
    let mut counts = BTreeMap::new();
    for seed in 0..(TREES * EACH) as u64 {
        *counts.entry(order.generate(seed).unwrap().to_string()).or_insert(0usize) += 1;
    }
    let missing = (TREES - counts.len()) * EACH * EACH;
    let squares: usize = counts.values().map(|count| count.abs_diff(EACH).pow(2)).sum();
    (squares + missing) as f64 / EACH as f64
}

#[test]
fn wilson_is_uniform_and_kruskal_is_not() {
    // With 191 degrees of freedom, chance passes 257 once in a thousand times.
    assert!(chi_square(Method::Wilson) < 257.0);
    assert!(chi_square(Method::Kruskal) > 257.0);
}

#[test]
fn an_impossible_order_is_refused_with_its_reason() {
    for (order, reason) in [
        (WalkOrder::new(0, 5), "at least one row"),
        (WalkOrder::new(usize::MAX, 2), "at most"),
        (WalkOrder::new(30_000, 30_000), "60001x60001 cells"),
        (WalkOrder::new(1, 1), "one room"),
        (WalkOrder::new(5, 5).braid(101), "101%"),
        (WalkOrder::new(1, 9).braid(100), "one corridor"),
    ] {
        let Err(GenerateError::Impossible(told)) = order.generate(1) else { panic!("{order:?}") };
        assert!(told.contains(reason), "{told}");
    }
}

#[test]
fn every_method_can_be_stopped() {
    for &method in Method::ALL {
        let order = WalkOrder::new(300, 200).method(method);
        let result = order.generate_with(1, |_| ControlFlow::Break(()));
        let Err(GenerateError::Stopped(progress)) = result else { panic!("{method}") };
        assert!(progress.fraction().unwrap() < 0.5);
    }
}

#[test]
fn a_short_route_is_lengthened_and_the_maze_stays_perfect() {
    for &method in Method::ALL {
        for (seed, moves) in [(1, 0), (2, 80), (3, 150), (4, 190)] {
            let maze =
                WalkOrder::new(12, 9).method(method).min_moves(moves).generate(seed).unwrap();
            assert!(reference::fewest_moves(&maze) >= Some(moves), "{method}\n{maze}");
            let passages = degrees(maze.grid()).iter().sum::<usize>() / 2;
            assert_eq!((reachable(&maze), passages), (215, 214), "{method}\n{maze}");
        }
        let order = WalkOrder::new(12, 9).method(method).thin_walls(true).braid(50);
        assert!(reference::fewest_moves(&order.min_moves(50).generate(1).unwrap()) >= Some(50));
    }
}

#[test]
fn the_longest_route_is_met_and_one_move_more_is_refused() {
    for (width, height, most) in [(3, 3, 8), (4, 4, 14), (4, 3, 11), (5, 1, 4), (2, 2, 2)] {
        let order =
            |moves| WalkOrder::new(width, height).thin_walls(true).min_moves(moves).generate(1);
        assert_eq!(reference::fewest_moves(&order(most).unwrap()), Some(most));
        assert!(matches!(order(most + 1), Err(GenerateError::Impossible(_))));
    }
}

#[test]
fn the_openings_are_the_start_and_the_goal() {
    for thin_walls in [false, true] {
        let maze = WalkOrder::new(5, 4).thin_walls(thin_walls).openings(true).generate(1).unwrap();
        let exits = Vec::from_iter(maze.grid().positions().filter(|&it| maze.grid().is_exit(it)));
        assert_eq!(exits, [maze.start(), maze.goals()[0]]);
        assert!(reference::fewest_moves(&maze).is_some());
    }
}

#[test]
fn kruskal_can_be_stopped_before_it_opens_a_wall() {
    let order = WalkOrder::new(300, 300).method(Method::Kruskal);
    let result = order.generate_with(1, |_| ControlFlow::Break(()));
    assert!(matches!(result, Err(GenerateError::Stopped(progress)) if progress.steps() == 0));
}
