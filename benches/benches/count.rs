//! Counting and listing routes, and the level report.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use fastrand::Rng;
use maze_core::{Grid, Maze, Position, Rules};
use maze_search::{Counter, analyze, count, routes};

fn corner_to_corner(side: usize, rules: Rules, grid: Grid) -> Maze {
    Maze::new(grid, rules, Position::new(0, 0), [Position::new(side - 1, side - 1)]).unwrap()
}

fn open_field(side: usize) -> Maze {
    corner_to_corner(side, Rules::Walk, Grid::from_fn(side, side, |_| true).unwrap())
}

/// Walls at random, but for a way along the diagonal.
fn scattered(side: usize, density: f64, rules: Rules) -> Maze {
    let mut rng = Rng::with_seed(1);
    let is_open = |cell: Position| cell.x().abs_diff(cell.y()) <= 1 || rng.f64() >= density;
    corner_to_corner(side, rules, Grid::from_fn(side, side, is_open).unwrap())
}

fn counting(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("count");
    group.sample_size(10);
    for side in [10, 12, 13] {
        let maze = open_field(side);
        group.bench_function(format!("open {side}"), |it| {
            it.iter(|| count(black_box(&maze)).unwrap())
        });
    }
    let maze = scattered(28, 0.33, Rules::Walk);
    assert!(!count(&maze).unwrap().is_zero(), "the benchmark needs routes to count");
    group.bench_function("scattered 28", |it| it.iter(|| count(black_box(&maze)).unwrap()));
    let (maze, counter) = (open_field(1000), Counter::new().shortest(true));
    group.bench_function("shortest, open 1000", |it| {
        it.iter(|| counter.count(&maze, &mut ()).unwrap())
    });
}

fn listing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("all");
    group.sample_size(10);
    let maze = open_field(6);
    group.bench_function("open 6", |it| it.iter(|| routes(black_box(&maze)).count()));
    let maze = open_field(1000);
    group.bench_function("first, open 1000", |it| it.iter(|| routes(black_box(&maze)).next()));
}

fn reporting(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("analyze");
    group.sample_size(10);
    for rules in [Rules::Slide, Rules::Walk] {
        let maze = scattered(1000, 0.15, rules);
        group.bench_function(format!("{rules} 1000"), |it| it.iter(|| analyze(black_box(&maze))));
    }
}

criterion_group!(benches, counting, listing, reporting);
criterion_main!(benches);
