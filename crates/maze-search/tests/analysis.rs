//! The level report against the plain reference, under every rule set.

use std::{collections::BTreeSet, ops::ControlFlow};

use maze_core::{Grid, Maze, Position, Rules};
use maze_search::{Stopped, analyze, analyze_with};
use maze_testing::{Rng, mazes, reference};

fn check(maze: &Maze) {
    let (report, survey) = (analyze(maze), reference::survey(maze, maze.start()));
    let context = || format!("{} on\n{maze}", maze.rules());
    reference::assert_shortest(maze, report.route(), "analyze");
    let ways = reference::shortest_from(maze, maze.start()).map_or(0, |(_, ways)| ways);
    assert_eq!(report.shortest_routes().to_u128().unwrap_or(u128::MAX), ways, "{}", context());
    assert!(report.reachable().iter().eq(survey.keys().copied()), "{}", context());
    assert_eq!(report.reachable().len(), survey.len());

    let traps = reference::traps(maze);
    assert!(report.traps().iter().eq(traps.iter().copied()), "{}", context());
    let nearest = traps.iter().map(|trap| survey[trap].0).min();
    assert_eq!(report.way_into_trap().map(|way| way.moves()), nearest, "{}", context());
    if let Some(way) = report.way_into_trap() {
        assert_eq!(maze.replay(way.directions()).as_ref(), Ok(way));
        assert!(report.traps().contains(way.end()));
    }
    assert_eq!(report.floor().is_some(), maze.rules() == Rules::Walk);
}

#[test]
fn the_report_agrees_with_the_reference() {
    let rng = &mut Rng::with_seed(1);
    for &rules in Rules::ALL {
        mazes::every(3, 3, rules).step_by(7).for_each(|maze| check(&maze));
        (0..400).for_each(|_| check(&mazes::small(rng, 14, rules)));
    }
}

#[test]
fn long_slides_agree_with_the_reference() {
    let rng = &mut Rng::with_seed(2);
    for rules in [Rules::Slide, Rules::Roll] {
        for (width, height) in [(400, 6), (5, 300), (110, 100)].repeat(12) {
            let grid = Grid::from_fn(width, height, |_| rng.usize(..50) > 0).unwrap();
            check(&mazes::with_random_ends(rng, grid, rules));
        }
    }
}

#[test]
fn without_a_goal_every_reachable_cell_is_a_trap() {
    for &rules in Rules::ALL {
        let grid = Grid::from_fn(4, 3, |_| true).unwrap();
        check(&Maze::new(grid, rules, Position::new(1, 1), []).unwrap());
    }
}

/// The areas of open floor, by merging the sets on both sides of each passage, and for each the
/// number of passages that found both sides merged already.
fn areas(grid: &Grid) -> Vec<(BTreeSet<Position>, usize)> {
    let open = || grid.positions().filter(|&cell| grid.is_open(cell));
    let mut areas: Vec<_> = open().map(|cell| (BTreeSet::from([cell]), 0)).collect();
    for a in open() {
        for b in grid.open_neighbours(a).filter(|&b| a < b) {
            let first = areas.swap_remove(areas.iter().position(|it| it.0.contains(&a)).unwrap());
            match areas.iter_mut().find(|it| it.0.contains(&b)) {
                Some(second) => *second = (&first.0 | &second.0, first.1 + second.1),
                None => areas.push((first.0, first.1 + 1)),
            }
        }
    }
    areas
}

#[test]
fn the_floor_agrees_with_a_plain_merging_of_areas() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..400 {
        let maze = mazes::small(rng, 9, Rules::Walk);
        let (grid, report) = (maze.grid(), analyze(&maze));
        let floor = report.floor().unwrap();
        let (home, apart): (Vec<_>, Vec<_>) =
            areas(grid).into_iter().partition(|it| it.0.contains(&maze.start()));
        assert_eq!((floor.loops(), floor.sealed_areas()), (home[0].1, apart.len()), "on\n{maze}");
        let sealed: BTreeSet<_> = apart.into_iter().flat_map(|it| it.0).collect();
        assert!(floor.sealed().iter().eq(sealed), "on\n{maze}");
        let plain = home[0].0.iter().copied().filter(|&it| it != maze.start() && !maze.is_goal(it));
        let dead_ends = plain.filter(|&cell| grid.open_neighbours(cell).count() == 1);
        assert!(floor.dead_ends().iter().eq(dead_ends), "on\n{maze}");
    }
}

#[test]
fn an_observer_can_stop_it() {
    let stopped = analyze_with(&mazes::open_field(200, 200), &mut |_| ControlFlow::Break(()));
    assert_eq!(stopped, Err(Stopped::ByObserver));
}
