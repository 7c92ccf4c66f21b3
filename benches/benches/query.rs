//! What a game asks of one large map: nearby routes, and doors that open and close.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use fastrand::Rng;
use maze_core::{Diagonals, Direction, Grid, Metric, Position};
use maze_search::Pathfinder;
use pathfinding::prelude::astar;

const SIDE: usize = 2048;
/// How many columns and rows a nearby goal may be away.
const NEAR: usize = 16;
/// 577/408 is √2 to five places, which is enough for routes this short.
const PRICES: [usize; 2] = [408, 577];

fn scattered(side: usize, walls: f64) -> Grid {
    let mut rng = Rng::with_seed(1);
    Grid::from_fn(side, side, |_| rng.f64() >= walls).unwrap()
}

/// Only pairs with a route, since any search floods the map to learn that there is none.
fn nearby_pairs(grid: &Grid) -> Vec<(Position, Position)> {
    let mut rng = Rng::with_seed(2);
    let middle = (0..9).map(|along| Position::new(SIDE / 2 + along, SIDE / 2));
    let mainland = Pathfinder::new(grid).distances(middle);
    let pairs = std::iter::repeat_with(|| {
        let [x, y] = [(); 2].map(|()| rng.usize(NEAR..SIDE - NEAR));
        let [u, v] = [x, y].map(|at| rng.usize(at - NEAR..=at + NEAR));
        (Position::new(x, y), Position::new(u, v))
    });
    pairs
        .filter(|&(from, to)| mainland.length(from).and(mainland.length(to)).is_some())
        .take(1000)
        .collect()
}

fn by_peer(grid: &Grid, ways: &[Direction], from: Position, to: Position) -> usize {
    let [straight, diagonal] = PRICES;
    let successors = |&cell: &Position| {
        let price = |way: Direction| PRICES[usize::from(way.is_diagonal())];
        ways.iter().filter_map(move |&way| Some((grid.neighbour(cell, way)?, price(way))))
    };
    let saving = if ways.len() == 4 { 0 } else { 2 * straight - diagonal };
    let bound = |cell: &Position| {
        let (x, y) = (cell.x().abs_diff(to.x()), cell.y().abs_diff(to.y()));
        (x + y) * straight - x.min(y) * saving
    };
    astar(&from, successors, bound, |&cell| cell == to).unwrap().0.len() - 1
}

fn nearby(criterion: &mut Criterion) {
    for walls in [0.0, 0.05, 0.2] {
        let grid = scattered(SIDE, walls);
        let pairs = nearby_pairs(&grid);
        for (diagonals, ways) in
            [(Diagonals::None, &Direction::ORTHOGONAL[..]), (Diagonals::Clear, Direction::ALL)]
        {
            let finder = Pathfinder::new(&grid).diagonals(diagonals).metric(Metric::Distance);
            let ours = |&(from, to): &(_, _)| finder.route(from, to).unwrap().moves();
            let theirs = |&(from, to): &(_, _)| by_peer(&grid, ways, from, to);
            assert!(pairs.iter().all(|pair| ours(pair) == theirs(pair)));

            let name = format!("nearby, {} directions, {}% walls", ways.len(), 100.0 * walls);
            let (mut group, mut pairs) = (criterion.benchmark_group(name), pairs.iter().cycle());
            group.bench_function("maze", |it| it.iter(|| pairs.next().map(ours)));
            group.bench_function("pathfinding", |it| it.iter(|| pairs.next().map(theirs)));
        }
    }
}

fn changing_a_cell(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("change one cell");
    for side in [64, 512, 8192] {
        let mut finder = Pathfinder::new(scattered(side, 0.2)).diagonals(Diagonals::Clear);
        let (door, mut is_open) = (Position::new(side / 2, side / 2), false);
        group.bench_function(side.to_string(), |it| {
            it.iter(|| {
                is_open = !is_open;
                finder.set_open(black_box(door), is_open)
            })
        });
    }
}

criterion_group!(benches, nearby, changing_a_cell);
criterion_main!(benches);
