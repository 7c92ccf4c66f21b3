//! Every search, report and listing against the plain reference, over mixtures of tiles and settings.

use std::ops::ControlFlow;

use maze_core::{Direction, Maze, Position, Rules, Tile};
use maze_search::{
    Algorithm, Count, Counter, Event, Outcome, Solver, Stopped, analyze, routes, shortest_routes,
};
use maze_testing::{
    Rng,
    level::{Level, TOLERANCE},
    mazes,
};

fn each_maze(seed: u64, count: usize, side: usize, mut check: impl FnMut(&Maze, Level<'_>)) {
    let rng = &mut Rng::with_seed(seed);
    for _ in 0..count {
        let maze = mazes::tiled(rng, side);
        check(&maze, Level(&maze));
    }
}

#[test]
fn a_move_is_that_of_the_reference() {
    let rng = &mut Rng::with_seed(9);
    each_maze(1, 3000, 7, |maze, level| {
        let (mut state, mut moment) = (maze.initial_state(), level.start());
        for _ in 0..40 {
            let way = *rng.choice(Direction::ALL).unwrap();
            let (made, expected) = (state.step(way), level.step(&moment, way));
            assert_eq!(
                made.is_some(),
                expected.is_some(),
                "{way} from {moment:?}: {}",
                level.describe()
            );
            let Some((made, (after, price))) = made.zip(expected) else { continue };
            let (route, _) = state.replay([way]).unwrap();
            let step = route.steps().next().unwrap();
            assert!(step.cells().eq(state.cells_ahead(way)) && step.to() == after.0);
            (state, moment) = (made.to(), after);
            assert_eq!((state.position(), state.held().collect()), moment, "{}", level.describe());
            assert_eq!(state.is_goal(), level.has_won(&moment));
            assert!((made.cost().to_f64() - price).abs() < TOLERANCE, "{}", level.describe());
        }
    });
}

#[test]
fn every_algorithm_wins_if_it_can_and_is_shortest_if_it_says_so() {
    each_maze(2, 2500, 7, |maze, level| {
        let best = level.best();
        for &algorithm in Algorithm::ALL {
            let search = Solver::new().algorithm(algorithm).search(maze, &mut ());
            let own = search.route().map(|route| route.cost().to_f64());
            assert_eq!(own.is_some(), best.is_some(), "{algorithm}: {}", level.describe());
            level.assert_shortest(
                search.route(),
                if search.is_exact() { best } else { own },
                algorithm.name(),
            );
        }
    });
}

#[test]
fn from_the_middle_of_a_game_the_rest_of_a_best_route_is_best() {
    each_maze(3, 1500, 7, |maze, level| {
        let Some(route) = maze_search::solve(maze) else { return };
        let (begun, state) =
            maze.initial_state().replay(route.directions().take(route.moves() / 2)).unwrap();
        let rest = Solver::new().search(state, &mut ()).into_result().unwrap().unwrap();
        assert_eq!(begun.cost() + rest.cost(), route.cost(), "{}", level.describe());
    });
}

#[test]
fn the_report_is_that_of_the_reference() {
    each_maze(4, 1200, 6, |maze, level| {
        let report = analyze(maze);
        level.assert_shortest(report.route(), level.best(), "analyze");
        let reachable = level.prices().into_keys().map(|(cell, _)| cell);
        let mut reachable: Vec<_> = reachable.collect();
        reachable.dedup();
        assert!(report.reachable().iter().eq(reachable), "{}", level.describe());
        assert!(report.traps().iter().eq(level.traps()), "{}", level.describe());
        assert!(!maze.is_reversible() || report.route().is_none() || report.traps().is_empty());
        if let Some(way) = report.way_into_trap() {
            let (_, lost) = maze.initial_state().replay(way.directions()).unwrap();
            assert_eq!(Solver::new().search(lost, &mut ()).outcome(), &Outcome::Unsolvable);
        }
    });
}

#[test]
fn listings_and_counts_are_those_of_the_reference() {
    let mut compared = 0;
    each_maze(5, 1500, 4, |maze, level| {
        let Some(all) = level.routes(500) else { return };
        let best = all.iter().map(|it| it.1).fold(f64::INFINITY, f64::min);
        let shortest: Vec<_> = all.iter().filter(|it| it.1 < best + TOLERANCE).cloned().collect();
        for (only_shortest, listed, expected) in
            [(false, routes(maze), &all), (true, shortest_routes(maze), &shortest)]
        {
            let listed: Vec<_> = listed.map(|route| Vec::from_iter(route.directions())).collect();
            assert!(listed.iter().eq(expected.iter().map(|it| &it.0)), "{}", level.describe());
            let count = Counter::new().shortest(only_shortest).count(maze, &mut ());
            assert_eq!(count, Ok(Count::from(expected.len() as u128)), "{}", level.describe());
        }
        assert_eq!(analyze(maze).shortest_routes(), &Count::from(shortest.len() as u128));
        compared += usize::from(all.len() > 1);
    });
    assert!(compared > 200, "only {compared} mazes had a choice");
}

#[test]
fn terrain_of_small_and_large_costs() {
    let rng = &mut Rng::with_seed(7);
    for most in [2, 9, 70, 200, Tile::MAX_COST].repeat(120) {
        let maze = mazes::small(rng, 14, Rules::Walk);
        let costs = maze.grid().positions().map(|_| rng.u32(1..=most)).collect();
        let maze = maze.with_costs(costs).unwrap();
        Level(&maze).assert_shortest(
            maze_search::solve(&maze).as_ref(),
            Level(&maze).best(),
            "auto",
        );
    }
}

/// Dijkstra's search is held to the reference above, and is quick enough for a dozen gems.
#[test]
fn many_gems_on_foot() {
    let rng = &mut Rng::with_seed(8);
    for _ in 0..400 {
        let maze = mazes::tiled(rng, 9).with_rules(Rules::Walk);
        let is_bare = |&cell: &_| maze.grid().is_open(cell) && maze.tile_symbol(cell).is_none();
        let cells = rng.choose_multiple(maze.grid().positions().filter(is_bare), 6);
        let maze = maze.with_tiles(cells.into_iter().map(|cell| (cell, '$', Tile::Gem))).unwrap();
        let plain = Solver::new().algorithm(Algorithm::Dijkstra).search(&maze, &mut ());
        let best = plain.route().map(|route| route.cost().to_f64());
        Level(&maze).assert_shortest(maze_search::solve(&maze).as_ref(), best, "auto");
    }
}

#[test]
fn a_hopeless_collection_runs_out_of_memory_and_greedy_still_answers() {
    let rng = &mut Rng::with_seed(6);
    let field = mazes::open_field(64, 40);
    let gems = (0..64).map(|x| (Position::new(x, rng.usize(1..40)), '$', Tile::Gem));
    let maze = field.with_tiles(gems).unwrap();
    let solver = Solver::new().max_memory(64 << 10);
    assert_eq!(solver.search(&maze, &mut ()).outcome(), &Outcome::Stopped(Stopped::MemoryLimit));
    let greedy =
        Solver::new().max_memory(4 << 20).algorithm(Algorithm::Greedy).search(&maze, &mut ());
    assert!(!greedy.is_exact() && Level(&maze).price(greedy.route().unwrap()).is_some());
}

/// A node there takes as long as thousands of cells, and a clock is looked at only in a report.
#[test]
fn a_search_among_many_gems_reports_after_few_nodes() {
    let rng = &mut Rng::with_seed(6);
    let gems = (0..64).map(|x| (Position::new(x, rng.usize(1..40)), '$', Tile::Gem));
    let maze = mazes::open_field(64, 40).with_tiles(gems).unwrap();
    let search =
        Solver::new().algorithm(Algorithm::AStar).search(&maze, &mut |event| match event {
            Event::Progress(_) => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        });
    assert_eq!(search.outcome(), &Outcome::Stopped(Stopped::ByObserver));
    assert!(search.expanded() < 100);
}
