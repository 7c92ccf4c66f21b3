//! Terrain with costs against two Dijkstras, and collecting gems.

use std::{cmp::Reverse, collections::BinaryHeap, sync::LazyLock};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use fastrand::Rng;
use maze_core::{Grid, Maze, Position, Rules, Tile};

const SIDE: usize = 2000;

fn neighbours(cell: u32) -> impl Iterator<Item = u32> {
    let (side, x) = (SIDE as u32, cell % SIDE as u32);
    let steps = [cell.wrapping_sub(side), cell + side, cell.wrapping_sub(1), cell + 1];
    let is_inside = [cell >= side, cell + side < side * side, x > 0, x + 1 < side];
    steps.into_iter().zip(is_inside).filter_map(|(next, is_inside)| is_inside.then_some(next))
}

/// Flat arrays and a binary heap of packed keys. It finds the cost alone, and no route.
fn flat_dijkstra(costs: &[u32]) -> Option<u32> {
    let mut least = vec![u32::MAX; costs.len()];
    least[0] = 0;
    let mut heap = BinaryHeap::from([Reverse(0u64)]);
    while let Some(Reverse(key)) = heap.pop() {
        let (total, cell) = ((key >> 32) as u32, key as u32);
        if cell as usize == costs.len() - 1 {
            return Some(total);
        }
        if total > least[cell as usize] {
            continue;
        }
        for next in neighbours(cell) {
            let total = total + costs[next as usize];
            if total < least[next as usize] {
                least[next as usize] = total;
                heap.push(Reverse(u64::from(total) << 32 | u64::from(next)));
            }
        }
    }
    None
}

fn pathfinding_dijkstra(costs: &[u32]) -> Option<u32> {
    let priced = |&cell: &u32| neighbours(cell).map(|next| (next, costs[next as usize]));
    let is_goal = |&cell: &u32| cell as usize == costs.len() - 1;
    pathfinding::prelude::dijkstra(&0, priced, is_goal).map(|(_, total)| total)
}

fn terrain(c: &mut Criterion) {
    let prepared = LazyLock::new(|| {
        let rng = &mut Rng::with_seed(1);
        let costs: Vec<_> = (0..SIDE * SIDE).map(|_| rng.u32(1..10)).collect();
        let (grid, far) = (Grid::from_fn(SIDE, SIDE, |_| true), Position::new(SIDE - 1, SIDE - 1));
        let maze = Maze::new(grid.unwrap(), Rules::Walk, Position::new(0, 0), [far]).unwrap();
        (maze.with_costs(costs.clone()).unwrap(), flat_dijkstra(&costs), costs)
    });
    let ours = || maze_search::solve(&prepared.0).map(|route| route.cost().straight() as u32);
    let mut group = c.benchmark_group("costs");
    group.sampling_mode(SamplingMode::Flat);
    let methods: [(_, &dyn Fn() -> _); 3] = [
        ("maze", &ours),
        ("flat-dijkstra", &|| flat_dijkstra(&prepared.2)),
        ("pathfinding-dijkstra", &|| pathfinding_dijkstra(&prepared.2)),
    ];
    for (name, method) in methods {
        group.bench_function(name, |b| {
            let least = prepared.1;
            b.iter(|| assert_eq!(method(), least));
        });
    }
}

/// Gems at random in a field of 50x25 with a fifth of its cells walls, five mazes for each number.
fn collecting(c: &mut Criterion) {
    for gems in [13, 20, 30, 40] {
        let rng = &mut Rng::with_seed(gems as u64);
        let maze = |_| {
            let grid = Grid::from_fn(50, 25, |_| rng.f64() > 0.2).unwrap();
            let is_roomy = |&it: &_| grid.is_open(it) && grid.open_neighbours(it).count() == 4;
            let start = grid.positions().find(is_roomy).unwrap();
            let maze = Maze::new(grid, Rules::Walk, start, []).unwrap();
            let cells = maze_search::analyze(&maze).reachable().iter().collect::<Vec<_>>();
            let cells = rng.choose_multiple(cells, gems);
            maze.with_tiles(cells.into_iter().map(|cell| (cell, '$', Tile::Gem))).unwrap()
        };
        let mazes: Vec<_> = (0..5).map(maze).collect();
        c.bench_function(&format!("collect/{gems}"), |b| {
            b.iter(|| assert!(mazes.iter().all(|maze| maze_search::solve(maze).is_some())));
        });
    }
}

criterion_group! {
    name = benches;
    config = maze_benches::few_samples();
    targets = terrain, collecting
}
criterion_main!(benches);
