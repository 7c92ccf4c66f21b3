//! Float costs against a plain Dijkstra with a heap. The steps are those of [`State::moves`].

use std::{cmp::Reverse, collections::BinaryHeap, f64::consts::SQRT_2, ops::ControlFlow};

use maze_core::{Diagonals, Grid, Maze, MazeError, Metric, Position, State};
use maze_testing::Rng;

use super::{endless, open_cells, some};
use crate::{CostGrid, Pathfinder, Stopped};

struct Terrain {
    costs: Vec<f64>,
    maze: Maze,
}

impl Terrain {
    fn new(width: usize, costs: Vec<f64>, diagonals: Diagonals) -> Option<Self> {
        let is_open =
            |at: Position| ![0.0, f64::INFINITY].contains(&costs[at.y() * width + at.x()]);
        let grid = Grid::from_fn(width, costs.len() / width, is_open).unwrap();
        Some(Self { maze: endless(&grid, (diagonals, Metric::Moves))?, costs })
    }

    fn index(&self, cell: Position) -> usize {
        cell.y() * self.maze.grid().width() + cell.x()
    }

    fn step(&self, from: Position, to: Position) -> f64 {
        self.costs[self.index(to)] * [1.0, SQRT_2][from.manhattan_distance(to) - 1]
    }

    fn distances(&self, goals: &[Position]) -> Vec<f64> {
        let mut least = vec![f64::INFINITY; self.costs.len()];
        let mut heap = BinaryHeap::from_iter(goals.iter().map(|&goal| Reverse((0, goal))));
        while let Some(Reverse((bits, cell))) = heap.pop() {
            let distance = f64::from_bits(bits);
            if distance < least[self.index(cell)] {
                least[self.index(cell)] = distance;
                let before =
                    State::new(&self.maze, cell).unwrap().moves().map(|it| it.to().position());
                heap.extend(
                    before.map(|it| Reverse(((distance + self.step(it, cell)).to_bits(), it))),
                );
            }
        }
        least
    }

    /// Holds a route from each start, and the whole map of distances, to the plain ones.
    fn assert_exact(&self, finder: &Pathfinder<CostGrid>, starts: &[Position], goals: &[Position]) {
        let (least, map) = (self.distances(goals), finder.distances(goals.to_vec()));
        let assert_near = |found: Option<f64>, expected: f64| {
            let found = found.unwrap_or(f64::INFINITY);
            let is_near = found == expected || (found / expected - 1.0).abs() < 1e-12;
            assert!(is_near, "{found}, not {expected}, to {goals:?} on {:?}", self.costs);
        };
        for &from in starts {
            let route = finder.nearest(from, goals.to_vec());
            assert_near(route.as_ref().map(|it| it.cost()), least[self.index(from)]);
            if let Some(walk) = route.as_ref().map(|it| it.walk()) {
                State::new(&self.maze, from).unwrap().replay(walk.directions()).unwrap();
                let paid = walk.steps().map(|it| self.step(it.from(), it.to())).sum();
                assert_near(Some(paid), least[self.index(from)]);
                assert!(goals.contains(&walk.end()));
            }
        }
        for (cell, length) in self.maze.grid().positions().zip(map.clone().into_lengths()) {
            assert_near(Some(length), least[self.index(cell)]);
            assert_near(map.length(cell), length);
            let next = map.direction(cell).map(|way| cell.shifted(way, 1));
            let onward = next.map(|next| self.step(cell, next) + least[self.index(next)]);
            assert_near(onward.or(goals.contains(&cell).then_some(0.0)), length);
        }
    }
}

const KINDS: [fn(&mut Rng) -> f64; 7] = [
    |rng| (1.0 + 9.0 * rng.f32()).into(),
    |rng| 1e-3 * (0.1 + rng.f64()),
    |rng| [1.0, 1001.0][rng.usize(..2)],
    |rng| 10f64.powf(9.0 * rng.f64() - 4.0),
    |rng| 10f64.powf(600.0 * rng.f64() - 300.0),
    // The cheap cells change no sum that holds a dear one.
    |rng| if rng.usize(..9) == 0 { 1e30 } else { 1.0 },
    |_| 0.1,
];

fn random_costs(rng: &mut Rng, cells: usize, kind: fn(&mut Rng) -> f64) -> Vec<f64> {
    let walls = rng.f64() * 0.4;
    let wall = [0.0, f64::INFINITY][rng.usize(..2)];
    (0..cells).map(|_| if rng.f64() < walls { wall } else { kind(rng) }).collect()
}

