//! `Algorithm::Auto` against its peers: from file to answer, the search alone, and awkward shapes.

use std::{fs, sync::LazyLock};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use maze_benches::{
    peers::{self, Board, Peer},
    workloads::{self, Workload},
};
use maze_core::{Maze, ReadOptions};
use maze_search::{Algorithm, Solver};
use tempfile::NamedTempFile;

/// A workload on disk and in memory.
struct Prepared {
    maze: Maze,
    board: Board,
    file: NamedTempFile,
    moves: Option<usize>,
}

fn prepare(&(_, side, make): &Workload) -> Prepared {
    let (maze, file) = (make(side), NamedTempFile::new().unwrap());
    let text = workloads::text(&maze);
    fs::write(&file, &text).unwrap();
    let board = Board::new(text, maze.rules());
    let moves = peers::flat_bfs(&board).map(|route| route.len());
    Prepared { maze, board, file, moves }
}

fn ours(it: &Prepared, from_file: bool) -> Option<usize> {
    let read = || {
        let options = ReadOptions::default().rules(it.maze.rules());
        Maze::read_with(fs::File::open(&it.file).unwrap(), &options).unwrap()
    };
    maze_search::solve(from_file.then(read).as_ref().unwrap_or(&it.maze)).map(|route| route.moves())
}

fn theirs(it: &Prepared, from_file: bool, peer: Peer) -> Option<usize> {
    let read = || Board::new(fs::read(&it.file).unwrap(), it.maze.rules());
    peer(from_file.then(read).as_ref().unwrap_or(&it.board)).map(|route| route.len())
}

/// Every run is held to the same number of moves, so a wrong answer cannot win.
fn race(
    c: &mut Criterion,
    workloads: &[Workload],
    stages: &[(&str, bool)],
    peers: &[(&str, Peer)],
) {
    for workload in workloads {
        // Made only if a filter lets one of its benchmarks run.
        let it = LazyLock::new(|| prepare(workload));
        for &(stage, from_file) in stages {
            let mut group = c.benchmark_group(format!("{stage}/{}", workload.0));
            group.sampling_mode(SamplingMode::Flat);
            group.bench_function("maze", |b| {
                let it = &*it;
                b.iter(|| assert_eq!(ours(it, from_file), it.moves));
            });
            for &(name, peer) in peers {
                group.bench_function(name, |b| {
                    let it = &*it;
                    b.iter(|| assert_eq!(theirs(it, from_file, peer), it.moves));
                });
            }
        }
    }
}

/// The readable A* against that of `pathfinding`.
fn textbook(c: &mut Criterion) {
    let solver = Solver::new().algorithm(Algorithm::AStar);
    for &(name, _, make) in workloads::USUAL {
        let it = LazyLock::new(|| prepare(&(name, 513, make)));
        let mut group = c.benchmark_group(format!("astar/{name}"));
        group.bench_function("maze", |b| {
            let it = &*it;
            let moves = || solver.search(&it.maze, &mut ()).route().map(|route| route.moves());
            b.iter(|| assert_eq!(moves(), it.moves));
        });
        group.bench_function("pathfinding-astar", |b| {
            let it = &*it;
            b.iter(|| assert_eq!(theirs(it, false, peers::pathfinding_astar), it.moves));
        });
    }
}

fn all(c: &mut Criterion) {
    race(c, workloads::USUAL, &[("file", true), ("search", false)], &peers::ALL);
    race(c, workloads::AWKWARD, &[("awkward", true)], &peers::ALL[..1]);
}

criterion_group! {
    name = benches;
    config = maze_benches::few_samples();
    targets = all, textbook
}
criterion_main!(benches);
