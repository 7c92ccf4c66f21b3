//! Seeded mazes of the kinds that the engines are tuned for, and of the kinds that could trip them.

use fastrand::Rng;
use maze_core::{Grid, Maze, Position, Rules};
use maze_generate::WalkOrder;

/// A name, and a way to make the maze with a given side.
pub type Workload = (&'static str, usize, fn(usize) -> Maze);

/// The usual kinds. Each is solvable, with its ends near opposite corners.
pub const USUAL: &[Workload] = &[
    ("ice-dense", 2560, |side| ice(side, 0.2, Rules::Slide)),
    ("ice-sparse", 2560, |side| ice(side, 0.005, Rules::Slide)),
    ("ice-large", 5120, |side| ice(side, 0.05, Rules::Slide)),
    ("perfect", 2049, |side| corridors(side, 0)),
    ("braided", 2049, |side| corridors(side, 50)),
    ("scattered", 2049, |side| solvable(side, Rules::Walk, |rng, _| rng.f64() < 0.25)),
    ("cup", 2049, cup),
    ("rooms", 2049, rooms),
    ("open", 2049, |side| solvable(side, Rules::Walk, |_, _| false)),
];

/// Shapes that defeat one method or another.
pub const AWKWARD: &[Workload] = &[
    ("unsolvable", 2049, |side| sealed(side, Rules::Walk)),
    ("ice-unsolvable", 2049, |side| sealed(side, Rules::Slide)),
    ("roll", 2049, |side| ice(side, 0.2, Rules::Roll)),
    ("spiral", 2049, |side| spiral(side, Rules::Walk)),
    ("ice-spiral", 2049, |side| spiral(side, Rules::Slide)),
    ("comb", 2049, |side| solvable(side, Rules::Walk, |_, at| at.y() > 1 && at.x() % 2 == 0)),
    ("many-goals", 2049, many_goals),
    ("scattered-goals", 2049, |side| far_goals(ice(side, 0.25, Rules::Walk))),
    ("rooms-goals", 2049, |side| far_goals(rooms(side))),
    ("braided-goals", 2049, |side| far_goals(corridors(side, 50))),
    ("ice-goals", 2049, |side| far_goals(ice(side, 0.2, Rules::Slide))),
];

/// A maze as a clean file.
pub fn text(maze: &Maze) -> Vec<u8> {
    maze.to_string().into_bytes()
}

/// Ice with this share of rocks.
pub fn ice(side: usize, rocks: f64, rules: Rules) -> Maze {
    solvable(side, rules, |rng, _| rng.f64() < rocks)
}

/// Draws walls until the maze has a solution.
fn solvable(
    side: usize,
    rules: Rules,
    mut is_wall: impl FnMut(&mut Rng, Position) -> bool,
) -> Maze {
    let rng = &mut Rng::with_seed(1);
    let inset = if rules == Rules::Walk { 1 } else { side / 40 };
    let ends = [inset, side - 1 - inset].map(|at| Position::new(at, at));
    loop {
        let grid = Grid::from_fn(side, side, |at| ends.contains(&at) || !is_wall(rng, at));
        let maze = Maze::new(grid.unwrap(), rules, ends[0], [ends[1]]).unwrap();
        if crate::peers::flat_bfs(&crate::peers::Board::new(text(&maze), rules)).is_some() {
            return maze;
        }
    }
}

fn corridors(side: usize, braid: u8) -> Maze {
    let maze = WalkOrder::new(side / 2, side / 2).braid(braid).generate(1).unwrap();
    solvable(side, Rules::Walk, |_, at| !maze.grid().is_open(at))
}

/// Scattered walls, and a wide corner that opens toward the start.
fn cup(side: usize) -> Maze {
    let (near, far) = (side / 8, side - side / 8);
    let is_cup = |at: Position| at.x().max(at.y()) == far && at.x().min(at.y()) >= near;
    solvable(side, Rules::Walk, |rng, at| is_cup(at) || rng.f64() < 0.25)
}

/// Rooms 32 cells wide, with a door in four of five walls.
fn rooms(side: usize) -> Maze {
    let has_door = |line: usize, along: usize, axis: usize| {
        let mut rng = Rng::with_seed(((line * side + along / 32) * 2 + axis) as u64);
        rng.usize(1..32) == along % 32 && rng.f64() < 0.8
    };
    solvable(side, Rules::Walk, |_, at| match (at.x() % 32, at.y() % 32) {
        (0, _) => !has_door(at.x(), at.y(), 0),
        (_, 0) => !has_door(at.y(), at.x(), 1),
        _ => false,
    })
}

/// The goal is walled in, so everything else must be searched.
fn sealed(side: usize, rules: Rules) -> Maze {
    let maze = ice(side, 0.2, rules);
    let goal = maze.goals()[0];
    let is_open = |at| maze.grid().is_open(at) && goal.manhattan_distance(at) != 1;
    Maze::new(Grid::from_fn(side, side, is_open).unwrap(), rules, maze.start(), [goal]).unwrap()
}

/// One corridor from a corner to the centre. The side is one more than a multiple of four.
fn spiral(side: usize, rules: Rules) -> Maze {
    let is_open = |at: Position| {
        let ring = at.x().min(at.y()).min(side - 1 - at.x()).min(side - 1 - at.y());
        // Each ring is cut just below its top left corner, and leads on to the next.
        ring.is_multiple_of(2) != (at.x() == ring && at.y() == ring + 1)
    };
    let ends = [0, side / 2].map(|at| Position::new(at, at));
    Maze::new(Grid::from_fn(side, side, is_open).unwrap(), rules, ends[0], [ends[1]]).unwrap()
}

/// Every open cell of the last row is a goal.
fn many_goals(side: usize) -> Maze {
    let maze = ice(side, 0.2, Rules::Walk);
    let last_row = (0..side).map(|x| Position::new(x, side - 1));
    let goals = last_row.filter(|&at| maze.grid().is_open(at));
    Maze::new(maze.grid().clone(), Rules::Walk, maze.start(), goals).unwrap()
}

/// The same maze with about a thousand goals, strewn over the half that is far from the start.
fn far_goals(maze: Maze) -> Maze {
    let (grid, mut rng) = (maze.grid(), Rng::with_seed(1));
    let side = grid.width();
    let cells = (0..3000).map(|_| Position::new(rng.usize(..side), rng.usize(..side)));
    let goals = cells.filter(|&at| at.x() + at.y() > side && grid.is_open(at));
    Maze::new(grid.clone(), maze.rules(), maze.start(), goals).unwrap()
}
