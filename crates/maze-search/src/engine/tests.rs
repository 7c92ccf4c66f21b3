//! Each engine, forced, against the plain reference. No size threshold can hide one here.

use maze_core::{Grid, Maze, Position, Route, Rules};
use maze_testing::{Rng, mazes, reference};

use super::{Attempt, Patience, Rooms, Task, corridors, lanes, waves};
use crate::watch::Watch;

/// Runs every engine that can take the maze, and returns their names.
fn check_engines(maze: &Maze) -> Vec<&'static str> {
    if maze.is_goal(maze.start()) {
        return Vec::new();
    }
    let task = Task::new(maze.initial_state()).expect("the maze is plain");
    let mut nobody = ();
    let watch = &mut Watch::new(&mut nobody);
    let mut results: Vec<(_, Option<Route>)> = vec![("auto", crate::solve(maze))];
    if !maze.slides() {
        let mut by_corridors =
            |lattice| corridors::search(task, Rooms::new(task.open(), lattice), watch).unwrap();
        results.push(("corridors", by_corridors(None)));
        if let lattice @ Some(_) = corridors::find_lattice(task.open()) {
            results.push(("lattice", by_corridors(lattice)));
        }
        for (name, patience) in [
            ("straight line", Patience::StraightLine),
            ("waves", Patience::WhileGaining { cells_per_sweep: 0 }),
            ("impatient waves", Patience::WhileGaining { cells_per_sweep: 1 << 20 }),
        ] {
            match waves::search(task, patience, watch).unwrap() {
                Attempt::Finished(route) => results.push((name, route)),
                Attempt::GaveUp => assert_ne!(name, "waves"),
            }
        }
    } else {
        results.push(("bitboards", lanes::over_bitboards::<false>(task, watch).unwrap()));
        results.push(("dense bitboards", lanes::over_bitboards::<true>(task, watch).unwrap()));
        if !maze.grid().has_thin_walls() {
            results.push(("rocks", lanes::over_rocks(task, watch).unwrap()));
        }
    }

    let expected = reference::fewest_moves(maze);
    for (name, route) in &results {
        let replayed = route.as_ref().and_then(|it| maze.replay(it.directions()).ok());
        let arrives = replayed.as_ref().is_none_or(|it| maze.is_goal(it.end()));
        assert!(
            route.as_ref().map(Route::moves) == expected && replayed == *route && arrives,
            "{name} under {} found {route:?}, not {expected:?}, on\n{maze}",
            maze.rules()
        );
    }
    results.into_iter().map(|(name, _)| name).collect()
}

/// Asserts that each of `engines` answered on a fair share of the mazes.
fn check_all(mazes: impl Iterator<Item = Maze>, engines: &[&str]) {
    let answers: Vec<_> = mazes.map(|maze| check_engines(&maze)).collect();
    for engine in engines {
        let answered = answers.iter().filter(|names| names.contains(engine)).count();
        assert!(answered > answers.len() / 20, "{engine} answered only {answered} times");
    }
}

#[test]
fn every_tiny_maze() {
    for &rules in Rules::ALL {
        for (width, height) in [(3, 3), (4, 2), (2, 4), (1, 6), (6, 1)] {
            check_all(mazes::every(width, height, rules), &["auto"]);
        }
    }
}

#[test]
fn sides_around_a_byte_and_a_word() {
    let rng = &mut Rng::with_seed(1);
    let walking = ["corridors", "lattice", "straight line", "waves", "impatient waves"];
    let sliding = ["bitboards", "dense bitboards", "rocks"];
    check_all((0..1500).map(|_| mazes::awkward(rng, Rules::Walk)), &walking);
    check_all((0..1500).map(|_| mazes::awkward(rng, Rules::Slide)), &sliding);
    check_all((0..1500).map(|_| mazes::awkward(rng, Rules::Roll)), &sliding);
}

#[test]
fn mazes_of_many_tiles() {
    let rng = &mut Rng::with_seed(2);
    for &rules in Rules::ALL {
        let sized = |_| {
            let (width, height) = (rng.usize(100..400), rng.usize(100..400));
            mazes::random(rng, width, height, rules)
        };
        check_all((0..40).map(sized), &["auto"]);
    }
}

