//! Mazes to test with. All randomness comes from the caller's seeded generator.

use std::collections::HashSet;

use fastrand::Rng;
use maze_core::{Diagonals, Direction, Edge, Grid, Maze, Metric, Position, Rules, Tile};

/// Sides on and around the edges of a byte and a word.
pub const AWKWARD_SIDES: [usize; 14] = [1, 2, 3, 5, 7, 8, 9, 15, 16, 17, 63, 64, 65, 130];

/// Every maze of this size with one goal: each pattern of walls with each start and goal.
pub fn every(width: usize, height: usize, rules: Rules) -> impl Iterator<Item = Maze> {
    (1..1u32 << (width * height)).flat_map(move |pattern| {
        let is_open = |cell: Position| pattern >> (cell.y() * width + cell.x()) & 1 == 1;
        let grid = Grid::from_fn(width, height, is_open).unwrap();
        let open = open_cells(&grid);
        let pairs: Vec<_> = open.iter().flat_map(|&a| open.iter().map(move |&b| (a, b))).collect();
        pairs.into_iter().map(move |(a, b)| Maze::new(grid.clone(), rules, a, [b]).unwrap())
    })
}

/// A maze of random density with one to four goals. One in five has thin walls.
pub fn random(rng: &mut Rng, width: usize, height: usize, rules: Rules) -> Maze {
    let density = [0.0, 0.03, 0.1, 0.2, 0.3, 0.4][rng.usize(..6)];
    let grid = if rng.usize(..5) == 0 {
        Grid::thin_from_fn(width, height, |_, _| rng.f64() >= density)
    } else {
        let spared = Position::new(rng.usize(..width), rng.usize(..height));
        Grid::from_fn(width, height, |cell| cell == spared || rng.f64() >= density)
    };
    with_random_ends(rng, grid.unwrap(), rules)
}

/// A [`random`] maze with at most `side` cells a side.
pub fn small(rng: &mut Rng, side: usize, rules: Rules) -> Maze {
    let (width, height) = (rng.usize(1..=side), rng.usize(1..=side));
    random(rng, width, height, rules)
}

/// A [`random`] maze whose sides are among [`AWKWARD_SIDES`].
pub fn awkward(rng: &mut Rng, rules: Rules) -> Maze {
    let [width, height] = [(); 2].map(|()| rng.choice(AWKWARD_SIDES).unwrap());
    random(rng, width, height, rules)
}

/// A [`small`] maze under any rules and settings, with a random mixture of tiles.
pub fn tiled(rng: &mut Rng, side: usize) -> Maze {
    let rules = *rng.choice(Rules::ALL).unwrap();
    let mut maze = small(rng, side, rules);
    let mut free = open_cells(maze.grid());
    rng.shuffle(&mut free);
    let mut tiles = Vec::new();
    for _ in 0..rng.usize(..6) {
        let way = Direction::ORTHOGONAL[rng.usize(..4)];
        let group: &[_] = match rng.usize(..9) {
            0 => &[('_', Tile::Snow)],
            1 => &[('~', Tile::Pit)],
            2 => &[(['^', 'v', '<', '>'][way as usize], Tile::OneWay(way))],
            3 if tiles.iter().all(|&(_, symbol, _)| symbol != '1') => &[('1', Tile::Portal); 2],
            4 => &[('a', Tile::Key), ('A', Tile::Door), ('A', Tile::Door)],
            5 => &[('b', Tile::Gem), ('B', Tile::Door)],
            6 => &[('m', Tile::Cost(7)), ('n', Tile::Cost(2)), ('n', Tile::Cost(2))],
            _ => &[('$', Tile::Gem)],
        };
        let Some(rest) = free.len().checked_sub(group.len()) else { continue };
        tiles.extend(
            free.drain(rest..).zip(group).map(|(cell, &(symbol, tile))| (cell, symbol, tile)),
        );
    }
    tiles.retain(|&(cell, _, tile)| {
        tile != Tile::Pit || cell != maze.start() && !maze.is_goal(cell)
    });
    if tiles.iter().any(|it| it.2 == Tile::Gem) && rng.usize(..3) == 0 {
        let start = maze.start();
        maze = maze.with_endpoints(start, []).unwrap();
    }
    if rng.usize(..6) == 0 {
        let costs = maze.grid().positions().map(|_| rng.u32(1..10)).collect();
        maze = maze.with_costs(costs).unwrap();
    }
    let diagonals = if rng.bool() { Diagonals::None } else { *rng.choice(Diagonals::ALL).unwrap() };
    let edge = if rng.bool() { Edge::Wall } else { *rng.choice(Edge::ALL).unwrap() };
    let maze = maze.with_tiles(tiles).unwrap().with_diagonals(diagonals).with_edge(edge);
    maze.with_metric(*rng.choice(Metric::ALL).unwrap())
}

/// A walk from corner to corner with no wall in the way.
pub fn open_field(width: usize, height: usize) -> Maze {
    let grid = Grid::from_fn(width, height, |_| true).unwrap();
    let far_corner = Position::new(width - 1, height - 1);
    Maze::new(grid, Rules::Walk, Position::new(0, 0), [far_corner]).unwrap()
}

/// Thin walls that leave a random tree of passages, with up to `loops` more walls taken out.
pub fn with_loops(rng: &mut Rng, width: usize, height: usize, loops: usize) -> Grid {
    let field = Grid::from_fn(width, height, |_| true).unwrap();
    let mut gaps = HashSet::new();
    let (mut seen, mut trail) = (HashSet::from([Position::new(0, 0)]), vec![Position::new(0, 0)]);
    while let Some(&room) = trail.last() {
        let unseen: Vec<_> = field.open_neighbours(room).filter(|it| !seen.contains(it)).collect();
        let Some(next) = rng.choice(unseen) else {
            trail.pop();
            continue;
        };
        gaps.extend([(room, next), (next, room)]);
        seen.insert(next);
        trail.push(next);
    }
    for _ in 0..loops {
        let room = Position::new(rng.usize(..width), rng.usize(..height));
        let next = room.shifted(Direction::ORTHOGONAL[rng.usize(..4)], 1);
        gaps.extend([(room, next), (next, room)]);
    }
    Grid::thin_from_fn(width, height, |room, side| gaps.contains(&(room, room.shifted(side, 1))))
        .unwrap()
}

/// A start and one to four goals on open cells, which may coincide.
pub fn with_random_ends(rng: &mut Rng, grid: Grid, rules: Rules) -> Maze {
    let open = open_cells(&grid);
    let goal_count = [1, 1, 1, 2, 4][rng.usize(..5)];
    let mut pick = || open[rng.usize(..open.len())];
    let (start, goals) = (pick(), (0..goal_count).map(|_| pick()));
    Maze::new(grid, rules, start, goals).unwrap()
}

fn open_cells(grid: &Grid) -> Vec<Position> {
    grid.positions().filter(|&cell| grid.is_open(cell)).collect()
}
