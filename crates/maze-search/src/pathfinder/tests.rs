//! Each engine against a plain Dijkstra that knows nothing but [`State::moves`].

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::ControlFlow,
    sync::Arc,
    thread,
};

use maze_core::{Cost, Diagonals, Grid, Maze, MazeError, Metric, Position, Route, Rules, State};
use maze_testing::{Rng, mazes};

mod costs;

use crate::{Pathfinder, Stopped};

const TUNED: [(Diagonals, Metric); 3] = [
    (Diagonals::Clear, Metric::Distance),
    (Diagonals::Clear, Metric::Moves),
    (Diagonals::None, Metric::Moves),
];

fn dijkstra(maze: &Maze, from: Position) -> BTreeMap<Position, Cost> {
    let (mut settled, mut waiting) = (BTreeMap::new(), BTreeSet::from([(Cost::ZERO, from)]));
    while let Some((cost, cell)) = waiting.pop_first() {
        if *settled.entry(cell).or_insert(cost) == cost {
            let moves = State::new(maze, cell).unwrap().moves();
            let ends = moves.map(|made| (cost + made.cost(), made.to().position()));
            waiting.extend(ends.filter(|(_, end)| !settled.contains_key(end)));
        }
    }
    settled
}

fn open_cells(grid: &Grid) -> Vec<Position> {
    grid.positions().filter(|&cell| grid.is_open(cell)).collect()
}

/// A maze with no goal, in which play goes on everywhere.
fn endless(grid: &Grid, (diagonals, metric): (Diagonals, Metric)) -> Option<Maze> {
    let maze = Maze::new(grid.clone(), Rules::Walk, *open_cells(grid).first()?, []).unwrap();
    Some(maze.with_diagonals(diagonals).with_metric(metric))
}

/// Scattered walls, thin walls, or open ground with boxes, diamonds and slanted lines on it.
fn random_grid(rng: &mut Rng, width: usize, height: usize) -> Grid {
    if rng.bool() {
        return mazes::random(rng, width, height, Rules::Walk).grid().clone();
    }
    let shapes = Vec::from_iter((0..rng.usize(1..3 + (width + height) / 4)).map(|_| {
        let centre = Position::new(rng.usize(..width), rng.usize(..height));
        (centre, rng.usize(..4), rng.usize(1..8), rng.usize(1..8))
    }));
    let covers = |cell: Position, (centre, kind, a, b): (Position, usize, usize, usize)| {
        let (x, y) = (cell.x().abs_diff(centre.x()), cell.y().abs_diff(centre.y()));
        [x < a && y < b, x * a + y * b < a * b, x == y && x < a, y == 0 && x < 4 * a][kind]
    };
    Grid::from_fn(width, height, |cell| !shapes.iter().any(|&shape| covers(cell, shape))).unwrap()
}

fn awkward_grid(rng: &mut Rng) -> Grid {
    let [width, height] = [(); 2].map(|()| rng.choice(mazes::AWKWARD_SIDES).unwrap());
    random_grid(rng, width, height)
}

#[track_caller]
fn assert_route(maze: &Maze, from: Position, found: Option<&Route>, best: Option<Cost>) {
    let context = || format!("{} from {from:?}: {found:?} on\n{maze}", maze.diagonals());
    assert_eq!(found.map(Route::cost), best, "{}", context());
    if let Some(route) = found {
        let replayed = State::new(maze, from).unwrap().replay(route.directions());
        assert_eq!(replayed.map(|(route, _)| route).as_ref(), Ok(route), "{}", context());
    }
}

/// Asks for the way from each start to each of the `goals`, first unprepared and then prepared.
fn assert_exact(maze: &Maze, starts: &[Position], goals: &[Position]) {
    let [plain, mut prepared] = [(); 2].map(|()| Pathfinder::for_maze(maze).unwrap());
    prepared.prepare();
    let serves = maze.diagonals() == Diagonals::Clear && !maze.grid().has_thin_walls();
    assert_eq!(prepared.is_prepared(), serves || maze.diagonals() == Diagonals::None);
    for &from in starts {
        let best = dijkstra(maze, from);
        for (finder, &to) in goals.iter().flat_map(|to| [(&plain, to), (&prepared, to)]) {
            let (route, best) = (finder.route(from, to), best.get(&to).copied());
            assert_eq!(finder.length(from, to), best, "{from:?} to {to:?} on\n{maze}");
            assert_route(maze, from, route.as_ref(), best);
            assert!(route.is_none_or(|route| route.end() == to));
        }
    }
}

fn some(rng: &mut Rng, cells: &[Position], count: usize) -> Vec<Position> {
    (0..count).map(|_| cells[rng.usize(..cells.len())]).collect()
}

fn any_rules(rng: &mut Rng) -> (Diagonals, Metric) {
    (*rng.choice(Diagonals::ALL).unwrap(), *rng.choice(Metric::ALL).unwrap())
}