#[test]
fn costs_of_every_kind_are_exact_under_every_rule() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..280 {
        // Some are so large that buckets are spread, and some so wide that rows are padded.
        let (width, height) = match round / 28 {
            0 => (64, 64),
            1 => (rng.usize(250..270), 3),
            _ => (rng.usize(1..14), rng.usize(1..14)),
        };
        let (costs, diagonals) =
            (random_costs(rng, width * height, KINDS[round % 7]), Diagonals::ALL[round % 4]);
        let grid = CostGrid::new(width, height, &costs).unwrap();
        let Some(terrain) = Terrain::new(width, costs, diagonals) else { continue };
        let (open, goals) = (open_cells(terrain.maze.grid()), [1, 1, 0, 2, 9][round % 5]);
        let finder = Pathfinder::with_costs(grid).diagonals(diagonals);
        terrain.assert_exact(&finder, &some(rng, &open, 4), &some(rng, &open, goals));
    }
}

#[test]
fn answers_follow_the_costs_that_change() {
    let rng = &mut Rng::with_seed(2);
    for &diagonals in Diagonals::ALL {
        let mut costs = vec![4.0; 7 * 6];
        let grid = CostGrid::new(7, 6, &costs).unwrap();
        let mut finder = Pathfinder::with_costs(grid).diagonals(diagonals);
        let before = finder.distances([Position::new(0, 0)]);
        for round in 0..100 {
            let (index, cost) =
                (rng.usize(..costs.len()), random_costs(rng, 1, KINDS[round / 25])[0]);
            costs[index] = cost;
            finder.set_cost(Position::new(index % 7, index / 7), cost).unwrap();
            let terrain = Terrain::new(7, costs.clone(), diagonals).unwrap();
            let ends = some(rng, &open_cells(terrain.maze.grid()), 3);
            terrain.assert_exact(&finder, &ends[1..], &ends[..1]);
        }
        assert_eq!(before.length(Position::new(3, 0)), Some(12.0));
    }
}

#[test]
fn bad_costs_and_cells_are_refused_or_have_no_route() {
    let (open, wall, outside) = (Position::new(0, 0), Position::new(1, 0), Position::new(2, 0));
    let mut finder = Pathfinder::with_costs(CostGrid::new(2, 1, &[3u8, 0]).unwrap());
    for bad in [-1.0, f64::NAN, f64::NEG_INFINITY] {
        assert_eq!(CostGrid::new(2, 1, &[1.0, bad]).err(), Some(MazeError::InvalidCost(wall)));
        assert_eq!(finder.set_cost(open, bad), Err(MazeError::InvalidCost(open)));
    }
    assert_eq!(CostGrid::new(2, 2, &[1.0]).err(), Some(MazeError::NotOneCostPerCell));
    assert_eq!(finder.set_cost(outside, 1.0), Err(MazeError::NoSuchBlock(outside)));
    for bad in [wall, outside] {
        assert_eq!([finder.length(open, bad), finder.length(bad, open)], [None, None]);
        assert_eq!([finder.length(bad, bad), finder.costs().cost(bad)], [None, None]);
    }
    assert_eq!([finder.length(open, open), finder.costs().cost(open)], [Some(0.0), Some(3.0)]);

    let dear = Pathfinder::with_costs(CostGrid::new(3, 1, &[f64::MAX; 3]).unwrap());
    assert_eq!([dear.length(open, wall), dear.length(open, outside)], [Some(f64::MAX), None]);
}

#[test]
fn a_grid_of_one_cost_is_known_for_one() {
    let walls = Grid::from_fn(2, 6, |cell| cell != Position::new(1, 4)).unwrap();
    let mut costs = Vec::from_iter(walls.positions().map(|it| 0.3 * f64::from(walls.is_open(it))));
    assert_eq!(CostGrid::new(2, 6, &costs).unwrap().as_uniform(), Some((walls, 0.3)));
    costs[11] = 0.4;
    assert_eq!(CostGrid::new(2, 6, &costs).unwrap().as_uniform(), None);
}

#[test]
fn a_search_that_was_stopped_leaves_no_trace() {
    let finder = Pathfinder::with_costs(CostGrid::new(200, 200, &[0.5; 40_000]).unwrap());
    let (from, to) = (Position::new(0, 0), Position::new(199, 199));
    let stopped = finder.nearest_with(from, &[to], &mut |_| ControlFlow::Break(()));
    assert_eq!((stopped, finder.length(to, from)), (Err(Stopped::ByObserver), Some(199.0)));
}