#[test]
fn lattices_at_every_offset_with_ends_on_rooms_and_links() {
    let rng = &mut Rng::with_seed(3);
    let lattice = |_| {
        let (width, height) = (rng.usize(2..140), rng.usize(2..20));
        let (x, y, walls) = (rng.usize(..2), rng.usize(..2), rng.f64() * 0.3);
        let spared = Position::new(1 - x, 1 - y);
        let is_post = |cell: Position| cell.x() % 2 == x && cell.y() % 2 == y;
        let is_open = |cell| cell == spared || !is_post(cell) && rng.f64() > walls;
        let grid = Grid::from_fn(width, height, is_open).unwrap();
        let maze = mazes::with_random_ends(rng, grid, Rules::Walk);
        // Goals on rooms and on links that are nearly as far as each other.
        let (grid, radius) = (maze.grid(), maze.goals()[0].manhattan_distance(maze.start()));
        let one_in = [2, 8, usize::MAX][rng.usize(..3)];
        let far = grid.positions().filter(|cell| cell.manhattan_distance(maze.start()) >= radius);
        let more = far.filter(|&cell| grid.is_open(cell) && rng.usize(..one_in) == 0);
        let goals = more.chain(maze.goals().iter().copied());
        Maze::new(grid.clone(), Rules::Walk, maze.start(), goals).unwrap()
    };
    check_all((0..2000).map(lattice), &["lattice"]);
}

#[test]
fn many_goals_close_together_or_far_apart() {
    let rng = &mut Rng::with_seed(4);
    for &rules in Rules::ALL {
        for spread in [3, 10, 150].repeat(20) {
            let maze = mazes::random(rng, 200, 150, rules);
            let centre = maze.goals()[0];
            let near = |cell: &Position| cell.manhattan_distance(centre) <= spread;
            let open = maze.grid().positions().filter(|&cell| maze.grid().is_open(cell));
            let goals = open.filter(near).filter(|_| rng.usize(..spread) == 0).chain([centre]);
            check_engines(&Maze::new(maze.grid().clone(), rules, maze.start(), goals).unwrap());
        }
    }
}

#[test]
fn a_serpentine_makes_the_waves_hand_over() {
    for (&rules, pitch) in Rules::ALL.iter().flat_map(|rules| [(rules, 2), (rules, 3)]) {
        let (width, height) = (201, 40 * pitch + 1);
        let gap = |y: usize| if (y / pitch).is_multiple_of(2) { width - 1 } else { 0 };
        let is_open = |cell: Position| cell.y().is_multiple_of(pitch) || cell.x() == gap(cell.y());
        let grid = Grid::from_fn(width, height, is_open).unwrap();
        let ends = [Position::new(0, 0), Position::new(width - 1, height - 1)];
        let maze = Maze::new(grid, rules, ends[0], [ends[1]]).unwrap();
        assert!(!check_engines(&maze).contains(&"impatient waves"));
    }
}

/// The nearest goal as the crow flies is seldom the nearest here, and some are walled in.
#[test]
fn far_goals_on_all_sides_of_the_start() {
    let rng = &mut Rng::with_seed(5);
    for &rules in Rules::ALL {
        let surrounded = |_| {
            let (side, walls, radius) = (rng.usize(130..220), rng.f64() * 0.42, rng.usize(2..130));
            let start = Position::new(rng.usize(..side), rng.usize(..side));
            let grid =
                Grid::from_fn(side, side, |cell| cell == start || rng.f64() > walls).unwrap();
            let is_far =
                |cell: &Position| grid.is_open(*cell) && cell.manhattan_distance(start) > radius;
            let one_in = [1, 30, 3000][rng.usize(..3)];
            let goals = grid.positions().filter(is_far).filter(|_| rng.usize(..one_in) == 0);
            Maze::new(grid.clone(), rules, start, goals).unwrap()
        };
        let count = if rules == Rules::Walk { 50 } else { 8 };
        let engine = if rules == Rules::Walk { "waves" } else { "auto" };
        check_all((0..count).map(surrounded).filter(|maze| !maze.goals().is_empty()), &[engine]);
    }
}

#[test]
fn long_strips_upright_and_level() {
    let rng = &mut Rng::with_seed(6);
    for (&rules, narrow) in Rules::ALL.iter().flat_map(|it| [2, 3, 7, 8, 12].map(|n| (it, n))) {
        for (width, height) in [(narrow, 1100), (1100, narrow)].repeat(3) {
            let walls = rng.f64() * 0.01 * narrow as f64;
            let grid = Grid::from_fn(width, height, |_| rng.f64() > walls).unwrap();
            check_engines(&mazes::with_random_ends(rng, grid, rules));
        }
    }
}