#[test]
fn every_query_on_every_small_map_is_exact() {
    for pattern in 1..1u32 << 12 {
        let grid = Grid::from_fn(4, 3, |cell| pattern >> (4 * cell.y() + cell.x()) & 1 == 1);
        let maze = endless(&grid.unwrap(), TUNED[0]).unwrap();
        assert_exact(&maze, &open_cells(maze.grid()), &open_cells(maze.grid()));
    }
}

#[test]
fn jumps_and_the_hierarchy_are_exact() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..600 {
        let (width, height) = (rng.usize(4..40), rng.usize(4..40));
        let grid = if round % 4 == 0 { awkward_grid(rng) } else { random_grid(rng, width, height) };
        let Some(maze) = endless(&grid, TUNED[round % 3]) else { continue };
        let open = open_cells(&grid);
        assert_exact(&maze, &some(rng, &open, 2), &some(rng, &open, 30));
    }
}

#[test]
fn steps_are_exact_under_every_rule() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..400 {
        let (width, height) = (rng.usize(1..20), rng.usize(1..20));
        let grid = random_grid(rng, width, height);
        let Some(maze) = endless(&grid, any_rules(rng)) else { continue };
        let open = open_cells(&grid);
        assert_exact(&maze, &some(rng, &open, 2), &some(rng, &open, 10));
    }
}

#[test]
fn only_a_long_query_takes_memory_for_the_whole_map() {
    let (grid, _) = scenario(200, 0);
    let open = open_cells(&grid);
    let (from, far) = (open[open.len() / 2 + 80], open[open.len() - 50]);
    let near = grid.open_neighbours(from).flat_map(|it| grid.open_neighbours(it)).max().unwrap();
    for diagonals in [Diagonals::None, Diagonals::Corner] {
        // With no way at all, every engine has its turn.
        let is_open =
            |cell: Position| cell == far || cell.manhattan_distance(far) > 2 && grid.is_open(cell);
        let finder =
            Pathfinder::new(Grid::from_fn(200, 200, is_open).unwrap()).diagonals(diagonals);
        let frugal = |to| finder.nearest_with(from, &[to], &mut Frugal).map(|it| it.is_some());
        assert_eq!((frugal(near), frugal(far)), (Ok(true), Err(Stopped::MemoryLimit)));
        assert_eq!(finder.nearest_with(from, &[far], &mut ()), Ok(None));
    }
}

struct Frugal;

impl crate::Observer for Frugal {
    fn observe(&mut self, _: crate::Event) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn max_memory(&self) -> usize {
        20_000
    }
}

/// The goal is near and the way is long, so jumps break off and must be taken up again.
#[test]
fn a_long_way_round_is_found() {
    for (width, height) in [(700, 5), (5, 700)] {
        let is_open = |cell: Position| {
            let (along, across) =
                if width > 5 { (cell.x(), cell.y()) } else { (cell.y(), cell.x()) };
            across != 2 || along == 0 || along == 699
        };
        let grid = Grid::from_fn(width, height, is_open).unwrap();
        let rng = &mut Rng::with_seed(3);
        let ends = some(rng, &open_cells(&grid), 24);
        assert_exact(&endless(&grid, TUNED[0]).unwrap(), &ends, &ends);
    }
}

#[test]
fn the_nearest_goal_the_distance_map_and_the_solver_agree_with_dijkstra() {
    let rng = &mut Rng::with_seed(4);
    for round in 0..400 {
        let (width, height) = (rng.usize(1..40), rng.usize(1..40));
        let grid = random_grid(rng, width, height);
        let rules = if round % 2 == 0 { TUNED[0] } else { any_rules(rng) };
        let Some(maze) = endless(&grid, rules) else { continue };
        let (open, count) = (open_cells(&grid), [0, 1, 2, 5, 30][round % 5]);
        let (from, goals) = (some(rng, &open, 1)[0], some(rng, &open, count));
        let lengths = dijkstra(&maze, from);
        let best = goals.iter().filter_map(|goal| lengths.get(goal)).min().copied();

        let finder = Pathfinder::for_maze(&maze).unwrap();
        let solved = crate::solve(&maze.clone().with_endpoints(from, goals.clone()).unwrap());
        for route in [finder.nearest(from, goals.clone()), solved] {
            assert_route(&maze, from, route.as_ref(), best);
            assert!(route.is_none_or(|route| goals.contains(&route.end())));
        }

        assert_eq!(finder.distances(goals).length(from), best);
        let distances = finder.distances([from]);
        for (cell, float) in grid.positions().zip(distances.clone().into_lengths()) {
            assert_eq!(float, lengths.get(&cell).map_or(f64::INFINITY, |it| it.to_f64()));
            assert_eq!(distances.length(cell), lengths.get(&cell).copied());
            let made = distances.direction(cell).and_then(|way| State::new(&maze, cell)?.step(way));
            let onward = made.map(|made| made.cost() + lengths[&made.to().position()]);
            assert_eq!(onward, distances.length(cell).filter(|_| cell != from));
        }
    }
}

#[test]
fn answers_follow_the_cells_that_open_and_close() {
    let rng = &mut Rng::with_seed(5);
    for (diagonals, metric) in TUNED {
        let grid = Grid::from_fn(12, 9, |_| true).unwrap();
        let cells = open_cells(&grid);
        let mut finder = Pathfinder::new(grid).diagonals(diagonals).metric(metric);
        for _ in 0..300 {
            finder.prepare();
            let (cell, is_open) = (some(rng, &cells, 1)[0], rng.usize(..4) > 0);
            let is_change = finder.grid().is_open(cell) != is_open;
            finder.set_open(cell, is_open).unwrap();
            assert_eq!((finder.grid().is_open(cell), finder.is_prepared()), (is_open, !is_change));

            let maze = endless(finder.grid(), (diagonals, metric)).unwrap();
            let ends = some(rng, &open_cells(finder.grid()), 2);
            let best = dijkstra(&maze, ends[0]).get(&ends[1]).copied();
            assert_route(&maze, ends[0], finder.route(ends[0], ends[1]).as_ref(), best);
        }
    }
}

#[test]
fn a_wall_or_a_cell_outside_has_no_route() {
    let (open, wall) = (Position::new(0, 0), Position::new(1, 0));
    let outside = Position::new(usize::MAX, 1 << 31);
    let mut finder = Pathfinder::new(Grid::from_fn(2, 1, |cell| cell == open).unwrap());
    for bad in [wall, outside] {
        assert_eq!([finder.route(open, bad), finder.route(bad, open)], [None, None]);
        assert_eq!(finder.length(bad, bad), None);
        assert_eq!(finder.nearest(open, [bad, open]), Some(Route::new(open)));
        assert_eq!(finder.distances([bad, open]).length(bad), None);
    }
    assert_eq!(finder.set_open(outside, true), Err(MazeError::NoSuchBlock(outside)));
    let rooms = Grid::thin_from_fn(2, 2, |_, _| true).unwrap();
    assert_eq!(Pathfinder::new(rooms).set_open(open, false), Err(MazeError::NoSuchBlock(open)));
}

/// A map of scattered walls, and queries all over it.
fn scenario(side: usize, queries: usize) -> (Grid, Vec<(Position, Position)>) {
    let rng = &mut Rng::with_seed(6);
    let grid = Grid::from_fn(side, side, |_| rng.f64() > 0.2).unwrap();
    let [starts, goals] = [(); 2].map(|()| some(rng, &open_cells(&grid), queries));
    (grid, starts.into_iter().zip(goals).collect())
}

#[test]
fn it_prepares_only_where_that_pays() {
    let prepares = |grid: &Grid, queries: &[_]| {
        let mut finder = Pathfinder::new(grid).diagonals(Diagonals::Clear);
        finder.prepare_for(queries, &mut ()).unwrap();
        finder.is_prepared()
    };
    let (grid, queries) = scenario(128, 5000);
    assert!(prepares(&grid, &queries));
    assert!(!prepares(&grid, &queries[..40]));
    assert!(!prepares(&grid, &Vec::from_iter(queries.iter().map(|&(from, _)| (from, from)))));
    assert!(!prepares(&Grid::from_fn(2000, 2000, |_| true).unwrap(), &queries));

    // Every corner sees many others, and jumps are quick anyway.
    let rng = &mut Rng::with_seed(8);
    let sparse = Grid::from_fn(128, 128, |_| rng.f64() > 0.02).unwrap();
    assert!(!prepares(&sparse, &queries));

    let mut finder = Pathfinder::new(&grid);
    let stopped = finder.prepare_for(&queries, &mut |_| ControlFlow::Break(()));
    assert_eq!((stopped, finder.is_prepared()), (Err(Stopped::ByObserver), false));
}

/// Its routes are too long for the narrow prices, and it has corners enough to be tall.
#[test]
fn a_long_winding_corridor_is_exact() {
    let is_open = |at: Position| at.y().is_multiple_of(2) || at.x() == [0, 3][at.y() / 2 % 2];
    let grid = Grid::from_fn(4, 20_001, |at| is_open(at) || at.y() % 50 == 1).unwrap();
    let rng = &mut Rng::with_seed(7);
    let open = open_cells(&grid);
    let goals = [some(rng, &open, 4), some(rng, &open[..100], 20), open[open.len() - 1..].to_vec()];
    for rules in TUNED {
        assert_exact(&endless(&grid, rules).unwrap(), &open[..1], &goals.concat());
    }
}

#[test]
fn threads_share_one_pathfinder() {
    let (grid, queries) = scenario(60, 200);
    let finder = Pathfinder::new(Arc::new(grid)).diagonals(Diagonals::Clear);
    let routes = || Vec::from_iter(queries.iter().map(|&(from, to)| finder.route(from, to)));
    let alone = routes();
    thread::scope(|scope| {
        for thread in [(); 3].map(|()| scope.spawn(routes)) {
            assert_eq!(thread.join().unwrap(), alone);
        }
    });
}
